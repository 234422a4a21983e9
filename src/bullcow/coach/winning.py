"""Playing to win: the best chance first, and the fewest guesses second."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import log
from time import monotonic

from bullcow.coach.advice import advise, rough_advice
from bullcow.coach.aims import Aim
from bullcow.coach.tips import spelling_guess
from bullcow.engine.model import estimates
from bullcow.engine.model.heuristics import HEURISTICS
from bullcow.engine.model.space import Numbers, space_of
from bullcow.engine.search.by_deadline import Advice
from bullcow.rules import Ruleset
from bullcow.rules.clue import Step

_LEAST_SECONDS = 0.2


@dataclass(frozen=True)
class Recommendation:
    """A guess to play, and its chance of winning."""

    advice: Advice
    chance: float | None
    """Of winning, by following the advice. None with no aim."""
    binds: bool
    """Whether the quickest play can lose. If so, the advice is `proved` when its chance is."""


def recommend(
    rules: Ruleset,
    steps: Sequence[Step],
    candidates: Numbers,
    aim: Aim | None,
    name: str,
    seconds: float,
    quickest: Advice | None = None,
) -> Recommendation:
    """The quickest guess, unless another has a better chance. A heuristic keeps to its own rule.

    Pass `quickest` if it is known already. With no seconds left, nothing more is searched.
    """
    count, deadline = len(candidates), monotonic() + seconds
    may_change = aim is not None and name not in HEURISTICS and _may_bind(rules, aim, count)
    share = seconds / 2 if may_change else seconds
    advice = quickest or advise(rules, steps, candidates, name, share)
    if aim is None:
        return Recommendation(advice, None, False)
    if (binds := aim.binds(advice, count)) and count > 2:
        if name in HEURISTICS:
            advice = replace(advice, proved=False)
        else:
            left = max(deadline - monotonic(), min(seconds, _LEAST_SECONDS))
            advice = _best_chance(rules, steps, candidates, aim, advice, left)
    return Recommendation(advice, aim.chance(aim.value(advice, count), count), binds)


def _best_chance(
    rules: Ruleset,
    steps: Sequence[Step],
    candidates: Numbers,
    aim: Aim,
    quickest: Advice,
    seconds: float,
) -> Advice:
    """The advice that gains the most worth. It is `proved` if none gains more."""
    space, count, is_last_try = space_of(rules), len(candidates), len(aim.worth) == 1
    if is_last_try and space.number(quickest.guess) in candidates:
        return replace(quickest, proved=True)
    if aim.pressure == "limit" and not is_last_try and (speller := spelling_guess(rules)):
        return Advice(speller, True, 2, 2, (0, count))
    found = replace(quickest, proved=False)
    if seconds > 0:
        found = advise(rules, steps, candidates, "best", seconds, aim.worth)
    if is_last_try:  # any candidate has the best chance, so this is proved however short the time
        can_win = space.number(found.guess) in candidates
        return replace(found if can_win else rough_advice(space, candidates), proved=True)
    planned = [advice for advice in (quickest, found) if advice.worst is not None] or [quickest]
    best = max(planned, key=lambda advice: (aim.value(advice, count), -advice.expected))
    return replace(best, proved=found.proved)


def _may_bind(rules: Ruleset, aim: Aim, count: int) -> bool:
    """Whether to keep time for a second search. A reply tells about 0.6 of what it could."""
    usual = estimates.expected_guesses(count, 0.6 * log(space_of(rules).reply_count))
    return aim.worth.count(aim.worth[0]) < usual + 1.5
