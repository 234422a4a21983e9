"""The top of the exact search, where it is cut into tasks.

This mirrors `kernels/depth_first.py`. A position is first given to one task. If that runs out of
steps, its guesses become tasks, and a guess that runs out of steps is cut into its parts. So the
search is split exactly as deep as it is hard, and no task is long.
"""

from collections import deque
from collections.abc import Callable
from functools import partial
from math import ceil

from bullcow.engine.model.constants import IMPOSSIBLE
from bullcow.engine.model.position import Position
from bullcow.engine.native.bridge import UNLIMITED_STEPS
from bullcow.engine.parallel.runner import Runner, together
from bullcow.engine.parallel.tasks import Outcome, Rank, Solve, Task, Try
from bullcow.engine.search.knowledge import Knowledge

TASK_STEPS = 200_000_000
"""A few seconds of work."""
LARGEST_BATCH = 64

Advance = Callable[[float], None]
"""Takes the share of some work that has just been done."""


def _unheard(_: float) -> None:
    pass


class AllowanceError(Exception):
    """The prover has used the steps that it was allowed. What it found so far stands."""


def _is_worth_splitting(position: Position) -> bool:
    """Whether this is a whole game. Splitting one shows progress, and gives every core work."""
    return len(position) == len(position.space.secrets) > 2 and position.worth != ()


def _weight(part: Position) -> int:
    return max(1, len(part) - 6)


class Prover:
    def __init__(
        self,
        runner: Runner,
        known: Knowledge,
        task_steps: int = TASK_STEPS,
        allowance: int = UNLIMITED_STEPS,
    ) -> None:
        self._runner, self._known = runner, known
        self._steps, self._allowance = min(task_steps, allowance + 1), allowance
        self._rationed = allowance < UNLIMITED_STEPS

    async def solve(self, position: Position, budget: int, advance: Advance = _unheard) -> None:
        """Settle a position, or raise its lower bound to the budget."""
        facts = self._known[position]
        if facts.lower >= min(budget, facts.total):
            return advance(1)
        if position.first is not None:
            return await self.attempt(position, position.first, budget, advance)
        if not facts.too_big and not _is_worth_splitting(position):
            outcome = await self._perform(lambda: Solve(position, min(budget, facts.total)))
            too_big = not outcome.finished and self._allowance > 0
            self._known.learn(position, outcome.lower, outcome.plan, too_big=too_big)
            if facts.lower >= min(budget, facts.total):
                return advance(1)
        return await self.expand(position, budget, advance)

    async def expand(self, position: Position, budget: int, advance: Advance = _unheard) -> None:
        """`solve`, by giving out the position's guesses."""
        facts = self._known[position]

        def to_beat() -> int:
            return min(budget, facts.total)

        self._known.hand_down(position)
        ranked = await self._perform(lambda: Rank(position, to_beat()))
        bounds = {guess: max(bound, facts.guesses.get(guess, 0)) for guess, bound in ranked.guesses}
        leader = facts.plan and facts.plan.guess
        waiting = deque(sorted(bounds, key=lambda guess: guess != leader))
        share = 1 / max(1, len(bounds))
        self._known.learn(position, min([to_beat(), *bounds.values()]))

        async def take_guesses() -> None:
            batch_size = 1
            while waiting:
                taken = [waiting.popleft() for _ in range(min(batch_size, len(waiting)))]
                batch = tuple(guess for guess in taken if bounds[guess] < to_beat())
                rest = await self._try(position, batch, to_beat) if batch else ()
                advance(share * (len(taken) - len(rest)))
                if rest and rest == batch:
                    await self.attempt(position, rest[0], budget, lambda d: advance(d * share))
                    rest = rest[1:]
                waiting.extendleft(reversed(rest))
                batch_size = min(2 * batch_size, LARGEST_BATCH, len(waiting) // (4 * lanes) + 1)

        # The best guess is most likely the first, and its cost makes the others quick to refute.
        lanes = self._runner.jobs
        if waiting and bounds[waiting[0]] < to_beat():
            await self.attempt(position, waiting.popleft(), budget, lambda d: advance(d * share))
        await together(take_guesses() for _ in range(min(lanes, len(waiting))))
        self._known.learn(position, to_beat())

    async def _try(
        self, position: Position, guesses: tuple[int, ...], to_beat: Callable[[], int]
    ) -> tuple[int, ...]:
        """Try guesses in one task, and give back those that it did not reach."""
        outcome = await self._perform(lambda: Try(position, to_beat(), guesses))
        self._known.learn(position, plan=outcome.plan, guesses=outcome.guesses)
        return guesses[len(outcome.guesses) :]

    async def attempt(
        self, position: Position, guess: int, budget: int, advance: Advance = _unheard
    ) -> None:
        """Find a guess's cost, or show that it beats neither the budget nor the best so far."""
        parts, shown = position.after(guess), 0.0

        def show(share: float, done: float) -> None:
            nonlocal shown
            step = (1 - shown) * share * done  # how many rounds it will take is unknown
            shown += step
            advance(step)

        own = position.own_cost(parts)
        waiting: list[Position] = []
        while True:
            cost = min(own + sum(self._known[p].lower for p in parts), IMPOSSIBLE)
            self._known.learn(position, guesses=((guess, cost),))
            self._known.join(position, guess, parts)
            slack = min(budget, self._known[position].total) - cost
            waiting = waiting or [part for part in parts if not self._known[part].settled]
            if slack <= 0 or not waiting:
                return advance(1 - shown)
            unbounded, weights = slack > IMPOSSIBLE // 2, sum(map(_weight, waiting))
            wave = waiting if unbounded else self._next_wave(waiting)
            if position.width:  # one part that does not fit ends it, and the largest is likeliest
                wave = waiting[
                    : 1 if len(waiting[0]) * 4 > 3 * len(parts[0]) else self._runner.jobs
                ]
            asked = set(wave)
            waiting = [part for part in waiting if part not in asked]
            await together(
                self.solve(
                    part,
                    IMPOSSIBLE
                    if unbounded
                    else self._known[part].lower + ceil(slack * _weight(part) / weights),
                    partial(show, len(part) / len(position)),
                )
                for part in wave
            )

    def _next_wave(self, parts: list[Position]) -> list[Position]:
        """Choose the parts to search next.

        In a proof small parts go first, so that the dearest is asked once, for what is left. An
        allowance may end at any time, so it goes first to the largest, which gain most by it.
        """
        if self._rationed:
            return parts[:1]
        return [part for part in parts if 3 * len(part) <= len(parts[0])] or parts[-1:]

    async def _perform(self, make: Callable[[], Task]) -> Outcome:
        if self._allowance <= 0:
            raise AllowanceError
        outcome = await self._runner.perform(make, self._steps)
        self._allowance -= outcome.steps + 1
        return outcome
