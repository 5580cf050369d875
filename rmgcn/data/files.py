"""The files inside a path, whether it is a folder, an archive or compressed."""

import bz2
import gzip
import hashlib
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path, PurePath
from typing import IO, Any

import pyarrow as pa

from rmgcn.errors import InputError
from rmgcn.progress import Listener, Progress

_DECOMPRESSORS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
    b"\x28\xb5\x2f\xfd": lambda stream: pa.CompressedInputStream(stream, "zstd"),
}
_DAMAGE = (EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError, OSError)
_WORKBOOK_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}
_NOT_DATA = re.compile(r"^[._]|^~\$|readme|licen[cs]e|\.(pdf|md|html?|png|jpe?g|docx?)$", re.I)
_HEAD_BYTES = 512
_MAX_NESTING = 4
_MAX_FILES = 1000
_MAX_WHOLE_MB = 1024  # For what cannot be streamed: a workbook, or Parquet inside an archive.


@dataclass(frozen=True)
class File:
    name: str
    path: Path  # The file on disk that it is, or is packed in.
    opener: Callable[[ExitStack], IO[bytes]]
    kind: str = "text"  # Or "workbook" or "parquet".
    head: bytes = b""  # Its first bytes, if they were seen in passing.

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        try:
            with ExitStack() as stack:
                yield self.opener(stack)
        except _DAMAGE as damage:
            if getattr(damage, "errno", None):
                raise
            raise InputError(
                f"{self.name} is damaged or cut off ({damage}). Download or save it again."
            ) from None

    def read_whole(self) -> bytes:
        with self.open() as stream:
            content = b"".join(islice(iter(partial(stream.read, 2**20), b""), _MAX_WHOLE_MB + 1))
        if len(content) > _MAX_WHOLE_MB * 2**20:
            raise _too_large(self)
        return content


def _too_large(file: File) -> InputError:
    return InputError(f"{file.name} unpacks to over 1 GB. Unpack it, or save its table as CSV.")


class _WatchedFile(io.FileIO):
    """Reports how far it has been read, however many layers of unpacking lie on top."""

    def __init__(self, path: Path, progress: Listener) -> None:
        super().__init__(path)
        self._stage, self._progress = f"Reading {path.name} (MB)", progress
        self._megabytes = path.stat().st_size // 10**6 + 1

    def readinto(self, buffer: Any) -> int | None:
        self._progress(Progress(self._stage, self.tell() // 10**6, self._megabytes))
        return super().readinto(buffer)


def files_in(path: Path, progress: Listener) -> list[File]:
    """Every file there that may hold data. Its kind is told from its content, not its name."""
    if not path.exists():
        raise InputError(f"There is no file or folder {path}.")
    if not (path.is_dir() or path.is_file()):
        raise InputError(f"{path} is not an ordinary file. Save the data to a file first.")

    def open_watched(path: Path, stack: ExitStack) -> IO[bytes]:
        return stack.enter_context(io.BufferedReader(_WatchedFile(path, progress), 2**20))

    paths = [path]
    if path.is_dir():
        paths = [inner for inner in sorted(path.iterdir()) if inner.is_file() and _is_data(inner)]
    files = _unpack_all([File(each.name, each, partial(open_watched, each)) for each in paths], 0)
    if not files:
        raise InputError(f"{path.name} holds no data file.")
    return files


def provenance(files: list[File]) -> dict[str, str]:
    """The files' names, and the checksum of those on disk, joined in order of name."""
    digest, paths = hashlib.sha256(), sorted({file.path for file in files})
    for path in paths:
        with path.open("rb") as stream:
            hashlib.file_digest(stream, lambda: digest)
    name = ", ".join(sorted(PurePath(file.name).name for file in files))
    if files[0].name != files[0].path.name:
        name += f" in {files[0].path.name}"
    return {"name": name, "sha256": digest.hexdigest()}


def _is_data(name: str | Path) -> bool:
    return not _NOT_DATA.search(PurePath(name).name)


def _unpack_all(files: list[File], depth: int) -> list[File]:
    if len(files) > _MAX_FILES or depth > _MAX_NESTING:
        raise InputError(
            f"There are too many files, or archives within archives, around {files[0].name}. "
            "Pass the one file that holds the check-ins."
        )
    return [inner for file in files for inner in _unpack(file, depth + 1)]


def _unpack(file: File, depth: int) -> list[File]:
    def inner(name: str, opener: Callable[..., IO[bytes]], *arguments: object) -> File:
        return File(name, file.path, partial(opener, file, *arguments))

    if not (head := file.head):
        with file.open() as stream:
            head = stream.read(_HEAD_BYTES)
    for magic, decompress in _DECOMPRESSORS.items():
        if head.startswith(magic):
            return _unpack_all([inner(file.name, _decompressed, decompress)], depth)
    if head.startswith(b"PAR1"):
        return [replace(file, kind="parquet")]
    if head.startswith(b"\xd0\xcf\x11\xe0"):  # Excel before 2007.
        return [replace(file, kind="workbook")]
    if head[257:262] == b"ustar":
        # Reaching a member means unpacking all that come before it, so look at each just once.
        with file.open() as stream, tarfile.TarFile(fileobj=stream) as tar:
            data = (member for member in tar if member.isfile() and _is_data(member.name))
            members = [
                replace(inner(member.name, _from_tar, member), head=content.read(_HEAD_BYTES))
                for member in islice(data, _MAX_FILES + 1)
                if (content := tar.extractfile(member))
            ]
        return _unpack_all(members, depth)
    if head.startswith(b"PK\x03\x04"):
        with file.open() as stream, zipfile.ZipFile(stream) as archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
        if _WORKBOOK_PARTS.isdisjoint(entry.filename for entry in entries):
            names = [entry.filename for entry in entries if _is_data(entry.filename)]
            return _unpack_all([inner(name, _from_zip, name) for name in names], depth)
        if sum(entry.file_size for entry in entries) > _MAX_WHOLE_MB * 2**20:
            raise _too_large(file)
        return [replace(file, kind="workbook")]
    return [file]


def _decompressed(file: File, decompress: Callable[[IO[bytes]], Any], stack: ExitStack) -> Any:
    return stack.enter_context(decompress(file.opener(stack)))


def _from_zip(file: File, name: str, stack: ExitStack) -> IO[bytes]:
    archive = stack.enter_context(zipfile.ZipFile(file.opener(stack)))
    try:
        return stack.enter_context(archive.open(name))
    except RuntimeError:  # A password, or a method that Python lacks.
        raise InputError(f"{file.name} is locked or unusually packed. Unzip it first.") from None


def _from_tar(file: File, member: tarfile.TarInfo, stack: ExitStack) -> Any:
    tar = stack.enter_context(tarfile.TarFile(fileobj=file.opener(stack)))
    return tar.extractfile(member)
