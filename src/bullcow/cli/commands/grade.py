"""`bullcow grade`."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click
from click.exceptions import Exit

from bullcow.cli.flags import (
    FORCE,
    JSON,
    RuleOptions,
    command,
    option,
    with_rule_flags,
)
from bullcow.cli.text.output import print_json
from bullcow.grader.settings import (
    GUESS_SECONDS,
    STARTUP_SECONDS,
    STUDENT_SECONDS,
    Settings,
    Target,
    function_seconds,
)
from bullcow.rules import Rules


@command
@click.argument("program", nargs=-1, metavar="-- PROGRAM ARG...", help="The solver's command.")
@option("--function FILE:NAME", "Grade a Python function, NAME(history, candidates).")
@option("--scorer FILE:NAME", "Check a scoring function, NAME(secret, guess).")
@option("--each PATH", "Grade each student in a folder, or in a zip file.")
@option("--rubric FILE", "Give marks by this TOML file.")
@option("--roster FILE", "Canvas's gradebook export, or Moodle's grading worksheet.")
@option("--upload FILE", "Save the roster with the marks in.")
@option("--column NAME", "The roster's column for the marks.")
@option(
    "--student NAME",
    "Grade only this name or id, and update their row. It may be repeated.",
    multiple=True,
)
@option("--feedback DIR", "Save a report for each student.")
@option("--secret CODE", "Play only this secret. It may be repeated.", multiple=True)
@option("--sample N", "Play N secrets, and not all of them.")
@option("--seed N", "Fixes the secrets and their order.", default=0)
@option("--timeout SECONDS", f"CPU time for each guess: {GUESS_SECONDS:g}, or more for a function.")
@option("--startup SECONDS", "Extra time for a process to start.", default=STARTUP_SECONDS)
@option("--budget SECONDS", f"CPU time in all: {STUDENT_SECONDS:g} or more with --each.")
@option("--restart", "A new process for each game; 100 secrets by default.")
@option("--build CMD", "A shell command to run first.")
@option("--trust", "Run the code with no sandbox, on your own Python.")
@option("--jobs N", "Students to grade at once: one on each core.")
@option("--csv FILE", "Save a row for each student.")
@option("--junit FILE", "Save JUnit XML, for an autograder.")
@option("--gradescope FILE", "Save Gradescope's results.json.")
@option("--compare/--no-compare", "Show Knuth's figures and the optimum.", default=True)
@FORCE
@JSON
@with_rule_flags
def grade(
    options: RuleOptions,
    program: tuple[str, ...],
    function: str | None,
    scorer: str | None,
    each: str | None,
    secret: tuple[str, ...],
    timeout: float | None,
    budget: float | None,
    compare: bool,
    as_json: bool,
    **flags: Any,
) -> None:
    """Play a student's solver against every secret, in a sandbox.

    Example: bullcow grade --game pegs --function solver.py:next_guess
    """
    from bullcow.cli.grade_run import Run
    from bullcow.cli.text import grades

    rules = Rules(**options)
    per_guess, in_all = (GUESS_SECONDS, STUDENT_SECONDS) if program else function_seconds(rules)
    if budget is None and each is not None:
        budget = in_all
    settings = Settings(
        rules,
        program,
        timeout=per_guess if timeout is None else timeout,
        budget=budget,
        function=None if function is None else Target.read("--function", function, "next_guess"),
        scorer=None if scorer is None else Target.read("--scorer", scorer, "score"),
        chosen=secret,
        **{name: flags.pop(name) for name in ("sample", "seed", "startup", "restart", "build")},
    )
    named = {f"--{name}": flags.pop(name) for name in ("csv", "upload", "junit", "gradescope")}
    paths = {flag: path for flag, path in named.items() if path is not None}
    run = Run(settings, paths, each, students=flags.pop("student"), **flags)
    with _interruptible():
        results = run.one() if each is None else run.whole_class(Path(each))
        for note in run.outputs.finish(results):
            print(f"bullcow: {note}", file=sys.stderr)
        others = []
        if compare and any(result.solver and result.solver.solved for result in results):
            from bullcow.grader.references import references

            others = references(rules, run.secrets)

    if as_json:
        shared = {"rules": rules.as_dict(), "seed": settings.seed, "secrets": len(run.secrets)}
        rows = [result.as_dict() for result in results]
        own = rows[0] if each is None else {"students": rows, "unclaimed": run.unclaimed}
        print_json(shared | own | {"references": [other.as_dict() for other in others]})
    elif each is None:
        print(grades.student_text(settings, results[0], others))
    else:
        print(grades.class_text(settings, results, others, run.unclaimed))
    if run.upload:
        note = grades.upload_text(paths["--upload"], results, run.upload)
        print(note, file=sys.stderr if as_json else None)
    if not all(result.passed for result in results):
        raise Exit(1)


@contextmanager
def _interruptible() -> Iterator[None]:
    """Make a signal to end unwind as Ctrl-C does, so that the student's code is stopped too."""
    ending = [one for one in signal.Signals if one.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]
    taken = [number for number in ending if signal.getsignal(number) == signal.SIG_DFL]
    for number in taken:
        signal.signal(number, lambda received, _: sys.exit(128 + received))
    try:
        yield
    finally:
        for number in taken:
            signal.signal(number, signal.SIG_DFL)
