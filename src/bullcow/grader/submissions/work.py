"""One student's work: opening it, choosing the file to grade, and making a private copy."""

import hashlib
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from functools import cache
from itertools import takewhile
from pathlib import PurePosixPath

from bullcow.grader.failures import Failure, undecided
from bullcow.grader.sandbox.workspace import Workspace, private_workspace
from bullcow.grader.settings import Entry, Settings, Target
from bullcow.grader.submissions.files import MAX_DEPTH, File, list_inner_zip
from bullcow.grader.submissions.layout import Submission
from bullcow.grader.submissions.sites import unnumbered
from bullcow.grader.submissions.sources import (
    Handout,
    is_source,
    may_hold_code,
    suffix_of,
    text_or_nothing,
)
from bullcow.rules import InputError
from bullcow.rules.errors import quoted

MAX_BYTES, MAX_FILES, MAX_NESTING = 64 * 10**6, 10_000, 3

_MAX_NAME_BYTES = 200
_MAX_SEARCHED = 200
_PYTHON_SUFFIXES = (".py", ".ipynb", ".txt", "")
_DEFINITION = re.compile(r"^(?:[ \t]*def[ \t]+(\w+)|(\w+)[ \t]*=(?!=))", re.M)
_IMPORT = re.compile(r"^[ \t]*(?:from|import)[ \t].*", re.M)
_LATER = re.compile(r"final|new|latest|fixed|updated|v\d|\(\d+\)|-\d+\.", re.I)
"""In a path, a sign that a file may replace the one with the usual name."""
_NOT_ON_WINDOWS = re.compile(
    r'[<>:"|?*\x00-\x1f]|[. ]$|^(?=(?:con|prn|aux|nul|com\d|lpt\d)\b)', re.I
)


@dataclass
class Choice:
    """The file to grade, if there is one to name, and the folder in which to run."""

    file: File | None
    folder: tuple[str, ...] = ()
    target: Target | None = None
    """The function to call in that folder."""
    run_as: tuple[str, ...] = ()
    """The path that a command expects the file to have."""
    is_starter: bool = False
    flags: list[str] = field(default_factory=list)


class Work:
    """A student's files, with their zip files opened. Raises a `Failure` if it is too large."""

    def __init__(self, submission: Submission, handout: Handout) -> None:
        self._handout, self._latest = handout, submission.latest
        self._text = cache(text_or_nothing)
        self._problems: list[str] = []
        self.files, self.left_out = _cut_to_fit(self._opened(submission.files))
        check_size(self.files)

    def find(self, entry: Entry, settings: Settings) -> Choice:
        """Choose the file for the task's solver or its scorer, or raise if that is not clear."""
        names = settings.files
        if isinstance(entry, Target):
            choice = self._find_function(entry, [name for name in names if name != entry.file])
        else:
            choice = self._find_program(names[:-1] if settings.scorer else names, names)
        if self.left_out:
            choice.flags.append(f"Left out for size: {_listed(self.left_out)}.")
        return choice

    def _find_function(self, target: Target, others: Sequence[str]) -> Choice:
        """Find the file that defines a function. `others` are the task's other files."""
        files = [one for one in self.files if suffix_of(one.name) in _PYTHON_SUFFIXES]
        files.sort(key=lambda one: self._distance(one, target.file))
        defined = {one: self._defined_name(one, target) for one in files[:_MAX_SEARCHED]}
        pool = [one for one, name in defined.items() if name]
        if not pool:  # running it shows whether it is broken, or only has another name for it
            scripts = [one for one in files if suffix_of(one.name) == ".py"]
            named = [one for one in scripts if self._is_named(one, target.file)]
            pool = named or [one for one in scripts if len(scripts) == 1 and one.name not in others]
        choice = self._choose(pool, target.file, others, f"No file defines {target.name}.")
        assert choice.file
        name = defined.get(choice.file) or target.name
        choice.target = Target(name_on_disk(choice.file.name), name)
        if name != target.name:
            choice.flags.append(f"The function is called {name}.")
        return choice

    def _find_program(self, names: Sequence[str], others: Sequence[str]) -> Choice:
        """Find the file that a command names, under that name or one like it."""
        for name in names:
            wanted = PurePosixPath(name)
            kin = [one for one in self.files if suffix_of(one.name) == suffix_of(name)]
            if not is_source(name):
                kin = [one for one in kin if self._is_named(one, name)]
            alike = [one for one in kin if wanted.stem.casefold() in one.name.casefold()]
            if pool := alike or kin[: len(kin) == 1]:
                choice = self._choose(pool, name, others, "")
                assert choice.file
                above = choice.file.parts[:-1]
                depth = len(wanted.parts) - 1
                if depth and above[-depth:] == wanted.parts[:-1]:
                    choice.folder = above[:-depth]
                choice.run_as = (*choice.folder, *wanted.parts)
                return choice
        if any(map(is_source, names)) or self._problems or not self.files:
            raise self._not_found(f"There is no file called {quoted(names[0])}." if names else "")
        # A command such as `make` names no file, so it runs at the top of the source files.
        sources = [one for one in self.files if is_source(one.name)] or self.files
        levels = map(set, zip(*(one.parts[:-1] for one in sources), strict=False))
        return Choice(None, tuple(map(min, takewhile(lambda names: len(names) == 1, levels))))

    def fingerprint(self, choice: Choice) -> str:
        """A hash of the code that runs. Names of files, line ends and blank lines do not count."""
        if choice.target and choice.file:
            used = self._with_imports(choice.file)
        else:
            used = [one for one in self.files if is_source(one.name) and not self._handout.has(one)]
            used += [choice.file] if choice.file else []
        texts = {
            "\n".join(filter(None, map(str.rstrip, self._text(file).split("\n"))))
            or repr(file.read())
            for file in used
        }
        return hashlib.sha256(ascii(sorted(texts)).encode()).hexdigest() if used else ""

    def copy(self, choice: Choice) -> AbstractContextManager[Workspace]:
        """Make a private copy, in which the latest version of each file has its plain name too."""
        by_path = {file.path: file for file in self.files}
        aliases = [by_path[own].at(plain) for plain, own in self._latest.items() if own in by_path]
        aliases += [choice.file.at(*choice.run_as)] if choice.file and choice.run_as else []
        return copy_of([*self.files, *aliases], choice.folder)

    def _opened(self, files: Iterable[File]) -> list[File]:
        """The files, with each zip file replaced by a folder of that name."""
        files, left = list(files), MAX_BYTES
        for _ in range(MAX_NESTING):
            opened = []
            for file in files:
                try:
                    if file.is_zip and (left := left - file.size) < 0:
                        raise InputError(f"{quoted(file.name, 200)} is too large to unpack.")
                    opened += list_inner_zip(file) if file.is_zip else [file]
                except InputError as error:
                    self._problems.append(str(error))
            files = [file for file in opened if file.name]
        return files

    def _choose(self, pool: list[File], wanted: str, others: Sequence[str], missing: str) -> Choice:
        """The best of the files that could be the solver. It raises if that is not clear."""
        pool = [one for one in pool if not self._is_superseded(one)]
        own = [one for one in pool if not self._handout.is_starter(one)]
        if not pool or (not own and self._has_other_work(pool, others)):
            raise self._not_found("Only the untouched starter can be graded." if pool else missing)
        best, *rest = sorted(own or pool, key=lambda one: self._distance(one, wanted))
        choice = Choice(best, best.parts[:-1], is_starter=not own)
        helpers = self._with_imports(best)
        rivals = [one for one in rest if own and one not in helpers]
        rivals = [one for one in rivals if self._content(one) != self._content(best)]
        for rival in rivals:
            is_tie = self._distance(rival, wanted) == self._distance(best, wanted)
            if is_tie or (_LATER.search(rival.path) and not _LATER.search(best.path)):
                message = f"{quoted(best.path, 80)} and {quoted(rival.path, 80)} differ."
                raise undecided("cannot-start", message, "Hand in only one of them.")
        if rivals:
            choice.flags.append(f"Graded {best.path}, and not {_listed(rivals)}.")
        if not own and any(not self._handout.has(one) and one not in pool for one in self.files):
            choice.flags.append("The solver is the untouched starter, and there are other files.")
        choice.flags += self._problems
        return choice

    def _with_imports(self, file: File) -> list[File]:
        """A Python file, and the student's own modules that it imports, directly or not."""
        modules = {
            unnumbered(one.name)[0].removesuffix(".py"): one
            for one in self.files
            if one.name.endswith(".py") and not self._is_superseded(one)
        }
        used = [file]
        for one in used:
            words = set(re.findall(r"\w+", " ".join(_IMPORT.findall(self._text(one)))))
            used += [modules.pop(name) for name in sorted(words & {*modules})]
        return used

    def _distance(self, file: File, wanted: str) -> tuple[float, ...]:
        """Files with the wanted name come first: the least deep, the plain one, then the latest."""
        if not self._is_named(file, wanted):
            return (2 - is_source(file.name),)
        version = 0 if file.path in self._latest.values() else unnumbered(file.name)[1]
        return (
            0,
            file.path != PurePosixPath(wanted).as_posix(),
            len(file.parts),
            version > 0,
            -version,
        )

    @staticmethod
    def _is_named(file: File, wanted: str) -> bool:
        name = PurePosixPath(wanted).name.casefold()
        return name in (file.name.casefold(), unnumbered(file.name)[0].casefold())

    def _is_superseded(self, file: File) -> bool:
        latest = self._latest.get(unnumbered(file.parts[0])[0], file.parts[0])
        is_later = latest != file.parts[0]
        return is_later and not any(
            self._handout.is_starter(one) for one in self.files if one.path == latest
        )

    def _has_other_work(self, starters: list[File], others: Sequence[str]) -> bool:
        return bool(self._problems) or any(
            may_hold_code(one.name)
            and one not in starters
            and not any(self._is_named(one, name) for name in others)
            and not self._handout.is_starter(one)
            and not self._handout.has(one)
            for one in self.files
        )

    def _defined_name(self, file: File, target: Target) -> str:
        """What a file calls the function, such as nextGuess, or "" if it has no such function."""
        text = self._text(file)
        names = [defined or assigned for defined, assigned in _DEFINITION.findall(text)]
        if self._is_named(file, target.file):
            imported = " ".join(_IMPORT.findall(text)).replace("*", target.name)
            names += re.findall(r"\w+", imported)
        elif not re.search(r"\b(?:def|lambda)\b", text):
            return ""
        plain = target.name.replace("_", "").casefold()
        alike = [name for name in names if name.replace("_", "").casefold() == plain]
        return target.name if target.name in alike else next(iter(alike), "")

    def _content(self, file: File) -> object:
        return self._text(file).strip() or file.read()

    def _not_found(self, message: str) -> Failure:
        words = " ".join(filter(None, [*self._problems[:3], message])) or "There are no files."
        hint = (
            f"Hand in the source files, alone or in one zip file. There is: {_listed(self.files)}."
        )
        return undecided("cannot-start", words, hint)


def _fits(count: int, size: int) -> bool:
    return count <= MAX_FILES and size <= MAX_BYTES


def _cut_to_fit(files: list[File]) -> tuple[list[File], list[File]]:
    """Divide files into those kept and those left out: the largest first, and never source."""
    size = sum(file.size for file in files)
    others = sorted((one for one in files if not is_source(one.name)), key=lambda one: one.size)
    left_out: list[File] = []
    while others and not _fits(len(files) - len(left_out), size):
        left_out.append(others.pop())
        size -= left_out[-1].size
    gone = set(left_out)
    return [file for file in files if file not in gone], left_out


def check_size(files: Sequence[File]) -> None:
    if not _fits(len(files), sum(file.size for file in files)):
        limits = f"{MAX_BYTES // 10**6} MB and {MAX_FILES:,} files"
        hint = "Put the solver's source files in a folder of their own."
        raise undecided("cannot-start", f"The work is too large: the limit is {limits}.", hint)


@contextmanager
def copy_of(files: Iterable[File], folder: Sequence[str] = ()) -> Iterator[Workspace]:
    """A private workspace with these files. A later file replaces an earlier one of its path."""
    with private_workspace("/".join(map(name_on_disk, folder))) as workspace:
        for file in files:
            path = workspace.work.joinpath(*map(name_on_disk, file.parts[-MAX_DEPTH:]))
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(file.read())
                path.chmod(0o755 if file.executable else 0o644)
            except OSError as error:
                raise InputError(
                    f"Cannot copy {quoted(file.path, 200)}. {error.strerror}."
                ) from error
        yield workspace


def name_on_disk(name: str) -> str:
    """A name that this computer can give a file. One that is too long is cut, and kept unique."""
    if sys.platform == "win32":
        name = _NOT_ON_WINDOWS.sub("_", name)
    data = name.encode(errors="replace")
    if len(data) <= _MAX_NAME_BYTES:
        return data.decode()
    start = data[: _MAX_NAME_BYTES // 2].decode(errors="ignore")
    return f"{start}-{hashlib.sha256(data).hexdigest()[:8]}{PurePosixPath(name).suffix[:12]}"


def _listed(files: Sequence[File]) -> str:
    names = [quoted(file.path, 80) for file in files[:8]] + ["…"] * (len(files) > 8)
    return ", ".join(names) or "nothing"
