"""The studies that train a preset again with one thing changed: ablations and dimensions."""

from typing import Any

from rmgcn.evaluation import names
from rmgcn.evaluation.bench import Bench, Entry, Trained
from rmgcn.evaluation.results import Row

DIMENSIONS = (10, 40, 80, 120, 160)


def ablations(bench: Bench, preset: str) -> list[Row]:
    table = {names.TUNED: names.TUNED_ABLATIONS, names.PAPER: names.PAPER_ABLATIONS}[preset]
    bench.subject = preset
    rows = []
    for method, changes in _removals(bench, bench.train(preset)).items():
        bench.subject = f"{preset}, {method}"
        rows += _measure(bench, bench.train(preset, **changes), table, method)
    return rows


def _removals(bench: Bench, whole: Trained) -> dict[str, dict[str, Any]]:
    """The settings of each ablation, leaving out those with nothing to remove in this city."""
    parts = whole.model.parts
    changes: dict[str, dict[str, Any]] = {
        names.WHOLE: {},
        # The intervals cover the choice of people. This row shows the luck of training.
        names.OTHER_SEED: {"seed": bench.seed ^ 1},
        names.NO_EDGE_WEIGHTS: {"edge_weights": "none"},
        names.NO_CONVOLUTION: {"layers": 0},
    }
    removed = {
        names.NO_TIME: {"time"},
        names.NO_DISTANCE: {"distance"},
        names.NO_POPULARITY: {"popularity"},
        names.NO_FLOW: {"flow"},
    }
    if "popularity" in parts:  # Without it, only distance would be left.
        removed[names.NO_VECTORS] = {"taste", "time"}
    for method, gone in removed.items():
        if gone.intersection(parts):
            changes[method] = {"parts": tuple(part for part in parts if part not in gone)}
    if whole.model.settings.categories and len(bench.task.training.categories) > 1:
        changes[names.NO_CATEGORIES] = {"categories": False}
    # These learn at the whole model's pace, so they are spared a search for their own length.
    for method in names.OTHER_SEED, names.NO_DISTANCE:
        changes[method]["epochs"] = whole.model.settings.epochs
    return changes


def dimensions(bench: Bench) -> list[Row]:
    """The paper's sweep: its own model, with the threshold and the number of epochs fixed."""
    bench.subject = names.PAPER
    usual, rows = bench.train(names.PAPER).model.settings, []
    for dimension in DIMENSIONS:
        bench.subject = f"{names.PAPER}, dimension {dimension}"
        changes: dict[str, Any] = {"dimension": dimension, "epochs": usual.epochs}
        trained = bench.train(names.PAPER, **({} if dimension == usual.dimension else changes))
        rows += _measure(bench, trained, names.DIMENSIONS, names.PAPER, dimension)
    return rows


def _measure(
    bench: Bench, trained: Trained, table: str, method: str, value: float | None = None
) -> list[Row]:
    option, ranker = trained.own_threshold, bench.ranker(trained)
    entry = Entry(table, method, trained.seconds, trained.settings(option), value)
    return [
        bench.mark(entry, protocol, *bench.lists(ranker, protocol, [option]))
        for protocol in bench.task.exams
    ]
