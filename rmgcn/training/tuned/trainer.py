"""Training `tuned`: sampled softmax with Adam."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
import torch
from torch.optim.adam import adam

from rmgcn.model import flow, traits
from rmgcn.model.city import City
from rmgcn.model.fit import Fit
from rmgcn.model.settings import Settings
from rmgcn.progress import Listener, Progress
from rmgcn.training.tuned.network import Evidence, Network
from rmgcn.training.tuned.questions import FOLDS, Examiner, Questions, folds

STEPS = 300
BATCH = 512
RATE = 0.02
# With fewer first visits than this on an outing, the file says too little about travel.
MIN_RECENT_SHARE = 0.15
DEFAULT_THRESHOLD_KM = 1.0
DEFAULT_DECAY = 1.0


def fit_tuned(city: City, settings: Settings, progress: Listener) -> Fit:
    visits, random = city.visits, np.random.default_rng(settings.seed)
    asked = np.flatnonzero(
        visits.is_first & (visits.share_of_history > 0) & (visits.visitors[visits.place] > 1)
    )
    recent = np.intersect1d(asked, visits.following(), assume_unique=True)
    knows_travel = len(recent) > MIN_RECENT_SHARE * len(asked)
    if knows_travel:
        asked = recent
    else:
        settings = replace(settings, parts=tuple(p for p in settings.parts if p != "flow"))

    kinds, crowding = traits.kinds_of(city, settings.categories), traits.crowding(city)
    lessons = []
    for done, (known, answers) in enumerate(folds(city, asked, random)):
        progress(Progress("Preparing", done, FOLDS))
        examiner = Examiner(city, known, kinds, settings.edge_weights, random)
        evidence = Evidence.of(known, crowding, settings.edge_weights)
        lessons.append((evidence, examiner.questions(answers)))

    everything = Evidence.of(visits, crowding, settings.edge_weights)
    overlaps = [questions.same_visitors[:, 1:].mean() for _, questions in lessons]
    usual_overlap = float(np.mean(overlaps)) if any(overlaps) else 1.0
    network = Network(settings, everything, kinds, usual_overlap)
    if lessons:
        _optimise(network, lessons, settings.epochs, random, progress)

    weights = network.export(everything) | {"kinds": kinds}
    if "flow" in settings.parts:
        trips = flow.count_trips(visits)
        weights["flow.trips"] = trips.data
        weights["flow.trip_ends"] = trips.indices
        weights["flow.trip_offsets"] = trips.indptr
    if not knows_travel:
        return Fit(DEFAULT_THRESHOLD_KM, DEFAULT_DECAY, weights)
    threshold_km, decay = (float(f"{value.item():.3g}") for value in network.curve())
    return Fit(threshold_km, decay, weights)


def _optimise(
    network: Network,
    lessons: list[tuple[Evidence, Questions]],
    epochs: int | None,
    random: np.random.Generator,
    progress: Listener,
) -> None:
    total = sum(len(questions) for _, questions in lessons)
    steps = epochs * max(len(lessons), -(-total // BATCH)) if epochs else STEPS
    descend = _adam([*network.learned.values()])
    for step in range(steps):
        evidence, questions = lessons[step % len(lessons)]
        chosen = random.permutation(len(questions))[:BATCH]
        batch = {name: torch.from_numpy(array[chosen]) for name, array in vars(questions).items()}
        log_scores = network.log_scores(evidence, batch) + batch["log_stands_for"]
        loss = -log_scores.log_softmax(dim=1)[:, 0].mean()
        descend(loss + network.penalty() / total, RATE * min(1, 2 * (1 - step / steps)))
        progress(Progress("Training", step + 1, steps, loss.item()))


def _adam(tensors: list[torch.Tensor]) -> Callable[[torch.Tensor, float], None]:
    """Adam's function, since its class spends a second importing torch's compiler."""
    means, squares = ([torch.zeros_like(tensor) for tensor in tensors] for _ in range(2))
    steps = [torch.zeros(()) for _ in tensors]
    update = partial(adam, tensors, beta1=0.9, beta2=0.999, eps=1e-8, weight_decay=0, fused=True)

    def descend(loss: torch.Tensor, rate: float) -> None:
        gradients = [gradient.contiguous() for gradient in torch.autograd.grad(loss, tensors)]
        update(gradients, means, squares, [], steps, lr=rate, amsgrad=False, maximize=False)

    return descend
