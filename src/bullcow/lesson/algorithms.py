"""Five ways to crack the dot-product game, written to be read by a class.

Each is a generator that never sees the secret. `reply = yield guess` makes a guess and waits for
its reply. The game stops at the winning guess, which may come early by luck.
"""

from collections.abc import Callable, Generator
from functools import lru_cache

from bullcow.engine.result import Strategy
from bullcow.engine.strategy import strategy
from bullcow.lesson.elimination import independent_guesses, solve_exactly
from bullcow.rules import Code, Rules, codes

Guesses = Generator[Code, int, None]
Algorithm = Callable[[Rules], Guesses]


def brute_force(rules: Rules) -> Guesses:
    """Count upwards through the codes, and pay no attention to the replies."""
    for code in rules.each_secret():
        _ignored = yield code


def equations(rules: Rules) -> Guesses:
    """A clue is a linear equation, so n independent clues fix n unknowns."""
    guesses = independent_guesses(rules)
    replies = []
    for guess in guesses:
        replies.append((yield guess))
    yield solve_exactly(guesses, replies)


def unit_vectors(rules: Rules) -> Guesses:
    """A 1 among zeros gets one entry of the secret as its reply."""
    places = range(rules.length)
    secret = []
    for wanted in places:
        entry = yield tuple(1 if place == wanted else 0 for place in places)
        secret.append(entry)
    yield tuple(secret)


def place_value(rules: Rules) -> Guesses:
    """Powers of ten give each entry its own digits of the reply."""
    base = 10 ** len(str(rules.symbols - 1))
    reply = yield tuple(base**power for power in reversed(range(rules.length)))
    secret = []
    for _ in range(rules.length):
        reply, entry = divmod(reply, base)
        secret.append(entry)
    yield tuple(reversed(secret))


@lru_cache(maxsize=4)
def searched_strategy(rules: Rules) -> Strategy:
    """Find the optimal strategy, or the best in 20 seconds. `proved` tells them apart."""
    return strategy("optimal", rules, time=20)


def optimal(rules: Rules) -> Guesses:
    """Search for the best tree of guesses beforehand, then follow the replies down it."""
    tree = searched_strategy(rules)
    clues: list[tuple[str, int]] = []
    while True:
        guess = tree.next_guess(clues)
        reply = yield codes.read(rules, guess)
        clues.append((guess, reply))


ALGORITHMS: dict[str, Algorithm] = {
    "brute-force": brute_force,
    "equations": equations,
    "unit-vectors": unit_vectors,
    "place-value": place_value,
    "optimal": optimal,
}
