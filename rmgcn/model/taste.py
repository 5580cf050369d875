"""The taste part, e_user · e_place, kept in the form that splits it by past visit."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from rmgcn.model.graphs import coefficients, edges_from, normalised
from rmgcn.model.person import Person

_MANY_EDGES = 300_000


class Taste:
    """A person's vector is their own plus one message from each place that they have an edge to.

    Beside the learned dimensions, `tuned` gives each kind and each person an axis of their own at
    layer 0. Along those, the dot product comes to "the same kind" and "the same visitors", so they
    are computed from the sparse graph and never stored as vectors.
    """

    def __init__(
        self, learned: Mapping[str, np.ndarray], weights: csr_array, kinds: np.ndarray
    ) -> None:
        self._own = learned["own"]  # (people, dimension)
        self._messages = learned["messages"]  # (places, dimension)
        self._places = np.ascontiguousarray(learned["places"].T)  # (dimension, places)
        self._same_kind: Any = learned.get("same_kind")  # (kinds,)
        self._same_visitors = learned.get("same_visitors")
        self._user_cap = learned.get("user_cap", np.inf)
        self._kind_cap = learned.get("kind_cap", np.inf)
        self._kinds = kinds
        self._degrees = weights.sum(axis=0)
        self._graph = normalised(weights)
        self._from_visitors = self._graph.T  # Stored by person, so quick to multiply.
        self._visitors_of = self._from_visitors.tocsr()

    def of(self, people: Sequence[Person]) -> np.ndarray:
        """Each person's taste for every place, (people, places)."""
        edges = [self._edges(person) for person in people]
        vectors = [scale * vector for vector, scale in map(self._vector, people, edges)]
        tastes = np.array(vectors) @ self._places
        for taste, person, own in zip(tastes, people, edges, strict=True):
            if self._same_kind is not None:
                by_kind, scales = self._by_kind(person, own)
                taste += (scales * by_kind).take(self._kinds, mode="wrap")
            if self._same_visitors is not None:
                starts, others, onward = edges_from(self._visitors_of, person.rows)
                paths = np.bincount(others, own.take(starts) * onward, len(self._own))
                taste += self._from_people(self._same_visitors * paths.astype(np.float32))
        return tastes

    def _from_people(self, alike: np.ndarray) -> np.ndarray:
        """What reaches each place from its visitors."""
        # In a large city most people share no place with this one, and are worth passing over.
        if self._graph.nnz > _MANY_EDGES and len(some := alike.nonzero()[0]) < len(alike) / 3:
            return alike[some] @ self._graph[some]
        return self._from_visitors @ alike

    def split(self, person: Person, row: int) -> tuple[np.ndarray, float]:
        """Their taste for one place, as a term for each of `person.rows` and one of their own."""
        edges = self._edges(person)
        place = self._vector(person, edges)[1] * self._places[:, row].astype(np.float64)
        likeness = self._messages[person.rows] @ place
        if self._same_kind is not None:
            kind = self._kinds[row]
            worth = self._by_kind(person, edges)[1][kind] * self._same_kind[kind]
            likeness += worth * (self._kinds[person.rows] == kind)
        if self._same_visitors is not None:
            visitors = self._visitors_of[[row]].toarray()[0]
            likeness += self._same_visitors * (self._visitors_of[person.rows] @ visitors)
        return edges * likeness, 0.0 if person.user is None else self._own[person.user] @ place

    def _edges(self, person: Person) -> np.ndarray:
        return coefficients(person.weights, person.weights.sum(), self._degrees[person.rows])

    def _vector(self, person: Person, edges: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The person's learned dimensions, and the factor that caps their length."""
        vector = edges @ self._messages[person.rows]
        if person.user is not None:
            vector += self._own[person.user]
        return vector, shrinkage(vector @ vector, self._user_cap)

    def _by_kind(self, person: Person, edges: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The person's value along each kind's axis, and the factors that cap those."""
        totals = np.bincount(self._kinds[person.rows], edges, len(self._same_kind))
        by_kind = self._same_kind * totals.astype(np.float32)
        return by_kind, shrinkage(by_kind**2, self._kind_cap)


def shrinkage(length_squared: Any, cap: Any) -> Any:
    """A factor that leaves a short vector as it is and brings a long one down towards `cap`."""
    return (1 + length_squared / cap**2) ** -0.5
