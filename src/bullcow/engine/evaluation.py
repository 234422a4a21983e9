"""`bullcow.evaluate`: the exact search, from any position."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from threading import Event

from bullcow.engine import options
from bullcow.engine.errors import NoStrategyError
from bullcow.engine.model.constants import IMPOSSIBLE, NO_LIMIT
from bullcow.engine.model.position import Position
from bullcow.engine.model.secret_set import SecretSet
from bullcow.engine.model.space import secrets_of, space_of
from bullcow.engine.parallel.runner import Resources
from bullcow.engine.result import given_steps
from bullcow.engine.search.driver import Search
from bullcow.notation.clues.reader import ClueLike
from bullcow.notation.code_lists import CodeList, with_secrets
from bullcow.rules import InputError, Ruleset, codes
from bullcow.rules.custom import rules_of
from bullcow.rules.errors import ContradictionError


@dataclass(frozen=True)
class Evaluation:
    """Playing `guess` and going on well finds the `count` candidates in `total` more guesses."""

    count: int
    guess: str
    total: int
    worst: int
    proved: bool
    lower_bound: int


def evaluate(
    clues: str | Iterable[ClueLike | tuple[str, Hashable]] = (),
    rules: Ruleset | None = None,
    *,
    guess: codes.CodeLike | None = None,
    secrets: CodeList | None = None,
    reading: str = "bulls-first",
    jobs: int = 1,
    time: float | None = None,
    cancel: Event | None = None,
) -> Evaluation:
    """A best guess after some clues and its exact cost, or the exact cost of a given `guess`.

    The clues count against `max_guesses`. A stopped search gives its best, not marked as proved.
    """
    rules = with_secrets(rules_of(rules), secrets)
    options.check_jobs(jobs)
    options.check_time(time)
    options.check_kind("cancel", cancel, Event, "a threading.Event")
    space, steps = space_of(rules), given_steps(rules, clues, reading)
    if any(reply is None for _, reply in steps):
        raise InputError("That game is already won.")
    position = Position(rules.whole, SecretSet(space, secrets_of(rules)).fitting(steps).secrets)
    if not len(position):
        raise ContradictionError("The clues contradict each other.")
    if rules.max_guesses:
        position = replace(position, left=max(0, min(rules.max_guesses - len(steps), NO_LIMIT)))
    if guess is not None:
        position = replace(position, first=space.searched_guess(codes.read_guess(rules, guess)))
    result = Search(position, Resources(jobs, time, cancel)).prove()
    plan, lower = result.plan, position.bound(result.lower)
    if plan is None:
        raise NoStrategyError("No strategy within the guess limit was found.", lower == IMPOSSIBLE)
    best = codes.write(rules, space.code(plan.guess))
    proved = position.is_proved(plan.total, lower)
    return Evaluation(len(position), best, plan.total, len(plan.distribution), proved, lower)
