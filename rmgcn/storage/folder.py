"""Writing a model folder and reading it back."""

import hashlib
import json
import os
import secrets
import shutil
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import safetensors.numpy

from rmgcn.model.city import City
from rmgcn.model.visits import VISIT_COLUMNS, Visits
from rmgcn.storage.manifest import (
    DATA_FILE,
    FORMAT,
    MANIFEST,
    VERSION,
    check_destination,
    damaged,
    data_files,
    file_name,
    read_manifest,
)

# The check-ins that were trained on, and those held out. Recommending needs neither.
Records = Callable[[], tuple[pd.DataFrame, pd.DataFrame]]


@dataclass(frozen=True)
class Contents:
    description: dict[str, Any]  # The manifest's settings, fitted values and source.
    weights: dict[str, np.ndarray]
    city: City
    records: Records


def write(folder: Path, contents: Contents) -> None:
    """Save so that, wherever this is cut short, `folder` holds one whole model or none."""
    folder = folder.expanduser().resolve()
    check_destination(folder)
    weights = {name: np.asarray(array, order="C") for name, array in contents.weights.items()}
    city, (checkins, held_out) = contents.city, contents.records()
    tables = {
        "checkins": checkins,
        "held_out": held_out,
        "people": city.users.to_frame(),
        "places": city.places,
        "visits": pd.DataFrame({name: getattr(city.visits, name) for name in VISIT_COLUMNS}).astype(
            {"user": "int32", "place": "int32", "slot": "int8"}
        ),
    }
    blobs = {"weights": safetensors.numpy.save(weights)}
    blobs |= {role: _parquet(table) for role, table in tables.items()}
    hashes = {role: hashlib.sha256(blob).hexdigest() for role, blob in blobs.items()}
    manifest = {"format": FORMAT, "version": VERSION, **contents.description, "sha256": hashes}
    files = {file_name(role, hashes[role]): blob for role, blob in blobs.items()}
    files[MANIFEST] = (json.dumps(manifest, indent=1) + "\n").encode()

    draft = folder.with_name(f".{folder.name}.{secrets.token_hex(4)}")
    draft.mkdir(parents=True)
    try:
        for name, blob in files.items():
            _write_through(draft / name, blob)
        if not (folder / MANIFEST).exists():
            if folder.exists():
                folder.rmdir()
            draft.rename(folder)
            return
        # A folder cannot replace another in one step. The files' names hold their hashes, so they
        # can move in beside the earlier model's, and the manifest, last, switches over.
        for name in files:
            (draft / name).replace(folder / name)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    for path in folder.iterdir():
        if DATA_FILE.fullmatch(path.name) and path.name not in files:
            path.unlink()


def read(folder: Path) -> Contents:
    manifest = read_manifest(folder)
    files = data_files(folder, manifest)

    def check(role: str) -> None:
        with files[role].open("rb") as file:
            if hashlib.file_digest(file, "sha256").hexdigest() != manifest["sha256"][role]:
                raise damaged(folder, f"{files[role].name} has changed since it was saved")

    with ThreadPoolExecutor() as pool:
        list(pool.map(check, files))
    # Held as bytes, since the folder may have been saved over or deleted by the time of asking.
    packed = {role: path.read_bytes() for role, path in files.items() if role != "weights"}
    earlier, later = packed.pop("checkins"), packed.pop("held_out")
    records = cache(lambda: (_table(earlier).to_pandas(), _table(later).to_pandas()))
    city = City.of(records()[0]) if manifest["version"] == 1 else _city(**packed)
    return Contents(manifest, safetensors.numpy.load_file(files["weights"]), city, records)


def _city(people: bytes, places: bytes, visits: bytes) -> City:
    users, table = pd.Index(_table(people).to_pandas().user_id), _table(places).to_pandas()
    numbered = _table(visits)
    columns = {name: numbered[name].to_numpy() for name in VISIT_COLUMNS}
    return City(users, table, Visits(**columns, n_users=len(users), n_places=len(table)))


def _parquet(table: pd.DataFrame) -> bytes:
    # In one row group, a column is read into one array and need not be copied together.
    return table.to_parquet(index=False, compression="zstd", row_group_size=len(table) + 1)


def _table(parquet: bytes) -> pa.Table:
    return pq.ParquetFile(pa.BufferReader(parquet)).read()


def _write_through(path: Path, blob: bytes) -> None:
    with path.open("wb") as file:
        file.write(blob)
        file.flush()
        os.fsync(file.fileno())
