"""The model folder: a JSON manifest that names safetensors weights and Parquet tables."""

import hashlib
import io
import json
import os
import re
import secrets
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import safetensors.numpy

from rmgcn.errors import InputError

FORMAT = "rmgcn-model"
VERSION = 1
MANIFEST = "manifest.json"
_SUFFIXES = {"weights": "safetensors", "checkins": "parquet", "held_out": "parquet"}
_DATA_FILE = re.compile(rf"({'|'.join(_SUFFIXES)})-[0-9a-f]{{12}}\.(safetensors|parquet)")


@dataclass(frozen=True)
class Contents:
    description: dict[str, Any]  # The manifest's settings, fitted values and source.
    weights: dict[str, np.ndarray]
    checkins: pd.DataFrame
    held_out: pd.DataFrame


def check_destination(folder: Path) -> None:
    """Refuse to save over anything but a model or an empty folder."""
    nearest = next((parent for parent in folder.absolute().parents if parent.exists()), folder)
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise InputError(
            f"Cannot save to {folder}: {nearest} is not a folder that can be written to."
        )
    if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
        try:
            _read_manifest(folder)
        except InputError as reason:
            raise InputError(f"{reason} It was left as it is: save to a new folder.") from None


def write(folder: Path, contents: Contents) -> None:
    """Save so that, wherever this is cut short, `folder` holds one whole model or none."""
    folder = folder.expanduser().resolve()
    check_destination(folder)
    weights = {name: np.asarray(array, order="C") for name, array in contents.weights.items()}
    blobs = {
        "weights": safetensors.numpy.save(weights),
        "checkins": _parquet(contents.checkins),
        "held_out": _parquet(contents.held_out),
    }
    hashes = {role: hashlib.sha256(blob).hexdigest() for role, blob in blobs.items()}
    manifest = {"format": FORMAT, "version": VERSION, **contents.description, "sha256": hashes}
    files = {_file_name(role, hashes[role]): blob for role, blob in blobs.items()}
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
        if _DATA_FILE.fullmatch(path.name) and path.name not in files:
            path.unlink()


def read(folder: Path) -> Contents:
    manifest = _read_manifest(folder)
    blobs = {}
    for role in _SUFFIXES:
        digest = str(manifest["sha256"].get(role))
        path = folder / _file_name(role, digest)
        if not _DATA_FILE.fullmatch(path.name) or not path.is_file():
            raise damaged(folder, f"its {role} file is missing")
        blobs[role] = path.read_bytes()
        if hashlib.sha256(blobs[role]).hexdigest() != digest:
            raise damaged(folder, f"{path.name} has changed since it was saved")
    return Contents(
        manifest,
        safetensors.numpy.load(blobs["weights"]),
        pd.read_parquet(io.BytesIO(blobs["checkins"])),
        pd.read_parquet(io.BytesIO(blobs["held_out"])),
    )


def damaged(folder: Path, why: str) -> InputError:
    return InputError(f"The model in {folder} is damaged: {why}. Copy it or train it again.")


def _read_manifest(folder: Path) -> dict[str, Any]:
    if not folder.exists():
        raise InputError(f"There is no folder {folder}. Make a model with `rmgcn train`.")
    if not (folder / MANIFEST).is_file():
        raise InputError(f"{folder} is not a model folder: it has no {MANIFEST}.")
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
    except ValueError:
        raise damaged(folder, f"{MANIFEST} is not valid JSON") from None
    if not isinstance(manifest, dict) or manifest.get("format") != FORMAT:
        raise InputError(f"{folder} is not a model folder: its {MANIFEST} is another program's.")
    version = manifest.get("version")
    if isinstance(version, int) and version > VERSION:
        raise InputError(
            f"The model in {folder} has format {version}, and this release reads up to {VERSION}. "
            "Upgrade RMGCN Explorer to open it."
        )
    if version != VERSION or not isinstance(manifest.get("sha256"), dict):
        raise damaged(folder, f"{MANIFEST} is incomplete")
    return manifest


def _file_name(role: str, digest: str) -> str:
    return f"{role}-{digest[:12]}.{_SUFFIXES[role]}"


def _parquet(table: pd.DataFrame) -> bytes:
    return table.to_parquet(index=False, compression="zstd")


def _write_through(path: Path, blob: bytes) -> None:
    with path.open("wb") as file:
        file.write(blob)
        file.flush()
        os.fsync(file.fileno())
