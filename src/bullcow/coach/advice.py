"""The next guess: from a book where there is one, and otherwise from the engine."""

import time
from collections.abc import Callable, Sequence
from math import isfinite

from bullcow.coach.book_moves import book_move
from bullcow.engine import books
from bullcow.engine.model import estimates
from bullcow.engine.model.heuristics import HEURISTICS
from bullcow.engine.model.position import Position
from bullcow.engine.model.space import Numbers, Space, space_of
from bullcow.engine.result import Strategy
from bullcow.engine.search.by_deadline import Advice, advise_by_deadline, is_quick
from bullcow.rules import Code, Ruleset
from bullcow.rules.clue import Step

SPARE_SECONDS = 0.15
"""Kept back for a rough answer, should the search give none."""


def advise(
    rules: Ruleset,
    steps: Sequence[Step],
    candidates: Numbers,
    name: str = "best",
    seconds: float = 2.0,
    worth: tuple[int, ...] | None = None,
) -> Advice:
    """What a strategy plays after some steps, which leave these candidates.

    It aims at the fewest guesses, or else at the most `worth`, which is that of a win on each
    coming guess. The seconds may be infinite.
    """
    space, count = space_of(rules), len(candidates)
    if count <= 2:
        return Advice(space.code(int(candidates[0])), True, 2 - 1 / count, count, (1,) * count)
    started, position = time.monotonic(), Position(rules, candidates, worth=worth)
    book = None if name in HEURISTICS else _book(rules, len(steps), worth)
    from_book = book and book_move(book, steps, space.code(int(candidates[0])))
    if from_book and (from_book.proved or not is_quick(position)):
        return from_book
    left = seconds - (time.monotonic() - started)
    left = left - min(SPARE_SECONDS, left / 2)
    found = advise_by_deadline(position, name, left if isfinite(left) else None)
    if from_book and (found.worst is None or from_book.expected < found.expected):
        return from_book
    return found


def _book(rules: Ruleset, made: int, worth: tuple[int, ...] | None) -> Strategy | None:
    """The book for an aim: the fewest guesses, or the most wins within the rules' own limit."""
    if worth is None:
        return books.find(rules.replace(max_guesses=None))
    is_limit = len(set(worth)) == 1 and made + len(worth) == rules.max_guesses
    book = books.find(rules, "most-wins") if is_limit else None
    return book if book and book.proved else None


def rough_advice(space: Space, candidates: Numbers) -> Advice:
    """An estimate that needs no search."""
    guess = estimates.rough_guess(space, candidates)
    per_guess = estimates.information(space, candidates, guess)
    return Advice(guess, False, estimates.expected_guesses(len(candidates), per_guess), None)


def total_after(
    rules: Ruleset,
    steps: Sequence[Step],
    candidates: Numbers,
    guess: Code,
    advice_for: Callable[[list[Step], Numbers], Advice | None],
) -> int | None:
    """The guesses that best play needs over all candidates after this one, if that is proved."""
    total = len(candidates)
    for reply, part in space_of(rules).parts(candidates, guess).items():
        after = advice_for([*steps, (guess, reply)], part)
        if not after or not after.proved:
            return None
        total += round(after.expected * len(part))
    return total
