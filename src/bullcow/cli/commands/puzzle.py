"""`bullcow puzzle`."""

from random import Random

from bullcow.cli.flags import (
    FORCE,
    JSON,
    RuleOptions,
    command,
    option,
    with_rule_flags,
)
from bullcow.cli.outputs import check_outputs
from bullcow.cli.text.output import print_json
from bullcow.messages import translate
from bullcow.notation.files import write_file
from bullcow.rules import InputError, Rules
from bullcow.rules.errors import counted, quoted

MOST_PUZZLES = 1000


@command
@option("--level NAME", "easy, medium or hard. Marks have only easy.", default="easy")
@option("--count N", "How many puzzles to make.", default=1)
@option("--lang TAG", "The worksheet's language, such as ja or pt.", default="en")
@option("--seed N", "Makes the same puzzles again.")
@option("--out FILE", "Save the worksheet. A .html file is laid out to print.")
@FORCE
@JSON
@with_rule_flags
def puzzle(
    options: RuleOptions,
    level: str,
    count: int,
    lang: str,
    seed: int | None,
    out: str | None,
    force: bool,
    as_json: bool,
) -> None:
    """Make lock puzzles, as a worksheet with its key.

    Example: bullcow puzzle --length 3 --level medium --count 6 --out locks.html
    """
    from bullcow.cli.text.worksheet import worksheet_page, worksheet_text
    from bullcow.locales.catalogues import TAGS, chosen, language
    from bullcow.puzzles.puzzle import make_puzzles

    rules = Rules(**options)
    if not 1 <= count <= MOST_PUZZLES:
        raise InputError(f"--count must be from 1 to {MOST_PUZZLES:,}, not {count}.")
    if (tag := chosen(lang)) is None:
        raise InputError(f"There is no language {quoted(lang)}. Choose from {', '.join(TAGS)}.")
    path = None if out == "-" else out
    if path is not None:
        if path.lower().endswith((".pdf", ".doc", ".docx")):
            raise InputError(
                "A worksheet cannot be saved as PDF or Word. Give --out a name that ends in .html, "
                "open that in a browser, and print it, on paper or to a PDF."
            )
        check_outputs([path], force)
    puzzles = make_puzzles(rules, level, count, Random(seed))
    if path is not None:
        lay_out = worksheet_page if path.lower().endswith((".html", ".htm")) else worksheet_text
        write_file(path, lay_out(puzzles, language(tag)).encode())
    if as_json:
        made = translate([one.as_dict() for one in puzzles], language(tag))
        print_json({"rules": rules.as_dict(), "puzzles": made})
    elif path is None:
        print(worksheet_text(puzzles, language(tag)), end="")
    else:
        print(f"Saved {counted(count, f'{level} puzzle')} and the key in {path}.")
