"""`bullcow verify`."""

import click
from click.exceptions import Exit

from bullcow.cli import searching
from bullcow.cli.flags import (
    GUESS_WORDS,
    JSON,
    SECRETS,
    WORDS,
    RuleOptions,
    command,
    with_rule_flags,
)
from bullcow.cli.text.figures import summary_text
from bullcow.cli.text.output import print_answer

_RULES_HINT = (
    "Only a JSON strategy carries its rules. For the other formats, give the rule flags, "
    "such as --game pegs."
)


@command
@click.argument("file", help="JSON, paths or Knuth's notation; - is standard input.")
@WORDS
@GUESS_WORDS
@SECRETS
@JSON
@with_rule_flags
def verify(
    options: RuleOptions,
    file: str,
    words: str | None,
    guess_words: str | None,
    secrets: str | None,
    as_json: bool,
) -> None:
    """Check a strategy file by playing it against every secret.

    Example: bullcow verify knuth.txt --game pegs --max-guesses 5
    """
    from bullcow.notation.strategies import formats
    from bullcow.rules.strategy.verify import InvalidStrategyError

    game = searching.game_of(options, words, guess_words) if words or guess_words else options
    try:
        checked = formats.load(file, game, secrets)
    except InvalidStrategyError as error:
        text = f"Not valid. {error}" + ("" if game else f"\n{_RULES_HINT}")
        print_answer(as_json, {"valid": False, "problem": str(error)}, text)
        raise Exit(1) from error
    about = {"valid": True, "format": checked.format, "rules": checked.rules.as_dict()}
    text = f"Valid for {checked.rules.describe()}\n\n{summary_text(checked.summary)}"
    print_answer(as_json, about | checked.summary.as_dict(), text)
