"""The names that people give their columns."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rmgcn.data.options import OptionNeeded, listed
from rmgcn.errors import InputError


@dataclass(frozen=True)
class Field:
    label: str
    aliases: str  # Best first, in lower case and without spaces or punctuation.
    required: bool = False


Fields = Mapping[str, Field]

FIELDS: Fields = {
    "user_id": Field(
        "Person",
        "userid user uid personid person visitorid visitor customerid customer memberid "
        "clientid deviceid participantid participant username",
        required=True,
    ),
    "poi_id": Field(
        "Place",
        "poiid venueid placeid locationid businessid locid spotid itemid storeid shopid "
        "restaurantid siteid pid vid poi venue place location business spot item",
        required=True,
    ),
    "latitude": Field(
        "Latitude", "latitude lat venuelatitude placelatitude poilatitude poilat y", required=True
    ),
    "longitude": Field(
        "Longitude",
        "longitude lon lng long venuelongitude placelongitude poilongitude poilon poilng x",
        required=True,
    ),
    "local_time": Field(
        "Date and time",
        "localtime localdatetime localtimestamp timelocal datetimelocal timestamplocal "
        "utctimestamp utctime utcdatetime timestamputc timeutc datetimeutc datetime dateandtime "
        "timestamp checkintime checkintimestamp checkedinat visittime visitedat createdat "
        "unixtime epoch ts time timeofday when hour date checkindate visitdate utcdate dateutc day",
        required=True,
    ),
    "date": Field("Date, if apart from the time", "date localdate checkindate visitdate day"),
    "utc_offset": Field(
        "Offset from UTC",
        "utcoffset timezoneoffset tzoffset utcoffsetminutes timezoneoffsetminutes "
        "offsetminutes offset",
    ),
    "category": Field(
        "Kind of place",
        "category venuecategoryname categoryname venuecategory placecategory poicategory "
        "poicatname categories placetype venuetype type kind",
    ),
    "name": Field(
        "Name of place",
        "venuename placename poiname businessname locationname storename shopname restaurantname "
        "name title venue place poi",
    ),
    "city": Field("City", "city cityname town"),
}

_UNITS = re.compile(r"\s*[(\[].*[)\]]\s*$")


def plain(name: str) -> str:
    """A name without the case, spaces and punctuation in which its spellings differ."""
    return re.sub(r"[\W_]", "", name.casefold())


def match(header: Sequence[str], fields: Fields, chosen: Mapping[str, str]) -> dict[str, int]:
    """The position of each field that the header has. A field chosen as "" is not looked for."""
    if unknown := [name for name in chosen if name not in fields]:
        raise InputError(f"--column cannot set {unknown[0]!r}. It can set {listed(list(fields))}.")
    exact, spelled = list(header), [plain(column) for column in header]
    found: dict[str, int] = {}
    for name, column in chosen.items():
        if column and column in exact:
            found[name] = exact.index(column)
        elif plain(column) and plain(column) in spelled:
            found[name] = spelled.index(plain(column))
        elif column.isdecimal() and 1 <= int(column) <= len(header):
            found[name] = int(column) - 1

    unitless = [plain(_UNITS.sub("", column)) for column in header]
    for name, field in fields.items():
        positions = (
            spellings.index(alias)
            for alias in field.aliases.split()
            for spellings in (spelled, unitless)
            if alias in spellings
        )
        free = [position for position in positions if position not in found.values()]
        if free and name not in chosen:
            found[name] = free[0]
    return {name: found[name] for name in fields if name in found}


def check(
    header: Sequence[str], found: Mapping[str, int], fields: Fields, chosen: Mapping[str, str]
) -> None:
    """Stop unless each field that is needed has exactly one column."""
    for name, position in found.items():
        if name not in chosen and header.count(header[position]) > 1:
            raise OptionNeeded(
                f"More than one column is named {header[position]!r}.",
                f"Rename one, or choose by number, as in --column {name}={position + 1}.",
                "columns",
            )
    absent = [name for name in fields if name not in found]
    if wrong := [chosen[name] for name in absent if chosen.get(name)]:
        cause, fix = f"There is no column {wrong[0]!r}.", "Use one of those in --column."
    elif missing := [name for name in absent if fields[name].required]:
        cause = f"No column was recognised as {listed(missing)}."
        fix = f"Rename it, or say which it is with --column {missing[0]}=NAME."
    else:
        return
    raise OptionNeeded(f"{cause} The columns are: {listed(header)}.", fix, "columns")
