"""Jinja templates that are filled in for a reader of one language."""

import re
from contextvars import ContextVar
from typing import Any

from jinja2 import BaseLoader, Environment, Template
from markupsafe import escape

from bullcow.locales.catalogues import Catalogue
from bullcow.locales.entries import TAG
from bullcow.messages import rounded, translate

# All languages share the compiled templates, and a macro cannot see its caller's variables.
_reader: ContextVar[Catalogue] = ContextVar("reader")


def environment(loader: BaseLoader) -> Environment:
    """Set Jinja up with gettext's functions, and the filters `number` and `worded`."""
    made = Environment(
        loader=loader,
        extensions=["jinja2.ext.i18n"],
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    made.install_gettext_callables(  # type: ignore[attr-defined]
        gettext=lambda text: _as_html(_reader.get().pgettext("", text)),
        ngettext=lambda *texts: _as_html(_reader.get().npgettext("", *texts)),
        pgettext=lambda *texts: _as_html(_reader.get().pgettext(*texts)),
        npgettext=lambda *texts: _as_html(_reader.get().npgettext(*texts)),
        newstyle=True,
    )
    made.filters["number"] = lambda n, places=0: _reader.get().format_number(rounded(n, places))
    made.filters["worded"] = lambda message: translate(message, _reader.get())
    return made


def fill(template: Template, language: Catalogue, values: dict[str, Any]) -> str:
    """Render a template. Messages among the values are translated too."""
    _reader.set(language)
    return template.render(translate(values, language), language=language)


def _as_html(translation: str) -> str:
    """Escape all but the tags, because Jinja trusts a translation, even inside an attribute.

    A catalogue has already refused any tag that the English does not have.
    """
    pieces = TAG.split(re.sub(r"%(?!\(\w+\)s)%?", "%%", translation))
    return "".join(piece if index % 2 else escape(piece) for index, piece in enumerate(pieces))
