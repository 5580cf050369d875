from types import SimpleNamespace

import pytest
from streamlit import net_util
from streamlit.web.server.server_util import is_url_from_allowed_origins

from rmgcn.ui import access

LOCAL = {"Host": "localhost:8501", "Origin": "http://localhost:8501"}


@pytest.fixture
def is_private(monkeypatch):
    def launched(address="127.0.0.1", prefix="", shared="", headers=LOCAL):
        options = {"server.address": address, "server.baseUrlPath": prefix}
        streamlit = SimpleNamespace(
            get_option=options.get, context=SimpleNamespace(headers=headers)
        )
        monkeypatch.setattr(access, "st", streamlit)
        monkeypatch.setenv(access.SHARED_VARIABLE, shared)
        return access.is_private()

    return launched


@pytest.mark.parametrize("host", ["localhost:8501", "127.0.0.1:8501", "[::1]:8501", "localhost"])
def test_the_owner_opens_the_app_as_localhost(is_private, host):
    assert is_private(headers={"host": host, "origin": f"http://{host}"})


@pytest.mark.parametrize(
    "launch",
    [
        {"address": "0.0.0.0"},
        {"address": "::"},
        {"address": None},
        {"shared": "1"},
        {"prefix": "a"},
    ],
)
def test_no_other_launch_has_an_owner(is_private, launch):
    assert not is_private(**launch)


@pytest.mark.parametrize(
    "host", ["classroom.test", "localhost.classroom.test", "localhost@classroom.test", "[", ""]
)
def test_another_name_for_the_machine_is_a_visitor(is_private, host):
    assert not is_private(headers={"Host": host, "Origin": f"http://{host}"})


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Host": "localhost:8501"},
        # A proxy that rewrites the host, as nginx does unless told otherwise.
        {"Host": "127.0.0.1:8501", "Origin": "http://classroom.test"},
        {"Host": "localhost:8501", "Origin": "http://localhost:3000"},
        LOCAL | {"X-Forwarded-For": "127.0.0.1"},
        LOCAL | {"X-Forwarded-Host": "localhost"},
        LOCAL | {"Forwarded": "for=127.0.0.1"},
        LOCAL | {"X-Real-IP": "127.0.0.1"},
        LOCAL | {"Via": "1.1 proxy"},
    ],
)
def test_a_proxy_or_another_site_is_a_visitor(is_private, headers):
    assert not is_private(headers=headers)


def test_checking_a_strange_origin_asks_no_outside_host(monkeypatch):
    for lookup in ("get_internal_ip", "get_external_ip"):
        monkeypatch.setattr(net_util, lookup, lambda: pytest.fail("looked up an address"))
    access.guard_server()
    assert not is_url_from_allowed_origins("http://classroom.test")
