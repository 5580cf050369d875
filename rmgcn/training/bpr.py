"""Bayesian personalised ranking: a visited place should outscore one drawn at random."""

from typing import Any

import numpy as np
import torch
from scipy.sparse import csr_array
from torch import Tensor

from rmgcn.training.sparse import SparseMatrix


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
        return self.graph.convolve(self.rows, self.places, self.layers)

    def compare(
        self, rows: np.ndarray, better: np.ndarray, worse: np.ndarray
    ) -> tuple[Tensor, Tensor]:
        """For each triple, e_row · (e_better − e_worse), and the three vectors' squared length."""
        return _Comparison.apply(*self.final(), *map(torch.from_numpy, (rows, better, worse)))


class _Comparison(torch.autograd.Function):
    """Its gradient is written out, since autograd's would copy the batch's vectors ten times."""

    @staticmethod
    def forward(ctx: Any, *inputs: Tensor) -> tuple[Tensor, Tensor]:
        rows, places, row, better, worse = inputs
        ctx.save_for_backward(*inputs)
        difference = places.index_select(0, better).sub_(places.index_select(0, worse))
        margins = difference.mul_(rows.index_select(0, row)).sum(dim=1)
        row_lengths, lengths = (table.norm(dim=1).square() for table in (rows, places))
        return margins, row_lengths[row] + lengths[better] + lengths[worse]

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple:
        rows, places, row, better, worse = ctx.saved_tensors
        by_margin, by_length = gradients
        both = torch.cat([better, worse])
        pulls = torch.cat([by_margin, -by_margin]).numpy(), (row.repeat(2).numpy(), both.numpy())
        graph = SparseMatrix(csr_array(pulls, shape=(len(rows), len(places))))
        row_shrink = row.bincount(2 * by_length, len(rows))[:, None]
        place_shrink = both.bincount(2 * by_length.repeat(2), len(places))[:, None]
        to_rows = (graph @ places).addcmul_(row_shrink, rows)
        return to_rows, (graph.T @ rows).addcmul_(place_shrink, places), None, None, None


def bpr_loss(margins: Tensor) -> Tensor:
    """−ln σ(margin), summed over the batch."""
    return torch.nn.functional.softplus(-margins).sum()
