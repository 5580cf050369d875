"""Turning typed text into a location: offline if possible, and otherwise through Nominatim."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any
from urllib.parse import urlsplit

import numpy as np
import pandas as pd

from rmgcn.errors import InputError
from rmgcn.ui.map.guide import Guide

GEOCODER_VARIABLE = "RMGCN_GEOCODER"
_PUBLIC_GEOCODER = "https://nominatim.openstreetmap.org"
_TIMEOUT_SECONDS = 4
_SEARCH_DEGREES = 1.0  # How far from the city an address may be.
_COORDINATES = re.compile(r"\(?([-+]?\d+(?:\.\d+)?)(?:\s*[,;]\s*|\s+)([-+]?\d+(?:\.\d+)?)\)?")
_OTHER_WAYS = "Click the map, or type coordinates such as {0.lat:.4f}, {0.lon:.4f}."


@dataclass(frozen=True)
class Found:
    lat: float
    lon: float
    notice: str = ""


def locate(text: str, guide: Guide) -> Found:
    """Coordinates, a name on the map, a place's name or an address. Otherwise an InputError."""
    text = " ".join(text.replace("−", "-").split())
    if match := _COORDINATES.fullmatch(text):
        lat, lon = map(float, match.groups())
        if abs(lat) > 90 or abs(lon) > 180:
            raise InputError("Type the latitude (−90 to 90), then the longitude (−180 to 180).")
        return Found(lat, lon)
    for names in (guide.labels, guide.main.places.sort_values("visitors", ascending=False)):
        if found := _by_name(text, names):
            return found
    return _by_address(text, guide)


def _by_name(text: str, named: pd.DataFrame) -> Found | None:
    """The first row with that very name, or else with those words in its name."""
    names = named.name.astype("str").str.casefold()
    words = rf"(?:^|\W){re.escape(text.casefold())}(?:\W|$)"
    for matches in (names == text.casefold(), names.str.contains(words)):
        if matches.any():
            best = named.iloc[np.argmax(matches)]
            exact = best["name"].casefold() == text.casefold()
            notice = "" if exact else f"Moved to {best['name']}."
            return Found(float(best.latitude), float(best.longitude), notice)
    return None


def _by_address(text: str, guide: Guide) -> Found:
    from geopy.exc import GeopyError  # Few visitors type an address; the first screen is quicker.

    home = guide.opening
    other_ways = _OTHER_WAYS.format(home)
    if not (server := os.environ.get(GEOCODER_VARIABLE, _PUBLIC_GEOCODER)):
        raise InputError(f"Nothing on this map is called “{text}”. {other_ways}")
    try:
        # Whole tenths of a degree say no more than which city this is.
        address = _geocode(server, text.casefold(), round(home.lat, 1), round(home.lon, 1))
    except GeopyError:
        problem = f"Nothing on this map is called “{text}”, and the address search did not answer."
        raise InputError(f"{problem} {other_ways}") from None
    if address is None:
        raise InputError(f"Found no place or address “{text}” near this city. {other_ways}")
    credit = "Address by Nominatim, © OpenStreetMap contributors."
    return Found(address.latitude, address.longitude, f"Moved to {address.address}. {credit}")


@lru_cache(maxsize=4096)
def _geocode(server: str, text: str, lat: float, lon: float) -> Any:
    corners = np.add((lat, lon), [[-_SEARCH_DEGREES], [_SEARCH_DEGREES]])
    return _geocoder(server)(
        text, viewbox=corners.clip((-90, -180), (90, 180)).tolist(), bounded=True
    )


@cache
def _geocoder(server: str) -> Callable[..., Any]:
    """One for all visitors, as Nominatim allows a whole app one request a second."""
    from geopy.extra.rate_limiter import RateLimiter
    from geopy.geocoders import Nominatim

    address = urlsplit(server)
    nominatim = Nominatim(
        user_agent="rmgcn-explorer",
        scheme=address.scheme,
        domain=address.netloc + address.path.rstrip("/"),
        timeout=_TIMEOUT_SECONDS,
    )
    return RateLimiter(
        nominatim.geocode, min_delay_seconds=1, max_retries=0, swallow_exceptions=False
    )
