"""Canvas's gradebook export and Moodle's grading worksheet: who is in them, and their marks."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from bullcow.grader.marks.result import Result
from bullcow.grader.marks.table import Table, number_in
from bullcow.grader.submissions.layout import Submission
from bullcow.rules import InputError
from bullcow.rules.errors import quoted

_NUMBERED = re.compile(r" \(\d+\)\Z")
"""The number with which Canvas ends an assignment's heading."""
_CANVAS_TOTAL = re.compile(r"(?:Current|Final|Override) (?:Score|Points|Grade)")
_PARTICIPANT = re.compile(r"\D+?(\d{1,20})", re.ASCII)
_NOT_MARKED = ("EX", "N/A")
"""Canvas's cells for a student who is excused, or who was not given the assignment."""


def name_key(name: str) -> str:
    """A name's letters and digits alone, as in the names that Canvas gives to files."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


@dataclass
class _Member:
    """A student's row of the roster."""

    row: list[str]
    name: str
    id: str
    aliases: list[str]
    """Other ways to name them, such as a login or the other order of their names."""
    groups: Sequence[str] = ()
    late: bool = False


class Roster:
    """A site's list of a class, which names the submissions and takes the marks."""

    def __init__(self, path: str) -> None:
        self._shown, self._table = quoted(path, 200), Table.read(path)
        header = [cell.strip() for cell in self._table.header]
        self._maxima: dict[int, str] = {}
        """The columns that can take marks, each with its most points as the site wrote them."""
        self._column: int | None = None
        if header[:2] == ["Student", "ID"] or header[:3] == ["LastName", "FirstName", "ID"]:
            self.site, self._members = "Canvas", self._read_canvas(header)
        elif all(_PARTICIPANT.fullmatch(row[0].strip()) for row in self._table.rows[1:]) and (
            len(header) > 3
        ):
            self.site, self._members = "Moodle", self._read_moodle()
        else:
            raise InputError(
                f"{self._shown} is not Canvas's gradebook export, which begins with Student and "
                "ID, or Moodle's grading worksheet, whose rows begin like 'Participant 123'."
            )
        if not self._members:
            raise InputError(f"{self._shown} lists no students.")
        ids = Counter(member.id for member in self._members)
        if repeated := [one for one, count in ids.items() if count > 1]:
            raise InputError(f"{self._shown} has more than one row for the id {repeated[0]}.")

    def choose_column(self, name: str | None) -> None:
        """Settle which column takes the marks. `name` may leave out Canvas's number."""
        header, columns = [cell.strip() for cell in self._table.header], list(self._maxima)
        if name is not None:
            every = range(1, len(header)) if self.site == "Moodle" else columns
            keys = {at: map(name_key, [header[at], _NUMBERED.sub("", header[at])]) for at in every}
            exact = [at for at in every if header[at] == name]
            columns = exact or [at for at in every if name_key(name) in keys[at]]
        if len(columns) == 1:
            self._column = columns[0]
            return
        options = ", ".join(quoted(header[at], 80) for at in columns or self._maxima)
        if not self._maxima:
            raise InputError(
                f"{self._shown} has no column for marks in points. Give the assignment points on "
                f"{self.site}, publish it, and export the file again."
            )
        problem = "several columns for marks" if columns else f"no column called {quoted(name, 80)}"
        raise InputError(f"{self._shown} has {problem}. Give --column one of: {options}.")

    @property
    def points(self) -> float | None:
        """The most that the chosen column's assignment is worth, if the roster says."""
        return number_in(self._maxima.get(self._column or 0, "")) or None

    def match(self, submissions: Sequence[Submission]) -> list[Submission]:
        """A submission for each student on the roster, and then those who are not on it."""
        by_id = {member.id: member for member in self._members}
        by_name, by_group = defaultdict(list), defaultdict(list)
        for member in self._members:
            for key in {name_key(alias) for alias in (member.name, member.id, *member.aliases)}:
                by_name[key].append(member)
            for group in member.groups:
                by_group[name_key(group)].append(member)
        found: dict[str, list[Submission]] = defaultdict(list)
        strangers = []
        for submission in submissions:
            name = next(iter(submission.aliases), submission.name)
            if submission.site is None:  # a lab round's folders are numbered
                named = by_name[name_key(name)] or by_name[name_key(re.sub(r"^\d+-", "", name))]
                members = named if len(named) == 1 else []
            elif submission.site != self.site:
                members = []
            else:  # Moodle names a group's files with the group's own id
                own = [by_id[submission.id]] if submission.id in by_id else []
                members = by_group.get(name_key(name)) or own
            for member in members:
                found[member.id].append(submission)
            if not members:
                flags = [*submission.flags, "Not on the roster, so not in the upload."]
                strangers.append(replace(submission, flags=flags))
        if not found:
            raise InputError(self._mismatch(submissions))
        namesakes = Counter(member.name for member in self._members)
        listed = [
            self._joined(one, found[one.id], namesakes[one.name] > 1) for one in self._members
        ]
        return listed + strangers

    def filled(self, results: Iterable[Result]) -> bytes:
        """The roster with these students' marks. Every other cell is left as it was."""
        assert self._column is not None
        rows = {member.id: member.row for member in self._members}
        decimal_comma = "," in self._maxima.get(self._column, "")
        for result in results:
            row = rows.get(result.id or "") if result.on_roster else None
            if row and result.score is not None and row[self._column].strip() not in _NOT_MARKED:
                scale = self.points / result.max_score if self.points and result.max_score else 1
                text = f"{result.score * scale:.2f}".rstrip("0").removesuffix(".")
                row[self._column] = text.replace(".", ",") if decimal_comma else text
        return self._table.to_bytes()

    def earlier_marks(self, results: Iterable[Result]) -> list[str]:
        """Name those who got no mark now, and whose cell still holds a number."""
        assert self._column is not None
        marked = {one.id for one in self._members if number_in(one.row[self._column]) is not None}
        return [r.name for r in results if r.on_roster and r.score is None and r.id in marked]

    def _joined(self, member: _Member, found: list[Submission], has_namesake: bool) -> Submission:
        """One student's submissions as one, under their real name."""
        name = f"{member.name} ({member.id})" if has_namesake else member.name
        joined = Submission(name, self.site, member.id, member.late, on_roster=True)
        joined.aliases = [member.name, *member.aliases, *(one.name for one in found)]
        # A group's members share one list, which is how they are known to be no copies.
        joined.files = (
            found[0].files if len(found) == 1 else [f for one in found for f in one.files]
        )
        for one in found:
            joined.late |= one.late
            joined.latest |= one.latest
        if found and self._column and (cell := member.row[self._column].strip()) in _NOT_MARKED:
            joined.flags.append(f"The roster says {cell}, which the upload keeps.")
        return joined

    def _mismatch(self, submissions: Sequence[Submission]) -> str:
        if submissions[0].site == "Canvas, anonymously":
            return (
                "These submissions are anonymous, and Canvas's gradebook is not. Leave out "
                "--roster, or turn off anonymous grading and download them again."
            )
        return (
            f"Nobody in {self._shown} is among the submissions, such as "
            f"{quoted(submissions[0].name)}. Export both from the same course and assignment."
        )

    def _read_canvas(self, header: list[str]) -> list[_Member]:
        at, rows = header.index("ID"), self._table.rows[1:]
        if "Section" not in header:
            raise InputError(f"{self._shown} has lost its Section column, which Canvas needs.")
        section = header.index("Section")
        blank = [""] * len(header)
        points = next((row for row in rows if "pointspossible" in name_key(row[0])), blank)
        for column in range(section + 1, len(header)):
            is_assignment = _NUMBERED.search(header[column]) or number_in(points[column])
            if is_assignment and not _CANVAS_TOTAL.search(header[column]):
                self._maxima[column] = points[column]
        members = []
        for row in rows:
            name = ", ".join(filter(None, (cell.strip() for cell in row[:at])))
            if row is not points and row[at].strip():
                last, _, first = name.partition(",")
                logins = [word for cell in row[at + 1 : section] for word in _logins(cell)]
                members.append(_Member(row, name, row[at].strip(), [f"{first} {last}", *logins]))
        return members

    def _read_moodle(self) -> list[_Member]:
        """Read Moodle's rows. Headings are translated, so columns are known by what they hold.

        The grade is just before the maximum grade, which is one number in every row.
        """
        rows, grade = self._table.rows[1:], len(self._table.header)
        for column in range(len(self._table.header) - 1, 2, -1):
            cells = {row[column].strip() for row in rows}
            before = [row[column - 1].strip() for row in rows]
            is_maximum = len(cells) == 1 and number_in(min(cells)) is not None
            if is_maximum and all(not cell or number_in(cell) is not None for cell in before):
                grade = column - 1
                self._maxima[grade] = min(cells)
                break
        members = []
        for row in rows:
            identifier = row[0].strip()
            details = [cell.strip() for cell in row[2:grade]]
            # An anonymous worksheet has the status in place of a name, and so no email address.
            is_anonymous = grade <= 2 or re.match(r"No submission|Submitted|Draft", row[1])
            name = " ".join(row[1].split()) if row[1].strip() and not is_anonymous else identifier
            first, _, last = name.rpartition(" ")
            aliases = [f"{last} {first}", *(word for cell in details for word in _logins(cell))]
            late = any(re.search(r"^Submitted\b.* late\b", cell) for cell in row[1:grade])
            number = re.sub(r"\D", "", identifier)
            members.append(_Member(row, name, number, aliases, [c for c in details if c], late))
        return members


def _logins(cell: str) -> list[str]:
    """A login or an email address, and the part of it before any @."""
    return [cell, cell.partition("@")[0]] if cell.strip() and " " not in cell.strip() else []
