"""How far every place of a city is from some locations."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rmgcn.earth import arc_km


@dataclass(frozen=True, eq=False)
class Distances:
    points: np.ndarray  # Each place's position in space, (places, 3) in km.

    @cached_property
    def middle(self) -> np.ndarray:
        return np.median(self.points, axis=0)

    @cached_property
    def _axes(self) -> np.ndarray:
        # Measured from the middle, single precision still holds millimetres at twice the speed.
        return np.ascontiguousarray(self._centred(self.points).T)

    def km_from(self, points: np.ndarray, rows: np.ndarray | slice = slice(None)) -> np.ndarray:
        """Great-circle distances, (..., rows), from `points` (..., 3) to the places in `rows`."""
        axes = self._axes[:, rows] if isinstance(rows, slice) else self._axes.take(rows, axis=1)
        return _km(axes - self._centred(points)[..., None])

    def km_at(self, points: np.ndarray, cells: np.ndarray) -> np.ndarray:
        """Some flat cells of `km_from(points)`."""
        point, row = np.divmod(cells, len(self.points))
        return _km(self._axes.take(row, axis=1) - self._centred(points).T.take(point, axis=1))

    def least_squared_km(self, points: np.ndarray) -> np.ndarray:
        """A little under `km_from(points) ** 2`, as |p|² − 2 p·q + |q|² in one matrix product."""
        centred = self._centred(points)
        ones = np.ones(len(centred), np.float32)
        return np.c_[-2 * centred, ones, _least_square(centred.T)] @ self._expanded_axes

    @cached_property
    def _expanded_axes(self) -> np.ndarray:
        return np.vstack([self._axes, _least_square(self._axes), np.ones_like(self._axes[0])])

    def _centred(self, points: np.ndarray) -> np.ndarray:
        return (points - self.middle).astype(np.float32)


def _km(offsets: np.ndarray) -> np.ndarray:
    squares = np.einsum("...ap,...ap->...p", offsets, offsets)
    return arc_km(np.sqrt(squares, out=squares))


def _least_square(axes: np.ndarray) -> np.ndarray:
    """The squared lengths, less more than single precision can add to the product."""
    return np.square(axes).sum(axis=0) * (1 - 2e-6)
