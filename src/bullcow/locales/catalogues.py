"""The languages that there are catalogues for, read straight from their .po files."""

from collections.abc import Sequence
from decimal import Decimal
from functools import cache, cached_property
from gettext import c2py
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.core import get_global
from babel.lists import format_list
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po
from babel.numbers import get_decimal_symbol, get_group_symbol

from bullcow.locales.entries import english_of, fault, forms_of, is_translated, key_of
from bullcow.locales.pseudo import pseudo_catalogue
from bullcow.messages import Language, ListStyle

FOLDER = Path(__file__).parent
TEMPLATE = FOLDER / "messages.pot"
PSEUDO = "pseudo"

# Read at once, so that an upgrade on disk cannot mix two releases. Parsing waits for a reader.
_SOURCES = {path.parent.name: path.read_bytes() for path in sorted(FOLDER.glob("*/messages.po"))}
TAGS = ("en", *_SOURCES)

# Whole numbers that between them fall in every plural category.
_SAMPLE_COUNTS = (*range(1, 112), 0, 1_000_000)

Translation = str | dict[str, str]
"""A text, or one for each of the language's plural categories in CLDR, such as 'few'."""


class Catalogue(Language):
    """One language's translations. A missing, fuzzy or faulty one gives way to the English."""

    def __init__(self, tag: str, entries: Catalog) -> None:
        self.tag = tag
        self.locale = locale_of(tag)
        self._translations: dict[str, Translation] = {}
        self.for_scripts: dict[str, Translation] = {}
        """The translations that the pages' scripts use, by their gettext keys."""
        forms = self._forms_by_category(entries)
        for entry in entries:
            if is_translated(entry) and not fault(entry, entries):
                texts, key = forms_of(entry), key_of(entry.context, english_of(entry)[0])
                self._translations[key] = (
                    {category: texts[form] for category, form in forms.items()}
                    if entry.pluralizable
                    else texts[0]
                )
                if any(path.endswith(".js") for path, _line in entry.locations):
                    self.for_scripts[key] = self._translations[key]

    def _forms_by_category(self, entries: Catalog) -> dict[str, int]:
        """Which of gettext's numbered forms each of CLDR's categories takes."""
        form_of = c2py(entries.plural_expr)
        forms: dict[str, int] = {}
        for count in _SAMPLE_COUNTS:
            forms.setdefault(self.locale.plural_form(count), form_of(count))
        # In Russian only fractions are 'other', and they take the same form as 2.
        return {"other": form_of(2)} | forms

    def pgettext(self, context: str, message: str) -> str:
        found = self._translations.get(key_of(context, message))
        return found if isinstance(found, str) else message

    def npgettext(self, context: str, one: str, many: str, count: int) -> str:
        found = self._translations.get(key_of(context, one))
        if isinstance(found, dict):
            return found[self.locale.plural_form(count)]
        return super().npgettext(context, one, many, count)

    @cached_property
    def _separators(self) -> dict[int, str]:
        return {ord(","): get_group_symbol(self.locale), ord("."): get_decimal_symbol(self.locale)}

    def format_number(self, number: int | Decimal) -> str:
        """Write a number with this language's separators. Babel's own function would round it."""
        return super().format_number(number).translate(self._separators)

    def format_list(self, items: Sequence[str], style: ListStyle) -> str:
        if self.locale.language == "en":
            return super().format_list(items, style)
        return format_list(items, style, self.locale)


@cache
def language(tag: str) -> Catalogue:
    """The catalogue of one of `TAGS`, or of `PSEUDO`."""
    if tag == PSEUDO:
        return Catalogue("en-XA", pseudo_catalogue(read_po(BytesIO(TEMPLATE.read_bytes()))))
    return Catalogue(tag, Catalog() if tag == "en" else read_po(BytesIO(_SOURCES[tag])))


def locale_of(tag: str) -> Locale:
    return Locale.parse(tag.removesuffix("-XA"), sep="-")


@cache
def own_names() -> dict[str, str]:
    """What each language calls itself, by its tag."""
    names = {tag: str(locale_of(tag).display_name) for tag in TAGS}
    return {tag: name[0].upper() + name[1:] for tag, name in names.items()}


def closest(wanted: str) -> str | None:
    """The tag that serves a reader of some language: 'pt' for 'pt-BR', 'zh-Hant' for 'zh-TW'."""
    base, *rest = wanted.strip().lower().replace("_", "-").split("-")
    likely = get_global("likely_subtags")
    usual = likely.get(f"{base}_{''.join(rest[:1]).upper()}") or likely.get(base, "")
    known = {tag.lower(): tag for tag in TAGS}
    choices = [f"{base}-{part}" for part in (*rest, *usual.lower().split("_")[1:2])]
    return next((known[choice] for choice in (*choices, base) if choice in known), None)


def chosen(wanted: str) -> str | None:
    """Like `closest`, for a language that a person has asked for. That may be `PSEUDO`."""
    return PSEUDO if wanted == PSEUDO else closest(wanted)
