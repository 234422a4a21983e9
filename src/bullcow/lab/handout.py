"""The files of an assignment: starters, a rubric, and an autograder for Gradescope."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from bullcow.grader.marks.rubric import Criterion, check_totals
from bullcow.lab.assignment import FILE, FUNCTION, KIT, check_size, filled, steps
from bullcow.lab.wheel import example_programs, own_wheel, zipped
from bullcow.notation.files import write_file
from bullcow.notation.flags import rule_flags
from bullcow.rules import InputError, Rules
from bullcow.rules.errors import quoted

_SCORING = "scoring.py"
_RUBRIC_HEAD = """\
# For: bullcow grade {flags}
#
# Each criterion gives its points if the solver finds every secret, within any limits that it names:
#   total = 5999, worst = 5, average = 4.5, deterministic = true
# One with scorer = true gives them for a right scoring function instead.
"""


def write_assignment(folder: Path, rules: Rules, rubric: Sequence[Criterion] = ()) -> None:
    """Write the files into a new or empty folder. With no rubric, marks follow the lab's steps."""
    check_size(rules)
    check_totals(rubric, rules)
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{quoted(folder, 200)} is already in use. Name a new folder.")
    for name, data in _files(rules, rubric or [step.criterion for step in steps(rules)]).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_file(folder / name, data)


def work_flags(rubric: Sequence[Criterion]) -> str:
    """What `bullcow grade` is to run, for these marks."""
    scorer = f" --scorer {_SCORING}:score" if any(one.scorer for one in rubric) else ""
    return f"--function {FILE}:{FUNCTION}{scorer}"


def starters() -> dict[str, str]:
    """The text of each starter, by its path in the handout. The rules change only its comments."""
    programs = {f"programs/{path.name}": path for path in example_programs()}
    paths = {FILE: KIT / FILE, _SCORING: KIT / _SCORING} | programs
    return {name: path.read_text("utf-8") for name, path in paths.items()}


def _files(rules: Rules, rubric: Sequence[Criterion]) -> dict[str, bytes]:
    work, toml = work_flags(rubric), _toml(rules, rubric).encode()
    wanted = " and ".join(f"`{name}`" for name in (FILE, _SCORING) if name in work)

    def kit(folder: str, *names: str) -> dict[str, bytes]:
        values = {"steps": _steps(rules, rubric), "work": work, "files": wanted}
        return {name: filled(folder + name, rules, **values).encode() for name in names}

    autograder = kit("gradescope/", "setup.sh", "run_autograder") | {"rubric.toml": toml}
    handout = kit("", "ASSIGNMENT.md", FILE, _SCORING) | {"rubric.toml": toml}
    handout |= {f"programs/{path.name}": path.read_bytes() for path in example_programs()}
    files = {"rubric.toml": toml, "gradescope.zip": zipped(autograder | own_wheel())}
    return files | {f"handout/{name}": data for name, data in handout.items()}


def _toml(rules: Rules, rubric: Sequence[Criterion]) -> str:
    tables = [_RUBRIC_HEAD.format(flags=f"{rule_flags(rules)} {work_flags(rubric)}")]
    for criterion in rubric:
        fields = {"name": ""} | asdict(criterion) | {"name": criterion.title}
        lines = [
            f"{key} = {json.dumps(value, ensure_ascii=False)}\n"
            for key, value in fields.items()
            if value is not None and value is not False
        ]
        tables.append("".join(["[[criterion]]\n", *lines]))
    return "\n".join(tables)


def _steps(rules: Rules, rubric: Sequence[Criterion]) -> str:
    advice = {step.criterion.title: f" {step.advice}" for step in steps(rules)}
    return "\n".join(
        f"{number}. **{one.title}** ({one.points:g} point{'s' * (one.points != 1)})."
        + advice.get(one.title, "")
        for number, one in enumerate(rubric, 1)
    )
