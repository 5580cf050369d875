"""What stays the same for everyone who explores a city: its people, kinds, names and opening."""

import json
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
import pandas as pd
import streamlit as st

from rmgcn.recommender import Recommender
from rmgcn.ui.cities import CityFolder
from rmgcn.ui.map.examples import saved_views
from rmgcn.ui.map.people import describe_people
from rmgcn.ui.map.replay import Replay, Visit
from rmgcn.ui.map.view import DECIMALS, POPULAR, View

NEW_VISITOR = "A new visitor"


class Guide:
    def __init__(self, city: CityFolder, main: Recommender) -> None:
        self.city = city
        self.main = main
        self.version = city.version()
        self.presets = (*city.presets, POPULAR)
        self.examples = saved_views(city.folder)
        places = main.places
        self.ids, _, self.categories = main.city.texts
        names = places.name.where(places.name != "", places.category)
        self.names = names.mask(names == "", "Place " + places.poi_id[names == ""]).array
        self.positions = main.city.coordinates[::-1].T.round(DECIMALS)  # Longitude first.
        # The kinds of place, the most visited first.
        visitors = places.visitors.groupby(main.city.categories).sum().drop("", errors="ignore")
        self.kinds = visitors.sort_values(ascending=False, kind="stable").index.tolist()
        self._models = {city.presets[0]: main}
        self.replay = lru_cache(maxsize=512)(self._replay)

    def model(self, preset: str) -> Recommender:
        if preset not in self._models:
            popular = preset == POPULAR
            self._models[preset] = (
                self.main.popular_nearby() if popular else self.city.model(preset)
            )
        return self._models[preset]

    def fitted_km(self, preset: str) -> float:
        """A model's own threshold, as a URL would carry it."""
        return round(self.model(preset).threshold_km, DECIMALS)

    def _replay(self, preset: str, user: str) -> Replay:
        return Replay.of(user, self.model(preset))

    def visit(self, view: View) -> Visit | None:
        """The held-out visit that a view replays, if any."""
        if view.user is None or view.visit is None:
            return None
        visits = self.replay(view.preset, view.user).visits
        return visits[view.visit - 1] if visits else None

    @cached_property
    def people(self) -> dict[str, str]:
        return describe_people(self.main, self.main.users)

    def describe(self, user: str) -> str:
        """`people[user]`, without making a large city's first list wait for everyone else."""
        return (vars(self).get("people") or describe_people(self.main, pd.Index([user])))[user]

    def visits(self, user: str) -> np.ndarray:
        """The rows of the places that a person has been to."""
        return self.main.askers.person(user).rows

    def places(self, rows: Any, **columns: list[Any]) -> list[dict[str, Any]]:
        """What the browser needs to name some places and put them on the map."""
        rows = np.asarray(rows, np.intp)
        own = {"id": self.ids, "name": self.names}
        columns |= {name: np.asarray(texts.take(rows)).tolist() for name, texts in own.items()}
        columns["position"] = self.positions[rows].tolist()
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]

    def place(self, row: int, **more: Any) -> dict[str, Any]:
        return self.places([row])[0] | more

    @cached_property
    def labels(self) -> pd.DataFrame:
        """The boroughs, towns, neighbourhoods and stations of the offline map, if there is one."""
        folder = self.city.map_folder
        labels = json.loads((folder / "labels.json").read_bytes()) if folder else []
        return pd.DataFrame(labels, columns=["name", "kind", "latitude", "longitude"])

    @cached_property
    def opening(self) -> View:
        """The saved opening, or else a well-travelled person at a busy place near the centre."""
        if "opening" in self.examples:
            return self.examples["opening"]
        distances, visitors = self.main.city.distances, self.main.places.visitors
        km = distances.km_from(distances.middle)
        lon, lat = self.positions[visitors[km <= np.quantile(km, 0.25)].idxmax()].tolist()
        return View(self.best_known[0], lat, lon, hour=18, preset=self.presets[0])

    @cached_property
    def best_known(self) -> list[str]:
        """The people with the most to go on first, but those who have been everywhere last."""
        places = np.diff(self.main.edges.indptr) % len(self.ids)
        return self.main.users[np.argsort(-places, kind="stable")].tolist()


def guide(city: CityFolder) -> Guide:
    return _guide(city, city.model())


# The model is in the key, so that a city trained again gets a new guide.
@st.cache_resource(
    max_entries=4, show_spinner=False, hash_funcs={CityFolder: repr, Recommender: id}
)
def _guide(city: CityFolder, main: Recommender) -> Guide:
    return Guide(city, main)
