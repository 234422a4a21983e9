"""Solving a puzzle as a person would, always by the simplest argument that gets further.

There are three tiers of argument, and they are the three levels: reading one clue at a time,
comparing counts, and supposing something until it breaks a clue.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice, permutations

from bullcow.puzzles.clue_counts import CountedClue
from bullcow.puzzles.deduction import Argument, Deduction
from bullcow.puzzles.facts import Count, Facts, Notes, each_bit
from bullcow.rules.options import Code

LONGEST_SUPPOSITION = 5
"""The most steps that a reader is asked to follow inside one."""
_SUPPOSITIONS_COMPARED = 4


class Reasoner:
    """Finds the steps from a puzzle's clues to its answer."""

    def __init__(self, facts: Facts, clues: Sequence[CountedClue], answer: Code) -> None:
        self.facts = facts
        self.goal = facts.placed(answer)
        self._truth = self.goal | facts.contents(answer)
        counts = [one._replace(clues=(n,)) for n, clue in enumerate(clues) for one in clue.counts]
        # A person starts with the clues that rule out the most.
        self._counts = sorted(counts, key=lambda c: (c.true > 0, c.facts & facts.every_at > 0))
        self._whole = Count(facts.rules.length, facts.every_has)
        self._rules = [*(Count(1, place) for place in facts.in_place), self._whole]
        self._unmoved = [
            (Count(0, facts.placed(clue.guess), (n,)), dict.fromkeys(clue.guess))
            for n, clue in enumerate(clues)
            if clue.none_misplaced
        ]

    def solve(self, tier: int, notes: Notes | None = None) -> tuple[list[Deduction], Notes]:
        """Go as far as arguments up to this tier lead."""
        ways = [self._readings, self._comparisons, self._suppositions][: tier + 1]
        steps, notes = [], notes or self.facts.start
        while self.goal & ~notes.yes:
            step = next((step for way in ways for step in way(notes)), None)
            if step is None or step.found is None:
                break
            steps.append(step)
            notes = self.facts.after(notes, step.found)
        return steps, notes

    def needed(self, steps: Sequence[Deduction], wanted: int) -> tuple[list[Deduction], int]:
        """The steps that lead to some facts, and what those steps take from before the first."""
        kept: list[Deduction] = []
        news, known = [], 0
        for step in steps:
            known |= step.given.known
            news.append(self.facts.completed(step.found or Notes()).known & ~known)
            known |= news[-1]
        for step, new in zip(reversed(steps), reversed(news), strict=True):
            if step.found and new & wanted:
                idle = step.found.no & self.facts.every_at & ~wanted
                kept.append(step._replace(found=step.found.about(~idle)))
                wanted = wanted & ~new | step.given.known
        return kept[::-1], wanted

    def trimmed(self, steps: Sequence[Deduction]) -> list[Deduction]:
        """A solution without any step that the later ones can do without."""
        steps = self.needed(steps, self.goal)[0]
        for index in reversed(range(len(steps))):
            notes = self.facts.start
            for step in steps[:index]:
                notes = self.facts.after(notes, step.found)
            if (rest := self._redone(steps[index + 1 :], notes)) is not None:
                return self.trimmed([*steps[:index], *rest])
        return steps

    def _redone(self, steps: Sequence[Deduction], notes: Notes) -> list[Deduction] | None:
        """Some steps, argued again from less. None if they no longer reach the answer."""
        redone = []
        for step in steps:
            if (again := self._again(step, notes)) and again.found:
                redone.append(again)
                notes = self.facts.after(notes, again.found)
        return None if self.goal & ~notes.yes else redone

    def _again(self, step: Deduction, notes: Notes) -> Deduction | None:
        """The same argument from the same clues, if it still finds some of what it found."""
        found = step.found or Notes()
        if notes.plus(step.given) == notes:
            return step
        if step.argument is Argument.SUPPOSITION:
            return self._refute(notes, found)
        ways = self._comparisons if step.argument is Argument.COMPARISON else self._readings
        for other in ways(notes):
            is_alike = (other.argument, other.clues) == (step.argument, step.clues)
            if is_alike and other.found and other.found.known & found.known:
                return other
        return None

    def _readings(self, notes: Notes) -> Iterator[Deduction]:
        """The contradictions and findings that one clue, or the rules alone, can give."""
        yield from _tallies(self._counts, notes)
        yield from self._none_misplaced(notes)
        yield from self._room(notes)
        yield from _tallies(self._rules, notes)
        yield from self._copies(notes)

    def _none_misplaced(self, notes: Notes) -> Iterator[Deduction]:
        for count, symbols in self._unmoved:
            for symbol in symbols:
                places = count.facts & self.facts.places_of[symbol]
                present = next(each_bit(self.facts.copies_of[symbol]))
                open_places, given = places & ~notes.no, notes.about(places | present)
                if not open_places and not present & notes.no:
                    found = None if present & notes.yes else Notes(no=present)
                elif (
                    present & notes.yes and open_places.bit_count() == 1 and not places & notes.yes
                ):
                    found = Notes(yes=open_places)
                else:
                    continue
                yield Deduction(Argument.NONE_MISPLACED, given, found, (count,))

    def _room(self, notes: Notes) -> Iterator[Deduction]:
        """Where a symbol goes, from how many copies of it there are."""
        yes, no = notes
        for symbol, places in self.facts.places_of.items():
            copies = self.facts.copies_of[symbol]
            if not copies & yes:
                continue
            undecided = places & ~(yes | no)
            spare_places = (places & ~no).bit_count() - (copies & yes).bit_count()
            spare_copies = (copies & ~no).bit_count() - (places & yes).bit_count()
            if spare_places < 0 or (spare_places == 0 and undecided):
                found = None if spare_places else Notes(yes=undecided)
                yield Deduction(Argument.ROOM, Notes(copies & yes, places & no), found)
            elif spare_copies < 0 or (spare_copies == 0 and undecided):
                found = None if spare_copies else Notes(no=undecided)
                yield Deduction(Argument.ROOM, Notes(places & yes, copies & no), found)

    def _copies(self, notes: Notes) -> Iterator[Deduction]:
        """How many copies of a symbol there are, from where it can go."""
        yes, no = notes
        for symbol, places in self.facts.places_of.items():
            copies = self.facts.copies_of[symbol]
            first = copies & -copies
            placed, room = (places & yes).bit_count(), (places & ~no).bit_count()
            if placed > (copies & yes).bit_count():
                yield Deduction(Argument.ROOM, Notes(yes=places & yes), Notes(first << placed - 1))
            elif room < (copies & ~no).bit_count():
                yield Deduction(Argument.ROOM, Notes(no=places & no), Notes(no=first << room))

    def _comparisons(self, notes: Notes) -> Iterator[Deduction]:
        """When one count needs more than another by all that it alone has, it takes all that."""
        counts = [count for count in self._counts if count.facts & ~notes.known]
        for one, other in (*permutations(counts, 2), *self._against_the_whole(counts, notes)):
            (more, mine), (fewer, theirs) = one.left(notes), other.left(notes)
            if mine & theirs and mine != theirs and more - fewer == (mine & ~theirs).bit_count():
                found = Notes(mine & ~theirs, theirs & ~mine)
                given = notes.about(one.facts | other.facts)
                yield Deduction(Argument.COMPARISON, given, found, (one, other))

    def _against_the_whole(
        self, counts: Sequence[Count], notes: Notes
    ) -> Iterator[tuple[Count, Count]]:
        """The length of the code, against one clue or two with nothing undecided in common."""
        parts = [count for count in counts if count.facts & self.facts.every_has]
        for one, other in combinations(list(parts), 2):
            if not one.facts & other.facts & ~notes.known:
                true = one.true + other.true - (one.facts & other.facts & notes.yes).bit_count()
                parts.append(Count(true, one.facts | other.facts, one.clues + other.clues))
        for part in parts:
            yield from ((part, self._whole), (self._whole, part))

    def _suppositions(self, notes: Notes) -> Iterator[Deduction]:
        """The first few refutations, shortest first. Only what is false can be refuted."""
        undecided = each_bit((self.facts.every_has | self.facts.every_at) & ~notes.known)
        findings = (Notes(yes=bit) if bit & self._truth else Notes(no=bit) for bit in undecided)
        # Placing a symbol, or settling whether it is in, gets further than barring one place.
        ordered = sorted(findings, key=lambda found: found.no & self.facts.every_at > 0)
        refuted = filter(None, (self._refute(notes, found) for found in ordered))
        yield from sorted(islice(refuted, _SUPPOSITIONS_COMPARED), key=lambda step: len(step.chain))

    def _refute(self, before: Notes, found: Notes) -> Deduction | None:
        notes = self.facts.after(before, found.opposite)
        steps: list[Deduction] = []
        while not notes.yes & notes.no and len(steps) <= 2 * LONGEST_SUPPOSITION:
            step = next(_broken(self._counts, notes), None) or next(self._readings(notes), None)
            if step is None:
                break
            if step.found is None:
                chain, given = self.needed(steps, step.given.known)
                if len(chain) >= LONGEST_SUPPOSITION:
                    break
                return Deduction(
                    Argument.SUPPOSITION, before.about(given), found, (), (*chain, step)
                )
            steps.append(step)
            notes = self.facts.after(notes, step.found)
        return None


def _broken(counts: Sequence[Count], notes: Notes) -> Iterator[Deduction]:
    yes, no = notes
    for count in counts:
        if (count.facts & yes).bit_count() > count.true:
            yield Deduction(Argument.TALLY, Notes(yes=count.facts & yes), None, (count,))
        elif (count.facts & ~no).bit_count() < count.true:
            yield Deduction(Argument.TALLY, Notes(no=count.facts & no), None, (count,))


def _tallies(counts: Sequence[Count], notes: Notes) -> Iterator[Deduction]:
    yes, no = notes
    for count in counts:
        true, facts, _ = count
        least, most = (facts & yes).bit_count(), (facts & ~no).bit_count()
        if not least <= true <= most:
            yield from _broken([count], notes)
        elif least == true < most:
            found = Notes(no=facts & ~(yes | no))
            yield Deduction(Argument.TALLY, Notes(yes=facts & yes), found, (count,))
        elif least < true == most:
            found = Notes(yes=facts & ~(yes | no))
            yield Deduction(Argument.TALLY, Notes(no=facts & no), found, (count,))
