"""All that is known about one student's work: its reports, its marks and its rank."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from bullcow.grader.failures import Failure
from bullcow.grader.marks.rubric import Mark
from bullcow.grader.report import Report


@dataclass
class Result:
    """One student's reports, of which there is at least one, and marks. Only a class has ranks."""

    solver: Report | None
    scorer: Report | None
    marks: list[Mark] = field(default_factory=list)
    id: str | None = None
    late: bool = False
    file: str | None = None
    flags: list[str] = field(default_factory=list)
    on_roster: bool = False
    rank: int | None = None

    @property
    def reports(self) -> list[Report]:
        return [report for report in (self.solver, self.scorer) if report]

    @property
    def name(self) -> str:
        return self.reports[0].name

    @property
    def passed(self) -> bool:
        return all(report.passed for report in self.reports)

    @property
    def failures(self) -> list[Failure]:
        """The failures of both reports, with those that need a look first."""
        failures = [failure for report in self.reports for failure in report.failures]
        return sorted(failures, key=lambda failure: not failure.needs_look)

    @property
    def is_missing(self) -> bool:
        """Whether the student handed in nothing."""
        return any(failure.reason == "missing" for failure in self.reports[0].failures[:1])

    @property
    def needs_look(self) -> bool:
        return any(report.needs_look for report in self.reports) and not self.is_missing

    @property
    def score(self) -> float | None:
        """The points that were earned, or None where the grader gives no mark."""
        if self.needs_look or self.is_missing or not self.marks:
            return None
        return round(sum(mark.score for mark in self.marks), 6)

    @property
    def max_score(self) -> float:
        return round(sum(mark.criterion.points for mark in self.marks), 6)

    @property
    def outcome(self) -> str:
        """One word for a table. It is "passed" only if nothing at all is wanting."""
        if failures := self.failures:
            return failures[0].reason
        if self.solver and not self.solver.consistent:
            return "inconsistent"
        return "partial" if any(mark.shortfall for mark in self.marks) else "passed"

    @property
    def standing(self) -> tuple[float, ...]:
        """Less is better: by marks, secrets found, then fewest guesses by a single strategy."""
        solver = self.solver
        games = (-solver.solved, not solver.consistent, solver.total) if solver else ()
        return self.needs_look or self.is_missing, -(self.score or 0), *games, not self.passed

    def as_dict(self) -> dict[str, Any]:
        fields = self.reports[0].as_dict() | {"passed": self.passed, "result": self.outcome}
        fields |= {name: getattr(self, name) for name in ("needs_look", "file", "flags", "score")}
        if self.solver and self.scorer:
            fields["scorer"] = self.scorer.as_dict()
        if self.marks:
            unmarked = {"score": None} if self.score is None else {}
            criteria = [mark.as_dict() | unmarked for mark in self.marks]
            fields |= {"max_score": self.max_score, "criteria": criteria}
        return fields | ({"id": self.id, "late": self.late, "rank": self.rank} if self.rank else {})


def rank(results: Sequence[Result]) -> None:
    """Set each result's place in the class. Equals share a rank."""
    standings = sorted(result.standing for result in results)
    for result in results:
        result.rank = 1 + bisect_left(standings, result.standing)
