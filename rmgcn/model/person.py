"""Who is asking: someone in the data, or a new visitor joined to what they like."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from rmgcn.model.city import City

# The weight of a new visitor's edge to a place that they like; a visit weighs 1. A few likes say
# little, and at full weight they made the lists worse on validation.
LIKE_WEIGHT = 0.2


@dataclass(frozen=True)
class Person:
    """A node of the user graph."""

    user: int | None
    rows: np.ndarray  # The places that they have an edge to,
    weights: np.ndarray  # and those edges' weights.
    seen: np.ndarray  # The rows never to recommend.

    @classmethod
    def of(
        cls,
        city: City,
        graph: csr_array,
        user: str | None,
        likes: Sequence[str],
        liked_kinds: Sequence[str],
    ) -> "Person":
        number = None if user is None else city.user_number(user)
        own = slice(0) if number is None else slice(*graph.indptr[number : number + 2])
        rows, weights = graph.indices[own].astype(np.intp), graph.data[own]
        if not likes and not liked_kinds:
            return cls(number, rows, weights, rows)
        edges = np.zeros(len(city.places), np.float32)
        edges[rows] = weights
        edges[city.rows_of(likes)] += LIKE_WEIGHT
        seen = np.flatnonzero(edges)
        for kind in liked_kinds:
            is_kind = city.is_of([kind])
            edges[is_kind] += 1 / is_kind.sum()
        rows = np.flatnonzero(edges)
        return cls(number, rows, edges[rows], seen)
