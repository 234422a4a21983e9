"""Strategy trees built the plain way, with no engine code."""

from bullcow.rules import codes
from bullcow.rules.space import all_secrets, guess_rules
from bullcow.rules.strategy.tree import Node


def build_tree(rules, random=None):
    """Guesses the lowest candidate. With `random`, any legal code at first, then any candidate."""
    guesses = all_secrets(guess_rules(rules))

    def grow(candidates, depth):
        pool = guesses if depth < 3 else candidates
        guess = random.choice(pool) if random else candidates[0]
        parts = {}
        for secret in candidates:
            if secret != guess:
                parts.setdefault(rules.reply_kind.score(secret, guess), []).append(secret)
        replies = {reply: grow(part, depth + 1) for reply, part in parts.items()}
        return Node(codes.write(rules, guess), replies)

    return grow(all_secrets(rules), 0)
