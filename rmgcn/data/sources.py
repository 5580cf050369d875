"""From a path to batches of text rows, whichever layout it holds."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import pandas as pd

from rmgcn.data import columns
from rmgcn.data.cities import city_needed
from rmgcn.data.columns import FIELDS, Fields, plain
from rmgcn.data.download import CITIES
from rmgcn.data.files import File, files_in
from rmgcn.data.options import OptionNeeded, ReadingOptions
from rmgcn.data.report import Report
from rmgcn.data.tables import choose, open_table
from rmgcn.data.yelp import yelp_batches, yelp_files
from rmgcn.progress import Listener


@dataclass(frozen=True)
class Source:
    files: list[File]
    batches: Iterator[pd.DataFrame]
    options: ReadingOptions  # Those that remain to be applied to the rows.


def open_source(path: Path, options: ReadingOptions, report: Report, progress: Listener) -> Source:
    report.file = path.resolve().name
    files = files_in(path, progress)
    if not options.table and (yelp := yelp_files(path, files, progress)):
        rest = replace(options, city=None, timezone=options.timezone or "UTC")
        return Source(yelp, yelp_batches(yelp, options, report), rest)

    if not options.table and (cities := _foursquare_cities(files)):
        files, options = [_foursquare_file(cities, options.city)], replace(options, city=None)
    file = files[0]
    if len(files) > 1:
        file = choose({file.name: file for file in files}, options.table, report.file)
        options = replace(options, table=None)
    fields = dict(FIELDS)
    if not options.city and "city" not in options.columns:
        del fields["city"]
    batches = table_batches(file, fields, options, report)
    if options.city and "city" not in report.columns:
        raise OptionNeeded(
            f"{report.file} does not say which city each row is in.",
            "Instead of --city, cut one out with --near LAT,LON --radius KM.",
            "near",
        )
    return Source([file], batches, options)


def _foursquare_cities(files: list[File]) -> dict[str, File]:
    """Foursquare's files among these, by city."""
    return {
        city: file
        for city, name in CITIES.items()
        for file in files
        if Path(file.name).name.startswith(Path(name).stem)
    }


def _foursquare_file(cities: dict[str, File], wanted: str | None) -> File:
    for city, file in cities.items():
        code = Path(CITIES[city]).stem[-3:]
        spellings = (plain(city), plain(code))
        if plain(wanted) in spellings if wanted else len(cities) == 1:
            return file
    cause = f"There is no city {wanted!r} here." if wanted else "There is a file for each city."
    raise city_needed(cause, None, Counter(list(cities)))


def table_batches(
    file: File, fields: Fields, options: ReadingOptions, report: Report
) -> Iterator[pd.DataFrame]:
    """A table's rows as text, under the names of the fields."""
    table = open_table(file, fields, options)
    found = columns.match(table.header, fields, options.columns)
    report.file, report.layout = Path(file.name).name, table.layout
    report.header, report.sample, report.positions = table.header, table.sample, found
    if table.encoding and not table.encoding.lower().startswith("utf"):
        report.layout += f", {table.encoding}"
    columns.check(table.header, found, fields, options.columns)
    return table.batches(found)
