"""The lines that the grader and a program exchange, and whether they fit one strategy."""

from bullcow.grader.capture import text_of
from bullcow.grader.programs import program_errors
from bullcow.rules import Code, InputError, Reply, Rules, codes
from bullcow.rules.wording import option_words

WIN, LOST = b"win\n", b"lost\n"
_MAX_REMEMBERED = 2**16
_SHORT = 64
_MAX_POSITIONS = 500_000


def game_line(rules: Rules) -> bytes:
    """Such as 'game pegs 4 6 blanks=true': only options that differ from the defaults follow."""
    words = [f"game {rules.game} {rules.length} {rules.symbols}", *option_words(rules)]
    return " ".join(words).encode() + b"\n"


def reply_line(rules: Rules, reply: Reply) -> bytes:
    return f"{rules.reply_kind.text(reply)}\n".encode()


class Guesses(dict[bytes, Code]):
    """The legal guess on each line, or an error. Short lines are read only once."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def __missing__(self, line: bytes) -> Code:
        text = text_of(line)
        try:
            guess = codes.read_guess(self._rules, text)
        except InputError as error:
            raise program_errors.bad_guess(text, error) from error
        if len(line) <= _SHORT and len(self) < _MAX_REMEMBERED:
            self[line] = guess
        return guess


class ObservedStrategy:
    """The guess seen at each position, as a tree whose nodes are numbered. The start is 0."""

    def __init__(self) -> None:
        self.consistent = True
        """Whether the same replies have always led to the same guess."""
        self._seen: dict[tuple[int, object], tuple[object, int]] = {}

    def follow(self, position: int, line: bytes, guess: Code) -> int:
        """Note that `line`, read at `position`, led to `guess`. Gives the next position."""
        if position < 0 or not self.consistent:
            return -1
        step = position, line if len(line) <= _SHORT else hash(line)
        played = guess if len(guess) <= 10 else hash(guess)
        if known := self._seen.get(step):
            self.consistent = known[0] == played
            return known[1]
        if len(self._seen) >= _MAX_POSITIONS:
            return -1
        self._seen[step] = played, len(self._seen) + 1
        return len(self._seen)
