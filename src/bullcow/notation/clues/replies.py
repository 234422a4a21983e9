"""One reply as people write it. It is read only if every word is known and it has one meaning.

Each kind of reply has a row in `FORMS`, with the shapes that are tried.
"""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from bullcow.notation.clues import phrasebooks
from bullcow.notation.clues.words import (
    LETTER_PAIRS,
    LONE_LETTERS,
    MEANINGS,
    QUIET,
    Vocabulary,
    Word,
)
from bullcow.rules import Reply, Rules
from bullcow.rules.games import BULLS, COUNTS, MARKS, PRODUCT
from bullcow.rules.numbers import to_int

_OTHER = {"exact": "misplaced", "misplaced": "exact"}
_NAMES_A_DIGIT = re.compile(r"\b(?:(?:the|digit|number) [0-9]|[02-9] is)\b")
_SEPARATOR = re.compile(r"-{1,2}(?= (?![+-](?: |$))|[0-9]+[^\W\d])")
_MARK = {"exact": "B", "misplaced": "C", "none": "-"}

Words = Sequence[Word]
Term = tuple[Word, str]
"""A label and its count: a number in figures, `all` or `rest`."""


@dataclass(frozen=True)
class Said:
    """A reply as it was written. A win by itself has no `numbers`."""

    numbers: Reply = ()
    is_bare: bool = False
    """Two numbers with no names, whose order a header or the reading gives."""
    is_whole: bool = True
    """False if it leaves a count out, so that a next line could change it."""
    says_win: bool = False
    shows: Mapping[str, str] = field(default_factory=dict)
    """What this reply shows its letters and dashes to mean."""


@dataclass
class ReplyReader:
    """Reads the replies of one text. `shown` is what its replies say of letters and dashes."""

    rules: Rules
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    shown: Mapping[str, str] = field(default_factory=dict)
    is_b_exact: bool = True
    """Whether marks with no letter but B are our own, if the other replies do not tell."""

    @property
    def form(self) -> "Form":
        return FORMS[self.rules.reply_kind]

    def read(self, text: str) -> Said | None:
        """Read a piece of text as a reply, or give None if that is not certain."""
        words = self.vocabulary.split(text) if len(text) <= self.form.longest else []
        loud = [word for word in words if word.meaning not in (*QUIET, "sign")]
        if says_win := bool(loud) and loud[-1].meaning == "win":
            if len(loud) == 1:
                return Said(says_win=True)
            words = words[: words.index(loud[-1])]
        said = next(filter(None, (shape(self, words) for shape in self.form.shapes)), None)
        if said:
            return replace(said, says_win=says_win)
        # The shapes cover counts in English, so most text has no need to load the catalogues.
        is_foreign = any(word.meaning == "unknown" or not word.text.isascii() for word in words)
        reply = (
            phrasebooks.reply_of(self.rules, text) if is_foreign or not self.form.counts else None
        )
        return Said(reply) if reply else None


def reply_from(counts: Mapping[str, int]) -> Reply:
    """Work out bulls and cows from any two of the counts `exact`, `misplaced` and `total`."""
    bulls = counts["exact"] if "exact" in counts else counts["total"] - counts["misplaced"]
    return bulls, counts["misplaced"] if "misplaced" in counts else counts["total"] - bulls


def _trimmed(words: Words) -> Words:
    """Drop the quiet words at either end, and a dash that parts the reply from its code."""
    loud = [at for at, word in enumerate(words) if word.meaning not in QUIET]
    words = words[loud[0] : loud[-1] + 1] if loud else []
    dashes = _SEPARATOR.match(_text(words))
    return _trimmed(words[dashes.end() :]) if dashes else words


def _text(words: Words) -> str:
    return "".join(word.gap + word.text for word in words).strip()


def _is_count(word: Word) -> bool:
    return word.meaning.isdecimal() or word.meaning in ("all", "rest")


def _in_figures(words: Words) -> str:
    plain = [w._replace(text=w.meaning) if _is_count(w) else w for w in _trimmed(words)]
    return re.sub("[\"']", "", _text(plain))


def _figures(reader: ReplyReader, words: Words) -> Said | None:
    """`1 2`, `+1 -2` or `0`."""
    text = _in_figures(words)
    if pair := re.fullmatch(r"([0-9]{1,2})(?: ?[,;:/|] ?| ?- |-| )([0-9]{1,2})", text):
        return Said((int(pair[1]), int(pair[2])), is_bare=True)
    if re.fullmatch(r"(?:\+[0-9]{1,2}|-[0-9]{1,2})(?:[ ,;/]*[+-][0-9]{1,2})?|0", text):
        signed = dict(pairs := re.findall(r"([+-])([0-9]+)", text))
        if len(signed) == len(pairs):
            reply = int(signed.get("+", 0)), int(signed.get("-", 0))
            return Said(reply, is_whole=len(signed) == 2, shows={"-": "misplaced"} if pairs else {})
    return None


def _terms(words: Words) -> list[Term]:
    """Pair each count with its label. The labels all follow their counts, or all come before."""
    if _NAMES_A_DIGIT.search(_text(words)) or re.search(r"(?:^| )-[0-9]", _in_figures(words)):
        return []
    words = [word for word in words if word.meaning not in (*QUIET, "sign")]
    cuts = [at for at, word in enumerate(words) if _is_count(word)]
    labels = [_label(words[a + 1 : b]) for a, b in pairwise([-1, *cuts, len(words)])]
    counts = [words[at].meaning for at in cuts]
    for spare, used in ((labels[0], labels[1:]), (labels[-1], labels[:-1])):
        if spare.meaning in ("", "ignore") and all(label.meaning for label in used):
            terms = [t for t in zip(used, counts, strict=True) if t[0].meaning != "ignore"]
            return [] if any(len(c) > 2 and c.isdecimal() for _, c in terms) else terms
    return []


def _label(words: Words) -> Word:
    """Reduce a label such as 'right, but in the wrong place' to the one word that it means."""
    kept = [word for word in words if word.meaning != "ignore"] or words[:1]
    kept = [word for word in kept if word.meaning != "correct"] or kept[:1]
    if [word.meaning for word in kept] == ["not", "exact"]:
        return Word("", "misplaced", "not in place")
    if len({word.meaning for word in kept}) > 1 or len({word.root for word in kept}) < len(kept):
        return Word("", "unknown", "")
    return kept[0] if kept else Word("", "", "")


def _letter_meanings(labels: Words, shown: Mapping[str, str]) -> dict[str, str]:
    """Find what the letters in a reply count, from their partners or from the other replies."""
    letters = {word.text for word in labels if word.meaning == "letter"}
    if not letters:
        return {}
    pairs = [dict(zip(pair, _OTHER, strict=True)) for pair in LETTER_PAIRS if letters <= {*pair}]
    if len(letters) > 1:
        return pairs[0] if pairs and all(pair == pairs[0] for pair in pairs) else {}
    (letter,), beside = letters, [word for word in labels if word.meaning in _OTHER]
    # B is exact in 1B2C and misplaced in 1A2B. H is a hit, or in Spanish a misplaced 'herido'.
    is_two_way = len({pair[letter] for pair in pairs}) > 1
    if letter in LONE_LETTERS and not is_two_way:
        return {letter: pairs[0][letter]}
    if beside and is_two_way:  # beside red, B could be black, which counts on either side
        return {} if beside[0].root == "red" else {letter: _OTHER[beside[0].meaning]}
    return {letter: shown[letter]} if letter in shown else {}


def _settle(reader: ReplyReader, terms: list[Term], is_among: bool = False) -> Said | None:
    """Add up labelled counts as bulls and cows, if they make exactly one reply."""
    length, counts = reader.rules.length, dict[str, int]()
    shows = _letter_meanings([word for word, _ in terms], reader.shown)
    for word, count in terms:
        meaning = shows.get(word.text, "") if word.meaning == "letter" else word.meaning
        if meaning not in (*MEANINGS, "correct") or meaning in counts:
            return None
        whole = counts.get("correct", counts.get("total", length))
        rest = whole - counts.get("exact", 0) - counts.get("misplaced", 0)
        counts[meaning] = whole if count == "all" else rest if count == "rest" else int(count)
    if (
        not terms
        or terms[0][1] == "rest"
        or ("correct" in counts and not _is_total(counts, is_among))
    ):
        return None
    is_whole, total = len(counts) > 1, counts.pop("correct", counts.get("total"))
    if "none" in counts:
        total, absent = length - counts["none"] if total is None else total, counts.pop("none")
        if total + absent != length:
            return None
    sides = {side: counts[side] for side in _OTHER if side in counts}
    if total is None:
        is_silent = list(sides.values()) == [0] and terms[0][0].is_phrase  # 'none is in place'
        pair = sides.get("exact", 0), sides.get("misplaced", 0)
        return None if is_silent else Said(pair, is_whole=is_whole, shows=shows)
    reply = reply_from({"total": total} | (sides or {"exact": 0}))
    is_sound = (sides or not total) and min(reply) >= 0 and sum(reply) == total
    return Said(reply, is_whole=is_whole, shows=shows) if is_sound else None


def _is_total(counts: Mapping[str, int], is_among: bool) -> bool:
    """Whether 'correct' counts all matches. In '2 correct, 1 misplaced' the 1 may come on top."""
    correct, is_first = counts["correct"], next(iter(counts)) == "correct"
    is_part = counts.get("exact", correct) < correct or counts.get("misplaced") == 0
    is_clear = is_among or is_part or len(counts) == 3 or not correct
    return is_first and is_clear and "total" not in counts


def _labelled(reader: ReplyReader, words: Words) -> Said | None:
    """`1 bull, 2 cows`, `1A2B`, or a lock puzzle's sentence."""
    later = [word for word in _trimmed(words)[1:] if word.meaning not in ("filler", "link")]
    is_among = any(w.meaning == "among" or w.text in ("both", "all", "none") for w in later)
    return _settle(reader, _terms(words), is_among)


def _marks(reader: ReplyReader, words: Words) -> list[Word]:
    """Read a reply with no counts as a word for each mark. `BWW` is three, and so is `●○○`."""
    marks: list[Word] = []
    for word in words:
        if word.meaning == "unknown" and len(word.text) <= reader.rules.length:
            marks += [reader.vocabulary.split(letter)[0] for letter in word.text]
        elif word.text in ("_", ".", "none") and word.meaning not in MEANINGS:
            marks.append(word._replace(meaning="none", root=word.text))
        elif word.meaning not in (*QUIET, "ignore"):
            marks.append(word)
    are_marks = (
        mark.meaning in (*_MARK, "letter", "sign") and mark.text in (mark.root, mark.text[0])
        for mark in marks
    )
    return marks if all(are_marks) and not any(" " in mark.text for mark in marks) else []


def _tallied(reader: ReplyReader, words: Words) -> Said | None:
    """`BWW`, `+--` or `Fermi Pico Pico`: one mark for each match, in no order."""
    marks = _marks(reader, _trimmed(words))
    signs = "".join(mark.text for mark in marks if mark.meaning == "sign")
    dash = "misplaced" if "+" in signs else "none"
    if len(signs) == len(marks) and "+" not in signs:
        dash = reader.shown.get("-", "")
    if not marks or not dash or signs.startswith("-+") or [m.root for m in marks] == ["misplaced"]:
        return None
    sides = {"+": "exact", "-": dash}
    marks = [m._replace(meaning=sides[m.text]) if m.meaning == "sign" else m for m in marks]
    gaps = "".join("-" if mark.meaning == "none" else "x" for mark in marks)
    if len(marks) > reader.rules.length or "-x" in gaps:  # a mark for each position tells more
        return None
    matches = {mark.root: mark for mark in marks if mark.meaning != "none"}
    tally = Counter(mark.root for mark in marks)
    terms = [(mark, str(tally[root])) for root, mark in matches.items()]
    said = _settle(reader, terms) if terms else Said((0, 0))
    shows = {"-": dash} if signs else {}
    return said and replace(said, is_whole=False, shows={**said.shows, **shows})


def _positional(reader: ReplyReader, words: Words) -> Said | None:
    """`CB-C` or `🟨🟩⬛🟨`: a mark for each position."""
    length = reader.rules.length
    if _in_figures(words) == "0":
        return Said(MARKS.from_fields({"marks": "-" * length}))
    for marks in (_marks(reader, words), _marks(reader, _trimmed(words))):
        shows = _letter_meanings(marks, reader.shown)
        assumed = {"b": "exact"} if reader.is_b_exact else {}
        meant = (shows or _letter_meanings(marks, assumed)) | {"-": "none"}
        meanings = [
            meant.get(m.text) if m.meaning in ("letter", "sign") else m.meaning for m in marks
        ]
        sides = {(m.root, side) for m, side in zip(marks, meanings, strict=True) if side in _OTHER}
        letters = "".join(_MARK.get(meaning or "", "?") for meaning in meanings)
        if len(marks) == length and len(sides) == len({side for _, side in sides}):
            return Said(reply, shows=shows) if (reply := MARKS.read(letters)) else None
    return None


def _exact_only(reader: ReplyReader, words: Words) -> Said | None:
    """`2`, `2 correct` or `●●`. With one count to give, 'correct' and B can only mean that one."""
    if re.fullmatch(r"\+?[0-9]{1,2}", text := _in_figures(words)):
        return Said((int(text),))
    reader, terms = replace(reader, shown={"b": "exact", "-": "none"}), _terms(words)
    if len(terms) == 1 and terms[0][0].meaning in ("correct", "exact"):
        terms = [(Word("exact", "exact", "exact"), terms[0][1])]
    said = _settle(reader, terms) or _tallied(reader, words)
    return Said(said.numbers[:1]) if said and not said.numbers[1] else None


def _product(reader: ReplyReader, words: Words) -> Said | None:
    """`24` or `4,007,002`."""
    text = _text(_trimmed([word for word in words if word.meaning != "total"]))
    is_number = re.fullmatch(r"[+-]?(?:[0-9]{1,20000}|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,6000})", text)
    return Said((to_int(text.replace(",", "")),)) if is_number else None


class Form(NamedTuple):
    shapes: Sequence[Callable[[ReplyReader, Words], Said | None]]
    counts: int
    """How many counts make the reply, if a question can offer every choice of them."""
    longest: int = 300


FORMS = {
    COUNTS: Form((_figures, _labelled, _tallied), 2),
    BULLS: Form((_exact_only,), 1),
    MARKS: Form((_positional,), 0),
    PRODUCT: Form((_product,), 0, longest=30_000),
}
