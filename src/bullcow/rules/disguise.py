"""Symmetries of a game: reorderings of positions and renamings of symbols that keep parts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from random import Random
from typing import Self

from bullcow.rules.codes import alphabet
from bullcow.rules.options import Code
from bullcow.rules.rules import Rules


@dataclass(frozen=True)
class Disguise:
    order: tuple[int, ...]
    """The position that each position is taken from."""
    names: dict[int, int]
    """New names for symbols. The others keep theirs."""

    def __call__(self, code: Code) -> Code:
        return tuple(self.names.get(code[source], code[source]) for source in self.order)

    def inverse(self) -> Self:
        order = sorted(range(len(self.order)), key=self.order.__getitem__)
        return type(self)(tuple(order), {new: old for old, new in self.names.items()})


def _free(rules: Rules) -> tuple[range, Sequence[int]]:
    """The positions that may move, and the symbols that may be renamed."""
    special = int(rules.zero and not rules.leading_zero)
    symbols = alphabet(rules)[special:] if rules.reply_kind.renames_symbols else ()
    return range(special, rules.length), symbols


def random_disguise(rules: Rules, random: Random) -> Disguise:
    positions, symbols = _free(rules)
    order = (*range(positions.start), *random.sample(positions, len(positions)))
    return Disguise(order, dict(zip(symbols, random.sample(symbols, len(symbols)), strict=True)))


def disguises(rules: Rules, codes: Sequence[Code], images: Sequence[Code]) -> Iterator[Disguise]:
    """The disguises that turn each code into its image: one for each order that has any."""
    positions, symbols = _free(rules)
    for moved in permutations(positions):
        order = (*range(positions.start), *moved)
        pairs = {
            (code[source], symbol)
            for code, image in zip(codes, images, strict=True)
            for source, symbol in zip(order, image, strict=True)
        }
        names = dict(pairs)
        one_to_one = len(pairs) == len(names) == len(set(names.values()))
        if one_to_one and all(a == b or (a in symbols and b in symbols) for a, b in pairs):
            unnamed = (symbol for symbol in symbols if symbol not in names)
            unused = (symbol for symbol in symbols if symbol not in names.values())
            yield Disguise(order, names | dict(zip(unnamed, unused, strict=True)))
