"""The geographical factor."""

from typing import Any

import numpy as np

PAPER_THRESHOLD_KM = 20.0
PAPER_DECAY = 1.0
# The stops of the threshold slider: 20 for each factor of ten, from 0.05 to 50 km.
THRESHOLD_STOPS_KM = tuple(float(f"{km:.2g}") for km in np.geomspace(0.05, 50, 61))


def log_geo(km: Any, threshold_km: Any, decay: Any, xp: Any = np) -> Any:
    """The distance part: the log of (threshold / max(km, threshold)) ** decay, never above 0.

    The arguments broadcast. Training passes torch as `xp`.
    """
    # A clip with both bounds is max(km, threshold), and three times as fast in NumPy.
    return decay * xp.log(threshold_km / xp.clip(km, threshold_km, threshold_km + np.inf))
