"""Reading and checking one entry of a catalogue: a message and its translation."""

import re
from gettext import c2py

from babel.messages.catalog import Catalog, Message

VALUE = re.compile(r"%\(\w+\)s|\{\{|\}\}|\{\w+\}|[{}]")
"""A named value, or a brace that would be taken for part of one."""
TAG = re.compile(r"(</?[a-zA-Z][^<>]*>)")


def key_of(context: str | None, english: str) -> str:
    """What gettext looks a message up by."""
    return f"{context}\x04{english}" if context else english


def english_of(entry: Message) -> list[str]:
    """The message, followed by its plural if it has one."""
    return [entry.id] if isinstance(entry.id, str) else list(entry.id)


def forms_of(entry: Message) -> list[str]:
    """The translation, in each of the language's plural forms if it has them."""
    return [entry.string] if isinstance(entry.string, str) else list(entry.string or [""])


def is_translated(entry: Message) -> bool:
    """Whether an entry has a translation that is not marked as fuzzy. A header has none."""
    return bool(entry.id) and not entry.fuzzy and all(forms_of(entry))


def fault(entry: Message, catalogue: Catalog) -> str | None:
    """Why a translation cannot be used, unless it has exactly its message's values and tags."""
    english, forms = english_of(entry), forms_of(entry)
    needed = catalogue.num_plurals if entry.pluralizable else 1
    if len(forms) != needed:
        return f"It needs {needed} plural forms, and has {len(forms)}."
    values, tags = set(VALUE.findall(" ".join(english))), sorted(TAG.findall(english[-1]))
    for form, text in enumerate(forms):
        found = set(VALUE.findall(text))
        # 'One code fits' needs no count, but the Russian form for 1 also serves 21.
        as_singular = found == set(VALUE.findall(english[0]))
        if found != values and not (as_singular and _serves_only_one(form, catalogue)):
            return f"{text!r} must have exactly these values: {' '.join(sorted(values)) or 'none'}."
        if sorted(TAG.findall(text)) != tags:
            return f"{text!r} must have exactly these tags: {' '.join(tags) or 'none'}."
    return None


def _serves_only_one(form: int, catalogue: Catalog) -> bool:
    form_of = c2py(catalogue.plural_expr)
    return all(form_of(count) != form for count in range(2, 102))
