"""What grading costs, with the sandbox and without: python -m benchmarks.grader.

Each student's cost is in CPU seconds of every process involved: that of a class of several, less
that of a class of one, for each student more. The exchange of lines is timed by the clock.
"""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import BULLCOW, Run, median_run, run
from bullcow.grader.classes import usual_jobs
from bullcow.grader.grading import Grader
from bullcow.grader.programs import referee
from bullcow.grader.sandbox.workspace import TRUSTED
from bullcow.grader.settings import Settings, choose_secrets
from bullcow.rules import Rules, codes
from bullcow.rules.scorer import Scorer
from tests.grader.solvers import FIRST, KNUTH

SOLVER = (sys.executable, str(Path(__file__).parents[1] / "examples/python/solver.py"))
SETTINGS = Settings(Rules(), SOLVER)
MAX_RATIO = 3
MAX_STARTUP = 1.5
REPEATS = 3

FUNCTION = ["--function", "solver.py:next_guess"]
CLASSES = {
    "start-up (one secret)": (FIRST, ["--secret", "1111", *FUNCTION], 9),
    "the starter function": (FIRST, FUNCTION, 9),
    "Knuth's, as a function": (KNUTH, FUNCTION, 3),
    "the starter program": (Path(SOLVER[1]).read_text(), ["--", sys.executable, "solver.py"], 9),
}
"""Each kind of student: their code, the flags that grade it, and the size of their class."""


def start() -> subprocess.Popen[bytes]:
    return subprocess.Popen(SOLVER, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def record() -> list[bytes]:
    """What the solver is sent before each guess, and after its last."""
    rules, scorer = SETTINGS.rules, Scorer(SETTINGS.rules)
    sent, line = [], b""
    with start() as solver:
        for secret in choose_secrets(SETTINGS):
            line += referee.game_line(rules)
            while True:
                sent.append(line)
                guess = codes.read_guess(rules, exchange(solver, line).decode())
                if guess == secret:
                    break
                line = referee.reply_line(rules, scorer.reply(secret, guess))
            line = referee.WIN
    return [*sent, line]


def exchange(solver: subprocess.Popen[bytes], line: bytes) -> bytes:
    assert solver.stdin
    assert solver.stdout
    solver.stdin.write(line)
    solver.stdin.flush()
    return solver.stdout.readline()


def bare_loop(lines: list[bytes]) -> None:
    """No scoring, checking or timeouts: every line is known beforehand."""
    with start() as solver:
        for line in lines[:-1]:
            exchange(solver, line)
        solver.communicate(lines[-1])


def grade_class(source: str, flags: list[str], size: int) -> Run:
    with TemporaryDirectory() as folder:
        for number in range(size):
            Path(folder, f"student{number}.py").write_text(source)
        usual = ["grade", "--game", "pegs", "--no-compare", "--each", folder]
        return median_run([*BULLCOW, *usual, *flags], REPEATS)


def students() -> list[str]:
    """Print the cost of each student, and give the targets that were missed."""
    grade_class(FIRST, FUNCTION, 1)  # which fetches the runtime, the first time
    print(f"{'CPU seconds a student':<24}sandbox --trust   ratio  cores used, of {usual_jobs()}")
    costs = {}
    for name, (source, flags, size) in CLASSES.items():
        runs = [
            [grade_class(source, [*trust, *flags], count) for count in (1, size)]
            for trust in ([], ["--trust"])
        ]
        confined, trusted = costs[name] = [(many.cpu - one.cpu) / (size - 1) for one, many in runs]
        cores = runs[0][1].cpu / runs[0][1].wall
        print(f"{name:<24}{confined:7.2f}{trusted:8.2f}{confined / trusted:8.2f}{cores:7.1f}")
    startup, knuth = costs["start-up (one secret)"], costs["Knuth's, as a function"]
    ratio = (knuth[0] - startup[0]) / (knuth[1] - startup[1])
    print(f"Without start-up, Knuth's takes {ratio:.2f} times as long as on this Python.\n")
    return ["start-up"] * (startup[0] > MAX_STARTUP) + ["a solver's speed"] * (ratio > MAX_RATIO)


def exchanges() -> list[str]:
    """Print what refereeing a program adds to a bare loop, and give the targets missed."""
    lines = record()
    command = [*BULLCOW, "grade", "--json", "--", *SOLVER]
    assert json.loads(run(command).output)["total"] == len(lines) - 1
    jobs: dict[str, Callable[[], object]] = {
        "bare loop": lambda: bare_loop(lines),
        "grading": Grader(SETTINGS, choose_secrets(SETTINGS), TRUSTED).grade_here,
        "whole command": lambda: run(command),
    }
    times: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(REPEATS):  # in turns, so that a busy machine slows them alike
        for name, job in jobs.items():
            started = time.monotonic()
            job()
            times[name].append(time.monotonic() - started)
    medians = {name: statistics.median(seconds) for name, seconds in times.items()}
    print(f"{len(lines) - 1:,} guesses; the median of {REPEATS} runs")
    for name, seconds in medians.items():
        print(f"{name:<14}{seconds:6.2f} s{seconds / medians['bare loop']:6.2f} times")
    return ["refereeing"] * (max(medians.values()) > MAX_RATIO * medians["bare loop"])


def main() -> None:
    with TemporaryDirectory() as empty, chdir(empty):
        if missed := students() + exchanges():
            sys.exit(f"Too slow: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
