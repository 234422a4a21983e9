"""What a clue says, as counts of facts. This is the puzzles' table of reply kinds."""

from collections.abc import Callable
from functools import reduce
from operator import and_
from typing import NamedTuple

from bullcow.messages import _
from bullcow.puzzles.facts import At, Facts, Has
from bullcow.rules.clue import Clue, reply_of
from bullcow.rules.errors import RulesError
from bullcow.rules.games import BULLS, COUNTS, GAMES, MARKS
from bullcow.rules.games.replies.marks import BULL, MISS
from bullcow.rules.locks import LENGTHS, lock_sentence
from bullcow.rules.options import Code, Reply
from bullcow.rules.rules import Rules
from bullcow.rules.space import check_listable

MOST_CLUES = 20


class Tally(NamedTuple):
    """Exactly `true` of these facts are true."""

    true: int
    facts: int


class Evidence(NamedTuple):
    guess: Code
    reply: Reply
    tallies: tuple[Tally, ...]
    none_misplaced: bool
    """Whether every symbol that the guess has right is also in its place."""
    secrets: int
    """Those that fit."""


def _bulls(facts: Facts, guess: Code, reply: Reply) -> list[Tally]:
    return [Tally(reply[0], facts.placed(guess))]


def _counts(facts: Facts, guess: Code, reply: Reply) -> list[Tally]:
    return [Tally(sum(reply), facts.contents(guess)), *_bulls(facts, guess, reply)]


def _marks(facts: Facts, guess: Code, reply: Reply) -> list[Tally]:
    marked = list(zip(guess, reply, strict=True))
    found = tuple(symbol for symbol, mark in marked if mark != MISS)
    missed = {Has(symbol, found.count(symbol) + 1) for symbol, mark in marked if mark == MISS}
    placed = sum(facts.at[At(s, place)] for place, (s, mark) in enumerate(marked) if mark == BULL)
    return [
        Tally(0, sum(facts.has.get(fact, 0) for fact in missed)),
        Tally(reply.count(BULL), placed),
        Tally(len(found), facts.contents(found)),
        Tally(0, facts.placed(guess) & ~placed),
    ]


class _Reading(NamedTuple):
    tallies: Callable[[Facts, Code, Reply], list[Tally]]
    none_misplaced: Callable[[Reply], bool] = lambda reply: False
    only_easy: bool = False


_READINGS = {
    COUNTS: _Reading(_counts, lambda reply: reply[1] == 0),
    MARKS: _Reading(_marks, only_easy=True),
    BULLS: _Reading(_bulls),
}


def check_rules(rules: Rules) -> None:
    """Refuse a game that has no puzzles."""
    if rules.reply_kind not in _READINGS:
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


def only_easy(rules: Rules) -> bool:
    """Whether replies say so much that no puzzle is left which needs two clues at once."""
    return _READINGS[rules.reply_kind].only_easy


def evidence(facts: Facts, guess: Code, reply: Reply) -> Evidence:
    reading = _READINGS[facts.rules.reply_kind]
    tallies = tuple(reading.tallies(facts, guess, reply))
    secrets = reduce(and_, (facts.secrets_with(*tally) for tally in tallies))
    return Evidence(guess, reply, tallies, reading.none_misplaced(reply), secrets)


def say_reply(rules: Rules, clue: Clue) -> str:
    """Such as 'One digit is right but misplaced.'"""
    return lock_sentence(rules.code_kind, rules.reply_kind, reply_of(clue))
