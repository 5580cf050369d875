"""Step 5: one real recommendation, assembled from its parts."""

import math
from dataclasses import replace
from typing import Any

import streamlit as st

from rmgcn.model.visits import HOURS_PER_SLOT, SLOT_HOURS
from rmgcn.ui import page
from rmgcn.ui.choices import choose, chosen
from rmgcn.ui.cities import CityFolder
from rmgcn.ui.how import figure
from rmgcn.ui.map.guide import Guide, guide
from rmgcn.ui.map.view import View
from rmgcn.ui.numbers import distance, times
from rmgcn.ui.theme import PART_STYLES

_LEADERS = 5


def show(city: CityFolder) -> None:
    known = guide(city)
    opening = known.opening
    with st.container(horizontal=True, vertical_alignment="bottom"):
        user = choose(st.selectbox, "Person", "user", known.people, opening.user)
        hours = {hour: f"{hour:02}:00–{hour + HOURS_PER_SLOT:02}:00" for hour in SLOT_HOURS}
        hour = opening.hour - opening.hour % HOURS_PER_SLOT
        if "time" in known.main.parts:
            hour = choose(st.selectbox, "Hour", "hour", hours, hour, width=170)
        ranks = {rank: f"number {rank}" for rank in range(1, _LEADERS + 1)}
        rank = choose(st.selectbox, "Recommendation", "rank", ranks, width=170)
        view = View(user, opening.lat, opening.lon, hour, opening.km, preset=opening.preset)
        data = numbers(known, view, rank)
        if data:
            link = replace(view, place=data["place"]["id"]).params() | page.link_params(city)
            st.page_link(page.PAGES["Map"], label="See it on the map →", query_params=link)
    if data is None:
        st.info("This person has been everywhere, so there is nothing to recommend.")
        return
    parts = chosen("parts", range(1, len(data["stages"]) + 1), 1)
    figure.draw("score", data | {"view": {"parts": parts}})


def numbers(known: Guide, view: View, rank: int) -> dict[str, Any] | None:
    """The place at that rank, and the list as each part joins in. None if the list is empty."""
    model = known.model(view.preset)
    request: dict[str, Any] = {"user": view.user, "at": (view.lat, view.lon), "hour": view.hour}
    whole = model.score(**request)
    best = whole.top(rank, view.km)
    if not len(best):
        return None
    row = int(best[-1])
    facts = whole.table(best, view.km).iloc[-1]

    stages: list[dict[str, Any]] = []
    total = 0.0
    for count, part in enumerate(model.parts, start=1):
        scores = model.score(**request, without=model.parts[count:])
        value, standing = float(facts[part]), int(scores.rank(row, view.km))
        leaders = dict(enumerate(scores.top(_LEADERS, view.km).tolist(), start=1))
        stages.append(
            {
                "part": part,
                "label": PART_STYLES[part].label,
                "term": PART_STYLES[part].term,
                "value": value,
                "times": times(math.exp(value)),
                "from": total,
                "to": (total := total + value),
                "score": times(math.exp(total)),
                "verdict": _verdict(part, standing, stages, scores.candidates),
                "rank": standing,
                "leaders": [
                    {
                        "rank": position,
                        "name": known.names[other],
                        "distance": distance(scores.km[other]),
                        "chosen": other == row,
                    }
                    for position, other in (leaders | {standing: row}).items()
                ],
            }
        )
    stages[-1]["verdict"] += f" Its share of all the scores is {100 * facts.probability:.2g}%."
    away = f"{distance(whole.km[row])} away, threshold {distance(view.km)}"
    ends = [0, *(stage["to"] for stage in stages)]
    return {
        "place": known.place(row) | {"distance": away},
        "stages": stages,
        "range": [min(ends) - 0.1, max(ends) + 0.1],
    }


def _verdict(part: str, rank: int, earlier: list[dict[str, Any]], candidates: int) -> str:
    label = PART_STYLES[part].label
    if not earlier:
        return f"On {label} alone, this place is number {rank:,} of {candidates:,}."
    before = earlier[-1]["rank"]
    if rank == before:
        return f"With {label}, it stays at number {rank:,}."
    verb = "climbs" if rank < before else "falls"
    return f"With {label}, it {verb} from number {before:,} to {rank:,}."
