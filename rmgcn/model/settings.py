"""The two presets, and the settings that a caller may change."""

import math
from dataclasses import dataclass, fields, replace
from numbers import Real
from typing import Any

from rmgcn.errors import InputError

PARTS = ("taste", "time", "distance", "popularity", "flow")
EDGE_WEIGHTS = ("count", "log", "none")
MAX_DIMENSION = 512
MAX_LAYERS = 8


@dataclass(frozen=True)
class Settings:
    preset: str
    dimension: int
    layers: int
    edge_weights: str
    parts: tuple[str, ...]
    categories: bool
    threshold_km: float | None = None  # None: fitted to the data.
    epochs: int | None = None  # None: the preset decides when to stop.
    seed: int = 0
    holdout: float = 0.0

    def __post_init__(self) -> None:
        check_whole_number("dimension", self.dimension, 1, MAX_DIMENSION)
        check_whole_number("number of layers", self.layers, 0, MAX_LAYERS)
        check_whole_number("seed", self.seed, 0, 2**32 - 1)
        if self.epochs is not None:
            check_whole_number("number of epochs", self.epochs, 1, 100_000)
        if self.threshold_km is not None:
            check_threshold(self.threshold_km)
        if not 0 <= self.holdout < 1:
            raise InputError(f"The holdout is a share from 0 to below 1, not {self.holdout}.")
        if self.edge_weights not in EDGE_WEIGHTS:
            raise InputError(f"Edge weights are one of {', '.join(EDGE_WEIGHTS)}.")
        check_parts(self.parts)
        object.__setattr__(self, "parts", tuple(part for part in PARTS if part in self.parts))


def check_whole_number(name: str, value: Any, lowest: int, highest: int) -> None:
    if not hasattr(value, "__index__") or not lowest <= value <= highest:
        raise InputError(
            f"The {name} must be a whole number from {lowest} to {highest:,}, not {value!r}."
        )


def check_threshold(threshold_km: float) -> None:
    if not isinstance(threshold_km, Real) or not 0 < threshold_km < math.inf:
        raise InputError(f"The threshold must be a distance above 0 km, not {threshold_km}.")


def check_parts(parts: Any) -> None:
    if unknown := set(parts) - set(PARTS):
        raise InputError(f"No part is called {min(unknown)!r}. The parts are {', '.join(PARTS)}.")


PRESETS = {
    "tuned": Settings("tuned", 16, 2, "log", PARTS, categories=True),
    "paper": Settings("paper", 120, 2, "count", PARTS[:3], categories=False, threshold_km=20.0),
}


def preset_settings(preset: str, **changes: Any) -> Settings:
    """The preset with `changes` made; a change to None leaves the preset's value."""
    if preset not in PRESETS:
        raise InputError(f"No preset is called {preset!r}. Choose {' or '.join(PRESETS)}.")
    if unknown := changes.keys() - {field.name for field in fields(Settings)}:
        raise InputError(f"No setting is called {min(unknown)!r}.")
    given = {name: value for name, value in changes.items() if value is not None}
    return replace(PRESETS[preset], **given)
