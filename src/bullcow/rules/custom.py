"""`bullcow.CustomGame`: any list of secrets, with any rule for replies."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from copy import copy
from itertools import islice
from typing import Any, Self

from bullcow.rules import codes
from bullcow.rules.errors import InvalidCodeError, RulesError, counted, quoted
from bullcow.rules.games import CodeKind, ReplyKind, Ruleset
from bullcow.rules.games.codes.letters import LETTERS, plain_word, read_word
from bullcow.rules.games.listed import ListedCodes, ListedReplies
from bullcow.rules.games.ruleset import Listing
from bullcow.rules.options import Code
from bullcow.rules.rules import Rules, checked_rules

MAX_WORDS = 1_000_000
MAX_WORD_LENGTH = 1000
MAX_TABLE_REPLIES = 200_000_000
"""Secrets × guesses. The engine stores each reply, in a byte if there are at most 256 kinds."""


class _FromLists(Ruleset):
    """A game whose secrets and guesses come from lists. Only its guess limit can change."""

    max_guesses: int | None = None
    allowed_guesses = "listed"
    _codes: CodeKind
    _replies: ReplyKind

    def __init__(self, secrets: Iterable[str], guesses: Iterable[str]) -> None:
        hidden = _checked_words("secrets", secrets)
        words = list(dict.fromkeys([*hidden, *_checked_words("guesses", guesses)]))
        if not hidden:
            raise RulesError("A game needs at least one secret.")
        if (size := len(hidden) * len(words)) > MAX_TABLE_REPLIES:
            raise RulesError(
                f"{len(hidden):,} secrets and {len(words):,} guesses need a table of {size:,} "
                f"replies ({size // 10**6:,} MB), and the limit is {MAX_TABLE_REPLIES:,}."
            )
        self._listing, self._places = Listing(words, len(hidden)), _places(words)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _FromLists) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((self._listing, self.max_guesses))

    def __repr__(self) -> str:
        return f"<{self.describe()}>"

    @property
    def listing(self) -> Listing:
        return self._listing

    @property
    def code_kind(self) -> CodeKind:
        return self._codes

    @property
    def reply_kind(self) -> ReplyKind:
        return self._replies

    def check_guess(self, code: Code) -> None:
        self._place(self._codes.write(code))

    def check_secret(self, code: Code) -> None:
        if self._place(word := self._codes.write(code)) >= self.count_secrets():
            raise InvalidCodeError(f"{quoted(word)} may be guessed, but is never the secret.")

    def count_secrets(self) -> int:
        return self._listing.secret_count

    def each_secret(self) -> Iterator[Code]:
        return (codes.read(self, word) for word in self._listing.words[: self.count_secrets()])

    def describe(self) -> str:
        guesses = counted(len(self._listing.words), "guess", "guesses")
        return f"Custom game: {counted(self.count_secrets(), 'secret')}, {guesses}"

    def as_dict(self) -> dict[str, Any]:
        sizes = {"secrets": self.count_secrets(), "guesses": len(self._listing.words)}
        replies = self._replies.name
        return {"game": "custom", **sizes, "replies": replies, "max_guesses": self.max_guesses}

    def replace(self, **options: Any) -> Self:
        if others := options.keys() - {"max_guesses"}:
            raise RulesError(f"A custom game has no {min(others)} option.")
        changed = copy(self)
        if options:
            changed.max_guesses = Rules(**options).max_guesses
        return changed

    def _place(self, word: str) -> int:
        place = self._places.get(codes.plain(word))
        if place is None:
            raise InvalidCodeError(f"{quoted(word)} is not in this game's lists.")
        return place


class WordRules(_FromLists):
    """A game of equally long words, whose letters are scored as digits would be."""

    def __init__(self, secrets: Sequence[str], guesses: Sequence[str], kind: ReplyKind) -> None:
        super().__init__(secrets, guesses)
        self._codes, self._replies, self.length = LETTERS, kind, len(secrets[0])

    def read_code(self, text: str) -> Code:
        place = self._places.get(plain_word(text))
        return read_word(text if place is None else self._listing.words[place], self.length)


class CustomGame(_FromLists):
    """A game of your own, which `strategy` and `evaluate` take in place of `Rules`.

    Secrets and guesses are strings without spaces, and every secret may be guessed.
    `reply(secret, guess)` gives any hashable value. A guess wins when it equals the secret.
    """

    def __init__(
        self,
        secrets: Iterable[str],
        reply: Callable[[str, str], Hashable],
        guesses: Iterable[str] | None = None,
        *,
        max_guesses: int | None = None,
    ) -> None:
        super().__init__(secrets, () if guesses is None else guesses)
        if not callable(reply):
            raise RulesError("reply must be a function of a secret and a guess.")
        words = self._listing.words
        self._codes, self._replies = ListedCodes(words), ListedReplies(words, reply)
        self.max_guesses = Rules(max_guesses=max_guesses).max_guesses

    def read_code(self, text: str) -> Code:
        return (self._place(text),)


def rules_of(game: Ruleset | None) -> Ruleset:
    """Check what a caller gave to a function that takes custom games too."""
    if isinstance(game, Ruleset) and not isinstance(game, Rules):
        return game
    return checked_rules(game)


def _checked_words(name: str, given: Iterable[str]) -> list[str]:
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise RulesError(f"{name} must be a list of strings.")
    words = list(islice(given, MAX_WORDS + 1))
    if len(words) > MAX_WORDS:
        raise RulesError(f"There may be at most {MAX_WORDS:,} {name}.")
    for number, word in enumerate(words, 1):
        if not isinstance(word, str):
            raise RulesError(
                f"Item {number} of {name} must be a string, not {type(word).__name__}."
            )
        if len(word) > MAX_WORD_LENGTH or word.split() != [word]:
            raise RulesError(
                f"Item {number} of {name}, {quoted(word)}, must have 1 to {MAX_WORD_LENGTH:,} "
                "characters, with no space or line end."
            )
    return list(dict.fromkeys(words))


def _places(words: Sequence[str]) -> dict[str, int]:
    """Give each word's place in the list, by the plain spelling that codes are read in."""
    places: dict[str, int] = {}
    for place, word in enumerate(words):
        if (first := places.setdefault(codes.plain(word), place)) != place:
            raise RulesError(f"{quoted(word)} and {quoted(words[first])} are read as the same.")
    return places
