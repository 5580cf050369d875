"""Asking a model about the visits that it was not shown."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from rmgcn.data.split import later_visits
from rmgcn.model.city import City
from rmgcn.model.geography import THRESHOLD_STOPS_KM
from rmgcn.progress import Listener, Progress
from rmgcn.ranking.scores import Scores
from rmgcn.recommender import Recommender

K = 10


@dataclass(frozen=True)
class HeldOutVisit:
    user: str
    row: int  # Where they went.
    time: pd.Timestamp
    at: tuple[float, float]  # The check-in before,
    origin: int | None  # and its row, if the model knows that place.
    been: np.ndarray  # Their earlier held-out visits, which are no longer new to them.

    @property
    def hour(self) -> int:
        return self.time.hour

    def scores(self, model: Recommender) -> Scores:
        return model.score(self.user, at=self.at, hour=self.hour, exclude=self.been)


def replayable(city: City, visits: pd.DataFrame, most: int | None = None) -> list[HeldOutVisit]:
    """Those of `later_visits` that can be scored, in order, or a fixed sample of `most`."""
    rows = city.poi_ids.get_indexer(visits.poi_id)
    scored = visits.assign(
        origin=city.poi_ids.get_indexer(visits.from_poi_id),
        own_first=visits.index - visits.groupby("user_id").cumcount(),
    )[visits.skipped == ""]
    if most is not None and most < len(scored):
        scored = scored.sample(most, random_state=0)
    return [
        HeldOutVisit(
            user=visit.user_id,
            row=int(rows[visit.Index]),
            time=visit.local_time,
            at=(visit.from_latitude, visit.from_longitude),
            origin=visit.origin if visit.origin >= 0 else None,
            been=np.setdiff1d(rows[visit.own_first : visit.Index], [-1]),
        )
        for visit in scored.itertuples()
    ]


def recall_by_threshold(model: Recommender, progress: Listener) -> list[float]:
    """Recall@10 at each of THRESHOLD_STOPS_KM; empty if no held-out visit can be scored."""
    if model.held_out.empty:
        return []
    visits = replayable(model.city, later_visits(model.checkins, model.held_out), most=3000)
    hits = []
    for visit in visits:
        hits.append((visit.scores(model).sweep(THRESHOLD_STOPS_KM, K) == visit.row).any(axis=1))
        progress(Progress("Replaying held-out visits", len(hits), len(visits)))
    return np.mean(hits, axis=0).round(4).tolist() if hits else []
