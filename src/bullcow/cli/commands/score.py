"""`bullcow score`."""

import click

from bullcow.cli.flags import (
    JSON,
    RuleOptions,
    command,
    with_rule_flags,
)
from bullcow.cli.text.output import print_answer
from bullcow.rules import InputError, Rules, codes
from bullcow.rules.wording import clue_words


@command
@click.argument("secret", help="The maker's code.")
@click.argument("guess", help="The breaker's code.")
@JSON
@with_rule_flags
def score(options: RuleOptions, secret: str, guess: str, as_json: bool) -> None:
    """Give the reply that a guess gets from a secret.

    Example: bullcow score 4271 1234
    """
    rules = Rules(**options)
    for role, read, text in (
        ("secret", codes.read_secret, secret),
        ("guess", codes.read_guess, guess),
    ):
        try:
            read(rules, text)
        except InputError as error:
            raise InputError(f"In the {role}: {error}") from error
    clue = rules.score(secret, guess)
    print_answer(as_json, clue.as_dict(), clue_words(rules, clue))
