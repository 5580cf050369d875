"""Answering many requests at once: a group of people at a time, and their requests in chunks."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

from rmgcn.earth import check_location, to_points
from rmgcn.errors import InputError
from rmgcn.model.distances import Distances
from rmgcn.model.flow import REACH_KM
from rmgcn.model.geography import log_geo
from rmgcn.model.person import Person
from rmgcn.model.settings import check_threshold
from rmgcn.progress import Listener, Progress
from rmgcn.ranking.askers import Parts
from rmgcn.ranking.scores import check_length, slot_of
from rmgcn.ranking.selection import bar, leading, positions, sample, shortlist

if TYPE_CHECKING:
    from rmgcn.recommender import Recommender

COLUMNS = ["user_id", "latitude", "longitude", "hour"]
_SCORES_IN_A_GROUP = 4_000_000  # The tastes that one matrix product works out,
_MOST_IN_A_GROUP = 24  # but few enough people to keep every thread busy.
_SCORES_IN_A_CHUNK = 500_000  # About what stays in the processor's cache.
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
    check_length(k)
    located = [check_location(at) for at in requests[["latitude", "longitude"]].to_numpy().tolist()]
    asker, users = pd.factorize(requests.user_id.astype(str), use_na_sentinel=False)
    batch = _Batch(
        model,
        [model.askers.person(user) for user in users],
        asker,
        to_points(*np.reshape(located, (-1, 2)).T),
        np.array([slot_of(hour) for hour in requests.hour.tolist()]),
        np.float32(threshold_km),
        k,
    )
    size = min(_SCORES_IN_A_GROUP // len(model.places) + 1, _MOST_IN_A_GROUP)
    groups = requests.groupby(asker // size).indices.values()
    # Once it has freed a block this large, glibc reuses smaller ones instead of fetching new pages.
    np.empty(30_000_000, np.uint8)
    answers, done = [np.empty((4, 0))], 0
    # BLAS's own threads would spin on the cores that these need.
    with threadpool_limits(1, "blas"), ThreadPoolExecutor(_THREADS) as pool:
        for group, answered in zip(groups, pool.map(batch.answer, groups), strict=True):
            answers += answered
            progress(Progress("Recommending", done := done + len(group), len(requests)))
    found = np.hstack(answers)
    found = found[:, np.argsort(found[0], kind="stable")]
    request, rank, row = found[:3].astype(np.int64)
    poi_id = model.city.poi_ids.take(row)
    return pd.DataFrame(
        {"request": request, "rank": rank, "poi_id": poi_id, "score": np.exp(found[3])}
    )


@dataclass(frozen=True)
class _Batch:
    model: "Recommender"
    people: Sequence[Person]
    asker: np.ndarray  # For each request, like the next two: its position in `people`.
    points: np.ndarray
    slots: np.ndarray
    threshold_km: np.float32
    k: int

    def answer(self, requests: np.ndarray) -> list[np.ndarray]:
        """For each chunk, a column of request, rank, row and log score for each recommendation."""
        askers = np.unique(self.asker[requests])
        parts = self.model.askers.parts([self.people[asker] for asker in askers])
        personal = dict(zip(askers, parts, strict=True))
        size = max(1, _SCORES_IN_A_CHUNK // len(self.model.places))
        chunks = np.array_split(requests, -(-len(requests) // size))
        return [self._lists(chunk, personal) for chunk in chunks]

    @cached_property
    def _sample(self) -> tuple[slice, Distances]:
        some = sample(len(self.model.places), self.k)
        return some, self.model.city.distances.among(some)

    def _lists(self, requests: np.ndarray, personal: dict[int, Parts]) -> np.ndarray:
        """No probability is needed, so a cheap ceiling spares most places their exact distance."""
        model, distances, points = self.model, self.model.city.distances, self.points[requests]
        least, km_at = distances.least_squared_km(points), partial(distances.km_at, points)
        rest = model.flow.around(least < REACH_KM**2, km_at) if model.flow else np.zeros_like(least)
        for own, asker, slot in zip(rest, self.asker[requests], self.slots[requests], strict=True):
            for part in personal[asker].values():
                own += part
            if model.time:
                own += model.time.by_slot[slot]
            own[self.people[asker].seen] = -np.inf
        # Clipped so that its square fits single precision. The ceiling can only rise by it.
        ceiling = log_geo(least, self.threshold_km.clip(1e-6, 1e5) ** 2, model.decay / 2)
        ceiling += rest

        distance = partial(log_geo, threshold_km=self.threshold_km, decay=model.decay)
        some, to_some = self._sample
        bars = bar(rest[:, some] + distance(to_some.km_from(points)), self.k)
        cells = shortlist(ceiling, bars)
        lists, rows = np.divmod(cells, len(model.places))
        totals = rest.take(cells) + distance(km_at(cells))
        picks = leading(lists, totals, self.k)
        ranks = 1 + positions(lists[picks])
        return np.array([requests[lists[picks]], ranks, rows[picks], totals[picks]])
