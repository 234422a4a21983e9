"""`bullcow review --each`."""

from collections.abc import Mapping
from typing import Any

from click.exceptions import Exit

from bullcow.cli.text.figures import columns_text
from bullcow.cli.text.output import print_answer
from bullcow.rules import Rules
from bullcow.rules.errors import quoted

SHOWN_ERRORS = 10


def review_file(path: str, rules: Rules, jobs: int | None, as_json: bool, **settings: Any) -> None:
    """Review a file of games and print the answer. Exits with 1 if none could be reviewed."""
    from bullcow.cli.text.progress import show_progress
    from bullcow.coach.transcripts import review_each
    from bullcow.engine.options import Progress
    from bullcow.engine.parallel.runner import cores

    with show_progress("review") as show:
        settings |= {"progress": lambda done: show(Progress(done, None, 0))}
        answer = review_each(path, rules, jobs=cores() if jobs is None else jobs, **settings)
    print_answer(as_json, answer, _text(answer))
    if not answer["summary"]["games"]:
        raise Exit(1)


def _text(answer: Mapping[str, Any]) -> str:
    rows = [[answer.get("by", ""), "Games", "Wins", "Skill", "Loss", "Contradict a clue"]]
    for group in answer.get("groups", ()):
        value = group["value"]
        rows.append(_row("(not given)" if value is None else quoted(value)[1:-1], group))
    rows.append(_row("All", summary := answer["summary"]))
    lines = [columns_text(rows), "", "Skill and loss are means, with their standard errors."]
    if estimated := summary["games"] - summary["proved"]:
        lines.append(f"Reviews that hold estimates: {estimated:,}.")
    if errors := [game["error"] for game in answer["games"] if "error" in game]:
        lines += ["", f"Games that could not be reviewed: {len(errors):,}.", *errors[:SHOWN_ERRORS]]
        lines += ["--json lists the rest."] * (len(errors) > SHOWN_ERRORS)
    return "\n".join(lines)


def _row(label: str, summary: Mapping[str, Any]) -> list[str]:
    def mean(name: str, places: int) -> str:
        figures = summary[name], summary[f"{name}_standard_error"]
        return " ± ".join(f"{one:.{places}f}" for one in figures if one is not None) or "-"

    share = "-" if summary["contradicting"] is None else f"{summary['contradicting']:.1%}"
    counts = f"{summary['games']:,}", f"{summary['wins']:,}"
    return [label, *counts, mean("skill", 1), mean("loss", 2), share]
