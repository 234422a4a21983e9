"""A solution's figures for people: as tables for a notebook, and its chance in words."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from bullcow.notation.clues.spelling import in_names
from bullcow.notation.tables import table
from bullcow.rules import Ruleset
from bullcow.rules.wording import fields_words

SHOWN_CANDIDATES = 30


def solution_tables(rules: Ruleset, found: Mapping[str, Any]) -> str:
    """Lay the fields of a solution out as HTML tables."""
    reply = partial(fields_words, rules)
    named = partial(in_names, found["names"])
    grid = found["grid"] if found["count"] > 1 else None
    sections: list[tuple[str, list[Any], tuple[str, ...]]] = [
        (rules.describe(), list(_findings(found)), ()),
        (
            "Clues",
            [(n, named(clue["guess"]), reply(clue)) for n, clue in enumerate(found["clues"], 1)],
            ("Clue", "Guess", "Reply"),
        ),
        (
            "Replies that are wrong for that secret",
            [(right["clue"], reply(right)) for right in found["wrong_replies"]],
            ("Clue", "Should have been"),
        ),
        (
            "Candidates with each symbol in each position",
            [(at, *counts) for at, counts in enumerate(grid["counts"], 1)] if grid else [],
            ("Position", *map(named, grid["symbols"] if grid else ())),
        ),
        (
            "If one reply is wrong",
            [(fix["clue"], reply(fix), fix["count"]) for fix in found["near_repairs"]],
            ("Clue", "Could be", "Candidates"),
        ),
    ]
    tables = "\n".join(table(caption, rows, head) for caption, rows, head in sections if rows)
    return tables + passed_over_table(found["passed_over"])


def passed_over_table(passed_over: list[dict[str, Any]]) -> str:
    rows = [(line["line"], line["text"]) for line in passed_over]
    return table("Lines that were passed over", rows) if rows else ""


def odds_text(chance: float, is_estimate: bool) -> str:
    """Word a chance of winning, so that no rounding or estimate looks sure or hopeless."""
    shown = min(max(chance, 0.001), 0.999)
    if is_estimate:
        return f"about {shown:.1%}"
    if chance in (0, 1):
        return f"{chance:.0%}"
    return f"{'under ' if chance < shown else 'over ' if chance > shown else ''}{shown:.1%}"


def _findings(found: Mapping[str, Any]) -> Iterator[tuple[str, object]]:
    named = partial(in_names, found["names"])
    shown = [*map(named, found["candidates"][:SHOWN_CANDIDATES])]
    listed = ", ".join([*shown, *["…"] * (len(shown) < found["count"])])
    yield "Candidates", f"{found['count']:,}: {listed}" if shown else f"{found['count']:,}"
    if found["conflict"]:
        yield "Clues in conflict", ", ".join(map(str, found["conflict"]))
    if found["guess"] is not None:
        proof = "proved" if found["proved"] else "not proved"
        yield "Next guess", f"{named(found['guess'])} ({proof} best)"
        worst = f", {found['worst']} at worst" if found["worst"] else ", as a rough estimate"
        yield "Guesses from here", f"{found['expected']:.2f} on average{worst}"
        if found["chance"] is not None:
            odds = odds_text(found["chance"], found["worst"] is None)
            yield "Chance of winning within the limit", odds
