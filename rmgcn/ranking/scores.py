"""The score calculation: log(score) = distance + taste + time + popularity + flow."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from rmgcn.errors import InputError
from rmgcn.model.city import City
from rmgcn.model.geography import log_geo
from rmgcn.model.settings import check_threshold, check_whole_number
from rmgcn.model.visits import HOURS_PER_SLOT, SLOTS
from rmgcn.ranking.selection import (
    ROUNDING,
    Best,
    add_up,
    bar,
    best,
    rank_of,
    sample,
    shortlist,
    unbeaten,
)
from rmgcn.ranking.table import place_table

MAX_K = 1_000_000
_ALL = slice(None)


def slot_of(hour: float) -> int:
    if not isinstance(hour, int | Real) or not 0 <= hour < 24:
        raise InputError(f"The hour must be from 0 to 23, not {hour}.")
    return int(hour // HOURS_PER_SLOT)


def check_length(k: int) -> None:
    check_whole_number("list length", k, 1, MAX_K)


@dataclass(frozen=True, eq=False)
class TimePart:
    by_slot: np.ndarray  # (slots, places)

    @cached_property
    def highest(self) -> np.ndarray:
        return self.by_slot.max(axis=0)


@dataclass(eq=False)
class Scores:
    """Every place's score for one person at one location and hour, at any threshold.

    A place is named by its row in `Recommender.places`. Ties go to the lower row.
    """

    city: City
    km: np.ndarray  # (places,)
    excluded: np.ndarray  # The rows that cannot be recommended, each once.
    part_names: tuple[str, ...]
    steady_parts: dict[str, np.ndarray]  # Those that ignore the hour and the threshold.
    time: TimePart | None
    slot: int
    threshold_km: float
    decay: float

    @property
    def candidates(self) -> int:
        return len(self.km) - len(self.excluded)

    def at_hour(self, hour: float) -> "Scores":
        return replace(self, slot=slot_of(hour))

    def log_scores(self, threshold_km: float | None = None) -> np.ndarray:
        """(places,), and -inf for the places that cannot be recommended."""
        return add_up([*self._parts(_ALL, threshold_km).values()], self.excluded, float)

    def top(self, k: int, threshold_km: float | None = None) -> np.ndarray:
        """The rows of the best `k` candidates, best first."""
        return self._best(self._parts(_ALL, threshold_km), k).columns

    def sweep(self, thresholds_km: Sequence[float], k: int) -> np.ndarray:
        """`top` at each threshold, (thresholds, k or fewer)."""
        check_length(k)
        rows = self._candidates(unbeaten(self._rough_without_distance(), self.km, k))
        parts = self._parts(rows, np.asarray(thresholds_km)[:, None])
        return rows[best([*parts.values()], k).table]

    def day(self, k: int, threshold_km: float | None = None) -> np.ndarray:
        """`top` in each time slot, (slots, k or fewer)."""
        if self.time is None:
            return np.tile(self.top(k, threshold_km), (SLOTS, 1))
        check_length(k)
        by_slot = self.time.by_slot
        timeless = [*replace(self, time=None)._parts(_ALL, threshold_km).values()]
        ceiling = add_up([self.time.highest, *timeless], self.excluded, np.float32)

        def among(rows: np.ndarray) -> Best:
            return best([by_slot[:, rows], *(part[rows] for part in timeless)], k)

        # A place whose best hour is below all twelve lists of a few leaders is in no list.
        leaders = among(shortlist(ceiling, bar(ceiling[sample(len(ceiling), k)], k)))
        rows = shortlist(ceiling, leaders.totals.min(initial=np.inf))
        return rows[among(rows).table]

    def rank(self, row: int, threshold_km: float | None = None) -> int:
        """Where a place stands among the candidates, from 1."""
        return rank_of(self.log_scores(threshold_km), row)

    def ranks(self, row: int, thresholds_km: Sequence[float]) -> np.ndarray:
        """A candidate's `rank` at each threshold."""
        rest, km = self._rough_without_distance(), self.km[row]
        # A place that is both nearer and otherwise better is always ahead, and its opposite never.
        ahead = (self.km <= km) & (rest > rest[row] + ROUNDING)
        behind = (self.km >= km) & (rest < rest[row] - ROUNDING)
        rivals = self._candidates(np.flatnonzero(~(ahead | behind)))
        _, *others = self._parts(rivals, None).values()
        fixed, rivals_km = np.add.reduce(others, dtype=float), self.km[rivals]
        position = int(rivals.searchsorted(row))
        return np.count_nonzero(ahead) + np.array(
            [rank_of(fixed + self._distance(rivals_km, one), position) for one in thresholds_km]
        )

    def day_ranks(self, row: int, threshold_km: float | None = None) -> list[int]:
        """`rank` in each time slot."""
        timeless = replace(self, time=None).log_scores(threshold_km)
        if self.time is None:
            return [rank_of(timeless, row)] * SLOTS
        return [rank_of(timeless + time, row) for time in self.time.by_slot]

    def parts(self, rows: Any, threshold_km: Any = None) -> dict[str, np.ndarray]:
        """The parts of these places' log scores. One that is switched off is 0."""
        found = self._parts(rows, threshold_km)
        zero = np.zeros(np.shape(found["distance"]))
        return {name: zero + found.get(name, 0) for name in self.part_names}

    def table(self, rows: Any, threshold_km: float | None = None) -> pd.DataFrame:
        """Any places with their ranks, scores and parts, indexed by row."""
        rows, totals = np.asarray(rows, dtype=np.intp), self.log_scores(threshold_km)
        ranks = np.array([rank_of(totals, row) for row in rows], np.int64)
        return self._table(rows, ranks, self._parts(rows, threshold_km), totals)

    def top_table(self, k: int, threshold_km: float | None = None) -> pd.DataFrame:
        """`table` of `top`."""
        parts = self._parts(_ALL, threshold_km)
        _, rows, _, (rough,) = self._best(parts, k)
        found = {name: values.take(rows) for name, values in parts.items()}
        return self._table(rows, np.arange(1, len(rows) + 1), found, rough)

    def _table(
        self,
        rows: np.ndarray,
        ranks: np.ndarray,
        parts: dict[str, np.ndarray],
        totals: np.ndarray,
    ) -> pd.DataFrame:
        """`totals` are all the places' log scores, and are used up."""
        zero = np.zeros(len(rows))
        values = np.array([parts.get(name, zero) for name in self.part_names], float)
        # With no candidate at all, the probabilities come out as 0.
        totals -= (highest := max(totals.max(), -1e30))
        whole = max(np.exp(totals, out=totals).sum(), 1)
        log_scores = values.sum(axis=0)
        probability = np.exp(np.where(totals.take(rows), log_scores - highest, -np.inf)) / whole
        numbers = [self.km.take(rows), np.exp(log_scores), probability, *values]
        return place_table(self.city, rows, ranks, numbers, self.part_names)

    def _best(self, parts: dict[str, np.ndarray], k: int) -> Best:
        check_length(k)
        distance, *others = parts.values()
        return best([distance[None], *others], k, self.excluded)

    def _parts(self, rows: Any, threshold_km: Any) -> dict[str, np.ndarray]:
        """Those that are switched on, distance first."""
        fixed = {name: values[rows] for name, values in self._fixed_parts().items()}
        return {"distance": self._distance(self.km[rows], threshold_km), **fixed}

    def _fixed_parts(self) -> dict[str, np.ndarray]:
        """Those that ignore the threshold."""
        if self.time is None:
            return self.steady_parts
        return self.steady_parts | {"time": self.time.by_slot[self.slot]}

    def _rough_without_distance(self) -> np.ndarray:
        parts = [*self._fixed_parts().values()] or [np.zeros_like(self.km)]
        return add_up(parts, self.excluded, np.float32)

    def _distance(self, km: np.ndarray, threshold_km: Any) -> np.ndarray:
        if threshold_km is None:
            threshold_km = self.threshold_km
        elif not isinstance(threshold_km, np.ndarray):
            check_threshold(threshold_km)
        return log_geo(km, np.float32(threshold_km), self.decay)

    def _candidates(self, rows: np.ndarray) -> np.ndarray:
        return rows[np.isin(rows, self.excluded, invert=True)]
