"""Each kind of reply in NumPy: many secrets at once, with every reply packed as its kind does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bullcow.rules.games import BULLS, COUNTS, MARKS, PRODUCT, ReplyKind

Packed = NDArray[Any]

Played = Sequence[Any]
"""A guess, by position: one symbol for all the secrets, or an array with one for each."""


class Columns:
    """Codes as a row of symbols for each position."""

    def __init__(self, values: NDArray[np.integer]) -> None:
        self.values = values
        self._tallies: dict[int, NDArray[np.uint8]] = {}

    def __len__(self) -> int:
        return int(self.values.shape[1])

    def tally(self, symbol: Any) -> NDArray[np.uint8]:
        """How often each code holds a symbol. Keeping it makes all but the first guess cheap."""
        if not isinstance(symbol, int):
            return np.asarray(
                sum(((row == symbol).view(np.uint8) for row in self.values), np.uint8(0))
            )
        if symbol not in self._tallies:
            self._tallies[symbol] = (self.values == symbol).sum(axis=0, dtype=np.uint8)
        return self._tallies[symbol]


def _zeros(hidden: Columns, played: Played, dtype: type[np.integer]) -> Packed:
    """Make room for the replies. A column of secrets and a row of guesses make a whole table."""
    return np.zeros(np.broadcast(hidden.values[0], played[0]).shape, dtype)


def _earlier_copies(played: Played, position: int) -> Any:
    return sum((symbol == played[position] for symbol in played[:position]), np.uint8(0))


def _bulls(hidden: Columns, played: Played) -> Packed:
    total = _zeros(hidden, played, np.uint8)
    for row, symbol in zip(hidden.values, played, strict=True):
        total += (row == symbol).view(np.uint8)
    return total


def _counts(hidden: Columns, played: Played) -> Packed:
    total = 15 * _bulls(hidden, played)  # a bull is also counted among the matches
    for position, symbol in enumerate(played):
        total += hidden.tally(symbol) > _earlier_copies(played, position)
    return total


def _marks(hidden: Columns, played: Played) -> Packed:
    """Score marks, as digits in base 3.

    A copy of a symbol is a cow if the secret has more than earlier copies and bulls take.
    """
    bulls = [row == symbol for row, symbol in zip(hidden.values, played, strict=True)]
    total = _zeros(hidden, played, np.uint8 if len(played) <= 5 else np.uint16)
    for position, symbol in enumerate(played):
        taken = _earlier_copies(played, position)
        for later in range(position + 1, len(played)):
            if np.any(same := played[later] == symbol):
                taken = taken + (bulls[later] & same).view(np.uint8)
        total *= 3
        total += bulls[position].view(np.uint8)
        total += (bulls[position] | (hidden.tally(symbol) > taken)).view(np.uint8)
    return total


def _product(hidden: Columns, played: Played) -> Packed:
    # Loose entries can overflow 64 bits. Python's integers cannot.
    loose = sum(abs(entry) for entry in played if isinstance(entry, int))
    huge = loose * (int(hidden.values.max(initial=0)) + 1) >= 2**62
    total = np.zeros(len(hidden), object if huge else np.int64)
    for row, entry in zip(hidden.values, played, strict=True):
        total += row.astype(total.dtype) * entry
    return total


@dataclass(frozen=True)
class ArrayRule:
    score: Callable[[Columns, Played], Packed]
    cost: int
    """The work of scoring one secret, in units of a few nanoseconds."""


ARRAY_RULES: dict[ReplyKind, ArrayRule] = {
    COUNTS: ArrayRule(_counts, 1),
    BULLS: ArrayRule(_bulls, 1),
    MARKS: ArrayRule(_marks, 2),
    PRODUCT: ArrayRule(_product, 10),
}
