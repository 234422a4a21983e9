"""How a text spells its codes: as figures, initials, names or pictures."""

import re
from collections import ChainMap
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from bullcow.messages import _, commas
from bullcow.notation.clues.layout import plain
from bullcow.notation.clues.phrasebooks import phrasebooks
from bullcow.notation.clues.words import ROWS, UNSPACED
from bullcow.rules import Code, InputError, InvalidCodeError, Rules, Ruleset, codes
from bullcow.rules.errors import quoted
from bullcow.rules.games import DIGITS, NUMBERS, PEGS, CodeKind
from bullcow.rules.games.codes.letters import LETTERS
from bullcow.rules.rules import built_in

_COLOURS = ("red", "green", "blue", "yellow", "purple", "orange", "brown", "white", "black")
PICTURES = dict(zip("🔴🟢🔵🟡🟣🟠🟤⚪⚫🟥🟩🟦🟨🟪🟧🟫⬜⬛", _COLOURS * 2, strict=True))
WORD = re.compile(rf"[^\W_{UNSPACED}]+|[{UNSPACED}{''.join(PICTURES)}]")
MAX_NAME = 40

_START, _END = rf"(?<![^\W_{UNSPACED}])", rf"(?![^\W_{UNSPACED}]|\.[0-9])"
_PADDING = r"[ \"'\[\]]{0,4}+"


def in_names(names: Mapping[str, str], code: str) -> str:
    """Write a code in some names for its symbols. Letters run together."""
    gap = " " if any(len(name) > 1 for name in names.values()) else ""
    gap = ", " if any(" " in name for name in names.values()) else gap
    return gap.join(names.get(symbol, symbol) for symbol in code)


def _either(spellings: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, sorted(spellings, key=len, reverse=True))) or '(?!)'})"


def _spaced(symbol: str, length: int, separators: str = r",;|/\t-") -> str:
    """Make a pattern for symbols with the same separator between each pair."""
    rest = f"{_PADDING}([{separators}]?){_PADDING}{symbol}"
    return symbol + (rf"{rest}(?:{_PADDING}\1{_PADDING}{symbol}){{{length - 2}}}" * (length > 1))


class Symbols:
    """Finds and reads codes that have one symbol in each position, in a person's own `names`."""

    def __init__(self, rules: Rules, names: Sequence[str] = ()) -> None:
        _check_names(rules, names)
        self.rules = rules
        self.names = {codes.write(rules, (at,)): name for at, name in enumerate(names, 1)}
        own = _values(rules, [plain(name).lower() for name in names])
        self._languages = [own, *(() if names else _translated_values(rules))]
        self.values = dict(ChainMap(*self._languages))
        self._symbol = re.compile(_either(self.values), re.IGNORECASE)
        self.patterns = [re.compile(pattern) for pattern in self._patterns()]

    def _patterns(self) -> list[str]:
        values, length = self.values, self.rules.length
        figures = [
            s for s in values if s.isdecimal() or codes.write(self.rules, (values[s],)) == s.upper()
        ]
        words = [s for s in values if s not in figures and s not in PICTURES]
        picture, any_picture = _either(values.keys() & PICTURES.keys()), _either(PICTURES)
        runs = [
            f"(?i:{_either(s for s in figures if len(s) == 1)})",
            _either(s.title() for s in words if len(s) < 3),
            _either(s for s in words if len(s) == 1),
        ]
        return [
            *(f"{_START}{run}{{{length}}}{_END}" for run in runs),
            *(_spaced(f"{_START}(?i:{_either(sort)}){_END}", length) for sort in (figures, words)),
            f"(?<!{any_picture}){picture}{{{length}}}(?!{any_picture})",
            _spaced(f"(?<!{any_picture}){picture}(?!{any_picture})", length),
        ]

    def is_code(self, text: str) -> bool:
        """Whether the whole of a text has the shape of a code."""
        return any(pattern.fullmatch(text) for pattern in self.patterns)

    def read(self, text: str) -> Code:
        """Read a guess that was played elsewhere, so it may break the rules on repeats."""
        text, kind = plain(text).strip(), self.rules.code_kind
        if text.isascii() and any(pattern.fullmatch(text) for pattern in self.patterns[:3]):
            words = [*text] if len(text) == self.rules.length else re.findall("[A-Z][a-z]?", text)
        elif self.is_code(text):
            words = self._symbol.findall(text)
        else:
            words = WORD.findall(text)
            words = [*words[0]] if len(words) == 1 and text.lower() not in self.values else words
        if len(words) != self.rules.length:
            raise kind.wrong_length(self.rules, text, words)
        # A name may be one colour in Chinese and another in Japanese, so the others must tell.
        lower = [word.lower() for word in words]
        fitting = [known for known in self._languages if known.keys() >= {*lower}]
        return tuple(self._value(word, fitting or self._languages) for word in words)

    def _value(self, word: str, languages: list[dict[str, int]]) -> int:
        """Find the one symbol that a word names in some languages."""
        values = {known[word.lower()] for known in languages if word.lower() in known}
        if len(values) == 1:
            return values.pop()
        kind = self.rules.code_kind
        if not kind.names or word.isdigit():
            raise kind.foreign(self.rules, word)
        names = commas(self.names.values() or map(kind.symbol_name, codes.alphabet(self.rules)))
        raise InvalidCodeError(
            _("{text} is not clearly one of {names}.", text=quoted(word), names=names)
        )


class Numbers(Symbols):
    """Finds and reads codes of whole numbers, which may have any size."""

    def _patterns(self) -> list[str]:
        start, length = rf"{_START}(?<![0-9]\.)", self.rules.length
        grouped = rf"{start}[+-]?(?:[1-9][0-9]{{0,2}}(?:,[0-9]{{3}})++|[0-9]++){_END}"
        return [
            rf"{grouped}(?: {grouped}){{{length - 1}}}",
            _spaced(rf"{start}[+-]?(?:0|[1-9][0-9]*+){_END}", length, r",;|\t"),
            _spaced(rf"{start}[0-9]{_END}", length),
            rf"{start}[0-9]{{{length}}}{_END}",
        ]

    def read(self, text: str) -> Code:
        return codes.read(self.rules, re.sub(r"[;|/\"'\[\]]", " ", text))


class Words(Symbols):
    """Finds and reads codes that are words.

    A word that clues use themselves, such as `black`, is a guess only where a reply follows it.
    """

    def _patterns(self) -> list[str]:
        length, self.values = self.rules.length, {}
        known = _either(form for _, forms in ROWS for form in forms if len(form) == length)
        marks = rf"(?i:[-bcgxy]{{{length}}})(?!\w)"
        guess = rf"(?<![\w'])(?!(?i:{known})(?!\w)|{marks})[^\W\d_]{{{length}}}(?![\w'])"
        reply = rf"[^\w\n]*(?:[0-9]|{marks}|(?i:win)|$)"
        return [guess, rf"(?<!\w)(?<![0-9] )(?i:{known})(?!\w)(?={reply})(?!.{{0,80}}{guess})"]

    def read(self, text: str) -> Code:
        return codes.read(self.rules, text)


class _AnyWords(Rules):
    """The rules of a word game's clues, in which any word of the right length may be guessed."""

    @property
    def code_kind(self) -> CodeKind:
        return LETTERS


def rules_to_read(game: Ruleset) -> Rules:
    """The rules by which the clues of a built-in game or a word game are read."""
    if rules := built_in(game):
        return rules
    length, replies = len(next(game.each_secret())), game.reply_kind.name
    return _AnyWords(length=length, repeats=True, zero=False, replies=replies)


def spelling_of(rules: Rules, names: Sequence[str] = ()) -> Symbols:
    spellings = {DIGITS: Symbols, PEGS: Symbols, NUMBERS: Numbers, LETTERS: Words}
    return spellings[rules.code_kind](rules, names)


def _check_names(rules: Rules, names: Sequence[str]) -> None:
    if not isinstance(names, list | tuple) or not all(isinstance(name, str) for name in names):
        raise InputError("The names must be a list, such as ['black', 'white', 'red'].")
    if names and not rules.code_kind.names:
        raise InvalidCodeError(_("This game has no colours."))
    if names and len(names) != rules.symbols:
        raise InvalidCodeError(
            _(
                "This names {named} colours, and the game has {symbols}.",
                named=len(names),
                symbols=rules.symbols,
            )
        )
    lowered = [plain(name).lower() for name in names]
    for name, lower in zip(names, lowered, strict=True):
        if not re.fullmatch(rf"(?!\s)[^0-9,;:=\n\ud800-\udfff]{{1,{MAX_NAME}}}", lower):
            raise InputError(
                _(
                    "{text} must have 1 to {limit} letters, and no figures.",
                    text=quoted(name),
                    limit=MAX_NAME,
                )
            )
        if lowered.count(lower) > 1:
            raise InputError(_("{text} is named twice.", text=quoted(name)))


def _values(rules: Rules, names: Sequence[str]) -> dict[str, int]:
    """Map every spelling of a symbol, in lower case, to its value."""
    kind, values = rules.code_kind, {}
    usual = [*"abcdef", *kind.names, *(name[0] for name in kind.names)]
    for spelling in [*map(str, range(16)), *(kind.names[:1] if names else usual)]:
        with suppress(InputError):
            values[spelling] = kind.symbol(rules, spelling)
    initials = [name[0] for name in names]
    # Where two names share an initial, the page's keys add the last letter: Bk and Be.
    keys = [n[0] if initials.count(n[0]) == 1 else n[0] + n[1:][-1:] for n in names]
    values |= {key: at for at, key in enumerate(keys, 1) if keys.count(key) == 1}
    values |= {name: at for at, name in enumerate(names, 1)}
    return {picture: values[name] for picture, name in PICTURES.items() if name in values} | values


def _translated_values(rules: Rules) -> list[dict[str, int]]:
    """Map the names of this game's colours to their values, for each language."""
    books, alphabet = phrasebooks() if rules.code_kind.names else [], codes.alphabet(rules)
    return [{name: at for name, at in book.colours.items() if at in alphabet} for book in books]
