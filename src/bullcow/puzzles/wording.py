"""A puzzle's deductions in words.

What is known or found is worded as statements, such as "7 is out". Each is a clause that could
stand alone, so a sentence can quote them in any language without changing their grammar.
"""

from collections.abc import Iterator

from bullcow.messages import (
    ListStyle,
    _,
    capitalised,
    commas,
    listed,
    ngettext,
    npgettext,
    pgettext,
    sentences,
)
from bullcow.puzzles.deduction import Argument, Deduction
from bullcow.puzzles.facts import At, Count, Facts, Has, Notes, each_bit
from bullcow.rules.clue import Clue, reply_of
from bullcow.rules.locks import NUMBERS, PLACES, lock_sentence
from bullcow.rules.options import Code
from bullcow.rules.rules import Rules


def say_reply(rules: Rules, clue: Clue) -> str:
    """Word a clue's reply, such as 'One digit is right but misplaced.'"""
    return lock_sentence(rules.code_kind, rules.reply_kind, reply_of(clue))


class Narrator:
    """Words the steps that solve the puzzles of one game."""

    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._codes = facts.rules.code_kind

    def tell(self, step: Deduction) -> str:
        """One step, in a few sentences."""
        ways = {
            Argument.TALLY: self._tally,
            Argument.NONE_MISPLACED: self._none_misplaced,
            Argument.ROOM: self._room,
            Argument.COMPARISON: self._comparison,
            Argument.SUPPOSITION: self._supposition,
        }
        return sentences(*map(capitalised, ways[step.argument](step)))

    def conclude(self, answer: Code, stuck: bool) -> str:
        """The last step. It is `stuck` if no argument reached it, as with clues from elsewhere."""
        code = self._codes.write(answer)
        if self._codes.names:
            colours = commas(map(self._codes.symbol_name, answer))
            end = _("So the code is {code} ({colours}).", code=code, colours=colours)
        else:
            end = _("So the code is {code}.", code=code)
        search = _(
            "No short argument goes further, but of the codes left only one fits every clue."
        )
        return sentences(search, end) if stuck else end

    def _tally(self, step: Deduction) -> Iterator[str]:
        (count,), given, found = step.counts, step.given, step.found
        if not count.clues:
            yield self._rule(count, given, found)
        elif found and not given.known:
            yield self._at_sight(count, found)
        elif found is None and count.true in (0, count.facts.bit_count()):
            clue, opposite = count.clues[0] + 1, self._state(given.opposite)
            # Translators: {found} is one or more statements, such as "7 is out".
            yield _("But clue {clue} shows that {found}.", clue=clue, found=opposite)
        else:
            yield from (self._amount(count), self._infer(given, found))

    def _at_sight(self, count: Count, found: Notes) -> str:
        """What a clue shows with nothing else known."""
        clue, shown = count.clues[0] + 1, self._state(found)
        if found.no and not count.facts & self._facts.every_at:
            symbols = listed(self._absent(found.no))
            return _("Clue {clue} rules out {symbols}.", clue=clue, symbols=symbols)
        if found.no and count.facts.bit_count() == self._facts.rules.length:
            # Translators: {found} is one or more statements, such as "7 is not first".
            return _("Clue {clue} has nothing in place, so {found}.", clue=clue, found=shown)
        # Translators: {found} is one or more statements, such as "7 is in the code".
        return _("Clue {clue} shows that {found}.", clue=clue, found=shown)

    def _amount(self, count: Count) -> str:
        """What a clue counts."""
        values = {"clue": count.clues[0] + 1, "number": NUMBERS.get(count.true, count.true)}
        if count.facts & self._facts.every_at:
            if self._codes.names:
                return ngettext(
                    "Clue {clue} has one peg in place.",
                    "Clue {clue} has {number} pegs in place.",
                    count.true,
                    **values,
                )
            return ngettext(
                "Clue {clue} has one digit in place.",
                "Clue {clue} has {number} digits in place.",
                count.true,
                **values,
            )
        if self._codes.names:
            return ngettext(
                "Clue {clue} has one right peg.",
                "Clue {clue} has {number} right pegs.",
                count.true,
                **values,
            )
        return ngettext(
            "Clue {clue} has one right digit.",
            "Clue {clue} has {number} right digits.",
            count.true,
            **values,
        )

    def _infer(self, given: Notes, found: Notes | None) -> str:
        """What follows from what is known, or with nothing `found`, that it is a contradiction."""
        if found is None:
            # Translators: {known} is one or more statements, such as "7 is out". They contradict
            # the sentence before.
            return _("But {known}.", known=self._state(given))
        # Translators: Both values are one or more statements, such as "7 is out", whose grammar
        # cannot change. Two sentences will do: "{known}. It follows: {found}." In all of a puzzle's
        # steps, the first letter is made a capital for you.
        return _("{known}, so {found}.", known=self._state(given), found=self._state(found))

    def _rule(self, count: Count, given: Notes, found: Notes | None) -> str:
        """A step from the rules alone: a place holds one symbol, and the code has its length."""
        fact = self._facts.meaning[count.facts & -count.facts]
        if isinstance(fact, At):
            place, others = PLACES[fact.place], listed(map(self._name, each_bit(given.no)), "or")
            if found is None:
                return _(
                    "But the {place} place cannot be {others}, so nothing is left for it.",
                    place=place,
                    others=others,
                )
            return _(
                "Only {symbol} is left for the {place} place, since it cannot be {others}.",
                symbol=self._name(found.yes),
                place=place,
                others=others,
            )
        if found is None and given.yes:
            return _("But that is more than the code has room for.")
        if found is None:
            return _("But that leaves too little to fill the code.")
        if found.no:
            # Translators: {known} is one or more statements, such as "1, 5 and 7 are in the code".
            return _("{known}. That fills the code, so the rest are out.", known=self._state(given))
        # Translators: Both values are one or more statements, such as "7 is out".
        return _(
            "{known}. That leaves just enough to fill the code, so {found}.",
            known=self._state(given),
            found=self._state(found),
        )

    def _none_misplaced(self, step: Deduction) -> Iterator[str]:
        yield _("In clue {clue}, whatever is right is also in place.", clue=step.clues[0] + 1)
        yield self._infer(step.given, step.found)

    def _room(self, step: Deduction) -> Iterator[str]:
        if step.found is None and not step.given.yes & self._facts.every_at:
            # Translators: {known} is statements such as "7 is in the code, and 7 is not first".
            yield _("But {known}, which leaves too few places.", known=self._state(step.given))
        else:
            yield self._infer(step.given, step.found)

    def _comparison(self, step: Deduction) -> Iterator[str]:
        (one, other), given, found = step.counts, step.given, step.found or Notes()
        yield self._need(one, given)
        values: dict[str, object] = {"found": self._state(found)}
        if found.yes:
            values |= self._choice(other.left(given)[0], one.facts & other.facts & ~given.known)
        if other.clues and found.yes:
            # Translators: As in "But clue 2 allows only one of 5 and 7, so 3 is in the code."
            yield ngettext(
                "But clue {clues} allows only {number} of {symbols}, so {found}.",
                "But clues {clues} between them allow only {number} of {symbols}, so {found}.",
                len(other.clues),
                clues=_numbers(other),
                **values,
            )
        elif other.clues:
            # Translators: {clues} is "2", or "2 and 4". {found} is such as "7 is out".
            yield ngettext(
                "That is all that clue {clues} has room for, so {found}.",
                "That is all that clues {clues} have room for, so {found}.",
                len(other.clues),
                clues=_numbers(other),
                **values,
            )
        elif found.yes:
            yield _("But the code has room for only {number} of {symbols}, so {found}.", **values)
        else:
            # Translators: {found} is one or more statements, such as "7 is out".
            yield _("That fills the code, so {found}.", **values)

    def _need(self, count: Count, given: Notes) -> str:
        """What a count needs besides what is known."""
        values = self._choice(*count.left(given))
        if not count.clues:
            return _("The code still needs {number} of {symbols}.", **values)
        # Translators: As in "Clue 1 still needs two of 3, 5 and 7."
        return ngettext(
            "Clue {clues} still needs {number} of {symbols}.",
            "Clues {clues} between them still need {number} of {symbols}.",
            len(count.clues),
            clues=_numbers(count),
            **values,
        )

    def _choice(self, number: int, bits: int) -> dict[str, object]:
        """The values for 'two of 3, 5 and 7'."""
        options = listed(map(self._option, each_bit(bits)))
        return {"number": NUMBERS.get(number, number), "symbols": options}

    def _supposition(self, step: Deduction) -> Iterator[str]:
        found = step.found or Notes()
        # Translators: {supposed} is a statement, such as "7 is in the code".
        yield _("Suppose that {supposed}.", supposed=self._state(found.opposite))
        yield from map(self.tell, step.chain)
        # Translators: {found} is a statement, such as "7 is out".
        yield _("That cannot be, so {found}.", found=self._state(found))

    def _state(self, notes: Notes) -> str:
        """Notes as statements, such as '1 and 5 are in the code, and 7 is out'."""
        *first, last = *self._contents(notes), *self._placings(notes)
        if not first:
            return last
        # Translators: Joins two statements: "1 is in the code, and 7 is out".
        return pgettext("statement", "{first}, and {last}", first=commas(first), last=last)

    def _contents(self, notes: Notes) -> Iterator[str]:
        """Statements on which symbols the code has."""
        most = {self._codes.symbol_name(s): copies for s, copies in self._copies(notes.yes)}
        if names := [name for name, copies in most.items() if copies == 1]:
            # Translators: A statement is a clause that could stand alone, with no capital or full
            # stop. A puzzle's steps quote it. {symbols} is a list of digits or of colours.
            yield npgettext(
                "statement",
                "{symbols} is in the code",
                "{symbols} are in the code",
                len(names),
                symbols=listed(names),
            )
        for name, copies in most.items():
            if copies > 1:
                yield npgettext(
                    "statement",
                    "{symbol} appears at least {number} time",
                    "{symbol} appears at least {number} times",
                    copies,
                    symbol=name,
                    number=NUMBERS[copies],
                )
        if out := self._absent(notes.no):
            # Translators: "Out" is not in the code.
            yield npgettext(
                "statement", "{symbols} is out", "{symbols} are out", len(out), symbols=listed(out)
            )

    def _placings(self, notes: Notes) -> Iterator[str]:
        """Statements on where symbols are, and then on where they are not."""
        for name, places in self._places(notes.yes, "standard"):
            # Translators: As in "7 is first", or "red is first and third".
            yield pgettext("statement", "{symbol} is {places}", symbol=name, places=places)
        for name, places in self._places(notes.no, "or"):
            # Translators: As in "7 is not first or third".
            yield pgettext("statement", "{symbol} is not {places}", symbol=name, places=places)

    def _places(self, bits: int, style: ListStyle) -> Iterator[tuple[str, str]]:
        """Name each symbol that some facts give a place, and list its places."""
        for symbol, own in self._facts.places_of.items():
            if places := [PLACES[self._facts.meaning[bit][1]] for bit in each_bit(bits & own)]:
                yield self._codes.symbol_name(symbol), listed(places, style)

    def _copies(self, bits: int) -> list[Has]:
        return [Has(*self._facts.meaning[bit]) for bit in each_bit(bits & self._facts.every_has)]

    def _absent(self, bits: int) -> list[str]:
        """Name what is out. Whole symbols come first, or 'a second 0 and 5' would mislead."""
        lowest: dict[int, Has] = {}
        for fact in sorted(self._copies(bits), key=lambda fact: fact.copies):
            lowest.setdefault(fact.symbol, fact)
        return [self._option(self._facts.has[fact]) for fact in lowest.values()]

    def _option(self, bit: int) -> str:
        """Name one fact as an item of a list: '7', 'a second 7' or '7 in first place'."""
        fact, name = self._facts.meaning[bit], self._name(bit)
        if isinstance(fact, At):
            # Translators: An item in a list, such as "7 in first place".
            return _("{symbol} in {place} place", symbol=name, place=PLACES[fact.place])
        if fact.copies == 1:
            return name
        return (
            # Translators: An item in a list: one more of a digit or colour that the code repeats.
            _("a second {symbol}", symbol=name),
            _("a third {symbol}", symbol=name),
            _("a fourth {symbol}", symbol=name),
            _("a fifth {symbol}", symbol=name),
            _("a sixth {symbol}", symbol=name),
        )[fact.copies - 2]

    def _name(self, bits: int) -> str:
        return self._codes.symbol_name(self._facts.meaning[bits & -bits].symbol)


def _numbers(count: Count) -> str:
    return listed(index + 1 for index in sorted(count.clues))
