"""Results as a sheet, as feedback for a student, and as JUnit XML or Gradescope's JSON."""

import csv
import io
import json
from collections.abc import Sequence
from typing import Any

import junitparser

from bullcow.grader.failures import Failure
from bullcow.grader.marks.result import Result
from bullcow.grader.marks.table import Table, number_in
from bullcow.grader.marks.wording import NEEDS_LOOK, failures_text, printable, summary
from bullcow.notation.tables import to_csv


def _fields(result: Result, group: str) -> dict[str, Any]:
    """Its reports' "figures" or "qualities". An average is None when no game was won."""
    return {
        name: getattr(report, name)
        for report in result.reports
        for name in getattr(report.kind, group)
    }


def _seconds(result: Result) -> float:
    return round(sum(report.seconds for report in result.reports), 3)


def csv_report(results: Sequence[Result]) -> bytes:
    """A row for each student, with their first failure."""
    rows = [_row(result) for result in results]
    return to_csv([list(rows[0]), *(row.values() for row in rows)])


def updated_sheet(sheet: Table, results: Sequence[Result]) -> bytes:
    """An earlier sheet with these students' rows replaced. Columns that a teacher added stay."""
    header, *new_rows = csv.reader(io.StringIO(csv_report(results).decode("utf-8-sig"), newline=""))
    sheet.header.extend([name for name in header if name not in sheet.header])
    for row in sheet.rows:
        row += [""] * (len(sheet.header) - len(row))
    at = {name: sheet.header.index(name) for name in header}
    changed = []
    for cells in (dict(zip(header, row, strict=True)) for row in new_rows):
        same_id = [row for row in sheet.rows[1:] if cells["id"] and row[at["id"]] == cells["id"]]
        same_name = [row for row in sheet.rows[1:] if row[at["name"]] == cells["name"]]
        found = same_name or same_id[: len(same_id) == 1]
        changed.append(row := found[0] if found else [""] * len(sheet.header))
        if not found:
            sheet.rows.append(row)
        for name, cell in cells.items():
            is_decimal = sheet.delimiter == ";" and name != "name" and number_in(cell) is not None
            row[at[name]] = cell.replace(".", ",") if is_decimal else cell

    def standing(row: list[str]) -> list[float]:
        signs = {"score": -1, "solved": -1, "total": 1}
        numbers = {name: number_in(row[at[name]]) for name in signs if name in at}
        return [signs[name] * (-1 if n is None else n) for name, n in numbers.items()]

    for row in changed:
        row[at["rank"]] = str(1 + sum(standing(other) < standing(row) for other in sheet.rows[1:]))
    sheet.has_bom = True
    return sheet.to_bytes()


def _row(result: Result) -> dict[str, object]:
    failures = result.failures
    first = failures[0] if failures else Failure()
    row: dict[str, object] = {"name": result.name, "id": result.id, "late": result.late}
    row["result"] = result.outcome
    if result.marks:
        row |= {"score": result.score, "max_score": result.max_score}
    row |= {"needs_look": result.needs_look, "flags": " ".join(result.flags), "file": result.file}
    for number, mark in enumerate(result.marks, 1):
        row[f"{number}. {mark.criterion.title}"] = None if result.score is None else mark.score
    row |= {name: value and round(value, 4) for name, value in _fields(result, "figures").items()}
    row |= _fields(result, "qualities") | {
        "failures": len(failures),
        "secret": first.secret,
        "problem": first.message or next(filter(None, (m.shortfall for m in result.marks)), ""),
        "hint": first.hint,
        "transcript": "\n".join(first.transcript),
        "stderr": first.stderr or result.reports[0].stderr,
    }
    row |= {"rank": result.rank} if result.rank else {}
    return {printable(name): _cell(value) for name, value in row.items()}


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return printable(value) if isinstance(value, str) else value


def feedback_report(result: Result) -> bytes:
    """What one student is handed back. It leaves out flags and ranks, which involve classmates."""
    verdict, *details = summary(result)
    criteria = [
        f"{one.score:g}/{one.criterion.points:g}  {one.criterion.title}. {one.shortfall}".rstrip()
        for one in result.marks
        if result.score is not None
    ]
    parts = [verdict, printable("\n".join(criteria)), *details]
    return "\n\n".join(filter(None, parts)).encode(errors="replace") + b"\n"


def junit_report(results: Sequence[Result]) -> bytes:
    """A suite for each student, always with the same tests, so that marks can be tied to them."""
    document = junitparser.JUnitXml("bullcow grade")
    for result in results:
        document.add_testsuite(_suite(result))
    document.update_statistics()  # type: ignore[no-untyped-call]
    data = io.BytesIO()
    document.write(data)
    return data.getvalue()


def _suite(result: Result) -> junitparser.TestSuite:
    name = printable(result.name)
    properties = _fields(result, "figures") | _fields(result, "qualities")
    properties["needs_look"] = result.needs_look
    if result.marks:
        properties |= {"score": result.score, "max_score": result.max_score}
    suite = junitparser.TestSuite(name)
    for key, value in properties.items():
        if value is not None:
            suite.add_property(key, str(value).lower())
    for number, (title, problem, reason, details) in enumerate(_tests(result)):
        case = junitparser.TestCase(printable(title), name, 0 if number else _seconds(result))
        if problem:
            failure = junitparser.Failure(printable(problem), printable(reason))
            failure.text = details
            case.result = [failure]
        if not number and (stderr := result.reports[0].stderr):
            case.system_err = printable(stderr)
        suite.add_testcase(case)
    return suite


def _tests(result: Result) -> list[tuple[str, str, str, str]]:
    """A title, and the problem with its kind and its details: for each criterion, or report."""
    if result.marks:
        details = failures_text(result.failures)
        unmarked = NEEDS_LOOK if result.needs_look else ""
        return [
            (m.criterion.title, unmarked or m.shortfall, "criterion", details) for m in result.marks
        ]
    tests = []
    for report in result.reports:
        first = report.failures[0] if report.failures else Failure()
        problem = first.message or NEEDS_LOOK * result.needs_look
        tests.append((report.kind.test, problem, first.reason, failures_text(report.failures)))
    return tests


def gradescope_report(results: Sequence[Result]) -> bytes:
    """One student's results.json. Without a rubric, each report is a test worth one point."""
    (result,) = results
    points = [mark.criterion.points for mark in result.marks] or [1] * len(result.reports)
    tests: list[dict[str, Any]] = [
        {
            "name": printable(title),
            "score": 0 if problem else most,
            "max_score": most,
            "status": "failed" if problem else "passed",
            "output": printable(problem),
            "visibility": "visible",
        }
        for (title, problem, _, _), most in zip(_tests(result), points, strict=True)
    ]
    leaderboard = []
    if (solver := result.solver) and not solver.sample and not result.needs_look:
        leaderboard.append({"name": "Total guesses", "value": solver.total, "order": "asc"})
    stand_in = f"{NEEDS_LOOK} The score of 0 only stands in until then."
    paragraphs = [stand_in if text == NEEDS_LOOK else text for text in summary(result)]
    document = {
        "score": round(sum(test["score"] for test in tests), 6),
        "execution_time": round(_seconds(result)),
        "output": "\n\n".join(paragraphs),
        "output_format": "text",
        "test_output_format": "text",
        "tests": tests,
        "leaderboard": leaderboard,
    }
    return json.dumps(document, indent=2).encode() + b"\n"
