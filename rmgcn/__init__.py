"""RMGCN Explorer: a graph recommender of places whose every score can be taken apart."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rmgcn.data import read_checkins
    from rmgcn.errors import InputError
    from rmgcn.evaluation.run import evaluate
    from rmgcn.recommender import Recommender
    from rmgcn.training.run import train

__all__ = ["InputError", "Recommender", "evaluate", "read_checkins", "train"]

# Imported on first use, so that the map opens without torch and --help without pandas.
_MODULES = {
    "InputError": "rmgcn.errors",
    "Recommender": "rmgcn.recommender",
    "evaluate": "rmgcn.evaluation.run",
    "read_checkins": "rmgcn.data",
    "train": "rmgcn.training.run",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'rmgcn' has no attribute {name!r}")
    return getattr(import_module(_MODULES[name]), name)
