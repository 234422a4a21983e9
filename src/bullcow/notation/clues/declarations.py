"""The lines of a text that are about the text: its words, its colours and the person's answers."""

import re
from dataclasses import dataclass, field

from bullcow.messages import _, message_of
from bullcow.notation.clues.layout import Line
from bullcow.notation.clues.words import MEANINGS, UNSPACED, Vocabulary
from bullcow.rules import InputError
from bullcow.rules.errors import quoted

NOT_A_CLUE = "not a clue"

_CJK = re.compile(f"[{UNSPACED}\\u3000-\\u303f\\uff01-\\uff5e]")
"""Those languages' scripts, and the wide letters and punctuation that their keyboards type."""
_COLOURS = re.compile(r"(?i)[ \"]*(?:colou?rs|letters) ?:([^=:0-9]*)")
_SETTING = re.compile(r"(?i)(numbers|numbered|reply to [^=]+?) ?= ?(.*?)")
_MEANING = re.compile(r"[ \"]*([^=0-9]{1,100}?) ?(=|: | - )([^=:0-9]{1,80}?)[\s,;\".]*")


@dataclass
class Declarations:
    """What a text declares. `lines` are its other lines."""

    lines: list[Line] = field(default_factory=list)
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    colours: list[str] = field(default_factory=list)
    answers: dict[str, tuple[str, Line]] = field(default_factory=dict)
    """By subject, such as `numbers` or `reply to 1234`."""
    is_b_exact: bool = True
    """False for Chinese, Japanese and Korean, in which the mark B means misplaced."""

    def answer(self, subject: str) -> str:
        return self.answers[subject.lower()][0] if subject.lower() in self.answers else ""


def declarations_in(lines: list[Line], language: str) -> Declarations:
    """Take the declarations out of some lines. `language` is the tag of their writer's."""
    has_cjk = any(_CJK.search(line.written) for line in lines)
    found = Declarations(is_b_exact=not (has_cjk or language.startswith(("zh", "ja", "ko"))))
    for line in lines:
        try:
            if line.is_comment or not _take(found, line):
                found.lines.append(line)
        except InputError as error:
            raise InputError(line.with_place(message_of(error))) from error
    return found


def split_names(text: str) -> list[str]:
    """Split a list of names at its commas, or else at its spaces. `ABCDEF` is six letters."""
    text = re.sub(r"\s(?:and|&)\s", "," if re.search("[,;]", text) else " ", text.strip(' \t",;.'))
    names = [
        name.strip(' "') for name in re.split("[,;]" if re.search("[,;]", text) else r"\s", text)
    ]
    names = [name for name in names if name]
    return [*names[0]] if len(names) == 1 and names[0].isupper() else names


def _take(found: Declarations, line: Line) -> bool:
    if (colours := _COLOURS.fullmatch(line.text)) and len(names := split_names(colours[1])) > 1:
        if found.colours not in ([], names):
            raise InputError(_("The colours have been named already."))
        found.colours = names
    elif setting := _SETTING.fullmatch(line.text.strip()):
        found.answers[setting[1].lower()] = setting[2], line
    elif meaning := len(line.text) < 300 and _MEANING.fullmatch(line.text):
        return _declare(
            found.vocabulary, meaning[1].strip(), meaning[2], meaning[3].strip().lower()
        )
    else:
        return False
    return True


def _declare(vocabulary: Vocabulary, phrase: str, sign: str, meant: str) -> bool:
    """Learn from `treffer = exact`, or from a legend such as `Cow: right place`."""
    word, meaning = (
        [w for w in Vocabulary().loud(part) if w.meaning != "correct"] for part in (phrase, meant)
    )
    is_known = len(word) == 1 and word[0].meaning in MEANINGS[:2] and len(phrase.split()) == 1
    is_placing = len(meaning) == 1 and meaning[0].meaning in MEANINGS[:2] and " " in meaning[0].root
    is_code = re.fullmatch(r"[A-Z]{3,}|\S+(?: \S+){2,}", phrase) and meant == "none"
    if sign == "=" and meant in (*MEANINGS, "ignore") and phrase and not is_code:
        vocabulary.declare(phrase, meant)
    elif is_placing and phrase and (sign == "=" or is_known):
        vocabulary.declare(phrase, meaning[0].meaning)
    elif sign == "=" and is_known and [w.meaning for w in meaning] == ["unknown"]:
        raise InputError(
            _(
                "{text} is no meaning. Choose from {meanings}.",
                text=quoted(meant),
                meanings=", ".join(MEANINGS),
            )
        )
    else:
        return False
    return True
