"""What the engine's child processes run. Imports are inside, so the web process stays light."""

import os
from collections.abc import Sequence
from typing import Any

from bullcow.coach.rival import Rival
from bullcow.messages import _
from bullcow.rooms.referee import EngineAnswer
from bullcow.rules import Clue, Code, Rules, RulesError
from bullcow.rules.space import check_listable
from bullcow.rules.strategy.summary import Summary

MAX_STRATEGY_SECRETS = 1_000_000
"""The tree for many more would not fit in a job's memory."""


def choose_cache(spare: str | None) -> None:
    """Where the usual folder has no engine and cannot be given one, use the spare folder."""
    from bullcow.engine.native.loader import is_cached

    if spare and not is_cached():
        os.environ["BULLCOW_CACHE"] = spare


def prepare(spare_cache: str | None) -> None:
    """Load what jobs need. They never compile, because a job that overruns is killed."""
    from bullcow.coach import evasive, players  # noqa: F401
    from bullcow.coach.reviews import review  # noqa: F401
    from bullcow.coach.solver import solution  # noqa: F401
    from bullcow.engine.native.loader import forbid_compiling
    from bullcow.engine.search.by_deadline import get_ready

    choose_cache(spare_cache)
    forbid_compiling()
    get_ready()


def compile_engine() -> bool:
    """Compile the engine if no copy is cached, and say whether that was needed."""
    from bullcow.engine.native.loader import is_cached, kernels

    return not is_cached() and bool(kernels())


def solve(clues: str | list[Any], rules: Rules, options: dict[str, Any]) -> dict[str, Any]:
    from bullcow.coach.solver.solution import solve

    return solve(clues, rules, **options).as_dict()


def review(
    rules: Rules,
    clues: Sequence[Clue],
    hints: tuple[tuple[int, str], ...],
    rival: Rival | None,
    evasive: bool,
    resigned: bool,
) -> dict[str, Any]:
    from bullcow.coach.reviews.review import review_game

    found = review_game(rules, clues, hints=hints, rival=rival, evasive=evasive, resigned=resigned)
    return found.as_dict()


def hint(rules: Rules, clues: Sequence[Clue], seed: int, evasive: bool) -> EngineAnswer:
    from bullcow.coach.players import suggest

    move = suggest(rules, clues, seed, evasive)
    return EngineAnswer(len(clues), move.guess, move.estimated)


def dodge(rules: Rules, clues: Sequence[Clue], guess: Code, seed: int) -> EngineAnswer:
    from bullcow.coach.evasive import dodge

    return EngineAnswer(len(clues), dodge(rules, clues, guess, seed))


def computer_guess(
    rules: Rules, clues: Sequence[Clue], seed: int, level: str, rival: Rival | None
) -> EngineAnswer:
    from bullcow.coach.players import computer_move

    move = computer_move(rules, level, clues, seed, rival)
    return EngineAnswer(len(clues), move.guess, move.estimated)


def any_candidate(rules: Rules, clues: Sequence[Clue], seed: int) -> EngineAnswer:
    """A computer's guess with no search, for when the search would not stop."""
    return computer_guess(rules, clues, seed, "hard", None)._replace(estimate=True)


def optimum(rules: Rules) -> dict[str, Any]:
    """The figures of the best known strategy. With loose guesses that is `place-value`."""
    from bullcow.engine.strategy import strategy

    check_listable(rules)
    if rules.allowed_guesses == "loose":
        figures = Summary([0, rules.count_secrets()]).as_dict()
        return {"name": "place-value", **figures, "proved": False}
    if rules.count_secrets() > MAX_STRATEGY_SECRETS:
        raise RulesError(
            _(
                "The server finds a whole strategy for at most {limit} secrets.",
                limit=MAX_STRATEGY_SECRETS,
            )
        )
    return strategy("best", rules, jobs=1, time=4).as_dict()
