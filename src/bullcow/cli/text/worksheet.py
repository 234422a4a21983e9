"""Lock puzzles on paper, in any of the pages' languages: the clues first, and then the key."""

import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jinja2 import FileSystemLoader
from rich.cells import cell_len, set_cell_size

from bullcow.locales.catalogues import Catalogue
from bullcow.locales.templating import environment, fill
from bullcow.messages import _, commas, joined, pgettext, sentences, translate
from bullcow.puzzles.puzzle import Puzzle
from bullcow.rules import Rules, codes
from bullcow.rules.space import guess_rules

_WIDTH = 78
_LEVELS = {
    "easy": pgettext("puzzle's level", "easy"),
    "medium": pgettext("puzzle's level", "medium"),
    "hard": pgettext("puzzle's level", "hard"),
}


def worksheet_text(puzzles: Sequence[Puzzle], language: Catalogue) -> str:
    sheet = translate(_contents(puzzles), language)
    lines = [sheet["title"].upper(), "", *_wrapped(sheet["task"])]
    for puzzle in sheet["puzzles"]:
        rows = [
            (f"{number:>4}.", " ".join(names), sentence)
            for number, (names, sentence) in enumerate(puzzle["clues"], 1)
        ]
        rows.append((" " * 5, " ".join("_" * sheet["length"]), sheet["answer"]))
        width = max(cell_len(row[1]) for row in rows)
        lines += ["", puzzle["heading"]]
        lines += [f"{start} {set_cell_size(code, width)}   {words}" for start, code, words in rows]
    lines += ["", "- " * (_WIDTH // 2 - 1) + "-", "", sheet["key"].upper()]
    for puzzle in sheet["puzzles"]:
        lines += ["", puzzle["key"]]
        for step in puzzle["steps"]:
            lines += _wrapped(step, "  - ")
    return "\n".join(lines) + "\n"


def worksheet_page(puzzles: Sequence[Puzzle], language: Catalogue) -> str:
    """One HTML file that needs nothing else. The key starts on a sheet of its own."""
    templates = environment(FileSystemLoader(Path(__file__).parent))
    rules = puzzles[0].rules
    names = translate([*map(rules.code_kind.symbol_name, codes.alphabet(rules))], language)
    box_width = max(5, round(0.7 * max(map(cell_len, names)), 1))
    values = _contents(puzzles) | {"box_width": box_width}
    return fill(templates.get_template("worksheet.html"), language, values)


def _wrapped(text: str, bullet: str = "") -> list[str]:
    """Lines that fit a terminal, where a Chinese, Japanese or Korean letter is two columns."""
    width = _WIDTH * len(text) // cell_len(text)
    return textwrap.wrap(text, width, initial_indent=bullet, subsequent_indent=" " * len(bullet))


def _contents(puzzles: Sequence[Puzzle]) -> dict[str, Any]:
    rules = puzzles[0].rules
    return {
        "title": _("Lock puzzles"),
        "task": _task(rules),
        "answer": _("Your answer"),
        "key": pgettext("a worksheet's answers", "Key"),
        "length": rules.length,
        "named": bool(rules.code_kind.names),
        "puzzles": [_described(number, puzzle) for number, puzzle in enumerate(puzzles, 1)],
    }


def _described(number: int, puzzle: Puzzle) -> dict[str, Any]:
    rules = puzzle.rules
    guesses = [_names(rules, clue.guess) for clue in puzzle.clues]
    secret = joined(" " if rules.code_kind.names else "", _names(rules, puzzle.secret))
    return {
        "heading": _("Puzzle {number} ({level})", number=number, level=_LEVELS[puzzle.level]),
        "clues": list(zip(guesses, puzzle.sentences, strict=True)),
        "key": _("Puzzle {number}: {secret}", number=number, secret=secret),
        "steps": [step.text for step in puzzle.steps],
    }


def _task(rules: Rules) -> str:
    kind = rules.code_kind
    # Translators: code is a description, such as "4 different digits, 0–9" or "4 pegs, 6 colours".
    opening = _("Each lock opens with {code}.", code=kind.describe(rules))
    if kind.names:
        colours = commas(map(kind.symbol_name, codes.alphabet(rules)))
        opening = _(
            "Each lock opens with {code}: {colours}.", code=kind.describe(rules), colours=colours
        )
    notes = {
        _("Repeats are allowed."): rules.repeats,
        _("Each symbol of the code is matched only once."): guess_rules(rules).repeats,
        _("The code does not start with 0."): rules.zero and not rules.leading_zero,
    }
    task = _("Only one code fits all of a lock's clues. Find it.")
    return sentences(opening, *filter(notes.get, notes), task)


def _names(rules: Rules, code: str) -> list[str]:
    return [rules.code_kind.symbol_name(symbol) for symbol in codes.read(rules, code)]
