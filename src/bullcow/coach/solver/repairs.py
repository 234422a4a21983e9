"""What could have gone wrong when no secret fits the clues."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from heapq import nsmallest
from itertools import combinations
from operator import sub
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bullcow.coach.solver.conflicts import smallest_conflict
from bullcow.engine.model.replies import Packed
from bullcow.engine.model.secret_set import SecretSet
from bullcow.engine.model.space import space_of
from bullcow.rules import Code, Rules, Ruleset, codes
from bullcow.rules.clue import Step
from bullcow.rules.space import MAX_LISTED

MAX_REPAIRS = 10_000
MAX_NEAR_REPAIRS = MAX_GUESS_REPAIRS = 20
_NEAR_WINDOW = 1000
_GUESS_REPAIR_WORK = 120_000_000


class Contradiction:
    """Clues that leave nothing, seen through the secrets that break only one or two of them."""

    def __init__(self, pool: SecretSet, steps: list[Step]) -> None:
        self._pool, self._steps = pool, steps
        near = pool
        misses = np.zeros(len(pool), np.uint8)
        first, last = misses.copy(), misses.copy()
        for step, copies in Counter(steps).items():
            broken = ~near.fits(step)
            at = steps.index(step)
            first += (broken & (misses == 0)) * np.uint8(at)
            np.putmask(last, broken, steps.index(step, at + 1) if copies > 1 else at)
            misses += broken * np.uint8(copies)
            keep = misses <= 2
            near, misses, first, last = near.where(keep), misses[keep], first[keep], last[keep]
        self._near = near.where(misses == misses.min(initial=2))
        self._pairs = first[misses == 2].astype(np.int32) * len(steps) + last[misses == 2]
        self._blaming = {
            at: near.where((misses == 1) & (first == at))
            for at in np.flatnonzero(np.bincount(first[misses == 1])).tolist()
        }
        """For each step, the secrets that break it alone."""

    def reply_repairs(self) -> tuple[list[dict[str, Any]], int]:
        """The changes of one reply that leave most candidates, and how many more there are."""
        found: list[tuple[int, int, int]] = []
        for at, (values, counts) in self._other_replies.items():
            best = np.argsort(-counts, kind="stable")[:MAX_REPAIRS]
            ranked = zip(counts[best].tolist(), values[best].tolist(), strict=True)
            found += [(-count, at, value) for count, value in ranked]
        repairs = [self._repair(at, value, -n) for n, at, value in sorted(found)[:MAX_REPAIRS]]
        in_all = sum(len(values) for values, _ in self._other_replies.values())
        return repairs, in_all - len(repairs)

    def near_repairs(self) -> list[dict[str, Any]]:
        """The least changes of one reply. A slip is more often small than large."""
        space = self._pool.space
        found: list[tuple[int, int, int, int]] = []
        for at, (values, counts) in self._other_replies.items():
            guess, reply = self._steps[at]
            given = reply or space.kind.score(guess, guess)
            # Where replies come in thousands, look only at those that sort near the given one.
            middle = bisect_left(values, space.encode(given))
            around = slice(max(0, middle - _NEAR_WINDOW), middle + _NEAR_WINDOW)
            for value, count in zip(values[around].tolist(), counts[around].tolist(), strict=True):
                distance = sum(map(abs, map(sub, space.decode(value), given)))
                found.append((distance, -count, at, value))
        return [
            self._repair(at, value, -n) for _, n, at, value in nsmallest(MAX_NEAR_REPAIRS, found)
        ]

    @cached_property
    def _other_replies(self) -> dict[int, tuple[Packed, NDArray[np.intp]]]:
        """For each step, the replies that would mend everything, and the candidates each leaves."""
        space, found = self._pool.space, {}
        for at, pool in self._blaming.items():
            guess = self._steps[at][0]
            replies = pool.replies(guess)
            if not space.kind.shows_win:  # then no reply could say that the guess won
                replies = replies[pool.secrets != space.number(guess)]
            found[at] = np.unique(replies, return_counts=True)
        return found

    def _repair(self, at: int, value: int, count: int) -> dict[str, Any]:
        space = self._pool.space
        return {"clue": at + 1, **space.rules.reply_kind.json(space.decode(value)), "count": count}

    def guess_repairs(self, rules: Rules) -> list[dict[str, Any]]:
        """The slips in one guess that leave most candidates."""
        work = _GUESS_REPAIR_WORK
        found = []
        for at, pool in sorted(self._blaming.items(), key=lambda item: len(item[1])):
            guess, reply = self._steps[at]
            for meant in _slips(rules, guess):
                if (work := work - pool.cost) < 0:
                    break
                if count := int(np.count_nonzero(pool.fits((meant, reply)))):
                    found.append((-count, at, meant))
        return [
            {"clue": at + 1, "guess": codes.write(rules, meant), "count": -count}
            for count, at, meant in sorted(found)[:MAX_GUESS_REPAIRS]
        ]

    def conflict(self) -> tuple[list[int], bool]:
        """The numbers of some clues that conflict, and whether it is proved that no fewer do."""
        chosen, proved = smallest_conflict(self._pool, self._steps, self._near)
        return [at + 1 for at in chosen], proved

    def pair_to_check(self, conflict: list[int]) -> list[int] | None:
        """The two clues whose change leaves most candidates, or else two that are in conflicts."""
        if len(self._pairs):
            best = int(np.bincount(self._pairs).argmax())
            return [at + 1 for at in divmod(best, len(self._steps))]
        if len(conflict) > 1:
            return conflict[-2:]
        left = self._pool
        for number, step in enumerate(self._steps, 1):
            if number not in conflict and not len(left := left.fitting([step])):
                return sorted([*conflict, number])
        return None


def _slips(rules: Rules, guess: Code) -> Iterator[Code]:
    """The guess with two symbols swapped or one changed. It gains no repeat that is not legal."""
    for a, b in combinations(range(len(guess)), 2):
        if guess[a] != guess[b]:
            yield (*guess[:a], guess[b], *guess[a + 1 : b], guess[a], *guess[b + 1 :])
    may_repeat = rules.repeats or rules.allowed_guesses != "secrets" or len(set(guess)) < len(guess)
    for at, typed in enumerate(guess):
        for symbol in _mistaken_for(rules, typed):
            if symbol != typed and (may_repeat or symbol not in guess):
                yield (*guess[:at], symbol, *guess[at + 1 :])


def _mistaken_for(rules: Rules, typed: int) -> list[int]:
    """Any other symbol, or in a game of long numbers, any with one digit changed."""
    alphabet = codes.alphabet(rules)
    if len(alphabet) <= 16:
        return list(alphabet)
    digits = str(typed) if typed in alphabet else ""
    changed = {
        int(f"{digits[:at]}{digit}{digits[at + 1 :]}")
        for at in range(len(digits))
        for digit in range(10)
    }
    return sorted(entry for entry in changed if entry in alphabet)


def missed_win(everything: SecretSet, steps: list[Step]) -> int | None:
    """A clue whose guess gets every reply, its own too: it was the secret, and nobody said so."""
    score = everything.space.kind.score
    for number, (secret, _) in enumerate(steps, 1):
        fits = all(reply == score(secret, guess) for guess, reply in steps)
        if fits and everything.fits((secret, None)).any():
            return number
    return None


def count_with_repeats(rules: Rules, steps: list[Step]) -> int | None:
    """How many secrets would fit if they could repeat symbols, if any would."""
    wider = rules.replace(repeats=True, allowed_guesses="secrets")
    if rules.repeats or wider.count_secrets() > MAX_LISTED:
        return None
    return len(SecretSet(space_of(wider)).fitting(steps)) or None


def wrong_replies(rules: Ruleset, steps: list[Step], secret: Code) -> list[dict[str, Any]]:
    """The right reply for each clue that the secret does not fit."""
    wrong = []
    for number, (guess, reply) in enumerate(steps, 1):
        right = rules.reply_kind.score(secret, guess)
        if reply != (None if guess == secret else right):
            win = {"win": True} if guess == secret and not rules.reply_kind.shows_win else {}
            wrong.append({"clue": number, **rules.reply_kind.json(right), **win})
    return wrong
