"""Why a guess that cannot win is worth playing."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import partial
from math import log2
from time import monotonic

from bullcow.coach.advice import advise, total_after
from bullcow.coach.winning import Recommendation
from bullcow.engine.model.heuristics import HEURISTICS
from bullcow.engine.model.secret_set import SecretSet
from bullcow.engine.model.space import Numbers
from bullcow.engine.search.by_deadline import Advice
from bullcow.messages import _, ngettext, rounded, sentences
from bullcow.rules import Ruleset, codes
from bullcow.rules.clue import Step

_RIVAL_WORK = 20_000_000
_RIVAL_SECONDS = 0.5


def why_not_a_candidate(
    pool: SecretSet,
    steps: Sequence[Step],
    found: Recommendation,
    strategy: str,
    deadline: float,
    named: Callable[[str], str],
) -> str:
    """The guess against the candidate that splits the rest best, and what decides between them."""

    def rank(sizes: list[int]) -> tuple[int, int]:
        return (max(sizes), -len(sizes)) if strategy == "knuth" else (-len(sizes), max(sizes))

    rules, advice = pool.space.rules, found.advice
    tried = pool.secrets[:: len(pool) * pool.cost // _RIVAL_WORK + 1].tolist()
    splits = {code: pool.part_sizes(code) for code in map(pool.space.code, tried)}
    rival = min(splits, key=lambda code: rank(splits[code]))
    ours, theirs = pool.part_sizes(advice.guess), splits[rival]
    guess, other = (named(codes.write(rules, code)) for code in (advice.guess, rival))
    groups = sentences(
        ngettext(
            "{guess} cannot be the secret, but its reply sorts the candidates into {count} group "
            "of at most {size}.",
            "{guess} cannot be the secret, but its reply sorts the candidates into {count} groups "
            "of at most {size}.",
            len(ours),
            guess=guess,
            size=max(ours),
        ),
        ngettext(
            "The candidate that sorts them best, {guess}, makes {count} group of at most {size}.",
            "The candidate that sorts them best, {guess}, makes {count} groups of at most {size}.",
            len(theirs),
            guess=other,
            size=max(theirs),
        ),
        _("Not every candidate was tried.") if len(tried) < len(pool) else "",
    )
    if len(ours) > len(theirs) and max(ours) <= max(theirs):
        return groups
    if strategy in HEURISTICS:
        return sentences(groups, _by_rule(strategy, guess, ours, other, theirs))
    in_time = partial(_advice_by, min(deadline, monotonic() + _RIVAL_SECONDS), rules)
    if not advice.proved:
        decider = _(
            "{guess} was the most promising guess that the search found in time.", guess=guess
        )
    elif found.binds:
        decider = _("No candidate has a better chance of winning within the limit.")
    elif (total := total_after(rules, steps, pool.secrets, rival, in_time)) is None:
        decider = _("Played to the end, no candidate needs fewer guesses on average.")
    elif total == round(advice.expected * len(pool)):
        decider = _("Played to the end, both need the same number of guesses on average.")
    else:
        decider = _(
            "What decides is how quickly each group can be finished: "
            "{guess} takes {ours} guesses on average, and {other} takes {theirs}.",
            guess=guess,
            other=other,
            **_told_apart(advice.expected, total / len(pool)),
        )
    return sentences(groups, decider)


def _by_rule(strategy: str, guess: str, ours: list[int], other: str, theirs: list[int]) -> str:
    """Name the measure that a heuristic goes by."""
    if strategy == "expected-size":
        sizes = (sum(n * n for n in s) / sum(s) for s in (ours, theirs))
        return _(
            "On average, {guess} leaves {ours} candidates, and {other} leaves {theirs}.",
            guess=guess,
            other=other,
            **_told_apart(*sizes),
        )
    if strategy == "entropy":
        bits = (sum(n * log2(sum(s) / n) for n in s) / sum(s) for s in (ours, theirs))
        return _(
            "On average, {guess} gains {ours} bits of information, and {other} gains {theirs}.",
            guess=guess,
            other=other,
            **_told_apart(*bits),
        )
    if strategy == "knuth":
        return _("This strategy goes only by the size of the largest group.")
    return _("This strategy goes only by the number of groups.")


def _advice_by(deadline: float, rules: Ruleset, steps: list[Step], part: Numbers) -> Advice | None:
    seconds = deadline - monotonic()
    return advise(rules, steps, part, seconds=seconds) if seconds > 0 else None


def _told_apart(one: float, other: float) -> dict[str, Decimal]:
    """The figures `ours` and `theirs`, with enough decimals to differ."""
    places = next((n for n in (2, 3, 4) if round(one, n) != round(other, n)), 2)
    return {"ours": rounded(one, places), "theirs": rounded(other, places)}
