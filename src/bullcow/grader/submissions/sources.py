"""Telling source files from others, reading their text, and knowing the handout's own."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import PurePosixPath

from bullcow.grader.submissions.files import File
from bullcow.grader.submissions.sites import unnumbered
from bullcow.notation.files import decode
from bullcow.rules import InputError
from bullcow.rules.errors import quoted

MAX_SOURCE_BYTES = 2**23

_SOURCE_SUFFIX = re.compile(
    r"\.(?:py|ipynb|java|class|jar|kt|scala|clj|c|h|cc|cpp|cxx|hh|hpp|cs|fs|rs|go|swift|m|zig|d|js"
    r"|mjs|cjs|ts|rb|pl|pm|php|lua|r|jl|hs|ml|mli|rkt|scm|lisp|ex|exs|erl|dart|nim|pas|f90|tcl|awk"
    r"|sh|bash|bat|cmd|ps1|mk)"
)
_BUILD_FILES = frozenset(
    ("makefile", "cmakelists.txt", "cargo.toml", "cargo.lock", "go.mod", "package.json", "pom.xml")
)
_ARCHIVE_SUFFIXES = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz")
_NOT_CODE = re.compile(r'""".*?"""|^[ \t]*(?:#|//|/?\*)[^\n]*|\s', re.M | re.S)
_MAGIC = re.compile(r"^([ \t]*)(?=%{1,2}\w|!\w)", re.M)
_HANDOUT_PAPERS = ("assignment.md", "rubric.toml", "gradescope.zip")
_MAX_STARTER_BYTES = 2**16


def suffix_of(name: str) -> str:
    """A name's suffix, in lower case and without the .txt that an editor adds to solver.py."""
    path = PurePosixPath(name.casefold())
    inner = PurePosixPath(path.stem).suffix
    return inner if path.suffix == ".txt" and _SOURCE_SUFFIX.fullmatch(inner) else path.suffix


def is_source(name: str) -> bool:
    return bool(_SOURCE_SUFFIX.fullmatch(suffix_of(name))) or name.casefold() in _BUILD_FILES


def may_hold_code(name: str) -> bool:
    return is_source(name) or suffix_of(name) in _ARCHIVE_SUFFIXES


def source_text(file: File) -> str:
    """A file's text, or the code in a notebook's cells. Raises InputError if it has neither."""
    shown = quoted(file.name, 200)
    if file.size > MAX_SOURCE_BYTES:
        raise InputError(f"{shown} is too large: the limit is {MAX_SOURCE_BYTES:,} bytes.")
    data = file.read()
    try:
        text = decode(data)
        return _notebook_code(text) if suffix_of(file.name) == ".ipynb" else text
    except InputError as error:
        raise InputError(f"Cannot read {shown}. {error}") from error


def text_or_nothing(file: File) -> str:
    """A file's text as `source_text` gives it, or "" if it has none."""
    with suppress(InputError):
        return source_text(file)
    return ""


def may_be_garbled(file: File, number: int) -> bool:
    """Whether a line of a file's text has letters that rest on a guess at its encoding."""
    line = "".join(source_text(file).split("\n")[number - 1 : number])
    return not line.isascii() and line.encode(errors="replace") not in file.read()


def _notebook_code(text: str) -> str:
    """The code cells in order. Lines for the notebook itself, such as %time, do nothing."""
    try:
        cells = [cell for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]
        code = "\n".join("".join(cell["source"]) for cell in cells)
    except (ValueError, KeyError, TypeError, RecursionError):
        raise InputError("It is not a Jupyter notebook.") from None
    return _MAGIC.sub(r"\1pass  # ", code)


class Handout:
    """The files that students were given."""

    def __init__(self, starters: Mapping[str, str] = {}) -> None:
        """`starters` has the text of each, by its path in the handout."""
        self._names = {PurePosixPath(path).name.casefold() for path in starters}
        self._code = {_NOT_CODE.sub("", text) for text in starters.values()}

    def is_starter(self, file: File) -> bool:
        """Whether a file has a starter's code, whatever its name, comments and layout."""
        may_be = is_source(file.name) and file.size <= _MAX_STARTER_BYTES
        return may_be and _NOT_CODE.sub("", text_or_nothing(file)) in self._code

    def has(self, file: File) -> bool:
        """Whether a file is one of the handout's, untouched and under its own name."""
        name = unnumbered(file.name)[0].casefold()
        return name in _HANDOUT_PAPERS or (name in self._names and self.is_starter(file))
