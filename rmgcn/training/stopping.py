"""How long to train `paper`: until it stops getting better at visits that it was not shown."""

import numpy as np
import pandas as pd

from rmgcn.data.split import later_visits, split
from rmgcn.model.city import City
from rmgcn.model.settings import Settings
from rmgcn.progress import Listener, Progress
from rmgcn.recommender import Recommender
from rmgcn.replay import replayable
from rmgcn.training.paper import PaperTrainer

VALIDATION_SHARE = 0.1
EPOCHS_PER_CHECK = 5
PATIENCE = 3  # Checks.
MAX_CHECKS = 40
EPOCHS_WITHOUT_VALIDATION = 20
# At the paper's 20 km hardly any visit is ranked well, so the checks would be mostly noise.
THRESHOLD_KM = 0.05


def best_length(checkins: pd.DataFrame, settings: Settings, progress: Listener) -> int:
    """The number of epochs with the best NDCG on each person's last check-ins."""
    earlier, later = split(checkins, VALIDATION_SHARE)
    city = City.of(earlier)
    visits = replayable(city, later_visits(earlier, later), most=2000)
    if not visits:
        return EPOCHS_WITHOUT_VALIDATION
    trainer, gains = PaperTrainer(city.visits, settings), [0.0]
    while len(gains) <= min(int(np.argmax(gains)) + PATIENCE, MAX_CHECKS):
        for epoch in range(1, EPOCHS_PER_CHECK + 1):
            done = (len(gains) - 1) * EPOCHS_PER_CHECK + epoch
            progress(Progress("Finding when to stop", done, None, trainer.epoch()))
        model = Recommender(city, trainer.fit(), settings, lambda: (earlier, later), {})
        ranks = np.array([visit.scores(model).rank(visit.row, THRESHOLD_KM) for visit in visits])
        gains.append(np.mean(1 / np.log2(1 + ranks)))
    return int(np.argmax(gains)) * EPOCHS_PER_CHECK
