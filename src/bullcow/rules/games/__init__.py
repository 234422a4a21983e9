"""The table of games. A game is a kind of code and a kind of reply.

Nothing outside this folder asks which game it has. It asks the kinds, or keeps a table keyed by
them, so that a kind without an entry raises.
"""

from dataclasses import dataclass

from bullcow.messages import pgettext
from bullcow.rules.games.codes.digits import DIGITS
from bullcow.rules.games.codes.kind import CodeKind
from bullcow.rules.games.codes.numbers import NUMBERS
from bullcow.rules.games.codes.pegs import PEGS
from bullcow.rules.games.replies.bulls import BULLS
from bullcow.rules.games.replies.counts import COUNTS
from bullcow.rules.games.replies.kind import ReplyKind
from bullcow.rules.games.replies.marks import MARKS
from bullcow.rules.games.replies.product import PRODUCT
from bullcow.rules.games.ruleset import Ruleset

__all__ = [
    "BULLS",
    "COUNTS",
    "DIGITS",
    "GAMES",
    "MARKS",
    "NUMBERS",
    "PEGS",
    "PRODUCT",
    "REPLY_KINDS",
    "CodeKind",
    "Game",
    "ReplyKind",
    "Ruleset",
]


@dataclass(frozen=True)
class Game:
    """One of the games, before any option is chosen."""

    title: str
    codes: CodeKind
    replies: tuple[ReplyKind, ...]
    """The kinds that it can be played with, the usual one first."""
    length: int
    symbols: int
    repeats: bool
    fair_only_with_equal_turns: bool = False
    """Whether so few guesses crack a code that the starter of a duel would nearly always win."""


_MATCHES = (COUNTS, BULLS, MARKS)

# Translators: The game with digits. Use the name that its players know it by.
_BULLS = pgettext("game", "Bulls and Cows")
# Translators: The game with coloured pegs. Use a name that is nobody's trade mark.
_PEGS = pgettext("game", "Code Breaker")
# Translators: The game whose reply is the dot (scalar) product of the guess and the secret.
_DOT = pgettext("game", "Dot Product")

GAMES = {
    "bulls": Game(_BULLS, DIGITS, _MATCHES, length=4, symbols=10, repeats=False),
    "pegs": Game(_PEGS, PEGS, _MATCHES, length=4, symbols=6, repeats=True),
    "dot": Game(_DOT, NUMBERS, (PRODUCT,), 3, 10, True, fair_only_with_equal_turns=True),
}

REPLY_KINDS = {kind.name: kind for game in GAMES.values() for kind in game.replies}
