"""A point in a game, as the search sees it."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import mul
from typing import Self

from bullcow.engine.model.constants import IMPOSSIBLE, MAX_STAKE, NO_LIMIT, wider
from bullcow.engine.model.space import Numbers, Space, space_of
from bullcow.rules import Code, RulesError, Ruleset


@dataclass(frozen=True, eq=False)
class Position:
    """The candidates that are left. It pickles, so it can be sent to another machine."""

    rules: Ruleset
    candidates: Numbers
    left: int = NO_LIMIT
    """The guesses that may still be used."""
    candidates_only: bool = False
    first: int | None = None
    """The guess that must be played next, if any."""
    worth: tuple[int, ...] | None = None
    """That of a win on the next guess, the one after, and so on. It never rises, and is 0 past its
    end. With it, a plan costs the worth that it loses, and without it, its total."""
    ties: bool = False
    """Whether to seek the least total among the plans that lose least. Only kernels can."""
    width: int = 0
    """If not 0, every plan within the limit costs 0, and a search for one tries this many guesses.
    Only with NO_LIMIT does its failure prove that there is none."""

    def __post_init__(self) -> None:
        if self.worth and self.worth[0] * len(self) > MAX_STAKE:
            raise RulesError("This game has too many secrets to search for that aim.")

    def __len__(self) -> int:
        return len(self.candidates)

    @property
    def space(self) -> Space:
        return space_of(self.rules)

    @cached_property
    def key(self) -> str:
        """Tells positions of one search apart, in 128 bits."""
        members = hashlib.blake2b(self.candidates.tobytes(), digest_size=16).hexdigest()
        aim = "" if self.worth is None else f"/{self.worth}"
        return f"{members}/{self.left}/{self.first}{aim}" + (
            f"/fit {self.width}" * bool(self.width)
        )

    def after(self, guess: int | Code) -> list[Self]:
        """The positions that a guess can leave, largest first."""
        code = self.space.code(guess) if isinstance(guess, int) else guess
        left = self.left if self.left == NO_LIMIT else self.left - 1
        parts = sorted(self.space.parts(self.candidates, code).values(), key=len, reverse=True)
        worth = self.worth and self.worth[1:]
        later = replace(self, left=left, first=None, worth=worth, width=wider(self.width))
        return [replace(later, candidates=part) for part in parts]

    def own_cost(self, parts: list[Self]) -> int:
        """What the guess that leaves these parts adds to their costs."""
        if self.worth is None:
            return 0 if self.width else len(self)
        now, later, *_ = *self.worth, 0, 0
        return (now - later) * sum(map(len, parts))

    def cost(self, distribution: Sequence[int]) -> int:
        """The cost of finding so many of the candidates in 1, 2, … more guesses."""
        if self.width:
            return 0 if len(distribution) <= self.left else IMPOSSIBLE
        if self.worth is None:
            return sum(guesses * count for guesses, count in enumerate(distribution, 1))
        return sum(self.worth[:1]) * len(self) - sum(map(mul, self.worth, distribution))

    def floor(self) -> int:
        """A cost that no strategy can beat, because a guess has only so many replies."""
        branches = len(self) if self.loose else self.space.reply_count - 1
        distribution, found = [], 0
        while found < len(self):
            distribution.append(min(1 + branches * found, len(self)) - found)
            found += distribution[-1]
        return self.cost(distribution) if len(distribution) <= self.left else IMPOSSIBLE

    def bound(self, searched: int) -> int:
        """The bound that holds, given a search's own. It tries only some of the loose guesses."""
        return self.floor() if self.loose else searched

    def is_proved(self, cost: int, lower: int) -> bool:
        """Whether a search's lower bound shows that a cost is the least."""
        return cost == lower and (not self.loose or (self.worth is not None and cost == 0))

    @property
    def loose(self) -> bool:
        """Whether there are legal guesses that no search tries."""
        return self.rules.allowed_guesses == "loose"
