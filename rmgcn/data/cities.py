"""Choosing a city by the name that a file gives it."""

from collections import Counter
from difflib import get_close_matches

from rmgcn.data.columns import plain
from rmgcn.data.options import OptionNeeded, listed

OTHER_CITY = "in another city"


def city_needed(cause: str, wanted: str | None, sizes: Counter[str]) -> OptionNeeded:
    """An error that lists the file's cities: those spelled like the wanted one, then by size."""
    spellings: dict[str, str] = {}
    for name, _ in sizes.most_common():
        spellings.setdefault(plain(name), name)
    spellings.pop("", None)
    close = get_close_matches(plain(wanted or ""), spellings, cutoff=0.7)
    names = [spellings[key] for key in dict.fromkeys([*close, *spellings])]
    return OptionNeeded(cause, f"Choose with --city among: {listed(names, '; ')}.", "city", names)
