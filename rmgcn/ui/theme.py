"""The one name and the one colour that each part of the score has on every page."""

from dataclasses import dataclass

INK = "#1d2433"
MUTED = "#5b6475"
ACCENT = "#3b3fa8"


@dataclass(frozen=True)
class PartStyle:
    label: str  # A student's words.
    term: str  # What the paper calls it, for a tooltip.
    colour: str  # From Okabe and Ito's palette, which colour-blind readers can tell apart.


PART_STYLES = {
    "taste": PartStyle("taste", "user preference, from the user–POI graph", "#cc79a7"),
    "time": PartStyle("time of day", "temporal context, from the time–POI graph", "#e69f00"),
    "distance": PartStyle("distance", "the geographical factor", "#0072b2"),
    "popularity": PartStyle("popularity", "how many people go there; not in the paper", "#009e73"),
    "flow": PartStyle("flow", "where people go next from here; not in the paper", "#56b4e9"),
}
