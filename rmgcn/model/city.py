"""A city's people, places and visits, numbered once for training and for recommending."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from rmgcn.earth import arc_km, to_points
from rmgcn.model.visits import Visits

TEXT_COLUMNS = ["poi_id", "name", "category"]
PLACE_COLUMNS = [*TEXT_COLUMNS, "latitude", "longitude"]


@dataclass(frozen=True, eq=False)
class City:
    users: pd.Index
    places: pd.DataFrame  # PLACE_COLUMNS and `visitors`; a place's row is its number.
    visits: Visits

    @classmethod
    def of(cls, checkins: pd.DataFrame) -> "City":
        """From check-ins in time order. A place is described by the first row that says."""
        described = checkins.reindex(columns=PLACE_COLUMNS).astype({"name": str, "category": str})
        labels = ["name", "category"]
        described[labels] = described[labels].mask(described[labels] == "")
        places = described.groupby("poi_id").first().fillna("")
        users = pd.Index(checkins.user_id.unique(), name="user_id")
        visits = Visits.of(checkins, users, places.index)
        return cls(users, places.reset_index().assign(visitors=visits.visitors), visits)

    @cached_property
    def poi_ids(self) -> pd.Index:
        return pd.Index(self.places.poi_id)

    def row_of(self, poi_id: str) -> int | None:
        """The places are in order of id. A table of all the ids would outweigh their vectors."""
        ids = self.texts[0]
        row = bisect_left(ids, poi_id)
        return row if row < len(ids) and ids[row] == poi_id else None

    @cached_property
    def texts(self) -> list[Any]:
        """TEXT_COLUMNS as bare arrays, from which a few rows are quick to take."""
        return [self.places[name].array for name in TEXT_COLUMNS]

    @cached_property
    def coordinates(self) -> np.ndarray:
        """The latitudes and longitudes, (2, places)."""
        return np.array([self.places.latitude, self.places.longitude], float)

    @cached_property
    def row_index(self) -> pd.Index:
        return pd.Index(np.arange(len(self.places)))

    @cached_property
    def categories(self) -> pd.Categorical:
        return pd.Categorical(self.places.category)

    @cached_property
    def points(self) -> np.ndarray:
        """Each place's position in space, (places, 3) in km."""
        return to_points(*self.coordinates)

    @cached_property
    def middle(self) -> np.ndarray:
        return np.median(self.points, axis=0)

    @cached_property
    def _axes(self) -> np.ndarray:
        # Measured from the middle, single precision still holds millimetres at twice the speed.
        return np.ascontiguousarray(self._centred(self.points).T)

    def km_from(self, points: np.ndarray, rows: np.ndarray | slice = slice(None)) -> np.ndarray:
        """Great-circle distances, (..., rows), from `points` (..., 3) to the places in `rows`."""
        return _km(self._axes[:, rows] - self._centred(points)[..., None])

    def km_at(self, points: np.ndarray, cells: np.ndarray) -> np.ndarray:
        """Some flat cells of `km_from(points)`."""
        point, row = np.divmod(cells, len(self.places))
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
