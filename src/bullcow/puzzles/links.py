"""A puzzle's link holds its rules and clues, and no seed, so no later generator can change it.

    /puzzle?clues=682.1.0_614.0.1_206.0.2&game=bulls&length=3&symbols=10

The rules come last because chat apps drop a final '-', which a reply of marks may end with.
"""

from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import urlencode

from bullcow.messages import _, message_of, sentences
from bullcow.puzzles.clue_counts import MOST_CLUES, check_rules
from bullcow.rules import codes
from bullcow.rules.clue import Clue, make_clue, reply_of
from bullcow.rules.errors import InputError, quoted
from bullcow.rules.rules import Rules

_ALWAYS = ("game", "length", "symbols")
_OPTIONS = (*_ALWAYS, "repeats", "blanks", "leading_zero", "zero", "replies")


def puzzle_path(rules: Rules, clues: Sequence[Clue]) -> str:
    written = "_".join(f"{c.guess}.{rules.reply_kind.text(reply_of(c), '.')}" for c in clues)
    given, usual = rules.as_dict(), Rules(rules.game).as_dict()
    options = {
        name: str(given[name]).lower()
        for name in _OPTIONS
        if name in _ALWAYS or given.get(name) != usual.get(name)
    }
    return f"/puzzle?{urlencode({'clues': written, **options})}"


def read_link(query: Mapping[str, str]) -> tuple[Rules, tuple[Clue, ...]]:
    """Read a link's rules and clues. Other parameters are passed over, as sites add their own."""
    rules = Rules(**{name: _value(query[name]) for name in _OPTIONS if name in query})
    check_rules(rules)
    written = query.get("clues", "").split("_")
    if len(written) > MOST_CLUES:
        raise InputError(_("A puzzle may have at most {limit} clues.", limit=MOST_CLUES))
    clues = []
    for number, text in enumerate(written, 1):
        try:
            clues.append(_clue(rules, text))
        except InputError as error:
            damaged = _("Clue {number} of this link is damaged.", number=number)
            raise InputError(sentences(damaged, message_of(error))) from error
    return rules, tuple(clues)


def _value(text: str) -> Any:
    if text.isdecimal() and len(text) < 10:
        return int(text)
    return {"true": True, "false": False}.get(text, text)


def _clue(rules: Rules, text: str) -> Clue:
    kind = rules.reply_kind
    guess, _dot, written = text.partition(".")
    code = codes.read(rules, guess)
    codes.check_symbols(rules, code)
    # How other spellings are read, such as a colour's letter, may change.
    if (spelt := codes.write(rules, code)) != guess:
        raise InputError(
            _("In a link, {text} must be written {spelt}.", text=quoted(guess), spelt=spelt)
        )
    if (reply := kind.read(written.replace(".", " "))) is None:
        raise InputError(_("{text} is not a reply.", text=quoted(written)))
    if fault := kind.fault(rules, reply):
        raise InputError(_("{text} is not a reply: {fault}.", text=quoted(written), fault=fault))
    return make_clue(rules, guess, reply, win=False)
