"""The options that define a game."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from itertools import permutations, product
from math import perm
from typing import Any, Self

from bullcow.messages import _, commas, listed, ngettext
from bullcow.rules import codes
from bullcow.rules.clue import Clue, make_clue
from bullcow.rules.errors import (
    IllegalCodeError,
    InputError,
    InvalidCodeError,
    RulesError,
    counted,
    quoted,
)
from bullcow.rules.games import GAMES, REPLY_KINDS, CodeKind, ReplyKind, Ruleset
from bullcow.rules.numbers import to_text
from bullcow.rules.options import Code, Options

MAX_GUESS_LIMIT = 10**9
_SWITCHES = {"blanks": False, "leading_zero": True, "zero": True}


@dataclass(frozen=True, init=False)
class Rules(Options, Ruleset):
    """A game and its options. Whatever is left out takes that game's default."""

    def __init__(
        self,
        /,
        game: str | None = None,
        *,
        length: int | None = None,
        symbols: int | None = None,
        repeats: bool | None = None,
        allowed_guesses: str | None = None,
        blanks: bool | None = None,
        leading_zero: bool | None = None,
        zero: bool | None = None,
        max_guesses: int | None = None,
        replies: str | None = None,
        **unknown: object,
    ) -> None:
        for name in unknown:
            raise _unknown_option(name)
        game = _choice("game", game, tuple(GAMES))
        kind = GAMES[game]
        values = {
            "game": game,
            "length": _number("length", length, 1, kind.codes.max_length) or kind.length,
            "symbols": _number("symbols", symbols, 2, kind.codes.max_symbols) or kind.symbols,
            "repeats": _switch("repeats", repeats, kind.repeats),
            "allowed_guesses": _choice(
                "allowed_guesses", allowed_guesses, ("secrets", "any", "loose")
            ),
            "max_guesses": _number("max_guesses", max_guesses, 1, MAX_GUESS_LIMIT),
            "replies": _replies(game, replies),
        }
        for name, given in (("blanks", blanks), ("leading_zero", leading_zero), ("zero", zero)):
            values[name] = _switch(name, given, _SWITCHES[name])
            if values[name] != _SWITCHES[name] and name not in kind.codes.own_options:
                raise RulesError(f"The {game} game has no {name} option.")
        self.__dict__.update(values)
        self._check_combination()

    def _check_combination(self) -> None:
        if (allowed := self.allowed_guesses) not in self.code_kind.allowed_guesses:
            games = [name for name, game in GAMES.items() if allowed in game.codes.allowed_guesses]
            raise RulesError(f"allowed_guesses can be {allowed} only in the {games[0]} game.")
        available = len(codes.alphabet(self))
        if available < 2:
            raise RulesError(_("With zero turned off, symbols must be at least 3."))
        if not self.repeats and self.length > available:
            raise RulesError(
                _(
                    "Without repeats, {length} places need at least {length} symbols, "
                    "and there are only {available}. Choose a shorter code, or more symbols.",
                    length=self.length,
                    available=available,
                )
            )

    @classmethod
    def from_dict(cls, options: Mapping[str, Any]) -> Self:
        """Rules from their JSON form, in which `{}` means the defaults."""
        if not isinstance(options, Mapping):
            raise RulesError('The rules must be an object, such as {"game": "pegs"}.')
        return cls(**{str(name): value for name, value in options.items()})

    def as_dict(self) -> dict[str, Any]:
        """Every option that this game has, as JSON has it."""
        game = GAMES[self.game]
        own = (*game.codes.own_options, *(["replies"] if len(game.replies) > 1 else []))
        return {k: v for k, v in vars(self).items() if k in own or k not in (*_SWITCHES, "replies")}

    def replace(self, **options: Any) -> Self:
        """These rules with some options changed."""
        return self.from_dict(self.as_dict() | options)

    @property
    def code_kind(self) -> CodeKind:
        return GAMES[self.game].codes

    @property
    def reply_kind(self) -> ReplyKind:
        return REPLY_KINDS[self.replies]

    def read_code(self, text: str) -> Code:
        return self.code_kind.read(self, text)

    def code_from(self, numbers: Sequence[int]) -> Code:
        if len(numbers) != self.length:
            needed = counted(self.length, "number")
            raise InvalidCodeError(f"A code needs {needed}, and this list has {len(numbers)}.")
        return tuple(self.code_kind.symbol(self, to_text(number)) for number in numbers)

    def check_guess(self, code: Code) -> None:
        if self.allowed_guesses == "secrets":
            self.check_secret(code)
        elif self.allowed_guesses == "any":
            codes.check_symbols(self, code)

    def check_secret(self, code: Code) -> None:
        codes.check_symbols(self, code)
        if not self.repeats and len(set(code)) < len(code):
            symbol, count = Counter(code).most_common(1)[0]
            name = codes.write(self, (symbol,))
            if count == 2:
                raise IllegalCodeError(_("{symbol} appears twice.", symbol=name))
            raise IllegalCodeError(
                ngettext(
                    "{symbol} appears {count} time.",
                    "{symbol} appears {count} times.",
                    count,
                    symbol=name,
                )
            )
        if not self.leading_zero and code[0] == 0:
            raise IllegalCodeError(_("A code may not start with 0 in this game."))

    def count_secrets(self) -> int:
        size = len(codes.alphabet(self))
        count: int = size**self.length if self.repeats else perm(size, self.length)
        return count // size * (size - 1) if self.zero and not self.leading_zero else count

    def each_secret(self) -> Iterator[Code]:
        symbols, length = codes.alphabet(self), self.length
        every = product(symbols, repeat=length) if self.repeats else permutations(symbols, length)
        return every if self.leading_zero else (code for code in every if code[0])

    def score(self, secret: codes.CodeLike, guess: codes.CodeLike) -> Clue:
        """The reply that `guess` gets from `secret`. Both must be legal."""
        return self.clue_for(codes.read_secret(self, secret), codes.read_guess(self, guess))

    def clue_for(self, hidden: Code, played: Code) -> Clue:
        """`score`, for codes that have been read and checked."""
        reply = self.reply_kind.score(hidden, played)
        return make_clue(self, codes.write(self, played), reply, hidden == played)

    def describe(self) -> str:
        """A short phrase for people, such as 'Bulls and Cows: 4 different digits, 0–9'."""
        kind = self.reply_kind
        extras = {
            # Translators: An option in a description of the rules: places may be left empty.
            _("blanks"): self.blanks,
            _("no leading zero"): self.zero and not self.leading_zero,
            _("repeats in guesses"): self.allowed_guesses == "any" and not self.repeats,
            # Translators: An option of the dot product game: a guess may hold any whole numbers.
            _("loose guesses"): self.allowed_guesses == "loose",
            kind.phrase: bool(kind.phrase),
        }
        options = [self.code_kind.describe(self), *filter(extras.get, extras)]
        # Translators: As in "Bulls and Cows: 4 different digits, 0–9".
        return _("{game}: {options}", game=GAMES[self.game].title, options=commas(options))


def built_in(rules: Ruleset) -> Rules | None:
    """The options of the whole game, unless its codes come from a list."""
    return rules.whole if isinstance(rules.whole, Rules) else None


def checked_rules(rules: Rules | None) -> Rules:
    """The rules that a caller gave to the library, or the defaults."""
    if not isinstance(rules, Rules | None):
        raise InputError(
            "rules must be a Rules object, such as Rules(game='pegs'). "
            "Only strategy, evaluate and load_strategy take a CustomGame too."
        )
    if rules is not None and type(rules).score is not Rules.score:
        raise RulesError(
            f"{type(rules).__name__} has its own score, which a search would not use. "
            "For another reply rule, make a bullcow.CustomGame."
        )
    return rules or Rules()


def _replies(game: str, given: object) -> str:
    names = tuple(kind.name for kind in GAMES[game].replies)
    if len(names) > 1:
        return _choice("replies", given, names)
    # As with a switch, the default of the games that have the option asks for nothing.
    if given not in (None, *names, Rules().replies):
        raise RulesError(f"The {game} game has no replies option.")
    return names[0]


def _unknown_option(name: str) -> RulesError:
    from difflib import get_close_matches

    known = [field.name for field in fields(Rules)]
    close = get_close_matches(name[:40], known, n=1)
    advice = f"Did you mean {close[0]}?" if close else f"The options are {', '.join(known)}."
    return RulesError(f"There is no option {quoted(name)}. {advice}")


def _choice(name: str, value: object, choices: tuple[str, ...]) -> str:
    if value is None:
        return choices[0]
    if not isinstance(value, str) or value not in choices:
        raise RulesError(f"{name} must be {listed(choices, 'or')}, not {quoted(value)}.")
    return value


def _number(name: str, value: object, low: int, high: int) -> int | None:
    if value is None:
        return None
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        shown = quoted(value)
        raise RulesError(f"{name} must be a whole number from {low} to {high:,}, not {shown}.")
    return value


def _switch(name: str, value: object, default: bool) -> bool:
    if value is None:
        return default
    if not isinstance(value, bool):
        raise RulesError(f"{name} must be true or false, not {quoted(value)}.")
    return value
