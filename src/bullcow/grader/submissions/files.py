"""The files in a folder or a zip file, listed in the same way for both, and read only on demand."""

import os
import re
import struct
import unicodedata
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from io import BytesIO
from itertools import islice, takewhile, zip_longest
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from bullcow.rules import InputError
from bullcow.rules.errors import quoted

MAX_LISTED_FILES = 1_000_000
MAX_DEPTH = 40
OUTSIDE = ".."
"""The first part of a path that would lead out of its zip file. Such a file is never read."""

_LITTER = frozenset(
    ("__macosx", "__pycache__", "thumbs.db", "desktop.ini", "node_modules", "site-packages", "venv")
)
_ZIP_ERRORS = (
    BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    ValueError,
    OverflowError,
    RuntimeError,
)
_UTF8_NAME, _ENCRYPTED = 0x800, 0x1


@dataclass(frozen=True)
class File:
    parts: tuple[str, ...]
    """Its path, below whatever was listed. An empty folder has one file, with no name."""
    size: int
    load: Callable[[], bytes]
    executable: bool = False

    @property
    def path(self) -> str:
        return "/".join(self.parts)

    @property
    def name(self) -> str:
        return self.parts[-1]

    @property
    def is_zip(self) -> bool:
        return self.name.lower().endswith(".zip")

    def at(self, *parts: str) -> "File":
        return replace(self, parts=parts)

    def read(self) -> bytes:
        try:
            return self.load()
        except (OSError, *_ZIP_ERRORS) as error:
            raise InputError(f"Cannot read {quoted(self.path, 200)}. {_cause(error)}.") from error


def is_litter(name: str) -> bool:
    """Whether a file or folder is hidden, or is what a tool left behind."""
    return name.startswith(".") or name.casefold() in _LITTER


def list_folder(folder: Path) -> list[File]:
    """Every file but litter. Only the links at its top are followed, since a teacher made those."""
    if len(files := list(islice(_walk(folder, ()), MAX_LISTED_FILES + 1))) > MAX_LISTED_FILES:
        raise InputError(f"{quoted(folder, 200)} has more than {MAX_LISTED_FILES:,} files.")
    return _tidied(files)


def list_zip(stream: IO[bytes], name: str) -> list[File]:
    """Every file but litter. The stream must stay open for as long as they may be read."""
    try:
        archive = ZipFile(stream)
    except (OSError, *_ZIP_ERRORS) as error:
        raise InputError(f"Cannot unpack {quoted(name, 200)}. {_cause(error)}.") from error
    if len(archive.infolist()) > MAX_LISTED_FILES:
        raise InputError(f"{quoted(name, 200)} has more than {MAX_LISTED_FILES:,} files.")
    files = {}
    for member in archive.infolist():
        path = _member_path(member)
        parts = tuple(part for part in path.split("/") if part not in ("", "."))
        if re.match(r"/|[A-Za-z]:/", path) or OUTSIDE in parts:
            parts = (OUTSIDE, path)
        elif path.endswith("/") or any(map(is_litter, parts)) or not parts:
            if folder := tuple(takewhile(lambda part: not is_litter(part), parts)):
                files[*folder, ""] = File((*folder, ""), 0, bytes)
            continue
        load = partial(_read_member, archive, member)
        files[parts] = File(parts, member.file_size, load, bool(member.external_attr >> 16 & 64))
    return _tidied(files.values())


def list_inner_zip(file: File) -> list[File]:
    """The files in a zip file that is itself one of a listing, below its own path."""
    inner = list_zip(BytesIO(file.read()), file.name)
    return [one.at(*file.parts, *one.parts) for one in inner if one.parts[0] != OUTSIDE]


def plain_file(path: Path, *parts: str) -> File:
    """A file on disk. A link is followed."""
    status = path.stat()
    return File(parts, status.st_size, path.read_bytes, bool(status.st_mode & 64))


def _walk(folder: Path, above: tuple[str, ...]) -> Iterator[File]:
    try:
        entries = [entry for entry in os.scandir(folder) if not is_litter(entry.name)]
    except OSError as error:
        if not above:
            raise
        yield File((*above, "…"), 0, partial(_raise, error))
        return
    if above:
        yield File((*above, ""), 0, bytes)
    for entry in entries:
        path, parts = Path(entry.path), (*above, unicodedata.normalize("NFC", entry.name))
        if entry.is_dir(follow_symlinks=not above) and len(parts) < MAX_DEPTH:
            yield from _walk(path, parts)
        elif entry.is_file(follow_symlinks=not above):
            yield plain_file(path, *parts)
        else:  # a link, which could lead to anything, or a device
            yield File(parts, 0, bytes)


def _tidied(files: Iterable[File]) -> list[File]:
    """Sorted, without Python's virtual environments, and with a mark only in empty folders."""
    files = sorted(files, key=lambda file: file.parts)
    tops = {file.parts[:-1] for file in files if file.name == "pyvenv.cfg"}
    inside = {(*top, part) for top in tops for part in ("bin", "Scripts", "lib", "Lib", "include")}
    inside |= {(*top, part) for top in tops for part in ("lib64", "Include", "share", "pyvenv.cfg")}
    depths = {len(parts) for parts in inside}
    files = [file for file in files if not any(file.parts[:depth] in inside for depth in depths)]
    return [
        file
        for file, following in zip_longest(files, files[1:])
        if file.name or not following or following.parts[: len(file.parts) - 1] != file.parts[:-1]
    ]


def _member_path(member: ZipInfo) -> str:
    """Read a member's path. macOS writes UTF-8 without saying so, and PowerShell backslashes."""
    path = member.filename
    if not member.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):
            path = path.encode("cp437").decode()
    return unicodedata.normalize("NFC", path).replace("\\", "/")


def _read_member(archive: ZipFile, member: ZipInfo) -> bytes:
    # Other methods of compression are unpacked in memory without a bound.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or member.flag_bits & _ENCRYPTED:
        raise BadZipFile("Its zip file has a password, or an unusual kind of compression")
    with archive.open(member) as stream:
        return stream.read(member.file_size + 1)


def _raise(error: OSError) -> bytes:
    raise error


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error) or "It is cut short"
