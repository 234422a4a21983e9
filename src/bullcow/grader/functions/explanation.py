"""How a reply is worked out, in lines that a student can check by hand."""

from bullcow.rules import Code, Rules, codes
from bullcow.rules.errors import counted
from bullcow.rules.games import BULLS, COUNTS, MARKS, PRODUCT

_SHOWN_TERMS = 12


def _in_place(rules: Rules, secret: Code, guess: Code) -> list[str]:
    places = [str(at + 1) for at in range(len(secret)) if secret[at] == guess[at]]
    where = f"at position{'s' * (len(places) > 1)} {', '.join(places)}" if places else "nowhere"
    return [f"The codes agree {where}: {rules.code_kind.exact(len(places))}."]


def _counts(rules: Rules, secret: Code, guess: Code) -> list[str]:
    bulls, cows = COUNTS.score(secret, guess)
    lines = _in_place(rules, secret, guess)
    for symbol in sorted(set(secret) & set(guess)):
        held, guessed = secret.count(symbol), guess.count(symbol)
        lines.append(
            f"The secret has {held} of {codes.write(rules, (symbol,))} and the guess has "
            f"{guessed}, which makes {counted(min(held, guessed), 'match', 'matches')}."
        )
    matches, others = counted(bulls + cows, "match", "matches"), rules.code_kind.misplaced(cows)
    return [*lines, f"{matches} in all, less {bulls} in place: {others}."]


def _marks(rules: Rules, secret: Code, guess: Code) -> list[str]:
    reasons = {
        "B": "is in place",
        "C": "takes a copy that the secret has elsewhere",
        "-": "has no unmatched copy left in the secret",
    }
    marks = MARKS.text(MARKS.score(secret, guess))
    return [
        f"Position {at + 1}: {codes.write(rules, (guess[at],))} {reasons[mark]}, so it gets {mark}"
        for at, mark in enumerate(marks)
    ]


def _product(rules: Rules, secret: Code, guess: Code) -> list[str]:
    terms = [f"{a}×{b}" for a, b in zip(secret, guess, strict=True)]
    if len(terms) > _SHOWN_TERMS:
        terms[_SHOWN_TERMS - 2 : -1] = ["…"]
    return [f"{' + '.join(terms)} = {PRODUCT.text(PRODUCT.score(secret, guess))}"]


def explain_reply(rules: Rules, secret: Code, guess: Code) -> list[str]:
    """List the steps from a secret and a guess to their reply."""
    explainers = {COUNTS: _counts, BULLS: _in_place, MARKS: _marks, PRODUCT: _product}
    return explainers[rules.reply_kind](rules, secret, guess)
