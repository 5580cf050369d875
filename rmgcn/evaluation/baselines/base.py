"""What every baseline is: something that may train an epoch at a time, and scores places."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import ClassVar

import numpy as np
import torch
from torch import Tensor, nn

from rmgcn.earth import to_points
from rmgcn.evaluation.metrics import LONGEST_LIST, NO_PLACE
from rmgcn.evaluation.protocols import Request, Training
from rmgcn.evaluation.ranking import Option


class Baseline(nn.Module):
    """A subclass writes `scores`. Validation picks its epochs, and one of its `options`."""

    options: ClassVar[Sequence[Option]] = ({},)  # The first serves while the epochs are chosen.
    max_epochs: ClassVar[int] = 0

    def __init__(self, training: Training, seed: int) -> None:
        super().__init__()
        self.data = training
        self.rng = np.random.default_rng(seed)

    @classmethod
    def suits(cls, training: Training) -> bool:
        return True

    def train_epoch(self) -> None:
        """One pass over the training data."""

    def scores(self, requests: Sequence[Request], options: Sequence[Option]) -> Iterator[Tensor]:
        """For each option, a fresh (requests, places) tensor in which higher is better."""
        raise NotImplementedError

    @torch.no_grad()
    def rank(self, requests: Sequence[Request], options: Sequence[Option]) -> np.ndarray:
        asker = np.repeat(np.arange(len(requests)), [len(r.visited) for r in requests])
        visited = np.concatenate([request.visited for request in requests])
        length = min(LONGEST_LIST, len(self.data.places))
        lists = np.full((len(options), len(requests), LONGEST_LIST), NO_PLACE)
        for index, scores in enumerate(self.scores(requests, options)):
            scores.numpy()[asker, visited] = -np.inf
            best, rows = scores.topk(length)
            lists[index, :, :length] = rows.masked_fill(best == -np.inf, NO_PLACE).numpy()
        return lists

    def vectors(self, rows: int, dimension: int, spread: float) -> nn.Parameter:
        values = self.rng.standard_normal((rows, dimension), dtype=np.float32) * spread
        return nn.Parameter(torch.from_numpy(values))

    def km_from(self, requests: Sequence[Request]) -> np.ndarray:
        """(requests, places)."""
        return self.data.city.distances.km_from(to_points(*np.array([r.at for r in requests]).T))

    def user_rows(self, requests: Sequence[Request]) -> np.ndarray:
        return self.data.users.get_indexer([request.user for request in requests])


class Learned(Baseline):
    """A baseline with vectors. A subclass also writes `loss`, and sets `samples`."""

    samples: int  # In an epoch.
    largest_batch: ClassVar[int] = 8192
    learning_rate: ClassVar[float]

    def loss(self, batch: np.ndarray) -> Tensor:
        """The loss of the samples with these numbers."""
        raise NotImplementedError

    @cached_property
    def optimiser(self) -> torch.optim.Optimizer:
        return torch.optim.Adam(self.parameters(), self.learning_rate, fused=True)

    def train_epoch(self) -> None:
        # A small city still gets ten steps.
        steps = min(self.samples, max(10, self.samples // self.largest_batch))
        for batch in np.array_split(self.rng.permutation(self.samples), steps):
            self.optimiser.zero_grad()
            self.loss(batch).backward()
            self.optimiser.step()
