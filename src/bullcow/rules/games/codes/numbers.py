"""Codes of whole numbers. A loose guess may hold any, so reading does not check their range."""

import re

from bullcow.messages import _, commas, ngettext
from bullcow.rules.errors import InvalidCodeError, quoted
from bullcow.rules.games.codes.kind import CodeKind
from bullcow.rules.numbers import to_int, to_text
from bullcow.rules.options import Code, Options

MAX_ENTRY_DIGITS = 10_000

_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}(,[0-9]{3})+")
_INTEGER = re.compile(r"[+-]?[0-9]+")


class Numbers(CodeKind):
    name = "numbers"
    max_length, max_symbols = 1000, 10**9
    allowed_guesses = ("secrets", "any", "loose")

    def write(self, code: Code) -> str:
        """Run together, or spaced where an entry needs more than one digit."""
        if all(0 <= entry <= 9 for entry in code):
            return super().write(code)
        return " ".join(map(to_text, code))

    def split(self, rules: Options, text: str) -> list[str]:
        """Part a code into its entries.

        Commas group thousands where spaces already part the entries, and otherwise part them.
        """
        spaced = text.split()
        grouped = all(_INTEGER.fullmatch(word) or _GROUPED.fullmatch(word) for word in spaced)
        if grouped and (len(spaced) > 1 or rules.length == 1):
            return [word.replace(",", "") for word in spaced]
        if re.fullmatch(r"[0-9]+(-[0-9]+)+", text):
            return text.split("-")
        words = text.replace(",", " ").split()
        if len(words) == 1 and rules.length > 1:
            return list(words[0])
        return words

    def symbol(self, rules: Options, word: str) -> int:
        if not _INTEGER.fullmatch(word):
            raise InvalidCodeError(_("{text} is not a whole number.", text=quoted(word)))
        if len(word.lstrip("+-")) > MAX_ENTRY_DIGITS:
            raise InvalidCodeError(f"An entry may have at most {MAX_ENTRY_DIGITS:,} digits.")
        return to_int(word)

    def describe(self, rules: Options) -> str:
        if rules.symbols <= 10:
            return super().describe(rules)
        if rules.repeats or rules.length == 1:
            numbers = ngettext("{count} number", "{count} numbers", rules.length)
        else:
            numbers = ngettext(
                "{count} different number", "{count} different numbers", rules.length
            )
        return commas([numbers, self.span(rules)])


NUMBERS = Numbers()
