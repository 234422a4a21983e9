"""`bullcow compare`."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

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
from bullcow.cli.text.figures import table_text
from bullcow.cli.text.output import print_answer
from bullcow.rules import InputError, Rules, Ruleset
from bullcow.rules.errors import quoted
from bullcow.rules.strategy.names import ALL_NAMES, HEURISTIC_NAMES

if TYPE_CHECKING:
    from bullcow.engine.result import Strategy

_USUAL = (*HEURISTIC_NAMES, "best")


@command
@click.argument("names", nargs=-1, help="Names or files. By default, the heuristics and best.")
@searching.search_flags
@option("--plot FILE", "Draw a chart: .png, .svg, .pdf or .jpg.")
@FORCE
@JSON
@with_rule_flags
def compare(
    options: RuleOptions,
    names: tuple[str, ...],
    plot: str | None,
    force: bool,
    words: str | None,
    guess_words: str | None,
    secrets: str | None,
    as_json: bool,
    **settings: Any,
) -> None:
    """Put strategies side by side.

    Example: bullcow compare knuth most-parts optimal --game pegs --plot pegs.png
    """
    from bullcow.cli.text.plot import check_plot, save_plot
    from bullcow.engine.errors import NoStrategyError

    rules = searching.game_of(options, words, guess_words)
    chosen = list(dict.fromkeys(names or _USUAL))
    saved, rules = _saved(chosen, rules if options or words else None, secrets)
    if plot is not None:
        check_plot(plot)
        check_outputs([plot], force, inputs=[*saved, words, guess_words, secrets])
    found, failed = [], {}
    with searching.search_exits(as_json):
        for name in chosen:
            try:
                found.append(saved.get(name) or searching.search(name, rules, **settings))
            except NoStrategyError as error:
                failed[name] = error
        if not found:
            raise max(failed.values(), key=lambda error: error.proved)
        if plot is not None:
            save_plot(plot, found)
    fields = {
        "rules": rules.as_dict(),
        "strategies": [one.as_dict() for one in found],
        "left_out": [{"name": name, "problem": str(why)} for name, why in failed.items()],
    }
    notes = [f"Left out {name}: {why}" for name, why in failed.items()]
    print_answer(as_json, fields, "\n".join([rules.describe(), "", table_text(found), *notes]))


def _saved(
    names: list[str], rules: Ruleset | None, secrets: str | None
) -> tuple[dict[str, "Strategy"], Ruleset]:
    """Load the names that are files, and give the game, which the first sets if no flag does.

    A misspelt last name is refused before the first strategy is computed.
    """
    from bullcow.engine.result import load_strategy
    from bullcow.notation.code_lists import with_secrets

    if rules:
        rules, secrets = with_secrets(rules, secrets), None
    saved, game = {}, rules
    for name in names:
        if name in ALL_NAMES:
            continue
        if not Path(name).is_file():
            choices = ", ".join(ALL_NAMES)
            raise InputError(
                f"There is no strategy or file {quoted(name, 200)}. Choose from {choices}."
            )
        try:
            saved[name] = replace(load_strategy(name, rules, secrets=secrets), name=name)
            if rules and (rules.whole is rules) > (saved[name].rules.whole is saved[name].rules):
                raise InputError("It is for only some secrets. Name it first, or give --secrets.")
        except InputError as error:
            raise type(error)(f"In {quoted(name, 200)}: {error}") from error
        rules = rules or saved[name].rules.replace(max_guesses=None)
        game, secrets = game or saved[name].rules, None
    return saved, game or with_secrets(Rules(), secrets)
