import numpy as np
import pandas as pd
import pytest
from geopy.distance import great_circle

from rmgcn.evaluation.names import LATER_PLACES, NEXT_PLACE
from rmgcn.evaluation.protocols import make_task

LATITUDES = {"a": 0.0, "b": 0.01, "c": 0.02, "d": 0.03, "e": 0.04, "f": 0.05, "new": 0.041}


def day(user, visits):
    rows = [
        (user, place, LATITUDES[place], 0.0, pd.Timestamp("2024-03-01") + pd.Timedelta(hours=hours))
        for place, hours in visits
    ]
    table = pd.DataFrame(rows, columns=["user_id", "poi_id", "latitude", "longitude", "local_time"])
    return table.assign(category="kind " + table.poi_id)


@pytest.fixture(scope="module")
def small():
    """Ann trains on 20 visits to a and b, and is tested on 5. Bob's 4 make c to f known."""
    habit = [("ab"[hour % 2], hour) for hour in range(20)]
    ann = day("ann", [*habit, ("c", 20), ("new", 21), ("d", 21.05), ("c", 22), ("e", 40)])
    bob = day("bob", zip("cdeff", range(5), strict=True))
    return make_task(pd.concat([ann, bob]).sample(frac=1, random_state=0))


def ids(task, rows):
    return "".join(task.training.places.poi_id.iloc[rows])


def test_the_next_place_is_asked_from_the_previous_one_at_the_hour_of_the_visit(small):
    exam = small.exams[NEXT_PLACE]
    assert [ids(small, answer) for answer in exam.answers] == ["c", "d"]
    first, second = exam.requests
    assert (first.user, first.at, first.hour, first.hours_since) == ("ann", (0.01, 0), 20, 1)
    assert (second.at, second.hour, second.hours_since) == ((0.041, 0), 21, pytest.approx(0.05))


def test_a_request_knows_the_visits_before_it_and_none_after(small):
    first, second = small.exams[NEXT_PLACE].requests
    assert ids(small, first.visited) == "ab" * 10
    assert ids(small, second.visited) == "ab" * 10 + "c"
    assert np.diff(second.visit_clock).tolist() == [1] * 20


def test_the_nearest_known_place_stands_in_for_an_unknown_previous_one(small):
    request = small.exams[NEXT_PLACE].requests[1]
    assert (ids(small, [request.previous]), request.previous_category) == ("e", "kind new")


def test_later_places_are_asked_once_at_the_last_training_checkin(small):
    exam = small.exams[LATER_PLACES]
    (request,) = exam.requests  # Bob goes nowhere new.
    assert (request.at, request.hour, ids(small, request.visited)) == ((0.01, 0), 19, "ab" * 10)
    assert ids(small, exam.answers[0]) == "cde"


def test_every_test_visit_is_scored_or_counted_with_its_reason(small):
    reasons = {"been there before": 2, "place unknown to the model": 1}
    assert small.test_visits == 6
    assert small.skipped[LATER_PLACES] == reasons
    assert small.skipped[NEXT_PLACE] == reasons | {"over 6 hours since the previous check-in": 1}


def test_a_visit_three_minutes_after_another_is_in_a_burst(small):
    assert small.exams[NEXT_PLACE].outside_bursts().tolist() == [0]


def test_moved_requests_are_that_far_away_in_every_direction(task):
    exam = task.exams[NEXT_PLACE]
    moved = exam.moved(0.05)
    pairs = [(a.at, b.at) for a, b in zip(exam.requests, moved.requests, strict=True)]
    assert [great_circle(*pair).m for pair in pairs] == pytest.approx([50] * len(exam), abs=0.01)
    assert len({tuple(np.less(*pair)) for pair in pairs}) == 4
