"""CSV that is safe to open in a spreadsheet."""

import pandas as pd
from pandas.api.types import is_numeric_dtype

# A spreadsheet runs a cell that starts like this, unless it is just a signed number.
_FORMULA = r"\s*[=+\-@]|\t"
_NUMBER = r"[+-]?\d+(?:\.\d+)?"


def to_csv(frame: pd.DataFrame) -> str:
    """The table without its index. Text that looks like a formula gets a leading apostrophe."""
    safe = frame.apply(as_text) if len(frame) else frame
    header = as_text(pd.Series(frame.columns, dtype="str")).tolist()
    return safe.to_csv(index=False, header=header, lineterminator="\n")


def as_text(column: pd.Series) -> pd.Series:
    if is_numeric_dtype(column):
        return column
    # A lone "\r" would be written unquoted, and start a new row.
    text = column.astype("str").str.replace(r"\r\n?", "\n", regex=True)
    return text.mask(text.str.match(_FORMULA) & ~text.str.fullmatch(_NUMBER), "'" + text)
