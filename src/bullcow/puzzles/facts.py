"""What can be said about a secret, and which secrets each statement is true of.

A fact is "this symbol is in this place", or "the code has at least this many of this symbol".
Each fact is one bit, so a set of facts is an integer. So is a set of secrets.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from bullcow.rules.codes import alphabet
from bullcow.rules.options import Code
from bullcow.rules.rules import Rules


class At(NamedTuple):
    symbol: int
    place: int


class Has(NamedTuple):
    symbol: int
    copies: int


class Notes(NamedTuple):
    """The facts that are known to be true, and those known to be false."""

    yes: int = 0
    no: int = 0

    @property
    def known(self) -> int:
        return self.yes | self.no

    @property
    def opposite(self) -> "Notes":
        return Notes(self.no, self.yes)

    def about(self, facts: int) -> "Notes":
        return Notes(self.yes & facts, self.no & facts)

    def plus(self, other: "Notes") -> "Notes":
        return Notes(self.yes | other.yes, self.no | other.no)


class Count(NamedTuple):
    """Exactly `true` of these facts are true, by some clues or else by the rules."""

    true: int
    facts: int
    clues: tuple[int, ...] = ()

    def left(self, notes: Notes) -> tuple[int, int]:
        """How many true facts are still to be found, and among which."""
        return self.true - (self.facts & notes.yes).bit_count(), self.facts & ~notes.known


def each_bit(bits: int) -> Iterator[int]:
    while bits:
        yield (lowest := bits & -bits)
        bits ^= lowest


class Facts:
    """Every fact about the secrets of one game."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.symbols, places = alphabet(rules), range(rules.length)
        copies = range(1, rules.length + 1 if rules.repeats else 2)
        listed: list[At | Has] = [Has(symbol, n) for symbol in self.symbols for n in copies]
        listed += [At(symbol, place) for place in places for symbol in self.symbols]
        self.meaning = {1 << index: fact for index, fact in enumerate(listed)}
        self.at = {fact: bit for bit, fact in self.meaning.items() if isinstance(fact, At)}
        self.has = {fact: bit for bit, fact in self.meaning.items() if isinstance(fact, Has)}
        self.every_at, self.every_has = sum(self.at.values()), sum(self.has.values())
        self.in_place = [sum(self.at[At(s, place)] for s in self.symbols) for place in places]
        self.places_of = {s: sum(self.at[At(s, place)] for place in places) for s in self.symbols}
        self.copies_of = {s: sum(self.has[Has(s, n)] for n in copies) for s in self.symbols}
        self.start = Notes(no=0 if rules.leading_zero else self.at.get(At(0, 0), 0))
        self._secrets = bytes(chain.from_iterable(rules.each_secret()))
        self.every_secret = (1 << len(self._secrets) // rules.length) - 1
        self._true_of = {bit: self._secrets_with(fact) for fact, bit in self.at.items()}
        for fact, bit in self.has.items():
            self._true_of[bit] = sum(self._by_count(self.places_of[fact.symbol])[fact.copies :])

    def placed(self, code: Code) -> int:
        """The facts that say where each symbol of a code is."""
        return sum(self.at[At(symbol, place)] for place, symbol in enumerate(code))

    def contents(self, code: Code) -> int:
        """The facts that say what a code is made of. Copies that no secret has are left out."""
        copies = {Has(symbol, code[: place + 1].count(symbol)) for place, symbol in enumerate(code)}
        return sum(self.has.get(copy, 0) for copy in copies)

    def completed(self, notes: Notes) -> Notes:
        """Add what goes without saying, such as that a symbol that is out is nowhere."""
        yes, no = notes
        for bit in each_bit(notes.yes):
            fact = self.meaning[bit]
            if isinstance(fact, At):
                yes |= self.has[Has(fact.symbol, 1)]
                elsewhere = 0 if self.rules.repeats else self.places_of[fact.symbol]
                no |= (self.in_place[fact.place] | elsewhere) & ~bit
            else:
                yes |= self.copies_of[fact.symbol] & (bit - 1)
        for bit in each_bit(notes.no & self.every_has):
            symbol, copies = self.meaning[bit]
            no |= self.copies_of[symbol] & -bit | (self.places_of[symbol] if copies == 1 else 0)
        return Notes(yes, no)

    def after(self, notes: Notes, found: Notes | None) -> Notes:
        """What is known once something more has been found."""
        return notes.plus(self.completed(found or Notes()))

    def secrets_with(self, count: Count) -> int:
        """The secrets of which a count is true."""
        by_count = self._by_count(count.facts)
        return by_count[count.true] if count.true < len(by_count) else 0

    def secrets_fitting(self, notes: Notes) -> int:
        secrets = self.every_secret
        for bit in each_bit(notes.known):
            secrets &= self._true_of[bit] if bit & notes.yes else ~self._true_of[bit]
        return secrets

    def last_of(self, secrets: int) -> Code:
        end = secrets.bit_length() * self.rules.length
        return tuple(self._secrets[end - self.rules.length : end])

    def _secrets_with(self, fact: At) -> int:
        column = self._secrets[fact.place :: self.rules.length]
        return int(
            column.translate(b"0" * fact.symbol + b"1".ljust(256 - fact.symbol, b"0"))[::-1], 2
        )

    def _by_count(self, facts: int) -> list[int]:
        """The secrets of which none of the facts is true, then one, and so on."""
        parts = [self.every_secret]
        for bit in each_bit(facts):
            true = self._true_of[bit]
            pairs = zip([*parts, 0], [0, *parts], strict=True)
            parts = [same & ~true | fewer & true for same, fewer in pairs]
        return parts


@lru_cache(maxsize=4)
def facts_of(rules: Rules) -> Facts:
    return Facts(rules)
