"""The engine's twin in plain Python: slow, short, and with no pruning at all."""

from collections import Counter, defaultdict
from functools import cache
from math import inf, prod

from bullcow.rules import codes
from bullcow.rules.space import all_secrets, guess_rules

WIN = "win"

HEURISTICS = {
    "knuth": max,
    "expected-size": lambda sizes: sum(size * size for size in sizes),
    "entropy": lambda sizes: prod(size**size for size in sizes),
    "most-parts": lambda sizes: -len(sizes),
}


class Game:
    def __init__(self, rules, candidates_only=False):
        self.rules, self.candidates_only = rules, candidates_only
        self.secrets = tuple(all_secrets(rules))
        self.guesses = all_secrets(guess_rules(rules))
        self.reply, self.cost, self.best = cache(self.reply), cache(self.cost), cache(self.best)

    def text(self, code):
        return codes.write(self.rules, code)

    def reply(self, secret, guess):
        return WIN if secret == guess else self.rules.reply_kind.score(secret, guess)

    def partition(self, candidates, guess):
        """The candidates, by their replies to a guess."""
        parts = defaultdict(tuple)
        for secret in candidates:
            parts[self.reply(secret, guess)] += (secret,)
        return parts

    def useful(self, candidates):
        """The allowed guesses that win or tell something."""
        allowed = candidates if self.candidates_only else self.guesses
        return [g for g in allowed if g in candidates or len(self.partition(candidates, g)) > 1]

    def cost(self, candidates, left=inf):
        """The least total that finds every candidate within the guesses left."""
        return min(self.cost_after(candidates, g, left) for g in self.useful(candidates))

    def cost_after(self, candidates, guess, left=inf):
        if left < 1:
            return inf
        parts = self.partition(candidates, guess).items()
        return len(candidates) + sum(self.cost(p, left - 1) for reply, p in parts if reply != WIN)

    def best(self, candidates, worth):
        """The least worth lost and, with that, the least total. `worth[0]` is a win's now."""
        return min(self.best_after(candidates, guess, worth) for guess in self.useful(candidates))

    def best_after(self, candidates, guess, worth):
        parts = [p for reply, p in self.partition(candidates, guess).items() if reply != WIN]
        later = [self.best(part, worth[1:]) for part in parts]
        drop = sum(worth[:1]) - sum(worth[1:2])
        lost = drop * sum(map(len, parts)) + sum(loss for loss, _ in later)
        return lost, len(candidates) + sum(total for _, total in later)

    def choose(self, candidates, heuristic):
        """The guess with the least score. Ties go to a candidate, then to the lowest code."""

        def rank(guess):
            sizes = [len(part) for part in self.partition(candidates, guess).values()]
            return heuristic(sizes), guess not in candidates, guess

        return min(self.useful(candidates), key=rank)

    def paths(self, candidates, heuristic):
        """Each candidate's guesses, in order."""
        guess = self.choose(candidates, heuristic)
        for reply, part in self.partition(candidates, guess).items():
            rests = [()] if reply == WIN else self.paths(part, heuristic)
            yield from ((self.text(guess), *rest) for rest in rests)

    def sizes(self, candidates, guess):
        return sorted(Counter(self.reply(secret, guess) for secret in candidates).values())


class Custom(Game):
    """A game of words, from the same arguments as `CustomGame`."""

    def __init__(self, secrets, rule, guesses, candidates_only=False):
        self.secrets, self.guesses = tuple(secrets), [*secrets, *guesses]
        self.rule, self.candidates_only = rule, candidates_only
        self.cost, self.best = cache(self.cost), cache(self.best)

    def text(self, code):
        return code

    def reply(self, secret, guess):
        return WIN if secret == guess else ("value", self.rule(secret, guess))
