import csv
import json
import os
import sys
from unittest.mock import patch
from zipfile import ZipFile

import pytest
from junitparser import JUnitXml

from bullcow.grader.functions.local import grade
from bullcow.grader.grading import Grader
from bullcow.grader.marks import output_files
from bullcow.grader.marks.result import Result
from bullcow.grader.marks.rubric import read_rubric
from bullcow.rules import InputError, Rules
from tests.grader.programs import STARTER, counter
from tests.grader.solvers import FIRST, NAIVE_SCORER, OPENER, RUBRIC, SCORER
from tests.support.command import bullcow

FUNCTION = "grade --trust --game pegs --no-compare --function solver.py:next_guess"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def write(tmp_path):
    def write(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")

    return write


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_starter_gets_partial_credit_in_every_format(write, tmp_path):
    write({"solver.py": FIRST, "r.toml": RUBRIC})
    flags = "--rubric r.toml --csv m.csv --junit m.xml --gradescope results.json"
    done = bullcow(*f"{FUNCTION} {flags}".split())
    assert done.returncode == 0
    assert "Its total is 7,471, and may be at most 5,999." in done.stdout
    assert "4/9.5" in done.stdout
    (row,) = rows_of(tmp_path / "m.csv")
    assert (row["score"], row["max_score"], row["2. Total at most 5,999"]) == ("4", "9.5", "0")
    (suite,) = JUnitXml.fromfile(str(tmp_path / "m.xml"))
    assert [case.is_passed for case in suite] == [True, False, False]
    results = json.loads((tmp_path / "results.json").read_text())
    tests = [(test["score"], test["max_score"], test["status"]) for test in results["tests"]]
    assert tests == [(4, 4, "passed"), (0, 3, "failed"), (0, 2.5, "failed")]
    assert (results["score"], results["leaderboard"][0]["value"]) == (4, 7471)


def test_a_class_is_ranked_with_both_parts_marked(write, tmp_path):
    write({"c/ada/solver.py": FIRST + NAIVE_SCORER, "c/bo/solver.py": "def"})
    write({"c/cy/solver.py": FIRST + SCORER, "c/李\u3000明/solver.py": FIRST + SCORER})
    write({"r.toml": "[[criterion]]\npoints = 2\n[[criterion]]\nscorer = true\npoints = 1"})
    flags = "--length 2 --scorer solver.py:score --each c --rubric r.toml --csv m.csv"
    done = bullcow(*f"{FUNCTION} {flags}".split())
    table = done.stdout.partition("Rank")[2].splitlines()[1:5]
    assert [" ".join(line.split()[:-5]) for line in table] == [
        *("1 cy 3/3", "1 李 明 3/3", "3 ada 2/3", "4 bo 0/3")
    ]
    assert table[0].index("3/3") == table[1].index("3/3") + 3, "each character is two columns wide"
    assert [row["rank"] for row in rows_of(tmp_path / "m.csv")] == ["3", "4", "1", "1"]


@pytest.mark.parametrize(("game", "seconds"), [("pegs", (30, 360)), ("bulls", (90, 1600))])
def test_a_function_gets_the_time_that_the_handout_promises(write, tmp_path, game, seconds):
    write({"c/ada/solver.py": FIRST})
    bullcow("assignment", "a", "--game", game)
    promise = "You have {} seconds for each guess, and {} in all.".format(*seconds)
    assert promise in (tmp_path / "a/handout/ASSIGNMENT.md").read_text("utf-8")
    with patch("bullcow.cli.grade_run.Grader", wraps=Grader) as watched:
        flags = f"{FUNCTION} --game {game} --sample 1 --each c"
        assert bullcow(*flags.split()).returncode == 0
    settings = watched.call_args.args[0]
    assert (settings.timeout, settings.budget) == seconds


def test_a_scorers_failures(write):
    write({"s.py": NAIVE_SCORER})
    done = bullcow("grade", "--game", "pegs", "--scorer", "s.py:score", "--json")
    wanted = {"secret": "1112", "guess": "1111", "expected": [3, 0], "got": [3, 1]}
    assert done.returncode == 1
    assert wanted.items() <= json.loads(done.stdout)["failures"][0].items()


def test_chosen_secrets(write):
    write({"solver.py": OPENER})
    report = json.loads(
        bullcow(*FUNCTION.split(), "--secret", 1123, "--secret", 1111, "--json").stdout
    )
    assert (report["secrets"], report["distribution"], report["sample"]) == (2, [1, 1], True)


def test_a_program_that_runs_out_of_guesses_is_played_to_the_end():
    flags = [
        "--trust",
        "--game",
        "pegs",
        "--length",
        3,
        "--max-guesses",
        4,
        "--no-compare",
        "--json",
    ]
    report = json.loads(bullcow("grade", *flags, "--", *STARTER).stdout)
    within = sum(grade(lambda _, left: left[0], Rules("pegs", length=3)).distribution[:4])
    assert (report["played"], report["solved"]) == (216, within)
    assert all("Every guess fitted" in failure["hint"] for failure in report["failures"])


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--function solver.py", "such as solver.py:next_guess"),
        ("--function none.py:f", "Cannot read 'none.py'"),
        ("--function solver.py:f --each Week 3.zip", "not both: '3.zip' was read as a program"),
        ("solver.py", "--function solver.py:next_guess"),
        ("--function solver.py:f --junit solver.py", "Try --junit results.xml."),
        ("--function solver.py:f --csv Marks.XLSX", "would write over 'Marks.XLSX'"),
        ("--function solver.py:f --rubric r.toml", "5,999, which no solver can reach on the 5,040"),
        ("--secret 12 -- x", "'12' cannot be the secret"),
        ("--rubric r.toml --sample 9 -- x", "Criterion 2 limits the total"),
        ("--rubric r.toml --csv r.toml --force --game pegs -- x", "is an input"),
        ("--each r.toml -- x", "Cannot unpack"),
        ("--each c --gradescope g.json -- x", "one student's results"),
        ("--user nobody -- x", "No such option"),
        ("--roster r.csv -- x", "--roster needs --each"),
        ("--student ada -- x", "--student needs --each"),
        ("--each c --upload u.csv -- x", "--upload needs --roster"),
        ("--each c --roster r.csv --upload u.csv -- x", "--upload needs --rubric"),
        ("--each c --student adda -- x", "nobody has the name or id 'adda'. Did you mean 'a'"),
        ("--each c --feedback r.toml -- x", "needs a folder"),
        ("--each c --feedback c -- x", "a folder of its own"),
        ("--each c --jobs 0 -- x", "--jobs"),
    ],
)
def test_bad_input(write, arguments, words):
    write({"solver.py": FIRST, "r.toml": RUBRIC, "c/a/f": "", "c/b/f": ""})
    ZipFile("Marks.XLSX", "w").close()
    done = bullcow("grade", "--trust", *arguments.split())
    assert done.returncode == 2
    assert words in done.stderr


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "double brackets"),
        ("[criterion]\npoints = 1", "double brackets"),
        ("[[criteria]]\npoints = 1", "'criteria' is not known"),
        ("[[criterion]]\nPoints = 1", "Did you mean points"),
        ("[[criterion]]\npoints = 1\n[[criterion]]\ntotal = 1", "Criterion 2 needs its points"),
        ("[[criterion]]\npoints = 1\ntotal = 5,999", "line 3.*'total = 5,999'"),
        ("[[criterion]]\nname = “A”", "straight quotes"),
        ("[[criterion]]\npoints = 1\ntotal = 5.999", "whole number"),
        ('[[criterion]]\npoints = "1"', "in quotes"),
        ("[[criterion]]\npoints = nan", "from 0 up"),
        ("[[criterion]]\npoints = true", "from 0 up"),
    ],
)
def test_a_bad_rubric_is_refused_at_its_place(write, tmp_path, text, words):
    write({"r.toml": text})
    with pytest.raises(InputError, match=words):
        read_rubric(tmp_path / "r.toml")


def test_a_file_that_another_program_holds_costs_no_marks(tmp_path, monkeypatch):
    """Windows cannot replace a file that Excel has open."""
    held, write_file = tmp_path / "m.csv", output_files.write_file

    def refuse_held(path, data):
        if str(path) == str(held):
            raise InputError("Cannot write it.")
        write_file(path, data)

    outputs = output_files.OutputFiles({"--csv": str(held)})
    monkeypatch.setattr(output_files, "write_file", refuse_held)
    results = [Result(grade(lambda _, left: left[0], Rules(length=1)), None, [])]
    outputs.save(results)
    assert "m-2.csv" in outputs.finish(results)[0]
    assert rows_of(tmp_path / "m-2.csv")[0]["total"] == "55"


def test_a_launcher_on_the_path_is_found(cli, write, tmp_path):
    windows = sys.platform == "win32"
    name, start = ("bin/launch.bat", "@") if windows else ("bin/launch", "#!/bin/sh\n")
    write({name: f'{start}"{sys.executable}" s.py\n', "s.py": counter()})
    (tmp_path / name).chmod(0o755)
    path = f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}"
    flags = ["--length", 1, "--no-compare", "--trust"]
    assert cli("grade", *flags, "--", "launch", PATH=path).returncode == 0
