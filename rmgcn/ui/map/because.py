"""“Because you visited”: a place's taste, split into a few lines that add up to it."""

from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from rmgcn.ui.map.guide import Guide
from rmgcn.ui.map.view import View
from rmgcn.wording import counted

NO_TASTE: dict[str, Any] = {"because": [], "others": []}
_VISITS_SHOWN = 4
_KINDS_SHOWN = 2


def behind_taste(guide: Guide, view: View, poi_id: str) -> dict[str, Any]:
    """The visits or likes that move taste most, and then the others."""
    table = guide.model(view.preset).contributions(poi_id, view.user, view.like, view.like_kind)
    rows, visits, terms = (np.asarray(c) for c in (table.index, table.visits, table.contribution))
    # The places of a liked kind were not chosen one by one, so they only count together.
    chosen = np.flatnonzero((visits > 0) | np.isin(rows, guide.main.city.rows_of(view.like)))
    shown = chosen[np.argsort(-np.abs(terms[chosen]), kind="stable")[:_VISITS_SHOWN]]
    rest = np.setdiff1d(np.flatnonzero(rows >= 0), shown)
    others = _by_kind(guide.categories.take(rows[rest]), terms[rest], "more " if len(shown) else "")
    if (rows < 0).any():
        others["their own vector"] = terms[rows < 0].sum()
    return {
        "because": [
            guide.place(rows[i], visits=int(visits[i]), contribution=float(terms[i])) for i in shown
        ],
        "others": [{"name": name, "contribution": float(term)} for name, term in others.items()],
    }


def _by_kind(kinds: Any, terms: np.ndarray, more: str) -> dict[str, float]:
    """Many small terms say more when they are added up for the kinds that matter most."""
    places = partial(counted, noun=f"{more}place")
    codes, names = pd.factorize(kinds, sort=True)
    counts, sums = np.bincount(codes), np.bincount(codes, weights=terms)
    named = [kind for kind in np.argsort(-np.abs(sums)) if names[kind]][:_KINDS_SHOWN]
    lines = {f"{names[kind]}: {places(counts[kind])}": sums[kind] for kind in named}
    rest = terms[~np.isin(codes, named)]
    return lines | ({places(len(rest)): rest.sum()} if len(rest) else {})
