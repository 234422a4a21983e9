"""What a student's work did wrong, and the failures that programs and functions share."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from bullcow.rules import Code, InputError, Rules, codes
from bullcow.rules.errors import counted, quoted

STUDIED_GUESSES = 100
"""How many of a lost game's guesses its hint looks at."""


@dataclass
class Failure(Exception):
    """One lost game, one wrong reply, or what stopped the work from running.

    It is raised where it is noticed, and a copy goes into the report. `reason` is a fixed word, for
    programs. `traceback` and `line` are a function's, and the last three fields are a scorer's.
    """

    reason: str = ""
    message: str = ""
    hint: str = ""
    severity: Literal["mild", "usual", "final"] = "usual"
    """Grading goes on through mild failures, and stops at the tenth usual one or a final one."""
    needs_look: bool = False
    """Whether the work may be sound all the same, so that a teacher must judge it."""
    traceback: str = ""
    line: int | None = None
    secret: str | None = None
    """None when no game was under way, as with a failed build."""
    transcript: list[str] = field(default_factory=list)
    stderr: str = ""
    guess: str | None = None
    expected: Any = None
    got: Any = None

    def as_dict(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "severity"}


def undecided(reason: str, message: str, hint: str) -> Failure:
    """Make a failure that ends the grading, and leaves the mark to the teacher."""
    return Failure(reason, message, hint, "final", needs_look=True)


def illegal_guess(text: str, error: InputError, hint: str) -> Failure:
    return Failure("illegal-guess", f"{quoted(text)} is an illegal guess. {error}", hint)


def out_of_guesses(rules: Rules, secret: Code, guesses: Sequence[Code], count: int) -> Failure:
    """Explain a game that ran out of guesses. That is mild only if the rules set the limit."""
    message = f"The secret was not found in {counted(count, 'guess', 'guesses')}."
    hint = _why_lost(rules, secret, guesses[:STUDIED_GUESSES])
    return Failure("out-of-guesses", message, hint, "mild" if rules.max_guesses else "usual")


def _why_lost(rules: Rules, secret: Code, guesses: Sequence[Code]) -> str:
    commonest, times = Counter(guesses).most_common(1)[0]
    if times > 1:
        return (
            f"It guessed {quoted(codes.write(rules, commonest))} more than once, which tells it "
            "nothing new. Read each reply, and drop the codes that do not fit it."
        )
    score = rules.reply_kind.score
    for later, guess in enumerate(guesses):
        for number, earlier in enumerate(guesses[:later], 1):
            if score(guess, earlier) != score(secret, earlier):
                return (
                    f"Guess {later + 1}, {quoted(codes.write(rules, guess))}, could not be the "
                    f"secret after the reply to guess {number}. That pays only if it splits the "
                    "candidates better than any of them would."
                )
    which = "Every guess" if len(guesses) < STUDIED_GUESSES else "Each of its early guesses"
    return (
        f"{which} fitted the replies so far, so it only needs more guesses. To need fewer, "
        "choose guesses that split the candidates into smaller parts, even guesses that cannot win."
    )
