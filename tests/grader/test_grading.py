import shutil

import pytest

import bullcow
from bullcow.grader.programs.referee import game_line
from bullcow.grader.references import references
from bullcow.grader.settings import Settings, choose_secrets
from bullcow.rules import Rules
from bullcow.rules.space import all_secrets
from tests.grader.programs import EXAMPLES, STARTER, counter, grade, python

DIGIT = Rules(length=1)
VARIANTS = [
    Rules(length=3, symbols=5, leading_zero=False),
    Rules(length=2, symbols=12, zero=False, repeats=True),
    Rules("pegs", length=3, symbols=4, blanks=True, repeats=False),
    Rules("dot", length=2, symbols=12),
    Rules("pegs", length=3, symbols=4, replies="marks"),
    Rules(length=3, symbols=5, replies="bulls"),
]


def run(rules, command, **options):
    settings = Settings(rules, command, **options)
    return grade(settings, choose_secrets(settings))


def secrets(rules, **options):
    return choose_secrets(Settings(rules, ("solver",), **options))


@pytest.fixture(scope="module", params=["python", "java"])
def starter(request, tmp_path_factory):
    if request.param == "python":
        return STARTER
    if not shutil.which("javac"):
        pytest.skip("the Java starter needs javac")
    folder = tmp_path_factory.mktemp("java")
    shutil.copy(EXAMPLES / "java/Solver.java", folder)
    command = ("java", "-cp", str(folder), "Solver")
    assert grade(Settings(DIGIT, command, build="javac Solver.java"), [(1,)], folder).passed
    return command


def test_a_first_candidate_peg_solver_gets_7471(starter):
    report = run(Rules("pegs"), starter)
    assert (report.solved, report.total, report.worst) == (1296, 7471, 9)
    assert (report.deterministic, report.sample) == (True, False)


@pytest.mark.parametrize("rules", VARIANTS, ids=Rules.describe)
def test_the_starters_read_the_rules(starter, rules):
    assert run(rules, starter).distribution == bullcow.strategy("first", rules).distribution


def test_the_game_line_has_only_unusual_options():
    assert game_line(Rules()) == b"game bulls 4 10\n"
    assert game_line(Rules("pegs", length=5, blanks=True)) == b"game pegs 5 6 blanks=true\n"


def test_chance_is_not_deterministic():
    report = run(DIGIT, python(counter("random.sample(range(10), 10)")))
    assert (report.passed, report.deterministic, report.sample) == (True, False, True)
    assert not report.consistent


def test_remembering_is_not_deterministic_and_restart_ends_it():
    command = python(counter("[g for g in range(10) if g not in solved]"))
    remembering, restarted = run(DIGIT, command), run(DIGIT, command, restart=True)
    assert (remembering.deterministic, restarted.deterministic) == (False, True)
    assert remembering.total < restarted.total == 55


def test_a_limit_while_games_are_played_again_needs_a_look(tmp_path):
    stalls = "import os\nwhile os.path.exists('ran'): pass\nopen('ran', 'w')\n"
    settings = Settings(DIGIT, python(stalls + counter()), timeout=0.5, startup=0.5)
    report = grade(settings, folder=tmp_path)
    assert (report.solved, report.needs_look) == (10, True)
    assert "check for chance was cut short" in report.failures[0].message


def test_the_seed_fixes_a_shuffled_order():
    order = secrets(Rules(), seed=1)
    assert order == secrets(Rules(), seed=1) != secrets(Rules(), seed=2)
    assert order != sorted(order) == all_secrets(Rules())


def test_samples_have_no_secret_twice():
    assert len(set(secrets(Rules(), restart=True))) == 100
    assert len(set(secrets(Rules(), restart=True, sample=2000))) == 2000
    assert len(secrets(DIGIT, sample=50)) == 10


def test_a_game_too_large_to_list_is_sampled():
    rules = Rules("dot", length=1000, symbols=10**5, allowed_guesses="loose")
    source = """
import sys
for line in sys.stdin:
    print(*(10 ** (5 * i) for i in range(800)), *[0] * 200, flush=True)
    low = input().zfill(4000)
    print(*[0] * 800, *(10 ** (5 * i) for i in range(200)), flush=True)
    digits = input().zfill(1000) + low
    print(*(int(digits[i : i + 5]) for i in range(4995, -1, -5)), flush=True)
    input()
"""
    assert run(rules, python(source), sample=2, timeout=30).distribution == [0, 0, 2]
    assert references(rules, secrets(rules, sample=2)) == []


def test_references_play_the_same_secrets():
    rules = Rules("pegs")
    every = all_secrets(rules)
    parts = [references(rules, part) for part in (every[:100], every[100:])]
    totals = {a.name: a.summary.total + b.summary.total for a, b in zip(*parts, strict=True)}
    assert totals == {"knuth": 5801, "optimal": 5625}


def test_references_are_unproved_or_absent_where_they_must_be():
    loose = Rules("dot", length=2, symbols=3, allowed_guesses="loose")
    assert [one.name for one in references(loose, all_secrets(loose))] == ["knuth", "best"]
    assert references(DIGIT.replace(max_guesses=2), all_secrets(DIGIT)) == []
