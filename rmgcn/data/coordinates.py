"""Reading and checking where each row is, and cutting a city out of a wider file."""

from shlex import quote

import numpy as np
import pandas as pd
from tzfpy import get_tz

from rmgcn.data.cells import degrees
from rmgcn.data.options import DEFAULT_RADIUS_KM, OptionNeeded, ReadingOptions
from rmgcn.data.report import Report
from rmgcn.earth import distance_km

TOO_FAR = "outside the radius"
_SAMPLE = 200
_UNINHABITED = ("Etc/", "Antarctica/")  # The time zones of the open sea and the ice.


def position(rows: pd.DataFrame) -> tuple[pd.Series, pd.Series]:
    return degrees(rows.latitude, "N", "S"), degrees(rows.longitude, "E", "W")


def is_possible(latitude: pd.Series, longitude: pd.Series) -> pd.Series:
    return (latitude.abs() <= 90) & (longitude.abs() <= 180)


def located(rows: pd.DataFrame, report: Report) -> pd.DataFrame:
    """The rows that have a real position, with it as numbers."""
    latitude, longitude = position(rows)
    unreadable = latitude.isna() | longitude.isna()
    faults = {
        "the latitude or longitude is missing or not a number": unreadable,
        "impossible coordinates (they must be degrees: latitude within ±90, longitude ±180)": (
            ~unreadable & ~is_possible(latitude, longitude)
        ),
        "the coordinates are 0, 0, which stands for unknown": (latitude == 0) & (longitude == 0),
    }
    for reason, faulty in faults.items():
        rows = report.leave_out(rows, faulty.reindex(rows.index), reason)
    return rows.assign(
        latitude=latitude.reindex(rows.index), longitude=longitude.reindex(rows.index)
    )


def check_not_swapped(rows: pd.DataFrame, options: ReadingOptions, report: Report) -> None:
    """Stop if the places are impossible or at sea, but would be on land the other way round."""
    if "latitude" not in report.columns:
        return
    latitude, longitude = position(rows.iloc[:: max(1, len(rows) // _SAMPLE)])
    known = latitude.notna() & longitude.notna() & (latitude != longitude)
    latitude, longitude = latitude[known], longitude[known]
    impossible = ~is_possible(latitude, longitude) & is_possible(longitude, latitude)
    at_sea = ~_on_land(latitude, longitude) & _on_land(longitude, latitude)
    if impossible.mean() > 0.5 or (at_sea.mean() > 0.9 and "latitude" not in options.columns):
        row = (impossible | at_sea).idxmax()
        where = "impossible" if impossible[row] else "at sea or in Antarctica"
        first, second = report.columns["latitude"], report.columns["longitude"]
        swap = [quote(f"latitude={second}"), quote(f"longitude={first}")]
        fix = f"Swap the two headings, or pass --column {swap[0]} --column {swap[1]}."
        if not impossible[row]:
            fix += f" If they are right, pass --column {quote(f'latitude={first}')}."
        raise OptionNeeded(
            f"Latitude and longitude look swapped: line {rows.line[row]} has latitude "
            f"{latitude[row]:g} and longitude {longitude[row]:g}, which is {where}.",
            fix,
            "swap",
        )


def _on_land(latitude: pd.Series, longitude: pd.Series) -> pd.Series:
    possible = is_possible(latitude, longitude)
    zones = map(get_tz, longitude.where(possible, 0), latitude.where(possible, 0))
    return possible & np.array([not zone.startswith(_UNINHABITED) for zone in zones], dtype=bool)


def is_near(latitude: pd.Series, longitude: pd.Series, options: ReadingOptions) -> pd.Series:
    if options.near is None:
        return pd.Series(True, index=latitude.index)
    km = distance_km(latitude.to_numpy(), longitude.to_numpy(), *options.near)
    return pd.Series(km <= (options.radius or DEFAULT_RADIUS_KM), index=latitude.index)


def busiest(rows: pd.DataFrame) -> str:
    """LAT,LON in the half-degree square with the most rows, as a hint for cutting out a city."""
    points = rows[["latitude", "longitude"]]
    squares = points.groupby([points.latitude // 0.5, points.longitude // 0.5])
    latitude, longitude = squares.get_group(squares.size().idxmax()).median()
    return f"{latitude:.2f},{longitude:.2f}"


def centre_needed(rows: pd.DataFrame) -> OptionNeeded:
    return OptionNeeded(
        f"Nothing in the file is within that distance. One busy area is around {busiest(rows)}.",
        "Check --near, which takes the latitude first, or widen --radius.",
        "near",
    )
