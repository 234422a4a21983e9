"""A guess with its reply."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from bullcow.rules import codes
from bullcow.rules.errors import InputError
from bullcow.rules.games import REPLY_KINDS, ReplyKind, Ruleset
from bullcow.rules.numbers import to_text
from bullcow.rules.options import Code, Reply

Step = tuple[Code, Reply | None]
"""A guess and its reply. None is a win."""

_BY_FIELDS = {kind.fields: kind for kind in REPLY_KINDS.values()}
REPLY_FIELDS = tuple(dict.fromkeys(name for fields in _BY_FIELDS for name in fields))


@dataclass(frozen=True, slots=True, repr=False)
class Clue:
    """A guess and its reply: `bulls` and `cows`, `bulls` alone, `marks`, or a `dot` product."""

    guess: str
    bulls: int | None = None
    cows: int | None = None
    marks: str | None = None
    dot: int | None = None
    win: bool = False

    def as_dict(self) -> dict[str, Any]:
        """The clue as JSON has it. A product is a string, because it can be huge."""
        fields = {"guess": self.guess, **_reply_values(self), "win": self.win}
        return fields | {"dot": to_text(self.dot)} if isinstance(self.dot, int) else fields

    def __repr__(self) -> str:
        _, *rest = self.as_dict().items()
        return f"Clue(guess={self.guess!r}, {', '.join(f'{k}={v}' for k, v in rest)})"


def _reply_values(clue: Clue) -> dict[str, Any]:
    return {name: value for name in REPLY_FIELDS if (value := getattr(clue, name)) is not None}


def _kind_of(given: Mapping[str, Any]) -> ReplyKind:
    kind = _BY_FIELDS.get(tuple(name for name in REPLY_FIELDS if given.get(name) is not None))
    if kind is None:
        raise InputError("A clue must have one kind of reply.")
    return kind


def make_clue(rules: Ruleset, guess: str, reply: Reply, win: bool) -> Clue:
    return Clue(guess, **rules.reply_kind.values(reply), win=win)


def reply_of(clue: Clue) -> Reply:
    """A clue's reply, as its kind scores it."""
    given = _reply_values(clue)
    return _kind_of(given).from_fields(given)


def steps_of(rules: Ruleset, clues: Iterable[Clue]) -> list[Step]:
    return [(codes.read(rules, c.guess), None if c.win else reply_of(c)) for c in clues]


def clue_from_dict(fields: Mapping[str, Any]) -> Clue:
    """The inverse of `Clue.as_dict`, for trusted data."""
    kind = _kind_of(fields)
    return Clue(fields["guess"], **kind.values(kind.from_fields(fields)), win=fields["win"])
