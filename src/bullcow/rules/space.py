"""All the secrets and guesses of a game: counted, listed, or drawn at random."""

from decimal import Decimal
from random import Random

from bullcow.messages import _, listed, sentences
from bullcow.rules.codes import alphabet
from bullcow.rules.errors import RulesError
from bullcow.rules.games import Ruleset
from bullcow.rules.numbers import to_text
from bullcow.rules.options import Code
from bullcow.rules.rules import Rules, built_in

MAX_LISTED = 2**21
"""The most codes that anything will list."""


def guess_rules(rules: Rules) -> Rules:
    """The rules whose secrets are the guesses to try. Loose entries stay below `symbols`."""
    if rules.allowed_guesses == "secrets":
        return rules
    return rules.replace(repeats=True, leading_zero=True)


def check_listable(rules: Ruleset) -> None:
    """Refuse a game with too many secrets to list."""
    count = rules.count_secrets()
    if count > MAX_LISTED:
        too_many = _(
            "These rules allow {number} codes, and at most {limit} can be listed.",
            number=roughly(count),
            limit=MAX_LISTED,
        )
        raise RulesError(sentences(too_many, rules.code_kind.how_to_shrink))


def is_searchable(rules: Rules) -> bool:
    """Whether the engine can list this game's guesses."""
    return guess_rules(rules).count_secrets() <= MAX_LISTED


def check_searchable(rules: Ruleset) -> None:
    """Refuse a game whose guesses are too many to list. A custom game has a limit of its own."""
    if whole := built_in(rules):
        check_listable(guess_rules(whole))


def roughly(count: int) -> str:
    """A count in full, or as a power of ten when it is too long to read."""
    digits = to_text(count)
    if len(digits) <= 18:
        return listed([count])
    power = f"10^{len(digits) - 1}"
    if digits.rstrip("0") == "1":
        return power
    # Translators: A huge number, such as "about 1.2 × 10^30".
    return _("about {number} × {power}", number=Decimal(digits[:2]).scaleb(-1), power=power)


def all_secrets(rules: Ruleset) -> list[Code]:
    """The secrets in ascending order."""
    check_listable(rules)
    return list(rules.each_secret())


def draw_secret(rules: Rules, random: Random) -> Code:
    """A secret, each as likely as any other."""
    symbols = alphabet(rules)
    while True:
        if rules.repeats:
            code = [random.choice(symbols) for _ in range(rules.length)]
        else:
            code = random.sample(symbols, rules.length)
        if rules.leading_zero or code[0]:
            return tuple(code)
