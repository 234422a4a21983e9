"""How a command declares its flags, and the flags that several commands share."""

from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from typing import Any, TypeVar

import click

from bullcow.rules import Rules

F = TypeVar("F", bound=Callable[..., None])

RuleOptions = dict[str, Any]
"""The rule flags that were given, by their names in `Rules`."""

_TYPES = {"N": int, "SECONDS": float}


class Command(click.Command):
    """A command whose help lists the rule flags apart from its own."""

    def get_short_help_str(self, limit: int = 45) -> str:
        return (self.help or "").partition("\n")[0]

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections: dict[str, list[tuple[str, str]]] = {"Options": [], "Rules": []}
        for flag in self.get_params(ctx):
            if isinstance(flag, click.Option) and (row := flag.get_help_record(ctx)):
                sections["Rules" if flag.name in _RULE_NAMES else "Options"].append(row)
        for title in filter(sections.get, sections):
            with formatter.section(title):
                formatter.write_dl(sections[title], col_max=24)


class Group(click.Group):
    """Several commands, which the help lists in the order given."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


def command(function: Callable[..., None]) -> Command:
    return click.command(cls=Command)(function)


def option(usage: str, help: str, **settings: Any) -> Callable[[F], F]:
    """Declare a flag as the help shows it: '--fresh', '--zero/--no-zero' or '--jobs N'.

    A value called N is a whole number, SECONDS is any number, and all others are text.
    """
    name, _, value = usage.partition(" ")
    kind = {"metavar": value, "type": _TYPES.get(value, str)} if value else {"is_flag": True}
    return click.option(name, help=help, show_default=True, **kind | settings)


JSON = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
FORCE = option("--force", "Replace files that exist already.")
JOBS = option("--jobs N", "Cores to use. All of them by default.")
WORDS = option("--words FILE", "Play with these secrets, one word to a line.")
GUESS_WORDS = option("--guess-words FILE", "With --words: more words that may be guessed.")
SECRETS = option("--secrets FILE", "Only these codes, one to a line, can be the secret.")

_RULE_FLAGS = {
    "--game NAME": "bulls (the default), pegs or dot.",
    "--length N": "Positions in a code: 4, or 3 in dot.",
    "--symbols N": "Digits or colours to choose from: 10, or 6 in pegs.",
    "--repeats/--no-repeats": "Whether a secret may repeat a symbol. Off in bulls.",
    "--replies KIND": "bulls, pegs: counts (the default), bulls (exact only) or marks.",
    "--allowed-guesses KIND": "secrets (the default), any, or loose (dot: any integers).",
    "--blanks/--no-blanks": "pegs: add a blank, written 0.",
    "--leading-zero/--no-leading-zero": "bulls: whether a code may start with 0.",
    "--zero/--no-zero": "bulls: whether 0 is used at all.",
    "--max-guesses N": "The guess limit.",
}
_RULE_NAMES = [field.name for field in fields(Rules)]


def with_rule_flags(function: Callable[..., None]) -> Callable[..., None]:
    """Add the rule flags to a command, which gets those that were given as its `options`."""

    @wraps(function)
    def run(**flags: Any) -> None:
        given = {name: value for name in _RULE_NAMES if (value := flags.pop(name)) is not None}
        function(options=given, **flags)

    for usage, help in reversed(_RULE_FLAGS.items()):
        option(usage, help, default=None)(run)
    return run
