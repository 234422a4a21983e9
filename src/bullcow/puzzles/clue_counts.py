"""Turning a clue into counts of facts, for each kind of reply that has puzzles."""

from functools import reduce
from operator import and_
from typing import NamedTuple

from bullcow.messages import _
from bullcow.puzzles.facts import At, Count, Facts, Has
from bullcow.rules.errors import RulesError
from bullcow.rules.games import BULLS, COUNTS, GAMES, MARKS
from bullcow.rules.games.replies.marks import BULL, MISS
from bullcow.rules.locks import LENGTHS
from bullcow.rules.options import Code, Reply
from bullcow.rules.rules import Rules
from bullcow.rules.space import check_listable

MOST_CLUES = 20


class CountedClue(NamedTuple):
    """A clue, and what it says about the secret."""

    guess: Code
    reply: Reply
    counts: list[Count]
    none_misplaced: bool
    """Whether every symbol that the guess has right is also in its place."""
    secrets: int
    """Those that fit."""


def _bulls(facts: Facts, guess: Code, reply: Reply) -> list[Count]:
    return [Count(reply[0], facts.placed(guess))]


def _counts(facts: Facts, guess: Code, reply: Reply) -> list[Count]:
    return [Count(sum(reply), facts.contents(guess)), *_bulls(facts, guess, reply)]


def _marks(facts: Facts, guess: Code, reply: Reply) -> list[Count]:
    marked = list(zip(guess, reply, strict=True))
    found = tuple(symbol for symbol, mark in marked if mark != MISS)
    missed = {Has(symbol, found.count(symbol) + 1) for symbol, mark in marked if mark == MISS}
    placed = sum(facts.at[At(s, place)] for place, (s, mark) in enumerate(marked) if mark == BULL)
    return [
        Count(0, sum(facts.has.get(fact, 0) for fact in missed)),
        Count(reply.count(BULL), placed),
        Count(len(found), facts.contents(found)),
        Count(0, facts.placed(guess) & ~placed),
    ]


_COUNTERS = {COUNTS: _counts, MARKS: _marks, BULLS: _bulls}


def check_rules(rules: Rules) -> None:
    """Refuse a game that has no puzzles."""
    if rules.reply_kind not in _COUNTERS:
        raise RulesError(
            _(
                "{game} has no lock puzzles. Choose the bulls or pegs game.",
                game=GAMES[rules.game].title,
            )
        )
    if rules.length not in LENGTHS:
        raise RulesError(
            _(
                "A puzzle's code has {least} to {most} places, not {length}.",
                least=LENGTHS[0],
                most=LENGTHS[-1],
                length=rules.length,
            )
        )
    check_listable(rules)


def counted_clue(facts: Facts, guess: Code, reply: Reply) -> CountedClue:
    kind = facts.rules.reply_kind
    counts = _COUNTERS[kind](facts, guess, reply)
    secrets = reduce(and_, map(facts.secrets_with, counts))
    return CountedClue(guess, reply, counts, kind.values(reply).get("cows") == 0, secrets)
