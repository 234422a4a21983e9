"""The template, the catalogues, and what becomes of a translation that is missing or wrong."""

from decimal import Decimal
from io import BytesIO

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po
from jinja2 import DictLoader

from bullcow.locales.catalogues import FOLDER, TAGS, TEMPLATE, Catalogue
from bullcow.locales.entries import english_of, fault, is_translated, key_of
from bullcow.locales.extraction import extract
from bullcow.locales.templating import environment, fill
from bullcow.messages import _, listed, ngettext, translate
from bullcow.web.http.language import script_key

UPDATE = "Run scripts/translations."


def read(path):
    return read_po(BytesIO(path.read_bytes()), abort_invalid=True)


def messages(catalogue):
    """Each with whether a script uses it, since only those are sent to browsers."""
    return {
        (entry.context, entry.id, any(path.endswith(".js") for path, _line in entry.locations))
        for entry in catalogue
        if entry.id
    }


def russian(translations):
    entries = Catalog("ru")
    for english, translation in translations.items():
        entries.add(english, translation, [("page.js", 1)])
    return Catalogue("ru", entries)


def rendered(source, catalogue, **values):
    return fill(environment(DictLoader({"page": source})).get_template("page"), catalogue, values)


def test_the_template_is_current():
    assert messages(read(TEMPLATE)) == messages(extract()), UPDATE


def test_no_two_messages_share_a_key_in_the_scripts():
    keys = [key_of(entry.context, english_of(entry)[0]) for entry in read(TEMPLATE) if entry.id]
    assert len(set(map(script_key, keys))) == len(keys)


@pytest.mark.parametrize("tag", TAGS[1:])
def test_every_translation_has_its_messages_values_and_tags(tag):
    """A missing one is no fault, so that a contributor need write only the English."""
    catalogue = read(FOLDER / tag / "messages.po")
    assert messages(catalogue) == messages(read(TEMPLATE)), UPDATE
    done = [entry for entry in catalogue if is_translated(entry)]
    assert done
    assert [why for entry in done if (why := fault(entry, catalogue))] == []


def test_messages_are_found_wherever_they_stand(tmp_path):
    (tmp_path / "a.py").write_text(
        '# Translators: A note\n# on two lines.\n_("Outer {x}", x=pgettext("sense", "In" "ner"))\n'
    )
    (tmp_path / "b.js").write_text(
        '/** _("Comment") */\nconst text = `${_("Long " +\n"one", { x: ngettext("a", "b", 2) })}`;'
    )
    (tmp_path / "c.html").write_text("{# Translators: Short. #}{% trans %}<b>Go</b>{% endtrans %}")
    found = {(e.context, e.id): e.auto_comments for e in extract(tmp_path) if e.id}
    assert found == {
        (None, "Outer {x}"): ["A note on two lines."],
        ("sense", "Inner"): [],
        (None, "Long one"): [],
        (None, ("a", "b")): [],
        (None, "<b>Go</b>"): ["Short."],
    }
    (tmp_path / "d.py").write_text('_(f"Hello, {name}")')
    with pytest.raises(ValueError, match=r"d\.py:1: _ needs its text as literal strings"):
        extract(tmp_path)


def test_plurals_numbers_and_lists_follow_the_language():
    forms = ("{count} бык", "{count} быка", "{count} быков")
    catalogue = russian({("{count} bull", "{count} bulls"): forms})
    bulls = [ngettext("{count} bull", "{count} bulls", count) for count in (21, 3, 5040)]
    assert translate(listed(bulls), catalogue) == "21 бык, 3 быка и 5\xa0040 быков"
    assert catalogue.format_number(Decimal("2.50")) == "2,50"
    by_category = dict(zip(("one", "few", "many", "other"), (*forms, forms[1]), strict=True))
    assert catalogue.for_scripts == {"{count} bull": by_category}


@pytest.mark.parametrize(
    "translation",
    ["", "Привет", "Привет, {имя}", "{name} {", "{name.__class__}", "{name} {more}", "<b>{name}"],
)
def test_a_missing_or_faulty_translation_gives_way_to_english(translation):
    catalogue = russian({"Hello, {name}": translation})
    assert translate(_("Hello, {name}", name="Ada"), catalogue) == "Hello, Ada"
    assert catalogue.for_scripts == {}


def test_a_form_that_also_serves_21_must_show_the_count():
    english, forms = ("One try", "{count} tries"), ("Один ход", "{count} хода", "{count} ходов")
    assert russian({english: forms}).npgettext("", *english, 21) == "{count} tries"
    german = Catalog("de")
    german.add(english, ("Ein Versuch", "{count} Versuche"))
    assert Catalogue("de", german).npgettext("", *english, 1) == "Ein Versuch"


def test_names_and_translations_stay_text_in_a_template():
    catalogue = russian(
        {
            "<b>Hi</b>, %(name)s": "%(name)s, <b>100% да</b> & <!--",
            "Label": '" onfocus="run()',
            "<b>Bold</b>": '<b onclick="run()">Да</b>',
            "Plain": "<script>run()</script>",
        }
    )
    hello = rendered("{% trans %}<b>Hi</b>, {{ name }}{% endtrans %}", catalogue, name="<i>%s")
    assert hello == "&lt;i&gt;%s, <b>100% да</b> &amp; &lt;!--"
    assert rendered('{{ _("Label") }}', catalogue) == "&#34; onfocus=&#34;run()"
    assert rendered('{{ _("<b>Bold</b>") }} {{ _("Plain") }}', catalogue) == "<b>Bold</b> Plain"
