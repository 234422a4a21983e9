"""Finding clues that have one answer, no clue to spare, and need reasoning of a given tier."""

from collections.abc import Container, Sequence
from functools import reduce
from operator import and_
from random import Random

from bullcow.puzzles.clue_counts import MOST_CLUES, CountedClue, counted_clue
from bullcow.puzzles.deduction import SUPPOSING
from bullcow.puzzles.facts import Facts, facts_of
from bullcow.puzzles.reasoning import Reasoner
from bullcow.rules.options import Code
from bullcow.rules.rules import Rules
from bullcow.rules.space import draw_secret, guess_rules

MOST_SUPPOSITIONS = 3
_ATTEMPTS = 1500
_WORK = 200_000_000
"""Attempts times secrets. A large game gets fewer attempts, because each takes longer."""
_GUESSES_TRIED = 12


def find_clues(
    rules: Rules, tier: int, random: Random, taken: Container[frozenset[Code]] = ()
) -> list[CountedClue] | None:
    """Clues whose guesses are not `taken`, or None.

    It gives up after a number of attempts, and not a time, so that a seed always gives the same.
    """
    facts = facts_of(rules)
    # Two clues can pin a code down, but only by luck, and they make a poor puzzle.
    fewest = 3 if rules.count_secrets() >= 100 else 1
    for _ in range(min(_ATTEMPTS, _WORK // rules.count_secrets())):
        secret = draw_secret(rules, random)
        clues = _without_spares(facts, _gather(facts, secret, tier, random))
        random.shuffle(clues)
        fresh = frozenset(clue.guess for clue in clues) not in taken
        if len(clues) >= fewest and fresh and _needs(Reasoner(facts, clues, secret), tier):
            return clues
    return None


def fitting(facts: Facts, clues: Sequence[CountedClue]) -> int:
    return reduce(and_, (clue.secrets for clue in clues), facts.every_secret)


def _gather(facts: Facts, secret: Code, tier: int, random: Random) -> list[CountedClue]:
    """Add clues until one secret fits. Below the top tier, look for ones that a solver can use."""
    clues: list[CountedClue] = []
    notes, left = facts.start, facts.every_secret
    guesses, score = guess_rules(facts.rules), facts.rules.reply_kind.score
    while left.bit_count() > 1 and len(clues) < MOST_CLUES:
        best = None
        for _ in range(_GUESSES_TRIED):
            guess = draw_secret(guesses, random)
            clue = counted_clue(facts, guess, score(secret, guess))
            if guess == secret or left & clue.secrets == left:
                continue
            if tier == SUPPOSING:
                best = clue, notes
                break
            reasoner = Reasoner(facts, [*clues, clue], secret)
            further = reasoner.solve(tier, notes)[1]
            if (left & clue.secrets).bit_count() == 1 and reasoner.goal & ~further.yes:
                continue
            best = clue, further
            if (further.known ^ notes.known) & facts.every_has or further.yes != notes.yes:
                break
        if best is None:
            return []
        clues.append(best[0])
        notes, left = best[1], left & best[0].secrets
    return clues if left.bit_count() == 1 else []


def _without_spares(facts: Facts, clues: list[CountedClue]) -> list[CountedClue]:
    for clue in clues[::-1]:
        others = [other for other in clues if other is not clue]
        if fitting(facts, others).bit_count() == 1:
            clues = others
    return clues


def _needs(reasoner: Reasoner, tier: int) -> bool:
    """Whether arguments of this tier solve the puzzle, and simpler ones do not."""
    steps, notes = reasoner.solve(tier)
    tiers = [step.tier for step in steps]
    solved = not reasoner.goal & ~notes.yes
    return solved and tier in tiers and tiers.count(SUPPOSING) <= MOST_SUPPOSITIONS
