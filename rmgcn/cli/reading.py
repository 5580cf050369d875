"""The options and the report shared by every command that reads check-ins."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd


def reading_options(command: Callable[..., None]) -> Callable[..., None]:
    return command


def read(file: Path, **options: Any) -> "pd.DataFrame":
    from rmgcn.data import read_checkins

    return read_checkins(file, **options)
