"""The score calculation: log(score) = distance + taste + time + popularity + flow."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.internals import create_dataframe_from_blocks

from rmgcn.errors import InputError
from rmgcn.model.city import City
from rmgcn.model.geography import log_geo
from rmgcn.model.settings import PARTS, check_threshold, check_whole_number
from rmgcn.model.visits import HOURS_PER_SLOT, SLOTS

__all__ = ["MAX_K", "PARTS", "Scores", "shortlist", "slot_of"]

MAX_K = 1_000_000
_ALL = slice(None)
_ROUNDING = 1e-3  # Well above the error of summing the parts in single precision.
_TEXTS = ("poi_id", "name", "category")


def slot_of(hour: float) -> int:
    if not isinstance(hour, Real) or not 0 <= hour < 24:
        raise InputError(f"The hour must be from 0 to 23, not {hour}.")
    return int(hour // HOURS_PER_SLOT)


@dataclass(frozen=True, eq=False)
class Scores:
    """Every place's score for one person at one location and hour, at any threshold.

    A place is named by its row in `Recommender.places`. Ties go to the lower row.
    """

    city: City
    km: np.ndarray  # (places,)
    is_candidate: np.ndarray  # (places,)
    part_names: tuple[str, ...]
    steady_parts: dict[str, np.ndarray]  # Those that ignore the hour and the threshold.
    time_by_slot: np.ndarray | None  # (slots, places)
    slot: int
    threshold_km: float
    decay: float

    def at_hour(self, hour: float) -> "Scores":
        return replace(self, slot=slot_of(hour))

    def log_scores(self, threshold_km: float | None = None) -> np.ndarray:
        """(places,), and -inf for the places that cannot be recommended."""
        return self._totals(_ALL, threshold_km)

    def top(self, k: int, threshold_km: float | None = None) -> np.ndarray:
        """The rows of the best `k` candidates, best first."""
        return self._best(self._totals(_ALL, threshold_km, np.float32), k, threshold_km)

    def rank(self, row: int, threshold_km: float | None = None) -> int:
        """Where a place stands among the candidates, from 1."""
        return _rank(self.log_scores(threshold_km), row)

    def ranks(self, row: int, thresholds_km: Sequence[float]) -> np.ndarray:
        """`rank` at each threshold."""
        rest = self._without_distance(_ALL)
        # A place that is both farther and otherwise worse is behind at every threshold.
        rivals = np.flatnonzero((self.km <= self.km[row]) | (rest >= rest[row]))
        position = int(np.searchsorted(rivals, row))
        return np.array(
            [_rank(self._distance(rivals, km) + rest[rivals], position) for km in thresholds_km]
        )

    def sweep(self, thresholds_km: Sequence[float], k: int) -> np.ndarray:
        """`top` at each threshold, (thresholds, k or fewer)."""
        rows = self._contenders(k)
        thresholds = np.asarray(thresholds_km)[:, None]
        totals = self._without_distance(rows) + self._distance(rows, thresholds)
        found = min(k, np.count_nonzero(self.is_candidate))
        return rows[np.argsort(-totals, axis=1, kind="stable")[:, :found]]

    def day(self, k: int, threshold_km: float | None = None) -> np.ndarray:
        """`top` in each time slot, (slots, k or fewer)."""
        if self.time_by_slot is None:
            return np.tile(self.top(k, threshold_km), (SLOTS, 1))
        timeless = replace(self, time_by_slot=None)._totals(_ALL, threshold_km, np.float32)
        return np.array(
            [
                replace(self, slot=slot)._best(timeless + time, k, threshold_km)
                for slot, time in enumerate(self.time_by_slot)
            ]
        )

    def parts(self, rows: Any, threshold_km: Any = None) -> dict[str, np.ndarray]:
        """The parts of these places' log scores. One that is switched off is 0."""
        found = {name: values[rows] for name, values in self._fixed_parts().items()}
        found["distance"] = self._distance(rows, threshold_km)
        zero = np.zeros(np.shape(found["distance"]))
        return {name: zero + found.get(name, 0) for name in self.part_names}

    def table(self, rows: Any, threshold_km: float | None = None) -> pd.DataFrame:
        """Any places with their ranks, scores and parts, indexed by row."""
        rows = np.asarray(rows, dtype=np.intp)
        totals = self.log_scores(threshold_km)
        ranks = np.array([_rank(totals, row) for row in rows], np.int64)
        return self._table(rows, ranks, totals, threshold_km)

    def top_table(self, k: int, threshold_km: float | None = None) -> pd.DataFrame:
        """`table` of `top`."""
        rough = self._totals(_ALL, threshold_km, np.float32)
        rows = self._best(rough, k, threshold_km)
        return self._table(rows, np.arange(1, len(rows) + 1), rough, threshold_km)

    def _table(
        self, rows: np.ndarray, ranks: np.ndarray, totals: np.ndarray, threshold_km: float | None
    ) -> pd.DataFrame:
        parts, columns = self.parts(rows, threshold_km), self.city.columns
        # With no candidate at all, the probabilities come out as 0.
        highest = max(totals.max(), -1e30)
        probability = np.exp(totals[rows] - highest) / max(np.exp(totals - highest).sum(), 1)
        place = [columns["latitude"][rows], columns["longitude"][rows], self.km[rows]]
        numbers = np.array([*place, np.exp(sum(parts.values())), probability, *parts.values()])
        # The ordinary constructor would take longer than all of the scoring.
        blocks = [
            (ranks[None], np.array([0])),
            *((columns[name][rows], np.array([at])) for at, name in enumerate(_TEXTS, 1)),
            (numbers, np.arange(len(numbers)) + 1 + len(_TEXTS)),
        ]
        return create_dataframe_from_blocks(blocks, pd.Index(rows), _header(self.part_names).copy())

    def _best(self, rough: np.ndarray, k: int, threshold_km: float | None) -> np.ndarray:
        rows = shortlist(rough[None], k)
        return rows[np.argsort(-self._totals(rows, threshold_km), kind="stable")[:k]]

    def _totals(self, rows: Any, threshold_km: float | None, dtype: type = float) -> np.ndarray:
        totals = self._without_distance(rows, dtype)
        totals += self._distance(rows, threshold_km)
        return totals

    def _without_distance(self, rows: Any, dtype: type = float) -> np.ndarray:
        excluded = ~self.is_candidate[rows]
        totals: np.ndarray = np.zeros(len(excluded), dtype)
        totals[excluded] = -np.inf
        for values in self._fixed_parts().values():
            totals += values[rows]
        return totals

    def _fixed_parts(self) -> dict[str, np.ndarray]:
        """Those that ignore the threshold."""
        if self.time_by_slot is None:
            return self.steady_parts
        return self.steady_parts | {"time": self.time_by_slot[self.slot]}

    def _distance(self, rows: Any, threshold_km: Any) -> np.ndarray:
        if threshold_km is None:
            threshold_km = self.threshold_km
        elif not isinstance(threshold_km, np.ndarray):
            check_threshold(threshold_km)
        return log_geo(self.km[rows], np.float32(threshold_km), self.decay)

    def _contenders(self, k: int) -> np.ndarray:
        """The few rows that can reach the top `k` at some threshold, in row order.

        A place never can if `k` nearer places beat it on the other parts. Deal the places, nearest
        first, into `k` piles: the lowest of the piles' best so far is then a bar to clear.
        """
        _check_length(k)
        order = np.argsort(self.km)
        rest = self._without_distance(_ALL)[order]
        piles = rest[: len(rest) // k * k].reshape(-1, k)
        bars = np.maximum.accumulate(piles, axis=0).min(axis=1)
        bar = np.repeat(np.concatenate([[-np.inf], bars]), k)[: len(rest)]
        return np.sort(order[rest >= bar])


def shortlist(rough: np.ndarray, k: int) -> np.ndarray:
    """The flat cells of `rough`, (requests, places), that may be among their request's best `k`.

    `rough` holds log scores summed in single precision, and the cells allow for its rounding.
    """
    _check_length(k)
    # The k-th best of every 16th place is no higher than that of all, and quicker to find.
    few = rough[:, :: 16 if rough.shape[1] > 512 * k else 1]
    bar = np.partition(few, -k)[:, -k, None] if k < few.shape[1] else -np.inf
    return np.flatnonzero(rough > bar - _ROUNDING)


@cache
def _header(parts: tuple[str, ...]) -> pd.Index:
    numbers = ["latitude", "longitude", "distance_km", "score", "probability"]
    return pd.Index(["rank", *_TEXTS, *numbers, *parts])


def _check_length(k: int) -> None:
    check_whole_number("list length", k, 1, MAX_K)


def _rank(totals: np.ndarray, row: int) -> int:
    own = totals[row]
    tied_before = np.count_nonzero(totals[:row] == own) if own > -np.inf else 0
    return int(1 + np.count_nonzero(totals > own) + tied_before)
