import numpy as np
import pytest
from geopy.distance import geodesic, great_circle
from hypothesis import given, settings
from hypothesis import strategies as st

from rmgcn.earth import centre, distance_km
from rmgcn.model.geography import THRESHOLD_STOPS_KM, log_geo

quick = settings(derandomize=True, deadline=None, max_examples=100)
points = st.tuples(st.floats(-90, 90), st.floats(-180, 180))


@quick
@given(points, points)
def test_distances_match_geopy(here, there):
    assert distance_km(*here, *there) == pytest.approx(great_circle(here, there).km, 1e-6, 1e-6)


def test_a_city_s_distances_are_right_to_a_centimetre(bundled):
    at = (40.7295, -73.9965)
    km = bundled.score("17", at=at, hour=9).km
    for row, place in bundled.places.sample(200, random_state=0).iterrows():
        there = (place.latitude, place.longitude)
        assert km[row] == pytest.approx(great_circle(at, there).km, abs=1e-5)
        assert km[row] == pytest.approx(geodesic(at, there).km, rel=0.005)


def test_the_factor_is_one_inside_the_threshold_and_falls_outside():
    assert np.exp(log_geo(np.array([0, 1, 2, 4, 8.0]), 2.0, 2)) == pytest.approx(
        [1, 1, 1, 1 / 4, 1 / 16]
    )


@quick
@given(st.lists(st.floats(0, 20_000), min_size=2), st.floats(0.001, 100), st.floats(0, 4))
def test_the_distance_part_never_rises_with_distance(km, threshold_km, decay):
    part = log_geo(np.sort(km), threshold_km, decay)
    assert (np.diff(part) <= 0).all()
    assert (part <= 0).all()


def test_the_slider_spans_its_range_and_stops_at_the_paper_s_threshold():
    assert (THRESHOLD_STOPS_KM[0], THRESHOLD_STOPS_KM[-1]) == (0.05, 50)
    assert {0.5, 20} <= set(THRESHOLD_STOPS_KM)


def test_the_centre_of_a_city_on_the_180th_meridian_is_not_greenwich():
    latitude, longitude = centre([-16.8, -16.8], [179.9, -179.9])
    assert (latitude, abs(longitude)) == pytest.approx((-16.8, 180), abs=1e-3)
