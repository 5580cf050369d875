"""A city's people, places and visits, numbered once for training and for recommending."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from rmgcn.earth import arc_km, to_points
from rmgcn.model.visits import Visits

PLACE_COLUMNS = ["poi_id", "name", "category", "latitude", "longitude"]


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

    @cached_property
    def columns(self) -> dict[str, Any]:
        """The columns of `places` as bare arrays, from which a few rows are quick to take."""
        arrays = {name: column.array for name, column in self.places.items()}
        return arrays | {name: self.places[name].to_numpy() for name in ("latitude", "longitude")}

    @cached_property
    def categories(self) -> pd.Categorical:
        return pd.Categorical(self.places.category)

    @cached_property
    def points(self) -> np.ndarray:
        """Each place's position in space, (places, 3) in km."""
        return to_points(self.places.latitude.to_numpy(), self.places.longitude.to_numpy())

    @cached_property
    def _middle(self) -> np.ndarray:
        return np.median(self.points, axis=0)

    @cached_property
    def _axes(self) -> np.ndarray:
        # Measured from the middle, single precision still holds millimetres at twice the speed.
        return np.ascontiguousarray((self.points - self._middle).T, dtype=np.float32)

    def km_from(self, points: np.ndarray, rows: np.ndarray | slice = slice(None)) -> np.ndarray:
        """Great-circle distances, (..., rows), from `points` (..., 3) to the places in `rows`."""
        offsets = self._axes[:, rows] - (points - self._middle).astype(np.float32)[..., None]
        squares = np.einsum("...ap,...ap->...p", offsets, offsets)
        return arc_km(np.sqrt(squares, out=squares))
