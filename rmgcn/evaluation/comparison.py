"""The studies that compare methods: baselines, and each preset with its threshold sweep."""

import time

import numpy as np

from rmgcn.evaluation import names
from rmgcn.evaluation.baselines import BASELINES, PopularNearby
from rmgcn.evaluation.bench import Bench, Entry, Trained
from rmgcn.evaluation.metrics import headline
from rmgcn.evaluation.ranking import ModelRanker, Option
from rmgcn.evaluation.results import Row
from rmgcn.evaluation.selection import best_option
from rmgcn.progress import Progress

SWEEP_KM = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 30.0, 40.0, 50.0)
_SWEEP = [{"threshold_km": km} for km in SWEEP_KM]
_LABELS = {
    names.TUNED: (names.TUNED, names.TUNED_BEST),
    names.PAPER: (names.PAPER_AS_PUBLISHED, names.PAPER_BEST),
}


def baseline(bench: Bench, method: str) -> list[Row]:
    """Train on the whole training part, and sit each exam at the length chosen for it."""
    kind, bench.subject = BASELINES[method], method
    if not kind.suits(bench.task.training):
        return []
    choices = bench.choices(kind)
    longest = max(choice.epochs for choice in choices.values())
    ranker = kind(bench.task.training, bench.seed)
    rows, seconds = [], 0.0
    for epoch in range(longest + 1):
        if epoch:
            bench.progress(Progress("Training", epoch - 1, longest))
            started = time.process_time()
            ranker.train_epoch()
            seconds += time.process_time() - started
        for protocol, choice in choices.items():
            if choice.epochs == epoch:
                settings = {**({"epochs": epoch} if epoch else {}), **choice.option}
                entry = Entry(names.COMPARISON, method, seconds, settings)
                rows += bench.compare(ranker, protocol, [entry], [choice.option])
    return rows


def simple_baselines(bench: Bench) -> list[Row]:
    """Popular × distance is also set to its best on the test itself, so a win over it is safe."""
    rows = [
        row for name in (names.POPULAR, names.NEAREST, names.PEER) for row in baseline(bench, name)
    ]
    peer, bench.subject = PopularNearby(bench.task.training, bench.seed), names.PEER_IN_HINDSIGHT
    for protocol in [name for name in bench.exams if name != names.NO_BURSTS]:
        lists = bench.lists(peer, protocol, peer.options)
        best = np.argmax([headline(some, bench.exams[protocol].answers) for some in lists])
        entry = Entry(names.COMPARISON, names.PEER_IN_HINDSIGHT, 0.0, peer.options[best])
        rows += bench.mark_with_subset(entry, protocol, lists[best])
    return rows


def preset(bench: Bench, name: str) -> list[Row]:
    """A preset at its own threshold, at the one that validation prefers, and at all the others."""
    bench.subject = name
    trained = bench.train(name)
    ranker, best = bench.ranker(trained), _best_thresholds(bench, trained)
    rows = []
    for protocol in bench.task.exams:
        options = [trained.own_threshold, best.get(protocol, trained.own_threshold)]
        entries = [
            Entry(names.COMPARISON, method, trained.seconds, trained.settings(option))
            for method, option in zip(_LABELS[name], options, strict=True)
        ]
        rows += bench.compare(ranker, protocol, entries, options)
        for km, lists in zip(SWEEP_KM, bench.lists(ranker, protocol, _SWEEP), strict=True):
            entry = Entry(names.THRESHOLDS, name, trained.seconds, {}, value=km)
            rows.append(bench.mark(entry, protocol, lists))
    return rows


def _best_thresholds(bench: Bench, trained: Trained) -> dict[str, Option]:
    """By protocol, from a model that has not seen the validation visits."""
    inner, settings = bench.validation, trained.model.settings
    if not inner.exams:
        return {}
    model = bench.train(settings.preset, inner.training.checkins, epochs=settings.epochs).model
    ranker = ModelRanker(model, inner.training)
    return {
        protocol: best_option(ranker, exam, _SWEEP, bench.progress)[0]
        for protocol, exam in inner.exams.items()
    }
