"""Reading the reply that belongs to each code, where it is certain."""

import re
from dataclasses import replace

from bullcow.notation.clues.declarations import Declarations
from bullcow.notation.clues.layout import Line, unlabelled, unstacked, without_row_numbers
from bullcow.notation.clues.replies import ReplyReader, Said
from bullcow.notation.clues.segments import Segment, Segments
from bullcow.notation.clues.spelling import Symbols
from bullcow.notation.clues.tables import count_names, without_tables
from bullcow.notation.clues.words import COUNTED, Word

_MAX_REPLY_LINES = 5
_CJK_MARKS = re.compile(r"(?i)[\W_b]*+[aehs][\W_abehs]*+")
_SPEAKER = re.compile(r"^\W*+[^\W\d]++(?: [^\W\d]++){0,2} ?:")


class Scan(Segments):
    """A text's segments, each with its reply if that is certain. `gaps` has the other lines."""

    other_numbering = ""
    """The answer to `numbered` that would give other codes, if one would."""

    def __init__(self, lines: list[Line], reader: ReplyReader, spelling: Symbols) -> None:
        super().__init__(lines, reader, spelling)
        self.codes = [segment for segment in self.items if segment.code]
        self.titles: list[Line] = []
        """The lines above bare numbers that could be a header, and were not understood."""
        self._read_replies()
        self.reader = replace(reader, shown=self._shown_signs())
        if not reader.form.counts and self._has_other_exact_mark():
            self.reader.is_b_exact = False
            for segment in self.codes:  # marks with only a B were taken for our own
                segment.said = None
        self._read_replies()
        self._doubt_shared_marks()
        taken = {line for segment in self.items for line in segment.more}
        self.gaps = [[line for line in gap if line not in taken] for gap in self.gaps]
        self._apply_headers()
        self._find_lone_replies()
        self.read_count = sum(segment.said is not None for segment in self.codes)

    def _read_replies(self) -> None:
        """Read all of a segment's lines, or else as many as give the whole reply."""
        for segment in (one for one in self.codes if not (one.said or self._runs_on(one))):
            for count in range(min(len(segment.more), _MAX_REPLY_LINES), -1, -1):
                said = self._read(*segment.around(count))
                if said and (said.is_whole or count == len(segment.more)):
                    segment.said, segment.more = said, segment.more[:count]
                    break

    def _runs_on(self, segment: Segment) -> bool:
        """Whether a spaced code has one more figure beside it, which may be a part of it."""
        found = re.match(r"\w(\W+)\w", segment.written)
        gap = re.escape(found[1]) if found else "(?!)"
        is_followed = self.reader.form.counts == 2 and re.fullmatch(rf"{gap}0\s*", segment.tail)
        return bool(is_followed or re.search(rf"[0-9](?:{gap}|-)$", unlabelled(segment.head)))

    def _read(self, before: str, after: str) -> Said | None:
        """Read the text on both sides of a code. A label or a speaker's name may be left out."""
        before, read = "\n".join(map(unlabelled, before.split("\n"))), self.reader.read
        label = [word for word in self._loud(before[-300:]) if word.meaning != "sign"]
        is_number = len(label) == 1 and label[0].text.isdecimal()
        if label and not self._loud(after):
            return None if is_number else read(before.rstrip(" -"))
        if any(word.meaning in (*COUNTED, "hedge", "not") and word.text[1:] for word in label):
            said = read(f"{before} {after}")
            return None if said and said.is_bare else said
        if not (said := read(after)):
            said = read(_SPEAKER.sub("", after))
            said = said if said and said.is_whole and not said.is_bare else None
        is_label = re.search(r":[\s\"'(\[]*$", before) or (is_number and said and said.is_whole)
        return said if is_label or not label else None

    def _shown_signs(self) -> dict[str, str]:
        """Find the letters and dashes to which the replies that were read all give one meaning."""
        shown = {pair for one in self.codes if one.said for pair in one.said.shows.items()}
        if all(re.fullmatch(r"[\s:]*-[\s-]*", segment.around()[1]) for segment in self.codes):
            shown.add(("-", "misplaced"))
        signs = [sign for sign, _ in shown]
        return {sign: meaning for sign, meaning in shown if signs.count(sign) == 1}

    def _has_other_exact_mark(self) -> bool:
        """Whether some reply has a mark, such as the A of `A--B`, beside which B is misplaced."""
        replies = (segment.around()[1] for segment in self.codes)
        return self.reader.shown.get("b") == "misplaced" or any(map(_CJK_MARKS.fullmatch, replies))

    def _doubt_shared_marks(self) -> None:
        """Doubt `2R` beside a `1B 2R` that was not understood, where R may be something else."""

        def is_foreign(word: Word) -> bool:
            return word.meaning == "unknown" and word.text.isalpha() and len(word.text.encode()) > 2

        replies = {segment: self._loud(segment.around()[1]) for segment in self.codes}
        doubted = {
            word.root
            for segment, words in replies.items()
            if not segment.said and not any(map(is_foreign, words))
            for word in words
            if word.meaning in ("exact", "misplaced", "letter") and not word.is_phrase
        }
        for segment, words in replies.items():
            if segment.said and not segment.said.is_whole and doubted & {w.root for w in words}:
                segment.said = None

    def _apply_headers(self) -> None:
        """Name bare numbers by the header above them, or note the lines that could be one."""
        vocabulary, header, titles = self.reader.vocabulary, list[Word](), list[Line]()
        for segment, gap in zip(self.items, self.gaps, strict=False):
            for line in gap:
                names, words = count_names(vocabulary, line.text), vocabulary.split(line.text[:300])
                meanings = [w.meaning for w in words if w.meaning != "punctuation"]
                heads_numbers = re.fullmatch(r"1[\s,;|]+", segment.head)
                if names and "link" not in meanings:
                    header = names
                elif names and names[0].meaning == "exact":  # the game's name
                    continue
                elif not line.is_comment or heads_numbers or "misplaced" in meanings:
                    titles += [line] * (sum(not m.isdecimal() for m in meanings) > 1)
            if segment.line.is_lone or not (segment.said and segment.said.is_bare):
                continue
            if header:
                pairs = zip(segment.said.numbers, header, strict=True)
                said = self.reader.read(", ".join(f"{count} {name.text}" for count, name in pairs))
                segment.said = said and replace(said, says_win=segment.said.says_win)
            else:
                self.titles = titles[-3:]

    def _find_lone_replies(self) -> None:
        """Make a segment of left-over lines that end in a reply, as their code may be mistyped."""
        for at, gap in reversed(list(enumerate(self.gaps))):
            lines = [line for line in self.wordy(gap) if self._ends_in_reply(line.text)]
            if not self.items and all(line.written for line in gap):  # not even a header
                lines = lines or [line for line in gap if not line.is_comment]
            if lines:
                self.gaps[at] = [line for line in gap if line not in lines]
                self.items.insert(at, Segment(lines[0], tail=lines[0].text, more=lines[1:]))

    def _ends_in_reply(self, text: str) -> bool:
        if count_names(self.reader.vocabulary, text := unlabelled(text)[-300:]):
            return False
        starts = [found.start() for found in re.finditer(r"(?<![\w.-])(?:[0-9]|\+[-+])", text)]
        ends = (self.reader.read(text[start:]) for start in starts[-3:])
        whole = self.reader.read(text)
        return bool(whole and whole.numbers) or any(said and said.numbers[1:] for said in ends)


def scan(declared: Declarations, spelling: Symbols) -> Scan:
    """Read a text in one game. Numbers that may count its rows are tried both ways."""
    reader = ReplyReader(spelling.rules, declared.vocabulary, is_b_exact=declared.is_b_exact)
    lines = without_tables(unstacked(declared.lines, spelling.values), reader, spelling)
    whole, rows = Scan(lines, reader, spelling), without_row_numbers(lines)
    numbered = Scan(rows, reader, spelling) if rows else whole
    reads_more = numbered.read_count > whole.read_count
    if [one.code for one in whole.codes] == [one.code for one in numbered.codes]:
        return numbered if reads_more else whole
    whole.other_numbering, numbered.other_numbering = "yes" * (len(numbered.codes) > 1), "no"
    is_likely = reads_more or sum(line.is_stacked for line in lines) > 2
    return {"yes": numbered, "no": whole}.get(
        declared.answer("numbered"), numbered if is_likely else whole
    )
