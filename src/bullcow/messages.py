"""Sentences that can be worded in any language.

A `Message` is its English text, and also keeps the template and values that it was made from. Code
treats it as a string until a page or an answer of the API passes it to `translate`. Cutting it up
or putting it in an f-string leaves plain English, so build longer texts with `listed`, `sentences`
and `joined`.

Templates are literal strings, so that Babel can extract them, and have values such as `{name}`. A
value is a string, another message, or a number. A `Decimal` is shown with the digits that it has.
"""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from functools import reduce
from typing import Any, Literal, NamedTuple

ListStyle = Literal["standard", "or"]
"""CLDR's names for 'a, b and c' and 'a, b or c'."""


class Language:
    """A reader's language: gettext's look-ups, and how it writes numbers and lists.

    This one is the templates' own English. `locales` has a subclass for the others.
    """

    def pgettext(self, context: str, message: str) -> str:
        return message

    def npgettext(self, context: str, one: str, many: str, count: int) -> str:
        return one if count == 1 else many

    def format_number(self, number: int | Decimal) -> str:
        return f"{Decimal(number):,f}"

    def format_list(self, items: Sequence[str], style: ListStyle) -> str:
        if len(items) < 2:
            return "".join(items)
        return f"{', '.join(items[:-1])} {'or' if style == 'or' else 'and'} {items[-1]}"


ENGLISH = Language()


class _Template(NamedTuple):
    context: str
    text: str
    plural: str | None
    values: Mapping[str, Any]

    def word(self, language: Language) -> str:
        context, text, plural, values = self
        if plural is None:
            text = language.pgettext(context, text)
        else:
            text = language.npgettext(context, text, plural, values["count"])
        return text.format_map({name: _word(value, language) for name, value in values.items()})


class _List(NamedTuple):
    items: tuple[object, ...]
    style: ListStyle

    def word(self, language: Language) -> str:
        items = [_word(item, language) for item in self.items]
        return language.format_list(items, self.style) if items else ""


class _Joined(NamedTuple):
    items: tuple[str, ...]
    separator: str

    def word(self, language: Language) -> str:
        text = ""
        for item in self.items:
            # Chinese and Japanese full stops are wide, and have their space built in.
            tight = not text or (self.separator == " " and text.endswith(("。", "！", "？")))
            text += ("" if tight else self.separator) + _word(item, language)
        return text


class _Capitalised(NamedTuple):
    sentence: str

    def word(self, language: Language) -> str:
        text = _word(self.sentence, language)
        return text[:1].upper() + text[1:]


_Source = _Template | _List | _Joined | _Capitalised


class Message(str):
    """English text that can be worded again in another language."""

    source: _Source

    def __deepcopy__(self, memo: object) -> "Message":
        return self


def _message(source: _Source) -> Message:
    message = Message(source.word(ENGLISH))
    message.source = source
    return message


def _word(value: object, language: Language) -> str:
    if isinstance(value, Message) and language is not ENGLISH:
        return value.source.word(language)
    return language.format_number(value) if isinstance(value, int | Decimal) else str(value)


def _(template: str, /, **values: object) -> Message:
    """A message with named values: `_("Clue {number} is damaged.", number=2)`."""
    return _message(_Template("", template, None, values))


def pgettext(context: str, template: str, /, **values: object) -> Message:
    """A message whose English has several senses. The context tells translators which."""
    return _message(_Template(context, template, None, values))


def ngettext(one: str, many: str, count: int, /, **values: object) -> Message:
    """A message whose wording depends on a number, which it may show as `{count}`."""
    return _message(_Template("", one, many, {"count": count, **values}))


def npgettext(context: str, one: str, many: str, count: int, /, **values: object) -> Message:
    """`ngettext` with a context."""
    return _message(_Template(context, one, many, {"count": count, **values}))


def listed(items: Iterable[object], style: ListStyle = "standard") -> Message:
    """Values as a list in the reader's language, such as '7, 3 and 8'."""
    return _message(_List(tuple(items), style))


def commas(phrases: Iterable[str]) -> str:
    """One or more phrases with only commas between them, such as '1 bull, 2 cows'."""

    def pair(first: str, second: str) -> str:
        # Translators: Two phrases in a row, as in "1 bull, 2 cows". Use your usual comma.
        return pgettext("list", "{first}, {second}", first=first, second=second)

    return reduce(pair, phrases)


def capitalised(sentence: str) -> Message:
    """A whole sentence with a capital first letter. It may begin with a value, such as a colour."""
    return _message(_Capitalised(sentence))


def joined(separator: str, parts: Iterable[str | None]) -> Message:
    """Whole phrases with a separator such as ' · ' between them. Empty ones are left out."""
    return _message(_Joined(tuple(filter(None, parts)), separator))


def sentences(*parts: str | None) -> Message:
    """Whole sentences, one after another. Empty ones are left out."""
    return joined(" ", parts)


def rounded(number: float, places: int) -> Decimal:
    """A number as a message's value, to be shown with this many decimal places."""
    return Decimal(f"{number:.{places}f}")


def translate(value: Any, language: Language) -> Any:
    """A copy of a JSON-like value, with every message in it worded as a plain string."""
    if isinstance(value, Message):
        return value.source.word(language)
    if isinstance(value, dict):
        return {key: translate(item, language) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [translate(item, language) for item in value]
    return value


def message_of(error: BaseException) -> str:
    """An exception's text, still as a message if it was raised with one."""
    return error.args[0] if error.args and isinstance(error.args[0], Message) else str(error)
