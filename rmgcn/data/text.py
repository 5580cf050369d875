"""Text files, as numbered lines and as rows of cells."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import chardet
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from rmgcn.data.files import File
from rmgcn.data.options import OptionNeeded
from rmgcn.errors import InputError

BLOCK_BYTES = 2**24
_SAMPLE_BYTES = 2**26
_SAMPLE_LINES = 20_000
# Unicode, and what Excel writes in Western Europe, the Americas and East Asia.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252", "cp932", "cp949", "gb18030")
_MAX_LINES_IN_A_ROW = 100


@dataclass(frozen=True)
class Lines:
    first: int  # The number of the first, from 1.
    text: pa.StringArray
    unfinished: bool = False  # The file ends here, without a line end.


@dataclass(frozen=True)
class Rows:
    lines: np.ndarray  # The number of the line on which each starts.
    cells: pa.ListArray
    unfinished: bool = False


def encoding_of(file: File) -> str:
    with file.open() as stream:
        lines = stream.read(_SAMPLE_BYTES).splitlines()
    # Among ids, numbers and repeats, a few accents say too little and pass for Japanese.
    telling = islice((line for line in lines if not line.isascii()), _SAMPLE_LINES)
    cells = dict.fromkeys(re.split(rb"[\t,;\0]", b",".join(telling)))
    sample = b" ".join([*lines[:1], *(cell for cell in cells if not cell.isascii())])
    found = chardet.detect(sample, max_bytes=_SAMPLE_BYTES, include_encodings=_ENCODINGS)
    if not found["encoding"]:
        raise InputError(f"{file.name} is not a table. Save it as CSV, xlsx or Parquet.")
    return found["encoding"]


def read_lines(file: File, encoding: str, block_bytes: int = BLOCK_BYTES) -> Iterator[Lines]:
    """The file's lines in blocks, which end outside quotes where they can."""
    first, rest = 1, ""
    for block in _decoded(file, encoding, block_bytes):
        whole, line_end, rest = (rest + block).rpartition("\n")
        if len(rest) > BLOCK_BYTES:
            raise InputError(f"{file.name} is not a table: line {first} runs on for megabytes.")
        if line_end:
            lines = pc.split_pattern(pa.array([whole]), "\n")[0].values
            held = _lines_inside_quotes(lines) if whole.count('"') % 2 else 0
            rest = "\n".join([*lines[len(lines) - held :].to_pylist(), rest])
            yield Lines(first, lines[: len(lines) - held])
            first += len(lines) - held
    if rest:
        yield Lines(first, pa.array(rest.split("\n")), unfinished=not rest.endswith("\n"))


def _decoded(file: File, encoding: str, block_bytes: int) -> Iterator[str]:
    try:
        b" ".decode(encoding, "ignore")  # Refuses codecs that make no text, such as zlib.
        decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(), True)
        with file.open() as stream:
            while block := stream.read(block_bytes):
                yield decoder.decode(block)
        yield "\n" if decoder.getstate()[1] & 1 else ""  # A last "\r" still waits for its "\n".
    except (UnicodeError, LookupError):
        raise OptionNeeded(
            f"{file.name} cannot be read as {encoding} text.",
            "Save it as UTF-8, or name its encoding, as in --encoding cp1252.",
            "encoding",
        ) from None


def _lines_inside_quotes(lines: pa.StringArray) -> int:
    """How many of the last lines follow a quote that is still open."""
    counts = pc.count_substring(lines[-_MAX_LINES_IN_A_ROW:], '"').to_numpy()
    odd = np.flatnonzero(counts % 2)
    return int(len(counts) - odd[-1]) if len(odd) else 0


def split(lines: Lines, separator: str) -> Rows:
    """Split lines into cells. Only those with quotes need the csv module, which is slower."""
    cells = pc.split_pattern(lines.text, separator)
    source = np.arange(len(cells))  # Each line's row in `cells`, or -1 if it continues another.
    with_quotes = pc.indices_nonzero(pc.match_substring(lines.text, '"')).to_pylist()
    text = lines.text.to_pylist() if with_quotes else []
    records: list[list[str]] = []
    for start in with_quotes:
        if source[start] >= 0 and (found := _quoted_row(text, start, separator)):
            record, length = found
            source[start] = len(cells) + len(records)
            if length > 1:
                source[start + 1 : start + length] = -1
            records.append(record)
    starts = np.flatnonzero(source >= 0)
    if records:
        cells = pa.concat_arrays([cells, pa.array(records, cells.type)]).take(source[starts])
    return Rows(lines.first + starts, cells, lines.unfinished)


def _quoted_row(text: list[str], start: int, separator: str) -> tuple[list[str], int] | None:
    """The cells of the row that starts on this line, and the number of its lines.

    None if a stray quote would swallow the rows below. It then counts as an ordinary character.
    """
    following = (text[line] + "\n" for line in range(start, len(text)))
    lines = islice(following, _MAX_LINES_IN_A_ROW)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        record = next(reader)
    except csv.Error:
        return None
    if reader.line_num > 1 or record[-1].endswith("\n"):
        swallowed = (line for cell in record for line in cell.split("\n")[1:])
        unclosed = record[-1].endswith("\n") and '"' not in text[start + reader.line_num - 1][-1:]
        if unclosed or any(_looks_like_a_row(line, separator) for line in swallowed):
            return None
    return record, reader.line_num


def _looks_like_a_row(line: str, separator: str) -> bool:
    return sum(any(map(str.isdigit, cell)) for cell in line.split(separator)) >= 3
