"""The error that a student's work causes, and the kinds that programs and functions share."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bullcow.rules import Code, Rules, codes
from bullcow.rules.errors import counted, quoted

STUDIED_GUESSES = 100
"""How many of a lost game's guesses its hint looks at."""


@dataclass
class SolverError(Exception):
    """Something that a student's work did wrong. `reason` is a fixed word, for programs."""

    reason: str
    message: str
    hint: str
    severity: Literal["mild", "usual", "final"] = "usual"
    """Grading goes on through mild errors, and stops at the tenth usual one or a final one."""
    needs_look: bool = False
    """Whether the work may be sound all the same, so that a teacher must judge it."""
    traceback: str = ""
    line: int | None = None


def undecided(reason: str, message: str, hint: str) -> SolverError:
    """An error that ends the grading, and leaves the mark to the teacher."""
    return SolverError(reason, message, hint, "final", needs_look=True)


def over_budget(seconds: float | None) -> SolverError:
    return undecided(
        "budget",
        f"The time budget of {seconds:g} s ran out.",
        "Make the solver faster, such as by remembering its guess for each list of replies, "
        "or grade with a smaller --sample or a larger --budget.",
    )


def out_of_guesses(rules: Rules, secret: Code, guesses: Sequence[Code], count: int) -> SolverError:
    """Missing a limit that was set is mild. Missing one that counting upwards meets is not."""
    message = f"The secret was not found in {counted(count, 'guess', 'guesses')}."
    hint = _why_lost(rules, secret, guesses[:STUDIED_GUESSES])
    return SolverError("out-of-guesses", message, hint, "mild" if rules.max_guesses else "usual")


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
