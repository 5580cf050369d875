"""Training `paper`: BPR on taste + time with plain SGD, as the paper describes."""

from dataclasses import replace

import numpy as np
import torch

from rmgcn.model.bpr import GraphVectors, Unvisited, bpr_loss
from rmgcn.model.city import City
from rmgcn.model.convolution import messages
from rmgcn.model.fit import Fit
from rmgcn.model.geography import PAPER_THRESHOLD_KM
from rmgcn.model.graphs import normalised, time_graph, user_graph
from rmgcn.model.settings import Settings
from rmgcn.model.visits import NO_SLOT, Visits
from rmgcn.progress import Listener, Progress

RATE = 0.05
L2 = 0.0005
DECAY = 1.0
BATCH = 8192
VALIDATION_SHARE = 0.1
PATIENCE = 5
MAX_EPOCHS = 200
EPOCHS_WITHOUT_VALIDATION = 30


class PaperTrainer:
    """Advances one epoch at a time, so that a search or a lesson can watch it."""

    def __init__(self, visits: Visits, settings: Settings, rate: float = RATE) -> None:
        self._visits, self._rate = visits, rate
        self._random = np.random.default_rng(settings.seed)
        self._unvisited = Unvisited(user_graph(visits, "none"))
        start = torch.Generator().manual_seed(settings.seed)
        self.graphs = {
            part: GraphVectors(
                normalised(graph(visits, settings.edge_weights)),
                settings.dimension,
                settings.layers,
                start,
            )
            for part, graph in (("taste", user_graph), ("time", time_graph))
            if part in settings.parts
        }

    def epoch(self) -> float:
        """One pass over the check-ins. Returns their mean loss."""
        visits = self._visits
        order = self._random.permutation(np.flatnonzero(self._unvisited.count[visits.user] > 0))
        if not len(order) or not self.graphs:
            return 0.0
        total = 0.0
        for chosen in np.array_split(order, -(-len(order) // BATCH)):
            batch = visits.only(chosen)
            worse = self._unvisited.draw(batch.user, self._random)
            loss = bpr_loss(self.margins(batch, worse))
            loss.backward()
            self._descend(batch, worse)
            total += loss.item()
        return total / len(order)

    def margins(self, visits: Visits, worse: np.ndarray) -> torch.Tensor:
        """By how much taste + time prefers each visited place to the `worse` one."""
        total = torch.zeros(len(visits))
        for part, rows in self._rows(visits).items():
            margins = self.graphs[part].margins(rows.clip(min=0), visits.place, worse)
            total += margins * torch.from_numpy(rows != NO_SLOT)
        return total

    @torch.no_grad()
    def export(self) -> dict[str, np.ndarray]:
        """The arrays that recommending needs."""
        arrays = {}
        if taste := self.graphs.get("taste"):
            arrays["taste.own"] = taste.rows / (taste.layers + 1)
            arrays["taste.messages"] = messages(taste.graph, taste.rows, taste.places, taste.layers)
            arrays["taste.places"] = taste.final()[1]
        if time := self.graphs.get("time"):
            slots, places = time.final()
            arrays["time.scores"] = slots @ places.T
        return {name: tensor.detach().numpy().copy() for name, tensor in arrays.items()}

    def _rows(self, visits: Visits) -> dict[str, np.ndarray]:
        return {part: visits.user if part == "taste" else visits.slot for part in self.graphs}

    @torch.no_grad()
    def _descend(self, batch: Visits, worse: np.ndarray) -> None:
        """An SGD step, with L2 shrinking each vector once for each sample that it was in."""
        places = np.concatenate([batch.place, worse])
        for part, rows in self._rows(batch).items():
            vectors = self.graphs[part]
            for table, used in ((vectors.rows, rows[rows != NO_SLOT]), (vectors.places, places)):
                uses = torch.from_numpy(np.bincount(used, minlength=len(table))).float()
                table.mul_((1 - 2 * self._rate * L2) ** uses[:, None])
                assert table.grad is not None
                table.sub_(table.grad, alpha=self._rate)
                table.grad = None


def fit_paper(city: City, settings: Settings, progress: Listener) -> tuple[Fit, Settings]:
    """The fit, and the settings with the number of epochs that it took."""
    epochs = settings.epochs or _best_length(city, settings, progress)
    trainer = PaperTrainer(city.visits, settings)
    for epoch in range(epochs):
        progress(Progress("Training", epoch + 1, epochs, trainer.epoch()))
    return Fit(PAPER_THRESHOLD_KM, DECAY, trainer.export()), replace(settings, epochs=epochs)


def _best_length(city: City, settings: Settings, progress: Listener) -> int:
    """Train without each person's last check-ins until the loss on those stops falling."""
    visits = city.visits
    is_early = visits.share_of_history < 1 - VALIDATION_SHARE
    early, unvisited = visits.only(is_early), Unvisited(user_graph(visits, "none"))
    scorable = (early.visitors[visits.place] > 0) & (unvisited.count[visits.user] > 0)
    late = visits.only(~is_early & visits.is_first & scorable)
    if not len(late):
        return EPOCHS_WITHOUT_VALIDATION
    worse = unvisited.draw(late.user, np.random.default_rng(settings.seed))
    trainer, losses = PaperTrainer(early, settings), [np.inf]
    while len(losses) <= min(np.argmin(losses) + PATIENCE, MAX_EPOCHS):
        trainer.epoch()
        with torch.no_grad():
            losses.append(bpr_loss(trainer.margins(late, worse)).item() / len(late))
        progress(Progress("Finding when to stop", len(losses) - 1, None, losses[-1]))
    return int(np.argmin(losses))
