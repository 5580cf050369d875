"""Locations, and the distances between them."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from rmgcn.errors import InputError

EARTH_KM = 6371.0088


def check_location(at: Any) -> tuple[float, float]:
    try:
        latitude, longitude = map(float, at)
    except (TypeError, ValueError):
        raise InputError("A location is a latitude and a longitude, as in 40.73,-73.99.") from None
    if not (abs(latitude) <= 90 and abs(longitude) <= 180):
        raise InputError(
            f"{latitude},{longitude} is not on Earth: latitude comes first, from -90 to 90, "
            "then longitude, from -180 to 180."
        )
    return latitude, longitude


def to_points(latitude: ArrayLike, longitude: ArrayLike) -> np.ndarray:
    """Positions in space, (..., 3) in km, where the 180th meridian and the poles are ordinary."""
    lat, lon = np.radians(latitude), np.radians(longitude)
    ring = np.cos(lat)
    axes = np.array([ring * np.cos(lon), ring * np.sin(lon), np.sin(lat)])
    return np.multiply(EARTH_KM, axes.transpose(*range(1, axes.ndim), 0), order="C")


def arc_km(chord_km: np.ndarray) -> np.ndarray:
    """The way over the surface between two points that are `chord_km` apart in space."""
    return 2 * EARTH_KM * np.arcsin((chord_km / (2 * EARTH_KM)).clip(0, 1))


def apart_km(points: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Great-circle distances between positions in space, (..., 3)."""
    return arc_km(np.linalg.norm(points - others, axis=-1))


def distance_km(lat1: ArrayLike, lon1: ArrayLike, lat2: ArrayLike, lon2: ArrayLike) -> np.ndarray:
    """Great-circle distances. The arguments broadcast."""
    return apart_km(to_points(lat1, lon1), to_points(lat2, lon2))


def centre(latitude: ArrayLike, longitude: ArrayLike) -> tuple[float, float]:
    """The latitude and longitude in the middle of some places, whatever their outliers."""
    x, y, z = np.median(to_points(latitude, longitude), axis=0)
    return float(np.degrees(np.arctan2(z, np.hypot(x, y)))), float(np.degrees(np.arctan2(y, x)))
