"""From the files that people have to one table of check-ins.

A path is unpacked (files), split into text cells (text, tables, yelp), matched to fields (columns),
parsed (cells, coordinates, dates, local_time), and cut and cleaned (checkins).
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rmgcn.data.checkins import read_checkins

__all__ = ["read_checkins"]


def __getattr__(name: str) -> Any:
    # Imported on first use: the map and --help need this package, but none of its readers.
    if name != "read_checkins":
        raise AttributeError(f"module 'rmgcn.data' has no attribute {name!r}")
    from rmgcn.data.checkins import read_checkins

    return read_checkins
