"""Clues from any form in which callers give them: text, data, or a text and then data."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import Any

from bullcow.messages import _, message_of, sentences
from bullcow.notation.clues.declarations import declarations_in
from bullcow.notation.clues.errors import AmbiguousClueError
from bullcow.notation.clues.layout import LONE_CLUE, Line, laid_out
from bullcow.notation.clues.questions import Questions, game_offers, you_may_choose
from bullcow.notation.clues.readings import READINGS, check_reading, checked_clue
from bullcow.notation.clues.replies import ReplyReader, Said
from bullcow.notation.clues.scanning import scan
from bullcow.notation.clues.segments import MAX_CLUES
from bullcow.notation.clues.spelling import in_names, spelling_of
from bullcow.rules import Clue, InputError, Rules, codes
from bullcow.rules.clue import REPLY_FIELDS
from bullcow.rules.errors import quoted

ClueLike = str | Clue | Mapping[str, Any] | tuple[codes.CodeLike, tuple[int, ...] | int | str]
"""A `Clue`, its JSON form, or `(guess, reply)` with `(bulls, cows)`, a number or marks. Or text."""

MAX_CHARACTERS, MAX_LINES = 100_000, 5000


class Sheet:
    """What somebody wrote or tapped in, before a reading is applied."""

    def __init__(
        self, rules: Rules, text: str, data: list[object], names: Sequence[str], language: str
    ) -> None:
        self.rules, self._text, self._data = rules, text, data
        if len(text) > MAX_CHARACTERS:
            raise InputError(
                _("The clues may have at most {limit} characters.", limit=MAX_CHARACTERS)
            )
        if len(lines := laid_out(text)) > MAX_LINES:
            raise InputError(
                _("The clues may have at most {limit} lines that are not empty.", limit=MAX_LINES)
            )
        self._declared = declarations_in(lines, language)
        try:
            self._spelling = spelling_of(rules, self._declared.colours or names)
        except InputError as error:
            if offers := self._declared.colours and game_offers(text, self._declared, None, rules):
                question = message_of(error)
                message = sentences(question, you_may_choose(offers[:1]))
                raise AmbiguousClueError(message, offers, question=question) from error
            raise
        self.names = self._spelling.names
        """The person's own name for each symbol, if they gave any."""
        self._found = scan(self._declared, self._spelling)
        self._left_out: list[Line] = []

    def clues(self, reading: str) -> list[Clue]:
        """Give the clues under a reading, or raise the next question."""
        settled = Questions(self._text, self._declared, self._found).settle(READINGS[reading])
        clues, self._left_out = settled.clues, settled.left_out
        if len(clues) > MAX_CLUES:
            raise InputError(_("There may be at most {limit} clues.", limit=MAX_CLUES))
        for number, given in enumerate(self._data, len(clues) + 1):
            try:
                clues.append(_from_data(self.rules, given, reading))
            except InputError as error:
                # Translators: {problem} is a whole sentence.
                message = _("Clue {number}: {problem}", number=number, problem=message_of(error))
                raise type(error)(message) from error
        return clues

    def other_readings(self, given: str) -> Iterator[tuple[str, list[Clue]]]:
        """List the clues under each other reading that changes them and is possible."""
        usual = self.clues(given)
        for reading in READINGS:
            with suppress(InputError):
                if reading != given and (clues := self.clues(reading)) != usual:
                    yield reading, clues

    def unnamed(self, code: codes.CodeLike) -> codes.CodeLike:
        """Rewrite a code from the person's own names to the rules' own symbols."""
        if self.names and isinstance(code, str):
            return codes.write(self.rules, self._spelling.read(code[:1000]))
        return code

    def named(self, code: str) -> str:
        """Write a code in the person's own names, if they gave any."""
        return in_names(self.names, code)

    def as_fields(self) -> dict[str, Any]:
        """Give what an answer says of the text itself: the lines passed over, and the names."""
        unread = sorted(chain(*self._found.gaps, self._left_out))
        lines = [{"line": line.number, "text": line.written} for line in unread if line.written]
        return {"passed_over": lines, "names": self.names}


def read_sheet(
    rules: Rules,
    clues: str | Iterable[ClueLike],
    most: int | None = None,
    names: Sequence[str] = (),
    language: str = "en",
) -> Sheet:
    """Take in text or a list, which may have `most` clues. A list may begin with one whole text.

    `language` is the tag of the page that the text was put into.
    """
    if isinstance(clues, bytes | Mapping) or not isinstance(clues, Iterable):
        raise InputError("The clues must be a list, such as [('0123', (1, 2))], or text.")
    items: list[Any] = [clues] if isinstance(clues, str) else list(islice(clues, most and most + 1))
    if most is not None and len(items) > most:
        raise InputError(_("There may be at most {limit} clues.", limit=most))
    if not isinstance(clues, str) and all(isinstance(item, str) for item in items):
        items = ["\n".join(lone_clues(items))]
    text = items.pop(0) if isinstance(items[0], str) else ""
    # Half of a surrogate pair cannot be quoted back in UTF-8, so it becomes a question mark.
    return Sheet(rules, text.encode(errors="replace").decode(), items, names, language)


def read_clues(
    rules: Rules, clues: str | Iterable[ClueLike], reading: str = "bulls-first"
) -> list[Clue]:
    """Read and check clues. The reading says what two bare numbers mean."""
    check_reading(reading)
    return read_sheet(rules, clues).clues(reading)


def lone_clues(texts: Iterable[str]) -> list[str]:
    """Make a line of each clue that was given by itself, marked so that none passes for a title."""
    return [LONE_CLUE + line for text in texts for line in text.splitlines() if line.strip()]


def typed_clue(
    rules: Rules, guess: str, typed: str, reading: str = "bulls-first"
) -> tuple[Clue, ClueLike]:
    """Read a reply that was typed by itself. Give its clue, and the data for another reading."""
    lines = laid_out(LONE_CLUE + typed[:30_000])
    said = ReplyReader(rules).read(lines[0].text if lines else typed)
    if said is None:
        example = rules.reply_kind.example
        raise InputError(f"{quoted(typed)} is not a reply. Type one such as {example}, or win.")
    clue = checked_clue(rules, codes.read(rules, guess), said, READINGS[reading])
    return clue, (guess, said.numbers) if said.is_bare and not said.says_win else clue


def _from_data(rules: Rules, clue: object, reading: str) -> Clue:
    kind, is_pair = rules.reply_kind, not isinstance(clue, Clue | Mapping)
    if isinstance(clue, Clue):
        clue = {name: getattr(clue, name) for name in ("guess", "win", *REPLY_FIELDS)}
    elif isinstance(clue, tuple | list) and len(clue) == 2:
        values = clue[1] if isinstance(clue[1], tuple | list) else [clue[1]]
        given = zip(kind.fields, values, strict=True) if len(values) == len(kind.fields) else ()
        clue = {"guess": clue[0], **dict(given)}
    elif not isinstance(clue, Mapping):
        raise InputError(
            "A clue must be a Clue, its JSON form or (guess, reply), unless a list is all text."
        )
    code, says_win = codes.read(rules, clue.get("guess", "")), clue.get("win") is True
    is_only_a_win = says_win and all(clue.get(name) is None for name in REPLY_FIELDS)
    numbers = () if is_only_a_win else kind.from_fields(clue)
    said = Said(numbers, is_bare=is_pair and len(numbers) == 2, says_win=says_win)
    return checked_clue(rules, code, said, READINGS[reading])
