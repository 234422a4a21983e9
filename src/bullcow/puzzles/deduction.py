"""A step of reasoning, and a check of steps that uses none of the arguments that found them."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from bullcow.puzzles.clue_counts import CountedClue
from bullcow.puzzles.facts import Count, Facts, Notes

READING, COMPARING, SUPPOSING = range(3)
"""The tiers of argument, simplest first."""


class Argument(Enum):
    TALLY = auto()
    """A count is met already, or needs all that is left."""
    NONE_MISPLACED = auto()
    """A clue's right symbols are all in place, so each is there or nowhere."""
    ROOM = auto()
    """A symbol's copies against the places that are open to it."""
    COMPARISON = auto()
    SUPPOSITION = auto()


class Deduction(NamedTuple):
    argument: Argument
    given: Notes
    """The earlier findings that it uses."""
    found: Notes | None
    """None if what is given cannot be."""
    counts: tuple[Count, ...] = ()
    chain: tuple["Deduction", ...] = ()
    """In a supposition, the steps from the opposite of what is found to a contradiction."""

    @property
    def tier(self) -> int:
        tiers = {Argument.COMPARISON: COMPARING, Argument.SUPPOSITION: SUPPOSING}
        return tiers.get(self.argument, READING)

    @property
    def clues(self) -> list[int]:
        steps = (self, *self.chain)
        return sorted({clue for step in steps for count in step.counts for clue in count.clues})


class UnsoundStepError(RuntimeError):
    """A step does not follow. That is a fault in this package, and never in a puzzle."""


def check_steps(
    facts: Facts, clues: Sequence[CountedClue], steps: Sequence[Deduction], notes: Notes
) -> None:
    """Raise unless each step follows from the clues that it names and the findings that it uses.

    Following from all the clues would prove little, since whatever is true of the answer does.
    """
    for step in steps:
        secrets = facts.secrets_fitting(step.given)
        for index in step.clues:
            secrets &= clues[index].secrets
        allowed = 0 if step.found is None else facts.secrets_fitting(step.found)
        if notes.plus(step.given) != notes or secrets & ~allowed:
            raise UnsoundStepError(f"{step} does not follow from {notes}.")
        if step.chain and step.found:
            check_steps(facts, clues, step.chain, facts.after(notes, step.found.opposite))
        notes = facts.after(notes, step.found)
