"""The grader's reports as text for the terminal."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from textwrap import indent
from time import monotonic
from typing import TYPE_CHECKING

from bullcow.cli.text.figures import columns_text
from bullcow.grader.marks.result import Result
from bullcow.grader.marks.roster import Roster
from bullcow.grader.marks.rubric import INCONSISTENT
from bullcow.grader.marks.wording import NEEDS_LOOK, failure_text, failures_text, printable, verdict
from bullcow.grader.report import Report
from bullcow.grader.settings import Settings
from bullcow.rules.errors import counted
from bullcow.rules.strategy.summary import Summary

if TYPE_CHECKING:
    from bullcow.grader.references import Reference

_SECONDS_PER_LINE = 5.0
_HISTOGRAM_ROWS = 15
_table = partial(columns_text, ends_in_text=True)
_BAR_WIDTH = 30
_LABELS = {"knuth": "Knuth", "optimal": "Optimum", "best": "Best found"}
_BY_CHANCE = (
    "Not deterministic: asked again after the same replies, it gave another guess. Its randomness "
    "is seeded, so the total is one sample, and the same in every run."
)
_LISTED_FILES = 40


class Progress:
    """A line on standard error now and then. A quick run shows nothing."""

    def __init__(self) -> None:
        self._shown = 0.0

    def __call__(self, report: Report) -> None:
        self._shown = self._shown or monotonic()
        if monotonic() - self._shown >= _SECONDS_PER_LINE:
            self._shown = monotonic()
            last = f" Last failure: {report.failures[-1].message}" if report.failures else ""
            line = f"{report.name}: played {report.tried:,} of {report.cases:,}.{last}"
            print(printable(line), file=sys.stderr, flush=True)


def student_text(settings: Settings, result: Result, others: Sequence[Reference]) -> str:
    parts = [_heading(settings, result)]
    if (solver := result.solver) and solver.solved:
        own = {"Function" if settings.function else "Program": Summary(solver.distribution)}
        parts.append(_figures(own | {_LABELS[other.name]: other.summary for other in others}))
        if not solver.passed:
            parts.append("The solver's figures count only the games that it won.")
        parts += _reference_notes(settings, solver, others)
    if solver and not solver.deterministic:
        parts.append(_BY_CHANCE if solver.consistent else f"Not deterministic. {INCONSISTENT}")
    for report in result.reports:
        parts.append(failures_text(report.failures))
        if report.stderr.strip() and not any(failure.stderr for failure in report.failures):
            title = "Standard error" if report is solver and settings.command else "It printed"
            parts.append(f"{title}:\n{indent(printable(report.stderr.rstrip()), '    ')}")
    if solver and solver.failures and solver.failures[0].secret and not settings.chosen:
        secret = solver.failures[0].secret
        word = f'"{secret}"' if " " in secret else secret
        parts.append(f"To play that game alone, add --secret {word}")
    parts += [NEEDS_LOOK if result.needs_look else _marks(result), verdict(result)]
    return "\n\n".join(part for part in parts if part)


def class_text(
    settings: Settings,
    results: Sequence[Result],
    others: Sequence[Reference],
    unclaimed: Sequence[str],
) -> str:
    """Each first failure in short, then the ranking, then all that the teacher should look at."""
    failures = [
        f"{printable(result.name)}: {failure_text(replace(result.failures[0], transcript=[]))}"
        for result in results
        if result.failures and not result.is_missing
    ]
    notes = _reference_notes(settings, results[0].solver, others) if results[0].solver else []
    looks = [f"{one.name}: {one.failures[0].message}" for one in results if one.needs_look]
    flags = [f"{one.name}: {flag}" for one in results for flag in one.flags]
    files = list(unclaimed)
    if len(files) > _LISTED_FILES:
        files[_LISTED_FILES:] = [f"and {len(files) - _LISTED_FILES:,} more, which --json lists"]
    parts = [_heading(settings, results[0]), *failures, _ranking(settings, results, others), *notes]
    parts += [_listing("These need a look, and have no mark", looks), _listing("Flags", flags)]
    parts += [_listing("Unclaimed files, which belong to no student", files), _tally(results)]
    return "\n\n".join(part for part in parts if part)


def upload_text(path: str, results: Sequence[Result], roster: Roster) -> str:
    """What the file to upload holds."""
    marked = sum(result.on_roster and result.score is not None for result in results)
    most, points = results[0].max_score, roster.points
    wrote = printable(f"Wrote {counted(marked, 'mark')} to {path}")
    if points is None:
        wrote += f", out of {most:g}, since the roster does not say what the assignment is worth"
    elif points != most:
        wrote += f", scaled from {most:g} to the assignment's {points:g} points"
    kept = _listing(
        "It keeps an earlier mark for these, who got none now", roster.earlier_marks(results)
    )
    return f"{wrote}.\n{kept}".rstrip()


def _ranking(settings: Settings, results: Sequence[Result], others: Sequence[Reference]) -> str:
    marked = bool(results[0].marks)
    headings = ["Solved", "Total", "Average", "Worst"] if settings.solver else []
    rows = [["Rank  Name", *["Marks"] * marked, *headings, "Result"]]
    for result in sorted(results, key=lambda result: result.rank or 0):
        notes = [result.outcome, *["needs a look"] * result.needs_look, *["late"] * result.late]
        if result.solver and result.solver.consistent and not result.solver.deterministic:
            notes.append("uses chance")
        place = "" if result.needs_look or result.is_missing else result.rank
        figures = _cells(Summary(result.solver.distribution)) if result.solver else []
        score = "-" if result.score is None else f"{result.score:g}/{result.max_score:g}"
        name = f"{place!s:>4}  {printable(result.name)}"
        rows.append([name, *[score] * marked, *figures, ", ".join(notes)])
    for other in others:
        rows.append([f"      ({_LABELS[other.name]})", *[""] * marked, *_cells(other.summary), ""])
    return _table(rows)


def _listing(title: str, lines: Sequence[str]) -> str:
    return "\n  ".join([f"{title}:", *map(printable, lines)]) if lines else ""


def _tally(results: Sequence[Result]) -> str:
    looks = sum(result.needs_look for result in results)
    missing = sum(result.is_missing for result in results)
    if results[0].marks:
        parts = [f"{len(results) - looks - missing} of {len(results)} marked."]
    else:
        parts = [f"{sum(one.outcome == 'passed' for one in results)} of {len(results)} passed."]
    parts += [f"{looks} {'needs' if looks == 1 else 'need'} a look."] * bool(looks)
    return " ".join(parts + [f"{missing} handed in nothing."] * bool(missing))


def _heading(settings: Settings, result: Result) -> str:
    lines = [settings.rules.describe()]
    if (solver := result.solver) and settings.chosen:
        lines.append(counted(solver.secrets, "chosen secret"))
    elif solver:
        which = "All" if solver.secrets == settings.rules.count_secrets() else "A sample of"
        lines.append(f"{which} {counted(solver.secrets, 'secret')}, seed {settings.seed}")
    if scorer := result.scorer:
        which = "All" if scorer.every_pair else "A sample of"
        lines.append(f"{which} {counted(scorer.pairs, 'pair')} of secret and guess, simplest first")
    return "\n".join(lines)


def _marks(result: Result) -> str:
    if result.score is None:
        return ""
    rows = [
        [printable(one.criterion.title), f"{one.score:g}/{one.criterion.points:g}", one.shortfall]
        for one in result.marks
    ]
    return _table([*rows, ["Marks", f"{result.score:g}/{result.max_score:g}", ""]])


def _reference_notes(settings: Settings, report: Report, others: Sequence[Reference]) -> list[str]:
    names = {other.name for other in others}
    if "best" in names:
        return ["'Best found' comes from a short search, and is not proved to be the optimum."]
    if "optimal" in names and report.secrets < settings.rules.count_secrets():
        return ["The optimum is least over all secrets, so luck can beat it on a sample."]
    return []


def _cells(summary: Summary) -> list[str]:
    if not summary.secrets:
        return ["0", "-", "-", "-"]
    figures = [f"{summary.total:,}", f"{summary.average:.4f}", f"{summary.worst:,}"]
    return [f"{summary.secrets:,}", *figures]


def _figures(columns: dict[str, Summary]) -> str:
    """The figures side by side, with bars for the first column. Long tails share rows."""
    summaries = list(columns.values())
    rows = [["", *columns, ""]]
    labels = ["Solved", "Total", "Average", "Worst"]
    rows += [[*row, ""] for row in zip(labels, *map(_cells, summaries), strict=True)]
    worst = max(summary.worst for summary in summaries)
    step = -(-worst // _HISTOGRAM_ROWS)
    bins = {
        start: [sum(summary.distribution[start : start + step]) for summary in summaries]
        for start in range(0, worst, step)
    }
    most = max(counts[0] for counts in bins.values())
    block = "█" if "utf" in (sys.stdout.encoding or "").lower() else "#"
    for start, counts in bins.items():
        label = f"Found in {start + 1:,}" + (f"-{start + step:,}" if step > 1 else "")
        bar = block * max(round(_BAR_WIDTH * counts[0] / most), min(counts[0], 1))
        rows.append([label, *(f"{count:,}" for count in counts), bar])
    return _table(rows)
