"""A puzzle with its solution: a new one, or one whose clues are given."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from bullcow.messages import _, ngettext
from bullcow.puzzles.clue_counts import CountedClue, check_rules, counted_clue
from bullcow.puzzles.deduction import SUPPOSING, check_steps
from bullcow.puzzles.facts import Facts, Notes, facts_of
from bullcow.puzzles.links import puzzle_path
from bullcow.puzzles.making import find_clues, fitting
from bullcow.puzzles.reasoning import Reasoner
from bullcow.puzzles.wording import Narrator, say_reply
from bullcow.rules import codes
from bullcow.rules.clue import Clue, make_clue, reply_of
from bullcow.rules.errors import ContradictionError, InputError, quoted
from bullcow.rules.games import MARKS
from bullcow.rules.options import Code
from bullcow.rules.rules import Rules

LEVELS = ("easy", "medium", "hard")
"""A level for each tier of reasoning."""
_ONLY_EASY = {MARKS}


@dataclass(frozen=True)
class Step:
    text: str
    clues: tuple[int, ...]
    """The numbers of the clues that it uses, from 1."""
    out: str
    """The symbols that are known by now not to be in the secret."""


@dataclass(frozen=True)
class Puzzle:
    rules: Rules
    clues: tuple[Clue, ...]
    secret: str
    level: str
    steps: tuple[Step, ...]

    @property
    def sentences(self) -> list[str]:
        """What each clue's reply means."""
        return [say_reply(self.rules, clue) for clue in self.clues]

    def as_dict(self) -> dict[str, Any]:
        return {
            "level": self.level,
            "clues": [clue.as_dict() for clue in self.clues],
            "sentences": self.sentences,
            "secret": self.secret,
            "steps": [step.text for step in self.steps],
            "link": puzzle_path(self.rules, self.clues),
        }


def make_puzzles(rules: Rules, level: str, count: int, random: Random) -> list[Puzzle]:
    """Different puzzles, each with one answer, no clue to spare, and the level's reasoning."""
    check_rules(rules)
    if level not in LEVELS:
        raise InputError(f"The level must be easy, medium or hard, not {quoted(level)}.")
    if level != LEVELS[0] and rules.reply_kind in _ONLY_EASY:
        raise InputError(
            _("Puzzles with marks come only at the easy level, because each clue says so much.")
        )
    made: dict[frozenset[Code], Puzzle] = {}
    while len(made) < count:
        clues = find_clues(rules, LEVELS.index(level), random, made)
        if clues is None and made:
            raise InputError(
                f"Only {len(made):,} different {level} puzzles could be found for these rules. "
                "Choose another level or other rules."
            )
        if clues is None:
            raise InputError(
                _("No puzzle of this level could be found. Choose another level or other rules.")
            )
        made[frozenset(clue.guess for clue in clues)] = _solved(facts_of(rules), clues)
    return list(made.values())


def solve_puzzle(rules: Rules, clues: Sequence[Clue]) -> Puzzle:
    """Grade and explain any clues that have exactly one answer."""
    check_rules(rules)
    facts = facts_of(rules)
    return _solved(
        facts, [counted_clue(facts, codes.read(rules, c.guess), reply_of(c)) for c in clues]
    )


def broken_clue(rules: Rules, clues: Sequence[Clue], answer: str) -> tuple[int, str] | None:
    """The number of the first clue that an answer breaks, and how. None if it breaks none."""
    code = codes.read_secret(rules, answer)
    for number, clue in enumerate(clues, 1):
        reply = rules.reply_kind.score(code, codes.read(rules, clue.guess))
        if reply != reply_of(clue):
            return number, say_reply(rules, make_clue(rules, clue.guess, reply, win=False))
    return None


def _solved(facts: Facts, clues: Sequence[CountedClue]) -> Puzzle:
    rules, answers = facts.rules, fitting(facts, clues)
    if not answers:
        raise ContradictionError(_("No code fits all the clues of this puzzle."))
    if (count := answers.bit_count()) > 1:
        raise InputError(
            ngettext(
                "{count} code fits these clues, and a puzzle must have one answer.",
                "{count} codes fit these clues, and a puzzle must have one answer.",
                count,
            )
        )
    answer = facts.last_of(answers)
    reasoner = Reasoner(facts, clues, answer)
    found, notes = reasoner.solve(SUPPOSING)
    stuck = reasoner.goal & ~notes.yes
    tier = SUPPOSING if stuck else max(step.tier for step in found)
    deductions = found if stuck else reasoner.trimmed(found)
    check_steps(facts, clues, deductions, facts.start)

    steps, notes, narrator = [], facts.start, Narrator(facts)
    for deduction in deductions:
        notes = facts.after(notes, deduction.found)
        numbers = tuple(index + 1 for index in deduction.clues)
        steps.append(Step(narrator.tell(deduction), numbers, _ruled_out(facts, notes)))
    secret = codes.write(rules, answer)
    steps.append(Step(narrator.conclude(answer, bool(stuck)), (), _ruled_out(facts, notes)))
    written = [
        make_clue(rules, codes.write(rules, c.guess), c.reply, c.guess == answer) for c in clues
    ]
    return Puzzle(rules, tuple(written), secret, LEVELS[tier], tuple(steps))


def _ruled_out(facts: Facts, notes: Notes) -> str:
    out = tuple(symbol for symbol, copies in facts.copies_of.items() if not copies & ~notes.no)
    return codes.write(facts.rules, out)
