"""The controls with which the owner answers the reader's questions or corrects its choices."""

from typing import Any
from zoneinfo import available_timezones

import streamlit as st

from rmgcn.data.columns import FIELDS
from rmgcn.data.options import DATE_ORDERS, DEFAULT_RADIUS_KM, LOCAL, parse_point
from rmgcn.data.report import Report
from rmgcn.errors import InputError
from rmgcn.ui.your_data.job import Job, Problem
from rmgcn.ui.your_data.widgets import notice
from rmgcn.ui.your_data.workbench import Workbench

_QUESTIONS = {
    "city": "Which city?",
    "table": "Which table?",
    "dates": "How are the dates written?",
    "timezone": "Which time is it?",
}
_ADVICE = {
    "columns": "Choose the columns below.",
    "near": "Under “Keep places near”, give the middle of a city.",
    "encoding": "Name its encoding below, or save it as UTF-8.",
    "keep_homes": "Tick “Keep private homes” to use them.",
}
_ZONES = [LOCAL, "UTC", *sorted(zone for zone in available_timezones() if "/" in zone)]


def question(bench: Workbench, problem: Problem) -> None:
    """Why the file could not be read and, if one answer would do, a way to give it."""
    notice(f"{problem.cause} {_ADVICE.get(problem.option, '')}".strip(), "reading")
    if problem.choices:
        label = _QUESTIONS[problem.option]
        if answer := st.selectbox(label, problem.choices, index=None, width=420):
            bench.read(**{problem.option: answer})
            st.rerun()
    elif problem.option == "swap":
        same = _numbered(bench.report())
        swapped = same | {"latitude": same["longitude"], "longitude": same["latitude"]}
        with st.container(horizontal=True):
            st.button("Swap them", type="primary", on_click=lambda: bench.read(columns=swapped))
            st.button("They are right", on_click=lambda: bench.read(columns=same))
    elif not problem.option and not bench.report().header:
        st.button("Try again", on_click=bench.read)


def settings(bench: Workbench, reading: Job) -> None:
    report, now, problem = bench.report(), bench.options, reading.problem
    if not report.file:
        return
    is_open = bool(problem and (problem.option in _ADVICE if problem.option else report.header))
    with (
        st.expander("Columns and options", is_open),
        st.form(f"as-{id(reading)}", border=False),
    ):
        chosen: dict[str, Any] = {"columns": _columns(report)} if report.header else {}
        with st.container(horizontal=True):
            city = st.text_input("Keep the city", now.get("city") or "", placeholder="Its name")
            near = st.text_input(
                "Keep places near",
                ",".join(map(str, now.get("near") or ())),
                placeholder="Latitude, longitude",
            )
            radius = st.number_input("Within (km)", 0.1, 20_000.0, _radius(now), 5.0, "%g")
        with st.container(horizontal=True):
            chosen["dates"] = _optional("Order of dates", list(DATE_ORDERS), now.get("dates"))
            chosen["timezone"] = _optional("Times are written in", _ZONES, now.get("timezone"))
            encoding = st.text_input("Encoding", now.get("encoding") or "", placeholder="Automatic")
        with st.container(horizontal=True):
            for option, label in (
                ("keep_homes", "private homes"),
                ("keep_duplicates", "duplicates"),
            ):
                chosen[option] = st.checkbox(f"Keep {label}", now.get(option, False))
        if st.form_submit_button("Read again"):
            try:
                centre = parse_point(near) if near.strip() else None
            except InputError as mistake:
                notice(str(mistake), "centre")
            else:
                cut = {"near": centre, "radius": radius if centre else None}
                bench.read(
                    **chosen, **cut, city=city.strip() or None, encoding=encoding.strip() or None
                )
                st.rerun()


def _radius(options: dict[str, Any]) -> float:
    return options.get("radius") or DEFAULT_RADIUS_KM


def _optional(label: str, choices: list[str], now: str | None) -> str | None:
    options = [None, *choices]
    return st.selectbox(label, options, options.index(now), lambda choice: choice or "Automatic")


def _numbered(report: Report) -> dict[str, str]:
    """Each field's column by number, which also tells apart two of the same name."""
    return {name: str(position + 1) for name, position in report.positions.items()}


def _columns(report: Report) -> dict[str, str]:
    samples = dict(enumerate(report.sample))
    labels = {"": "None"} | {
        str(at + 1): f"{column} · {samples[at][:30]}" if samples.get(at) else column
        for at, column in enumerate(report.header)
    }
    numbers, now = list(labels), _numbered(report)
    with st.container(horizontal=True, key="columns"):
        return {
            name: st.selectbox(
                field.label if field.required else f"{field.label} (optional)",
                numbers,
                numbers.index(now.get(name, "")),
                labels.__getitem__,
            )
            for name, field in FIELDS.items()
            if name != "city"
        }
