"""A mark for each position: B in place, C elsewhere, and - for neither."""

import re
from collections.abc import Mapping
from functools import reduce
from typing import Any

from bullcow.messages import _, ngettext
from bullcow.rules.errors import InputError
from bullcow.rules.games.codes.kind import CodeKind
from bullcow.rules.games.replies.kind import ReplyKind
from bullcow.rules.options import Code, Options, Reply

MISS, COW, BULL = range(3)
LETTERS = "-CB"


class Marks(ReplyKind):
    name, fields, example = "marks", ("marks",), "CB-C"
    # Translators: An option in a description of the rules.
    phrase = _("a mark for each position")
    keeps_under_reordering = False

    def score(self, secret: Code, guess: Code) -> Reply:
        """Mark each position of a guess.

        Bulls come first. Cows are then marked from the left, while unmatched copies last.
        """
        unmatched = [mine for mine, theirs in zip(secret, guess, strict=True) if mine != theirs]
        marks = []
        for mine, theirs in zip(secret, guess, strict=True):
            marks.append(BULL if mine == theirs else COW if theirs in unmatched else MISS)
            if marks[-1] == COW:
                unmatched.remove(theirs)
        return tuple(marks)

    def count(self, rules: Options) -> int:
        count: int = 3**rules.length
        return count

    def words(self, codes: CodeKind, reply: Reply) -> str:
        return self.text(reply)

    def explain(self, codes: CodeKind) -> str:
        # Translators: Keep B, C and -, which the student's program gets.
        return _(
            "Each symbol gets a mark: B if it is in the right place, "
            "C if it belongs in another place, and - if neither."
        )

    def read(self, text: str) -> Reply | None:
        return tuple(map(LETTERS.index, text)) if re.fullmatch("[-CB]{1,100}", text) else None

    def text(self, reply: Reply, separator: str = " ") -> str:
        return "".join([LETTERS[mark] for mark in reply])

    def fault(self, rules: Options, reply: Reply) -> str | None:
        if len(reply) != rules.length:
            # Translators: Why a reply is impossible. It follows "1 bull, 4 cows cannot happen:".
            return ngettext(
                "there must be {count} mark, one for each position",
                "there must be {count} marks, one for each position",
                rules.length,
            )
        if reply.count(BULL) == rules.length - 1 and COW in reply:
            return _("with all the others in place, the last one has no other place to be")
        return None

    def values(self, reply: Reply) -> dict[str, Any]:
        return {"marks": self.text(reply)}

    def from_fields(self, given: Mapping[str, Any]) -> Reply:
        marks = given.get("marks")
        if reply := isinstance(marks, str) and self.read(marks.upper()):
            return reply
        raise InputError(f"A reply must be marks, such as '{self.example}'.")

    def pack(self, reply: Reply) -> int:
        return reduce(lambda number, mark: 3 * number + mark, reply)

    def unpack(self, rules: Options, number: int) -> Reply:
        return tuple(number // 3**place % 3 for place in reversed(range(rules.length)))


MARKS = Marks()
