"""Progress bars and notices, on standard error."""

import re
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
    """A listener that draws one bar, started afresh for each stage."""
    with tqdm(leave=False, delay=0.3, mininterval=0.2, unit="") as bar:

        def show(progress: Progress) -> None:
            if progress.stage != bar.desc:
                bar.desc, bar.postfix = progress.stage, None
                bar.reset(progress.total or float("inf"))
            if progress.loss is not None:
                bar.set_postfix_str(f"loss {progress.loss:.3f}", refresh=False)
            bar.update(progress.done - bar.n)

        yield show
