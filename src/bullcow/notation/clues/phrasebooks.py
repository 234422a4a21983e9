"""The replies and colours that our own pages write, in each language that has a catalogue.

They are made by the code that words them for the pages, so the two cannot drift apart.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from io import BytesIO
from itertools import product

from bullcow.messages import Language, joined, pgettext, translate
from bullcow.notation.clues.layout import plain
from bullcow.notation.clues.words import tokens_of
from bullcow.rules import Reply, Rules
from bullcow.rules.games import BULLS, COUNTS, DIGITS, MARKS, PEGS, ReplyKind
from bullcow.rules.locks import LENGTHS, lock_sentence

Key = tuple[str, ...]

_NEEDED = re.compile(
    rb'(?m)^#:.*(?:rules/locks|rules/games/|clues/phrasebooks|messages\.py)|^"Plural'
)
"""Marks the header and the few entries that are read here. A whole catalogue is slow to parse."""


class Phrasebook:
    """One language's wording of every reply and colour, from the text of its catalogue."""

    def __init__(self, tag: str, source: bytes) -> None:
        from babel.messages.pofile import read_po

        blocks = source.replace(b"\r\n", b"\n").split(b"\n\n")
        self._tag = tag
        self._entries = read_po(BytesIO(b"\n\n".join(filter(_NEEDED.search, blocks))))
        self._tables: dict[tuple[ReplyKind, int], dict[Key, set[Reply]]] = {}

    @cached_property
    def _language(self) -> Language:
        from bullcow.locales.catalogues import Catalogue

        return Catalogue(self._tag, self._entries)

    @cached_property
    def colours(self) -> dict[str, int]:
        """The value of each colour's name, in lower case."""
        names = [plain(translate(name, self._language)).lower() for name in PEGS.names]
        return {name: value for value, name in enumerate(names) if names.count(name) == 1}

    @cached_property
    def _words(self) -> set[str]:
        """Every word that one of its replies could have."""
        from bullcow.locales.entries import english_of, forms_of, is_translated

        texts = [self._language.format_list("123", "standard")]
        for entry in self._entries:
            texts += forms_of(entry) if is_translated(entry) else english_of(entry)
        return set(_key(" ".join(texts)))

    def replies(self, rules: Rules, key: Key) -> set[Reply]:
        """Find the replies that this language words so."""
        if not all(word.isdecimal() or word in self._words for word in key):
            return set()
        kind, length = rules.reply_kind, rules.length
        if (kind, length) not in self._tables:
            table = defaultdict(set)
            for reply, message in _WORDINGS[kind](kind, length):
                table[_key(translate(message, self._language))].add(reply)
            self._tables[kind, length] = table
        return self._tables[kind, length].get(key, set())


@cache
def phrasebooks() -> list[Phrasebook]:
    """One for each language, English first."""
    from bullcow.locales.catalogues import FOLDER, TAGS, TEMPLATE

    paths = {tag: FOLDER / tag / "messages.po" for tag in TAGS} | {"en": TEMPLATE}
    return [Phrasebook(tag, path.read_bytes()) for tag, path in paths.items()]


def reply_of(rules: Rules, text: str) -> Reply | None:
    """Read a whole reply as our pages word it. None if they do not, or two languages disagree."""
    if rules.reply_kind not in _WORDINGS or not (key := _key(text)):
        return None
    replies = {reply for book in phrasebooks() for reply in book.replies(rules, key)}
    return replies.pop() if len(replies) == 1 else None


@lru_cache(maxsize=1024)
def _key(text: str) -> Key:
    """A text's words and numbers, without its punctuation."""
    return tuple(token for token in tokens_of(plain(text)) if token.isalnum())


def _marks(kind: ReplyKind, length: int) -> Iterator[tuple[Reply, str]]:
    """List each reply of marks with its lock sentence."""
    for reply in product(range(3), repeat=length) if length in LENGTHS else ():
        yield reply, lock_sentence(DIGITS, kind, reply)


def _counts(kind: ReplyKind, length: int) -> Iterator[tuple[Reply, str]]:
    """List each reply of one or two counts with each way in which a page says it."""
    for reply in product(range(length + 1), repeat=len(kind.fields)):
        if sum(reply) <= length:
            yield reply, _short_form(reply)
            yield from ((reply, kind.words(codes, reply)) for codes in (DIGITS, PEGS))
        if sum(reply) <= min(length, LENGTHS[-1]):
            yield from ((reply, lock_sentence(codes, kind, reply)) for codes in (DIGITS, PEGS))


def _short_form(reply: Reply) -> str:
    """Such as '1B 2C', as the pages' scripts draw it."""
    exact = pgettext("short reply", "{count}B", count=reply[0])
    misplaced = [pgettext("short reply", "{count}C", count=cows) for cows in reply[1:]]
    return joined(" ", [exact, *misplaced])


_WORDINGS = {COUNTS: _counts, BULLS: _counts, MARKS: _marks}
