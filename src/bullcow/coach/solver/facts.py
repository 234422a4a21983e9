"""What the candidates have in common."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from bullcow.engine.model.secret_set import SecretSet
from bullcow.messages import _, capitalised, ngettext
from bullcow.rules import Ruleset, codes

MAX_GRID_SYMBOLS = 16


def grid_of(pool: SecretSet) -> dict[str, Any] | None:
    """How many candidates have each symbol in each position."""
    alphabet = pool.space.alphabet
    if len(alphabet) > MAX_GRID_SYMBOLS:
        return None
    return {
        "symbols": [codes.write(pool.space.rules, (symbol,)) for symbol in alphabet],
        "counts": [[int(np.count_nonzero(row == s)) for s in alphabet] for row in pool.values],
    }


def facts_of(pool: SecretSet, names: Mapping[str, str]) -> list[str]:
    """Sentences that hold for every candidate, in a person's own names for the symbols."""
    if not len(pool):
        return []
    rules, alphabet = pool.space.rules, pool.space.alphabet
    fixed = {at: int(row[0]) for at, row in enumerate(pool.values, 1) if row.min() == row.max()}
    placed = [
        # Translators: {symbol} is a digit or a colour. The first letter is made a capital for you.
        _("{symbol} is in position {number}.", symbol=_name(rules, names, symbol), number=at)
        for at, symbol in fixed.items()
    ]
    present, absent = [], []
    for symbol in alphabet if len(alphabet) <= MAX_GRID_SYMBOLS else ():
        tally, name = pool.tally(symbol), _name(rules, names, symbol)
        if not tally.max():
            # Translators: "It" is the secret.
            absent.append(_("{symbol} is not in it.", symbol=name))
        elif (least := int(tally.min())) > list(fixed.values()).count(symbol):
            present.append(_at_least(name, least))
    return [capitalised(fact) for fact in placed + present + absent]


def _at_least(name: str, copies: int) -> str:
    if copies == 1:
        # Translators: "It" is the secret.
        return _("{symbol} is in it.", symbol=name)
    if copies == 2:
        return _("{symbol} is in it at least twice.", symbol=name)
    return ngettext(
        "{symbol} is in it at least {count} time.",
        "{symbol} is in it at least {count} times.",
        copies,
        symbol=name,
    )


def _name(rules: Ruleset, names: Mapping[str, str], symbol: int) -> str:
    return names.get(codes.write(rules, (symbol,))) or rules.code_kind.symbol_name(symbol)
