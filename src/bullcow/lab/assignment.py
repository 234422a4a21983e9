"""The assignment for each game: its starter, and steps that are also its rubric."""

from dataclasses import dataclass
from pathlib import Path
from string import Template
from typing import Any

from bullcow.grader.functions.toolkit import fast_score
from bullcow.grader.marks.rubric import Criterion
from bullcow.grader.settings import function_seconds
from bullcow.messages import _, ngettext, sentences
from bullcow.notation.flags import rule_flags
from bullcow.rules import InputError, Rules, codes
from bullcow.rules.space import all_secrets, roughly

FILE, FUNCTION = "solver.py", "next_guess"
MAX_SECRETS = 10_000
KIT = Path(__file__).with_name("kit")


@dataclass(frozen=True)
class Step:
    criterion: Criterion
    advice: str


def _total(points: int, most: int, title: str, *advice: str) -> Step:
    return Step(Criterion(points, title, total=most), sentences(*advice))


def _beat_the_starter(points: int, total: int, *advice: str) -> Step:
    # Translators: A step of the lab. The starter is the program that students begin with, and
    # {total} is its guesses added up over every secret.
    return _total(points, total - 1, _("Beat the starter's {total} guesses", total=total), *advice)


def _get_under(points: int, total: int, *advice: str) -> Step:
    return _total(points, total - 1, _("Get the total under {total}", total=total), *advice)


def _match_knuth(points: int, total: int, *advice: str) -> Step:
    # Translators: A step of the lab: do as well as Donald Knuth's strategy.
    return _total(points, total, _("Match Knuth's {total}", total=total), *advice)


def _near_the_optimum(points: int, total: int, optimum: int) -> Step:
    measures = _(
        "Rate a split in another way, such as by its number of parts or their average size, and "
        "think about ties. Nothing can go below {total}.",
        total=optimum,
    )
    return _get_under(points, total, measures)


def _never_more_than(points: int, worst: int, advice: str) -> Step:
    title = ngettext(
        "Never need more than {count} guess", "Never need more than {count} guesses", worst
    )
    return Step(Criterion(points, title, worst=worst), advice)


_FIND = Step(
    Criterion(2, _("Find every secret")),
    _("Run the starter. Can you explain why it always finds the secret?"),
)
# Translators: Keep score(candidate, guess), which is code.
_SPLIT = _(
    "A guess splits the candidates into parts, one for each reply that score(candidate, guess) "
    "can give. Play the candidate whose largest part is smallest."
)
# Translators: Keep ALL_GUESSES, which is code.
_BEYOND = _("Choose from ALL_GUESSES: a guess that cannot win may split the candidates better.")
# Translators: Keep "history", which is the name of a variable.
_OPENING = _("Change only the first guess, when history is empty. Which opening is best, and why?")
_ANY_OPENING = _("All first guesses are alike, so save time and open with 0123.")
_TIES = _("Knuth broke ties with a guess that can win, and never needed more than 5.")
_EQUATION = _("Each reply is an equation. Which guess has one digit of the secret as its reply?")
_DIGITS = _("Digits are whole numbers from 0 to 9, so two well-chosen equations can be enough.")
_VARIED = _("Open with a guess that has many different replies. Then prefer a guess that can win.")
_SPELL = _('A guess is any three integers, such as "20 3 50". Can one reply spell the secret?')

STEPS = {
    Rules("pegs"): (
        _FIND,
        _beat_the_starter(2, 7471, _OPENING),
        _get_under(2, 6000, _SPLIT),
        _match_knuth(2, 5801, _BEYOND, _TIES),
        _near_the_optimum(2, 5700, 5625),
    ),
    Rules("bulls"): (
        _FIND,
        _beat_the_starter(4, 28024, _SPLIT, _ANY_OPENING),
        _match_knuth(2, 27139, _BEYOND),
        _near_the_optimum(2, 26800, 26274),
    ),
    Rules("dot"): (
        _FIND,
        _never_more_than(2, 4, _EQUATION),
        _never_more_than(3, 3, _DIGITS),
        _total(3, 2806, _("Reach the optimum, {total}", total=2806), _VARIED),
    ),
    Rules("dot", allowed_guesses="loose"): (
        _FIND,
        _never_more_than(2, 4, _EQUATION),
        _never_more_than(6, 2, _SPELL),
    ),
}
"""The games that the lab offers, the usual one first. Other rules have only the first step.

A class keeps only the code with a student's lowest total, so a later step must lower the total.
"""


def steps(rules: Rules) -> tuple[Step, ...]:
    return STEPS.get(rules.replace(max_guesses=None), (_FIND,))


def reference_figures(rules: Rules) -> list[dict[str, Any]]:
    """Knuth's figures and the optimum. The server calls this only in its engine processes."""
    from bullcow.grader.references import references

    return [one.as_dict() for one in references(rules, all_secrets(rules))]


def check_size(rules: Rules) -> None:
    if (count := rules.count_secrets()) > MAX_SECRETS:
        too_many = _(
            "These rules allow {number} secrets, and the assignment takes at most {limit}.",
            number=roughly(count),
            limit=MAX_SECRETS,
        )
        raise InputError(sentences(too_many, rules.code_kind.how_to_shrink))


def filled(name: str, rules: Rules, **more: object) -> str:
    """Fill in a file of the kit for these rules."""
    secrets = all_secrets(rules)
    varied = max(secrets, key=lambda code: len(set(code) - {0}))
    turned = varied[:1] + varied[2:] + varied[1:2]
    secret, guess = codes.write(rules, varied), codes.write(rules, turned)
    timeout, budget = function_seconds(rules)
    return Template((KIT / name).read_text("utf-8")).substitute(
        game=rules.describe(),
        secrets=f"{len(secrets):,}",
        flags=rule_flags(rules),
        timeout=f"{timeout:g}",
        budget=f"{budget:g}",
        explanation=rules.reply_kind.explain(rules.code_kind),
        secret=secret,
        guess=guess,
        reply=repr(fast_score(rules)(secret, guess)).replace("'", '"'),
        **more,
    )
