"""The `html` format: one page that follows a strategy by taps, and prints as a cheat sheet."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from html import escape
from importlib.resources import files
from itertools import takewhile
from string import Template
from typing import Any

from bullcow.notation.strategies.readable.outline import Row, outline
from bullcow.notation.tables import table
from bullcow.rules import Ruleset
from bullcow.rules.errors import counted
from bullcow.rules.rules import built_in
from bullcow.rules.strategy.summary import Summary
from bullcow.rules.strategy.tree import Node


def write(rules: Ruleset, tree: Node, header: Mapping[str, Any], depth: int) -> str:
    """The whole tree can be followed. The cheat sheet has the first `depth` turns."""
    rows, kind = list(outline(rules, tree)), rules.code_kind
    figures = Summary.of(Counter(row.turn for row in rows if row.can_win))
    whole = built_in(rules)
    symbols = kind.alphabet(whole) if whole and kind.names else ()
    colours = {kind.write((symbol,)): kind.symbol_name(symbol) for symbol in symbols}
    replies = {words: at for at, words in enumerate(dict.fromkeys(row.reply for row in rows))}
    data = {
        "colours": colours,
        "replies": list(replies),
        "rows": [(r.guess, r.secrets, int(r.can_win), r.parent, replies[r.reply]) for r in rows],
    }
    key = ", ".join(f"{symbol} {name}" for symbol, name in colours.items())
    texts = {
        "rules": rules.describe(),
        "title": f"Strategy: {header['name']}" if "name" in header else "Strategy",
        "figures": f"It finds all {counted(figures.secrets, 'secret')} in {figures.average:.3f} "
        f"guesses on average, and never needs more than {figures.worst}.{_aim(header)}",
        "explain": rules.reply_kind.explain(kind) + f" Colours: {key}." * bool(key),
        "opening": rows[0].guess,
    }
    return Template(_asset("page.html")).substitute(
        {name: escape(text) for name, text in texts.items()},
        cards="\n".join(_cards(rows, depth)),
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        style=_asset("page.css"),
        script=_asset("page.js"),
    )


def _aim(header: Mapping[str, Any]) -> str:
    """What a strategy that plays to win achieves."""
    if "within" in header:
        return (
            f" It finds {header['won']:,} within {counted(header['within'], 'guess', 'guesses')}."
        )
    if "against" in header:
        return f" It scores {header['chance']:.2%} against {header['against']}."
    return ""


def _cards(rows: list[Row], depth: int) -> Iterator[str]:
    """A table for each guess that has replies, titled by the way there."""
    children = defaultdict(list)
    for row in takewhile(lambda row: row.turn <= depth, rows[1:]):
        children[row.parent].append((row.reply, row.guess, f"{row.secrets:,}"))
    for parent, lines in children.items():
        row, way = rows[parent], []
        while row.parent >= 0:
            way.append(f"{rows[row.parent].guess} got {row.reply}\n")
            row = rows[row.parent]
        caption = f"{''.join(reversed(way))}If {rows[parent].guess} gets…"
        yield table(caption, lines, ("Reply", "Play", "Left"))


def _asset(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")
