"""From a file to the table of check-ins that everything else works on."""

import logging
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from rmgcn.data import cells, coordinates
from rmgcn.data.cities import OTHER_CITY, city_needed
from rmgcn.data.columns import plain
from rmgcn.data.files import provenance
from rmgcn.data.local_time import local_times
from rmgcn.data.options import OptionNeeded, ReadingOptions
from rmgcn.data.report import Report
from rmgcn.data.sources import Source, open_source
from rmgcn.earth import centre, distance_km
from rmgcn.errors import InputError
from rmgcn.progress import Listener, Progress, ignore
from rmgcn.wording import counted

MAX_CHECKINS = 5_000_000
MAX_PLACES = 500_000

_COLUMNS = ("user_id", "poi_id", "latitude", "longitude", "local_time", "category", "name")
_HOME = r"(?i)home \(private\)|residential building.*|(?:private )?(?:home|residence)"
_ENOUGH_TO_JUDGE = 100_000  # Rows, after which a mostly broken file is not read further.
_CITY_KM = 300
_SAME_PLACE_KM = 1


def read_checkins(
    path: str | Path, *, progress: Listener = ignore, report: Report | None = None, **options: Any
) -> pd.DataFrame:
    """Read check-ins from a file, an archive or a folder. See `ReadingOptions` for the keywords.

    The columns are user_id, poi_id, latitude, longitude and local_time; category and name if the
    file has them; and time_known if some of its dates have no time. Pass an empty `Report` to
    learn what was left out. Without one, broken rows are logged as a warning.
    """
    watched, report = report is not None, report or Report()
    source = open_source(Path(path).expanduser(), ReadingOptions(**options), report, progress)
    rows = _gather(source, report)

    progress(Progress("Checking times and duplicates", 0, None))
    rows = _with_times(rows, source.options, report)
    rows = _tidied(rows, source.options, report)
    _describe(rows, report)

    kept = [name for name in _COLUMNS if name in rows]
    checkins = rows[kept if rows.time_known.all() else [*kept, "time_known"]]
    checkins = checkins.reset_index(drop=True)
    checkins.attrs["source"] = provenance(source.files)
    if report.broken and not watched:
        logging.getLogger(__name__).warning("%s", report)
    return checkins


def _gather(source: Source, report: Report) -> pd.DataFrame:
    """The sound rows of the chosen city. Each batch is cut and counted before the next is read."""
    options, kept, sample = source.options, [], None
    places: set[str] = set()
    cities: Counter[str] = Counter()
    for rows in source.batches:
        if not report.rows:
            coordinates.check_not_swapped(rows, options, report)
        report.rows += len(rows)
        rows = coordinates.located(_whole(rows, report), report)
        if report.rows > _ENOUGH_TO_JUDGE:
            _check_mostly_sound(report.broken, report.rows, report)
        if sample is None and len(rows):
            sample = rows
        if options.city:
            cities.update(rows.city.value_counts().to_dict())
            spellings = [name for name in cities if plain(name) == plain(options.city)]
            rows = report.leave_out(rows, ~rows.city.isin(spellings), OTHER_CITY, broken=False)
        near = coordinates.is_near(rows.latitude, rows.longitude, options)
        rows = report.leave_out(rows, ~near, coordinates.TOO_FAR, broken=False)
        kept.append(rows)
        places.update(rows.poi_id.unique().tolist())
        if sum(map(len, kept)) > MAX_CHECKINS:
            raise _too_large(f"{MAX_CHECKINS:,} check-ins", rows, report)
        if len(places) > MAX_PLACES:
            raise _too_large(f"{MAX_PLACES:,} places", rows, report)

    _check_mostly_sound(report.broken, report.rows, report)
    if sample is None:
        raise InputError(f"{report.file} has no check-ins in it.\n{report.reasons()}".strip())
    if options.city and not any(plain(name) == plain(options.city) for name in cities):
        raise city_needed(f"{report.file} has no city {options.city!r}.", options.city, cities)
    if not places:
        raise coordinates.centre_needed(sample)
    return pd.concat(kept, ignore_index=True)


def _whole(rows: pd.DataFrame, report: Report) -> pd.DataFrame:
    """The rows that have the right shape, a person and a place."""
    for fault in set(rows.fault.unique()) - {""}:
        rows = report.leave_out(rows, rows.fault == fault, fault)
    for name, noun in (("user_id", "person"), ("poi_id", "place")):
        rows = report.leave_out(rows, rows[name] == "", f"no {noun} is named")
        reason = f"a spreadsheet has rounded the {noun}'s id (format the column as text)"
        rows = report.leave_out(rows, cells.is_rounded_id(rows[name]), reason)
    return rows.drop(columns="fault")


def _too_large(limit: str, rows: pd.DataFrame, report: Report) -> OptionNeeded:
    return OptionNeeded(
        f"{report.file} has more than {limit}, which is the limit. "
        f"One busy area is around {coordinates.busiest(rows)}.",
        "Cut out a smaller area with --near LAT,LON --radius KM.",
        "near",
    )


def _check_mostly_sound(broken: int, rows: int, report: Report) -> None:
    if broken > rows / 2:
        raise InputError(
            f"Most of {report.file} cannot be read: {broken:,} of {counted(rows, 'row')}. "
            f"Correct them, or check that the right columns were chosen.\n{report.reasons()}"
        )


def _with_times(rows: pd.DataFrame, options: ReadingOptions, report: Report) -> pd.DataFrame:
    times = local_times(rows, options, report)
    unreadable = times.local_time.isna()
    reason = "the date or time is missing or unreadable (write it as 2024-01-31 18:30)"
    sound = report.leave_out(rows, unreadable, reason)
    _check_mostly_sound(int(unreadable.sum()), len(rows), report)
    _check_mostly_sound(report.broken, report.rows, report)
    sound = sound.drop(columns=["date", "utc_offset"], errors="ignore")
    return sound.assign(**times[~unreadable])


def _tidied(rows: pd.DataFrame, options: ReadingOptions, report: Report) -> pd.DataFrame:
    """The rows with their text in one spelling, and without duplicates and homes."""
    rows = rows.assign(
        **{name: cells.ids(rows[name]) for name in ("user_id", "poi_id")},
        **{name: cells.labels(rows[name]) for name in ("category", "name") if name in rows},
    )
    if not options.keep_duplicates:
        repeated = rows.duplicated(["user_id", "poi_id", "local_time"])
        reason = "duplicates (the same person, place and time as an earlier row)"
        rows = report.leave_out(rows, repeated, reason, broken=False)
    if not options.keep_homes and "category" in rows:
        # A venue's category can change within a file. Once a home, always a home.
        homes = rows.poi_id[rows.category.str.fullmatch(_HOME)].unique()
        rows = report.leave_out(rows, rows.poi_id.isin(homes), "private homes", broken=False)
        if rows.empty:
            raise OptionNeeded(
                f"Every place in {report.file} is a private home.",
                "Pass --keep-homes to use them.",
                "keep_homes",
            )
    return rows


def _describe(rows: pd.DataFrame, report: Report) -> None:
    places = rows.groupby("poi_id", sort=False)[["latitude", "longitude"]]
    first, last = places.first(), places.last()
    middle = centre(first.latitude, first.longitude)
    report.summary = (
        f"{counted(len(rows), 'check-in')} by "
        f"{counted(rows.user_id.nunique(), 'person', 'people')} at {counted(len(first), 'place')}, "
        f"from {rows.local_time.min():%Y-%m-%d} to {rows.local_time.max():%Y-%m-%d}, "
        f"around {middle[0]:.2f},{middle[1]:.2f}"
    )
    if np.mean(distance_km(first.latitude, first.longitude, *middle) > _CITY_KM) > 0.1:
        report.notes.append(
            "The places spread far beyond one city. "
            f"The busiest area is around {coordinates.busiest(rows)}."
        )
    apart = distance_km(first.latitude, first.longitude, last.latitude, last.longitude)
    if len(moved := first.index[apart > _SAME_PLACE_KM]):
        report.notes.append(
            f"Rows more than {_SAME_PLACE_KM} km apart share an id, and so count as one place: "
            f"{counted(len(moved), 'id')}, such as {moved[0][:60]!r}."
        )
