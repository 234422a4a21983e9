"""Games made from lists: of words, or of the codes that can be the secret.

A list is a file with one entry to a line, or the entries themselves.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from io import StringIO
from itertools import islice
from typing import Any, TypeVar

from bullcow.notation.files import FilePath, read_text
from bullcow.rules import InputError, Rules, Ruleset, codes
from bullcow.rules.custom import MAX_WORDS, WordRules
from bullcow.rules.errors import counted, quoted
from bullcow.rules.games.codes.letters import plain_word
from bullcow.rules.space import MAX_LISTED
from bullcow.rules.subset import Subset

MAX_WORD_BYTES, MAX_CODE_BYTES = 16 << 20, 64 << 20
MAX_LETTERS = 10

CodeList = FilePath | Iterable[codes.CodeLike]
T = TypeVar("T")


def with_words(rules: Ruleset, words: CodeList | None, guess_words: CodeList | None) -> Ruleset:
    """The word game that has these rules' replies and guess limit. With no words, the rules."""
    if words is None:
        if guess_words is not None:
            raise InputError("--guess-words needs --words, the list of secrets.")
        return rules
    usual = Rules(replies=rules.reply_kind.name).as_dict() if rules.reply_kind.shows_win else {}
    for name, value in rules.as_dict().items():
        if name != "max_guesses" and value != usual.get(name):
            raise InputError(f"With --words, there is no --{name.replace('_', '-')}.")
    secrets = read_words(words)
    guesses = [] if guess_words is None else read_words(guess_words, len(secrets[0]))
    return WordRules(secrets, guesses, rules.reply_kind).replace(max_guesses=rules.max_guesses)


def with_secrets(rules: Ruleset, secrets: CodeList | None) -> Ruleset:
    """The game in which only these codes can be the secret. With no list, the rules."""
    if secrets is None:
        return rules
    read = partial(codes.read_secret, rules)
    chosen = frozenset(_read_each(secrets, read, "secrets", MAX_CODE_BYTES, MAX_LISTED))
    return rules if len(chosen) == rules.count_secrets() else Subset(rules.whole, chosen)


def read_words(source: CodeList, length: int | None = None) -> list[str]:
    """Read the different words, in lower case. They must be as long as the first."""

    def read(entry: object) -> str:
        nonlocal length
        if not isinstance(entry, str):
            raise InputError("a word must be text.")
        word = plain_word(entry.strip()[: 10 * MAX_LETTERS])
        length, shown = length or len(word), quoted(word)
        if any(letter.isspace() or letter in ",;" for letter in word):
            raise InputError(f"{shown} is more than one word. Put each on a line of its own.")
        if len(word) > MAX_LETTERS:
            raise InputError(f"{shown} has more than {MAX_LETTERS} letters.")
        if len(word) != length:
            letters = counted(len(word), "letter")
            raise InputError(f"{shown} has {letters}, and the first word has {length}.")
        return word

    return list(dict.fromkeys(_read_each(source, read, "words", MAX_WORD_BYTES, MAX_WORDS)))


def _read_each(
    source: CodeList, read: Callable[[Any], T], plural: str, max_bytes: int, most: int
) -> Iterator[T]:
    """Read each of a list's entries, of which it needs from 1 to `most`. Errors name the place."""
    numbered: Iterator[tuple[int, object]]
    if isinstance(source, str | os.PathLike):
        name = quoted(os.fspath(source), 200)
        numbered, unit, whole = _lines(source, max_bytes), "Line", name
    elif isinstance(source, Iterable) and not isinstance(source, bytes):
        numbered, unit, whole, name = enumerate(source, 1), "Item", "the list", "The list"
    else:
        raise InputError("A list must be the name of a file, or its entries.")
    if not (entries := list(islice(numbered, most + 1))):
        raise InputError(f"{name} has no {plural}.")
    if len(entries) > most:
        raise InputError(f"{name} has more than {most:,} entries.")
    for number, entry in entries:
        try:
            yield read(entry)
        except InputError as error:
            raise type(error)(f"{unit} {number} of {whole}: {error}") from error


def _lines(path: FilePath, max_bytes: int) -> Iterator[tuple[int, str]]:
    """A file's different entries. Empty lines and # comments are passed over."""
    seen: set[str] = set()
    for number, line in enumerate(StringIO(read_text(path, max_bytes)), 1):
        if line not in seen:
            seen.add(line)
            # A spreadsheet may add quotes, and separators for its empty cells.
            if entry := line.partition("#")[0].strip().strip(',;"').strip():
                yield number, entry
