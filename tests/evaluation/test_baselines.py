from collections import Counter
from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest
import torch
from geopy.distance import great_circle

from rmgcn.evaluation.baselines import (
    BASELINES,
    Baseline,
    Nearest,
    Popular,
    PopularNearby,
    PrmeG,
    TadFpmc,
)
from rmgcn.evaluation.baselines.ge import sequence_edges
from rmgcn.evaluation.baselines.lightgcn import LightGcn
from rmgcn.evaluation.baselines.prme_g import space_weights
from rmgcn.evaluation.metrics import NO_PLACE, headline
from rmgcn.evaluation.names import NEXT_PLACE
from rmgcn.evaluation.protocols import Training
from rmgcn.evaluation.selection import Choice, choose
from rmgcn.model.visits import Visits
from rmgcn.progress import ignore


def trained(kind, training, epochs=2, seed=0):
    baseline = kind(training, seed)
    for _ in range(min(epochs, kind.max_epochs)):
        baseline.train_epoch()
    return baseline


@pytest.fixture
def requests(task):
    return task.exams[NEXT_PLACE].requests[::10]


@pytest.mark.parametrize("kind", BASELINES.values(), ids=BASELINES)
class TestContract:
    def test_lists_hold_twenty_different_unvisited_places(self, kind, task, requests):
        lists = trained(kind, task.training).rank(requests, kind.options)
        assert lists.shape == (len(kind.options), len(requests), 20)
        for some in lists:
            for request, places in zip(requests, some, strict=True):
                unvisited = set(task.training.places.index) - set(request.visited)
                assert len(set(places) & unvisited) == 20

    def test_a_list_is_short_when_few_places_are_left(self, kind, task, requests):
        everywhere = np.arange(2, len(task.training.places))
        request = replace(requests[0], visited=everywhere, visit_clock=everywhere / 10)
        ((places,),) = trained(kind, task.training).rank([request], kind.options[:1])
        assert (sorted(places[:2]), set(places[2:])) == ([0, 1], {NO_PLACE})

    def test_a_list_depends_on_its_own_request_and_option_alone(self, kind, task, requests):
        baseline = trained(kind, task.training)
        with torch.no_grad():
            *_, together = baseline.scores(requests, kind.options)
            (alone,) = baseline.scores(requests[3:4], kind.options[-1:])
        assert alone[0].numpy() == pytest.approx(together[3].numpy(), abs=1e-4)

    def test_the_same_seed_gives_the_same_lists(self, kind, task, requests):
        first, second = (trained(kind, task.training).rank(requests, kind.options) for _ in "12")
        assert (first == second).all()

    def test_it_is_well_above_chance_on_planted_patterns(self, kind, task):
        exam = task.exams[NEXT_PLACE]
        lists = trained(kind, task.training, 32).rank(exam.requests, kind.options[:1])
        assert headline(lists[0], exam.answers) > 2.5 * 10 / len(task.training.places)


def test_the_simple_baselines_match_their_definitions(task, requests):
    request, training = requests[0], task.training
    places = training.places.drop(request.visited)
    km = places.apply(lambda p: great_circle(request.at, (p.latitude, p.longitude)).km, axis=1)
    visitors = places.poi_id.map(training.checkins.groupby("poi_id").user_id.nunique())
    truths = [visitors, -km, visitors * (0.2 / km.clip(lower=0.2)) ** 2]
    for kind, truth in zip((Popular, Nearest, PopularNearby), truths, strict=True):
        ((listed,),) = kind(training, 0).rank([request], [{"threshold_km": 0.2, "decay": 2}])
        assert truth[listed].tolist() == pytest.approx(truth.nlargest(20).tolist(), rel=2e-4)


@pytest.mark.parametrize("hours", [6, 6.1])
def test_prme_g_ranks_by_its_published_formula(task, requests, hours):
    baseline, request = PrmeG(task.training, 0), replace(requests[0], hours_since=hours)
    liked, steps, people = baseline.nodes.detach().split(baseline.size)
    place = task.training.places.loc[7]
    preference = (people[task.training.users.get_loc(request.user)] - liked[7]).square().sum()
    sequence = (steps[request.previous] - steps[7]).square().sum()
    km = great_circle(request.at, (place.latitude, place.longitude)).km
    expected = (1 + km) ** 0.25 * (0.2 * preference + 0.8 * sequence) if hours <= 6 else preference
    (scores,) = baseline.scores([request], [{}])
    assert -scores[0, 7].item() == pytest.approx(expected.item(), rel=1e-4)


def test_prme_gs_written_out_gradient_is_autograds(task):
    baseline = PrmeG(task.training, 0)
    rows = np.random.default_rng(0).integers(20, size=(2, 3, 50))
    weights = space_weights(np.float32([[0.3] * 50, [2] * 50]), np.arange(50) / 4)
    nodes = baseline.nodes.detach().clone().requires_grad_()
    vectors = nodes[rows]
    visited, other = (weights * (vectors[:, 1:] - vectors[:, :1]).square().sum(-1)).sum(0)
    size = (vectors.square().sum(-1) * (weights[:, :1] > 0)).sum()
    (-torch.sigmoid(other - visited).log().sum() + 0.03 * size).backward()
    baseline.descend(rows, weights)
    torch.testing.assert_close(baseline.nodes, nodes - 0.005 * nodes.grad)


def test_ge_draws_place_pairs_within_25_days_by_their_weight():
    user, place, days = np.array([[0, 0, 0, 0, 1, 1], [0, 1, 0, 2, 3, 1], [0, 10, 25, 36, 0, 1]])
    visits = Visits(user, place, 0 * user, days * 86400, 2, 4)
    pairs = [
        (place[i], place[j])
        for i, j in permutations(range(6), 2)
        if user[i] == user[j] and abs(days[i] - days[j]) <= 25
    ]
    drawn = Counter(zip(*sequence_edges(visits, 20_000, np.random.default_rng(0)), strict=True))
    expected = {pair: 20_000 * count / len(pairs) for pair, count in Counter(pairs).items()}
    assert drawn == pytest.approx(expected, rel=0.1)


def test_lightgcn_ignores_how_often_someone_went(task, requests):
    once = Training(task.training.checkins.drop_duplicates(["user_id", "poi_id"]))
    plain, repeated = (trained(LightGcn, t).rank(requests, [{}]) for t in (once, task.training))
    assert (plain == repeated).all()


def test_tad_fpmc_learns_which_category_suits_the_hour(task, requests):
    baseline, option = trained(TadFpmc, task.training, 16), {**TadFpmc.options[0], "categories": 1}
    for hour, category in (8, "Café"), (20, "Bar"):
        lists = baseline.rank([replace(request, hour=hour) for request in requests], [option])[0]
        kinds = task.training.places.category.to_numpy()[lists]
        assert (kinds == kinds[:, :1]).all()
        assert Counter(kinds[:, 0]).most_common(1)[0][0] == category


def test_validation_finds_a_late_peak_after_a_dip_and_the_best_option_there(task):
    class Moody(Baseline):
        """Good only at 32 epochs, and then best with its second option."""

        options = ({"threshold_km": 1, "decay": 1}, {"threshold_km": 0.1, "decay": 2})
        max_epochs = 64

        def __init__(self, training, seed):
            super().__init__(training, seed)
            self.register_buffer("age", torch.zeros(()))

        def train_epoch(self):
            self.age += 1

        def scores(self, requests, options):
            for scores in PopularNearby(self.data, 0).scores(requests, options):
                yield scores if self.age == 32 else -scores

    assert choose(Moody, task, 0, ignore)[NEXT_PLACE] == Choice(32, Moody.options[1])
