"""`bullcow lesson`."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

import click

from bullcow.cli.flags import (
    JSON,
    RuleOptions,
    command,
    option,
    with_rule_flags,
)
from bullcow.cli.text.figures import total_lines
from bullcow.cli.text.output import print_json
from bullcow.rules import InputError, Rules, codes
from bullcow.rules.errors import counted
from bullcow.rules.wording import clue_words

if TYPE_CHECKING:
    from bullcow.lesson.cracking import Cracked

_CLUES_AT_EACH_END = 10


@command
@click.argument("algorithm", help="brute-force, equations, unit-vectors, place-value or optimal.")
@option("--secret CODE", "The code to crack. It sets the length.")
@option("--word TEXT", "A word to crack.")
@option("--colours NAMES", 'A row to crack, such as "red blue red".')
@JSON
@with_rule_flags
def lesson(options: RuleOptions, algorithm: str, as_json: bool, **target: Any) -> None:
    """Crack the dot-product game with one of the lesson's algorithms: one secret, or them all.

    The game here is always dot. Entries above 9 need --symbols.

    Example: bullcow lesson place-value --secret 472
    """
    from bullcow.lesson.cracking import crack, prepare

    secret = target["secret"]
    entries = re.findall(r"\d+", codes.plain(secret or ""))
    if "symbols" not in options and len(entries) > 1 and any(e.lstrip("0")[1:] for e in entries):
        raise InputError(
            "The secret has an entry of several digits. Add --symbols: 100 allows entries up to 99."
        )
    if secret and "length" not in options:
        options = options | {"length": _length_of(secret, options.get("symbols", 10))}
    rules = Rules.from_dict({"game": "dot"} | options) if options else None
    needed = prepare(algorithm, rules, **target)[0].allowed_guesses
    if options.get("allowed_guesses", needed) != needed:
        raise InputError(f"{algorithm} needs loose guesses here, so leave out --allowed-guesses.")
    cracked = crack(algorithm, rules, **target)
    if as_json:
        print_json(cracked.as_dict())
    else:
        print(cracked.rules.describe())
        print("\n".join(_game_lines(cracked) if cracked.clues else _summary_lines(cracked)))


def _length_of(secret: str, symbols: int) -> int:
    """Count a secret's entries. A run of digits is one for each, unless entries can be longer."""
    text = codes.plain(secret)
    words = text.split()
    if len(words) == 1:
        words = text.replace(",", " ").replace("-", " ").split()
    return len(words[0]) if len(words) == 1 and symbols <= 10 else max(len(words), 1)


def _game_lines(cracked: Cracked) -> list[str]:
    lines = [
        f"{number:>5}  {_shown(cracked.rules, clue.guess)}  ->  {clue_words(cracked.rules, clue)}"
        for number, clue in enumerate(cracked.clues, 1)
    ]
    if (skipped := len(lines) - 2 * _CLUES_AT_EACH_END) > 1:
        lines[_CLUES_AT_EACH_END:-_CLUES_AT_EACH_END] = [f"       ({skipped:,} more in --json)"]
    ending = f": {cracked.decoded}" if cracked.decoded else "."
    return [*lines, f"Cracked in {counted(cracked.total, 'guess', 'guesses')}{ending}"]


def _shown(rules: Rules, guess: str) -> str:
    """Spaced if entries can pass 9, where 12 would otherwise look like twelve and not 1 and 2."""
    runs_together = rules.length > 1 and " " not in guess
    return " ".join(guess) if runs_together and rules.symbols > 10 else guess


def _summary_lines(cracked: Cracked) -> list[str]:
    lines = total_lines(cracked.total, cracked.secrets, cracked.worst)
    if cracked.algorithm == "optimal":
        lines.append(f"This total is {'' if cracked.proved else 'not '}proved least.")
    return lines
