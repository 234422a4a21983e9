"""Clues as linear equations: solved at once in whole numbers, or one at a time for a learner."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from operator import mul
from random import Random
from typing import Any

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


def _minus(row: list[Fraction], times: Fraction, other: list[Fraction]) -> list[Fraction]:
    return [a - times * b for a, b in zip(row, other, strict=True)]


def eliminate(rules: Rules, clues: Sequence[Clue]) -> dict[str, Any]:
    """Explain some clues by Gauss–Jordan elimination, with every number as text.

    A clue's `combination` is null if it is news, and otherwise the multiple of each earlier clue
    that makes it. `reduced` is the simplest form of all that is known. `count` is the number
    of candidates, which can be 1 before the system is solved, because entries are whole digits.
    """
    # A row has an equation's numbers, and then how many times each clue went into it.
    known: dict[int, list[Fraction]] = {}  # by the entry that each is solved for
    explained, candidates, width = [], list(rules.each_secret()), rules.length + 1
    for index, clue in enumerate(clues):
        guess, dot = codes.read(rules, clue.guess), clue.dot or 0
        new = [Fraction(n) for n in (*guess, dot, *(at == index for at in range(len(clues))))]
        for place, old in known.items():
            new = _minus(new, new[place], old)

        pivot = next((place for place in range(rules.length) if new[place]), None)
        if pivot is None:
            combination = [str(-times) for times in new[width : width + index]]
        else:
            combination, new = None, [number / new[pivot] for number in new]
            known = {place: _minus(old, old[pivot], new) for place, old in known.items()}
            known[pivot] = new
        explained.append(clue.as_dict() | {"combination": combination})
        alike = (code for code in candidates if PRODUCT.score(code, guess) == (dot,))
        candidates = [code for code in alike if (code == guess) == clue.win]

    rows = [known[place][:width] for place in sorted(known)]
    solved = len(rows) == rules.length
    return {
        "clues": explained,
        "reduced": [list(map(str, row)) for row in rows],
        "solution": codes.write(rules, tuple(int(row[-1]) for row in rows)) if solved else None,
        "count": len(candidates),
    }
