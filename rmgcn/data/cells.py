"""Numbers, ids and names, however a spreadsheet or a person spelled them."""

import numpy as np
import pandas as pd
import pyarrow as pa

_NUMBER = r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?"
_ROUNDED_ID = r"\d(?:[.,]\d+)?E\+\d{2,3}"


def numbers(cells: pd.Series) -> pd.Series:
    """NaN where a cell is no finite number. The decimal mark is a point or a comma."""
    try:
        values = pa.array(cells).cast(pa.float64())
    except pa.ArrowInvalid:
        cells = _normalised(cells, "NFKC").str.replace(",", ".").str.replace("−", "-")
        values = pa.array(cells.where(cells.str.fullmatch(_NUMBER))).cast(pa.float64())
    parsed = pd.Series(values.to_numpy(zero_copy_only=False), index=cells.index)
    return parsed.where(np.isfinite(parsed))


def degrees(cells: pd.Series, positive: str, negative: str) -> pd.Series:
    """Decimal degrees, which may be written with a hemisphere, as in 73.99° W."""
    values = numbers(cells)
    if (unread := values.isna()).any():
        rest = cells[unread].str.upper()
        sign = np.where(rest.str.endswith(negative), -1, 1)
        ending = rf"^([\d.,]+)\s*°?\s*[{positive}{negative}]$|^(.*)°$"
        values[unread] = sign * numbers(rest.str.replace(ending, r"\1\2", regex=True))
    return values


def ids(cells: pd.Series) -> pd.Series:
    """Ids as they were written, except that a column of 7.0 and 12.0 means 7 and 12."""
    if cells.str.endswith(".0").all() and cells.str.fullmatch(r"\d+\.0").all():
        return cells.str.removesuffix(".0")
    return _normalised(cells, "NFC")


def is_rounded_id(cells: pd.Series) -> pd.Series:
    """Ids such as 1.23457E+17, whose last digits a spreadsheet has thrown away."""
    return cells.str.fullmatch(_ROUNDED_ID)


def labels(cells: pd.Series) -> pd.Series:
    """Names on one line, with ordinary spaces and composed accents."""
    codes, distinct = cells.factorize()
    tidy = _normalised(distinct.to_series(), "NFC").str.replace("[\t\n\r\xa0]", " ", regex=True)
    return pd.Series(tidy.array.take(codes), index=cells.index)


def _normalised(cells: pd.Series, form: str) -> pd.Series:
    return cells if cells.str.isascii().all() else cells.str.normalize(form)
