"""The orders in which people write two bare numbers, and the checks that make a reply a clue."""

from itertools import permutations

from bullcow.messages import _
from bullcow.notation.clues.replies import Said, reply_from
from bullcow.rules import Clue, Code, InputError, Rules, codes
from bullcow.rules.clue import make_clue
from bullcow.rules.errors import quoted
from bullcow.rules.wording import reply_words

Order = tuple[str, ...]
"""What each of two numbers counts."""

READINGS: dict[str, Order] = {
    "bulls-first": ("exact", "misplaced"),
    "cows-first": ("misplaced", "exact"),
    "total-first": ("total", "exact"),
}
ORDERS = list(
    dict.fromkeys([*READINGS.values(), *permutations(("exact", "misplaced", "total"), 2)])
)


def check_reading(reading: object) -> None:
    if not isinstance(reading, str) or reading not in READINGS:
        raise InputError(
            f"There is no reading {quoted(reading)}. Choose from {', '.join(READINGS)}."
        )


def checked_clue(rules: Rules, code: Code, said: Said, order: Order) -> Clue:
    """Make a clue of a code and what was said of it. Raises if no secret gives that reply."""
    kind = rules.reply_kind
    winning = kind.score(code, code)
    reply = said.numbers or winning
    if said.is_bare:
        reply = reply_from(dict(zip(order, reply, strict=True)))
    if said.says_win and reply != winning:
        raise InputError(_("A win has the reply {win}.", win=reply_words(rules, winning)))
    if kind.shows_win and max(map(abs, reply)) > 10**6:
        raise InputError(_("A count cannot be that large."))
    if kind.shows_win and (why := kind.fault(rules, reply)):
        raise InputError(
            _("{reply} cannot happen: {why}.", reply=reply_words(rules, reply), why=why)
        )
    if not kind.shows_win and reply[0] < 0 <= min(code):
        raise InputError(_("The product cannot be negative, as no entry of the guess is."))
    win = reply == winning if kind.shows_win else said.says_win
    return make_clue(rules, codes.write(rules, code), reply, win)
