"""What each threshold costs in accuracy, on the visits that a model was not shown."""

import numpy as np

from rmgcn.data.split import later_visits
from rmgcn.model.geography import THRESHOLD_STOPS_KM
from rmgcn.progress import Listener, Progress
from rmgcn.recommender import Recommender

K = 10
MAX_VISITS = 3000


def recall_by_threshold(model: Recommender, progress: Listener) -> list[float]:
    """Recall@10 at each of THRESHOLD_STOPS_KM; empty if no held-out visit can be scored."""
    if model.held_out.empty:
        return []
    visits = later_visits(model.checkins, model.held_out)
    visits["row"] = model.city.poi_ids.get_indexer(visits.poi_id)
    scored = visits[visits.skipped == ""]
    scored = scored.sample(min(len(scored), MAX_VISITS), random_state=0)
    users, rows = visits.user_id.to_numpy(), visits.row.to_numpy()
    starts = visits.index - visits.groupby("user_id").cumcount().to_numpy()
    hits = []
    for visit in scored.itertuples():
        since = rows[starts[visit.Index] : visit.Index]
        scores = model.score(
            users[visit.Index],
            at=(visit.from_latitude, visit.from_longitude),
            hour=visit.local_time.hour,
            exclude=since[since >= 0],
        )
        hits.append((scores.sweep(THRESHOLD_STOPS_KM, K) == visit.row).any(axis=1))
        progress(Progress("Replaying held-out visits", len(hits), len(scored)))
    return np.mean(hits, axis=0).round(4).tolist() if hits else []
