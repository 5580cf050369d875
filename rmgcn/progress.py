"""How long work reports to whoever waits for it: a terminal bar or a page."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Progress:
    stage: str
    done: int
    total: int | None
    loss: float | None = None


# A listener may raise to stop the work.
Listener = Callable[[Progress], None]


def ignore(progress: Progress) -> None:
    """The listener for callers who do not watch."""
