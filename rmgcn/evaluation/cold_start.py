"""The cold-start study: people whom the model never saw, known only by a few liked places."""

from typing import Any

import numpy as np
import pandas as pd

from rmgcn.evaluation import names
from rmgcn.evaluation.baselines import PopularNearby
from rmgcn.evaluation.bench import Bench, Entry
from rmgcn.evaluation.metrics import LONGEST_LIST, NO_PLACE
from rmgcn.evaluation.names import LIKES
from rmgcn.evaluation.protocols import Request, Training
from rmgcn.evaluation.ranking import ModelRanker, rank_all
from rmgcn.evaluation.results import Row
from rmgcn.recommender import Recommender

FOLDS = 4


class Newcomers(ModelRanker):
    """Asks as a new visitor who likes the places of the person's latest training visits."""

    def __init__(self, model: Recommender, training: Training, likes: int) -> None:
        super().__init__(model, training)
        known = training.checkins[self.model_rows[training.visits.place] != NO_PLACE]
        latest = known.drop_duplicates(["user_id", "poi_id"], keep="last").groupby("user_id")
        self.likes = latest.tail(likes).groupby("user_id").poi_id.agg(tuple).to_dict()

    def asker(self, request: Request) -> dict[str, Any]:
        return {"user": None, "likes": self.likes.get(request.user, ())}


def cold_start(bench: Bench) -> list[Row]:
    """Each quarter of the people is left out of training in turn, so everyone is new once."""
    training, protocol = bench.task.training, next(iter(bench.task.exams))
    exam, folds = bench.exams[protocol], min(FOLDS, len(training.users))
    if folds < 2:
        return []
    bench.subject = names.PEER
    peer_option = bench.choices(PopularNearby)[protocol].option
    fold_of = np.random.default_rng(0).permutation(len(training.users)) % folds
    asked_in = pd.Series(fold_of, training.users)[[request.user for request in exam.requests]]
    lists = np.full((len(LIKES) + 1, len(exam), LONGEST_LIST), NO_PLACE)
    seconds = []
    for fold in np.unique(asked_in):
        bench.subject = f"cold start, group {fold + 1} of {folds}"
        asked = np.flatnonzero(asked_in == fold)
        requests = exam.subset(asked).requests
        trained = bench.train(names.TUNED, training.checkins[fold_of[training.visits.user] != fold])
        seconds.append(trained.seconds)
        for index, likes in enumerate(LIKES):
            ranker = Newcomers(trained.model, training, likes)
            stage, options = f"Ranking (likes: {likes})", [trained.own_threshold]
            lists[index, asked] = rank_all(ranker, requests, options, bench.progress, stage)
        # The peer, too, counts only the other people's visits.
        peer = PopularNearby(training, bench.seed)
        peer.visitors = np.where(
            ranker.model_rows == NO_PLACE,
            0,
            trained.model.places.visitors.to_numpy()[ranker.model_rows],
        )
        lists[-1, asked] = rank_all(peer, requests, [peer_option], bench.progress, "Ranking")

    entries = [
        Entry(names.COLD_START, names.TUNED, float(np.mean(seconds)), {}, likes) for likes in LIKES
    ]
    entries.append(Entry(names.COLD_START, names.PEER, 0.0, peer_option))
    return [bench.mark(entry, protocol, some) for entry, some in zip(entries, lists, strict=True)]
