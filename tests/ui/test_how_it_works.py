"""The numbers behind the five steps, against sums worked by hand and against the Recommender."""

import json
import math

import numpy as np
import pandas as pd
import pytest
from geopy.distance import great_circle
from hypothesis import given, settings
from hypothesis import strategies as st

from rmgcn import train
from rmgcn.ui.cities import BUNDLED, CityFolder
from rmgcn.ui.how import convolution, geography, graphs, score, toy, training
from rmgcn.ui.map.guide import guide
from rmgcn.ui.map.view import View
from rmgcn.ui.numbers import times
from scripts import record_training


def edges(graph):
    return {edge["id"]: edge for edge in graph["edges"]}


def test_check_ins_add_up_to_edges():
    people, hours = map(edges, graphs.numbers(toy.COUNTS)["graphs"])
    # A at the Café: 3 at 08:00 and 1 at 13:00. The Café from 8 to 10: A's 3 and B's 1.
    assert people["A:Café"]["weight"] == hours["8–10:Café"]["weight"] == 4
    assert people["A:Café"]["normalised"] == pytest.approx(4 / math.sqrt(5 * 5))
    assert hours["8–10:Café"]["normalised"] == pytest.approx(4 / math.sqrt(6 * 5))


def test_a_count_of_zero_removes_its_edges():
    people, hours = map(edges, graphs.numbers((*toy.COUNTS[:-1], 0))["graphs"])
    assert "D:Club" not in people and "20–22:Club" not in hours
    assert people["D:Bar"]["normalised"] == pytest.approx(1 / math.sqrt(1 * 4))


@pytest.mark.parametrize("digits", [None, "", "123", "12345678901", "-123456789", "١" * 10, 7])
def test_bad_counts_give_the_usual_ones(digits):
    assert toy.read_counts(digits) == toy.COUNTS


def test_a_layer_by_hand():
    # A's neighbours start at (1, 0), the Café, and (0, 1), the Park.
    weighted, plain = convolution.numbers(toy.COUNTS)["methods"]
    assert weighted["layers"]["1"]["vectors"][0] == pytest.approx([4 / 5, 15**-0.5], abs=1e-4)
    assert plain["layers"]["1"]["vectors"][0] == pytest.approx([1 / 2, 1 / 2], abs=1e-4)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.tuples(*[st.integers(0, toy.MOST)] * len(toy.HABITS)))
def test_the_arithmetic_shown_adds_up_to_the_models_vectors(counts):
    json.dumps(graphs.numbers(counts), allow_nan=False)
    for method in convolution.numbers(counts)["methods"]:
        for name in ("1", "2", "mean"):
            layer = method["layers"][name]
            for vector, terms in zip(layer["vectors"], layer["terms"], strict=True):
                total = sum((np.array(term["product"]) for term in terms), np.zeros(2))
                assert total == pytest.approx(vector, abs=1e-3)


@pytest.fixture(scope="module")
def street():
    """Places 0, 0.3 and 3 km along a street. Ann walks it; Bo makes no trip that counts."""
    rows = [
        ("Ann", "first", 0.0, "2024-01-01 10:00"),
        ("Ann", "second", 0.3, "2024-01-01 11:00"),
        ("Ann", "third", 3.0, "2024-01-01 12:00"),
        ("Ann", "first", 0.0, "2024-01-01 13:00"),
        ("Bo", "first", 0.0, "2024-01-01 14:00"),
        ("Bo", "third", 3.0, "2024-01-01 21:00"),
    ]
    table = pd.DataFrame(rows, columns=["user_id", "poi_id", "km", "local_time"])
    table["latitude"] = table.pop("km") / great_circle((0, 0), (1, 0)).km
    return table.assign(longitude=0.0, local_time=pd.to_datetime(table.local_time))


def test_trips_are_first_visits_within_six_hours(street):
    data = geography.numbers(model := train(street, "paper", epochs=1))
    assert geography.trips(model)[1] == pytest.approx([0.3, 2.7], abs=1e-3)
    threshold, decay = data["thresholds"].index(0.5), data["decays"].index(2)
    assert data["inside"][threshold] == 50
    assert [probe["factors"][threshold][decay] for probe in data["probes"]] == [
        "×1",
        "×0.25",
        "×0.01",
    ]
    # With no decay, visitors decide: from the first place, 1 in 3 goes to the second, and from
    # the second, 2 in 4 go to the first.
    short = np.searchsorted(geography.EDGES_KM, 0.3) - 1
    assert data["expected"][threshold][0][short] == pytest.approx(50 * (1 / 3 + 2 / 4), abs=0.1)


@pytest.mark.parametrize("rows", [slice(0, 1), slice(4, 6)], ids=["one check-in", "no trips"])
def test_a_city_without_trips_still_has_a_curve(street, rows):
    data = geography.numbers(train(street[rows], "paper", epochs=1))
    json.dumps(data, allow_nan=False)
    assert data["trips"] == 0
    assert data["curves"][data["decays"].index(1)][0] == 1


def test_the_recordings_are_what_the_trainer_does_today():
    saved, fresh = json.loads(training.RECORDINGS.read_bytes()), record_training.record_all()
    assert saved["paper_rate"] == fresh["paper_rate"]
    for old, new in zip(saved["runs"], fresh["runs"], strict=True):
        for field in new:
            np.testing.assert_allclose(old[field], new[field], atol=0.01, err_msg=field)


def test_the_loss_shown_is_bpr_on_the_tastes_shown():
    visits = toy.visits()
    been = set(zip(visits.user, visits.place, strict=True))
    for run in training.numbers()["runs"]:
        taste = run["tastes"][-1]
        losses = [
            math.log1p(math.exp(taste[user][other] - taste[user][place]))
            for user, place in zip(visits.user, visits.place, strict=True)
            for other in range(len(toy.PLACES))
            if (user, other) not in been
        ]
        assert run["losses"][-1] == pytest.approx(np.mean(losses), abs=0.005)
        assert run["losses"][-1] < run["losses"][0] / 2


@pytest.mark.parametrize("preset", ["tuned", "paper"])
def test_the_parts_assemble_the_recommenders_score(preset):
    view = View("17", 40.7295, -73.9965, hour=18, km=0.5, preset=preset)
    model = BUNDLED.model(preset)
    truth = model.recommend(user="17", at=(view.lat, view.lon), hour=18, threshold_km=0.5, k=5)
    data = score.numbers(guide(BUNDLED), view, rank=3)
    last = data["stages"][-1]
    assert data["place"]["id"] == truth.poi_id.iloc[2]
    assert (last["rank"], last["to"]) == (3, pytest.approx(math.log(truth.score.iloc[2])))
    assert [entry["name"] for entry in last["leaders"]] == truth.name.tolist()


def test_nothing_is_assembled_for_someone_who_has_been_everywhere(street, tmp_path):
    train(street, "paper", epochs=1).save(tmp_path)
    known = guide(CityFolder("street", "Street", tmp_path))
    assert score.numbers(known, View("Ann", 0, 0, 12, preset="paper"), rank=1) is None
    assert score.numbers(known, View("Bo", 0, 0, 12, preset="paper"), 5)["place"]["id"] == "second"


@pytest.mark.parametrize(
    ("factor", "text"), [(1, "×1"), (1.84, "×1.8"), (0.00423, "×0.0042"), (1242.2, "×1,242")]
)
def test_factors_read_plainly(factor, text):
    assert times(factor) == text
