"""A fixed sparse matrix that multiplies torch tensors quickly, forwards and backwards."""

from dataclasses import dataclass
from typing import Any

import torch
from scipy.sparse import sparray


@dataclass(frozen=True)
class SparseMatrix:
    """SciPy does the products: it multiplies by a transpose without building it, unlike torch."""

    matrix: sparray

    @property
    def T(self) -> "SparseMatrix":
        return SparseMatrix(self.matrix.T)

    def __matmul__(self, dense: torch.Tensor) -> torch.Tensor:
        return _Product.apply(self.matrix, dense)


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, matrix: sparray, dense: torch.Tensor) -> torch.Tensor:
        ctx.matrix = matrix
        return torch.from_numpy(matrix @ dense.detach().numpy())

    @staticmethod
    def backward(ctx: Any, *gradients: torch.Tensor) -> tuple[None, torch.Tensor]:
        return None, torch.from_numpy(ctx.matrix.T @ gradients[0].numpy())
