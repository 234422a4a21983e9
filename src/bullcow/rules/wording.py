"""Replies and options in words."""

from collections.abc import Mapping
from typing import Any

from bullcow.rules.clue import Clue, clue_from_dict, reply_of
from bullcow.rules.games import Ruleset
from bullcow.rules.options import Reply
from bullcow.rules.rules import Rules


def only_among(claim: str, restriction: str | None) -> str:
    """Add to a claim about strategies the restriction under which it holds, if there is one."""
    return f"{claim} That holds only among strategies that {restriction}." if restriction else claim


def reply_words(rules: Ruleset, reply: Reply) -> str:
    """Such as '1 bull, 2 cows', '1 black, 2 white', 'CB-C' or '24'."""
    return rules.reply_kind.words(rules.code_kind, reply)


def clue_words(rules: Ruleset, clue: Clue) -> str:
    """A clue's reply, and whether it won."""
    return reply_words(rules, reply_of(clue)) + (" (a win)" if clue.win else "")


def fields_words(rules: Ruleset, fields: Mapping[str, Any]) -> str:
    """The same, for the reply in the JSON of a clue or of a repair."""
    return clue_words(rules, clue_from_dict({"guess": "", "win": False, **fields}))


def option_words(rules: Rules) -> list[str]:
    """Such as 'blanks=true': the options besides length and symbols that are not the default."""
    usual = Rules(rules.game).as_dict() | {"length": rules.length, "symbols": rules.symbols}
    return [f"{k}={v}".lower() for k, v in rules.as_dict().items() if v != usual[k]]
