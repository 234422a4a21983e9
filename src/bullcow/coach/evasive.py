"""The evasive maker, which dodges for as long as it honestly can."""

from collections.abc import Sequence
from random import Random

import numpy as np

from bullcow.coach.size import check_size
from bullcow.engine.model.secret_set import SecretSet
from bullcow.engine.model.space import space_of
from bullcow.rules import Clue, Rules, codes
from bullcow.rules.clue import steps_of

EVASIVE_STRATEGY = "knuth"
"""The way to play against it, for hints and reviews alike: make the worst reply keep the fewest."""


def dodge(rules: Rules, clues: Sequence[Clue], guess: codes.CodeLike, seed: int) -> str:
    """A secret that fits the clues, and whose reply to `guess` keeps the most candidates.

    It is the guess itself only when no other is left. The seed chooses among equals.
    """
    space, played = space_of(rules), codes.read_guess(rules, guess)
    check_size(rules, [*clues, Clue(codes.write(rules, played))])
    left = SecretSet(space).fitting(steps_of(rules, clues))
    others = left.where(left.secrets != space.number(played))
    if not len(others):
        return codes.write(rules, played)
    _, parts, sizes = np.unique(others.replies(played), return_inverse=True, return_counts=True)
    safest = others.secrets[sizes[parts] == sizes.max()]
    chosen = safest[Random(f"{seed}/{len(clues)}").randrange(len(safest))]
    return codes.write(rules, space.code(int(chosen)))
