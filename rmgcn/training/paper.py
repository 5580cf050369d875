"""Training `paper`: BPR on taste + time with plain SGD, as the paper describes."""

import numpy as np
import torch

from rmgcn.model.convolution import messages
from rmgcn.model.fit import Fit
from rmgcn.model.geography import PAPER_DECAY, PAPER_THRESHOLD_KM
from rmgcn.model.graphs import normalised, time_graph, user_graph
from rmgcn.model.settings import Settings
from rmgcn.model.visits import NO_SLOT, Visits
from rmgcn.training.bpr import GraphVectors, Unvisited, bpr_loss

RATE = 0.05
L2 = 0.0005
BATCH = 8192


class PaperTrainer:
    """Advances one epoch at a time, so that a search or a lesson can watch it."""

    def __init__(self, visits: Visits, settings: Settings, rate: float = RATE) -> None:
        self._visits, self._rate = visits, rate
        self._random = np.random.default_rng(settings.seed)
        self._unvisited = Unvisited(user_graph(visits, "none"))
        start = torch.Generator().manual_seed(settings.seed)
        # A slot is in a twelfth of all samples. In a large city, unless the time graph starts
        # small, it memorises the check-ins before taste has begun to learn.
        time_spread = min(0.1, (4500 / len(visits)) ** 2)
        spreads = {"taste": (0.1, 0.03), "time": (time_spread, time_spread)}
        self.graphs = {
            part: GraphVectors(
                normalised(graph(visits, settings.edge_weights)),
                settings.dimension,
                settings.layers,
                start,
                spreads[part],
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
            margins, lengths = self.compare(batch, worse)
            loss = bpr_loss(margins)
            (loss + L2 * lengths.sum()).backward()
            self._descend()
            total += loss.item()
        return total / len(order)

    def compare(self, visits: Visits, worse: np.ndarray) -> tuple[torch.Tensor, torch.Tensor]:
        """How far taste + time prefers each visited place to the `worse` one, and the L2 terms."""
        totals = torch.zeros(2, len(visits))
        for part, vectors in self.graphs.items():
            rows = visits.user if part == "taste" else visits.slot
            terms = vectors.compare(rows.clip(min=0), visits.place, worse)
            totals += torch.stack(terms) * torch.from_numpy(rows != NO_SLOT)
        return totals[0], totals[1]

    @torch.no_grad()
    def fit(self) -> Fit:
        """The model as it stands."""
        arrays = {}
        if taste := self.graphs.get("taste"):
            arrays["taste.own"] = taste.rows / (taste.layers + 1)
            arrays["taste.messages"] = messages(taste.graph, taste.rows, taste.places, taste.layers)
            arrays["taste.places"] = taste.final()[1]
        if time := self.graphs.get("time"):
            slots, places = time.final()
            arrays["time.scores"] = slots @ places.T
        weights = {name: tensor.detach().numpy().copy() for name, tensor in arrays.items()}
        return Fit(PAPER_THRESHOLD_KM, PAPER_DECAY, weights)

    @torch.no_grad()
    def _descend(self) -> None:
        for vectors in self.graphs.values():
            for table in (vectors.rows, vectors.places):
                assert table.grad is not None
                table.sub_(table.grad, alpha=self._rate)
                table.grad = None
