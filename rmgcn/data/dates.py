"""Dates and clock times in any usual spelling, without guessing where they are ambiguous."""

import re
import warnings
from contextlib import suppress
from datetime import datetime

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from dateutil import parser

from rmgcn.data.cells import numbers
from rmgcn.data.options import OptionNeeded

_STAMP = (
    r"(?i)^(?P<before>.*?)(?:^|T|[ ,_]+(?:at )?)(?P<hour>\d{1,2}):(?P<minute>\d\d)"
    r"(?::(?P<second>\d\d(?:[.,]\d+)?))? ?(?P<half>[AP]?)(?:\.?M\b\.?)? ?"
    r"(?P<zone>Z\b|(?:UTC|GMT)?[+-]\d\d?(?::?\d\d)?|UTC|GMT|)(?: ?[A-Z]{1,2}[SDE]T\b)?"
    r"(?P<after>|[ ,].*\d{4}.*?)(?: \([^)]*\))?$"
)
_COMPACT = r"^((?:19|20)\d\d[01]\d[0-3]\d)T?([0-2]\d)([0-5]\d)([0-5]\d)(Z?)$"
_DOTTED_CLOCK = r" (\d{1,2})\.(\d\d)(?:\.(\d\d))?$"
_NUMERIC_DATE = r"^(\d{1,2})[/.-] ?(\d{1,2})[/.-] ?(\d\d|\d{4})$"
# Four digits, 20240131, or two digits in their usual place, as in 31-Jan-24.
_SURE_YEAR = r"(?<!\d)(?:\d{4}){1,2}(?!\d)|^\d\d?\W?[A-Za-z]+\W?\d\d$"
_SERIAL_DAYS = (20_000, 80_000)  # 1954 to 2119, as a spreadsheet counts days.
_SERIAL_ORIGIN = pd.Timestamp("1899-12-30")
_UNIX_SECONDS = (1e8, 5e9)  # 1973 to 2128.
_YEARS = (1900, 2200)
_MAX_DISTINCT_DATES = 50_000  # More than a century of days: the rarer texts are not dates.
_STRAY_SHARE = 0.01


def read_stamps(cells: pd.Series, lines: pd.Series, order: str | None) -> pd.DataFrame:
    """Each cell's `time` (NaT if unreadable), `offset` from UTC (NaT if unstated), `has_clock`."""
    with suppress(pa.ArrowInvalid):  # Plain ISO 8601 needs none of the work below.
        time = pa.array(cells).cast(pa.timestamp("us")).to_numpy(zero_copy_only=False)
        return _stamps(cells, time, np.timedelta64("NaT"), cells.str.len() > 10)
    if cells.str.fullmatch(r"[\d.,]+(?:[eE]\+?\d+)?").mean() > 0.5:
        stamps = _counted(cells)
        if stamps.time.notna().mean() > 0.5:
            return stamps
    return _spelled(cells, lines, order)


def utc_offsets(cells: pd.Series) -> pd.Series:
    """Offsets written as +09:00 or -0400, or as a number of hours, minutes or seconds."""
    codes, distinct = cells.factorize()
    text = distinct.to_series().str.upper().str.replace(r"^(UTC|GMT|Z)$", "0", regex=True)
    text = text.str.replace("^(UTC|GMT)", "", regex=True)
    clock = text.str.extract(r"^([+-]?)(\d\d?(?=:)|(?<=[+-])\d\d):?(\d\d)$")
    sign = np.where(clock[0] == "-", -1, 1)
    minutes = sign * (clock[1].astype(float) * 60 + clock[2].astype(float))
    count = numbers(text)
    count = count.where(minutes.isna() | (count % 900 == 0) & (minutes.abs() > 14 * 60))
    counted = np.select(
        [count.abs() <= 14, count.abs() <= 14 * 60], [count * 60, count], count / 60
    )
    minutes = minutes.mask(count.notna(), counted)
    offsets = pd.to_timedelta(minutes.where(minutes.abs() <= 14 * 60), unit="min")
    return pd.Series(offsets.array.take(codes), index=cells.index).astype("timedelta64[us]")


def _stamps(cells: pd.Series, time: object, offset: object, has_clock: object) -> pd.DataFrame:
    stamps = pd.DataFrame({"time": time, "offset": offset, "has_clock": has_clock}, cells.index)
    stamps = stamps.astype({"time": "datetime64[us]", "offset": "timedelta64[us]"})
    return stamps.assign(time=stamps.time.where(stamps.time.dt.year.between(*_YEARS)))


def _counted(cells: pd.Series) -> pd.DataFrame:
    """Unix times in seconds or a finer unit, and a spreadsheet's serial days."""
    count = numbers(cells).mask(cells.str.fullmatch(_COMPACT))
    unix = pd.Series(np.nan, index=cells.index)
    for per_second in (1, 1e3, 1e6, 1e9):
        unix = unix.fillna((count / per_second).where((count / per_second).between(*_UNIX_SECONDS)))
    if unix.notna().mean() > 0.5:
        return _stamps(
            cells, pd.to_datetime((unix * 1e3).round(), unit="ms"), pd.Timedelta(0), True
        )
    seconds = (count.where(count.between(*_SERIAL_DAYS)) * 86_400).round()
    time = _SERIAL_ORIGIN + pd.to_timedelta(seconds, unit="s")
    return _stamps(cells, time, np.timedelta64("NaT"), True)


def _spelled(cells: pd.Series, lines: pd.Series, order: str | None) -> pd.DataFrame:
    """Split off the clock and the zone, which leaves few distinct dates to parse one by one."""
    text = cells if cells.str.isascii().all() else cells.str.normalize("NFKC")
    if not text.str.contains(":", regex=False).all():
        text = text.str.replace(_COMPACT, r"\1 \2:\3:\4\5", regex=True)
        text = text.str.replace(_DOTTED_CLOCK, r" \1:\2:\3", regex=True).str.removesuffix(":")
        text = text.str.replace(r"(?i) (\d\d?) ?([AP]M)$", r" \1:00 \2", regex=True)
    found = pc.extract_regex(pa.array(text), _STAMP)
    parts = pa.Table.from_struct_array(found).to_pandas().set_axis(cells.index)
    has_clock = parts.hour.notna()

    hour, minute = numbers(parts.hour), numbers(parts.minute)
    second, half = numbers(parts.second.replace("", "0")), parts.half.str.upper()
    hour = hour.where(half == "", hour % 12 + 12 * (half == "P"))
    seconds = (hour * 3600 + minute * 60 + second).where((minute < 60) & (second < 61))
    seconds = seconds.where(seconds <= 86_400).where(has_clock, 0)

    dates = _dates((parts.before + parts.after).fillna(text), lines, order)
    time = dates + (seconds * 1e6).round().to_numpy().astype("timedelta64[us]")
    return _stamps(cells, time, utc_offsets(parts.zone.fillna("")), has_clock)


def _dates(cells: pd.Series, lines: pd.Series, order: str | None) -> pd.Series:
    counts = cells.value_counts(sort=False).nlargest(_MAX_DISTINCT_DATES)
    numeric = counts.index.to_series().str.extract(_NUMERIC_DATE).dropna()
    worded = counts.index.difference(numeric.index)
    dates = pd.Series(map(_worded_date, worded), index=worded, dtype="datetime64[us]")
    if len(numeric):
        readings = _readings(numeric)
        dates = pd.concat([dates, readings[order or _order(readings, counts, cells, lines)]])
    found = pc.index_in(pa.array(cells), pa.array(dates.index.astype("str"))).fill_null(-1)
    return pd.Series(dates.array.take(found.to_numpy(), allow_fill=True), index=cells.index)


def _worded_date(text: str) -> datetime | None:
    """A date that starts with its year or names its month."""
    text = text.translate(str.maketrans("年月日", "-- "))
    if not re.search(_SURE_YEAR, text):
        return None
    with suppress(ValueError, OverflowError), warnings.catch_warnings(action="ignore"):
        # Whatever the text leaves out comes from the default, and then these two differ.
        one, other = (parser.parse(text, default=datetime(2000 + n, n, n)) for n in (1, 3))
        return one if one == other == datetime(one.year, one.month, one.day) else None
    return None


def _readings(numeric: pd.DataFrame) -> pd.DataFrame:
    """What dates such as 03/04/12 mean in each order; NaT where there is no such day."""

    def read(day: int, month: int, year: int) -> pd.Series:
        text = numeric[day] + " " + numeric[month] + " " + numeric[year]
        short, long = (pd.to_datetime(text, format=f"%d %m %{y}", errors="coerce") for y in "yY")
        return long.where(numeric[year].str.len() == 4, short).astype("datetime64[us]")

    orders = {"day-first": (0, 1, 2), "month-first": (1, 0, 2), "year-first": (2, 1, 0)}
    return pd.DataFrame({order: read(*positions) for order, positions in orders.items()})


def _order(readings: pd.DataFrame, counts: pd.Series, cells: pd.Series, lines: pd.Series) -> str:
    """The one order of day, month and year that fits the file."""
    if not readings.index.str.contains("-").any():  # Only dashes are usual after a two-digit year.
        readings = readings.drop(columns="year-first")
    readings = readings.dropna(how="all")
    fits = readings.notna().mul(counts[readings.index], axis=0).sum()
    best = fits.index[fits == fits.max()]
    doubtful = readings.index[readings[best].nunique(axis=1) > 1]
    unfit = readings.index[readings[best[0]].isna()]

    def shown(date: str) -> str:
        return f"{date} (line {lines[cells.eq(date).idxmax()]})"

    if len(unfit):
        # A stray date is a typing error only if far more dates speak against it.
        against = readings.index[readings[fits.drop(best[0]).idxmax()].isna()]
        if counts[unfit].sum() > _STRAY_SHARE * counts[against].sum():
            raise OptionNeeded(
                f"The dates mix two orders of day and month, as in {shown(unfit[0])} and "
                f"{shown(against[0])}.",
                "Write them all one way, or pass --dates day-first or --dates month-first to "
                "leave out those that do not fit.",
                "dates",
                list(fits.index),
            )
    if len(doubtful):
        meanings = readings.loc[doubtful[0], best].dropna().drop_duplicates()
        raise OptionNeeded(
            f"The date {shown(doubtful[0])} could be "
            f"{' or '.join(f'{date.day} {date:%B %Y}' for date in meanings)}.",
            f"Say which with {' or '.join(f'--dates {order}' for order in best)}.",
            "dates",
            list(best),
        )
    return best[0]
