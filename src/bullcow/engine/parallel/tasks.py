"""Pieces of a search that any executor can run. They pickle, and need nothing but the package."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from threading import Lock
from typing import Any

from bullcow.engine.model.constants import IMPOSSIBLE, NO_LIMIT
from bullcow.engine.model.heuristics import EXACT, Policy
from bullcow.engine.model.plan import Plan, join
from bullcow.engine.model.position import Position
from bullcow.engine.native.bridge import Searcher, borrow
from bullcow.engine.native.records import INTERRUPTED


class Halt:
    """Stops the kernels of one search in this process. Elsewhere, tasks run out of steps."""

    def __init__(self) -> None:
        self.triggered = False
        self._running: set[Searcher] = set()
        self._lock = Lock()
        """Keeps a searcher from being stopped once it has passed to another search."""

    def __reduce__(self) -> tuple[Any, ...]:
        return Halt, ()

    def trigger(self) -> None:
        with self._lock:
            self.triggered = True
            for searcher in self._running:
                searcher.work.stop = INTERRUPTED

    @contextmanager
    def watching(self, searcher: Searcher) -> Iterator[None]:
        with self._lock:
            self._running.add(searcher)
            if self.triggered:
                searcher.work.stop = INTERRUPTED
        try:
            yield
        finally:
            with self._lock:
                self._running.remove(searcher)


@dataclass(frozen=True)
class Outcome:
    """What a task found, and the work that it took."""

    finished: bool = True
    lower: int = 0
    plan: Plan | None = None
    guesses: tuple[tuple[int, int], ...] = ()
    """Guesses, each with its cost or a bound on that."""
    expanded: int = 0
    attempted: int = 0
    steps: int = 0


Found = dict[str, Any]
"""Some of an `Outcome`'s fields."""


@dataclass(frozen=True)
class Task:
    position: Position

    def run(self, searcher: Searcher) -> Found:
        raise NotImplementedError


@dataclass(frozen=True)
class Solve(Task):
    """An optimal plan if its total is under the budget, or else a lower bound."""

    budget: int

    def run(self, searcher: Searcher) -> Found:
        lower, exact = searcher.solve(self.position, self.budget)
        return {"lower": lower, "plan": _proved_plan(searcher, self.position) if exact else None}


@dataclass(frozen=True)
class Rank(Task):
    """The guesses that could beat the budget, the most promising first."""

    budget: int
    width: int = NO_LIMIT
    policy: Policy = EXACT

    def run(self, searcher: Searcher) -> Found:
        ranked = searcher.rank(self.position, self.budget, self.width, self.policy)
        return {"guesses": tuple(map(tuple, ranked))}


@dataclass(frozen=True)
class Try(Task):
    """Bounds for as many guesses as there is time for, and the best plan under the budget."""

    budget: int
    guesses: tuple[int, ...]

    def run(self, searcher: Searcher) -> Found:
        costs = searcher.try_guesses(self.position, self.budget, self.guesses)
        tried = tuple(zip(self.guesses, costs, strict=False))
        if not costs or min(costs) >= self.budget:
            return {"guesses": tried}
        guess = self.guesses[costs.index(min(costs))]
        plans = [_proved_plan(searcher, part) for part in self.position.after(guess)]
        if not all(plans):
            return {}
        return {"guesses": tried, "plan": join(self.position, guess, filter(None, plans))}


@dataclass(frozen=True)
class Choose(Task):
    """A policy's next guess."""

    policy: Policy

    def run(self, searcher: Searcher) -> Found:
        guess = searcher.choose(self.position, self.policy)
        return {"guesses": ((guess, 0),) if guess >= 0 else ()}


@dataclass(frozen=True)
class Grow(Task):
    """A policy's whole plan."""

    policy: Policy

    def run(self, searcher: Searcher) -> Found:
        return {"plan": searcher.grow(self.position, self.policy)}


@dataclass(frozen=True)
class Scout(Task):
    """The total of a guess whose parts are finished greedily."""

    guess: int

    def run(self, searcher: Searcher) -> Found:
        costs = searcher.try_guesses(self.position, IMPOSSIBLE, [self.guess], width=1)
        return {"guesses": tuple((self.guess, cost) for cost in costs)}


@dataclass(frozen=True)
class BreakTies(Task):
    """A plan that loses no more worth than a best one, with as low a total as some steps allow."""

    plan: Plan
    steps: int

    def run(self, searcher: Searcher) -> Found:
        return {"plan": break_ties(searcher, self.position, self.plan, self.steps)}


def break_ties(searcher: Searcher, position: Position, plan: Plan, steps: int) -> Plan:
    """Lower a best plan's total as far as some steps allow, and lose no more worth.

    Where the whole set takes too long, its guess stays, and its parts share as many steps.
    """
    if len(position) <= 2 or searcher.work.stop:
        return plan
    if position.first is None:
        aim = replace(position, ties=True) if position.worth else replace(position, worth=None)
        lower, better = searcher.prove(aim, plan.total, steps)
        if better or lower >= plan.total:
            return better or plan
    branches = plan.branches()
    plans = (
        break_ties(
            searcher, part, branches[int(part.candidates[0])], steps * len(part) // len(position)
        )
        for part in position.after(plan.guess)
    )
    return join(position, plan.guess, plans)


def _proved_plan(searcher: Searcher, position: Position) -> Plan | None:
    """Read a proved plan back from the cache. That is quick, so it may pass the step limit."""
    searcher.resume()
    return searcher.grow(position)


def perform(task: Task, steps: int, halt: Halt) -> Outcome:
    """Run a task for at most about so many steps."""
    with borrow(task.position.space) as searcher, halt.watching(searcher):
        work = searcher.work
        work.expanded = work.attempted = work.steps = 0
        work.step_limit = steps
        found = task.run(searcher)
        effort = {name: getattr(work, name) for name in ("expanded", "attempted", "steps")}
        return Outcome(not work.stop, **found, **effort)
