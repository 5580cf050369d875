"""Answering requests from Python, beside the bare arithmetic."""

from functools import partial
from itertools import cycle

import numpy as np
import pandas as pd

from benchmarks.report import Figure, medians
from rmgcn.model.settings import PRESETS
from rmgcn.recommender import Recommender

K = 10


def sample_requests(model: Recommender, count: int) -> pd.DataFrame:
    """Where and when people really were, moved by some 30 m as a click would be."""
    random = np.random.default_rng(0)
    rows = model.checkins.sample(count, replace=True, random_state=random)
    moved = rows[["latitude", "longitude"]] + random.normal(0, 3e-4, (count, 2))
    return pd.concat([rows.user_id, moved, rows.local_time.dt.hour.rename("hour")], axis=1)


def run(name: str, model: Recommender) -> list[Figure]:
    requests = cycle(sample_requests(model, 1000).to_numpy().tolist())

    def explained() -> pd.DataFrame:
        user, latitude, longitude, hour = next(requests)
        return model.recommend(user, at=(latitude, longitude), hour=hour, k=K)

    def first() -> pd.DataFrame:
        model._remembered.cache_clear()
        return explained()

    sizes = dict.fromkeys([PRESETS["paper"].dimension, model.settings.dimension])
    random = np.random.default_rng(0)
    tables = [random.standard_normal((len(model.places), size), np.float32) for size in sizes]
    figures = []
    for what, ask in {"One request": explained, "A person's first request": first}.items():
        tasks = [ask, *(partial(_product_and_top_k, table) for table in tables)]
        # In runs of 20, so that each finds its own arrays in the processor's cache.
        runs = [lambda task=task: [task() for _ in range(20)] for task in tasks]
        ours, *peers = (seconds / 20 for seconds in medians(*runs, rounds=50))
        figures += [
            Figure(f"{what}, {name}", ours, "s", peer, f"product, dimension {size}", 5, 2)
            for size, peer in zip(sizes, peers, strict=True)
        ]
    return figures


def _product_and_top_k(places: np.ndarray) -> np.ndarray:
    scores = places @ places[0]
    best = np.argpartition(scores, -K)[-K:]
    return best[np.argsort(-scores[best])]
