"""Filling in the replies that were not certain, from the person's answers."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import permutations

from bullcow.messages import message_of
from bullcow.notation.clues.declarations import NOT_A_CLUE, Declarations
from bullcow.notation.clues.layout import Line, unlabelled
from bullcow.notation.clues.readings import ORDERS, Order, checked_clue
from bullcow.notation.clues.replies import Said, reply_from
from bullcow.notation.clues.scanning import Scan
from bullcow.notation.clues.segments import Segment
from bullcow.notation.clues.spelling import WORD
from bullcow.rules import Clue, InputError, Reply, codes
from bullcow.rules.clue import reply_of

_COUNT = re.compile(r"(?<![0-9])[0-9]{1,2}(?![0-9])")

Example = tuple[Reply, Reply]
"""The numbers in a text, and the reply that the person gave for it."""


@dataclass
class Doubt:
    """A segment that may need a question."""

    segment: Segment
    subject: str = ""
    """What an answer's line calls it, such as `reply to 1234`."""
    wording: str = ""
    """Its text without the `numbers`. Empty if one answer could not safely settle another."""
    numbers: Reply = ()
    problem: str = ""


class Settlement:
    """The `clues` of a scan, and the `doubts` left. With no `order`, bare numbers are doubts."""

    def __init__(self, found: Scan, declared: Declarations, order: Order | None) -> None:
        self._found, self._order, self._rules = found, order, found.reader.rules
        self._answers = {k: v for k, v in declared.answers.items() if k.startswith("reply")}
        self._examples: dict[str, list[Example]] = {}
        self.clues: list[Clue] = []
        self.doubts: list[Doubt] = []
        self.left_out: list[Line] = []
        """The lines that the person says are no clues, and answers that nothing needs."""
        seen, is_displaced = Counter[str](), False
        for number, segment in enumerate(found.items, 1):
            if segment.code is None:
                self.doubts.append(Doubt(segment))
                continue
            seen[guess := codes.write(self._rules, segment.code)] += 1
            subject = f"reply to {guess}" + (f" ({seen[guess]})" if seen[guess] > 1 else "")
            doubt = Doubt(segment, subject, *self._wording(segment, number))
            is_clue = self._settle(doubt, None if is_displaced else segment.said)
            # The reply after the next code may belong to this one, if this has no text at all.
            has_text = segment.said or found.reader.vocabulary.loud(segment.around()[1])
            is_displaced = is_clue and not (has_text or doubt.wording or segment.line.is_lone)
        self.left_out += [line for _, line in self._answers.values()]

    def _settle(self, doubt: Doubt, said: Said | None) -> bool:
        """Take the reply as read, as answered, or as its like were. False if it is no clue."""
        said = None if said and said.is_bare and not self._order else said
        clue = self._clue(doubt, said, self._order or ())
        if not clue and doubt.subject.lower() in self._answers:
            answer, _ = self._answers.pop(doubt.subject.lower())
            if answer == NOT_A_CLUE:
                self.left_out += [doubt.segment.line, *doubt.segment.more]
                return False
            # The pages write an answer in our own letters, whatever the text's letters mean.
            own = self._rules.reply_kind.read(answer)
            clue = self._clue(
                doubt, Said(own) if own else self._found.reader.read(answer), ORDERS[0]
            )
            if clue and doubt.wording and not said and self._rules.reply_kind.shows_win:
                self._examples.setdefault(doubt.wording, []).append((doubt.numbers, reply_of(clue)))
        elif not (clue or said) and (reply := _by_example(doubt, self._examples)):
            clue = self._clue(Doubt(doubt.segment), Said(reply), ())
        if clue:
            self.clues.append(clue)
        else:
            self.doubts.append(doubt)
        return True

    def _clue(self, doubt: Doubt, said: Said | None, order: Order) -> Clue | None:
        """Make a clue of a reply, or note in the doubt why it cannot be one."""
        try:
            return (
                checked_clue(self._rules, doubt.segment.code or (), said, order) if said else None
            )
        except InputError as error:
            doubt.problem = message_of(error)
            return None

    def _wording(self, segment: Segment, number: int) -> tuple[str, Reply]:
        """Split a segment's text into its wording and its numbers, apart from the clue's own."""
        before, after = (text.strip(" \n") for text in segment.around())
        before, has_counts = unlabelled(before), self._found.reader.form.counts
        if self._found.reader.vocabulary.loud(after):
            before = re.sub(rf"(?<=[^\W\d])\W?{number}(?![0-9])", "", before, count=1)
        elif len(WORD.findall(before)) < 3:  # it may be only a label
            return "", ()
        # Marks in a sentence may name the guess's own symbols.
        if not self._found.is_layout_sure or (not has_counts and " " in before + after):
            return "", ()
        numbers = tuple(map(int, _COUNT.findall(after)))
        if not has_counts or len(numbers) > 4:
            return f"{before}\n{after}", ()
        return f"{before}\n{_COUNT.sub('0', after)}", numbers


def _by_example(doubt: Doubt, examples: dict[str, list[Example]]) -> Reply | None:
    """Find the reply that a text has however its numbers are read, within what examples allow."""
    alike = examples.get(doubt.wording, [])
    if not alike or doubt.numbers in dict(alike):
        return dict(alike).get(doubt.numbers)

    def read(numbers: Reply, places: tuple[int, ...], order: Order) -> Reply:
        picked = tuple(numbers[place] for place in places)
        return reply_from(dict(zip(order, picked, strict=True))) if picked[1:] else picked

    replies = {
        read(doubt.numbers, places, order)
        for places in permutations(range(len(doubt.numbers)), len(alike[0][1]))
        for order in ORDERS
        if all(read(numbers, places, order) == reply for numbers, reply in alike)
    }
    return replies.pop() if len(replies) == 1 else None
