"""The flow part: where people go from here.

It has two terms. One counts the trips that people made from around the location to each place. The
other asks which kinds of place tend to follow the kinds at the location. The formulas take NumPy
or, in training, torch as `xp`.
"""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from scipy.sparse import csr_array, vstack

from rmgcn.model.graphs import edge_counts, edges_from
from rmgcn.model.visits import Visits

RADII_KM = np.array([0.05, 0.25], dtype=np.float32)
REACH_KM = RADII_KM[-1]
TRIP_TYPES = 2
_OUTING_STEPS = 5
# Without a cap, a wide threshold would fill the list with far places that one person went to.
_SURPRISE_CAP_KM = 3.0


def count_trips(visits: Visits) -> csr_array:
    """How many people went from each place to each other, (TRIP_TYPES * places, places).

    The upper half counts going there next; the lower, being there on the same outing.
    """
    steps = range(1, _OUTING_STEPS + 1)
    ends = [visits.following(step) for step in steps]
    starts = [end - step for end, step in zip(ends, steps, strict=True)]
    either_way = np.concatenate(starts + ends), np.concatenate(ends + starts)
    return vstack([_people(visits, starts[0], ends[0]), _people(visits, *either_way)], "csr")


def _people(visits: Visits, starts: np.ndarray, ends: np.ndarray) -> csr_array:
    pairs = visits.place[visits.is_first]
    origins = edge_counts(visits.place[starts], visits.pair[ends], (visits.n_places, len(pairs)))
    origin, pair = origins.nonzero()
    moved = origin != pairs[pair]
    return edge_counts(origin[moved], pairs[pair][moved], (visits.n_places, visits.n_places))


def nearness(km: np.ndarray) -> np.ndarray:
    """How much a place `km` away counts as "here": 1 on the spot, 0 at the radius. (radii, ...)"""
    return np.maximum(1 - np.multiply.outer(1 / RADII_KM, km) ** 2, 0) ** 2


def presence(near: np.ndarray, visitors: np.ndarray) -> np.ndarray:
    """How much each origin adds to the kinds of place here, from its first `nearness`."""
    return near * np.sqrt(visitors)


def trip_weights(learned: Mapping[str, Any], people_here: Any, xp: Any = np) -> Any:
    """What one trip is worth, (..., types, radii): less where many people start, (..., radii)."""
    crowd = xp.log1p(people_here)[..., None, :]
    return xp.exp(learned["trip_worth"] - learned["crowd_discount"] * crowd)


def trips_term(learned: Mapping[str, Any], trips: Any, km: Any, visitors: Any, xp: Any = np) -> Any:
    """ln(1 + trips seen / trips expected); fewer are expected to far and to obscure places."""
    far = learned["km_power"] * xp.log(km.clip(max=_SURPRISE_CAP_KM) + 0.1)
    surprise = xp.exp(far - learned["visitors_power"] * xp.log(visitors))
    return learned["strength"] * xp.log1p(trips * surprise)


def kinds_term(learned: Mapping[str, Any], kinds_here: Any) -> Any:
    """The pull of each kind, given each kind's total `presence`. Both are (locations, kinds)."""
    mix = kinds_here / (1 + kinds_here.sum(1)[:, None])
    return mix @ learned["from_kind"] @ learned["to_kind"].T + learned["same_kind"] * mix


class Flow:
    """The trained flow part of one city."""

    def __init__(self, learned: Mapping[str, np.ndarray], kinds: np.ndarray, visitors: np.ndarray):
        self._learned = learned
        self._kinds = kinds
        self._visitors = visitors.astype(np.float32)
        trips = learned["trips"], learned["trip_ends"], learned["trip_offsets"]
        self._trips = csr_array(trips, shape=(TRIP_TYPES * len(kinds), len(kinds)))

    def at(self, km: np.ndarray) -> np.ndarray:
        """The flow part, given the distances. Both are (locations, places)."""
        return self.around(km < REACH_KM, km.take)

    def around(self, is_close: np.ndarray, km_at: Callable[[np.ndarray], np.ndarray]) -> np.ndarray:
        """The same, given which places may be within REACH_KM and the km of any flat cells."""
        learned, (locations, places) = self._learned, is_close.shape
        close, kinds = is_close.ravel().nonzero()[0], len(learned["to_kind"])
        location, origin = np.divmod(close, places)
        near, visitors = nearness(km_at(close)), self._visitors[origin]

        cell = location * kinds + self._kinds[origin]
        kinds_here = _sums(cell, presence(near[0], visitors), locations * kinds).reshape(-1, kinds)
        # "wrap" only spares `take` its bounds check.
        flow = kinds_term(learned, kinds_here).take(self._kinds, axis=1, mode="wrap")

        people_here = np.array([_sums(location, row, locations) for row in near * visitors]).T
        worth = (trip_weights(learned, people_here)[location] * near.T[:, None]).sum(axis=2)
        rows = origin[:, None] + places * np.arange(TRIP_TYPES)
        starts, ends, trips = edges_from(self._trips, rows.ravel())
        cells = (close - origin).repeat(TRIP_TYPES)[starts] + ends
        totals = _sums(cells, trips * worth.take(starts), flow.size)[cells]
        flow.ravel()[cells] += trips_term(learned, totals, km_at(cells), self._visitors[ends])
        return flow


def _sums(cells: np.ndarray, values: np.ndarray, size: int) -> np.ndarray:
    totals = np.zeros(size, values.dtype)
    np.add.at(totals, cells, values)
    return totals
