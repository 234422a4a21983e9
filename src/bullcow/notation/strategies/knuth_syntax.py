"""The grammar of Knuth's notation: text to terms, before any game is played."""

import re
from dataclasses import dataclass
from itertools import chain

from bullcow.notation.strategies.limits import error_at, past_limit
from bullcow.rules import Reply
from bullcow.rules.errors import quoted

_GAP = r"(?:\s++|#.*+)*+"
_NAME = r"([A-Za-z]\w*+)"
_TERM = re.compile(rf"{_GAP}([0-9]{{1,12}}+){_GAP}(?:(\()|{_NAME}(?!{_GAP}=))?")
_GUESS = re.compile(rf"{_GAP}((?:[0-9A-Fa-f]\s*+)++)(?:([xX*])\s*+(?=\)))?")
_DEFINITION = re.compile(rf"{_GAP}{_NAME}{_GAP}={_GAP}\(")
_AFTER_GUESS, _AFTER_TERM = re.compile(rf"{_GAP}([:)])"), re.compile(rf"{_GAP}([,;)])")
_NEXT, _END = re.compile(rf"{_GAP}(.)"), re.compile(rf"{_GAP}\Z")
_MOST_TERMS = 67  # the replies to a guess of 10 symbols, and one to spare


@dataclass(slots=True)
class Play:
    """`(g)`, `(gx)` or `(g: children)`. Without children, `widest` bounds each reply's part."""

    guess: str
    groups: list[list["Term"]]
    widest: int = 1


@dataclass(slots=True)
class Term:
    """A count of candidates, alone or followed by a play or by the label of one."""

    count: int
    play: Play | str | None
    offset: int


_BARE = {str(count): Term(count, None, 0) for count in range(3)}
"""Most terms are one of these, so sharing them keeps a large file small in memory."""


def reply_groups(length: int) -> list[list[Reply]]:
    """The replies in the order of a play's children. One cow short of a win cannot happen."""
    groups: list[list[Reply]] = [
        [(bulls, cows) for cows in range(length - bulls, -1, -1)] for bulls in range(length + 1)
    ]
    del groups[length - 1][0]
    return groups


class Parser:
    """Reads a text as its `root` and `definitions`, which expand to a tree of bounded size."""

    def __init__(self, text: str) -> None:
        self._text, self._offset, self._size = text, 0, 0
        self.root = self._term(1)
        self.definitions: dict[str, Play] = {}
        while not _END.match(text, self._offset):
            found = self._take(_DEFINITION, "a definition such as A = (…)")
            if found[1] in self.definitions:
                raise error_at(text, found.start(1), f"{quoted(found[1])} is defined twice.")
            self.definitions[found[1]] = self._play(1)
        self._measured: dict[str, tuple[int, int] | None] = {}
        """The size and height of each definition, or None while it is being measured."""
        self._measure(self.root, 1)

    def _term(self, depth: int) -> Term:
        found = self._take(_TERM, "a count")
        play = self._play(depth) if found[2] else found[3]
        if play is None and found[1] in _BARE:
            return _BARE[found[1]]
        return Term(int(found[1]), play, found.start(1))

    def _play(self, depth: int) -> Play:
        self._size += 1
        self._check_limits(self._size, depth, self._offset)
        found = self._take(_GUESS, "a guess")
        guess = "".join(found[1].split())
        if self._take(_AFTER_GUESS, "':' or ')'")[1] == ")":
            return Play(guess, [], 2 if found[2] else 1)
        groups: list[list[Term]] = [[]]
        for _ in range(_MOST_TERMS):
            groups[-1].append(self._term(depth + 1))
            mark = self._take(_AFTER_TERM, "',' or ';' or ')'")[1]
            if mark == ")":
                return Play(guess, groups)
            if mark == ";":
                groups.append([])
        raise error_at(self._text, self._offset, "There are more replies than any game has.")

    def _take(self, pattern: re.Pattern[str], what: str) -> re.Match[str]:
        if found := pattern.match(self._text, self._offset):
            self._offset = found.end()
            return found
        at, seen = len(self._text), "the end of the file"
        if mark := _NEXT.match(self._text, self._offset):
            at, seen = mark.start(1), quoted(mark[1])
        raise error_at(self._text, at, f"Expected {what}, and found {seen}.")

    def _measure(self, term: Term, depth: int) -> tuple[int, int]:
        """Find the size and height of what a term expands to, visiting each definition once."""
        self._check_limits(0, depth, term.offset)
        if isinstance(term.play, str):
            size, height = self._measured.get(term.play) or self._follow(term, term.play, depth)
        else:
            size = height = 1
            for child in chain(*term.play.groups) if term.play else ():
                if child.play:
                    child_size, child_height = self._measure(child, depth + 1)
                    size, height = size + child_size, max(height, child_height + 1)
        self._check_limits(size, depth + height - 1, term.offset)
        return size, height

    def _follow(self, term: Term, label: str, depth: int) -> tuple[int, int]:
        if label not in self.definitions:
            raise error_at(self._text, term.offset, f"{quoted(label)} is never defined.")
        if label in self._measured:
            problem = f"{quoted(label)} leads back to itself, so the strategy is cyclic."
            raise error_at(self._text, term.offset, problem)
        self._measured[label] = None
        defined = Term(term.count, self.definitions[label], term.offset)
        measures = self._measured[label] = self._measure(defined, depth)
        return measures

    def _check_limits(self, size: int, depth: int, offset: int) -> None:
        if problem := past_limit(size, depth):
            raise error_at(self._text, offset, problem)
