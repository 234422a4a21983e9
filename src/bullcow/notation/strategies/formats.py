"""Strategy files of any format: telling them apart, checking them and writing them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from bullcow.notation.code_lists import CodeList, with_secrets
from bullcow.notation.files import FilePath, read_text
from bullcow.notation.strategies import json_format
from bullcow.notation.strategies.limits import (
    MAX_BYTES,
    MAX_DEPTH,
    StrategyFileError,
    collector_paused,
)
from bullcow.rules import InputError, Rules, RulesError, Ruleset
from bullcow.rules.errors import quoted
from bullcow.rules.games import COUNTS
from bullcow.rules.strategy.summary import Summary
from bullcow.rules.strategy.tree import Node
from bullcow.rules.strategy.verify import InvalidStrategyError, verify

FORMATS = ("json", "paths", "knuth")
"""Those that load again."""
_KNUTHS_REPLIES = {COUNTS}
_READABLE = ("html", "dot")
ALL_FORMATS = (*FORMATS, *_READABLE)
DEFAULT_DEPTH = 3

Given = Ruleset | Mapping[str, Any]
"""The rules, or those of their options that the user gave."""

_COMMENTS = re.compile(r"(?:\s++|#.*+)*+")
_KNUTH_START = re.compile(r"[0-9]++\s*+(?:\(|[A-Za-z]\w*+\s++[A-Za-z]\w*+\s*+=)")


@dataclass(frozen=True)
class Checked:
    """A strategy that was read and found to be right."""

    format: str
    name: str
    rules: Ruleset
    tree: Node
    summary: Summary


def load(path: FilePath, options: Given, secrets: CodeList | None = None) -> Checked:
    """`read`, for a file or for standard input."""
    return read(read_text(path, MAX_BYTES), options, secrets)


@collector_paused()
def read(text: str, options: Given, secrets: CodeList | None = None) -> Checked:
    """Read and check a strategy. With `secrets`, only those codes can be the secret."""
    is_custom = isinstance(options, Ruleset) and options.listing
    format = "paths" if is_custom else recognise(text)  # its codes may look like anything
    if format == "json":
        document = json_format.read(text)
        rules = _agreed_rules(document.rules, options, secrets)
        summary = verify(rules, document.tree)
        _check_figures(document.header, summary)
        name = document.header.get("name")
        return Checked(
            format, name if isinstance(name, str) else "file", rules, document.tree, summary
        )

    from bullcow.notation.strategies import knuth_reader, paths_format

    rules = options if isinstance(options, Ruleset) else Rules.from_dict(options)
    rules = with_secrets(rules, secrets)
    check_format(format, rules)
    # These two play every secret as they read, which checks all but the guess limit.
    tree, summary = (knuth_reader if format == "knuth" else paths_format).read(rules, text)
    if summary.worst > (rules.max_guesses or summary.worst):
        verify(rules, tree)  # names a secret that is found too late
    return Checked(format, "file", rules, tree, summary)


def recognise(text: str) -> str:
    """The format of a file, from its first words."""
    comments = _COMMENTS.match(text)
    start = comments.end() if comments else 0
    if start == len(text):
        raise StrategyFileError("The file is empty: it holds no strategy.")
    if text.startswith(("<!doctype html", "digraph "), start):
        raise StrategyFileError(
            "The html and dot formats are only for reading. Save the strategy as json or paths."
        )
    if text[start] in "{[":
        return "json"
    return "knuth" if _KNUTH_START.match(text, start) else "paths"


def check_format(format: str, rules: Ruleset, depth: int | None = None) -> None:
    """Raise unless this format exists, covers this game, and takes the depth if one is given."""
    if format not in ALL_FORMATS:
        raise InputError(
            f"format must be json, paths or knuth, or else html or dot, not {quoted(format)}."
        )
    if depth is not None and format not in _READABLE:
        raise InputError(f"depth is for html and dot. A {format} file holds the whole strategy.")
    if depth is not None and (type(depth) is not int or not 1 <= depth <= MAX_DEPTH):
        raise InputError(f"depth must be a whole number from 1 to {MAX_DEPTH}.")
    if format == "json" and rules.listing:
        raise InputError("A JSON file carries its rules, and cannot hold a custom game. Use paths.")
    if format == "knuth" and (rules.listing or rules.reply_kind not in _KNUTHS_REPLIES):
        raise InputError("Knuth's notation does not cover this kind of reply. Use paths.")


def write(
    format: str, rules: Ruleset, tree: Node, header: Mapping[str, Any], depth: int | None = None
) -> str:
    """The text of a file. `depth` is the turns in a drawing, or on a page's cheat sheet."""
    check_format(format, rules, depth)
    if format == "json":
        return json_format.write(rules, tree, header)

    from bullcow.notation.strategies import knuth_writer, paths_format
    from bullcow.notation.strategies.readable import graphviz, page

    if format == "html":
        return page.write(rules, tree, header, depth or DEFAULT_DEPTH)
    if format == "dot":
        return graphviz.write(rules, tree, depth or DEFAULT_DEPTH)
    text: str = (knuth_writer if format == "knuth" else paths_format).write(rules, tree)
    return text


def _agreed_rules(own: Ruleset, given: Given, secrets: CodeList | None) -> Ruleset:
    """A file's own rules. A guess limit is a further test, and anything else given must match."""
    options = given.as_dict() if isinstance(given, Ruleset) else given
    for name, value in options.items():
        if name != "max_guesses" and value != getattr(own.whole, name):
            raise RulesError(
                f"The file's rules have {name} {quoted(getattr(own.whole, name))}, "
                f"not {quoted(value)}. It is a strategy for {own.describe()}."
            )
    if secrets is None and isinstance(given, Ruleset) and given.whole is not given:
        secrets = given.each_secret()
    if secrets is not None and with_secrets(own.whole, secrets) != own:
        raise RulesError(f"The file has other secrets. It is a strategy for {own.describe()}.")
    asked = own.replace(max_guesses=options.get("max_guesses")).max_guesses
    return own.replace(max_guesses=min(filter(None, (asked, own.max_guesses)), default=None))


def _check_figures(header: Mapping[str, Any], summary: Summary) -> None:
    for name, actual in summary.as_dict().items():
        stated = header.get(name, actual)
        if name == "average" and isinstance(stated, float) and 0 <= stated < 1e6:
            stated = actual if abs(stated - actual) < 0.005 else stated
        if stated != actual:
            raise InvalidStrategyError(
                f'Wrong count: the header gives "{name}" as {quoted(stated, 80)}, '
                f"and the tree has {actual}."
            )
    bound = header.get("lower_bound")
    if type(bound) is int and bound > summary.total:
        raise InvalidStrategyError(
            f"Wrong count: the header's \"lower_bound\" is above the tree's total, {summary.total}."
        )
