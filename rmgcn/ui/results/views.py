"""The page's five views. All that they draw is cached, so a rerun only sends it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from math import isfinite
from typing import Any

import streamlit as st

from rmgcn.evaluation import claims, names, report
from rmgcn.spreadsheet import to_csv
from rmgcn.ui.results import charts
from rmgcn.ui.results.shelf import Evaluated

_BADGES = {
    claims.HOLDS: "holds",
    claims.PARTLY: "partly",
    claims.UNCLEAR: "unclear",
    claims.FAILS: "fails",
    claims.NOT_MEASURED: "unmeasured",
}
_QUESTIONS = {
    names.NEXT_PLACE: "Knowing where someone just was, and the hour: which new place is next?",
    names.LATER_PLACES: "The paper's test: one list for each person, against every new place "
    "that they go to later.",
}
_MEASURES = {
    "Recall": "the share of the right places that are in a list of {k}",
    "Precision": "the share of a list of {k} that is right",
    "NDCG": "a score up to 1 for having the right places high in a list of {k}",
}
_METHODS = {
    "tuned": "This app's default: the paper's graphs, plus categories, popularity and flow.",
    "paper": "Our reconstruction of the paper's model: taste, time and distance.",
    "best threshold": "The threshold that did best on a validation split of the training part.",
    "popular × distance": "A place's visitors × the geographical factor. No learning.",
    "in hindsight": "Its settings were picked on the test itself, which flatters it.",
    "LightGCN": "The user graph without edge weights, hour or location.",
    "GE, PRME-G, TAD-FPMC": "The paper's three baselines. TAD-FPMC ranks categories and then "
    "places; for the second step, whose formula we lack, it uses popular × distance.",
    "no bursts": "Only the visits that came over 5 minutes after the previous one.",
    "moved 50 m": "Asked from 50 m away, as a click near the previous place would be.",
    "coverage": "The share of all places that appear in some top 10.",
    "median km": "From where the person is to the places in their top 10.",
}


@dataclass(frozen=True)
class Selection:
    city: Evaluated
    protocol: str
    figure: str


def methods(chosen: Selection) -> None:
    _html(f'<p class="lead">{escape(_headline(chosen))}</p>')
    left, right = st.columns([2, 1], gap="medium")
    with left:
        _chart(chosen, charts.bars, names.COMPARISON, chosen.figure)
    measure, _, k = chosen.figure.partition("@")
    results = chosen.city.results
    with right:
        _notes(
            ("The question", _QUESTIONS[chosen.protocol]),
            (chosen.figure, f"This is {_MEASURES[measure].format(k=k)}. Lines are 95% intervals."),
            ("The data", report.describe_data(results)),
            ("The test", report.describe_protocol(results, chosen.protocol)),
        )
    _table(chosen, names.COMPARISON, "Ratios are of Recall@10, to popular × distance in hindsight.")
    _notes(*_METHODS.items(), style="glossary")


def verdicts(chosen: Selection) -> None:
    _html(_verdicts(chosen.city))
    if names.STUDIES.keys() - chosen.city.results.studies.keys():
        _how_to_measure("all")


def sweeps(chosen: Selection) -> None:
    left, right = st.columns([3, 2], gap="medium")
    with left:
        _heading("The threshold", f"Inside it, distance costs nothing. {_best_thresholds(chosen)}")
        if _has(chosen, names.THRESHOLDS, "tuned"):
            _chart(chosen, charts.sweep, names.THRESHOLDS, chosen.figure)
            _download(chosen.city, names.THRESHOLDS)
    with right:
        _heading("The dimension", "The length of the vectors in the paper's model, at 20 km.")
        if _has(chosen, names.DIMENSIONS):
            _chart(chosen, charts.sweep, names.DIMENSIONS, chosen.figure)
            _download(chosen.city, names.DIMENSIONS)


def ablations(chosen: Selection) -> None:
    _html(
        '<p class="lead">Each model is trained again with one thing removed. A dot left of zero '
        "means that the thing was helping.</p>"
    )
    tables = {
        names.TUNED_ABLATIONS: ("Tuned", "Without distance, its flow still knows what is near."),
        names.PAPER_ABLATIONS: ("The paper's model", "At 20 km, where distance hardly counts."),
    }
    for column, (table, heading) in zip(st.columns(2, gap="medium"), tables.items(), strict=True):
        with column:
            _heading(*heading)
            if _has(chosen, table):
                _chart(chosen, charts.changes, table)
    for table in tables:
        if chosen.city.results.rows(table, chosen.protocol):
            _table(chosen, table, "Another seed shows how much is the luck of training.")


def newcomers(chosen: Selection) -> None:
    chosen = Selection(chosen.city, chosen.city.results.protocols[0], chosen.figure)
    _html(
        '<p class="lead">People are left out of training, and known to the tuned model only by '
        "a few places that they like: their latest visits before the test.</p>"
    )
    if _has(chosen, names.COLD_START):
        with st.columns([2, 1])[0]:
            _chart(chosen, charts.bars, names.COLD_START, chosen.figure)
        _table(chosen, names.COLD_START, f"Ratios are of Recall@10, for the {chosen.protocol}.")


@lru_cache(maxsize=256)
def _headline(chosen: Selection) -> str:
    results = chosen.city.results
    best = report.ordered(results, names.COMPARISON, chosen.protocol, names.HEADLINE)[0]
    tuned = results.find(names.COMPARISON, names.TUNED, chosen.protocol)
    paired = results.against_reference(tuned) if tuned else None
    if not paired or not isfinite(paired.ratio.value):
        return f"The highest {names.HEADLINE} here belongs to {best.method}."
    standing = {1: "a clear win", 0: "too close to call", -1: "a clear loss"}[paired.sign]
    return (
        f"Predicting the {chosen.protocol}, the tuned model gets {paired.ratio.value:.2f}× the "
        f"{names.HEADLINE} of “popular × distance” at its best: {standing}."
    )


def _best_thresholds(chosen: Selection) -> str:
    picks = [
        f"{row.settings['threshold_km']:.2g} km for {preset}"
        for preset, method in [(names.PAPER, names.PAPER_BEST), (names.TUNED, names.TUNED_BEST)]
        if (row := chosen.city.results.find(names.COMPARISON, method, chosen.protocol))
    ]
    return f"Validation chooses {' and '.join(picks)}." if picks else ""


@lru_cache(maxsize=64)
def _verdicts(city: Evaluated) -> str:
    groups = {"What the paper claims": claims.PAPER_CLAIMS, "The tuned model": claims.TUNED_CLAIMS}
    sections = []
    for title, group in groups.items():
        items = "".join(
            f'<li><span class="badge {_BADGES[verdict.outcome]}">{verdict.outcome}</span>'
            f"<div><b>{escape(verdict.claim)}</b>"
            f"{''.join(f'<p>{escape(line)}</p>' for line in verdict.evidence)}</div></li>"
            for verdict in claims.verdicts(city.results, group)
        )
        sections.append(f"<section><h3>{title}</h3><ul>{items}</ul></section>")
    return (
        f'<p class="aside">{escape(claims.NO_ORIGINAL_FIGURES)} Figures are {names.HEADLINE}. '
        "“Ahead” and “behind” mean that the paired 95% interval excludes a tie. Our TAD-FPMC "
        "ends with popular × distance, so it may be stronger than the paper's.</p>"
        f'<div class="verdicts">{"".join(sections)}</div>'
    )


def _has(chosen: Selection, table: str, study: str | None = None) -> bool:
    """Whether the table has been measured. If not, the page says how to."""
    if chosen.city.results.rows(table, chosen.protocol):
        return True
    _how_to_measure(study or table)
    return False


def _how_to_measure(study: str) -> None:
    _html(
        '<p class="missing">To measure what is missing for this city, add '
        f"<code>--study {study}</code> to <code>rmgcn evaluate</code>.</p>"
    )


def _chart(chosen: Selection, draw: Callable[..., charts.Spec], table: str, *more: str) -> None:
    spec = _spec(draw, chosen.city, table, chosen.protocol, *more)
    st.vega_lite_chart(spec=spec, width="stretch")


@lru_cache(maxsize=512)
def _spec(draw: Callable[..., charts.Spec], city: Evaluated, *arguments: Any) -> charts.Spec:
    return draw(city.results, *arguments)


def _table(chosen: Selection, table: str, note: str) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        _heading(report.TITLES[table], f"{note} Brackets hold 95% intervals.")
        _download(chosen.city, table)
    _html(_table_html(chosen, table))


@lru_cache(maxsize=512)
def _table_html(chosen: Selection, table: str) -> str:
    summary = report.summary(chosen.city.results, table, chosen.protocol, chosen.figure)
    cells = summary.map(
        lambda text: escape(text).replace(" (", " <small>(").replace(")", ")</small>")
    )
    cells["Method"] = summary.Method.map(escape)
    grid = cells.to_html(index=False, escape=False, border=0, justify="unset")
    title = report.TITLES[table]
    return f'<div class="grid" tabindex="0" role="region" aria-label="{title}">{grid}</div>'


def _download(city: Evaluated, table: str) -> None:
    st.download_button(
        "Download CSV",
        _csv(city, table),
        file_name=f"{city.key}-{table}.csv",
        mime="text/csv",
        key=f"download-{table}",
        help="Every measure and list length, with intervals, under both questions.",
        on_click="ignore",
    )


@lru_cache(maxsize=128)
def _csv(city: Evaluated, table: str) -> bytes:
    # The byte-order mark makes Excel read the × in a method's name correctly.
    return to_csv(city.results.table(table).round(5)).encode("utf-8-sig")


def _heading(title: str, note: str) -> None:
    _html(f'<h3>{escape(title)}</h3><p class="aside">{escape(note)}</p>')


def _notes(*notes: tuple[str, str], style: str = "notes") -> None:
    items = "".join(f"<div><dt>{escape(t)}</dt><dd>{escape(text)}</dd></div>" for t, text in notes)
    _html(f'<dl class="{style}">{items}</dl>')


def _html(markup: str) -> None:
    st.html(f'<div class="results">{markup}</div>')
