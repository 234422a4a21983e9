"""A teacher's rubric, and the marks that it gives."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from bullcow.grader.report import Report
from bullcow.grader.settings import Settings
from bullcow.notation.files import FilePath, read_text
from bullcow.rules import InputError, Rules
from bullcow.rules.errors import counted, quoted
from bullcow.rules.space import roughly

MAX_BYTES, MAX_CRITERIA, MAX_NAME, MAX_NUMBER = 2**16, 100, 200, 10**12

_KEYS: dict[str, tuple[tuple[type, ...], str]] = {
    "name": ((str,), f"text in quotes, of at most {MAX_NAME} characters"),
    "points": ((int, float), "a number from 0 up, such as 3 or 2.5"),
    "total": ((int,), "a whole number from 0 up, such as 5999"),
    "worst": ((int,), "a whole number from 0 up, such as 5"),
    "average": ((int, float), "a number from 0 up, such as 4.5"),
    "deterministic": ((bool,), "true or false"),
    "scorer": ((bool,), "true or false"),
}
INCONSISTENT = (
    "The same replies led to different guesses, so its games fit no one strategy and its figures "
    "do not count. Start each game afresh, and leave nothing to chance."
)
_LIMITS = ("total", "worst", "average")


@dataclass(frozen=True)
class Criterion:
    """Points for finding every secret within some limits, or with `scorer` for a right scorer."""

    points: float
    name: str = ""
    total: int | None = None
    worst: int | None = None
    average: float | None = None
    deterministic: bool = False
    scorer: bool = False

    @property
    def limits(self) -> dict[str, float]:
        return {key: value for key in _LIMITS if (value := getattr(self, key)) is not None}

    @property
    def title(self) -> str:
        needs = [f"{key} at most {value:,}" for key, value in self.limits.items()]
        needs += ["deterministic"] * self.deterministic + ["scores correctly"] * self.scorer
        return self.name or ", ".join(needs).capitalize() or "Finds every secret"


@dataclass(frozen=True)
class Mark:
    criterion: Criterion
    shortfall: str
    """Why the criterion is not met. Empty if it is."""

    @property
    def score(self) -> float:
        return 0 if self.shortfall else self.criterion.points

    def as_dict(self) -> dict[str, Any]:
        points = {"score": self.score, "max_score": self.criterion.points}
        met = {"met": not self.shortfall, "reason": self.shortfall}
        return {"name": self.criterion.title} | points | met


def mark(
    rubric: Sequence[Criterion], solver: Report | None, scorer: Report | None = None
) -> list[Mark]:
    """Give each criterion all its points, or none with the reason."""
    return [Mark(one, " ".join(_shortfalls(one, solver, scorer))) for one in rubric]


def _shortfalls(one: Criterion, solver: Report | None, scorer: Report | None) -> Iterator[str]:
    about_games = bool(one.limits) or one.deterministic
    if one.scorer or (solver is None and not about_games):
        if scorer is None or not scorer.passed:
            yield "The scoring function did not pass." if scorer else "No scorer was checked."
        if not about_games:
            return
    if solver is None:
        yield "No solver was graded."
    elif not solver.passed:
        yield f"It found {solver.solved:,} of {counted(solver.secrets, 'secret')}."
    elif about_games and not solver.consistent:
        yield INCONSISTENT
    else:
        for key, limit in one.limits.items():
            if (figure := getattr(solver, key)) > limit:
                noun = "worst case" if key == "worst" else key
                yield f"Its {noun} is {round(figure, 4):,}, and may be at most {limit:,}."
        if one.deterministic and not solver.deterministic:
            yield "Asked again after the same replies, it gave a different guess."


def check_rubric(rubric: Sequence[Criterion], settings: Settings, played: int) -> None:
    """Refuse a rubric whose marks a run that plays so many secrets would get wrong."""
    is_sample = settings.solver and played < settings.rules.count_secrets()
    for number, criterion in enumerate(rubric, 1):
        if criterion.scorer and not settings.scorer:
            raise InputError(f"Criterion {number} is about a scorer. Add --scorer FILE:NAME.")
        if criterion.total is not None and is_sample:
            raise InputError(
                f"Criterion {number} limits the total over all secrets, and only "
                f"{played:,} would be played. Play them all, or limit the average."
            )
    if settings.solver:
        check_totals(rubric, settings.rules)


def check_totals(rubric: Sequence[Criterion], rules: Rules) -> None:
    """Refuse a rubric for a smaller game. Only one secret can be found by the first guess."""
    secrets = rules.count_secrets()
    for number, criterion in enumerate(rubric, 1):
        if criterion.total is not None and criterion.total < 2 * secrets - 1:
            raise InputError(
                f"Criterion {number} allows a total of {criterion.total:,}, which no solver can "
                f"reach on the {roughly(secrets)} secrets of {rules.describe()}. "
                "Give the --game and rules that the rubric is for."
            )


def read_rubric(path: FilePath) -> list[Criterion]:
    try:
        return _criteria(_parse(read_text(path, MAX_BYTES)))
    except InputError as error:
        raise InputError(f"In the rubric {quoted(path, 200)}: {error}") from error


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        found = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(found[1]) - 1] if found else ""
        raise InputError(
            f"{error}{f': {quoted(line, 80)}' if line else ''}. TOML needs straight quotes around "
            "text, plain spaces, and numbers such as 5999 or 2.5."
        ) from error


def _criteria(document: dict[str, Any]) -> list[Criterion]:
    tables = document.pop("criterion", None)
    if document:
        key = next(iter(document))
        raise InputError(f"{quoted(key)} is not known. Begin each criterion with [[criterion]].")
    if not tables or not isinstance(tables, list) or any(type(t) is not dict for t in tables):
        raise InputError("Begin each criterion with [[criterion]], in double brackets.")
    if len(tables) > MAX_CRITERIA:
        raise InputError(f"There may be at most {MAX_CRITERIA} criteria.")
    return [_criterion(table, f"Criterion {number}") for number, table in enumerate(tables, 1)]


def _criterion(table: dict[str, Any], place: str) -> Criterion:
    for key, value in table.items():
        if key not in _KEYS:
            close = get_close_matches(key[:40].lower(), _KEYS, n=1)
            advice = f"Did you mean {close[0]}?" if close else f"The keys are {', '.join(_KEYS)}."
            raise InputError(f"{place} has an unknown key, {quoted(key)}. {advice}")
        types, wanted = _KEYS[key]
        if type(value) not in types or not (
            len(value) <= MAX_NAME if type(value) is str else 0 <= value <= MAX_NUMBER
        ):
            shown = quoted(value) + " in quotes" * (type(value) is str and key != "name")
            raise InputError(f"{place}: {key} must be {wanted}, not {shown}.")
    if "points" not in table:
        raise InputError(f"{place} needs its points, such as: points = 3")
    return Criterion(**table)
