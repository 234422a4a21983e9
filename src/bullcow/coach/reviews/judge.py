"""Comparing each guess of a game with the best, within one allowance of time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf
from time import monotonic

from bullcow.coach.advice import advise, rough_advice, total_after
from bullcow.coach.aims import Aim
from bullcow.coach.winning import recommend
from bullcow.engine.model import estimates
from bullcow.engine.model.position import Position
from bullcow.engine.model.secret_set import SecretSet
from bullcow.engine.model.space import Numbers, space_of
from bullcow.engine.search.by_deadline import Advice, get_ready, quick_total
from bullcow.rules import Code, InputError, Rules
from bullcow.rules.clue import Step


@dataclass(frozen=True, eq=False)
class Turn:
    """A guess, with the steps before it and the candidates that those left."""

    earlier: Sequence[Step]
    candidates: Numbers
    guess: Code


@dataclass(frozen=True)
class Choice:
    """The guesses needed on average after the guess that was played, and after the best."""

    best: Code
    best_expected: float
    expected: float
    proved: bool


class Judge:
    """Finds the best guess at each turn of one game, and what the guess that was played cost.

    Each search may take a third of the time that is left. After that, all is estimated.
    """

    def __init__(self, rules: Rules, seconds: float | None, in_bulk: bool = False) -> None:
        """With many games `in_bulk`, the engine's cache of earlier ones is quicker than a book."""
        get_ready()
        self._in_bulk = in_bulk
        self.rules, self.space = rules, space_of(rules)
        self._deadline = monotonic() + (inf if seconds is None else seconds)
        self._advice: dict[tuple[str, bytes], Advice] = {}
        # Each turn's candidates are among the last one's, so their number tells them apart.
        self._choices: dict[tuple[int, Code], Choice] = {}
        self._samples: dict[int, SecretSet] = {}

    def advice(self, steps: Sequence[Step], candidates: Numbers, name: str = "best") -> Advice:
        key = name, candidates.tobytes()
        if key not in self._advice:
            seconds = self.allowance()
            self._advice[key] = (
                advise(self.rules, steps, candidates, name, seconds)
                if seconds > 0 or len(candidates) <= 2
                else rough_advice(self.space, candidates)
            )
        return self._advice[key]

    def best_chance(self, steps: Sequence[Step], candidates: Numbers, aim: Aim) -> Advice:
        """The advice with the best chance. It is `proved` if none has a better."""
        quickest = self.advice(steps, candidates)
        found = recommend(self.rules, steps, candidates, aim, "best", self.allowance(), quickest)
        return found.advice if found.binds else replace(quickest, proved=quickest.worst is not None)

    def allowance(self) -> float:
        return (self._deadline - monotonic()) / 3

    def choice(self, turn: Turn) -> Choice:
        key = len(turn.candidates), turn.guess
        if key not in self._choices:
            self._choices[key] = self._compare(turn)
        return self._choices[key]

    def _compare(self, turn: Turn) -> Choice:
        best = self.advice(turn.earlier, turn.candidates)
        exact = self._exact(turn) if best.proved else None
        expected = exact or best.expected + self._rough_loss(turn, best.guess)
        proved = exact is not None
        # A loose guess that the search does not try can be best. One that breaks the rules cannot.
        if expected <= best.expected + 1e-9 and self.is_legal(turn.guess):
            return Choice(turn.guess, expected, expected, proved)
        return Choice(best.guess, best.expected, expected, proved)

    def is_legal(self, guess: Code) -> bool:
        try:
            self.rules.check_guess(guess)
        except InputError:
            return False
        return True

    def _exact(self, turn: Turn) -> float | None:
        if monotonic() > self._deadline and len(turn.candidates) > estimates.SAMPLE:
            return None
        guess, total = self.space.number(turn.guess), None
        if self._in_bulk and guess is not None and self.allowance() > 0:
            total = quick_total(Position(self.rules, turn.candidates), guess)
        if total is None:
            total = total_after(self.rules, turn.earlier, turn.candidates, turn.guess, self.advice)
        return None if total is None else total / len(turn.candidates)

    def _rough_loss(self, turn: Turn, best: Code) -> float:
        """Estimate a guess's loss. Both guesses get one rough measure, so its errors cancel."""
        if (count := len(turn.candidates)) not in self._samples:
            sample = estimates.sample(turn.candidates, estimates.SAMPLE)
            self._samples[count] = SecretSet(self.space, sample)
        some = self._samples[count]
        per_guess = estimates.information(self.space, some.secrets, best)
        scale = count / len(some)

        def cost(code: Code) -> float:
            sizes = some.part_sizes(code)
            total = sum(n * estimates.expected_guesses(round(n * scale), per_guess) for n in sizes)
            return total - bool(some.fits((code, None)).any())  # a win needs no further guess

        loss = (cost(turn.guess) - cost(best)) / len(some)
        return loss if self.space.number(turn.guess) is None else max(0.0, loss)
