"""An invented city with known patterns, for tests and benchmarks."""

import numpy as np
import pandas as pd
from scipy.spatial import KDTree

KINDS = ("Café", "Gym", "Museum", "Park", "Bar", "Club")
PEAK_HOURS = (8, 10, 13, 16, 20, 23)
FAVOURITE_BOOST = 8.0
PLACES_PER_KM2 = 150
_KM_PER_DEGREE = 111.195
_REACH = 64  # The next place is one of this many nearest.
_OUTING = 4  # Check-ins in a row before a person turns up somewhere else on another day.


def favourite_kind(user: int) -> str:
    return KINDS[user % len(KINDS)]


def make_city(
    users: int = 60,
    places: int = 400,
    visits_per_user: int = 60,
    seed: int = 0,
    centre: tuple[float, float] = (48.2, 16.4),
) -> pd.DataFrame:
    """Check-ins that follow three planted patterns.

    Taste: person `n` prefers `favourite_kind(n)`. Time: each kind is busiest at its PEAK_HOURS.
    Distance: beyond 100 m, the chance of going somewhere next falls with the distance squared.
    """
    random = np.random.default_rng(seed)
    km = random.uniform(-0.5, 0.5, (places, 2)) * np.sqrt(places / PLACES_PER_KM2)
    kind = random.integers(len(KINDS), size=places)
    appeal = random.lognormal(0, 0.8, places)
    reach = range(2, min(_REACH + 1, places) + 1)
    away, nearby = KDTree(km).query(km, k=list(reach))
    pull = appeal[nearby] / np.maximum(away, 0.1) ** 2
    favourite = np.arange(users)[:, None] % len(KINDS)

    steps = []
    for step in range(visits_per_user):
        if step % _OUTING == 0:
            here = random.choice(places, users, p=appeal / appeal.sum())
            minute = random.integers(7 * 60, 23 * 60, users)
        minute = minute + random.integers(10, 50, users)
        kinds = kind[nearby[here]]
        hours_off = (minute[:, None] / 60 - np.take(PEAK_HOURS, kinds) + 12) % 24 - 12
        weight = pull[here] * (0.1 + np.exp(-(hours_off**2) / 8))
        weight *= np.where(kinds == favourite, FAVOURITE_BOOST, 1)
        here = nearby[here, (weight / random.exponential(size=weight.shape)).argmax(axis=1)]
        steps.append((here, minute + step // _OUTING * 2 * 24 * 60))

    place, minutes = (np.stack(column, axis=1).ravel() for column in zip(*steps, strict=True))
    east = km[place, 1] / _KM_PER_DEGREE / np.cos(np.radians(centre[0]))
    category = pd.Series(np.take(KINDS, kind[place]))
    poi_id = "p" + pd.Series(place).astype(str)
    return pd.DataFrame(
        {
            "user_id": pd.Series(np.repeat(np.arange(users), visits_per_user)).astype(str),
            "poi_id": poi_id,
            "latitude": centre[0] + km[place, 0] / _KM_PER_DEGREE,
            "longitude": (centre[1] + east + 180) % 360 - 180,
            "local_time": pd.Timestamp("2024-01-01") + pd.to_timedelta(minutes, unit="min"),
            "category": category,
            "name": category + " " + poi_id,
        }
    )
