"""Scoring many secrets against many guesses, quickly, with the standard library alone."""

from collections import defaultdict
from collections.abc import Iterable

from bullcow.rules.games import Ruleset
from bullcow.rules.options import Code, Reply


class Scorer:
    def __init__(self, rules: Ruleset) -> None:
        kind = rules.reply_kind
        self.reply = kind.score if rules.listing else kind.quick_scorer()  # no letter fits its bits

    def split(self, secrets: Iterable[Code], guess: Code) -> dict[Reply, list[Code]]:
        """The secrets that `guess` does not win, by reply, each part in the order given."""
        parts: dict[Reply, list[Code]] = defaultdict(list)
        reply = self.reply
        for secret in secrets:
            if secret != guess:
                parts[reply(secret, guess)].append(secret)
        return dict(parts)
