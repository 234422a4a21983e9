"""Clues as linear equations: solved at once in whole numbers, or one at a time for a learner."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from operator import mul
from random import Random
from typing import Any, Self

from bullcow.rules import Clue, Code, Rules, codes
from bullcow.rules.games import PRODUCT
from bullcow.rules.space import draw_secret, guess_rules


@lru_cache(maxsize=8)
def independent_guesses(rules: Rules) -> tuple[Code, ...]:
    """Choose a legal guess for each entry, none of them a combination of the others."""
    legal = guess_rules(rules)
    # Small coefficients keep the elimination quick, however large the secret's entries are.
    enough = 10 if legal.repeats else max(10, rules.length)
    small = legal.replace(symbols=min(rules.symbols, enough))
    random = Random(1)
    while True:
        guesses = tuple(draw_secret(small, random) for _ in range(rules.length))
        if solve_exactly(guesses, [0] * rules.length):
            return guesses


def solve_exactly(guesses: Sequence[Code], replies: Sequence[int]) -> Code:
    """Find the one code that gives these replies, or () if the guesses are not independent.

    This is Bareiss's elimination, in which every division is exact.
    """
    rows = [[*guess, reply] for guess, reply in zip(guesses, replies, strict=True)]
    triangle, previous = [], 1
    while rows:
        top = next((row for row in rows if row[0]), None)
        if top is None:
            return ()
        rows = [
            [(top[0] * a - row[0] * b) // previous for a, b in zip(row[1:], top[1:], strict=True)]
            for row in rows
            if row is not top
        ]
        triangle.append(top)
        previous = top[0]
    secret: list[int] = []
    for first, *others, reply in reversed(triangle):
        secret.insert(0, (reply - sum(map(mul, others, secret))) // first)
    return tuple(secret)


@dataclass(frozen=True)
class Equation:
    numbers: list[Fraction]
    """A coefficient for each entry of the secret, then the right-hand side."""
    recipe: list[Fraction]
    """How many times each clue went into it."""

    def minus(self, times: Fraction, other: Self) -> Self:
        return type(self)(
            [a - times * b for a, b in zip(self.numbers, other.numbers, strict=True)],
            [a - times * b for a, b in zip(self.recipe, other.recipe, strict=True)],
        )

    def over(self, divisor: Fraction) -> Self:
        return type(self)([a / divisor for a in self.numbers], [a / divisor for a in self.recipe])


def eliminate(rules: Rules, clues: Sequence[Clue]) -> dict[str, Any]:
    """Gauss–Jordan elimination, with every number as text.

    A clue's `combination` is null if it is news, and otherwise the multiple of each earlier clue
    that makes it. `reduced` is the simplest form of all that is known. `count` is the number
    of candidates, which can be 1 before the system is solved, because entries are whole digits.
    """
    known: dict[int, Equation] = {}  # by the entry that each is solved for
    explained = []
    for index, clue in enumerate(clues):
        numbers = [*codes.read(rules, clue.guess), clue.dot or 0]
        itself = [Fraction(other == index) for other in range(len(clues))]
        new = Equation(list(map(Fraction, numbers)), itself)
        for place, old in known.items():
            new = new.minus(new.numbers[place], old)

        pivot = next((place for place in range(rules.length) if new.numbers[place]), None)
        if pivot is None:
            combination = [str(-times) for times in new.recipe[:index]]
        else:
            combination = None
            new = new.over(new.numbers[pivot])
            known = {place: old.minus(old.numbers[pivot], new) for place, old in known.items()}
            known[pivot] = new
        explained.append(clue.as_dict() | {"combination": combination})

    rows = [known[place].numbers for place in sorted(known)]
    solved = len(rows) == rules.length
    return {
        "clues": explained,
        "reduced": [list(map(str, row)) for row in rows],
        "solution": codes.write(rules, tuple(int(row[-1]) for row in rows)) if solved else None,
        "count": _count_candidates(rules, clues),
    }


def _count_candidates(rules: Rules, clues: Sequence[Clue]) -> int:
    left = list(rules.each_secret())
    for clue in clues:
        guess = codes.read(rules, clue.guess)
        left = [
            code
            for code in left
            if PRODUCT.score(code, guess) == (clue.dot,) and (code == guess) == clue.win
        ]
    return len(left)
