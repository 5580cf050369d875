"""A list of places as a DataFrame."""

from functools import cache

import numpy as np
import pandas as pd
from pandas.api.internals import create_dataframe_from_blocks

from rmgcn.model.city import TEXT_COLUMNS, City

_MEASURES = ("distance_km", "score", "probability")


def place_table(
    city: City, rows: np.ndarray, ranks: np.ndarray, numbers: list, parts: tuple[str, ...]
) -> pd.DataFrame:
    """`numbers` has an array for each of _MEASURES, and then for each of `parts`."""
    header, positions = _layout(parts)
    blocks = [
        ranks[None],
        *city.texts_of(rows),
        np.array([*city.coordinates.take(rows, axis=1), *numbers]),
    ]
    # The ordinary constructor would take longer than all of the scoring.
    placed = list(zip(blocks, positions, strict=True))
    return create_dataframe_from_blocks(placed, city.row_index[rows], header.view())


@cache
def _layout(parts: tuple[str, ...]) -> tuple[pd.Index, list[np.ndarray]]:
    header = pd.Index(["rank", *TEXT_COLUMNS, "latitude", "longitude", *_MEASURES, *parts])
    return header, np.split(np.arange(len(header)), range(1, 2 + len(TEXT_COLUMNS)))
