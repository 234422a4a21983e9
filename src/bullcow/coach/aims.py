"""What winning is worth on each of the guesses to come, under a guess limit or against a rival."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import NormalDist
from typing import Self

from bullcow.coach.advice import advise
from bullcow.coach.rival import Rival
from bullcow.coach.size import can_score
from bullcow.engine.model.secret_set import candidates_of
from bullcow.engine.model.space import space_of
from bullcow.engine.search.by_deadline import Advice
from bullcow.rules import Rules, Ruleset
from bullcow.rules.clue import steps_of

HORIZON = 60
"""More guesses than any advice needs."""
NEARLY_ALL = 0.995
"""An estimated chance from which a limit is taken not to matter."""

FEW_OF_OURS, FEW_OF_THEIRS = 400, 30
"""A race is on once either side is down to so many candidates. Before that it changes little."""
_RIVAL_SECONDS = 0.25
_STEPS = 100
"""A duel's chances are rounded to hundredths, since the search takes small whole numbers."""
_SPREAD = 0.75
"""The standard deviation of the guesses that good play needs. It varies little between games."""


@dataclass(frozen=True)
class Aim:
    pressure: str
    """Where it comes from: the guess 'limit', or a 'rival'."""
    worth: tuple[int, ...]
    """That of a win on the next guess, the one after, and so on. Later wins are worth nothing."""
    certain: int = 1
    """The worth of a sure win."""
    draw: int = 0
    """What is had in any case, because the rival may run out of guesses too."""

    @property
    def later(self) -> Self:
        """The aim after one more guess."""
        return replace(self, worth=self.worth[1:])

    def value(self, advice: Advice, count: int) -> float:
        """The worth that some advice gains, summed over the candidates."""
        return self.gain(finds(advice, count))

    def gain(self, finds: Iterable[float]) -> float:
        return sum(worth * found for worth, found in zip(self.worth, finds, strict=False))

    def chance(self, value: float, count: int) -> float:
        return min(1.0, (self.draw * count + value) / (self.certain * count))

    def falls_short(self, value: float, count: int, exact: bool = True) -> bool:
        """Whether some candidates are found too late to be worth the most."""
        return value < sum(self.worth[:1]) * count * (1 if exact else NEARLY_ALL)

    def binds(self, advice: Advice, count: int) -> bool:
        return self.falls_short(self.value(advice, count), count, advice.worst is not None)


def finds(advice: Advice, count: int) -> tuple[float, ...]:
    """How many candidates are found in 1, 2, … more guesses: by the plan, or else roughly."""
    return advice.distribution or rough_finds(advice.expected, count)


def rough_finds(expected: float, count: int) -> tuple[float, ...]:
    """A bell curve around the average, after the one candidate that the next guess can find."""
    curve = NormalDist(expected, _SPREAD)
    middle = range(2, int(expected + 6 * _SPREAD))
    within = [0, 1, *(max(1, count * curve.cdf(guesses + 0.5)) for guesses in middle), count]
    return tuple(later - sooner for sooner, later in pairwise(within))


def limit_aim(rules: Ruleset, made: int) -> Aim | None:
    """The aim of winning within the limit, after this many guesses. None if no guess is left."""
    left = (rules.max_guesses or 0) - made
    return Aim("limit", (1,) * min(left, HORIZON)) if left > 0 else None


def race_aim(
    rules: Rules, made: int, count: int, rival: Rival, seconds: float = _RIVAL_SECONDS
) -> Aim | None:
    """The aim of beating a rival who plays on perfectly, with a draw as half a win.

    It is our turn, with `count` candidates after `made` guesses. None if the race is not yet on.
    """
    shares = _finishing(rules, rival, count <= FEW_OF_OURS, min(seconds, _RIVAL_SECONDS))
    if shares is None:
        return None
    limit = rules.max_guesses or made + HORIZON
    shares = shares[: limit - len(rival.clues) + 1]

    def score(guesses: int) -> float:
        if not rival.equal_turns:
            return 1 - sum(shares[:guesses])
        level = guesses - rival.started  # the rival's further guesses that would make a draw
        return 1 - sum(shares[:level]) - sum(shares[level : level + 1]) / 2

    draw = round(_STEPS * (1 - sum(shares)) / 2)
    turns = range(1, min(limit - made, HORIZON) + 1)
    worth = tuple(gain for turn in turns if (gain := round(_STEPS * score(turn)) - draw) > 0)
    return Aim("rival", worth, _STEPS, draw) if worth else None


def _finishing(rules: Rules, rival: Rival, far_too: bool, seconds: float) -> list[float] | None:
    """The chances that the rival needs 0, 1, 2, … more guesses."""
    if rival.clues and rival.clues[-1].win:
        return [1.0]
    if not can_score(rules, rival.clues):
        return [0.0, 1.0]  # such large entries are played to spell the secret out
    steps = steps_of(rules, rival.clues)
    candidates = candidates_of(space_of(rules), steps)
    if not far_too and len(candidates) > FEW_OF_THEIRS:
        return None
    advice = advise(rules, steps, candidates, seconds=seconds)
    return [0.0, *(found / len(candidates) for found in finds(advice, len(candidates)))]
