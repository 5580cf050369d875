"""The time on the clock where each check-in happened, which decides its time slot."""

import re

import pandas as pd
from tzfpy import get_tz

from rmgcn.data.dates import read_stamps, utc_offsets
from rmgcn.data.options import LOCAL, OptionNeeded, ReadingOptions
from rmgcn.data.report import Report
from rmgcn.wording import counted

_CLOCK_ONLY = r"(?i)(?:\d{1,2}(?:[:.]\d\d.*| ?[AP]M))?"
_MIDNIGHT = r"[ T]0?0:00(?::00(?:\.0+)?)?$"
_SPREADSHEET_DAY_ZERO = "^1899-12-3[01][ T]"
# Midnight stands for "no time" in a file where it is far too common to be real.
_MIDNIGHT_SHARE, _MIDNIGHT_COUNT = 0.25, 20


def local_times(rows: pd.DataFrame, options: ReadingOptions, report: Report) -> pd.DataFrame:
    """Each row's `local_time`, NaT if it is unreadable, and `time_known`."""
    stamps = read_stamps(_stamp_text(rows), rows.line, options.dates)
    known = stamps.has_clock & ~_false_midnights(stamps.time[stamps.has_clock], rows.index)
    utc = stamps.time - stamps.offset
    unzoned = known & stamps.time.notna() & stamps.offset.isna()
    if unzoned.any() and (zone := _zone_written_in(rows, options, report)) != LOCAL:
        # Of the hour that occurs twice in autumn, take the second.
        zoned = stamps.time.dt.tz_localize(zone, ambiguous=False, nonexistent="shift_forward")
        utc = utc.fillna(zoned.dt.tz_convert(None))
    utc = utc.where(known)

    local = stamps.time
    if "utc_offset" in rows and utc.notna().any():
        shifted = utc + utc_offsets(rows.utc_offset)
        local, utc = shifted.fillna(local), utc.where(shifted.isna())
        if shifted.notna().any():
            report.notes.append("Times were made local with the file's offsets from UTC.")
    if utc.notna().any():
        local = _at_the_place(utc, rows, report).fillna(local)
    known &= ~_false_midnights(local[known], rows.index)

    if dates_only := int((~known & local.notna()).sum()):
        report.notes.append(
            f"Dates without a time, in {counted(dates_only, 'row')}, teach nothing of time of day."
            if known.any()
            else "The dates have no times, so the model will have no time part."
        )
    return pd.DataFrame({"local_time": local, "time_known": known})


def _stamp_text(rows: pd.DataFrame) -> pd.Series:
    """The time column, completed from a date column where it holds only the time of day."""
    if "date" not in rows:
        return rows.local_time
    clock = rows.local_time.str.replace(_SPREADSHEET_DAY_ZERO, "", regex=True)
    clock = clock.str.replace(r"^(\d\d?)$", r"\1:00", regex=True)
    date = rows.date.str.replace(_MIDNIGHT, "", regex=True)
    joined = date.where(date.str.contains(":"), date + " " + clock)
    return joined.str.strip().where(clock.str.fullmatch(_CLOCK_ONLY), rows.local_time)


def _false_midnights(times: pd.Series, index: pd.Index) -> pd.Series:
    times = times.dropna()
    midnight = times == times.dt.normalize()
    common = midnight.mean() > _MIDNIGHT_SHARE and midnight.sum() >= _MIDNIGHT_COUNT
    return (midnight & (midnight.all() or common)).reindex(index, fill_value=False)


def _zone_written_in(rows: pd.DataFrame, options: ReadingOptions, report: Report) -> str:
    """The zone of the times that state none."""
    column = report.columns.get("local_time", "")
    if options.timezone:
        return options.timezone
    if re.search("utc|gmt", column, re.IGNORECASE):
        return "UTC"
    if "utc_offset" in rows and "local" not in column.lower():
        raise OptionNeeded(
            f"The file has offsets from UTC, but does not say whether the times in {column!r} "
            "are in UTC or already local.",
            "Say which with --timezone UTC or --timezone local.",
            "timezone",
            ["UTC", LOCAL],
        )
    if "local" not in column.lower():
        report.notes.append("The times name no time zone, and were taken as local.")
    return LOCAL


def _at_the_place(utc: pd.Series, rows: pd.DataFrame, report: Report) -> pd.Series:
    places = rows.drop_duplicates("poi_id")
    zones = pd.Categorical(list(map(get_tz, places.longitude, places.latitude)))
    by_zone = utc.groupby(zones[rows.poi_id.factorize()[0]])
    names = ", ".join(by_zone.size().nlargest(3).index) + (", …" if by_zone.ngroups > 3 else "")
    report.notes.append(f"Times were made local by each place's time zone ({names}).")
    return pd.concat(
        times.dt.tz_localize("UTC").dt.tz_convert(zone).dt.tz_localize(None)
        for zone, times in by_zone
    ).reindex(utc.index)
