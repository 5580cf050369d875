"""The one-click examples. scripts/find_examples.py finds a view for each in a city's data."""

import json
from dataclasses import dataclass
from pathlib import Path

from rmgcn.ui.map.view import View

FILE_NAME = "examples.json"


@dataclass(frozen=True)
class Example:
    title: str
    page: str
    point: str


EXAMPLES = {
    "breakfast": Example(
        "Breakfast or midnight",
        "Compare",
        "The same person on the same corner. Only the hour differs, and cafés give way to bars.",
    ),
    "corner": Example(
        "Two people, one corner",
        "Compare",
        "The same corner at the same hour. Only past visits differ, and so does most of the list.",
    ),
    "threshold": Example(
        "20 km or 200 m",
        "Compare",
        "The paper’s 20 km covers the whole city, so distance counts for nothing. "
        "At 200 m the list is a walk away.",
    ),
    "hit": Example(
        "A hit",
        "Map",
        "The model never saw this visit, yet ranks it near the top. Popular × distance misses it.",
    ),
    "miss": Example(
        "A miss",
        "Map",
        "People are hard to predict: this one went somewhere that the model ranks far down.",
    ),
}


def saved_views(city_folder: Path) -> dict[str, View]:
    """The view of each example and of the "opening", for a city that has them."""
    file = city_folder / FILE_NAME
    saved = json.loads(file.read_bytes()) if file.exists() else {}
    return {name: View(**fields) for name, fields in saved.items()}
