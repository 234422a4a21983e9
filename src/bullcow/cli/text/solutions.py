"""A solution in words."""

from __future__ import annotations

from collections.abc import Iterator
from textwrap import fill
from typing import TYPE_CHECKING, Any

from bullcow.coach.solver.notebook import odds_text
from bullcow.messages import listed
from bullcow.notation.clues.spelling import in_names
from bullcow.rules import Ruleset, codes
from bullcow.rules.errors import counted, quoted
from bullcow.rules.wording import fields_words

if TYPE_CHECKING:
    from bullcow.coach.solver.solution import Solution

SHOWN_REPAIRS = 20


def solution_text(solution: Solution, secret_given: bool) -> str:
    rules = solution.rules
    understood = [
        f"Clue {number}: {in_names(solution.names, clue['guess'])} gets {fields_words(rules, clue)}"
        for number, clue in enumerate(solution.clues, 1)
    ]
    blocks = [[rules.describe(), *(understood or ["There are no clues."])]]
    blocks.append(passed_over_lines(solution.passed_over))
    if solution.count:
        blocks += [list(_candidates(solution)), list(_suggestion(solution))]
    else:
        blocks += [[conflict_text(solution)], list(_repairs(solution)), [*_other_causes(solution)]]
    if secret_given:
        wrong = [
            f"Clue {right['clue']} should have been {fields_words(rules, right)}."
            for right in solution.wrong_replies
        ]
        blocks.append(wrong or ["Every reply is right for that secret."])
    return "\n\n".join("\n".join(block) for block in blocks if block)


def passed_over_lines(passed_over: list[dict[str, Any]]) -> list[str]:
    """The lines of a text that were not read as clues."""
    return [f"Passed over line {line['line']}: {quoted(line['text'], 60)}" for line in passed_over]


def conflict_text(solution: Solution) -> str:
    if number := solution.missed_win:
        guess = solution.clues[number - 1]["guess"]
        return f"No other secret fits. Was {guess} the secret? Then clue {number} was a win."
    if len(solution.conflict) == 1:
        return f"No secret fits. Clue {solution.conflict[0]} cannot be true."
    doubt = "" if solution.conflict_is_smallest else " Fewer of them may be enough to conflict."
    return f"No secret fits. Clues {listed(solution.conflict)} cannot be true together.{doubt}"


def repair_text(rules: Ruleset, repair: dict[str, Any]) -> str:
    return (
        f"Clue {repair['clue']} could be {fields_words(rules, repair)} {leaving(repair['count'])}"
    )


def check_text(check: list[int]) -> str:
    return f"No change to a single reply helps. Check clues {listed(check)}."


def leaving(count: int) -> str:
    return f"({counted(count, 'candidate')})"


def likeliest_repairs(solution: Solution) -> list[dict[str, Any]]:
    """The repairs to show first. For a product those are the nearest, since slips are small."""
    is_counted = solution.rules.reply_kind.shows_win
    return (solution.repairs if is_counted else solution.near_repairs)[:SHOWN_REPAIRS]


def _other_causes(solution: Solution) -> Iterator[str]:
    """What to look at besides one wrong reply."""
    if solution.check:
        yield check_text(solution.check)
    if solution.with_repeats:
        yield f"A secret with repeats would fit {leaving(solution.with_repeats)}: use --repeats."
    for other in solution.other_readings:
        yield f"The clues fit with --reading {other['reading']} {leaving(other['count'])}."


def _repairs(solution: Solution) -> Iterator[str]:
    if solution.repairs:
        yield "If one reply is wrong:"
        yield from (f"  {repair_text(solution.rules, r)}" for r in likeliest_repairs(solution))
    if (more := len(solution.repairs) - SHOWN_REPAIRS) > 0:
        rest = (
            f"of which --json lists {more:,}" if solution.repairs_omitted else "which --json lists"
        )
        yield f"  and {more + solution.repairs_omitted:,} more, {rest}"
    if solution.guess_repairs:
        yield "If one guess was mistyped:"
    for repair in solution.guess_repairs:
        guess = in_names(solution.names, repair["guess"])
        yield f"  Guess {repair['clue']} could be {guess} {leaving(repair['count'])}"


def _candidates(solution: Solution) -> Iterator[str]:
    shown = [in_names(solution.names, code) for code in solution.candidates]
    heading = counted(solution.count, "candidate")
    if 0 < len(shown) < solution.count:
        heading += f", of which the first {len(shown):,}"
    yield heading + (":" if shown else ".")
    width = max(map(len, shown), default=0) + 3
    across = max(1, 80 // width)
    for start in range(0, len(shown), across):
        yield "  " + "".join(code.ljust(width) for code in shown[start : start + across]).rstrip()
    if solution.count > 1 and solution.facts:
        yield fill(" ".join(solution.facts), 80)


def _suggestion(solution: Solution) -> Iterator[str]:
    if solution.won:
        yield "The game is won."
        return
    guess = code_text(solution, solution.guess or "")
    if solution.count == 1:
        yield f"The secret is {guess}."
        yield from _chance(solution) if solution.chance == 0 else ()
        return
    yield f"Next guess: {guess} ({'proved' if solution.proved else 'not proved'} best)"
    yield from _chance(solution)
    if solution.expected is not None:
        label = "Guesses from here" if solution.proved else "Estimate of the guesses from here"
        worst = "" if solution.worst is None else f", {solution.worst} at worst"
        yield f"{label}, this one included: {solution.expected:.2f} on average{worst}."
    yield from (fill(remark, 80) for remark in (solution.why, solution.tip) if remark)


def _chance(solution: Solution) -> Iterator[str]:
    if solution.chance is None or solution.rules.max_guesses is None:
        return
    left = solution.rules.max_guesses - len(solution.clues)
    odds = odds_text(solution.chance, solution.worst is None)
    if left > 0:
        yield f"Chance of winning with {counted(left, 'try', 'tries')} left: {odds}."
    else:
        yield "No tries are left, so this ignores the limit."


def code_text(solution: Solution, code: str) -> str:
    """A code in the person's own names, or else with the game's names after it."""
    names = solution.rules.code_kind.names
    if solution.names or not names:
        return in_names(solution.names, code)
    return f"{code}, {' '.join(names[symbol] for symbol in codes.read(solution.rules, code))}"
