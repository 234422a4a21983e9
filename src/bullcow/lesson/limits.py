"""How long a run could be, and refusing it before it starts."""

from bullcow.messages import _, sentences
from bullcow.rules import InputError, Rules
from bullcow.rules.space import guess_rules, roughly

MAX_GUESSES = 2_000_000
MAX_UNKNOWNS = 200
MAX_SYSTEMS = 10_000
MAX_SEARCHED_CODES = 10_000


def most_guesses(algorithm: str, rules: Rules) -> int:
    """A number of guesses that no game exceeds, the winning guess included."""
    if algorithm == "brute-force":
        return rules.count_secrets()
    return 2 if algorithm == "place-value" else rules.length + 1


def check_game(
    algorithm: str, rules: Rules, limit: int = MAX_GUESSES, *, advise: bool = True
) -> None:
    """Refuse a game that could take too long, whatever its secret is."""
    advice = rules.code_kind.how_to_shrink if advise else ""
    guesses = most_guesses(algorithm, rules)
    if guesses > limit:
        # Translators: {algorithm} is a name that programs use, such as brute-force.
        too_long = _(
            "{algorithm} could take {number} guesses here, and the limit is {limit}.",
            algorithm=algorithm,
            number=roughly(guesses),
            limit=limit,
        )
        raise InputError(sentences(too_long, advice))
    if algorithm == "equations" and rules.length > MAX_UNKNOWNS:
        raise InputError(
            f"equations could take {guesses:,} guesses here, with {rules.length:,} unknowns to "
            f"solve for, and the limit is {MAX_UNKNOWNS} unknowns. unit-vectors takes any length."
        )
    choices = guess_rules(rules).count_secrets()
    if algorithm == "optimal" and choices > MAX_SEARCHED_CODES:
        raise InputError(
            f"optimal would compare {roughly(choices)} guesses at every turn here, and the limit "
            f"is {MAX_SEARCHED_CODES:,}. {advice}".strip()
        )


def check_every_game(algorithm: str, rules: Rules) -> None:
    """Refuse to play every secret where that could take too long."""
    check_game(algorithm, rules)
    if algorithm == "brute-force":
        return  # its one longest game passes through all the others
    secrets = rules.count_secrets()
    guesses = secrets * most_guesses(algorithm, rules)
    if guesses > MAX_GUESSES or (algorithm == "equations" and secrets > MAX_SYSTEMS):
        raise InputError(
            f"{algorithm} could take {roughly(guesses)} guesses to crack all {roughly(secrets)} "
            "secrets, which is too long a run. Give it one secret to crack."
        )
