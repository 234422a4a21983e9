"""`bullcow strategy`."""

import sys
from pathlib import Path
from typing import Any

import click

from bullcow.cli import searching
from bullcow.cli.flags import (
    FORCE,
    JSON,
    RuleOptions,
    command,
    option,
    with_rule_flags,
)
from bullcow.cli.outputs import check_outputs
from bullcow.cli.text.figures import proof_text, summary_text
from bullcow.cli.text.output import print_json
from bullcow.rules import InputError
from bullcow.rules.strategy.names import ALL_NAMES, NAMES

_SUFFIXES = {".html": "html", ".htm": "html", ".dot": "dot", ".gv": "dot"}


@command
@click.argument("name", help=", ".join(ALL_NAMES) + ".")
@searching.search_flags
@option("--checkpoint DIR", "Save the search here, and resume from it.")
@option("--scheduler ADDRESS", "Run on this Dask cluster.")
@option("--out FILE", "Save the strategy; - is standard output.")
@option("--format NAME", "For --out: json, paths, knuth, html or dot. By default, as its suffix.")
@FORCE
@option("--depth N", "For html and dot: the guesses to show.")
@option("--against RIVAL", "For most-wins: a strategy, its file, or itself.")
@JSON
@with_rule_flags
def strategy(
    options: RuleOptions,
    name: str,
    out: str | None,
    format: str | None,
    force: bool,
    as_json: bool,
    **settings: Any,
) -> None:
    """Compute a strategy, and show how many guesses it needs.

    Example: bullcow strategy optimal --game pegs --out pegs.json
    """
    from bullcow.engine.result import checked_format, to_text

    lists = [settings.pop(flag) for flag in ("words", "guess_words", "secrets")]
    rules, depth, against = (
        searching.game_of(options, *lists),
        settings["depth"],
        settings["against"],
    )
    format = format or _SUFFIXES.get(Path(out or "").suffix.lower())
    chosen = checked_format(rules, format, depth)
    rival = None if against in (*NAMES, "itself") else against
    check_outputs([out], force, inputs=[*lists, rival])
    if out == "-" and as_json and chosen != "json":
        raise InputError(f"--json and --format {chosen} cannot share standard output. Name a file.")
    with searching.search_exits(as_json):
        file = None if out == "-" else out
        found = searching.search(name, rules, out=file, format=format, **settings)
        if out == "-":
            sys.stdout.write(to_text(found, format, depth))
    if as_json:
        if out != "-":  # a JSON strategy file is itself one object with these fields
            print_json(found.as_dict())
        return
    heading = f"{rules.describe()}\nStrategy {found.name}, starting with {found.next_guess()}"
    report = f"{heading}\n\n{summary_text(found)}\n\n{proof_text(found)}"
    print(report, file=sys.stderr if out == "-" else sys.stdout)
    if out is None and format not in (None, "json"):
        print("bullcow: --format does nothing without --out FILE or --out -.", file=sys.stderr)
