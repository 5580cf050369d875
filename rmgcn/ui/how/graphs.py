"""Step 1: check-ins become the two weighted graphs."""

from functools import lru_cache
from typing import Any

import streamlit as st

from rmgcn.model.graphs import time_graph, user_graph
from rmgcn.model.visits import HOURS_PER_SLOT
from rmgcn.ui.choices import chosen
from rmgcn.ui.cities import CityFolder
from rmgcn.ui.how import figure, toy


def show(city: CityFolder) -> None:
    view = {"edges": chosen("edges", ["counts", "normalised"], "counts")}
    counts = toy.read_counts(st.query_params.get("counts"))
    figure.draw("graphs", numbers(counts) | {"view": view}, on_change=_keep)


def _keep(change: dict[str, str]) -> None:
    st.query_params["counts"] = "".join(map(str, toy.read_counts(change.get("counts"))))


@lru_cache(maxsize=256)
def numbers(counts: tuple[int, ...]) -> dict[str, Any]:
    visits = toy.visits(counts)
    slots = sorted({hour // HOURS_PER_SLOT for _, _, hour in toy.HABITS})
    names = {slot: f"{slot * HOURS_PER_SLOT}–{(slot + 1) * HOURS_PER_SLOT}" for slot in slots}
    rows = [
        {
            "person": person,
            "place": place,
            "time": f"{hour:02}:00",
            "count": count,
            "edges": [toy.edge_id(row, place) for row in (person, names[hour // HOURS_PER_SLOT])],
        }
        for (person, place, hour), count in zip(toy.HABITS, counts, strict=True)
    ]
    graphs = [
        toy.drawing(user_graph(visits)) | {"title": "Who goes where"},
        toy.drawing(time_graph(visits)[slots], tuple(names.values())) | {"title": "At what hours"},
    ]
    return {"rows": rows, "graphs": graphs, "most": toy.MOST}
