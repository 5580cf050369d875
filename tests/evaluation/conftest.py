from functools import partial

import pytest

import rmgcn
from rmgcn.evaluation import bench
from rmgcn.evaluation.baselines import BASELINES
from rmgcn.evaluation.protocols import make_task


@pytest.fixture(scope="session")
def task(checkins):
    return make_task(checkins)


@pytest.fixture(scope="module")
def brief_training():
    """Everything trains for a few epochs only."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bench, "train", partial(rmgcn.train, epochs=2))
        for kind in BASELINES.values():
            patch.setattr(kind, "max_epochs", min(kind.max_epochs, 2))
        yield
