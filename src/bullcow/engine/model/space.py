"""A game's codes as arrays. Codes are numbered in ascending order, and secrets are among them."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from bullcow.engine.model.replies import ARRAY_RULES, ArrayRule, Columns, Packed
from bullcow.engine.model.table import ReplyTable
from bullcow.rules import Code, InputError, Reply, Rules, Ruleset, codes
from bullcow.rules.games.codes.kind import CHARACTERS
from bullcow.rules.games.ruleset import Listing
from bullcow.rules.rules import built_in
from bullcow.rules.space import check_searchable, guess_rules

Numbers = NDArray[np.int32]


class Space:
    """Every guess that a search tries, and which of them are secrets."""

    table: ReplyTable | None = None
    """Every reply, in a game whose rule the kernels do not know."""

    def __init__(self, rules: Rules) -> None:
        check_searchable(rules)
        self.rules: Ruleset = rules
        self._shape = rules
        self.kind = rules.reply_kind
        self.rule = ARRAY_RULES[self.kind]
        self.reply_count = self.kind.count(rules)
        """A bound on the number of different replies, a win included."""
        self.alphabet: Sequence[int] = codes.alphabet(rules)
        self.values = _list_codes(guess_rules(rules))
        """A row for each position, with that symbol's value in every code."""
        self.count: int = self.values.shape[1]
        self.secrets: Numbers = np.arange(self.count, dtype=np.int32)
        if rules.count_secrets() < self.count:
            self.secrets = self.secrets[_is_secret(rules, self.values)]

    def code(self, number: int) -> Code:
        return tuple(self.values[:, number].tolist())

    def number(self, code: Code) -> int | None:
        """A code's number, if it is among the guesses."""
        at = bisect_left(range(self.count), code, key=self.code)
        return at if at < self.count and self.code(at) == code else None

    def searched_guess(self, code: Code) -> int:
        """The number of a legal guess that a search is to start with."""
        number = self.number(code)
        if number is None:
            raise InputError(f"A search tries only entries from 0 to {self.alphabet[-1]}.")
        return number

    def numbers(self, chosen: Iterable[Code]) -> Numbers:
        """The numbers of some of the guesses, in ascending order."""
        sizes = (self.alphabet[-1] + 1,) * len(self.values)
        wanted = np.ravel_multi_index(tuple(np.array(list(chosen)).T), sizes)
        every = np.ravel_multi_index(tuple(self.values), sizes)
        return np.sort(np.searchsorted(every, wanted)).astype(np.int32)

    def texts(self, numbers: Numbers) -> list[str]:
        """Some codes, written out."""
        chosen = self.values[:, numbers].T
        if self.alphabet[-1] > 9:
            return [codes.write(self.rules, code) for code in chosen.tolist()]
        letters = np.frombuffer(CHARACTERS.encode(), np.uint8)[chosen]
        words = np.ascontiguousarray(letters).view(f"S{len(self.values)}").ravel()
        return [word.decode() for word in words.tolist()]

    def replies(self, secrets: Numbers, guess: Code | Numbers) -> Packed:
        """Each secret's reply as one number: to one guess, or to a numbered guess each."""
        played = guess if isinstance(guess, tuple) else list(self.values[:, guess])
        return self.rule.score(Columns(self.values.take(secrets, axis=1)), played)

    def encode(self, reply: Reply) -> int:
        """A reply as `replies` has it."""
        return self.kind.pack(reply)

    def decode(self, number: int) -> Reply:
        return self.kind.unpack(self._shape, number)

    def parts(self, secrets: Numbers, guess: Code) -> dict[Reply, Numbers]:
        """The secrets that a guess does not win, by their replies."""
        secrets = secrets[secrets != self.number(guess)]
        replies = self.replies(secrets, guess)
        order = np.argsort(replies, kind="stable")
        distinct, starts = np.unique(replies[order], return_index=True)
        groups = np.split(secrets[order], starts[1:])
        return {self.decode(r): g for r, g in zip(distinct.tolist(), groups, strict=False)}


class ListedSpace(Space):
    """The space of a game from lists. A code is a word's letters, or else just its number."""

    def __init__(self, rules: Ruleset, listing: Listing, report: Callable[[float], None]) -> None:
        self.rules, self.kind, self._words = rules, rules.reply_kind, listing.words
        self._numbers = {word: number for number, word in enumerate(self._words)}
        self.count = len(self._words)
        self.secrets = np.arange(listing.secret_count, dtype=np.int32)
        self.values = np.arange(self.count, dtype=np.int32)[None, :]
        if self.kind in ARRAY_RULES:
            self.values = np.array(self._words).view(np.int32).reshape(self.count, -1).T.copy()
        self.alphabet = np.unique(self.values).tolist()
        self._shape = Rules(length=len(self.values), repeats=True)
        self.table = ReplyTable(self.kind, self.values, listing.secret_count, report)
        self.reply_count = self.table.reply_count
        self.rule = ARRAY_RULES.get(self.kind) or ArrayRule(self.table.score, 2)

    def number(self, code: Code) -> int | None:
        return self._numbers.get(codes.write(self.rules, code))

    def numbers(self, chosen: Iterable[Code]) -> Numbers:
        return np.sort(np.array([self.number(code) for code in chosen], np.int32))

    def texts(self, numbers: Numbers) -> list[str]:
        return [self._words[number] for number in numbers.tolist()]


def space_of(rules: Ruleset, report: Callable[[float], None] = lambda _: None) -> Space:
    """The space of a whole game, whatever its guess limit. The latest few are kept.

    If that takes a table of replies, `report` hears the share of it that is done.
    """
    if whole := built_in(rules):
        return _space_of(whole.replace(max_guesses=None) if whole.max_guesses else whole)
    listing = rules.listing
    assert listing
    space: Space = listing.space or ListedSpace(rules.whole, listing, report)
    listing.space = space
    return space


def secrets_of(rules: Ruleset) -> Numbers:
    """The numbers of a game's secrets."""
    space = space_of(rules)
    return space.secrets if rules.whole is rules else space.numbers(rules.each_secret())


_space_of = lru_cache(maxsize=3)(Space)


def _list_codes(rules: Rules) -> NDArray[np.integer]:
    alphabet = codes.alphabet(rules)
    symbols = np.arange(alphabet.start, alphabet.stop, dtype=np.min_scalar_type(alphabet.stop))
    values = symbols[None, :] if rules.leading_zero else symbols[None, symbols > 0]
    for _ in range(1, rules.length):
        last = np.tile(symbols, values.shape[1])
        values = np.repeat(values, len(symbols), axis=1)
        keep = slice(None) if rules.repeats else (values != last).all(axis=0)
        values = np.vstack([values, last])[:, keep]
    return np.ascontiguousarray(values)


def _is_secret(rules: Rules, values: NDArray[np.integer]) -> NDArray[np.bool_]:
    allowed: NDArray[np.bool_] = (values[0] > 0) | rules.leading_zero
    for position in range(0 if rules.repeats else rules.length):
        allowed &= (values[:position] != values[position]).all(axis=0)
    return allowed
