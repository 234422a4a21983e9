"""The sheet's way back to Canvas and Moodle. The files follow their exporters' source."""

import csv
import io

import pytest

from tests.grader.classes import FUNCTION, TINY, graded, solver, write
from tests.support.command import bullcow

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Notes,Quiz (7),Solver (8),Current Score (2026)
,,,,,,,Manual Posting,
    Points Possible,,,,,,5.00,10.00,(read only)
"Lovelace, Ada",11,s1,ada@example.edu,A,"says ""hi""\",4.00,,80.00
"Müller, Bo",12,s2,bo,A,,3.00,1.00,60.00
"Lee, Cy",13,s3,cy,A,,,6.00,
"Lee, Cy",14,s4,cy2,B,,,7.00,
"Oz, Di",15,s5,di,B,,,EX,
"""
FROM_CANVAS = {
    "lovelaceada_11_901_solver.py": solver("ada"),
    "müllerbo_LATE_12_902_solver.py": "def",
    "leecy_13_903_report.pdf": "",
    "ozdi_15_904_solver.py": solver("di"),
    "stranger_16_905_solver.py": solver("stranger"),
}
MOODLE = (
    "\ufeffID,Vollständiger Name,E-Mail-Adresse,Status,Gruppe,Bewertung,Bestwertung,"
    "Bewertung kann geändert werden,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung)\r\n"
    'Teilnehmer/in5,Ada L,ada@example.edu,Abgegeben,Rot,,"25,00",Ja,"Montag, 4. Mai",-\r\n'
    'Teilnehmer/in6,Bo M,bo@example.edu,Abgegeben,Rot,,"25,00",Ja,"Montag, 4. Mai",-\r\n'
    'Teilnehmer/in7,Cy N,cy@example.edu,Keine Abgabe,Blau,"3,00","25,00",Ja,-,-\r\n'
)
FLAGS = (*TINY, *FUNCTION, "--trust", "--each", "c", "--rubric", "r.toml")
UPLOAD = ("--roster", "roster.csv", "--upload", "up.csv")
TO_CANVAS = (*FLAGS, *UPLOAD, "--column", "solver")


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_rubric(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "r.toml").write_text(
        "[[criterion]]\npoints = 5\n[[criterion]]\npoints = 5\nworst = 1"
    )


@pytest.fixture
def canvas(tmp_path):
    write(tmp_path / "c", FROM_CANVAS)
    return write(tmp_path, {"roster.csv": CANVAS})


def rows(text, **options):
    return list(csv.reader(io.StringIO(text, newline=""), **options))


def test_canvass_gradebook_changes_only_where_there_is_a_mark(canvas):
    found = graded(*TO_CANVAS)["students"]
    assert [(name, one["id"], one["late"], one["score"]) for name, one in found.items()] == [
        ("Lovelace, Ada", "11", False, 5),
        ("Müller, Bo", "12", True, 0),
        ("Lee, Cy (13)", "13", False, None),
        ("Lee, Cy (14)", "14", False, None),
        ("Oz, Di", "15", False, 5),
        ("stranger", "16", False, 5),
    ]
    assert (found["Lee, Cy (14)"]["result"], found["Lee, Cy (14)"]["needs_look"]) == (
        "missing",
        False,
    )
    assert "Not on the roster" in found["stranger"]["flags"][0]
    wanted = CANVAS.replace("4.00,,80", "4.00,5,80").replace("3.00,1.00", "3.00,0")
    assert (canvas / "up.csv").read_bytes() == wanted.encode()


@pytest.mark.parametrize(
    ("encoding", "delimiter"), [("utf-8-sig", ";"), ("cp1252", ";"), ("utf-16", "\t")]
)
def test_a_gradebook_that_a_spreadsheet_saved(canvas, encoding, delimiter):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows(CANVAS))
    (canvas / "roster.csv").write_bytes(text.getvalue().encode(encoding))
    graded(*TO_CANVAS)
    back = rows((canvas / "up.csv").read_text("utf-8-sig"), delimiter=delimiter.replace("\t", ","))
    assert [(row[0], row[7]) for row in back[3:5]] == [("Lovelace, Ada", "5"), ("Müller, Bo", "0")]


def test_separate_names_and_folders_that_no_site_named(tmp_path):
    roster = "LastName,FirstName,ID,SIS Login ID,Section,Solver (8)\nL,Ada,1,al,A,\nM,Bo,2,bm,A,\n"
    write(tmp_path, {"roster.csv": roster, "c/001-Ada-L/s.py": solver(), "c/bm.py": "def"})
    graded(*FLAGS, *UPLOAD)
    assert [row[-1] for row in rows((tmp_path / "up.csv").read_text())[1:]] == ["5", "0"]


@pytest.mark.parametrize(
    ("folders", "marks"),
    [
        (["Ada L_5_assignsubmission_file"], ["12,5", "", "3,00"]),
        (["Rot_7_assignsubmission_file"], ["12,5", "12,5", "3,00"]),
    ],
)
def test_moodles_worksheet_in_another_language_and_for_groups(tmp_path, folders, marks):
    write(tmp_path, {"roster.csv": MOODLE} | {f"c/{one}/solver.py": solver() for one in folders})
    done = bullcow("grade", "--no-compare", *FLAGS, *UPLOAD)
    assert "scaled from 10 to the assignment's 25 points" in done.stdout
    assert "Identical" not in done.stdout
    wanted = rows(MOODLE)
    for row, mark in zip(wanted[1:], marks, strict=True):
        row[5] = mark
    text = (tmp_path / "up.csv").read_bytes().decode()
    assert (rows(text), text.count("\r\n")) == (wanted, 4)


def test_moodle_says_who_was_late_even_anonymously(tmp_path):
    roster = (
        "Identifier,Status,Grade,Maximum grade,Grade can be changed,Last modified (grade)\n"
        "Participant 5,Submitted for grading - 2 hours 1 min late,,10.00,Yes,-\n"
    )
    write(tmp_path, {"roster.csv": roster, "c/Participant_5_assignsubmission_file/s.py": solver()})
    student = graded(*FLAGS, *UPLOAD)["students"]["Participant 5"]
    assert (student["id"], student["late"], student["score"]) == ("5", True, 5)


@pytest.mark.parametrize(
    ("roster", "flags", "words"),
    [
        (CANVAS, (), "several columns for marks. Give --column one of: 'Quiz (7)', 'Solver (8)'."),
        (CANVAS, ("--column", "Current Score"), "no column called 'Current Score'"),
        (CANVAS.replace(",12,", ",11,"), (), "more than one row for the id 11"),
        (CANVAS.replace(",1", ",9"), ("--column", "Quiz"), "Nobody in 'roster.csv'"),
        (CANVAS.replace("Section", "Class"), (), "Section"),
        (MOODLE.replace('"25,00"', "Gut"), (), "no column for marks in points"),
        (MOODLE.replace("in5", "in11"), (), "Nobody in"),
        ("name,mark\nada,", (), "is not Canvas's gradebook export"),
        ('Student,ID\n"a"b,1', (), "line 2"),
        ("", (), "empty"),
        (CANVAS, ("--upload", "roster.csv", "--force"), "is an input"),
        (CANVAS, ("--column", "Quiz", "--student", "Cy Lee"), "Give the id"),
    ],
)
def test_a_doubtful_roster_is_refused_before_any_work(canvas, roster, flags, words):
    write(canvas, {"roster.csv": roster})
    done = bullcow("grade", *FLAGS, *UPLOAD, *flags)
    assert (done.returncode, (canvas / "up.csv").exists()) == (2, False)
    assert words in done.stderr


@pytest.mark.parametrize("flag", ["--csv", "--upload", "--feedback"])
def test_grading_again_replaces_nothing_unasked(canvas, flag):
    flags = [*FLAGS, "--roster", "roster.csv", "--column", "Solver", flag, "out"]
    graded(*flags, "--student", 12)
    kept = next((canvas / "out").glob("*"), canvas / "out")
    kept.write_text("corrected by hand")
    done = bullcow("grade", *flags)
    assert (done.returncode, kept.read_text()) == (2, "corrected by hand")
    assert "--force" in done.stderr
    graded(*flags, "--force")
    assert "Müller" in kept.read_text("utf-8")


def test_one_student_is_graded_again_and_other_rows_keep_their_corrections(canvas):
    flags = (*TO_CANVAS, "--csv", "m.csv", "--feedback", "back")
    graded(*flags)
    sheet = rows((canvas / "m.csv").read_text("utf-8-sig"))
    score = sheet[0].index("score")
    sheet = [[*row, "note" if row is sheet[0] else f"on {row[0]}"] for row in sheet]
    sheet[1][score] = "9"
    with (canvas / "m.csv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=";").writerows(sheet)
    upload = (canvas / "up.csv").read_text("utf-8").replace("4.00,5,", "4.00,9,")
    write(canvas, {"up.csv": upload, "c/müllerbo_LATE_12_906_solver-1.py": solver("bo")})

    assert list(graded(*flags, "--student", "bo müller")["students"]) == ["Müller, Bo"]
    after = rows((canvas / "m.csv").read_text("utf-8-sig"), delimiter=";")
    assert after[:2] + after[3:] == sheet[:2] + sheet[3:]
    assert (after[2][score], after[2][-2:]) == ("5", ["2", "on Müller, Bo"])
    assert (canvas / "up.csv").read_text("utf-8") == upload.replace("3.00,0,", "3.00,5,")
    assert "5 of 10 marks" in (canvas / "back/Müller, Bo.txt").read_text("utf-8")


def test_an_earlier_mark_that_the_upload_keeps_is_pointed_out(canvas):
    graded(*TO_CANVAS)
    write(canvas, {"c/lovelaceada_11_901_solver.py": "import nowhere\n" + solver()})
    done = bullcow("grade", *TO_CANVAS, "--student", 11)
    assert "earlier mark for these, who got none now:\n  Lovelace, Ada" in done.stdout
    assert "4.00,5,80" in (canvas / "up.csv").read_text("utf-8")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (
            "Points Possible,,,,,,5.00,10.00",
            "Points\xa0possible,,,,,,5.00,20.00",
            "to the assignment's 20",
        ),
        ("10.00,(read", "1.0E+01,(read", "out of 10, since the roster does not say"),
    ],
)
def test_the_upload_says_what_its_marks_are_out_of(canvas, old, new, words):
    write(canvas, {"roster.csv": CANVAS.replace(old, new)})
    assert words in bullcow("grade", *TO_CANVAS).stdout


def test_feedback_explains_the_mark_and_names_no_classmate(tmp_path):
    write(tmp_path / "c", {"ada/solver.py": solver(), "zed/solver.py": solver(), "cy.pdf": ""})
    graded(*FLAGS, "--feedback", "back")
    reports = {path.name: path.read_text("utf-8") for path in (tmp_path / "back").iterdir()}
    assert sorted(reports) == ["ada.txt", "cy.txt", "zed.txt"]
    assert "0/5  Worst at most 1. Its worst case is" in reports["ada.txt"]
    assert "Graded: solver.py" in reports["ada.txt"]
    assert "zed" not in reports["ada.txt"]
    assert "a teacher needs to look" in reports["cy.txt"]
