"""A measured figure beside its peer from the same run, and how figures are printed."""

import statistics
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """Lower is better. With a peer, `limit` and `aim` bound ours ÷ peer; without, ours itself."""

    what: str
    ours: float
    unit: str  # "s" is shown as s, ms or µs, whichever reads best.
    peer: float | None = None
    peer_name: str = ""
    limit: float | None = None
    aim: float | None = None

    @property
    def measure(self) -> float:
        return self.ours / self.peer if self.peer else self.ours

    @property
    def verdict(self) -> str:
        if self.aim is not None and self.measure <= self.aim:
            return "aim met"
        if self.limit is None:
            return ""
        return "met" if self.measure <= self.limit else "MISSED"


def medians(*tasks: Callable[[], object], rounds: int) -> list[float]:
    """Each task's median seconds. They take turns, so that a busy moment slows them all alike."""
    seconds: list[list[float]] = [[] for _ in tasks]
    for _ in range(rounds):
        for task, times in zip(tasks, seconds, strict=True):
            started = time.perf_counter()
            task()
            times.append(time.perf_counter() - started)
    return [statistics.median(times) for times in seconds]


def markdown_rows(figures: Iterable[Figure]) -> str:
    return "\n".join(_row(figure) for figure in figures)


HEADER = "| What | Ours | Peer | Ratio | Required (aim) | |\n| --- | --- | --- | --- | --- | --- |"


def _row(figure: Figure) -> str:
    def bound(value: float) -> str:
        return _ratio(value) if figure.peer else _amount(value, figure.unit)

    target = "" if figure.limit is None else bound(figure.limit)
    if figure.aim is not None:
        target += f" ({bound(figure.aim)})"
    cells = [
        figure.what,
        _amount(figure.ours, figure.unit),
        f"{_amount(figure.peer, figure.unit)}, {figure.peer_name}" if figure.peer else "",
        _ratio(figure.measure) if figure.peer else "",
        target,
        figure.verdict,
    ]
    return f"| {' | '.join(cells)} |"


def _ratio(ratio: float) -> str:
    return f"{1 / ratio:.1f}× faster" if 0 < ratio < 1 else f"{ratio:.1f}× its time"


def _amount(value: float, unit: str) -> str:
    if unit == "s" and 0 < value < 1:
        value, unit = (value * 1e3, "ms") if value >= 1e-3 else (value * 1e6, "µs")
    return f"{value:,.0f} {unit}" if value >= 100 else f"{value:.3g} {unit}".strip()
