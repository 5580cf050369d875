import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

import pytest
from geopy.distance import great_circle
from geopy.extra.rate_limiter import RateLimiter

from rmgcn.errors import InputError
from rmgcn.ui.map.locate import GEOCODER_VARIABLE, Found, locate
from rmgcn.ui.map.scene import scene


@pytest.fixture(autouse=True)
def nominatim(monkeypatch):
    """A local stand-in that knows one address. Gives the requests that it has had."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            query = parse_qs(urlsplit(self.path).query)
            requests.append((query, self.headers["User-Agent"]))
            known = [{"lat": "40.7484", "lon": "-73.9857", "display_name": "350, 5th Avenue"}]
            self.send_response(503 if query["q"] == ["overload"] else 200)
            self.end_headers()
            self.wfile.write(json.dumps(known if "350" in query["q"][0] else []).encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv(GEOCODER_VARIABLE, f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield requests
        server.shutdown()


@pytest.mark.parametrize("text", ["40.73,-73.99", " 40.73  −73.99 ", "(40.73; -73.99)"])
def test_coordinates(new_york, text):
    assert locate(text, new_york) == Found(40.73, -73.99)


def test_impossible_coordinates(new_york):
    with pytest.raises(InputError, match="latitude"):
        locate("139.7, 35.7", new_york)


@pytest.mark.parametrize(
    ("text", "near"),
    [
        ("park slope", (40.671, -73.981)),
        ("Times Sq", (40.7553, -73.9873)),
        ("HOBOKEN", (40.744, -74.032)),
    ],
)
def test_names_on_the_map_need_no_network(new_york, nominatim, text, near):
    found = locate(text, new_york)
    assert great_circle((found.lat, found.lon), near).km < 1
    assert nominatim == []


def test_an_address_is_asked_for_once_by_name_and_credited(new_york, nominatim):
    found = locate("350 Fifth Avenue", new_york)
    assert (found.lat, found.lon) == (40.7484, -73.9857)
    assert "OpenStreetMap" in found.notice
    assert locate("350  fifth avenue", new_york) == found
    [(query, agent)] = nominatim
    assert agent == "rmgcn-explorer" and query["bounded"] == ["1"]


def test_a_second_address_waits_its_turn(new_york, monkeypatch):
    waits = []
    monkeypatch.setattr(RateLimiter, "_clock", lambda self: sum(waits))
    monkeypatch.setattr(RateLimiter, "_sleep", lambda self, seconds: waits.append(seconds))
    locate("350 Fifth Avenue", new_york)
    locate("350 5th Avenue", new_york)
    assert waits == [1]


@pytest.mark.parametrize(
    ("text", "message"), [("atlantis (*", "Found no place"), ("overload", "did not answer")]
)
def test_a_failed_search_leaves_the_pin_and_says_why(new_york, text, message):
    answer = scene(new_york, "lat=40.7&lon=-74", search=text)
    assert (answer["view"]["lat"], answer["view"]["lon"]) == ("40.7", "-74")
    assert message in answer["notices"][0]


def test_address_search_can_be_turned_off(new_york, monkeypatch):
    monkeypatch.setenv(GEOCODER_VARIABLE, "")
    with pytest.raises(InputError, match="Nothing on this map is called “350 Fifth Avenue”"):
        locate("350 Fifth Avenue", new_york)
