"""What was read from a file, and what was left out."""

import textwrap
from dataclasses import dataclass, field

import pandas as pd

from rmgcn.data.columns import FIELDS
from rmgcn.wording import counted

_EXAMPLES = 3


@dataclass
class LeftOut:
    broken: bool  # Otherwise the rows were sound, but not wanted.
    count: int = 0
    examples: list[str] = field(default_factory=list)


@dataclass
class Report:
    """Filled in as reading goes, so that after an error it holds what was known by then."""

    file: str = ""
    layout: str = ""
    header: list[str] = field(default_factory=list)
    sample: list[str] = field(default_factory=list)  # The cells of an early row.
    positions: dict[str, int] = field(default_factory=dict)  # Of each field in the header.
    rows: int = 0
    summary: str = ""
    left_out: dict[str, LeftOut] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    @property
    def columns(self) -> dict[str, str]:
        """The header's name for each field."""
        return {name: self.header[position] for name, position in self.positions.items()}

    @property
    def broken(self) -> int:
        return sum(rows.count for rows in self.left_out.values() if rows.broken)

    def leave_out(
        self, rows: pd.DataFrame, unwanted: pd.Series, reason: str, broken: bool = True
    ) -> pd.DataFrame:
        """Record the unwanted rows under a reason, and return the others."""
        if not unwanted.any():
            return rows
        entry = self.left_out.setdefault(reason, LeftOut(broken))
        entry.count += int(unwanted.sum())
        first = unwanted.to_numpy().nonzero()[0][: _EXAMPLES - len(entry.examples)]
        entry.examples += [example(rows.iloc[position]) for position in first]
        return rows[~unwanted]

    def count_out(self, count: int, reason: str) -> None:
        """Record sound rows that were passed over without being parsed."""
        if count:
            self.rows += count
            self.left_out.setdefault(reason, LeftOut(broken=False)).count += count

    def reasons(self) -> str:
        """Why rows were left out, with examples."""
        return "\n".join(
            "\n    ".join([f"  {rows.count:,} left out: {reason}", *rows.examples])
            for reason, rows in self.left_out.items()
        )

    def __str__(self) -> str:
        renamed = [f"{name} = {column}" for name, column in self.columns.items() if name != column]
        lines = [
            f"Read {counted(self.rows, 'row')} from {self.file} ({self.layout}).",
            f"  Columns: {', '.join(renamed)}" if renamed else "",
            self.reasons(),
            *(f"  {note}" for note in self.notes),
            f"Kept {self.summary}.",
        ]
        return "\n".join(filter(None, lines))


def example(row: pd.Series) -> str:
    """A row's line number, and those of its cells that were read."""
    cells = " | ".join(str(row[name])[:60] for name in FIELDS if name in row).rstrip(" |")
    where = f"{row['file']} line" if "file" in row else "line"
    return f"{where} {row['line']}: {textwrap.shorten(cells, 170, placeholder=' …')}"
