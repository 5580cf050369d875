"""Everything that decides what a map shows. A URL holds exactly this."""

from dataclasses import asdict, dataclass

SHORT_WALK_KM = 0.5
LONGEST_LIST = 50
POPULAR = "popular"  # The preset that stands for popular × distance.


@dataclass(frozen=True)
class View:
    """Each field is the URL parameter of the same name."""

    user: str | None  # None is a new visitor.
    lat: float
    lon: float
    hour: int
    km: float = SHORT_WALK_KM
    k: int = 10
    preset: str = "tuned"
    place: str | None = None  # The place being explained.
    off: tuple[str, ...] = ()  # Parts of the score that are switched off.
    only: tuple[str, ...] = ()  # The kinds of place to recommend; empty means all.
    like: tuple[str, ...] = ()
    like_kind: tuple[str, ...] = ()
    visit: int | None = None  # The held-out visit being replayed, from 1.
    reveal: bool = False
    example: str | None = None
    vary: str | None = None  # On Compare: the field in which the second map differs,
    other: str | int | float | None = None  # and its value there.

    def params(self) -> dict[str, str | list[str]]:
        """The query parameters of a link to this view."""
        fields = asdict(self) | {
            "visitor": "new" if self.user is None else None,
            "reveal": 1 if self.reveal else None,
        }
        return {
            name: list(value) if isinstance(value, tuple) else _text(value)
            for name, value in fields.items()
            if value not in (None, ())
        }


def _text(value: object) -> str:
    # Six decimals of a degree are a tenth of a metre.
    return f"{value:.6f}".rstrip("0").rstrip(".") if isinstance(value, float) else str(value)
