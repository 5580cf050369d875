"""What really happened: a person's held-out visits, ranked as the evaluation ranks them."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from rmgcn.data.split import later_visits
from rmgcn.recommender import Recommender


@dataclass(frozen=True)
class Visit:
    row: int  # Where they went.
    origin: int | None  # Where they were before, if the model knows that place.
    at: tuple[float, float]
    hour: int
    when: str
    been: tuple[int, ...]  # Their earlier held-out visits, which are no longer new to them.
    ranks: tuple[int, int]  # By the model, and by popular × distance.


@dataclass(frozen=True)
class Replay:
    visits: list[Visit]
    skipped: dict[str, int]  # How many check-ins, for each reason.

    @classmethod
    def of(cls, user: str, model: Recommender, peer: Recommender, rows: dict[str, int]) -> "Replay":
        """`rows` gives the row of each place id."""
        own = model.held_out[model.held_out.user_id == user]
        if own.empty:
            return cls([], {})
        # Other people's check-ins matter only for which of these places are known.
        earlier = model.checkins
        later = later_visits(
            earlier[(earlier.user_id == user) | earlier.poi_id.isin(own.poi_id)], own
        )
        visits: list[Visit] = []
        been: list[int] = []
        checkin: Any
        for checkin in later.itertuples():
            if not checkin.skipped:
                row, hour = rows[checkin.poi_id], checkin.local_time.hour
                at = (checkin.from_latitude, checkin.from_longitude)
                rank, peer_rank = (
                    each.score(user, at=at, hour=hour, exclude=been).rank(row)
                    for each in (model, peer)
                )
                when = _when(checkin.local_time, getattr(checkin, "time_known", True))
                origin = rows.get(checkin.from_poi_id)
                visits.append(Visit(row, origin, at, hour, when, tuple(been), (rank, peer_rank)))
            if checkin.poi_id in rows:
                been.append(rows[checkin.poi_id])
        return cls(visits, later.skipped[later.skipped != ""].value_counts().to_dict())

    def hits(self, k: int, up_to: int) -> list[int]:
        """How many of the first visits are in the model's top `k`, and how many in the peer's."""
        return [sum(visit.ranks[i] <= k for visit in self.visits[:up_to]) for i in (0, 1)]

    def why_skipped(self) -> str:
        if not self.skipped:
            return "No held-out check-in was skipped." if self.visits else ""
        reasons = "; ".join(f"{reason} ({count})" for reason, count in self.skipped.items())
        total = sum(self.skipped.values())
        return f"Skipped {total} of {total + len(self.visits)} held-out check-ins: {reasons}."


def _when(time: pd.Timestamp, time_known: bool) -> str:
    return time.strftime("%A at %H:%M" if time_known else "%A")
