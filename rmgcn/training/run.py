"""From a table of check-ins to a trained `Recommender`."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from rmgcn.data.split import split
from rmgcn.errors import InputError
from rmgcn.model.city import City
from rmgcn.model.settings import preset_settings
from rmgcn.model.visits import NO_SLOT
from rmgcn.progress import Listener, Progress, ignore
from rmgcn.recommender import Recommender
from rmgcn.replay import recall_by_threshold
from rmgcn.training.paper import PaperTrainer
from rmgcn.training.stopping import best_length
from rmgcn.training.tuned.trainer import fit_tuned

_REQUIRED = ["user_id", "poi_id", "latitude", "longitude", "local_time"]
_LABELS = ["category", "name"]


def train(
    checkins: pd.DataFrame,
    preset: str = "tuned",
    *,
    seed: int = 0,
    holdout: float = 0.0,
    progress: Listener = ignore,
    threshold: float | None = None,
    **changes: Any,
) -> Recommender:
    """Train RMGCN on check-ins such as `read_checkins` returns.

    `holdout` keeps each person's last share out of training, to replay. `changes` are fields of
    `Settings`, such as `dimension`, `layers`, `epochs` and `threshold_km`, which the command line
    calls `threshold`.
    """
    changes.setdefault("threshold_km", threshold)
    settings = preset_settings(preset, seed=seed, holdout=holdout, **changes)
    earlier, held_out = split(checked(checkins), holdout)
    city = City.of(earlier)
    if (city.visits.slot == NO_SLOT).all():
        settings = replace(settings, parts=tuple(p for p in settings.parts if p != "time"))

    if preset == "paper":
        epochs = settings.epochs or best_length(earlier, settings, progress)
        settings, trainer = replace(settings, epochs=epochs), PaperTrainer(city.visits, settings)
        for epoch in range(epochs):
            progress(Progress("Training", epoch + 1, epochs, trainer.epoch()))
        fit = trainer.fit()
    else:
        fit = fit_tuned(city, settings, progress)
    if not all(np.isfinite(array).all() for array in fit.weights.values()):
        raise InputError("Training diverged. Try the tuned preset or a smaller dimension.")
    fit = replace(
        fit,
        threshold_km=settings.threshold_km or fit.threshold_km,
        decay=fit.decay if "distance" in settings.parts else 0.0,
    )
    source = dict(checkins.attrs.get("source", {}))
    model = Recommender(city, fit, settings, lambda: (earlier, held_out), source)
    model.recall_by_threshold = recall_by_threshold(model, progress)
    return model


def checked(checkins: pd.DataFrame) -> pd.DataFrame:
    """The canonical columns alone, with ids as text. Tables made by hand come this way too."""
    if not isinstance(checkins, pd.DataFrame):
        raise InputError("Training takes a table: pass the file to read_checkins first.")
    if missing := [name for name in _REQUIRED if name not in checkins]:
        raise InputError(f"The check-ins have no column {', '.join(missing)}.")
    if checkins.empty:
        raise InputError("There are no check-ins to train on.")
    if gaps := [name for name in _REQUIRED if checkins[name].isna().any()]:
        raise InputError(f"Some check-ins have no {', '.join(gaps)}. Leave those rows out.")
    if not pd.api.types.is_datetime64_any_dtype(checkins.local_time):
        raise InputError("local_time must hold datetimes. read_checkins converts them from text.")
    for name, limit in (("latitude", 90), ("longitude", 180)):
        if not pd.api.types.is_numeric_dtype(checkins[name]) or checkins[name].abs().max() > limit:
            raise InputError(f"Every {name} must be a number from -{limit} to {limit}.")
    table = checkins.filter([*_REQUIRED, *_LABELS, "time_known"])
    table.attrs = {}
    labels = {name: table[name].astype(str).fillna("") for name in _LABELS if name in table}
    table = table.assign(local_time=table.local_time.dt.tz_localize(None), **labels)
    return table.astype({"user_id": str, "poi_id": str, "latitude": float, "longitude": float})
