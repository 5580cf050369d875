"""A trained city: recommend, explain, save and load."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from functools import cached_property, lru_cache, partial
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from rmgcn.earth import check_location, to_points
from rmgcn.model.city import City
from rmgcn.model.fit import Fit
from rmgcn.model.flow import Flow
from rmgcn.model.graphs import user_graph
from rmgcn.model.settings import Settings, check_parts, preset_settings
from rmgcn.model.taste import Taste
from rmgcn.paths import BUNDLED_CITY
from rmgcn.progress import Listener, ignore
from rmgcn.ranking.askers import Askers, names
from rmgcn.ranking.batch import answer_all
from rmgcn.ranking.scores import Scores, TimePart, slot_of
from rmgcn.storage.folder import Contents, Records, read, write
from rmgcn.storage.manifest import MANIFEST, damaged, presets_in

POPULAR_NEARBY_THRESHOLD_KM = 0.1
POPULAR_NEARBY_DECAY = 1.5
# A person asks again and again, from other spots and at other hours. This is 32 MB of their tastes.
_REMEMBERED_SCORES = 8_000_000


class Recommender:
    """Ranks a city's places for a person, a location and an hour. Safe to share between threads."""

    def __init__(
        self,
        city: City,
        fit: Fit,
        settings: Settings,
        records: Records,
        source: Mapping[str, str],
        recall_by_threshold: Sequence[float] = (),
    ) -> None:
        self.city, self.fit, self.settings = city, fit, settings
        self._records, self.source = records, source
        self.recall_by_threshold = list(recall_by_threshold)
        self.users, self.places = city.users, city.places
        self.threshold_km, self.decay, self.parts = fit.threshold_km, fit.decay, fit.parts

        kinds = fit.weights.get("kinds", np.zeros(len(city.places), np.intp))
        taste, time, flow = map(fit.of, ("taste", "time", "flow"))
        self.edges = user_graph(city.visits, settings.edge_weights)
        self.time = TimePart(time["scores"]) if time else None
        self.flow = Flow(flow, kinds, city.places.visitors.to_numpy()) if flow else None
        self.askers = Askers(
            city,
            self.edges,
            Taste(taste, self.edges, kinds) if taste else None,
            fit.weights.get("popularity.scores"),
        )
        self._remembered = lru_cache(_REMEMBERED_SCORES // len(city.places) + 1)(self.askers.one)

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        """Lets multiprocessing hand a model to its workers."""
        model = self.city, self.fit, self.settings, partial(tuple, self._records())
        return Recommender, (*model, self.source, self.recall_by_threshold)

    @classmethod
    def load(cls, folder: str | PathLike | None = None, preset: str = "tuned") -> "Recommender":
        """Open a model folder or, without one, the bundled New York.

        `preset` chooses within a city's folder, which holds a model folder named for each.
        """
        path = BUNDLED_CITY if folder is None else Path(folder).expanduser()
        if preset_settings(preset).preset in presets_in(path):
            path /= preset
        saved = read(path)
        about = saved.description
        try:
            fit = Fit(float(about["threshold_km"]), float(about["decay"]), saved.weights)
            settings = Settings(**about["settings"])
            source, recall = about["source"], about["recall_by_threshold"]
        except (KeyError, TypeError, ValueError):
            raise damaged(path, f"{MANIFEST} is incomplete") from None
        return cls(saved.city, fit, settings, saved.records, source, recall)

    def save(self, folder: str | PathLike) -> None:
        """Write a model folder, which holds its people's visits. It replaces only another model."""
        description = {
            "settings": asdict(self.settings),
            "threshold_km": self.threshold_km,
            "decay": self.decay,
            "source": self.source,
            "recall_by_threshold": self.recall_by_threshold,
        }
        write(Path(folder), Contents(description, self.fit.weights, self.city, self._records))

    @property
    def checkins(self) -> pd.DataFrame:
        """Those that it was trained on."""
        return self._records()[0]

    @property
    def held_out(self) -> pd.DataFrame:
        return self._records()[1]

    def recommend(
        self,
        user: str | None = None,
        *,
        at: tuple[float, float],
        hour: float,
        threshold_km: float | None = None,
        k: int = 10,
        **options: Any,
    ) -> pd.DataFrame:
        """The best `k` places that the person has not visited, with the parts of each score.

        The index is the row in `places`. `options` are those of `score`.
        """
        return self.score(user, at=at, hour=hour, **options).top_table(k, threshold_km)

    def recommend_many(
        self,
        requests: pd.DataFrame,
        threshold_km: float | None = None,
        k: int = 10,
        progress: Listener = ignore,
    ) -> pd.DataFrame:
        """request (from 0), rank, poi_id and score for each row of `requests`.

        Its columns are user_id, latitude, longitude and hour.
        """
        return answer_all(self, requests, threshold_km, k, progress)

    def score(
        self,
        user: str | None = None,
        *,
        at: tuple[float, float],
        hour: float,
        likes: Iterable[str] = (),
        liked_kinds: Iterable[str] = (),
        without: Iterable[str] = (),
        kinds: Iterable[str] = (),
        exclude: Any = (),
    ) -> Scores:
        """Score every place. Without a `user`, the person is a new visitor.

        `likes` (place ids) and `liked_kinds` (categories) add to the person's history. `without`
        switches parts off, `kinds` keeps only those categories, and `exclude` drops rows.
        """
        name = None if user is None else str(user)
        seen, parts = self._remembered(name, names(likes), names(liked_kinds))
        km = self.city.distances.km_from(to_points(*check_location(at))[None])
        if self.flow:
            parts = parts | {"flow": self.flow.at(km)[0]}
        if len(exclude):
            seen = np.union1d(seen, exclude)
        if only := names(kinds):
            is_left_out = ~self.city.is_of(only)
            is_left_out[seen] = True
            seen = np.flatnonzero(is_left_out)
        if off := names(without):
            check_parts(off)
            parts = {name: values for name, values in parts.items() if name not in off}
        return Scores(
            city=self.city,
            km=km[0],
            excluded=seen,
            part_names=self.parts,
            steady_parts=parts,
            time=None if "time" in off else self.time,
            slot=slot_of(hour),
            threshold_km=self.threshold_km,
            decay=0.0 if "distance" in off else self.decay,
        )

    def contributions(
        self,
        poi_id: str,
        user: str | None = None,
        likes: Iterable[str] = (),
        liked_kinds: Iterable[str] = (),
    ) -> pd.DataFrame:
        """The person's taste for one place, split exactly over their past visits, largest first.

        If they have a vector of their own, its term is the row with index -1 and no poi_id.
        """
        person, (row,) = self.askers.person(user, likes, liked_kinds), self.city.rows_of([poi_id])
        taste = self.askers.taste
        terms, own = taste.split(person, row) if taste else (0.0, 0.0)
        table = self._with_visits(person.rows, person.user).assign(contribution=terms)
        if own:
            labels = dict.fromkeys(["poi_id", "name", "category"], "")
            numbers = {"visitors": 0, "visits": 0, "contribution": own}
            table = pd.concat([table, pd.DataFrame(labels | numbers, index=[-1])])
        return table.sort_values("contribution", ascending=False, kind="stable")

    def history(self, user: str) -> pd.DataFrame:
        """The rows of `places` that the person visited in training, with their `visits`."""
        person = self.askers.person(user)
        return self._with_visits(person.rows, person.user)

    def popular_nearby(self) -> "Recommender":
        """The simple rival, visitors × the geographical factor, for the same city."""
        return self._popular_nearby

    @cached_property
    def _popular_nearby(self) -> "Recommender":
        weights = {"popularity.scores": np.log(self.places.visitors.to_numpy())}
        fit = Fit(POPULAR_NEARBY_THRESHOLD_KM, POPULAR_NEARBY_DECAY, weights)
        settings = replace(self.settings, parts=fit.parts)
        return Recommender(self.city, fit, settings, self._records, self.source)

    def _with_visits(self, rows: np.ndarray, user: int | None) -> pd.DataFrame:
        visits = self.city.visits
        own = slice(0) if user is None else slice(*np.searchsorted(visits.user, [user, user + 1]))
        counts = np.bincount(visits.place[own], minlength=visits.n_places)
        return self.places.take(rows).assign(visits=counts[rows])
