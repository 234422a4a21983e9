"""`bullcow grade`."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from bullcow.cli.outputs import ForceFlag
from bullcow.cli.rule_flags import RuleOptions, with_rule_flags
from bullcow.cli.text.output import JsonFlag, print_json
from bullcow.grader.settings import (
    GUESS_SECONDS,
    STARTUP_SECONDS,
    STUDENT_SECONDS,
    Settings,
    Target,
    function_seconds,
)
from bullcow.rules import Rules


def _option(metavar: str, text: str) -> object:
    return typer.Option(metavar=metavar, help=text, show_default=False)


@with_rule_flags
def grade(
    options: RuleOptions,
    program: Annotated[
        list[str] | None,
        typer.Argument(metavar="-- PROGRAM ARG", help="The command that runs the solver."),
    ] = None,
    function: Annotated[
        str | None, _option("FILE:NAME", "Grade a Python function, NAME(history, candidates).")
    ] = None,
    scorer: Annotated[
        str | None, _option("FILE:NAME", "Check a scoring function, NAME(secret, guess).")
    ] = None,
    each: Annotated[
        str | None, _option("PATH", "Grade each student in a folder, or in a zip file.")
    ] = None,
    rubric: Annotated[str | None, _option("FILE", "Give marks by this TOML file.")] = None,
    roster: Annotated[
        str | None, _option("FILE", "Canvas's gradebook export, or Moodle's grading worksheet.")
    ] = None,
    upload: Annotated[str | None, _option("FILE", "Save the roster with the marks in.")] = None,
    column: Annotated[str | None, _option("NAME", "The roster's column for the marks.")] = None,
    student: Annotated[
        list[str] | None,
        _option("NAME", "Grade only this name or id, and update their row. It may be repeated."),
    ] = None,
    feedback: Annotated[str | None, _option("DIR", "Save a report for each student.")] = None,
    secret: Annotated[
        list[str] | None, _option("CODE", "Play only this secret. It may be repeated.")
    ] = None,
    sample: Annotated[int | None, _option("N", "Play N secrets, and not all of them.")] = None,
    seed: Annotated[int, _option("N", "Fixes the secrets and their order: 0.")] = 0,
    timeout: Annotated[
        float | None,
        _option("SECONDS", f"CPU time for each guess: {GUESS_SECONDS:g}, or more for a function."),
    ] = None,
    startup: Annotated[
        float, _option("SECONDS", f"Extra time for a process to start: {STARTUP_SECONDS:g}.")
    ] = STARTUP_SECONDS,
    budget: Annotated[
        float | None,
        _option("SECONDS", f"CPU time in all: {STUDENT_SECONDS:g} or more with --each."),
    ] = None,
    restart: Annotated[
        bool, typer.Option("--restart", help="A new process for each game; 100 secrets by default.")
    ] = False,
    build: Annotated[str | None, _option("CMD", "A shell command to run first.")] = None,
    trust: Annotated[
        bool, typer.Option("--trust", help="Run the code with no sandbox, on your own Python.")
    ] = False,
    jobs: Annotated[
        int | None, _option("N", "Students to grade at once: one on each core.")
    ] = None,
    csv: Annotated[str | None, _option("FILE", "Save a row for each student.")] = None,
    junit: Annotated[str | None, _option("FILE", "Save JUnit XML, for an autograder.")] = None,
    gradescope: Annotated[str | None, _option("FILE", "Save Gradescope's results.json.")] = None,
    compare: Annotated[bool, typer.Option(help="Show Knuth's figures and the optimum.")] = True,
    force: ForceFlag = False,
    as_json: JsonFlag = False,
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
        tuple(program or ()),
        sample=sample,
        seed=seed,
        timeout=per_guess if timeout is None else timeout,
        startup=startup,
        budget=budget,
        restart=restart,
        build=build,
        function=None if function is None else Target.read("--function", function, "next_guess"),
        scorer=None if scorer is None else Target.read("--scorer", scorer, "score"),
        chosen=tuple(secret or ()),
    )
    named = {"--csv": csv, "--upload": upload, "--junit": junit, "--gradescope": gradescope}
    paths = {flag: path for flag, path in named.items() if path is not None}
    run = Run(settings, paths, each, rubric, roster, column, student, feedback, jobs, force, trust)
    with _interruptible():
        results = run.one() if each is None else run.whole_class(Path(each))
        for note in run.outputs.finish(results):
            print(f"bullcow: {note}", file=sys.stderr)
        others = []
        if compare and any(result.solver and result.solver.solved for result in results):
            from bullcow.grader.references import references

            others = references(rules, run.secrets)

    if as_json:
        shared = {"rules": rules.as_dict(), "seed": seed, "secrets": len(run.secrets)}
        rows = [result.as_dict() for result in results]
        own = rows[0] if each is None else {"students": rows, "unclaimed": run.unclaimed}
        print_json(shared | own | {"references": [other.as_dict() for other in others]})
    elif each is None:
        print(grades.student_text(settings, results[0], others))
    else:
        print(grades.class_text(settings, results, others, run.unclaimed))
    if upload is not None:
        print(grades.upload_text(upload, results, run.points), file=sys.stderr if as_json else None)
    if not all(result.passed for result in results):
        raise typer.Exit(1)


@contextmanager
def _interruptible() -> Iterator[None]:
    """Make a signal to end unwind as Ctrl-C does, so that the student's code is stopped too."""
    ending = [one for one in signal.Signals if one.name in ("SIGTERM", "SIGHUP", "SIGBREAK")]
    taken = [number for number in ending if signal.getsignal(number) == signal.SIG_DFL]
    for number in taken:
        signal.signal(number, lambda received, _: sys.exit(128 + received))
    try:
        yield
    except KeyboardInterrupt:
        raise typer.Exit(130) from None
    finally:
        for number in taken:
            signal.signal(number, signal.SIG_DFL)
