"""Who handed in what: dividing a class's files among its students."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from bullcow.grader.submissions.files import (
    MAX_DEPTH,
    OUTSIDE,
    File,
    list_folder,
    list_inner_zip,
    list_zip,
)
from bullcow.grader.submissions.sites import SiteName, read_site_names, unnumbered
from bullcow.grader.submissions.sources import Handout, may_hold_code, suffix_of
from bullcow.rules import InputError
from bullcow.rules.errors import quoted

MAX_INNER_CLASS_BYTES = 256 * 10**6

_WRAPPER = re.compile(
    r"(?:class|subs|.*submissions.*|hand-?ins|students|(?:week|section|period)[ _-]?\w{1,2})"
    r"(?:\.zip)?",
    re.I,
)
"""Names that teachers give to a folder of students."""
_PROJECT_PART = re.compile(
    r"src|source|code|main|lib|bin|build|out|docs?|tests?|data|old|new|final|backup|v\d+|programs"
    r"|handout|my.?work",
    re.I,
)
"""Names that students give to folders within their work."""
_OWN_SHEET = re.compile(rb'(?:\xef\xbb\xbf)?"?(?:name"?[,;]"?(?:id|result)|rank"?,"?student)\b')

_Key = tuple[str, str]
"""A student's name, with their id on the site or else the folder that their work is in."""


@dataclass
class Submission:
    """One student's files, by the paths that the student gave them."""

    name: str
    site: str | None = None
    id: str | None = None
    late: bool = False
    files: list[File] = field(default_factory=list)
    latest: dict[str, str] = field(default_factory=dict)
    """Where Canvas numbered a file's versions: the latest one's name, by the plain name."""
    flags: list[str] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)
    """The student's other names, beginning with the plain one if `name` has a detail added."""
    on_roster: bool = False


@dataclass
class ClassFiles:
    submissions: list[Submission]
    unclaimed: list[str]
    """The path of each file that belongs to no student."""


@contextmanager
def open_class(
    path: Path,
    wanted: str | None,
    handout: Handout,
    own: Collection[Path] = (),
    *,
    flat: bool = False,
) -> Iterator[ClassFiles]:
    """Find the students in a folder or a zip file. `wanted` is the file to be handed in.

    `own` has the teacher's files and folders, which may lie among the students'. With `flat`, no
    folder is taken for a wrapper.
    """
    with ExitStack() as stack:
        try:
            if path.is_file():
                files = list_zip(stack.enter_context(path.open("rb")), path.name)
            else:
                files = list_folder(path)
        except OSError as error:
            raise InputError(f"Cannot read {quoted(path, 200)}. {error.strerror}.") from error
        root = path.resolve()
        inside = [one.resolve() for one in own if root in one.resolve().parents]
        found = _Layout(wanted, handout, flat).divide(
            files, {(OUTSIDE,), *(one.relative_to(root).parts for one in inside)}
        )
        if not found.submissions:
            raise InputError(
                f"{quoted(path, 200)} has no subfolders, and no files named for students. "
                "--each needs one for each student."
            )
        yield found


@dataclass
class _Entry:
    """A file, or a folder with every file below it. Paths are from the top of the class."""

    parts: tuple[str, ...]
    files: list[File]

    @property
    def name(self) -> str:
        return self.parts[-1]

    @property
    def is_folder(self) -> bool:
        return self.files[0].parts != self.parts

    @property
    def has_code(self) -> bool:
        return any(may_hold_code(file.name) for file in self.files)

    def children(self) -> list["_Entry"]:
        """What it holds, looking into it if it is a zip file."""
        files, depth = self.files, len(self.parts) + 1
        if not self.is_folder:
            files, (file,) = [], files
            is_nested = any(part.lower().endswith(".zip") for part in file.parts[:-1])
            if file.is_zip and file.size <= MAX_INNER_CLASS_BYTES and not is_nested:
                with suppress(InputError):
                    files = list_inner_zip(file)
        groups = defaultdict(list)
        for file in files:
            if file.parts[depth - 1]:
                groups[file.parts[:depth], len(file.parts) > depth].append(file)
        return [_Entry(parts, members) for (parts, _), members in groups.items()]


def _site_names(entries: list[_Entry]) -> dict[str, SiteName]:
    files = [entry.name for entry in entries if not entry.is_folder]
    return read_site_names(files, [entry.name for entry in entries if entry.is_folder])


class _Layout:
    """Divides one listing of files among students."""

    def __init__(self, wanted: str | None, handout: Handout, flat: bool) -> None:
        self._wanted = PurePosixPath((wanted or "").casefold())
        self._handout, self._flat = handout, flat
        self._found: dict[_Key, Submission] = {}
        self._uploads: list[SiteName] = []
        self._unclaimed: list[File] = []

    def divide(self, files: list[File], own: set[tuple[str, ...]]) -> ClassFiles:
        theirs: list[File] = []
        for file in files:
            is_own = any(file.parts[: len(parts)] == parts for parts in own)
            (self._unclaimed if is_own else theirs).append(file)
        if theirs:
            self._add_class(_Entry((), theirs).children())
        for name in sorted(self._uploads, key=lambda one: (unnumbered(one.file)[1], one.upload)):
            self._found[name.student, name.id or ""].latest[unnumbered(name.file)[0]] = name.file
        for submission in self._found.values():
            submission.files = [file for file in submission.files if file.name]
        unclaimed = [file for file in self._unclaimed if file.name]
        paths = [file.name if file.parts[0] == OUTSIDE else file.path for file in unclaimed]
        return ClassFiles(self._named_apart(), sorted(paths))

    def _add_class(self, entries: list[_Entry]) -> None:
        """Give each entry of a folder of students to its student, or leave it unclaimed."""
        names = _site_names(entries)
        others = self._without_teachers([entry for entry in entries if entry.name not in names])
        kept = {id(entry) for entry in others}
        for entry in entries:
            if name := names.get(entry.name):
                self._add_from_site(entry, name)
            elif id(entry) not in kept:
                self._unclaimed += entry.files
        # A site's export has no loose files. One among many loose files is a chance likeness.
        exported = bool(names) and len(names) >= sum(not entry.is_folder for entry in others) / 4
        with_code = [entry for entry in others if entry.has_code]
        rest = []
        for entry in others:
            alone = not names and (len(others) == 1 or (len(with_code) == 1 and entry.has_code))
            if exported and not entry.is_folder:
                self._unclaimed += entry.files
            elif inner := self._class_within(entry, alone, beside_papers=len(others) > 1):
                self._add_class(inner)
                exported |= alone
            else:
                rest.append(entry)
        for entry in rest:
            if exported and not entry.is_folder:
                self._unclaimed += entry.files
            else:
                self._add_plain(self._past_wrappers(entry) if len(entries) == 1 else entry)

    def _without_teachers(self, entries: list[_Entry]) -> list[_Entry]:
        """Leave out the handout, the grader's own sheets, and the notes in a lab round's zip."""
        sheets = {entry.name for entry in entries if _is_own_sheet(entry)}
        sheets |= {"README.txt"} if "leaderboard.csv" in sheets else set()

        def is_handout(entry: _Entry) -> bool:
            may_be = not entry.is_folder or entry.name in ("handout", "programs")
            return may_be and all(map(self._handout.has, entry.files))

        return [entry for entry in entries if entry.name not in sheets and not is_handout(entry)]

    def _class_within(self, entry: _Entry, alone: bool, *, beside_papers: bool) -> list[_Entry]:
        """The entries of a folder or zip file that wraps students. Empty if it is one student's."""
        named = bool(_WRAPPER.fullmatch(entry.name))
        if self._flat or len(entry.parts) > MAX_DEPTH or not (entry.is_folder or alone or named):
            return []
        top = level = entry.children()
        while True:
            names = _site_names(level).values()
            students, ids = {name.student for name in names}, {name.id for name in names}
            is_export = min(len(students), len(ids)) > 1
            is_export &= alone or named or not self._has_wanted(level)
            is_all_named = bool(names) and (alone or named) and len(names) == len(level)
            if is_export or is_all_named or any(name.site != "Canvas" for name in names):
                return top
            level = self._without_teachers(level)
            with_code = [one for one in level if one.has_code]
            deeper = with_code[0] if len(with_code) == 1 else None
            is_wrapper = bool(deeper and _WRAPPER.fullmatch(deeper.name))
            if not (deeper and deeper.is_folder and (len(level) == 1 or is_wrapper)):
                break
            level, named = deeper.children(), named or (alone and is_wrapper)
        fewest = 3 if beside_papers and not named else 2
        return top if (alone or named) and self._count_students(level) >= fewest else []

    def _count_students(self, level: list[_Entry]) -> int:
        """How many students a folder's entries would be, or 1 if they look like one's work."""
        if any(one.is_folder and _PROJECT_PART.fullmatch(one.name) for one in level):
            level = [
                one for one in level if one.is_folder and not _PROJECT_PART.fullmatch(one.name)
            ]
        holders = [one for one in level if one.has_code and (one.is_folder or one.files[0].is_zip)]
        if self._has_wanted(level) and len(holders) < 2:
            return 1
        return len({self._student_of(entry) for entry in level})

    def _has_wanted(self, level: list[_Entry]) -> bool:
        return any(unnumbered(one.name)[0].casefold() == self._wanted.name for one in level)

    def _past_wrappers(self, entry: _Entry) -> _Entry:
        """The only student of a class, within any folders that are plainly wrappers."""
        while not self._flat and entry.is_folder and _WRAPPER.fullmatch(entry.name):
            inner = entry.children()
            if len(inner) != 1 or inner[0].name.casefold() == self._wanted.name:
                break
            entry = inner[0]
        return entry

    def _add_from_site(self, entry: _Entry, name: SiteName) -> None:
        key = name.student, name.id or ""
        submission = self._found.setdefault(key, Submission(name.student, name.site, name.id))
        submission.late |= name.late
        own_name = name.file.lstrip(".") or entry.name
        if name.upload:
            self._uploads.append(name)
        for file in entry.files:
            submission.files.append(file.at(*file.parts[len(entry.parts) :] or [own_name]))

    def _add_plain(self, entry: _Entry) -> None:
        student = self._student_of(entry)
        submission = self._found.setdefault(
            (student, "/".join(entry.parts[:-1])), Submission(student)
        )
        depth = len(entry.parts) - (not entry.is_folder)
        submission.files += [file.at(*file.parts[depth:]) for file in entry.files]

    def _student_of(self, entry: _Entry) -> str:
        """Name an entry's student. ada/, ada.zip, ada.py.txt and ada_solver.py are all ada's."""
        if entry.is_folder:
            return entry.name
        suffix = re.escape(suffix_of(entry.name))
        stem = re.sub(rf"(?:\.tar)?{suffix}(?:\.txt)?$", "", entry.name, flags=re.I)
        if task := re.escape(self._wanted.stem):
            stem = re.sub(rf"^{task}[ _-]+(?=[^\W\d])|[ _-]+{task}$", "", stem, flags=re.I)
        return stem or entry.name

    def _named_apart(self) -> list[Submission]:
        """The submissions by name. Namesakes get their id, or the folder that they were in."""
        counts = Counter(submission.name for submission in self._found.values())
        for (_, detail), submission in self._found.items():
            if counts[submission.name] > 1 and detail:
                submission.aliases.append(submission.name)
                submission.name += f" ({detail})"
        return sorted(self._found.values(), key=lambda one: (one.name.casefold(), one.name))


def _is_own_sheet(entry: _Entry) -> bool:
    file = entry.files[0]
    if not entry.is_folder and suffix_of(file.name) == ".csv" and file.size <= 2**24:
        with suppress(InputError):
            return bool(_OWN_SHEET.match(file.read()))
    return False
