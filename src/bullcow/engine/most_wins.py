"""Strategies that win most often: within a guess limit, or against a rival."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import isqrt
from operator import mul

from bullcow.engine.model.constants import MAX_STAKE
from bullcow.engine.result import Strategy

MAX_ROUNDS = 20
"""Of best replies to best replies, in the search for one that is its own."""
MAX_RIVAL_SECRETS = isqrt(MAX_STAKE // 2)
"""Each pair of secrets has two points at stake."""
AMPLE_GUESSES = 40

Seek = Callable[[tuple[int, ...], bool], Strategy]
"""Gives a strategy that keeps the most of some worth, and says in `proved` whether it does.
The flag asks for the least total among those."""


def worth_against(rival: Sequence[int]) -> tuple[int, ...]:
    """The worth of a win on each guess, against a rival with this distribution.

    It is two points for each secret that the rival finds later, and one for each found as soon.
    """
    return tuple(2 * sum(rival[at + 1 :]) + count for at, count in enumerate(rival))


def chance_against(mine: Sequence[int], rival: Sequence[int]) -> float:
    """The chance of needing fewer guesses on independent secrets, with a tie counting half."""
    points: int = sum(map(mul, mine, worth_against(rival)))
    return points / (2 * sum(mine) * sum(rival))


def scored_within(found: Strategy, limit: int) -> Strategy:
    won = sum(found.distribution[:limit])
    return replace(found, within=limit, won=won, chance=won / found.secrets, lower_bound=None)


def scored_against(found: Strategy, rival: Strategy, name: str) -> Strategy:
    chance = chance_against(found.distribution, rival.distribution)
    return replace(found, against=name, chance=chance, lower_bound=None)


def best_within(limit: int, seek: Seek) -> Strategy:
    """Find the strategy that wins most often within a guess limit.

    A plan that always wins within a lower limit serves this one too, and is cheaper to seek.
    """
    found = seek((1,) * min(limit, AMPLE_GUESSES), True)
    if limit > AMPLE_GUESSES < found.worst:
        found = seek((1,) * min(limit, found.worst), True)
    return found


def best_reply(rival: Strategy, seek: Seek) -> Strategy:
    return seek(worth_against(rival.distribution), True)


def unbeaten(start: Strategy, seek: Seek) -> Strategy:
    """Take best replies to best replies, until one is unbeaten or they go round in a circle."""
    current = start
    seen: list[list[int]] = []
    while current.distribution not in seen and len(seen) < MAX_ROUNDS:
        seen.append(current.distribution)
        reply = seek(worth_against(current.distribution), False)
        if chance_against(reply.distribution, current.distribution) <= 0.5:
            return replace(current, proved=reply.proved)
        current = reply
        if not reply.proved:
            break
    return replace(current, proved=False)
