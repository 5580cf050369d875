"""The taste part, e_user · e_place, kept in the form that splits it by past visit."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from rmgcn.model.graphs import coefficients, normalised


@dataclass(frozen=True)
class Person:
    """A node of the user graph: someone in the data, or a new visitor joined to what they like."""

    user: int | None
    rows: np.ndarray  # The places that they have an edge to,
    weights: np.ndarray  # and those edges' weights.
    seen: np.ndarray  # The rows never to recommend.


class Taste:
    """A person's vector is their own plus one message from each place that they have an edge to.

    Beside the learned dimensions, `tuned` gives each kind and each person an axis of their own at
    layer 0. Along those, the dot product comes to "the same kind" and "the same visitors", so they
    are computed from the sparse graph and never stored as vectors.
    """

    def __init__(self, learned: Mapping[str, np.ndarray], weights: csr_array, kinds: np.ndarray):
        self._own = learned["own"]  # (people, dimension)
        self._messages = learned["messages"]  # (places, dimension)
        self._places = learned["places"].T.copy()  # (dimension, places) multiplies faster.
        self._same_kind = learned.get("same_kind")  # (kinds,)
        self._same_visitors = learned.get("same_visitors")
        self._kinds = kinds
        self._degrees = weights.sum(axis=0)
        self._visitors_of = normalised(weights).T.tocsr()

    def of(self, person: Person) -> np.ndarray:
        """The person's taste for every place."""
        edges = self._edges(person)
        taste = (self._own_vector(person) + edges @ self._messages[person.rows]) @ self._places
        if self._same_kind is not None:
            by_kind = np.bincount(self._kinds[person.rows], edges, len(self._same_kind))
            taste += (self._same_kind * by_kind.astype(np.float32)).take(self._kinds)
        if self._same_visitors is not None:
            alike = edges @ self._visitors_of[person.rows]
            taste += self._visitors_of @ (self._same_visitors * alike)
        return taste

    def split(self, person: Person, row: int) -> tuple[np.ndarray, float]:
        """Their taste for one place, as a term for each of `person.rows` and one of their own."""
        place = self._places[:, row].astype(np.float64)
        likeness = self._messages[person.rows] @ place
        if self._same_kind is not None:
            kind = self._kinds[row]
            likeness += self._same_kind[kind] * (self._kinds[person.rows] == kind)
        if self._same_visitors is not None:
            visitors = self._visitors_of[[row]].toarray()[0]
            likeness += self._same_visitors * (self._visitors_of[person.rows] @ visitors)
        return self._edges(person) * likeness, float(self._own_vector(person) @ place)

    def _edges(self, person: Person) -> np.ndarray:
        return coefficients(person.weights, person.weights.sum(), self._degrees[person.rows])

    def _own_vector(self, person: Person) -> np.ndarray:
        return np.zeros_like(self._own[0]) if person.user is None else self._own[person.user]
