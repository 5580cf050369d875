"""Choosing a method's free settings on a validation split inside the training part."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rmgcn.evaluation.baselines import Baseline
from rmgcn.evaluation.metrics import headline
from rmgcn.evaluation.protocols import Exam, Task
from rmgcn.evaluation.ranking import Option, Ranker, rank_all
from rmgcn.progress import Listener, Progress

_FIRST_CHECK = 4


@dataclass(frozen=True)
class Choice:
    epochs: int
    option: Option


def best_option(
    ranker: Ranker, exam: Exam, options: Sequence[Option], progress: Listener
) -> tuple[Option, float]:
    """The option with the highest Recall@10, the first of equals, and that recall."""
    lists = rank_all(ranker, exam.requests, options, progress, "Validating")
    recalls = [headline(some, exam.answers) for some in lists]
    return options[int(np.argmax(recalls))], max(recalls)


def choose(
    kind: type[Baseline], validation: Task, seed: int, progress: Listener
) -> dict[str, Choice]:
    """For each protocol, the best of 4, 8, 16 … epochs, and then the best option at that length.

    It never stops early: PRME-G and GE both get worse for a while before they get better.
    """
    baseline = kind(validation.training, seed)
    best = dict.fromkeys(validation.exams, (-1.0, 0, baseline.state_dict()))
    for epoch in range(1, kind.max_epochs + 1):
        progress(Progress("Choosing the length", epoch - 1, kind.max_epochs))
        baseline.train_epoch()
        if epoch == kind.max_epochs or (epoch >= _FIRST_CHECK and epoch.bit_count() == 1):
            for protocol, exam in validation.exams.items():
                _, recall = best_option(baseline, exam, kind.options[:1], progress)
                if recall > best[protocol][0]:
                    best[protocol] = recall, epoch, copy.deepcopy(baseline.state_dict())

    choices = {}
    for protocol, (_, epochs, state) in best.items():
        option = kind.options[0]
        if len(kind.options) > 1:
            baseline.load_state_dict(state)
            option, _ = best_option(baseline, validation.exams[protocol], kind.options, progress)
        choices[protocol] = Choice(epochs, option)
    return choices
