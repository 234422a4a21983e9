"""What a person should know that the search cannot find."""

from bullcow.messages import _
from bullcow.rules import Code, Rules, Ruleset, codes


def spelling_guess(game: Ruleset) -> Code | None:
    """The guess whose reply spells the secret, where the rules allow it."""
    if not isinstance(game, Rules) or game.allowed_guesses != "loose":
        return None
    digits = len(str(game.symbols - 1))
    return tuple(10 ** (digits * place) for place in reversed(range(game.length)))


def loose_tip(rules: Ruleset, expected: float) -> str | None:
    """That guess in a sentence, if it beats `expected` guesses."""
    if expected <= 2 or not (guess := spelling_guess(rules)):
        return None
    return _(
        "With loose guesses, the reply to {code} spells the secret, so 2 guesses are "
        "always enough. The search leaves out such large numbers.",
        code=codes.write(rules, guess),
    )
