"""Knuth's minimax on the standard peg game, one decision at a time."""

from collections import Counter
from functools import lru_cache
from itertools import repeat
from typing import Any

from bullcow.engine.strategy import strategy
from bullcow.rules import Code, InputError, Reply, Rules, codes
from bullcow.rules.clue import make_clue
from bullcow.rules.scorer import Scorer
from bullcow.rules.space import all_secrets

PEGS = Rules("pegs")
SHOWN_BEST = 3

_scorer = Scorer(PEGS)


def part_sizes(candidates: tuple[Code, ...], guess: Code) -> Counter[Reply]:
    """How many candidates would give each reply."""
    return Counter(map(_scorer.reply, candidates, repeat(guess)))


@lru_cache(maxsize=64)
def ranked_guesses(candidates: tuple[Code, ...]) -> list[Code]:
    """Smallest largest part first. Ties go to a guess that could win, then to the lowest."""
    could_win = set(candidates)

    def badness(guess: Code) -> tuple[int, bool, Code]:
        return max(part_sizes(candidates, guess).values()), guess not in could_win, guess

    return sorted(all_secrets(PEGS), key=badness)


def decision(replies: tuple[Reply, ...]) -> dict[str, Any]:
    """Knuth's choice after these replies to his earlier guesses, the runners-up and the worst."""
    candidates, clues = tuple(all_secrets(PEGS)), []
    for number, reply in enumerate(replies, 1):
        guess = ranked_guesses(candidates)[0]
        candidates = tuple(_scorer.split(candidates, guess).get(reply, ()))
        if not candidates:
            raise InputError(f"Reply {number} leaves no secret to find.")
        clues.append(make_clue(PEGS, codes.write(PEGS, guess), reply, False).as_dict())

    shown: dict[int, dict[str, Any]] = {}  # one guess for each size of largest part
    ranked = ranked_guesses(candidates)
    for guess in ranked:
        if len(shown) < SHOWN_BEST or guess == ranked[-1]:
            split = _describe(candidates, guess)
            shown.setdefault(split["largest"], split)
    return {"clues": clues, "count": len(candidates), "guesses": list(shown.values())}


def _describe(candidates: tuple[Code, ...], guess: Code) -> dict[str, Any]:
    sizes = part_sizes(candidates, guess)
    parts = [PEGS.reply_kind.json(reply) | {"size": sizes[reply]} for reply in sorted(sizes)]
    return {"guess": codes.write(PEGS, guess), "largest": max(sizes.values()), "parts": parts}


def comparison() -> list[dict[str, Any]]:
    """Knuth's strategy and the optimal one, each over every secret."""
    strategies = (strategy(name, PEGS, jobs=1) for name in ("knuth", "optimal"))
    return [one.as_dict() | {"first": one.next_guess()} for one in strategies]
