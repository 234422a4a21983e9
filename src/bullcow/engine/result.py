"""A finished strategy: its figures, its moves, and its files."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from bullcow.notation.code_lists import CodeList
from bullcow.notation.files import FilePath, write_file
from bullcow.notation.strategies import formats, json_format
from bullcow.rules import InputError, Ruleset, codes
from bullcow.rules.clue import Step, steps_of
from bullcow.rules.custom import rules_of
from bullcow.rules.games.listed import ListedReplies
from bullcow.rules.strategy.summary import Summary
from bullcow.rules.strategy.tree import Node
from bullcow.rules.wording import reply_words

if TYPE_CHECKING:
    from bullcow.notation.clues.reader import ClueLike

_AIM = ("chance", "within", "won", "against", "worst_bound", "restriction")


@dataclass(frozen=True)
class Strategy(Summary):
    """A way to find every secret.

    `distribution` counts the secrets found in 1, 2, … guesses. `proved` says that no strategy has
    a smaller total, and `lower_bound`, where known, is a total that none can beat.

    `most-wins` has a `chance`: of finding the secret `within` some guesses, as it does for `won`
    secrets, or of winning `against` a rival. Then `proved` says that no strategy has a better one.

    `least-worst` has a `worst_bound`: the least worst case that is not ruled out. Then `proved`
    says that no strategy has a lower `worst`.

    With a `restriction`, such as "start with 1122", that holds only among strategies that do.
    """

    rules: Any
    """A `Ruleset`. It is typed loosely, so that a caller who gave `Rules` can use it as such."""
    name: str
    proved: bool
    lower_bound: int | None
    _tree: Node = field(repr=False, hash=False)
    chance: float | None = None
    within: int | None = None
    won: int | None = None
    against: str | None = None
    worst_bound: int | None = None
    restriction: str | None = None

    def next_guess(self, clues: "Iterable[ClueLike | tuple[str, Hashable]]" = ()) -> str:
        """What to play after these clues, whose guesses must be this strategy's own.

        A clue is a `Clue`, its JSON form, or a pair such as `(guess, (bulls, cows))`.
        """
        node = self._tree
        steps = () if clues == () else given_steps(self.rules, clues)  # the reader is slow to load
        for number, (code, reply) in enumerate(steps, 1):
            guess, expected = codes.write(self.rules, code), self._guess_at(node)
            if guess != expected:
                raise InputError(f"Clue {number}: this strategy plays {expected}, not {guess}.")
            if reply is None:
                raise InputError(f"Clue {number} won the game, so there is no next guess.")
            if reply not in node.replies:
                raise InputError(
                    f"Clue {number}: no secret is left to find after {guess} gets "
                    f"{reply_words(self.rules, reply)}."
                )
            node = node.replies[reply]
        return self._guess_at(node)

    def _guess_at(self, node: Node) -> str:
        return codes.write(self.rules, codes.read(self.rules, node.guess))

    def save(self, path: FilePath, format: str | None = None, depth: int | None = None) -> None:
        """Write a file, whole or not at all: by default `json`, or `paths` for a custom game.

        There are also `knuth` and, for reading, `html` and `dot`, which show `depth` guesses.
        """
        write_file(path, to_text(self, format, depth).encode())

    def as_dict(self) -> dict[str, Any]:
        """The fields of `bullcow strategy --json`."""
        return {
            "name": self.name,
            "rules": self.rules.as_dict(),
            **super().as_dict(),
            "proved": self.proved,
            "lower_bound": self.lower_bound,
            **{name: getattr(self, name) for name in _AIM if getattr(self, name) is not None},
        }

    def _repr_html_(self) -> str:
        """A notebook shows this."""
        from bullcow.notation.tables import table

        figures = [
            (name.replace("_", " ").capitalize(), _cell(value))
            for name, value in self.as_dict().items()
            if not isinstance(value, dict | list | None)
        ]
        found = [(str(guesses), f"{count:,}") for guesses, count in enumerate(self.distribution, 1)]
        about = table(self.rules.describe(), [*figures, ("First guess", self.next_guess())])
        return about + table("Secrets by the guesses needed", found, ("Guesses", "Secrets"))


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return format(value, {float: ".4f", int: ","}.get(type(value), ""))


def given_steps(rules: Ruleset, clues: Iterable[Any], reading: str = "bulls-first") -> list[Step]:
    """Each guess with its reply, which is None for a win."""
    if isinstance(kind := rules.reply_kind, ListedReplies):
        return [_own_step(rules, kind, clue, number) for number, clue in enumerate(clues, 1)]

    from bullcow.notation.clues.reader import read_clues
    from bullcow.notation.clues.spelling import rules_to_read

    return steps_of(rules, read_clues(rules_to_read(rules), clues, reading))


def _own_step(rules: Ruleset, kind: ListedReplies, clue: object, number: int) -> Step:
    """A step from a pair of a guess and what a custom game's rule gave."""
    try:
        if not isinstance(clue, tuple | list) or len(clue) != 2:
            raise InputError("In a custom game, a clue is a pair: (guess, reply).")
        return codes.read(rules, clue[0]), kind.given(clue[1])
    except InputError as error:
        raise type(error)(f"Clue {number}: {error}") from error


def load_strategy(
    path: FilePath, rules: Ruleset | None = None, *, secrets: CodeList | None = None
) -> Strategy:
    """Read a strategy file of any format, and check it against every secret.

    A JSON file carries its rules. The other formats take `rules`, or the defaults, and the only
    `secrets` if there is a list. The result is never marked as proved, because a file's claim is
    not a proof.
    """
    checked = formats.load(path, {} if rules is None else rules_of(rules), secrets)
    distribution = checked.summary.distribution
    return Strategy(distribution, checked.rules, checked.name, False, None, checked.tree)


def checked_format(rules: Ruleset, format: str | None, depth: int | None = None) -> str:
    """The format to write: this one if it suits the game, or by default the game's usual one."""
    if format is None:
        format = "paths" if rules.listing else "json"
    formats.check_format(format, rules, depth)
    return format


def to_text(strategy: Strategy, format: str | None, depth: int | None = None) -> str:
    """The text of a strategy file."""
    format = checked_format(strategy.rules, format, depth)
    return formats.write(format, strategy.rules, strategy._tree, strategy.as_dict(), depth)


def to_json(strategy: Strategy) -> str:
    """The text of a JSON strategy file."""
    return to_text(strategy, "json")


def from_trusted_json(text: str) -> Strategy:
    """The inverse of `to_json`. It believes the header, so it is only for our own books."""
    document = json_format.read(text)
    fields = (document.header[key] for key in ("name", "distribution", "proved", "lower_bound"))
    name, distribution, proved, lower_bound = fields
    aim = {key: document.header.get(key) for key in _AIM}
    return Strategy(distribution, document.rules, name, proved, lower_bound, document.tree, **aim)
