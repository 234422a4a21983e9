import copy
import json
import pickle

import pytest

from bullcow.messages import (
    Language,
    _,
    capitalised,
    commas,
    joined,
    listed,
    message_of,
    ngettext,
    npgettext,
    pgettext,
    rounded,
    sentences,
    translate,
)
from bullcow.rules import InputError


class Other(Language):
    def pgettext(self, context, message):
        plain = {"Try {names}.": "{names}を試す。", "Red": "赤"}
        return f"{context}:{message}" if context else plain.get(message, message)

    def npgettext(self, context, one, many, count):
        return "残り{count}。"

    def format_number(self, number):
        return f"{number:,}".translate(str.maketrans(",.", ".,"))

    def format_list(self, items, style):
        return ("か" if style == "or" else "と").join(items)


MESSAGE = sentences(
    _("Try {names}.", names=listed([_("Red"), "{Ann}", rounded(2.5, 2)], "or")),
    "",
    ngettext("{count} is left.", "{count} are left.", 5040),
)


def test_a_message_is_its_english_text():
    assert json.dumps(MESSAGE) == '"Try Red, {Ann} or 2.50. 5,040 are left."'
    assert npgettext("reply", "{count} bull", "{count} bulls", 1) == "1 bull"
    assert joined(" · ", [commas("12"), None, listed("ab")]) == "1, 2 · a and b"


@pytest.mark.parametrize(
    "carry",
    [
        copy.copy,
        copy.deepcopy,
        lambda message: pickle.loads(pickle.dumps(message)),
        lambda message: message_of(pickle.loads(pickle.dumps(InputError(message)))),
    ],
)
def test_a_message_can_be_translated_after_it_has_travelled(carry):
    assert translate(carry(MESSAGE), Other()) == "赤か{Ann}か2,50を試す。残り5.040。"


def test_only_messages_are_translated():
    value = {"name": "Red", "all": (_("Red"), pgettext("verb", "Guess"), 1000, None)}
    assert translate(value, Other()) == {"name": "Red", "all": ["赤", "verb:Guess", 1000, None]}
    assert message_of(OSError(2, "Gone")) == "[Errno 2] Gone"


def test_a_sentence_gets_its_capital_in_each_language():
    class German(Language):
        def pgettext(self, context, message):
            return {"red": "rot"}.get(message, message)

    sentence = capitalised(_("{colour}!", colour=_("red")))
    assert (sentence, translate(sentence, German())) == ("Red!", "Rot!")
