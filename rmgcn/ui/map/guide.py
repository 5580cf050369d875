"""What stays the same for everyone who explores a city: its people, kinds, names and opening."""

import json
from collections import Counter
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
import pandas as pd

from rmgcn.earth import centre, distance_km
from rmgcn.recommender import Recommender
from rmgcn.ui.cities import CityFolder
from rmgcn.ui.map.examples import saved_views
from rmgcn.ui.map.replay import Replay, Visit
from rmgcn.ui.map.view import DECIMALS, POPULAR, View

NEW_VISITOR = "A new visitor"
_KINDS_PER_PERSON = 2


class Guide:
    def __init__(self, city: CityFolder, main: Recommender) -> None:
        self.city = city
        self.main = main
        self.presets = (*city.presets, POPULAR)
        self.examples = saved_views(city.folder)
        places = main.places
        names = places.name.where(places.name != "", places.category)
        # Plain arrays, as a click looks up a hundred or so places and pandas is slow at that.
        self.names = names.where(names != "", "Place " + places.poi_id).to_numpy(object)
        self.ids = places.poi_id.to_numpy(object)
        self.categories = places.category.to_numpy(object)
        self.positions = places[["longitude", "latitude"]].to_numpy(float).round(DECIMALS)
        self.rows = {poi_id: row for row, poi_id in enumerate(self.ids)}
        # The kinds of place, the most visited first.
        visitors = places[places.category != ""].groupby("category").visitors.sum()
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

    def place(self, row: int, **more: Any) -> dict[str, Any]:
        """What the browser needs to name a place and put it on the map."""
        position = self.positions[row].tolist()
        return {"id": self.ids[row], "name": self.names[row], "position": position, **more}

    @cached_property
    def labels(self) -> pd.DataFrame:
        """The boroughs, towns, neighbourhoods and stations of the offline map, if there is one."""
        folder = self.city.map_folder
        labels = json.loads((folder / "labels.json").read_bytes()) if folder else []
        return pd.DataFrame(labels, columns=["name", "kind", "latitude", "longitude"])

    @cached_property
    def visits(self) -> dict[str, np.ndarray]:
        """For each person, the rows of the places they have been to, the most visited first."""
        pairs = self.main.checkins.value_counts(["user_id", "poi_id"]).index.to_frame(index=False)
        rows = self.main.city.poi_ids.get_indexer(pairs.poi_id)
        return {str(user): rows[own] for user, own in pairs.groupby("user_id").indices.items()}

    @cached_property
    def people(self) -> dict[str, str]:
        """Who each person is, such as "17 · coffee shop, gym · Park Slope", with 2 before 10."""
        in_order = sorted(self.visits, key=lambda user: (len(user), user))
        return {user: self._describe(user) for user in in_order}

    def _describe(self, user: str) -> str:
        rows = self.visits[user]
        kinds = _commonest(self.categories[rows], _KINDS_PER_PERSON).lower()
        # The bundled places are named like "Coffee Shop · Park Slope".
        area = _commonest((name.partition(" · ")[2] for name in self.names[rows]), 1)
        count = f"{len(rows):,} place{'s' if len(rows) > 1 else ''}"
        return " · ".join(filter(None, [user, kinds, area or count]))

    @cached_property
    def opening(self) -> View:
        """The saved opening, or else a well-travelled person at a busy place near the centre."""
        if "opening" in self.examples:
            return self.examples["opening"]
        places = self.main.places
        km = distance_km(
            *centre(places.latitude, places.longitude), places.latitude, places.longitude
        )
        lon, lat = self.positions[places.visitors[km <= np.quantile(km, 0.25)].idxmax()].tolist()
        return View(self.best_known()[0], lat, lon, hour=18, preset=self.presets[0])

    def best_known(self) -> list[str]:
        """The people with the most to go on first, but those who have been everywhere last."""
        return sorted(self.visits, key=lambda user: -(len(self.visits[user]) % len(self.ids)))


def _commonest(words: Iterable[str], count: int) -> str:
    return ", ".join(word for word, _ in Counter(filter(None, words)).most_common(count))


def guide(city: CityFolder) -> Guide:
    return _guide(city, city.model())


# The model is in the key, so that a city trained again gets a new guide.
_guide = lru_cache(maxsize=4)(Guide)
