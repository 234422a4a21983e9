"""A CSV file that is read, changed in a few cells, and written back in its own format."""

import csv
import io
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from bullcow.notation.files import read_text
from bullcow.rules import InputError
from bullcow.rules.errors import quoted

MAX_BYTES = 2**25
_BYTE_ORDER_MARKS = (b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff")
_NUMBER = re.compile(r"\d{1,12}(?:[.,]\d{1,12})?", re.ASCII)


@dataclass
class Table:
    """`rows` begins with the header. Every row is at least as long as that."""

    rows: list[list[str]]
    delimiter: str = ","
    line_end: str = "\r\n"
    has_bom: bool = True
    """Whether the file begins with a byte-order mark, which tells Excel that it is Unicode."""

    @classmethod
    def read(cls, path: str) -> Self:
        shown = quoted(path, 200)
        try:
            text = read_text(path, MAX_BYTES).lstrip("\n")
        except InputError as error:
            raise InputError(f"In {shown}: {error}") from error
        with Path(path).open("rb") as file:
            start = file.readline(MAX_BYTES)
        if hint := re.match(r"sep=(.)\n", text):  # Excel's own way to name the delimiter
            text = text[hint.end() :]
        header = re.sub(r'"[^"]*"', "", text.partition("\n")[0])
        delimiter = hint[1] if hint else max(",;\t", key=header.count)
        csv.field_size_limit(MAX_BYTES)
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True)
        try:
            rows = [row for row in reader if any(map(str.strip, row))]
        except csv.Error as error:
            raise InputError(f"In {shown}, line {reader.line_num}: {error}.") from error
        if not rows:
            raise InputError(f"{shown} is empty.")
        rows = [row + [""] * (len(rows[0]) - len(row)) for row in rows]
        line_end = "\r\n" if b"\r" in start else "\n"
        # The sites read only commas and semicolons.
        delimiter = delimiter if delimiter in ",;" else ","
        return cls(rows, delimiter, line_end, start.startswith(_BYTE_ORDER_MARKS))

    @property
    def header(self) -> list[str]:
        return self.rows[0]

    def to_bytes(self) -> bytes:
        """Always in UTF-8, which is what the sites read."""
        text = io.StringIO()
        csv.writer(text, delimiter=self.delimiter, lineterminator=self.line_end).writerows(
            self.rows
        )
        return text.getvalue().encode("utf-8-sig" if self.has_bom else "utf-8", "replace")


def number_in(cell: str) -> float | None:
    """The number in a cell, with either decimal sign, or None."""
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell.strip()) else None
