"""How one solver or scorer did."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import Any

from bullcow.grader.failures import Failure
from bullcow.rules import Code, Rules
from bullcow.rules.strategy.summary import Summary

MAX_FAILURES = 10
MAX_LISTED_FAILURES = 10_000


@dataclass(frozen=True)
class Kind:
    """What is graded, and the names that its reports use."""

    case: str
    """What it is tested on."""
    success: str
    """The verb for a case that it got right."""
    test: str
    """Its test's title where there is no rubric."""
    figures: tuple[str, ...]
    qualities: tuple[str, ...]
    details: tuple[str, ...] = ()


SOLVER = Kind(
    "secret",
    "solved",
    "finds every secret",
    ("secrets", "played", "solved", "total", "average", "worst"),
    ("deterministic", "consistent", "sample"),
    ("distribution",),
)
SCORER = Kind("pair", "scored", "scores correctly", ("pairs", "checked"), (), ("every_pair",))


@dataclass
class Report:
    """How a solver or a scorer did. It has the fields of `bullcow grade --json` as attributes.

    A solver's figures cover the games that it won: `distribution` counts those of 1, 2, … guesses.
    """

    name: str
    kind: Kind = field(repr=False)
    cases: int
    """The secrets to play, or the pairs to score."""
    exhaustive: bool = field(repr=False)
    """Whether those are all that the rules allow."""
    tried: int = 0
    correct: int = 0
    distribution: list[int] = field(default_factory=list)
    deterministic: bool = True
    """Whether its guesses owe nothing to chance or to earlier games."""
    consistent: bool = True
    """Whether the games played fit one strategy, with the same guess after the same replies."""
    failures: list[Failure] = field(default_factory=list)
    stderr: str = ""
    seconds: float = 0.0

    secrets = pairs = property(attrgetter("cases"))
    played = checked = property(attrgetter("tried"))
    solved = property(attrgetter("correct"))
    every_pair = property(attrgetter("exhaustive"))

    @property
    def total(self) -> int:
        return Summary(self.distribution).total

    @property
    def average(self) -> float | None:
        return self.total / self.correct if self.correct else None

    @property
    def worst(self) -> int:
        return len(self.distribution)

    @property
    def passed(self) -> bool:
        return self.correct == self.cases

    @property
    def needs_look(self) -> bool:
        """Whether the grader cannot say what the work deserves."""
        return any(failure.needs_look for failure in self.failures)

    @property
    def sample(self) -> bool:
        """Whether the total owes something to chance, or covers only some secrets."""
        return not (self.exhaustive and self.deterministic and self.passed)

    def as_dict(self) -> dict[str, Any]:
        """The report as JSON has it."""
        kind = self.kind
        names = ("name", "passed", *kind.figures, *kind.details, *kind.qualities)
        return {name: getattr(self, name) for name in names} | {
            "seconds": round(self.seconds, 3),
            "failures": [failure.as_dict() for failure in self.failures],
            "stderr": self.stderr,
        }


Progress = Callable[[Report], None]


def empty_report(name: str, rules: Rules, secrets: int) -> Report:
    """A solver's report, before any game."""
    return Report(name, SOLVER, secrets, secrets == rules.count_secrets())


def note_stopped_check(report: Report, failure: Failure) -> None:
    """Report a failure that cut short the check for chance, if it leaves the mark in doubt."""
    if failure.needs_look:
        message = f"After the games, the check for chance was cut short. {failure.message}"
        report.failures.append(replace(failure, message=message))


def play_all(
    play: Callable[[Code], int | Failure],
    secrets: Iterable[Code],
    report: Report,
    progress: Progress | None,
) -> None:
    """Play each secret, and add it to the report. `play` gives a win's guesses, or a failure."""
    strikes = 0
    for secret in secrets:
        report.tried += 1
        if isinstance(outcome := play(secret), Failure):
            strikes += {"mild": 0, "usual": 1, "final": MAX_FAILURES}[outcome.severity]
            if outcome.severity != "mild" or len(report.failures) < MAX_LISTED_FAILURES:
                report.failures.append(outcome)
        else:
            report.correct += 1
            report.distribution += [0] * (outcome - report.worst)
            report.distribution[outcome - 1] += 1
        if progress:
            progress(report)
        if strikes >= MAX_FAILURES:
            return
