"""`bullcow score`."""

from typing import Annotated

import typer

from bullcow.cli.rule_flags import RuleOptions, with_rule_flags
from bullcow.cli.text.output import JsonFlag, print_answer
from bullcow.rules import InputError, Rules, codes
from bullcow.rules.wording import clue_words


@with_rule_flags
def score(
    options: RuleOptions,
    secret: Annotated[str, typer.Argument(help="The maker's code.")],
    guess: Annotated[str, typer.Argument(help="The breaker's code.")],
    as_json: JsonFlag = False,
) -> None:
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
