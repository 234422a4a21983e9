"""Every reply of a game from lists, worked out once and stored."""

from collections.abc import Callable, Iterator
from functools import cached_property
from hashlib import blake2b

import numpy as np
from numpy.typing import NDArray

from bullcow.engine.model.constants import WIN, row_stride
from bullcow.engine.model.replies import ARRAY_RULES, Columns, Packed, Played
from bullcow.rules import Rules, RulesError
from bullcow.rules.games import ReplyKind

MAX_REPLIES = 2**16 - 1
_BLOCK_REPLIES = 100_000
"""So many at a time stay in the processor's cache."""

Values = NDArray[np.integer]
Blocks = Iterator[Values]


class ReplyTable:
    """A row of labels for each secret, in two planes of bytes. The high one is mostly untouched.

    A reply's label is its number, moved up by one from WIN on.
    """

    def __init__(
        self, kind: ReplyKind, values: Values, secrets: int, report: Callable[[float], None]
    ) -> None:
        shape, done = (secrets, row_stride(values.shape[1])), 0
        self.low, self.high = np.zeros(shape, np.uint8), np.zeros(shape, np.uint8)
        self.reply_count = 2
        """A bound on the number of different replies, a win included."""
        for labels in (_by_letter if kind in ARRAY_RULES else _by_rule)(kind, values, secrets):
            rows = slice(done, done := done + len(labels))
            np.fill_diagonal(labels[:, rows], WIN)
            self.reply_count = max(self.reply_count, int(labels.max()) + 1)
            if self.reply_count > MAX_REPLIES:
                raise RulesError(f"A game may have at most {MAX_REPLIES:,} different replies.")
            _fill(self.low[rows], labels)
            if self.reply_count > 256:
                _fill(self.high[rows], labels >> 8)
            report(done / secrets)

    def score(self, hidden: Columns, played: Played) -> Packed:
        cells = hidden.values[0], played[0]
        labels = self.low[cells] + 256 * self.high[cells].astype(np.int32)
        return np.where(labels == WIN, -2, labels - (labels > WIN))

    @cached_property
    def digest(self) -> str:
        """Tells one game from another."""
        digest = blake2b(self.low.data, digest_size=8)
        digest.update(self.high.data)
        return digest.hexdigest()


def _fill(rows: NDArray[np.uint8], labels: NDArray[np.integer]) -> None:
    """Copy labels into rows, padded with the last guess, because the kernels read past it."""
    rows[:, : labels.shape[1]], rows[:, labels.shape[1] :] = labels, labels[:, -1:]


def _by_rule(kind: ReplyKind, values: Values, secrets: int) -> Blocks:
    score, guesses = kind.score, [(guess,) for guess in values[0].tolist()]
    for secret in guesses[:secrets]:
        numbers = np.array([[0 if g is secret else score(secret, g)[0] for g in guesses]])
        yield numbers + (numbers >= WIN)


def _by_letter(kind: ReplyKind, values: Values, secrets: int) -> Blocks:
    points = np.unique(values, return_inverse=True)[1].reshape(values.shape)
    letters = np.ascontiguousarray(points, np.min_scalar_type(points.max()))
    shape, first = Rules(length=len(letters), repeats=True), tuple(points[:, 0].tolist())
    labels = np.zeros(kind.pack(kind.score(first, first)) + 1, np.uint16)  # a win packs highest
    packed = range(len(labels) - 1)
    for number, reply in enumerate(
        n for n in packed if not kind.fault(shape, kind.unpack(shape, n))
    ):
        labels[reply] = number + (number >= WIN)
    step = _BLOCK_REPLIES // values.shape[1] + 1
    for start in range(0, secrets, step):
        hidden = letters[:, start : min(start + step, secrets), None]
        yield labels.take(ARRAY_RULES[kind].score(Columns(hidden), list(letters)))
