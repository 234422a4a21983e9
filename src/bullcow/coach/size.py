"""How large a job may be, and how long it may take. Importing this loads nothing of the engine."""

from collections.abc import Iterable

from bullcow.messages import _
from bullcow.rules import Clue, InputError, Rules, codes
from bullcow.rules.space import check_searchable

MOVE_SECONDS = 0.7
HINT_SECONDS = SOLVE_SECONDS = 2.0
REVIEW_SECONDS = 8.0

_MOST_PRODUCT_BITS = 2**27
_OBJECT_BITS = 500
"""What one of Python's integers costs besides its digits."""


def check_size(rules: Rules, clues: Iterable[Clue] = ()) -> None:
    """Refuse a game that cannot be listed, or guesses too large to score against all of it."""
    check_searchable(rules)
    if not can_score(rules, clues):
        raise InputError(_("The entries of these guesses are too large to try on so many secrets."))


def can_score(rules: Rules, clues: Iterable[Clue]) -> bool:
    """Whether these guesses can be tried on every secret. Replies past 64 bits are slow."""
    guesses = (codes.read(rules, clue.guess) for clue in clues)
    sizes = ((sum(map(abs, guess)) * rules.symbols).bit_length() for guess in guesses)
    bits = sum(size + _OBJECT_BITS for size in sizes if size > 62)
    return bits * rules.count_secrets() <= _MOST_PRODUCT_BITS
