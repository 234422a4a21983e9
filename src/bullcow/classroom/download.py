"""A lab round's code as a zip file that `bullcow grade --each` grades as it stands."""

import io
import unicodedata
import zipfile
from collections.abc import Mapping

from bullcow.classroom.lab import lab_round
from bullcow.classroom.state import Classroom
from bullcow.notation.flags import rule_flags
from bullcow.notation.tables import to_csv
from bullcow.rooms.setup import MAX_NAME

_NOTE = """\
Round {number} of class {code}
{title}

Each folder holds the code that gave one student's best total. leaderboard.csv
says whose it is, and what the total was.

WHAT HAS BEEN CHECKED

The server played each student's strategy tree against every secret, so each
total is true of the tree that was handed in. It never ran the code, and a
student could have sent a tree that their code did not make. Only regrading
shows that the code made the tree.

REGRADING

Students' code runs in a sandbox, on the same Python as in the lab. In the
folder that holds this zip file:

  {grade} --csv marks.csv

Add --rubric rubric.toml for marks. A total that differs from the one in
leaderboard.csv was not made by that code. A row with no rank was struck out.
"""


def file_name(classroom: Classroom, number: int) -> str:
    return f"class-{classroom.code}-round-{number}.zip"


def code_zip(classroom: Classroom, number: int, code: Mapping[int, str]) -> bytes:
    """Zip each student's code, which is given by their number, with a leaderboard and a note."""
    round_ = lab_round(classroom, number)
    rows: list[tuple[object, ...]] = [
        ("rank", "student", "folder", "total", "worst", "submissions")
    ]
    made = io.BytesIO()
    with zipfile.ZipFile(made, "w", zipfile.ZIP_DEFLATED) as archive:
        for entry in round_.entries:
            name = classroom.students[entry.student].shown_name
            folder, rank = folder_name(entry.student, name), round_.ranks.get(entry.student, "")
            archive.writestr(f"{folder}/solver.py", code[entry.student])
            rows.append((rank, name, folder, entry.total, entry.worst, entry.submissions))
        archive.writestr("leaderboard.csv", to_csv(rows))
        archive.writestr("README.txt", _note(classroom, number))
    return made.getvalue()


def folder_name(student: int, name: str) -> str:
    """Name a student's folder.

    Letters, digits and hyphens. The number keeps names apart, and off those Windows reserves.
    """
    plain = unicodedata.normalize("NFKC", name)[:MAX_NAME]
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in plain)
    return "-".join([f"{student + 1:03}", *kept.split()])


def _note(classroom: Classroom, number: int) -> str:
    rules, name = classroom.round(number).rules, file_name(classroom, number)
    return _NOTE.format(
        number=number,
        code=classroom.code,
        title=rules.describe(),
        grade=f"bullcow grade {rule_flags(rules)} --function solver.py:next_guess --each {name}",
    )
