"""`bullcow review`."""

from __future__ import annotations

import sys
import textwrap
from functools import partial
from typing import TYPE_CHECKING

import click
from click.exceptions import Exit

from bullcow.cli.commands.solve import CLUE, READING, gather_clues
from bullcow.cli.flags import (
    JOBS,
    JSON,
    RuleOptions,
    command,
    option,
    with_rule_flags,
)
from bullcow.cli.review_each import review_file
from bullcow.cli.text.output import print_json
from bullcow.cli.text.questions import answered
from bullcow.cli.text.solutions import passed_over_lines
from bullcow.coach.size import REVIEW_SECONDS
from bullcow.notation.clues.spelling import in_names
from bullcow.rules import InputError, Rules
from bullcow.rules.errors import ContradictionError, counted
from bullcow.rules.wording import clue_words

if TYPE_CHECKING:
    from bullcow.coach.reviews.game import Review


@command
@click.argument("file", required=False, help="The clues; - is standard input.")
@CLUE
@READING
@option("--time SECONDS", "Estimate what cannot be proved by then.", default=REVIEW_SECONDS)
@option("--each FILE", 'Review many games: JSON Lines with "clues".')
@option("--by FIELD", "With --each: a summary for each of its values.")
@JOBS
@JSON
@with_rule_flags
def review(
    options: RuleOptions,
    file: str | None,
    clue: tuple[str, ...],
    reading: str,
    time: float,
    each: str | None,
    by: str | None,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Judge each guess of a game, and tell skill from luck.

    Example: bullcow review --clue "1234 0A2B" --clue "3042 2A1B" --clue "3540 win"
    """
    from bullcow.coach.reviews.review import review as find_review

    if each is not None:
        if file is not None or clue:
            raise InputError("With --each, the clues come only from its file.")
        review_file(each, Rules(**options), jobs, as_json, by=by, reading=reading, time=time)
        return
    if by is not None:
        raise InputError("--by needs --each, a file of games.")
    text, rules = answered(gather_clues(file, clue), Rules(**options), reading, as_json)
    try:
        found = find_review(text, rules, reading=reading, time=time)
    except ContradictionError as error:
        print(f"bullcow: {error}", file=sys.stderr)
        if as_json:
            print_json({"problem": str(error)})
        raise Exit(1) from error
    if as_json:
        print_json(found.as_dict())
    else:
        _show(found)


def _show(found: Review) -> None:
    from bullcow.coach.reviews.figures import percentages

    named = partial(in_names, found.names)
    print(found.rules.describe(), *passed_over_lines(found.passed_over), "", sep="\n")
    for number, move in enumerate(found.moves, 1):
        estimate = "" if move.proved else " (estimated)"
        figures = f"loss {move.loss:.2f}, luck {move.luck:+z.2f}"
        if move.points_lost:
            figures += f", points lost {move.points_lost}"
        bar = "#" * move.after.bit_length()
        print(f"{number}. {named(move.guess)}: {clue_words(found.rules, move)}")
        print(f"   {bar} {move.before:,} -> {counted(move.after, 'candidate')}")
        print(f"   best {named(move.best)}, {figures}{estimate}")
        if move.chance is not None and move.best_chance is not None:
            kept, most = percentages(move.chance, move.best_chance)
            print(f"   chance of winning in time {kept}, at best {most}")
        print(textwrap.fill(move.comment, 80, initial_indent="   ", subsequent_indent="   "))
        print()
    print(textwrap.fill(found.summary, 80))
    if found.skill is not None:
        print(f"\nSkill, apart from luck: {found.skill} out of 100.")
