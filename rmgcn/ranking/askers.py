"""The parts of the score that are the same wherever and whenever a person asks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from rmgcn.model.city import City
from rmgcn.model.person import Person
from rmgcn.model.taste import Taste

Parts = dict[str, np.ndarray]


@dataclass(frozen=True, eq=False)
class Askers:
    city: City
    edges: csr_array
    taste: Taste | None
    popularity: np.ndarray | None

    def person(
        self, user: str | None, likes: Iterable[str] = (), liked_kinds: Iterable[str] = ()
    ) -> Person:
        return Person.of(self.city, self.edges, user, names(likes), names(liked_kinds))

    def parts(self, people: Sequence[Person]) -> list[Parts]:
        common = {} if self.popularity is None else {"popularity": self.popularity}
        if not self.taste:
            return [common] * len(people)
        return [{"taste": taste} | common for taste in self.taste.of(people)]

    def one(
        self, user: str | None, likes: tuple[str, ...], liked_kinds: tuple[str, ...]
    ) -> tuple[np.ndarray, Parts]:
        """The rows that a person has seen, and their parts."""
        person = self.person(user, likes, liked_kinds)
        return person.seen, self.parts([person])[0]


def names(given: Iterable[str]) -> tuple[str, ...]:
    """Each name once. A lone string is one name, not its letters."""
    return (given,) if isinstance(given, str) else tuple(dict.fromkeys(given))
