"""Text from files and standard input, however it was saved, and files written whole."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from bullcow.messages import _
from bullcow.rules import InputError
from bullcow.rules.errors import quoted

FilePath = str | os.PathLike[str]

_CHUNK = 2**20
_ENCODINGS = [
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be", "cp1252", "cp1251", "cp932", "cp949", "gb18030"),
]


def read_text(path: FilePath, max_bytes: int) -> str:
    """The text of a file, or of standard input for '-'."""
    try:
        if path == "-":
            return decode(_read(sys.stdin.buffer, 0, max_bytes))
        with _checked(path).open("rb") as file:
            return decode(_read(file, os.fstat(file.fileno()).st_size, max_bytes))
    except OSError as error:
        raise _refusal("read", path, error.strerror) from error


def _read(file: BinaryIO, known_size: int, max_bytes: int) -> bytearray:
    data = bytearray()
    while max(known_size, len(data)) <= max_bytes:
        if not (chunk := file.read(_CHUNK)):
            return data
        if bytes(8) in chunk:
            raise InputError("The file is not text.")
        data += chunk
    raise InputError(f"The file is too large: the limit is {max_bytes:,} bytes.")


def decode(data: bytes | bytearray) -> str:
    """Turn a file's bytes into text with plain line ends."""
    import chardet

    found = chardet.detect(
        data, include_encodings=_ENCODINGS, max_bytes=len(data) or 1, no_match_encoding=None
    )
    if found["encoding"] is None:
        raise InputError(_("The file is not text. Save it as plain text or CSV, in UTF-8."))
    text = data.decode(found["encoding"], "replace")
    # Joined files have marks in the middle, and old DOS tools end a file with Ctrl-Z.
    text = text.replace("\ufeff", "").removesuffix("\x1a")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def check_writable(path: FilePath) -> None:
    """Raise now if `write_file` would fail later. Leaves nothing behind."""
    with _writing(path) as target:
        if not _is_stream(target):
            if target.exists():
                target.open("r+b").close()  # Windows refuses while another program holds it
            draft = _draft(target.resolve())
            draft.touch()
            draft.unlink()


def write_file(path: FilePath, data: bytes) -> None:
    """Replace a file in one step, so that nobody sees half of it."""
    with _writing(path) as target:
        if _is_stream(target):
            target.write_bytes(data)
            return
        target = target.resolve()
        draft = _draft(target)
        try:
            draft.write_bytes(data)
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()


@contextmanager
def _writing(path: FilePath) -> Iterator[Path]:
    target = _checked(path)
    try:
        if target.is_dir():
            raise _refusal("write", path, "It is a folder")
        if target.exists() and not os.access(target, os.W_OK):
            raise _refusal("write", path, "It is read-only")
        yield target
    except OSError as error:
        raise _refusal("write", path, error.strerror) from error


def _checked(path: object) -> Path:
    name = os.fspath(path) if isinstance(path, os.PathLike) else path
    if not isinstance(name, str) or not name or "\0" in name:
        raise InputError(f"{quoted(name)} is not the name of a file.")
    return Path(name)


def _is_stream(target: Path) -> bool:
    """Whether a path is a device or a pipe, which must be written to and never replaced."""
    return target.exists() and not target.is_file()


def _draft(target: Path) -> Path:
    return target.with_name(f".bullcow-{os.urandom(6).hex()}.tmp")


def _refusal(verb: str, path: FilePath, reason: str | None) -> InputError:
    return InputError(f"Cannot {verb} {quoted(os.fspath(path), 200)}. {reason}.")
