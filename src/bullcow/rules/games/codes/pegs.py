"""Codes of coloured pegs, numbered from 1. A blank is 0."""

from bullcow.messages import _, commas, listed, ngettext, npgettext, pgettext
from bullcow.rules.errors import InvalidCodeError, quoted
from bullcow.rules.games.codes.kind import CHARACTERS, CodeKind
from bullcow.rules.options import Options

COLOURS: tuple[str, ...] = (
    # Translators: A place with no peg in it.
    pgettext("colour", "blank"),
    # Translators: The colours of pegs. Each needs a short name of its own, best a single word,
    # which can stand alone in a list. The solver reads these names too.
    pgettext("colour", "red"),
    pgettext("colour", "green"),
    pgettext("colour", "blue"),
    pgettext("colour", "yellow"),
    pgettext("colour", "purple"),
    pgettext("colour", "orange"),
    pgettext("colour", "cyan"),
    pgettext("colour", "magenta"),
    pgettext("colour", "white"),
    pgettext("colour", "brown"),
    pgettext("colour", "lime"),
    pgettext("colour", "teal"),
    pgettext("colour", "navy"),
    pgettext("colour", "silver"),
    pgettext("colour", "black"),
)


class Pegs(CodeKind):
    name = "pegs"
    max_symbols = 15
    own_options = ("blanks",)
    names = COLOURS

    exact_meaning = _("A black is a right peg in the right place.")
    misplaced_meaning = _("A white is one in the wrong place.")
    how_to_shrink = _("Choose a shorter code or fewer colours.")

    def exact(self, count: int) -> str:
        # Translators: Right pegs in the right place, each shown by a black key peg.
        return npgettext("reply", "{count} black", "{count} black", count)

    def misplaced(self, count: int) -> str:
        # Translators: Right pegs in the wrong place, each shown by a white key peg.
        return npgettext("reply", "{count} white", "{count} white", count)

    def alphabet(self, rules: Options) -> range:
        return range(0 if rules.blanks else 1, rules.symbols + 1)

    def symbol(self, rules: Options, word: str) -> int:
        """Read a peg's number, its colour's name, or an initial that no two colours share."""
        alphabet = self.alphabet(rules)
        if not word.isalpha() or (len(word) == 1 and CHARACTERS.find(word.upper()) in alphabet):
            return super().symbol(rules, word)
        names = {COLOURS[symbol]: symbol for symbol in alphabet}
        if word.lower() in names:
            return names[word.lower()]
        matches = [name for name in names if name[0] == word.lower()]
        if not matches:
            raise self.foreign(rules, word)
        if len(matches) > 1 or rules.symbols > 9:
            raise InvalidCodeError(
                _(
                    "{text} is not clear in this game. Write {colours} in full.",
                    text=quoted(word),
                    colours=listed(matches, "or"),
                )
            )
        return names[matches[0]]

    def describe(self, rules: Options) -> str:
        if rules.repeats or rules.length == 1:
            pegs = ngettext("{count} peg", "{count} pegs", rules.length)
        else:
            pegs = ngettext("{count} different peg", "{count} different pegs", rules.length)
        return commas([pegs, ngettext("{count} colour", "{count} colours", rules.symbols)])


PEGS = Pegs()
