"""Answering many requests at once: each person's taste once, and the rest in chunks."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

from rmgcn.earth import check_location, to_points
from rmgcn.errors import InputError
from rmgcn.model.geography import log_geo
from rmgcn.model.settings import check_threshold
from rmgcn.progress import Listener, Progress
from rmgcn.ranking.scores import shortlist, slot_of

if TYPE_CHECKING:
    from rmgcn.recommender import Recommender

COLUMNS = ["user_id", "latitude", "longitude", "hour"]
_SCORES_IN_A_CHUNK = 400_000  # About what stays in the processor's cache.
_THREADS = min(os.cpu_count() or 1, 4)  # More would only wait for the interpreter.


def answer_all(
    model: "Recommender",
    requests: pd.DataFrame,
    threshold_km: float | None,
    k: int,
    progress: Listener,
) -> pd.DataFrame:
    if missing := [name for name in COLUMNS if name not in requests]:
        raise InputError(f"The requests have no column {', '.join(missing)}.")
    threshold_km = model.threshold_km if threshold_km is None else threshold_km
    check_threshold(threshold_km)
    users = requests.user_id.astype(str).to_numpy()
    located = [check_location(at) for at in requests[["latitude", "longitude"]].to_numpy().tolist()]
    points = to_points(*np.reshape(located, (-1, 2)).T)
    slots = [slot_of(hour) for hour in requests.hour.tolist()]

    @lru_cache(maxsize=2 * _THREADS)
    def personal(user: str) -> np.ndarray:
        is_candidate, parts = model.personal(user)
        return sum(parts.values(), np.where(is_candidate, np.float32(0), np.float32(-np.inf)))

    def answer(numbers: np.ndarray) -> np.ndarray:
        """A column of request, rank, row and log score for each recommendation."""
        km, parts = model.located(points[numbers])
        totals = log_geo(km, np.float32(threshold_km), model.decay)
        for values in parts.values():
            totals += values
        for total, number in zip(totals, numbers, strict=True):
            total += personal(users[number])
            if model.time_by_slot is not None:
                total += model.time_by_slot[slots[number]]
        cells = shortlist(totals, k)
        request, row = np.divmod(cells, totals.shape[1])
        order = np.lexsort((-totals.take(cells), request))
        rank = np.arange(1, len(cells) + 1) - np.searchsorted(request, request)
        best = order[rank <= k]
        return np.array(
            [numbers[request[best]], rank[rank <= k], row[best], totals.take(cells[best])]
        )

    by_person = np.argsort(pd.factorize(users)[0], kind="stable")
    size = max(1, _SCORES_IN_A_CHUNK // len(model.places))
    chunks = [by_person[start : start + size] for start in range(0, len(users), size)]
    answers = [np.empty((4, 0))]
    # BLAS's own threads would spin on the cores that these need.
    with threadpool_limits(1, "blas"), ThreadPoolExecutor(_THREADS) as pool:
        for done, answered in enumerate(pool.map(answer, chunks)):
            answers.append(answered)
            progress(Progress("Recommending", done * size, len(users)))
    found = np.hstack(answers)
    found = found[:, np.argsort(found[0], kind="stable")]
    request, rank, row = found[:3].astype(np.int64)
    poi_id = model.city.poi_ids.take(row)
    return pd.DataFrame(
        {"request": request, "rank": rank, "poi_id": poi_id, "score": np.exp(found[3])}
    )
