"""Step 3: the geographical factor, over the lengths of the city's real trips."""

from functools import lru_cache
from typing import Any

import numpy as np
import streamlit as st

from rmgcn.earth import apart_km
from rmgcn.model.geography import PAPER_DECAY, PAPER_THRESHOLD_KM, THRESHOLD_STOPS_KM, log_geo
from rmgcn.recommender import Recommender
from rmgcn.ui.choices import chosen
from rmgcn.ui.cities import CityFolder
from rmgcn.ui.how import figure
from rmgcn.ui.map.view import SHORT_WALK_KM
from rmgcn.ui.numbers import distance, rounded, times

# The histogram's bars. The first and last also hold whatever is shorter or longer.
EDGES_KM = np.geomspace(0.01, 100, 25)
_PROBES_KM = (0.2, 1, 5)
_RATIOS = np.geomspace(1, 2000, 60)  # Distance over threshold: all that the curve depends on.
_MOST_DISTANCES = 3_000_000  # Bounds the wait in a large city, by sampling the trips' starts.


def show(city: CityFolder) -> None:
    with st.spinner("Measuring the trips…"):
        data = numbers(city.model())
    view = {
        "km": chosen("km", data["thresholds"], SHORT_WALK_KM),
        "decay": chosen("decay", data["decays"], PAPER_DECAY),
    }
    figure.draw("geography", data | {"view": view})


@lru_cache(maxsize=4)
def numbers(model: Recommender) -> dict[str, Any]:
    """Everything that the two sliders can show, by threshold and then by decay."""
    own_km, own_decay = float(f"{model.threshold_km:.2g}"), round(float(model.decay), 2)
    thresholds = sorted({*THRESHOLD_STOPS_KM[::2], PAPER_THRESHOLD_KM, own_km})
    decays = sorted({*np.arange(0, 3.1, 0.25).tolist(), own_decay})

    def factors(km: Any) -> np.ndarray:
        """(thresholds, decays, len(km))."""
        by_decay = [log_geo(km, np.array(thresholds)[:, None], decay) for decay in decays]
        return np.exp(np.stack(by_decay, axis=1))

    starts, lengths = trips(model)
    observed = _percentages(np.bincount(_bar(lengths), minlength=len(EDGES_KM) - 1))
    middles = np.sqrt(EDGES_KM[:-1] * EDGES_KM[1:])
    expected = _expected(factors(middles), _visitors_around(model, starts))
    marks = [{"label": "The paper’s", "km": PAPER_THRESHOLD_KM, "decay": PAPER_DECAY}]
    if model.settings.threshold_km is None and len(lengths):
        marks.append({"label": "Fitted", "km": own_km, "decay": own_decay})
    return {
        "thresholds": thresholds,
        "decays": decays,
        "marks": marks,
        "ratios": rounded(_RATIOS),
        "curves": rounded([np.exp(log_geo(_RATIOS, 1, decay)) for decay in decays]),
        "probes": [
            {
                "label": distance(km),
                "factors": [[times(one) for one in row] for row in factors([km])[..., 0]],
            }
            for km in _PROBES_KM
        ],
        "edges": EDGES_KM.tolist(),
        "ticks": [(km, distance(km)) for km in (0.01, 0.1, 1, 10, 100)],
        "trips": len(lengths),
        "observed": rounded(observed, 1),
        "expected": rounded(expected, 1),
        "inside": [round(100 * (lengths <= km).sum() / max(len(lengths), 1)) for km in thresholds],
        "overlap": rounded(np.minimum(expected, observed).sum(axis=-1), 0),
    }


def trips(model: Recommender) -> tuple[np.ndarray, np.ndarray]:
    """The starting row and the km of each trip to a place that was new to the person."""
    visits = model.city.visits
    arrivals = visits.following()
    arrivals = arrivals[visits.is_first[arrivals]]
    starts, ends = visits.place[arrivals - 1], visits.place[arrivals]
    points = model.city.points
    return starts, apart_km(points[starts], points[ends])


def _visitors_around(model: Recommender, starts: np.ndarray) -> np.ndarray:
    """For a sample of starts, the visitors of the other places in each bar, (starts, bars)."""
    city, places = model.city, model.places
    visitors = places.visitors.to_numpy()
    sample = starts[:: 1 + len(starts) * len(places) // _MOST_DISTANCES]
    around = np.zeros((len(sample), len(EDGES_KM) - 1))
    for bars, start in zip(around, sample, strict=True):
        km = city.distances.km_from(city.points[start])
        others = np.arange(len(places)) != start
        bars[:] = np.bincount(_bar(km), visitors * others, minlength=len(bars))
    return around


def _expected(factors: np.ndarray, around: np.ndarray) -> np.ndarray:
    """The histogram if everyone chose a place in proportion to its visitors times its factor."""
    return _percentages(factors * (1 / (factors @ around.T) @ around))


def _bar(km: np.ndarray) -> np.ndarray:
    return np.digitize(km, EDGES_KM[1:-1])


def _percentages(amounts: np.ndarray) -> np.ndarray:
    totals = amounts.sum(axis=-1, keepdims=True)
    return 100 * amounts / np.where(totals > 0, totals, 1)
