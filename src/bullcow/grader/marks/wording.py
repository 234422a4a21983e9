"""Failures and verdicts as text, for the terminal and for autograders."""

from collections.abc import Sequence
from textwrap import indent

from bullcow.grader.failures import Failure
from bullcow.grader.marks.result import Result
from bullcow.grader.marks.rubric import INCONSISTENT
from bullcow.grader.report import MAX_FAILURES, Report
from bullcow.rules.errors import counted

NEEDS_LOOK = "The grader gives this work no mark: a teacher needs to look at it."
_HARMLESS = "\n\t\xa0\u202f\u3000\u200c\u200d"
"""Line ends and tabs, and the spaces and joiners that people's names have."""


def printable(text: str) -> str:
    """Spell out a text's control characters, so that it is safe in XML and on a terminal."""
    return "".join(c if c.isprintable() or c in _HARMLESS else ascii(c)[1:-1] for c in text)


def at_most(items: Sequence[str], count: int) -> list[str]:
    """Cut a list short, and end it by saying how many more there are."""
    return [*items[:count], *[f"and {len(items) - count:,} more"] * (len(items) > count)]


def failure_text(failure: Failure) -> str:
    """Word a failure, with its game, its place in the code and its hint."""
    where = "" if failure.secret is None else f"Secret {failure.secret}: "
    if failure.guess and failure.reason != "wrong-reply":
        where = f"Secret {failure.secret}, guess {failure.guess}: "
    parts = [where + failure.message, indent("\n".join(failure.transcript), "    ")]
    if failure.traceback:
        parts += ["  Where:", indent(failure.traceback, "    ")]
    if failure.stderr.strip():
        title = "Build output" if failure.reason == "build" else "Standard error"
        parts += [f"  {title}:", indent(printable(failure.stderr.rstrip()), "    ")]
    parts.append(failure.hint and f"  Hint: {failure.hint}")
    return printable("\n".join(part for part in parts if part))


def failures_text(failures: Sequence[Failure]) -> str:
    """Word the first failure of each kind in full, and say where some of the rest happened."""
    kinds: dict[tuple[str, int | None], list[Failure]] = {}
    for failure in failures:
        kinds.setdefault((failure.reason, failure.line), []).append(failure)
    parts = []
    for first, *rest in kinds.values():
        places = [f"{f.secret} against {f.guess}" if f.guess else f.secret for f in rest]
        shown = ", ".join(at_most([*filter(None, places)], MAX_FAILURES))
        likewise = f"\n  Likewise for: {shown}" if shown else ""
        parts.append(failure_text(first) + likewise)
    return "\n\n".join(parts)


def verdict(result: Result) -> str:
    """One line on how a student did. It says "passed" only if nothing is wanting."""
    parts = [_progress(report) for report in result.reports]
    if result.is_missing:
        parts = ["nothing was handed in"]
    elif result.needs_look:
        parts.insert(0, "needs a look")
    elif result.score is not None:
        parts.insert(0, f"{result.score:g} of {result.max_score:g} marks")
    elif result.outcome != "inconsistent":
        parts.insert(0, "passed" if result.passed else "failed")
    if result.outcome == "inconsistent":
        parts.append("but by no one strategy")
    return printable(f"{result.name}: {', '.join(parts)}.")


def _progress(report: Report) -> str:
    done = f"{report.kind.success} {report.correct:,} of {counted(report.cases, report.kind.case)}"
    if report.passed:
        return done
    failed = max(report.tried - report.correct, len(report.failures))
    stopped = "with" if report.tried == report.cases else "stopped after"
    return f"{done}, {stopped} {counted(failed, 'failure')}"


def summary(result: Result) -> list[str]:
    """The paragraphs that tell a student how their work did, apart from each criterion."""
    parts = [verdict(result), printable(f"Graded: {result.file}") if result.file else ""]
    parts += [NEEDS_LOOK] * result.needs_look
    if (solver := result.solver) and solver.passed:
        parts.append(f"Total {solver.total:,}, average {solver.average:.4f}, worst {solver.worst}.")
    if solver and not solver.consistent:
        parts.append(INCONSISTENT)
    return [part for part in (*parts, failures_text(result.failures)) if part]
