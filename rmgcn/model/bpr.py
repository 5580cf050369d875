"""Bayesian personalised ranking: a visited place should outscore one drawn at random."""

import numpy as np
import torch
from scipy.sparse import csr_array
from torch import Tensor

from rmgcn.model.convolution import convolve
from rmgcn.model.sparse import SparseMatrix


class Unvisited:
    """Draws a place uniformly from those that a person has not been to, without retrying."""

    def __init__(self, been: csr_array) -> None:
        self._starts, self._n_places = been.indptr.astype(np.int64), been.shape[1]
        visited = np.diff(self._starts)
        self.count = self._n_places - visited
        user = np.repeat(np.arange(len(visited)), visited)
        unvisited_below = been.indices - (np.arange(been.nnz) - self._starts[user])
        self._keys = user * self._n_places + unvisited_below

    def draw(self, users: np.ndarray, random: np.random.Generator) -> np.ndarray:
        """One place for each of `users`, who must all have a `count` above 0."""
        nth = random.integers(self.count[users])
        passed = np.searchsorted(self._keys, users * self._n_places + nth, side="right")
        return nth + passed - self._starts[users]


class GraphVectors:
    """A free layer-0 vector for each node of one graph, started at random with `spreads`."""

    def __init__(
        self,
        graph: csr_array,
        dimension: int,
        layers: int,
        random: torch.Generator,
        spreads: tuple[float, float] = (0.1, 0.1),
    ) -> None:
        self.graph, self.layers = SparseMatrix(graph), layers
        self.rows, self.places = (
            (spread * torch.randn(size, dimension, generator=random)).requires_grad_()
            for size, spread in zip(graph.shape, spreads, strict=True)
        )

    def final(self) -> tuple[Tensor, Tensor]:
        """The rows' and the places' vectors after the convolution."""
        return convolve(self.graph, self.rows, self.places, self.layers)

    def compare(
        self, rows: np.ndarray, better: np.ndarray, worse: np.ndarray
    ) -> tuple[Tensor, Tensor]:
        """For each triple, e_row · (e_better − e_worse), and the three vectors' squared length."""
        row_vectors, place_vectors = self.final()
        row = row_vectors.index_select(0, torch.from_numpy(rows))
        pair = place_vectors.index_select(0, torch.from_numpy(np.concatenate([better, worse])))
        pair = pair.view(2, *row.shape)
        good, bad = torch.linalg.vecdot(row, pair)
        return good - bad, torch.linalg.vecdot(row, row) + torch.linalg.vecdot(pair, pair).sum(0)

    def margins(self, rows: np.ndarray, better: np.ndarray, worse: np.ndarray) -> Tensor:
        return self.compare(rows, better, worse)[0]


def bpr_loss(margins: Tensor) -> Tensor:
    """−ln σ(margin), summed over the batch."""
    return torch.nn.functional.softplus(-margins).sum()
