"""The `bullcow` command."""

import gc
import os
import sys
from collections.abc import Iterable
from importlib import import_module

import click

from bullcow.about import VERSION
from bullcow.cli.exit_status import run
from bullcow.cli.flags import (
    Group,
)

_ABOUT = "Play, solve and teach Bulls and Cows, the coloured-peg game and the dot-product game."

COMMANDS = (
    *("serve", "prepare", "play", "puzzle", "score", "solve", "review", "strategy", "compare"),
    *("verify", "lesson", "assignment", "grade", "db"),
)
"""Each is a module in `commands`, with a command of that name."""


def make_app(names: Iterable[str] = COMMANDS) -> click.Group:
    app = Group(
        "bullcow",
        [getattr(import_module(f"bullcow.cli.commands.{name}"), name) for name in names],
        help=_ABOUT,
        epilog="Example: bullcow score 4271 1234",
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    return click.version_option(VERSION, message="bullcow %(version)s")(app)


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # unused, and their start-up burns CPU
    asked = set(sys.argv[1:2]) & set(COMMANDS)  # loading only that one starts it sooner
    if asked & {"strategy", "compare"}:
        gc.set_threshold(200_000)  # imports and trees make many objects, and hardly any garbage
    status = run(make_app(asked or COMMANDS))
    gc.freeze()  # or Python would search every module for garbage on its way out
    sys.exit(status)
