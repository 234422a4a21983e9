"""From a strategy's name to its tree, when no book has it."""

import time
from collections.abc import Callable
from dataclasses import replace

from bullcow.engine.errors import NoStrategyError
from bullcow.engine.model.constants import IMPOSSIBLE, NO_LIMIT
from bullcow.engine.model.heuristics import HEURISTICS
from bullcow.engine.model.position import Position
from bullcow.engine.model.space import secrets_of, space_of
from bullcow.engine.native.loader import kernels
from bullcow.engine.options import Progress
from bullcow.engine.parallel.runner import Resources
from bullcow.engine.result import Strategy
from bullcow.engine.search.driver import Result, Search
from bullcow.engine.search.own_heuristic import Heuristic, grow_with
from bullcow.rules import Code, InputError, Ruleset
from bullcow.rules.errors import counted

BEST_SECONDS = 10.0
"""How long `best` searches when it has no book and is given no time."""


class Computation:
    """Searches of one game, which share their settings and their time."""

    def __init__(
        self,
        rules: Ruleset,
        opening: Code | None,
        candidates_only: bool,
        resources: Resources,
        progress: Callable[[Progress], None] | None,
    ) -> None:
        self._resources, self._progress = resources, progress
        space = space_of(rules, self._report_table)
        self._rules, secrets = rules, secrets_of(rules)
        first = None if opening is None else space.searched_guess(opening)
        if opening and candidates_only and first not in secrets:
            raise InputError("The first guess is no candidate, and only candidates are allowed.")
        left = min(rules.max_guesses or NO_LIMIT, NO_LIMIT)
        self._start = Position(rules.whole, secrets, left, candidates_only, first)
        kernels()
        self._deadline = time.monotonic() + (resources.seconds or float("inf"))

    def named(self, name: str | Heuristic) -> Strategy:
        start, resources, progress = self._start, self._remaining(), self._progress
        unlimited = replace(start, left=NO_LIMIT)
        if callable(name):
            plan = grow_with(name, unlimited, self._is_stopped)
            name, result = getattr(name, "__name__", "custom"), Result(plan, start.floor())
        elif name in HEURISTICS:
            result = Search(unlimited, resources, progress).follow(HEURISTICS[name])
        elif name == "best":
            resources = replace(resources, seconds=resources.seconds or BEST_SECONDS)
            result = Search(start, resources, progress).improve()
        else:
            result = Search(start, resources, progress).prove()
        return _finish(self._rules, str(name), start, result)

    def most_worth(self, worth: tuple[int, ...], breaks_ties: bool) -> Strategy:
        start = replace(self._start, worth=worth)
        result = Search(start, self._remaining(), self._progress, breaks_ties).prove()
        return _finish(self._rules, "most-wins", start, result)

    def least_worst(self) -> Strategy:
        start = self._start
        result = Search(start, self._remaining(), self._progress).shorten()
        assert result.plan
        distribution, bound = list(result.plan.distribution), result.lower
        within = f"within {counted(start.left, 'guess', 'guesses')}"
        if bound > start.left:
            raise NoStrategyError(f"No strategy finds every secret {within}.", proved=True)
        if len(distribution) > start.left:
            raise NoStrategyError(f"The search found no strategy that finds every secret {within}.")
        proved, tree = len(distribution) == bound, result.plan.tree(start.space)
        return Strategy(
            distribution, self._rules, "least-worst", proved, None, tree, worst_bound=bound
        )

    def _remaining(self) -> Resources:
        left = max(self._deadline - time.monotonic(), 1e-6)
        return replace(self._resources, seconds=self._resources.seconds and left)

    def _is_cancelled(self) -> bool:
        return bool(self._resources.cancel and self._resources.cancel.is_set())

    def _is_stopped(self) -> bool:
        return time.monotonic() > self._deadline or self._is_cancelled()

    def _report_table(self, done: float) -> None:
        if self._is_cancelled():
            raise NoStrategyError("The search was cancelled before it had its table of replies.")
        if self._progress:
            self._progress(Progress(done, None, 0, "replies"))


def _finish(rules: Ruleset, name: str, start: Position, result: Result) -> Strategy:
    plan = result.plan
    lower = start.bound(result.lower)
    within = f"within {counted(start.left, 'guess', 'guesses')}"
    if lower == IMPOSSIBLE:
        raise NoStrategyError(f"No strategy finds every secret {within}.", proved=True)
    if plan is None and result.lower == IMPOSSIBLE:
        raise NoStrategyError(f"No strategy with small entries finds every secret {within}.")
    if plan is None:
        raise NoStrategyError(f"Time ran out before {name} had a whole tree.")
    distribution = list(plan.distribution)
    if len(distribution) > start.left:
        raise NoStrategyError(f"{name} needs {len(distribution)} guesses, so it is not {within}.")
    proved = start.is_proved(start.cost(distribution), lower)
    return Strategy(distribution, rules, name, proved, lower, plan.tree(start.space))
