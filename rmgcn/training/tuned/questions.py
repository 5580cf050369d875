"""Training questions: which of these places did the person go to next?

The model must not see the answer, or it learns to recognise its own edges. So each person's history
is cut into FOLDS stretches, and a fold's questions come from one stretch of everyone's history,
whose new places are hidden from the graphs, the popularity and the trips.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array
from scipy.spatial import KDTree

from rmgcn.model import flow
from rmgcn.model.city import City
from rmgcn.model.graphs import edge_counts, normalised, user_graph
from rmgcn.model.visits import Visits

FOLDS = 8
RIVALS = 100
MAX_QUESTIONS = 60_000
_CHUNK = 128  # Questions asked near each other share one pool of rivals,
_POOL = 2500  # which keeps the work linear in the size of the city.


@dataclass(frozen=True)
class Questions:
    """`places` holds each answer in column 0 and a sample of its rivals after it."""

    user: np.ndarray  # (questions,)
    slot: np.ndarray  # (questions,)
    places: np.ndarray  # (questions, 1 + rivals), like the next four
    km: np.ndarray
    log_stands_for: np.ndarray  # How many unsampled places each rival stands for.
    same_kind: np.ndarray  # The person's edges to places of this one's kind.
    same_visitors: np.ndarray  # Their paths to it through other people.
    trips: np.ndarray  # (questions, 1 + rivals, trip types * radii)
    people_here: np.ndarray  # (questions, radii)
    kinds_here: np.ndarray  # (questions, kinds)

    def __len__(self) -> int:
        return len(self.user)


def folds(
    city: City, asked: np.ndarray, random: np.random.Generator
) -> Iterator[tuple[Visits, np.ndarray]]:
    """For each fold, the visits that stay known and which of the `asked` ones it can answer."""
    visits = city.visits
    stretch = (visits.share_of_history * FOLDS).astype(int)
    rotated = (stretch + random.integers(FOLDS, size=visits.n_users)[visits.user]) % FOLDS
    fold_of = rotated[visits.is_first][visits.pair]
    asked = random.permutation(asked)[:MAX_QUESTIONS]
    for fold in range(FOLDS):
        known = visits.only(fold_of != fold)
        answers = asked[(fold_of[asked] == fold) & (known.visitors[visits.place[asked]] > 0)]
        if len(answers):
            yield known, answers


class Examiner:
    """Makes one fold's questions from what stays `known` in it."""

    def __init__(
        self,
        city: City,
        known: Visits,
        kinds: np.ndarray,
        edge_weights: str,
        random: np.random.Generator,
    ) -> None:
        self._city = city
        self._random = random
        self._visitors = known.visitors.astype(np.float32)
        self._been = user_graph(city.visits, "none")
        self._graph = normalised(user_graph(known, edge_weights))
        self._visitors_of = self._graph.T.tocsr()
        self._trips = flow.count_trips(known)
        self._kinds = kinds
        self._is_kind = edge_counts(np.arange(len(kinds)), kinds, (len(kinds), kinds.max() + 1))

    def questions(self, answers: np.ndarray) -> Questions:
        """A question for each check-in in `answers`, asked at the check-in before it."""
        origins = self._city.points[self._city.visits.place[answers - 1]]
        by_area = answers[KDTree(origins).indices]
        chunks = [self._ask(chunk) for chunk in np.array_split(by_area, -(-len(answers) // _CHUNK))]
        return Questions(
            **{name: np.concatenate([vars(c)[name] for c in chunks]) for name in vars(chunks[0])}
        )

    def _ask(self, answers: np.ndarray) -> Questions:
        city, visits = self._city, self._city.visits
        users, origins = visits.user[answers], city.points[visits.place[answers - 1]]
        outside = np.clip(city.points, origins.min(axis=0), origins.max(axis=0)) - city.points
        least_km = np.sqrt(np.einsum("pa,pa->p", outside, outside)).astype(np.float32)

        pool, pool_chance = self._sample(_appeal(self._visitors, least_km)[None], _POOL)
        pool, pool_chance = pool[0], pool_chance[0]
        appeal = _appeal(self._visitors[pool], city.km_from(origins, pool)) / pool_chance
        appeal[self._been[users][:, pool].nonzero()] = 0
        picks, chance = self._sample(appeal, RIVALS)
        log_stands_for = -np.log(chance * pool_chance[picks])
        log_stands_for[np.take_along_axis(appeal, picks, axis=1) == 0] = -np.inf

        places = np.column_stack([visits.place[answers], pool[picks]])
        distinct, columns = np.unique(places, return_inverse=True)

        def at_places(table: np.ndarray) -> np.ndarray:
            return np.take_along_axis(table, columns, axis=1)

        around = np.flatnonzero(least_km < flow.REACH_KM)
        near = flow.nearness(city.km_from(origins, around))
        trips = [
            at_places((csr_array(here) @ self._trips[around + offset][:, distinct]).toarray())
            for offset in np.arange(flow.TRIP_TYPES) * visits.n_places
            for here in near
        ]
        alike = self._graph[users] @ self._visitors_of
        by_kind = (self._graph[users] @ self._is_kind).toarray()
        return Questions(
            user=users,
            slot=visits.slot[answers],
            places=places,
            km=at_places(city.km_from(origins, distinct)),
            log_stands_for=np.pad(log_stands_for, [(0, 0), (1, 0)]),
            same_kind=np.take_along_axis(by_kind, self._kinds[places], axis=1),
            same_visitors=at_places((alike @ self._visitors_of[distinct].T).toarray()),
            trips=np.stack(trips, axis=-1),
            people_here=(near @ self._visitors[around]).T,
            kinds_here=flow.presence(near, self._visitors[around]) @ self._is_kind[around],
        )

    def _sample(self, weights: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
        """Priority sampling: `size` different columns of each row, and each one's chance."""
        if weights.shape[1] <= size:
            columns = np.broadcast_to(np.arange(weights.shape[1]), weights.shape)
            return columns, np.ones(weights.shape, np.float32)
        priority = weights / (1 - self._random.random(weights.shape, np.float32))
        best = np.argpartition(-priority, size, axis=1)
        bar = np.take_along_axis(priority, best[:, [size]], axis=1)
        chosen = np.take_along_axis(weights, best[:, :size], axis=1)
        return best[:, :size], np.divide(chosen, bar, out=np.ones_like(chosen), where=chosen < bar)


def _appeal(visitors: np.ndarray, km: np.ndarray) -> np.ndarray:
    """A rough guess at the score, so that the rivals are places that could have been the answer."""
    km = np.maximum(km, 0.1)
    return visitors / (km * np.sqrt(km))
