"""Knuth's strategy and the optimum, on the secrets that a program played."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bullcow.engine.result import Strategy
from bullcow.engine.strategy import strategy
from bullcow.rules import Clue, Code, InputError, Rules, codes
from bullcow.rules.space import guess_rules
from bullcow.rules.strategy.summary import Summary

_MAX_CODES = 10_000
_SEARCH_SECONDS = 2.0


@dataclass(frozen=True)
class Reference:
    """`proved` says that no strategy has a smaller total over all the secrets."""

    name: str
    summary: Summary
    proved: bool

    def as_dict(self) -> dict[str, Any]:
        return {"name": self.name, **self.summary.as_dict(), "proved": self.proved}


def references(rules: Rules, secrets: Sequence[Code]) -> list[Reference]:
    """'knuth', and 'optimal' or else an unproved 'best'. Any that is out of reach is left out."""
    if guess_rules(rules).count_secrets() > _MAX_CODES:
        return []
    found = []
    for name in ("knuth", "best"):
        try:
            one = strategy(name, rules, time=_SEARCH_SECONDS)
        except InputError:  # the time ran out, or it cannot keep to the guess limit
            continue
        label = "optimal" if name == "best" and one.proved else name
        found.append(Reference(label, _summary(one, secrets), one.proved))
    return found


def _summary(one: Strategy, secrets: Sequence[Code]) -> Summary:
    if len(secrets) == one.secrets:
        return Summary(one.distribution)
    return Summary.of(Counter(_guesses(one, codes.write(one.rules, code)) for code in secrets))


def _guesses(one: Strategy, secret: str) -> int:
    clues: list[Clue] = []
    while not (clues and clues[-1].win):
        clues.append(one.rules.score(secret, one.next_guess(clues)))
    return len(clues)
