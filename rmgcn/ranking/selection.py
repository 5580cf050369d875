"""Finding the best few places of many lists at once, without sorting the rest.

A part is an array that broadcasts to (lists, places). Ties go to the lower column.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

ROUNDING = 1e-3  # Well above the error of summing the parts in single precision.
_STRIDE = 16
_NONE = np.empty(0, np.intp)


class Best(NamedTuple):
    """The entries of all the lists, one list after another and each best first."""

    lists: np.ndarray
    columns: np.ndarray
    totals: np.ndarray  # In double precision.
    rough: np.ndarray  # Every total, (lists, places), in single precision.

    @property
    def table(self) -> np.ndarray:
        """The columns as (lists, length), where the lists are equally long."""
        return self.columns.reshape(len(self.rough), -1)


def add_up(parts: Sequence[np.ndarray], excluded: np.ndarray, dtype: type) -> np.ndarray:
    """The log scores, and -inf in the `excluded` columns. The first part has the full shape."""
    totals: np.ndarray = np.add(parts[0], parts[1] if len(parts) > 1 else 0, dtype=dtype)
    for part in parts[2:]:
        totals += part
    totals.T[excluded] = -np.inf
    return totals


def best(parts: Sequence[np.ndarray], k: int, excluded: np.ndarray = _NONE) -> Best:
    """Single precision finds a shortlist, and double precision puts it in order."""
    rough = add_up(parts, excluded, np.float32)
    cells = shortlist(rough, bar(rough[:, sample(rough.shape[1], k)], k))
    lists, columns = np.divmod(cells, places := rough.shape[1])
    values = [part.take(cells if part.size > places else columns) for part in parts]
    totals = np.add.reduce(values, dtype=float)
    picks = leading(lists, totals, k)
    return Best(lists[picks], columns[picks], totals[picks], rough)


def shortlist(totals: np.ndarray, bars: np.ndarray) -> np.ndarray:
    """The flat cells that, but for rounding, reach their list's bar."""
    return (totals > bars[..., None] - ROUNDING).ravel().nonzero()[0]


def leading(lists: np.ndarray, totals: np.ndarray, k: int) -> np.ndarray:
    """Which entries of a shortlist are the best `k` of their list, in order."""
    if not len(lists) or lists[-1] == 0:
        return (-totals).argsort(kind="stable")[:k]
    # Sorting is the slow part, so first drop all that is below each list's own k-th best.
    table = np.full((lists[-1] + 1, (spots := positions(lists)).max() + 1), -np.inf)
    table[lists, spots] = totals
    kept = np.flatnonzero(totals >= bar(table, k)[lists])
    return kept[np.lexsort((-totals[kept], lists[kept]))[positions(lists[kept]) < k]]


def positions(lists: np.ndarray) -> np.ndarray:
    """Each entry's position in its list, from 0."""
    return np.arange(len(lists)) - lists.searchsorted(lists)


def sample(places: int, k: int) -> slice:
    """Some columns. Their k-th best is no higher than that of all, and quicker to find."""
    return slice(None, None, _STRIDE if places > 32 * _STRIDE * k else 1)


def bar(totals: np.ndarray, k: int) -> np.ndarray:
    """The k-th best along the last axis, or -inf if there are fewer."""
    if k > totals.shape[-1]:
        return np.full(totals.shape[:-1], -np.inf)
    return np.partition(totals, -k)[..., -k]


def unbeaten(rest: np.ndarray, km: np.ndarray, k: int) -> np.ndarray:
    """The few places that can reach the top `k` at some threshold, given their other parts.

    A place never can if `k` nearer places beat it on those.
    """
    radius = np.partition(km[:: _STRIDE**2], edge := len(km) // _STRIDE**2 // 64)[edge]
    near = km <= radius
    rows = np.flatnonzero(near | (rest >= bar(rest[near], k) - ROUNDING))
    # Deal them, nearest first, into `k` piles. The lowest of the piles' best so far is a bar.
    rows = rows[np.argsort(km[rows])]
    piles = rest[rows[: len(rows) // k * k]].reshape(-1, k)
    bars = np.maximum.accumulate(piles, axis=0).min(axis=1)
    to_clear = np.repeat(np.concatenate([[-np.inf], bars]), k)[: len(rows)]
    return np.sort(rows[rest[rows] >= to_clear - ROUNDING])


def rank_of(totals: np.ndarray, column: int) -> int:
    """Where a place stands, from 1."""
    own = totals[column]
    tied_before = np.count_nonzero(totals[:column] == own) if own > -np.inf else 0
    return int(1 + np.count_nonzero(totals > own) + tied_before)
