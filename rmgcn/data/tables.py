"""Text, workbooks and Parquet as one kind of table: a header, and batches of text cells."""

import datetime
import io
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from typing import TypeVar

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
import python_calamine

from rmgcn.data import columns, text
from rmgcn.data.columns import Fields, plain
from rmgcn.data.files import File
from rmgcn.data.options import OptionNeeded, ReadingOptions, listed
from rmgcn.data.text import Rows
from rmgcn.errors import InputError

_SEPARATORS = {",": "comma", ";": "semicolon", "\t": "tab", "|": "bar"}
_TOP_ROWS = 100  # The header is looked for among these.
_TOP_BYTES = 2**18
_BATCH_ROWS = 200_000
_PADDING = " \t\n\r\0\xa0\u3000\ufeff"
_NUMBER = r"[-−]?\d+([.,]\d+)?([eE][+-]?\d+)?"

# Published data sets without a header: their columns, and a pattern for one row's cells.
_LAYOUTS = {
    "Foursquare": (
        "user,venue,category id,category,latitude,longitude,UTC offset,UTC time",
        rf"([^\t]*\t){{4}}({_NUMBER}\t){{3}}\w{{3}} \w{{3}} \d\d [\d:]{{8}} \+0000 \d{{4}}",
    ),
    "Gowalla or Brightkite": (
        "user,UTC time,latitude,longitude,place",
        rf"[^\t]+\t\d{{4}}-\d\d-\d\d[T ][\d:]{{8}}(Z|[+-][\d:]+)(\t{_NUMBER}){{2}}\t[^\t]+",
    ),
}

Named = TypeVar("Named")


@dataclass(frozen=True)
class Table:
    name: str
    layout: str
    header: list[str]
    sample: list[str]  # An early row, to tell the columns by. It may be short or empty.
    # Given each field's position, frames of trimmed text with those fields as columns, plus each
    # row's `line` and its `fault`: what is wrong with its shape, if anything.
    batches: Callable[[Mapping[str, int]], Iterator[pd.DataFrame]]
    encoding: str = ""


@dataclass(frozen=True)
class _Header:
    names: list[str]
    sample: list[str]
    line: int  # 0 for a file without one.
    recognised: int  # How many required fields it has.
    layout: str = ""


def open_table(file: File, fields: Fields, options: ReadingOptions) -> Table:
    if file.kind == "parquet":
        return _parquet(file)
    find_header = partial(_find_header, fields=fields, chosen=options.columns)
    if file.kind == "workbook":
        return _workbook(file, find_header, options.table)
    return _delimited(file, find_header, options.encoding or text.encoding_of(file))


def choose(tables: Mapping[str, Named], wanted: str | None, where: str) -> Named:
    """The only file or sheet, or the one with the name, or part of the name, that is wanted."""
    names = list(tables)
    if wanted:
        names = [name for name in names if name == wanted] or [
            name for name in names if plain(wanted) in plain(name)
        ]
    if len(names) == 1:
        return tables[names[0]]
    cause = f"{where} holds {'more than one table' if names else f'no table named {wanted!r}'}."
    fix = f"Choose with --table NAME among: {listed(list(tables))}."
    raise OptionNeeded(cause, fix, "table", list(tables))


def _find_header(rows: Rows, fields: Fields, chosen: Mapping[str, str]) -> _Header:
    """The row that names the most fields; failing that, the first of the table's full width."""
    top = {
        int(line): [cell.strip(_PADDING) for cell in cells]
        for line, cells in zip(rows.lines, rows.cells[:_TOP_ROWS].to_pylist(), strict=False)
    }
    filled = {line: sum(map(bool, cells)) for line, cells in top.items()}
    if not any(filled.values()):
        return _Header([], [], 0, 0)
    by_name = {name: column for name, column in chosen.items() if not column.isdecimal()}
    recognised = {
        line: sum(fields[name].required for name in columns.match(cells, fields, by_name))
        for line, cells in top.items()
    }
    line = max(recognised, key=recognised.__getitem__)
    if recognised[line] < 2:
        for layout, (heading, pattern) in _LAYOUTS.items():
            for cells in top.values():
                if len(cells) > 2 and re.fullmatch(pattern, "\t".join(cells).rstrip()):
                    return _Header(heading.split(","), cells, 0, len(fields), layout)
        usual = np.median([count for count in filled.values() if count])
        line = next(line for line, count in filled.items() if count >= usual)
        if any(re.fullmatch(_NUMBER, cell) for cell in top[line]):
            numbers = [str(position + 1) for position in range(len(top[line]))]
            return _Header(numbers, top[line], 0, 0)
    names = [cell or f"column {position + 1}" for position, cell in enumerate(top[line])]
    sample = next((top[below] for below in top if below > line and filled[below]), [])
    return _Header(names, sample, line, recognised[line])


def _frames(
    blocks: Callable[[], Iterator[Rows]], header: _Header, positions: Mapping[str, int]
) -> Iterator[pd.DataFrame]:
    width = len(header.names)
    for rows in blocks():
        lengths = pc.list_value_length(rows.cells).to_numpy()
        starts, cells = rows.cells.offsets.to_numpy()[:-1], rows.cells.values
        frame = _frame(
            {
                name: cells.take(pa.array(starts + position, mask=lengths <= position))
                for name, position in positions.items()
            },
            rows.lines,
        )
        wanted = _has_content(frame) & (rows.lines > header.line)
        if (lengths > width).any():
            extra = _trimmed(pc.binary_join(pc.list_slice(rows.cells, width), ""))
            frame.loc[np.array(pc.not_equal(extra, "")), "fault"] = "more cells than the header"
        if rows.unfinished and lengths[-1] < width:
            frame.loc[len(frame) - 1, "fault"] = "the last line is cut off"
        yield frame[wanted]


def _frame(cells: Mapping[str, pa.Array], lines: np.ndarray) -> pd.DataFrame:
    trimmed = {name: pd.array(_trimmed(column), dtype="str") for name, column in cells.items()}
    return pd.DataFrame(trimmed).assign(line=lines, fault="")


def _has_content(frame: pd.DataFrame) -> pd.Series:
    return (frame.drop(columns="line") != "").any(axis=1)


def _trimmed(cells: pa.Array) -> pa.Array:
    return pc.utf8_trim(cells, _PADDING).fill_null("")


def _delimited(file: File, find_header: Callable[[Rows], _Header], encoding: str) -> Table:
    blocks = text.read_lines(file, encoding, _TOP_BYTES)
    top = list(islice(chain.from_iterable(block.text.to_pylist() for block in blocks), _TOP_ROWS))
    lines = text.Lines(1, pa.array(top, pa.string()))
    headers = {separator: find_header(text.split(lines, separator)) for separator in _SEPARATORS}
    separator = max(headers, key=lambda key: (headers[key].recognised, len(headers[key].names)))
    header = headers[separator]
    if not header.names:
        raise InputError(f"{file.name} is empty.")
    if "".join(top).lstrip().startswith(("{", "[")) and header.recognised < 2:
        raise InputError(
            f"{file.name} is JSON, which is read only as Yelp's business file together with its "
            "review or tip file. Save other data as CSV, xlsx or Parquet."
        )

    def rows() -> Iterator[Rows]:
        return (text.split(lines, separator) for lines in text.read_lines(file, encoding))

    layout = header.layout or f"{_SEPARATORS[separator]}-separated text"
    return Table(
        file.name, layout, header.names, header.sample, partial(_frames, rows, header), encoding
    )


def _workbook(file: File, find_header: Callable[[Rows], _Header], wanted: str | None) -> Table:
    content = io.BytesIO(file.read_whole())
    try:
        book = python_calamine.CalamineWorkbook.from_filelike(content)
        sheets = {
            name: book.get_sheet_by_name(name, load_merged_cells=False) for name in book.sheet_names
        }
    except python_calamine.CalamineError as damage:
        raise InputError(
            f"{file.name} is damaged or locked ({damage}). Save it again, without a password."
        ) from None
    headers = {
        name: find_header(next(_sheet_rows(sheet, _TOP_ROWS)))
        for name, sheet in sheets.items()
        if sheet.start is not None
    }
    if not headers:
        raise InputError(f"{file.name} is empty.")
    best = max(header.recognised for header in headers.values())
    name = choose(
        {name: name for name, header in headers.items() if wanted or header.recognised == best},
        wanted,
        file.name,
    )
    batches = partial(_frames, partial(_sheet_rows, sheets[name], _BATCH_ROWS), headers[name])
    return Table(file.name, f"sheet {name}", headers[name].names, headers[name].sample, batches)


def _sheet_rows(sheet: python_calamine.CalamineSheet, size: int) -> Iterator[Rows]:
    rows, first = sheet.iter_rows(), 1
    while batch := [list(map(_cell_text, row)) for row in islice(rows, size)]:
        yield Rows(first + np.arange(len(batch)), pa.array(batch, pa.list_(pa.string())))
        first += len(batch)


def _cell_text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        # Spreadsheets keep 15 digits. In their own notation, a longer id is known to be rounded.
        return str(int(cell)) if abs(cell) < 1e15 else f"{cell:.15E}"
    if type(cell) is datetime.date:  # A workbook cannot tell a date from its midnight.
        return f"{cell} 00:00:00"
    return str(cell)


def _parquet(file: File) -> Table:
    def batches(positions: Mapping[str, int]) -> Iterator[pd.DataFrame]:
        first, wanted = 1, list({header[position] for position in positions.values()})
        with _parquet_file(file) as parquet:
            for batch in parquet.iter_batches(_BATCH_ROWS, columns=wanted, use_threads=False):
                batch.validate(full=True)  # Nothing else checks that its text is UTF-8.
                cells = {name: _as_text(batch[header[at]]) for name, at in positions.items()}
                frame = _frame(cells, first + np.arange(len(batch)))
                yield frame[_has_content(frame)]
                first += len(batch)

    with _parquet_file(file) as parquet:
        header: list[str] = parquet.schema_arrow.names
    return Table(file.name, "Parquet", header, [], batches)


@contextmanager
def _parquet_file(file: File) -> Iterator[pq.ParquetFile]:
    try:
        with file.open() as stream:
            # Parquet jumps about in its file, which an unpacking stream does slowly or not at all.
            packed = not isinstance(stream, io.BufferedReader) or file.name != file.path.name
            yield pq.ParquetFile(pa.BufferReader(file.read_whole()) if packed else stream)
    except (pa.ArrowException, UnicodeError) as damage:
        raise InputError(f"{file.name} cannot be read as a Parquet table: {damage}") from None


def _as_text(column: pa.Array) -> pa.Array:
    if pa.types.is_list(column.type) or pa.types.is_large_list(column.type):
        return pc.binary_join(column.cast(pa.list_(pa.string())), ", ")
    if pa.types.is_floating(column.type):
        # Whole numbers in a column with gaps are ids, which must not turn into 1e+10.
        column = pc.if_else(pc.is_finite(column), column, None)
        with suppress(pa.ArrowInvalid):
            column = column.cast(pa.int64())
    return column.cast(pa.string())
