import pytest

from rmgcn import train
from rmgcn.ui.cities import BUNDLED, CityFolder
from rmgcn.ui.map.guide import guide


@pytest.fixture
def new_york():
    return guide(BUNDLED)


@pytest.fixture
def guide_to(tmp_path):
    """The guide to a city that is briefly trained on some check-ins."""

    def build(checkins, **options):
        train(checkins, epochs=1, **options).save(tmp_path / "city")
        return guide(CityFolder("town", "Town", tmp_path / "city"))

    return build
