"""Writing tables as HTML and as CSV. Whatever goes into a cell stays text."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Sequence
from html import escape

_FORMULA_STARTS = ("=", "+", "-", "@")


def table(caption: str, rows: Iterable[Sequence[object]], head: Sequence[str] = ()) -> str:
    """Write an HTML table, in which each row is named by its first cell."""
    titles = "".join(f'<th scope="col">{escape(title)}</th>' for title in head)
    return (
        f"<table><caption>{escape(caption)}</caption>"
        + (f"<thead><tr>{titles}</tr></thead>" if head else "")
        + f"<tbody>{''.join(map(_row, rows))}</tbody></table>"
    )


def _row(cells: Sequence[object]) -> str:
    name, *rest = (escape(str(cell)) for cell in cells)
    return f'<tr><th scope="row">{name}</th>{"".join(f"<td>{cell}</td>" for cell in rest)}</tr>'


def to_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """Write CSV that Excel opens as UTF-8. Text is quoted, and is never a formula."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", "replace")


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    # Where the list separator is a semicolon, Excel starts a new cell after each one.
    return ";".join(map(_defused, value.split(";")))


def _defused(text: str) -> str:
    risky = unicodedata.normalize("NFKC", text).lstrip().startswith(_FORMULA_STARTS)
    return f"'{text}" if risky else text
