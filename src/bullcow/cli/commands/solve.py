"""`bullcow solve`."""

import sys
from collections.abc import Sequence
from typing import Any

import click
from click.exceptions import Exit

from bullcow.cli.flags import (
    GUESS_WORDS,
    JSON,
    WORDS,
    RuleOptions,
    command,
    option,
    with_rule_flags,
)
from bullcow.cli.searching import game_of
from bullcow.cli.text.output import print_json
from bullcow.cli.text.questions import answered
from bullcow.cli.text.solutions import solution_text
from bullcow.coach.size import SOLVE_SECONDS
from bullcow.rules import InputError
from bullcow.rules.errors import quoted
from bullcow.rules.strategy.names import CHOICES

CLUE = option("--clue CLUE", 'A clue, such as "1234 1A2B". May be repeated.', multiple=True)
READING = option(
    "--reading NAME",
    "What two bare numbers mean: bulls-first, cows-first or total-first.",
    default="bulls-first",
)


@command
@click.argument("file", required=False, help="Clues, as text or CSV; - is standard input.")
@CLUE
@option("--strategy NAME", f"{CHOICES}.", default="best")
@option("--limit N", "How many candidates to list.", default=100)
@READING
@option("--secret CODE", "The revealed secret: names wrong replies.")
@option("--time SECONDS", "How long to look for the best guess.", default=SOLVE_SECONDS)
@WORDS
@GUESS_WORDS
@JSON
@with_rule_flags
def solve(
    options: RuleOptions,
    file: str | None,
    clue: Sequence[str],
    reading: str,
    words: str | None,
    guess_words: str | None,
    as_json: bool,
    **settings: Any,
) -> None:
    """Show what some clues leave and the best next guess, or find the wrong reply.

    Example: bullcow solve --clue "1234 0A2B" --clue "3042 2A1B"
    """
    from bullcow.coach.solver.solution import solve as find_solution
    from bullcow.notation.clues.spelling import rules_to_read

    game = game_of(options, words, guess_words)
    text, rules = answered(gather_clues(file, clue), rules_to_read(game), reading, as_json)
    solution = find_solution(text, game if game.listing else rules, reading=reading, **settings)
    if as_json:
        print_json(solution.as_dict())
    else:
        print(solution_text(solution, settings["secret"] is not None))
    if not solution.count:
        raise Exit(1)


def gather_clues(file: str | None, clue_options: Sequence[str]) -> str:
    """The text of FILE, then a line for each --clue."""
    from bullcow.notation.clues.reader import MAX_CHARACTERS, lone_clues
    from bullcow.notation.files import read_text

    try:
        lines = [] if file is None else [read_text(file, 4 * MAX_CHARACTERS).removesuffix("\n")]
    except InputError as error:
        if not isinstance(error.__cause__, FileNotFoundError):
            raise
        raise InputError(f'{error} To give a clue, write --clue "1234 1A2B".') from error
    if file is not None and not clue_options and not lines[0].strip():
        print(
            f"bullcow: {'The input' if file == '-' else quoted(file, 200)} has no clues.",
            file=sys.stderr,
        )
    return "\n".join(lines + lone_clues(clue_options))
