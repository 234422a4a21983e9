"""`bullcow.crack`: the maker's side of the game, which holds the secret and gives the replies."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from bullcow.lesson import limits
from bullcow.lesson.algorithms import ALGORITHMS, searched_strategy
from bullcow.lesson.representation import Alphabet, read_colours, read_word
from bullcow.messages import _, message_of
from bullcow.rules import Clue, Code, InputError, Rules, codes
from bullcow.rules.errors import quoted
from bullcow.rules.games import PRODUCT
from bullcow.rules.strategy.summary import Summary


@dataclass(frozen=True)
class Cracked:
    """What an algorithm did against one secret, or against all of them.

    `rules` are the ones played, loosened if the algorithm needs that. `clues` end with the win,
    and are empty when every secret was played. `decoded` is the word or the colours that the
    winning guess stands for. `proved` says that no strategy has a smaller total.
    """

    algorithm: str
    rules: Rules
    secrets: int
    total: int
    worst: int
    proved: bool
    clues: list[Clue] = field(default_factory=list, hash=False, repr=False)
    decoded: str | None = None

    def as_dict(self) -> dict[str, Any]:
        """The fields of `bullcow lesson --json`."""
        fields = vars(self) | {"rules": self.rules.as_dict()}
        return fields | {"clues": [clue.as_dict() for clue in self.clues]}


def crack(
    algorithm: str,
    rules: Rules | None = None,
    *,
    secret: str | None = None,
    word: str | None = None,
    colours: str | None = None,
) -> Cracked:
    """Run one of the lesson's algorithms against a secret, a word or a row of colours.

    With none of those, it plays every secret. A word or a row of colours brings its own rules.
    """
    rules, hidden, alphabet = prepare(algorithm, rules, secret, word, colours)
    if hidden is None:
        return _crack_every_secret(algorithm, rules)
    limits.check_game(algorithm, rules)
    clues = []
    for guess, reply in play(algorithm, rules, hidden):
        clues.append(Clue(codes.write(rules, guess), dot=reply, win=guess == hidden))
    decoded = alphabet.separator.join(alphabet.decode(guess)) if alphabet else None
    proved = _proved(algorithm, rules)
    return Cracked(algorithm, rules, 1, len(clues), len(clues), proved, clues, decoded)


def play(algorithm: str, rules: Rules, secret: Code) -> Iterator[tuple[Code, int]]:
    """One game: each guess with its reply, up to and including the win."""
    breaker = ALGORITHMS[algorithm](rules)
    guess = next(breaker)
    while True:
        (reply,) = PRODUCT.score(secret, guess)
        yield guess, reply
        if guess == secret:
            return
        guess = breaker.send(reply)


def prepare(
    algorithm: str, rules: Rules | None, secret: str | None, word: str | None, colours: str | None
) -> tuple[Rules, Code | None, Alphabet | None]:
    """Check the arguments of `crack`. Gives the rules to play, the secret and its numbering."""
    if not isinstance(algorithm, str) or algorithm not in ALGORITHMS:
        known = ", ".join(ALGORITHMS)
        raise InputError(f"There is no algorithm {quoted(algorithm)}. Choose from {known}.")
    if rules is not None and not (isinstance(rules, Rules) and rules.game == "dot"):
        raise InputError("The lesson's algorithms play only the dot game.")
    given = [text for text in (secret, word, colours) if text is not None]
    if len(given) > 1 or not all(isinstance(text, str | None) for text in (word, colours)):
        raise InputError("Give only one of secret, word and colours. The last two are text.")

    if word is not None or colours is not None:
        if rules is not None:
            raise InputError("A word or a row of colours sets the rules, so leave them out.")
        alphabet, code = read_colours(given[0]) if word is None else read_word(word)
        return _rules_for(algorithm, alphabet.rules(len(code))), code, alphabet
    rules = _rules_for(algorithm, rules or Rules("dot"))
    try:
        return rules, None if secret is None else codes.read_secret(rules, secret), None
    except InputError as error:
        raise type(error)(_("In the secret: {problem}", problem=message_of(error))) from error


def _rules_for(algorithm: str, rules: Rules) -> Rules:
    """No guess limit, and loose guesses if the algorithm's own would be illegal."""
    zeros_repeat = rules.length > 2 and not rules.repeats and rules.allowed_guesses == "secrets"
    if algorithm == "place-value" or (algorithm == "unit-vectors" and zeros_repeat):
        rules = rules.replace(allowed_guesses="loose")
    return rules.replace(max_guesses=None)


def _crack_every_secret(algorithm: str, rules: Rules) -> Cracked:
    limits.check_every_game(algorithm, rules)
    if algorithm == "brute-force":
        # It makes the same guesses in every game, and each of them wins exactly one.
        summary = Summary([1 for _guess in ALGORITHMS[algorithm](rules)])
    else:
        games = (play(algorithm, rules, secret) for secret in rules.each_secret())
        summary = Summary.of(Counter(len(list(game)) for game in games))
    proved = _proved(algorithm, rules)
    return Cracked(algorithm, rules, summary.secrets, summary.total, summary.worst, proved)


def _proved(algorithm: str, rules: Rules) -> bool:
    return algorithm == "optimal" and searched_strategy(rules).proved
