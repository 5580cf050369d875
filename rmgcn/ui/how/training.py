"""Step 4: BPR on the toy town, replayed in the browser from scripts/record_training.py's runs."""

import json
from functools import cache
from typing import Any

import numpy as np

from rmgcn import paths
from rmgcn.model.graphs import user_graph
from rmgcn.ui.choices import chosen
from rmgcn.ui.cities import CityFolder
from rmgcn.ui.how import convolution, figure, toy
from rmgcn.ui.numbers import rounded

RECORDINGS = paths.ASSETS / "toy-training.json"


def show(city: CityFolder) -> None:
    data = numbers()
    view = {
        "rate": chosen("rate", data["rates"], data["paperRate"]),
        "layers": chosen("layers", data["layerCounts"], convolution.LAYERS),
        "epoch": chosen("epoch", range(len(data["runs"][0]["losses"])), 0),
        "person": chosen("person", toy.PEOPLE, "A"),
    }
    figure.draw("training", data | {"view": view})


@cache
def numbers() -> dict[str, Any]:
    recordings = json.loads(RECORDINGS.read_bytes())
    runs = [run | _derived(np.array(run["vectors"])) for run in recordings["runs"]]
    return {
        "graph": toy.drawing(user_graph(toy.visits())),
        "runs": runs,
        "paperRate": recordings["paper_rate"],
        "rates": sorted({run["rate"] for run in runs}),
        "layerCounts": sorted({run["layers"] for run in runs}),
    }


def _derived(vectors: np.ndarray) -> dict[str, Any]:
    """For each epoch, everyone's taste for every place, and how far the picture has to reach."""
    people, places = np.split(vectors, [len(toy.PEOPLE)], axis=1)
    # The picture zooms out more slowly than the vectors grow, so the tiny first ones can be told
    # apart and still be seen to spread.
    longest = np.maximum.accumulate(np.abs(vectors).max(axis=(1, 2)))
    reach = longest**0.92 * longest[-1] ** 0.08
    return {"tastes": rounded(people @ places.mT, 2), "reach": rounded(reach)}
