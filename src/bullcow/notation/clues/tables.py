"""Tables with a header, whose rows are rewritten so that each begins with its guess."""

import csv
import re
from contextlib import suppress
from typing import NamedTuple

from bullcow.notation.clues.layout import Line
from bullcow.notation.clues.replies import ReplyReader
from bullcow.notation.clues.spelling import WORD, Symbols
from bullcow.notation.clues.words import COUNTED, Vocabulary, Word

_COUNT = re.compile(r"([0-9]{1,2})(?:[.,]0+)?|-?")
"""A cell that holds a count. An empty one is 0."""
_WINS = dict.fromkeys(("true", "yes", "1", "win"), "win") | dict.fromkeys(("false", "no", "0"), "")


class _Table(NamedTuple):
    delimiter: str
    names: list[str]
    guess: list[int]
    counts: list[int]
    others: dict[str, int]
    """The `reply` column, if there are no counts, and any `win` column."""

    def as_clue(self, line: Line) -> Line:
        """Rewrite a row as its guess, then each count with its column's name."""
        row = _cells(line.text, self.delimiter)
        if (
            any(row[len(self.names) :])
            or len(row) <= max(*self.guess, *self.counts, 0)
            or not row[1:]
        ):
            return line
        row += [""] * len(self.names)
        cells = [row[at] for at in self.counts or [self.others["reply"]]]
        counts = [count for cell in cells if (count := _COUNT.fullmatch(cell))]
        if any(cells) and len(counts) == len(self.counts) > 0:
            cells = [
                f"{n[1] or 0} {self.names[at]}," for n, at in zip(counts, self.counts, strict=True)
            ]
        elif any(cells) and self.counts:
            return line
        win = row[self.others["win"]].lower() if "win" in self.others else ""
        guess = " ".join(row[at].strip('="') for at in self.guess).strip()
        if not any(cells) and not re.search("[0-9]{2}|^[A-Z]+$", guess):  # such as a line of notes
            return line if guess else line._replace(is_comment=True)
        text = f"{guess} : {' '.join(cells)} {_WINS.get(win, win)}"
        return line._replace(text=text.strip(), is_lone=True)


class _ForeignTable(NamedTuple):
    """A table whose header is not understood, but in which one column holds the codes."""

    delimiter: str
    width: int
    guess: int
    reply: list[int]

    def as_clue(self, line: Line) -> Line:
        """Rewrite a row as its guess, then its other cells in their order."""
        row = _cells(line.text, self.delimiter)
        if len(row) != self.width:
            return line
        return line._replace(text=f"{row[self.guess]} : {' '.join(row[at] for at in self.reply)}")


def without_tables(lines: list[Line], reader: ReplyReader, spelling: Symbols) -> list[Line]:
    """Rewrite the rows under each header as plain clues.

    A known header is left as a comment, which still orders any bare numbers below it.
    """
    table: _Table | _ForeignTable | None = None
    plain = []
    for at, line in enumerate(lines):
        rows = [row.text for row in lines[at + 1 : at + 20] if re.search(r"\w", row.text)]
        may_be_header = _may_be_header(line, reader, spelling)
        if may_be_header and (known := _header(line, rows, reader, spelling)):
            table, line = known, line._replace(is_comment=True, written="")
        elif may_be_header and not table and (foreign := _foreign_header(line, rows, spelling)):
            table, line = foreign, line._replace(is_comment=False)  # so that it is asked about
        elif table and not (line.is_comment or line.is_lone):
            line = table.as_clue(line)
        plain.append(line)
    return plain


def count_names(vocabulary: Vocabulary, text: str) -> list[Word]:
    """List the two counts that a line names, in order, if it says nothing else."""
    words = vocabulary.loud(text)
    words = [word for word in words if word.meaning != "correct"] if len(words) > 2 else words
    is_header = len(words) == 2 and all(word.meaning in COUNTED for word in words)
    return words if is_header else []


def _header(line: Line, rows: list[str], reader: ReplyReader, spelling: Symbols) -> _Table | None:
    for delimiter in "\t;,| ":
        for text in dict.fromkeys([line.text, line.text.lstrip("# ")]):
            names = _cells(text, delimiter)
            roles = [_role(reader.vocabulary, name) for name in names]
            counts = [at for at, role in enumerate(roles) if role == "count"]
            others = {role: at for at, role in enumerate(roles) if role in ("reply", "win")}
            is_counted = len(counts) >= (reader.form.counts or len(names))
            if len(names) < 2 or not (is_counted or (not counts and roles.count("reply") == 1)):
                continue
            parted = [row for row in (_cells(row, delimiter) for row in rows) if row[1:]]
            alike = [row for row in parted if len(row) == len(names) or delimiter != " "]
            if guess := _guess_columns(roles, alike, spelling):
                return _Table(delimiter, names, guess, counts, others)
    return None


def _foreign_header(line: Line, rows: list[str], spelling: Symbols) -> _ForeignTable | None:
    """Find a table with part of the reply before the guess, where their figures could mingle."""
    for delimiter in "\t;,|":
        names = _cells(line.text, delimiter)
        alike = [row for text in rows if len(row := _cells(text, delimiter)) == len(names) > 1]
        columns = {at: cells for at, cells in enumerate(zip(*alike, strict=True)) if any(cells)}
        coded = [at for at, cells in columns.items() if all(map(spelling.is_code, cells))]
        if len(coded) != 1 or any(map(spelling.is_code, names)) or not WORD.findall(line.text)[1:]:
            continue
        reply = [at for at in columns if at != coded[0]]
        is_pair = len(reply) == 2 and all("".join(columns[at]).isdecimal() for at in reply)
        row_numbers = tuple(map(str, range(1, len(alike) + 1)))
        if not (is_pair and len(spelling.rules.reply_kind.fields) == 2):
            reply = [at for at in reply if at != min(columns) or columns[at] != row_numbers]
        if reply[1:] and reply[0] < coded[0]:
            return _ForeignTable(delimiter, len(names), coded[0], reply)
    return None


def _may_be_header(line: Line, reader: ReplyReader, spelling: Symbols) -> bool:
    """Whether a line has no number, and is no clue such as 'red green blue: one is misplaced'."""
    text = line.text
    if line.is_lone or len(text) > 1000 or re.search(r"(?<!\w)[0-9]", text):
        return False
    for code in filter(None, (pattern.search(text) for pattern in spelling.patterns)):
        meanings = {word.meaning for word in reader.vocabulary.split(text[code.end() :])}
        is_sentence = "unknown" in meanings or any(map(str.isdecimal, meanings))
        if is_sentence and reader.read(text[code.end() :]):
            return False
    return True


def _role(vocabulary: Vocabulary, name: str) -> str:
    """Say what a column holds: `count`, `guess`, `label`, `reply`, `win` or something else."""
    meanings = {word.meaning for word in vocabulary.split(name)} - {"filler", "punctuation"}
    if name.endswith("#"):
        return "label"
    if meanings and meanings <= {*COUNTED, "link"} and not count_names(vocabulary, name):
        return "count" if meanings != {"link"} else ""
    return meanings.pop() if len(meanings) == 1 else ""


def _guess_columns(roles: list[str], rows: list[list[str]], spelling: Symbols) -> list[int]:
    """Find the column that holds the code, or a column for each of its symbols."""
    free = [at for at, role in enumerate(roles) if role not in ("count", "reply", "win")]
    named = [at for at in free if roles[at] == "guess"]
    for row in rows:
        cells = {at: row[at].strip('="') for at in free if at < len(row)}
        coded = [at for at in cells if spelling.is_code(cells[at])]
        if found := [at for at in coded if at in named] or coded:
            return found if len(found) == 1 else []
        symbols = [
            at for at in cells if cells[at].lower() in spelling.values and roles[at] != "label"
        ]
        if len(symbols) == spelling.rules.length:
            return symbols
    return named if len(named) == 1 and (rows or len(roles) > 2) else []


def _cells(line: str, delimiter: str) -> list[str]:
    with suppress(csv.Error, StopIteration):
        rows = csv.reader([line.strip(" ")], delimiter=delimiter, skipinitialspace=True)
        return [cell.strip() for cell in next(rows)]
    return []
