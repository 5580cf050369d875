"""Record the paper's trainer on the toy town, for the How it works page to replay without torch.

Run `python -m scripts.record_training` whenever the trainer or the toy town changes.
"""

import json
from itertools import product
from typing import Any

import numpy as np
import torch

from rmgcn.model.graphs import user_graph
from rmgcn.model.settings import preset_settings
from rmgcn.model.visits import Visits
from rmgcn.training.bpr import bpr_loss
from rmgcn.training.paper import RATE, PaperTrainer
from rmgcn.ui.how import toy
from rmgcn.ui.how.training import RECORDINGS
from rmgcn.ui.numbers import rounded

RATES = (0.02, RATE, 0.3)
LAYERS = (0, 2)
EPOCHS = 80
# Its starting vectors are easy to tell apart. Some seeds learn more slowly or less well.
SEED = 10


def record(rate: float, layers: int) -> dict[str, Any]:
    """The final vectors, people first, and the loss, before training and after each epoch."""
    visits = toy.visits()
    settings = preset_settings("paper", dimension=2, layers=layers, parts=["taste"], seed=SEED)
    trainer = PaperTrainer(visits, settings, rate)
    vectors, losses = [], []
    for _ in range(EPOCHS + 1):
        with torch.no_grad():
            vectors.append(torch.cat(trainer.graphs["taste"].final()).numpy())
            losses.append(_loss_over_all_triples(trainer, visits))
        trainer.epoch()
    return {"rate": rate, "layers": layers, "vectors": rounded(vectors), "losses": rounded(losses)}


def _loss_over_all_triples(trainer: PaperTrainer, visits: Visits) -> float:
    """An epoch draws its unvisited places at random, so its own loss would jitter."""
    checkin, worse = np.nonzero(user_graph(visits).toarray()[visits.user] == 0)
    return bpr_loss(trainer.compare(visits.only(checkin), worse)[0]).item() / len(worse)


def record_all() -> dict[str, Any]:
    return {"paper_rate": RATE, "runs": [record(*choice) for choice in product(RATES, LAYERS)]}


if __name__ == "__main__":
    RECORDINGS.write_text(json.dumps(record_all(), separators=(",", ":")) + "\n", "utf-8")
