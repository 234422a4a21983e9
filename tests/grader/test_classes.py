"""Choosing each student's solver, and deciding who gets a mark."""

import json
import shutil
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullcow.grader.classes import flag_copies
from bullcow.grader.grading import Grader
from bullcow.grader.sandbox.workspace import Sandbox
from bullcow.grader.settings import Settings
from bullcow.grader.submissions import work
from bullcow.grader.submissions.files import File
from bullcow.grader.submissions.layout import Submission
from bullcow.rules import Rules
from tests.grader.classes import FUNCTION, TINY, graded, solver, write, zipped
from tests.grader.programs import EXAMPLES, counter
from tests.grader.solvers import FIRST
from tests.grader.test_layout import STARTER, UUID
from tests.support.command import bullcow

BROKEN = "def next_guess(history, candidates)\n"
WORKS, OTHER = solver("a"), solver("b")
LOOK = None


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_rubric(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "r.toml").write_text(
        "[[criterion]]\npoints = 2\n[[criterion]]\npoints = 3\nworst = 1"
    )


@pytest.fixture
def students(tmp_path):
    def students(files, *flags):
        (tmp_path / "c.zip").write_bytes(zipped(files))
        flags = flags or (*TINY, *FUNCTION)
        return graded("--trust", "--each", "c.zip", "--rubric", "r.toml", *flags)["students"]

    return students


def notebook(*cells):
    cells = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "def x("}, *cells]})


CASES = {
    "renamed": (
        {"mastermind.py": WORKS, "test.py": "from mastermind import next_guess"},
        "mastermind.py",
        2,
    ),
    "beside the starter": ({"solver.py": STARTER, "solver_final.py": WORKS}, "solver_final.py", 2),
    "below the starter": (
        {"solver.py": STARTER, "my work/solver.py": WORKS},
        "my work/solver.py",
        2,
    ),
    "zipped twice": (
        {"solver.py": FIRST, "a.zip": zipped({"b.zip": zipped({"src/Solver.PY": WORKS})})},
        "a.zip/b.zip/src/Solver.PY",
        2,
    ),
    "the starter and a report": ({"solver.py": STARTER, "r.pdf": ""}, "solver.py", 2),
    "imports it": ({"solver.py": "from helper import *", "helper.py": WORKS}, "solver.py", 2),
    "an old version": ({"solver.py": WORKS, "old/solver.py": BROKEN}, "solver.py", 2),
    "a notebook": ({"w.ipynb": notebook("%pip install x\n!ls", WORKS)}, "w.ipynb", 2),
    "a text file": ({"solver.py.txt": WORKS}, "solver.py.txt", 2),
    "camel case": ({"solver.py": WORKS.replace("next_guess", "nextGuess")}, "solver.py", 2),
    "a Chinese name": ({"solver.py": "猜测 = 1\n" + WORKS, "文" * 90 + ".py": ""}, "solver.py", 2),
    "a long name": ({"文" * 90 + ".py": WORKS}, "文" * 90 + ".py", 2),
    "a garbled name": ({"solver.py": f"猜测 = 1\n{WORKS}".encode("gbk")}, "solver.py", LOOK),
    "a garbled comment": ({"solver.py": f"# 猜测\n{WORKS}".encode("gbk")}, "solver.py", 2),
    "garbled and broken": ({"solver.py": f"# 猜测\n{BROKEN}".encode("gbk")}, "solver.py", 0),
    "a wide colon": ({"solver.py": WORKS.replace(":", "：")}, "solver.py", 0),
    "a syntax error": ({"solver.py": BROKEN}, "solver.py", 0),
    "no code at all": ({"x.py": "def"}, "x.py", 0),
    "a crash": ({"solver.py": WORKS.replace("-1", "99")}, "solver.py", 0),
    "a wrong guess": ({"solver.py": WORKS.replace("candidates[-1]", "'9'")}, "solver.py", 0),
    "an exit": (
        {"solver.py": "import os\n" + WORKS.replace("return", "os._exit(1);")},
        "solver.py",
        0,
    ),
    "a library": ({"solver.py": "import no_such_library\n" + WORKS}, "solver.py", LOOK),
    "a game loop": ({"solver.py": WORKS + "input()"}, "solver.py", LOOK),
    "another function": ({"solver.py": WORKS.replace("next_guess", "play")}, "solver.py", LOOK),
    "a broken cell": ({"w.ipynb": notebook(WORKS, "1 / 0")}, "w.ipynb", LOOK),
    "two solvers": ({"a.py": WORKS, "b.py": OTHER}, None, LOOK),
    "a later version": ({"solver.py": WORKS, "solver (1).py": OTHER}, None, LOOK),
    "other code": ({"solver.py": STARTER, "mine.py": "def play(): pass"}, None, LOOK),
    "an archive": ({"solver.py": STARTER, "work.7z": ""}, None, LOOK),
    "a bad zip": ({"work.zip": "not a zip"}, None, LOOK),
    "a report": ({"report.pdf": "%PDF"}, None, LOOK),
    "not text": ({"solver.py": bytes(range(256))}, "solver.py", LOOK),
    "a file and a folder": ({"solver.py": WORKS, "a": "", "a/b": ""}, "solver.py", LOOK),
}


def test_each_kind_of_work_gets_its_file_and_its_mark_or_a_look(students):
    files = {
        f"{name}/{path}": text for name, case in CASES.items() for path, text in case[0].items()
    }
    found = students(files)
    assert {name: (one["file"], one["score"]) for name, one in found.items()} == {
        name: (file, score) for name, (_, file, score) in CASES.items()
    }
    assert all(one["needs_look"] == (one["score"] is None) for one in found.values())
    assert "Graded solver.py, and not 'old/solver.py'." in found["an old version"]["flags"]


def test_the_latest_of_canvass_versions_counts(students):
    found = students(
        {
            "ada_11_901_solver.py": "from helper import next_guess",
            "ada_11_902_helper-2.py": WORKS,
            "bo_LATE_12_903_solver-10.py": WORKS,
            "bo_LATE_12_904_solver-9.py": BROKEN,
            "cy_13_905_solver-7.py": BROKEN,
            f"cy_13_906_solver-{UUID}.py": WORKS,
            "di_14_907_solver.py": WORKS,
            "di_14_908_solver-1.py": STARTER,
        }
    )
    assert [(one["id"], one["late"], one["file"], one["score"]) for one in found.values()] == [
        ("11", False, "solver.py", 2),
        ("12", True, "solver-10.py", 2),
        ("13", False, f"solver-{UUID}.py", 2),
        ("14", False, "solver.py", 2),
    ]


def test_too_much_spoils_only_that_students_row(students, monkeypatch):
    monkeypatch.setattr(work, "MAX_FILES", 20)
    files = {f"{name}/solver.py": solver(name) for name in ("ada", "bo", "cy", "di")}
    for number in range(30):
        files |= {f"ada/venv/{number}.py": "", f"bo/env/lib/{number}.py": ""}
        files |= {f"cy/{number}.png": "", f"di/{number}.py": ""}
    found = students(files | {"bo/env/pyvenv.cfg": ""})
    assert [one["score"] for one in found.values()] == [2, 2, 2, LOOK]
    assert "20 files" in found["di"]["failures"][0]["message"]


def test_the_largest_files_are_left_out_and_a_failure_then_needs_a_look(students, monkeypatch):
    monkeypatch.setattr(work, "MAX_BYTES", 1000)
    reads = "import os\nopen(os.path.join(os.path.dirname(__file__), 'book.txt'))\n"
    files = {f"{name}/solver.py": reads + solver(name) for name in ("ada", "bo")}
    files |= {"ada/book.txt": "11", "ada/film.mp4": "x" * 2000, "bo/book.txt": "1" * 2000}
    ada, bo = students(files).values()
    assert (ada["score"], ada["flags"]) == (2, ["Left out for size: 'film.mp4'."])
    assert (bo["score"], bo["flags"]) == (LOOK, ["Left out for size: 'book.txt'."])


@pytest.mark.parametrize(("error", "score"), [("MemoryError", LOOK), ("ValueError", 0)])
def test_a_limit_in_the_check_for_chance_is_not_taken_for_chance(students, tmp_path, error, score):
    (tmp_path / "r.toml").write_text("[[criterion]]\npoints = 2\ndeterministic = true")
    source = f"""asked = []
def next_guess(history, candidates):
    if history in asked:
        raise {error}
    asked.append(history)
    return candidates[0]
"""
    ada = students({"ada/solver.py": source, "bo/solver.py": WORKS})["ada"]
    assert (ada["solved"], ada["score"], ada["deterministic"]) == (9, score, score is LOOK)


def test_identical_work_is_flagged(students):
    wrapper = "from helper import next_guess"
    found = students(
        {
            "ada/solver.py": WORKS,
            "bo/mine.py": WORKS.replace("\n", " \r\n\r\n"),
            "cy/solver.py": wrapper,
            "cy/helper.py": solver("cy"),
            "di/solver.py": wrapper,
            "di/helper.py": solver("di"),
        }
    )
    assert [one["flags"] for one in found.values()] == [
        *(["Identical to the work of bo."], ["Identical to the work of ada."], [], [])
    ]


def test_a_program_is_run_under_the_name_that_the_command_gives(students):
    files = {
        f"ada_1_2_solver-{UUID}.py": counter(),
        "bo_3_4_w.zip": zipped({"w/solver.py": counter()}),
        "cy_5_6_mine.py": counter(),
        "di_7_8_solver.py": (EXAMPLES / "python/solver.py").read_bytes(),
        "di_7_9_solver_final.py": counter(),
        "ed_9_10_solver.py": "import no_such_library",
        "fay_11_12_solver.py": "1 / 0",
    }
    found = students(files, "--length", 1, "--", sys.executable, "solver.py")
    assert [one["score"] for one in found.values()] == [2, 2, 2, 2, LOOK, 0]


def test_java_in_a_package_needs_a_look(students):
    if not shutil.which("javac"):
        pytest.skip("this needs javac")
    source = "package hw3;\npublic class Solver { public static void main(String[] a) {} }"
    flags = ["--length", 1, "--build", "javac Solver.java", "--", "java", "Solver"]
    assert students({"ada/Solver.java": source}, *flags)["ada"]["score"] is LOOK


def test_a_total_counts_only_if_the_games_fit_one_strategy(students, tmp_path):
    (tmp_path / "r.toml").write_text(
        "[[criterion]]\npoints = 2\n[[criterion]]\npoints = 3\ntotal = 55"
    )
    files = {
        "honest/s.py": counter(),
        "replays/s.py": counter("[random.Random(0).sample(range(10), 10)[len(solved)]]"),
        "skips/s.py": counter("[g for g in range(10) if g not in solved]"),
    }
    honest, *cheats = students(files, "--length", 1, "--", sys.executable, "s.py").values()
    assert (honest["score"], honest["rank"], honest["result"]) == (5, 1, "passed")
    for cheat in cheats:
        assert (cheat["total"] < 55, cheat["score"], cheat["result"]) == (True, 2, "inconsistent")
        assert "same replies led to different guesses" in cheat["criteria"][1]["reason"]


def test_a_program_that_remembers_its_random_guesses_gets_one_mark(students):
    once = "import random\norder = random.{}sample(range(10), 10)\n" + counter("order")
    files = {f"{name}/s.py": once.format("") for name in ("ada", "bo")}
    files["cy/s.py"] = once.format("SystemRandom().")
    flags = ["--length", 1, "--secret", 1, "--secret", 2, "--secret", 3]
    ada, bo, _ = students(files, *flags, "--", sys.executable, "s.py").values()
    assert (ada["consistent"], ada["distribution"]) == (True, bo["distribution"])
    assert not students(files, "--length", 1, "--", sys.executable, "s.py")["cy"]["consistent"]


@settings(max_examples=60)
@given(
    st.lists(st.tuples(st.integers(0, 999), st.integers(0, 255)), max_size=4), st.integers(0, 999)
)
def test_a_damaged_zip_is_only_its_students_trouble(changes, length):
    data = bytearray(zipped({"w/solver.py": "x = 1", "w/é.py": "y = 2" * 9}))
    for at, value in changes:
        data[at % len(data)] = value
    data = bytes(data[: max(length, len(data) * (length % 2))])
    submission = Submission("ada", files=[File(("w.zip",), len(data), lambda: data)])
    grader = Grader(Settings(Rules(length=1), ("none", "solver.py")), [(1,)], Sandbox())
    flag_copies(grader, [submission])
    assert grader.grade_submission(submission).needs_look


def test_the_terminal_lists_what_to_look_at_and_says_passed_beside_no_low_mark(tmp_path):
    files = {"ada_1_2_solver.py": WORKS, "bo_3_4_a.pdf": "", "solver.py": OTHER}
    write(tmp_path / "c", files)
    flags = ["--trust", "--each", "c", "--rubric", "r.toml", "--no-compare", "--csv", "c/m.csv"]
    done = bullcow("grade", *TINY, *FUNCTION, *flags)
    assert "have no mark:\n  bo: No file defines next_guess." in done.stdout
    assert "belong to no student:\n  solver.py\n\n1 of 2 marked. 1 needs a look." in done.stdout
    assert "passed" not in done.stdout + done.stderr + (tmp_path / "c/m.csv").read_text("utf-8")


def test_a_zip_and_its_folder_give_the_same_sheet_and_nothing_is_left(tmp_path, monkeypatch):
    files = {"s/ada/solver.py": WORKS + "open('new', 'w')", "s/bo.py": BROKEN, "s/cy.pdf": ""}
    write(tmp_path, {"c.zip": zipped(files), "scratch/.keep": ""})
    write(tmp_path / "c", files)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "scratch"))
    for name in ("c", "c.zip"):
        graded(*TINY, *FUNCTION, "--trust", "--each", name, "--csv", f"{name}.csv")
    assert (tmp_path / "c.csv").read_bytes() == (tmp_path / "c.zip.csv").read_bytes()
    assert [*(tmp_path / "scratch").glob("bullcow*"), *tmp_path.rglob("new")] == []


def test_on_gradescope_a_students_folders_are_not_students(tmp_path):
    write(tmp_path, {"c/submission/a/solver.py": WORKS, "c/submission/b/solver.py": OTHER})
    graded(
        *TINY, *FUNCTION, "--trust", "--each", "c", "--rubric", "r.toml", "--gradescope", "g.json"
    )
    results = json.loads((tmp_path / "g.json").read_text())
    assert results["score"] == 0
    assert "a teacher needs to look at it. The score of 0 only stands in" in results["output"]
