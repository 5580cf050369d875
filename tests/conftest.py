import pytest

import rmgcn
from rmgcn.data.synthetic import make_city


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    """No test may touch the real saved cities."""
    monkeypatch.setenv("RMGCN_HOME", str(tmp_path / "home"))


@pytest.fixture(scope="session")
def checkins():
    return make_city()


@pytest.fixture(scope="session")
def city(checkins):
    return rmgcn.train(checkins, holdout=0.2)


@pytest.fixture(scope="session")
def bundled():
    return rmgcn.Recommender.load()
