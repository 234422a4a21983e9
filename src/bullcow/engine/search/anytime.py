"""The search for games too large to prove.

It makes passes of rising effort, and always holds a whole tree. In a task, the kernels sketch the
most promising guesses, judge the best by a search that tries only a few at each turn, keep the
winner and move down; small sets are solved exactly.
Above the tasks, the same guesses go through heats: all get a greedy finish, the best few a better
one, and only the winner gets the full effort.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import isqrt

from bullcow.engine.model.constants import IMPOSSIBLE
from bullcow.engine.model.heuristics import GREEDY, Policy
from bullcow.engine.model.position import Position
from bullcow.engine.native.forms import slowness
from bullcow.engine.parallel.runner import Runner
from bullcow.engine.parallel.tasks import Grow, Rank, Scout
from bullcow.engine.search.knowledge import Knowledge

GROWTH = 3
"""Each pass has this many times the effort of the last."""
HEATS = [(round(2.1**heat), GROWTH**heat) for heat in reversed(range(9))]
"""How many guesses go into each heat, and by what the effort is divided there."""
MOST_TASK_EFFORT = 243
"""Comparing more guesses than this finds next to nothing. Judging each more broadly still does."""
TASK_REPLIES = 10**10
"""Candidates × guesses × effort that make a task of a few seconds."""
SMALLEST_SPLIT = 200
GUESSES_PER_SKETCH = 2000
"""The more guesses a game has, the more sketches cost what judging one guess in full does."""
MOST_SKETCHES = 64

Improved = Callable[[], None]


class Improver:
    def __init__(self, runner: Runner, known: Knowledge) -> None:
        self._runner, self._known = runner, known

    async def improve(
        self, position: Position, effort: int, improved: Improved = lambda: None
    ) -> None:
        """One pass over a position. `improved` is called whenever its plan may have changed."""
        facts = self._known[position]
        if facts.settled or facts.effort >= effort:
            return
        if position.first is None and _fits_a_task(position, effort):
            policy = _policy(position, effort)
            outcome = await self._runner.perform(partial(Grow, position, policy))
            self._known.learn(position, plan=outcome.plan)
        else:
            self._known.hand_down(position)
            await self._run_heats(position, effort, improved)
        self._known.learn(position, effort=effort)
        improved()

    async def _run_heats(self, position: Position, effort: int, improved: Improved) -> None:
        totals, plan = await self._scout(position, effort), self._known[position].plan
        for places, divisor in HEATS:
            guesses = _contenders(totals, len(position), effort // divisor // GROWTH)[:places]
            if plan and plan.guess not in guesses and places > 1:
                guesses.append(plan.guess)
            if (effort > divisor and len(guesses) > 1) or divisor == 1:
                totals = {
                    guess: await self._descend(position, guess, effort // divisor, improved)
                    for guess in guesses
                }

    async def _scout(self, position: Position, effort: int) -> dict[int, int]:
        """The promising guesses, with their greedy totals."""
        if position.first is not None:
            return {position.first: 0}
        facts = self._known[position]
        width = max(1, int(effort * (100 / len(position)) ** 0.75), isqrt(effort))
        policy = _policy(position, effort)
        ranked = await self._runner.perform(partial(Rank, position, IMPOSSIBLE, width, policy))
        guesses = [guess for guess, _ in ranked.guesses]

        async def scout(guess: int) -> None:
            outcome = await self._runner.perform(partial(Scout, position, guess))
            self._known.learn(position, scouted=outcome.guesses)

        if len(guesses) > 1:
            await self._runner.each(scout, [g for g in guesses if g not in facts.scouted])
        return {guess: facts.scouted.get(guess, 0) for guess in guesses}

    async def _descend(
        self, position: Position, guess: int, effort: int, improved: Improved
    ) -> int:
        """Improve the parts of a guess, and give its total."""
        parts = position.after(guess)

        def rejoin() -> None:
            if self._known.join(position, guess, parts):
                improved()

        await self._runner.each(lambda part: self.improve(part, effort, rejoin), parts)
        rejoin()
        return position.own_cost(parts) + sum(self._known[part].total for part in parts)


def _policy(position: Position, effort: int) -> Policy:
    """Choose how a task grows its tree at some effort.

    The first pass makes no sketches, so that a tree comes soon. Nor do they save anything where
    only candidates are guessed, or where the replies are stored.
    """
    plain = effort == 1 or position.candidates_only or position.space.table
    sketches = 1 if plain else position.space.count // GUESSES_PER_SKETCH
    return replace(
        GREEDY,
        effort=min(effort, MOST_TASK_EFFORT),
        breadth=max(1, isqrt(effort * 2) // 2),
        sketches=min(sketches, MOST_SKETCHES),
    )


def _contenders(totals: dict[int, int], size: int, effort: int) -> list[int]:
    """The guesses that more effort could put in the lead, best first.

    Luck grows as √size, and plays a larger part in totals that were found with little effort.
    """
    within = min(totals.values(), default=0) + isqrt(size) * 4 // (2 + isqrt(min(effort, 36)))
    return sorted((guess for guess in totals if totals[guess] <= within), key=totals.__getitem__)


def _fits_a_task(position: Position, effort: int) -> bool:
    guesses = len(position) if position.candidates_only else position.space.count
    replies = len(position) * guesses * (effort + 3) * slowness(position.space)
    return len(position) < SMALLEST_SPLIT or replies <= TASK_REPLIES
