"""Asking a model about the visits that it was not shown."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from rmgcn.data.split import later_visits
from rmgcn.model.city import City
from rmgcn.model.geography import THRESHOLD_STOPS_KM
from rmgcn.progress import Listener, Progress
from rmgcn.recommender import Recommender
from rmgcn.scores import Scores

K = 10


@dataclass(frozen=True)
class HeldOutVisit:
    user: str
    at: tuple[float, float]  # The check-in before.
    hour: int
    row: int  # Where they went.
    seen_since: np.ndarray  # Where else they had been since training ended.

    def scores(self, model: Recommender) -> Scores:
        return model.score(self.user, at=self.at, hour=self.hour, exclude=self.seen_since)


def replayable(
    city: City, earlier: pd.DataFrame, later: pd.DataFrame, most: int
) -> list[HeldOutVisit]:
    """The `later` visits that can be scored, or a fixed sample of `most` of them."""
    if later.empty:
        return []
    visits = later_visits(earlier, later)
    rows = city.poi_ids.get_indexer(visits.poi_id)
    visits["first"] = visits.index - visits.groupby("user_id").cumcount()
    scored = visits[visits.skipped == ""]
    return [
        HeldOutVisit(
            visit.user_id,
            (visit.from_latitude, visit.from_longitude),
            visit.local_time.hour,
            rows[visit.Index],
            np.setdiff1d(rows[visit.first : visit.Index], [-1]),
        )
        for visit in scored.sample(min(len(scored), most), random_state=0).itertuples()
    ]


def recall_by_threshold(model: Recommender, progress: Listener) -> list[float]:
    """Recall@10 at each of THRESHOLD_STOPS_KM; empty if no held-out visit can be scored."""
    visits = replayable(model.city, model.checkins, model.held_out, most=3000)
    hits = []
    for visit in visits:
        hits.append((visit.scores(model).sweep(THRESHOLD_STOPS_KM, K) == visit.row).any(axis=1))
        progress(Progress("Replaying held-out visits", len(hits), len(visits)))
    return np.mean(hits, axis=0).round(4).tolist() if hits else []
