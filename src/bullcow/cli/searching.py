"""What the commands that run a search share."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from click.exceptions import Exit

from bullcow.cli.flags import (
    GUESS_WORDS,
    JOBS,
    SECRETS,
    WORDS,
    RuleOptions,
    option,
)
from bullcow.cli.text.output import print_json
from bullcow.rules import Rules, Ruleset

if TYPE_CHECKING:
    from bullcow.engine.result import Strategy

_SEARCH_FLAGS = (
    option("--fresh", "Compute from nothing: read no book or stored result."),
    JOBS,
    option("--first CODE", "The first guess."),
    option("--candidates-only", "Guess only codes that could be the secret."),
    option("--time SECONDS", "End a search after this long, with the best found."),
    WORDS,
    GUESS_WORDS,
    SECRETS,
)


def search_flags(function: Callable[..., None]) -> Callable[..., None]:
    """Add the flags that every search takes to a command."""
    for add_flag in reversed(_SEARCH_FLAGS):
        add_flag(function)
    return function


def game_of(
    options: RuleOptions, words: str | None, guess_words: str | None, secrets: str | None = None
) -> Ruleset:
    """The game that the rule flags and the lists describe."""
    from bullcow.notation.code_lists import with_secrets, with_words

    return with_secrets(with_words(Rules(**options), words, guess_words), secrets)


def search(name: str, rules: Ruleset, **settings: Any) -> Strategy:
    """Compute a strategy, showing progress."""
    from bullcow.cli.text.progress import show_progress
    from bullcow.engine.strategy import strategy

    with show_progress(name) as progress:
        return strategy(name, rules, progress=progress, **settings)


@contextmanager
def search_exits(as_json: bool) -> Iterator[None]:
    """Exit with 1 when no strategy fits the guess limit."""
    from bullcow.engine.errors import NoStrategyError

    try:
        yield
    except NoStrategyError as error:
        print(f"bullcow: {error}", file=sys.stderr)
        if as_json:
            print_json({"impossible": error.proved, "problem": str(error)})
        raise Exit(1) from error
