"""Progress bars and notices, on standard error."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click
from tqdm import tqdm

from rmgcn.progress import Listener, Progress

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Text from a user's file, without the characters that would steer a terminal."""
    return _CONTROL_CHARACTERS.sub("\ufffd", text)


def notice(text: str) -> None:
    click.echo(printable(text), err=True)


@contextmanager
def progress_bar() -> Iterator[Listener]:
    """A listener that draws a bar for each stage that lasts long enough to notice."""
    # A log keeps every redraw, so it gets few.
    pause = 0.2 if sys.stderr.isatty() else 5.0
    bar: tqdm | None = None
    stage = ""

    def show(progress: Progress) -> None:
        nonlocal bar, stage
        if bar is None or stage != progress.stage:
            if bar is not None:
                bar.close()
            stage = progress.stage
            bar = tqdm(
                desc=stage,
                total=progress.total,
                leave=False,
                unit="",
                delay=pause,
                mininterval=pause,
            )
        if progress.loss is not None:
            bar.set_postfix_str(f"loss {progress.loss:.3f}", refresh=False)
        bar.update(progress.done - bar.n)

    try:
        yield show
    finally:
        if bar is not None:
            bar.close()
