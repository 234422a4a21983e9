"""Strategies' figures as text for the terminal."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from io import StringIO
from typing import TYPE_CHECKING

from bullcow.rules.errors import counted
from bullcow.rules.wording import only_among

if TYPE_CHECKING:
    from bullcow.engine.result import Strategy
    from bullcow.rules.strategy.summary import Summary

_BAR_WIDTH = 40


def total_lines(total: int, secrets: int, worst: int) -> list[str]:
    return [
        f"Total    {counted(total, 'guess', 'guesses')} for {counted(secrets, 'secret')}",
        f"Average  {total / secrets:.4f}",
        f"Worst    {counted(worst, 'guess', 'guesses')}",
    ]


def summary_text(summary: Summary) -> str:
    """The total, average and worst case, and a histogram."""
    lines = [*total_lines(summary.total, summary.secrets, summary.worst), "", "Guesses    Secrets"]
    block = "█" if "utf" in (sys.stdout.encoding or "").lower() else "#"
    most = max(summary.distribution)
    for guesses, count in enumerate(summary.distribution, 1):
        bar = block * max(round(_BAR_WIDTH * count / most), min(count, 1))
        lines.append(f"{guesses:>7}  {count:>9,}  {bar}".rstrip())
    return "\n".join(lines)


def proof_text(strategy: Strategy) -> str:
    """Say what is known about how good the total is, or the chance, or the worst case."""
    return only_among(_claim(strategy), strategy.restriction)


def _claim(strategy: Strategy) -> str:
    if strategy.chance is not None:
        return _chance_text(strategy, strategy.chance)
    if strategy.worst_bound is not None:
        if strategy.proved:
            return "This worst case is proved least. The total need not be."
        return f"This worst case is not proved least. None is below {strategy.worst_bound}."
    if strategy.proved:
        return "This total is proved least."
    bound = strategy.lower_bound
    return "This total is not proved least." + (f" None is below {bound:,}." if bound else "")


def _chance_text(strategy: Strategy, chance: float) -> str:
    if strategy.against == "itself":
        if strategy.proved:
            return "It is proved that no strategy beats this one with equal turns."
        return "The search found no strategy that cannot be beaten. This is its last best reply."
    proof = f"This chance is {'proved' if strategy.proved else 'not proved'} best."
    if strategy.within is None:
        return f"It scores {chance:.2%} against {strategy.against}, with a tie as half. {proof}"
    limit = counted(strategy.within, "guess", "guesses")
    return f"It finds {counted(strategy.won or 0, 'secret')} within {limit}: {chance:.2%}. {proof}"


def table_text(strategies: Sequence[Strategy]) -> str:
    """One column for each strategy."""
    columns = [["", "Total", "Average", "Worst", "Proved least"]]
    worst = max(strategy.worst for strategy in strategies)
    columns[0] += [f"Found in {guesses}" for guesses in range(1, worst + 1)]
    for one in strategies:
        counts = [f"{count:,}" for count in one.distribution] + ["-"] * (worst - one.worst)
        figures = [f"{one.total:,}", f"{one.average:.4f}", str(one.worst)]
        proved = "yes" if one.worst_bound is None else "worst case"
        proved += ", if restricted" * bool(one.restriction)
        least = proved if one.proved and one.chance is None else "no"
        columns.append([one.name, *figures, least, *counts])
    return columns_text(list(zip(*columns, strict=True)))


def columns_text(rows: Sequence[Sequence[str]], *, ends_in_text: bool = False) -> str:
    """Lay rows out as a table, with a column of labels and then numbers, set to the right."""
    from rich.console import Console  # only here, because it slows the start of a command
    from rich.table import Table
    from rich.text import Text

    table, last = Table(box=None, show_header=False, pad_edge=False), len(rows[0]) - 1
    for at in range(last + 1):
        is_text = at == 0 or (ends_in_text and at == last)
        table.add_column(justify="left" if is_text else "right", no_wrap=True)
    for row in rows:
        table.add_row(*map(Text, row))
    text = StringIO()
    Console(file=text, width=10_000, color_system=None, legacy_windows=False).print(table)
    return "\n".join(line.rstrip() for line in text.getvalue().splitlines())
