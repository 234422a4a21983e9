"""What the algorithms cost as the secret grows, measured by playing real games."""

import gc
import tracemalloc
from collections.abc import Callable
from typing import Any

from bullcow.lesson.cracking import play
from bullcow.lesson.limits import most_guesses
from bullcow.rules import Rules
from bullcow.rules.numbers import to_text

CHARTED = ("brute-force", "equations", "unit-vectors", "place-value")
LENGTHS = (1, 2, 3, 4, 10, 25, 50, 100)
LONGEST_GAME = 10_000


def cost_table() -> list[dict[str, Any]]:
    """A row for each algorithm at each length that it can finish quickly."""
    return [
        {"algorithm": algorithm, "length": length, **measure(algorithm, length)}
        for algorithm in CHARTED
        for length in LENGTHS
        if most_guesses(algorithm, Rules("dot", length=length)) <= LONGEST_GAME
    ]


def measure(algorithm: str, length: int) -> dict[str, int]:
    """The costs of cracking 99…9, which is the last code and gets the largest replies."""
    rules, tally = Rules("dot", length=length), Tally()
    guesses = exchanged = 0
    for guess, reply in play(algorithm, rules, (tally.watch(9),) * length):
        guesses += 1
        exchanged += sum(map(digits, guess)) + digits(reply)
    memory = _peak_bytes(algorithm, rules)
    return {"guesses": guesses, "digits": exchanged, "arithmetic": tally.steps, "memory": memory}


def digits(number: int) -> int:
    return len(to_text(abs(number)))


class Tally:
    """Counts the single-digit steps of school arithmetic on a number and all that comes of it.

    Adding or subtracting costs the longer number's digits, and multiplying or dividing costs the
    product of the two lengths. An operation with 0 is free.
    """

    def __init__(self) -> None:
        self.steps = 0
        charges = {"add": max, "sub": max} | dict.fromkeys(
            ("mul", "floordiv", "mod", "divmod"), lambda a, b: a * b
        )
        methods = {
            name: self._counting(name, charge)
            for operator, charge in charges.items()
            for name in (f"__{operator}__", f"__r{operator}__")
        }
        self.watch: Callable[[int], int] = type("Watched", (int,), methods)

    def _counting(self, name: str, charge: Callable[[int, int], int]) -> Callable[..., Any]:
        def method(number: int, other: int) -> Any:
            result = getattr(int, name)(number, other)
            if result is NotImplemented:
                return result
            if number and other:
                self.steps += charge(digits(number), digits(other))
            return tuple(map(self.watch, result)) if type(result) is tuple else self.watch(result)

        return method


def _peak_bytes(algorithm: str, rules: Rules) -> int:
    """Measure the memory of a second game, with plain integers and every library loaded."""
    secret = (9,) * rules.length
    gc.collect()  # empties the interpreter's stock of spare objects, which tracing would miss
    tracemalloc.start()
    try:
        for _ in play(algorithm, rules, secret):
            pass
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
