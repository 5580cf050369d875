"""From a path to batches of text rows, whichever layout it holds."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import pandas as pd

from rmgcn.data import columns
from rmgcn.data.columns import FIELDS, Fields, plain
from rmgcn.data.files import File, files_in
from rmgcn.data.options import OptionNeeded, ReadingOptions
from rmgcn.data.report import Report
from rmgcn.data.tables import choose, open_table
from rmgcn.data.yelp import yelp_batches, yelp_files
from rmgcn.progress import Listener

# What Foursquare's files are called after each city.
_FILE_CODES = {"newyork": "NYC", "newyorkcity": "NYC", "tokyo": "TKY"}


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

    if options.city and (named := _named_after(options.city, files)):
        files, options = named, replace(options, city=None)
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


def _named_after(city: str, files: list[File]) -> list[File]:
    """The city's own files, where each city has one, as in Foursquare's archive."""
    names = [plain(Path(file.name).name) for file in files]
    if len(files) == 1 and "tsmc2014" not in names[0]:
        return []
    code = plain(_FILE_CODES.get(plain(city), city))
    return [file for file, name in zip(files, names, strict=True) if code in name]


def table_batches(
    file: File, fields: Fields, options: ReadingOptions, report: Report
) -> Iterator[pd.DataFrame]:
    """A table's rows as text, under the names of the fields."""
    table = open_table(file, fields, options)
    found = columns.match(table.header, fields, options.columns)
    report.file, report.layout, report.header = Path(file.name).name, table.layout, table.header
    report.columns = {name: table.header[position] for name, position in found.items()}
    if table.encoding and not table.encoding.lower().startswith(("ascii", "utf")):
        report.layout += f", {table.encoding}"
    columns.check(table.header, found, fields, options.columns)
    return table.batches(found)
