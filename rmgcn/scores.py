"""The score calculation: log(score) = distance + taste + time + popularity + flow."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from rmgcn.errors import InputError
from rmgcn.model.city import PLACE_COLUMNS, City
from rmgcn.model.geography import log_geo
from rmgcn.model.settings import PARTS, check_threshold, check_whole_number
from rmgcn.model.visits import HOURS_PER_SLOT, SLOTS

__all__ = ["MAX_K", "PARTS", "Scores", "slot_of"]

MAX_K = 1_000_000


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
        return self._distance(slice(None), threshold_km) + self._without_distance

    def top(self, k: int, threshold_km: float | None = None) -> np.ndarray:
        """The rows of the best `k` candidates, best first."""
        return _best(self.log_scores(threshold_km), k)

    def best(self, k: int, threshold_km: float | None = None) -> tuple[np.ndarray, np.ndarray]:
        """`top`, and those places' log scores."""
        totals = self.log_scores(threshold_km)
        rows = _best(totals, k)
        return rows, totals[rows]

    def rank(self, row: int, threshold_km: float | None = None) -> int:
        """Where a place stands among the candidates, from 1."""
        return _rank(self.log_scores(threshold_km), row)

    def ranks(self, row: int, thresholds_km: Sequence[float]) -> np.ndarray:
        """`rank` at each threshold."""
        rest = self._without_distance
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
        totals = self._distance(rows, thresholds) + self._without_distance[rows]
        return rows[np.array([_best(total, k) for total in totals])]

    def day(self, k: int, threshold_km: float | None = None) -> np.ndarray:
        """`top` in each time slot, (slots, k or fewer)."""
        distance = self._distance(slice(None), threshold_km)
        return np.array([_best(distance + self._in_slot(slot), k) for slot in range(SLOTS)])

    def parts(self, rows: Any, threshold_km: Any = None) -> dict[str, np.ndarray]:
        """The parts of these places' log scores. One that is switched off is 0."""
        found = {name: values[rows] for name, values in self.steady_parts.items()}
        found["distance"] = self._distance(rows, threshold_km)
        if self.time_by_slot is not None:
            found["time"] = self.time_by_slot[self.slot, rows]
        zero = np.zeros(np.shape(found["distance"]))
        return {name: zero + found.get(name, 0) for name in self.part_names}

    def table(self, rows: Any, threshold_km: float | None = None) -> pd.DataFrame:
        """Any places with their ranks, scores and parts, indexed by row."""
        rows = np.asarray(rows, dtype=np.intp)
        totals = self.log_scores(threshold_km)
        return self._table(
            rows, np.array([_rank(totals, row) for row in rows]), totals, threshold_km
        )

    def top_table(self, k: int, threshold_km: float | None = None) -> pd.DataFrame:
        """`table` of `top`."""
        totals = self.log_scores(threshold_km)
        rows = _best(totals, k)
        return self._table(rows, np.arange(1, len(rows) + 1), totals, threshold_km)

    def _table(
        self, rows: np.ndarray, ranks: np.ndarray, totals: np.ndarray, threshold_km: float | None
    ) -> pd.DataFrame:
        parts = self.parts(rows, threshold_km)
        highest = totals.max()
        probability = np.zeros(len(rows))
        if highest > -np.inf:
            probability = np.exp(totals[rows] - highest) / np.exp(totals - highest).sum()
        columns = {
            "rank": ranks,
            **{name: self.city.columns[name].take(rows) for name in PLACE_COLUMNS},
            "distance_km": self.km[rows].astype(np.float64),
            "score": np.exp(sum(parts.values())),
            "probability": probability,
            **parts,
        }
        return pd.DataFrame(columns, index=rows, copy=False)

    def _distance(self, rows: Any, threshold_km: Any) -> np.ndarray:
        if threshold_km is None:
            threshold_km = self.threshold_km
        elif np.ndim(threshold_km) == 0:
            check_threshold(threshold_km)
        return log_geo(self.km[rows], np.float64(threshold_km), self.decay)

    @cached_property
    def _steady(self) -> np.ndarray:
        total = np.where(self.is_candidate, 0.0, -np.inf)
        for values in self.steady_parts.values():
            total += values
        return total

    def _in_slot(self, slot: int) -> np.ndarray:
        return self._steady if self.time_by_slot is None else self._steady + self.time_by_slot[slot]

    @cached_property
    def _without_distance(self) -> np.ndarray:
        return self._in_slot(self.slot)

    def _contenders(self, k: int) -> np.ndarray:
        """The few rows that can reach the top `k` at some threshold, in row order.

        A place never can if `k` nearer places beat it on the other parts. Deal the places, nearest
        first, into `k` piles: the lowest of the piles' best so far is then a bar to clear.
        """
        check_whole_number("list length", k, 1, MAX_K)
        order = np.argsort(self.km)
        rest = self._without_distance[order]
        piles = rest[: len(rest) // k * k].reshape(-1, k)
        bars = np.maximum.accumulate(piles, axis=0).min(axis=1)
        bar = np.repeat(np.concatenate([[-np.inf], bars]), k)[: len(rest)]
        return np.sort(order[rest >= bar])


def _best(totals: np.ndarray, k: int) -> np.ndarray:
    check_whole_number("list length", k, 1, MAX_K)
    # The k-th best of a few is no higher than the k-th best of all, and much quicker to find.
    few = totals[:: 16 if len(totals) > 256 * k else 1]
    bar = np.partition(few, -k)[-k] if k < len(few) else -np.inf
    rows = np.flatnonzero(totals >= bar if bar > -np.inf else totals > bar)
    return rows[np.argsort(-totals[rows], kind="stable")[:k]]


def _rank(totals: np.ndarray, row: int) -> int:
    own = totals[row]
    tied_before = np.count_nonzero(totals[:row] == own) if own > -np.inf else 0
    return int(1 + np.count_nonzero(totals > own) + tied_before)
