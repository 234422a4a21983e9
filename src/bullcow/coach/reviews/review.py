"""`bullcow.review`: how much of a game was skill, and how much was luck."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict, replace

from bullcow.coach.evasive import EVASIVE_STRATEGY
from bullcow.coach.reviews.chances import chances_of
from bullcow.coach.reviews.dodges import dodge_of
from bullcow.coach.reviews.game import Review
from bullcow.coach.reviews.judge import Judge, Turn
from bullcow.coach.reviews.move import ReviewedMove
from bullcow.coach.reviews.score import points_lost
from bullcow.coach.rival import Rival
from bullcow.coach.size import REVIEW_SECONDS, check_size
from bullcow.engine import options
from bullcow.engine.model.secret_set import SecretSet
from bullcow.engine.model.space import Numbers, space_of
from bullcow.messages import _
from bullcow.notation.clues.reader import ClueLike, read_sheet
from bullcow.notation.clues.readings import check_reading
from bullcow.rules import Clue, InputError, Rules, codes
from bullcow.rules.clue import Step, steps_of
from bullcow.rules.errors import ContradictionError
from bullcow.rules.rules import checked_rules

MAX_LISTED_CLUES = 10_000
"""In a list. Text has the solver's lower limit."""


def review(
    clues: str | Iterable[ClueLike],
    rules: Rules | None = None,
    *,
    reading: str = "bulls-first",
    time: float | None = REVIEW_SECONDS,
) -> Review:
    """Judge each guess of a game.

    What cannot be proved in `time` seconds is estimated, and None sets no deadline.
    """
    rules = checked_rules(rules)
    options.check_time(time)
    check_reading(reading)
    return review_clues(rules, clues, reading, time)


def review_clues(
    rules: Rules,
    clues: str | Iterable[ClueLike],
    reading: str,
    time: float | None,
    in_bulk: bool = False,
) -> Review:
    """`review`, with options that have been checked."""
    sheet = read_sheet(rules, clues, MAX_LISTED_CLUES)
    found = review_game(rules, sheet.clues(reading), time, in_bulk=in_bulk)
    moves = [replace(move, _names=sheet.names) for move in found.moves]
    return replace(found, moves=moves, **sheet.as_fields())


def review_game(
    rules: Rules,
    clues: Sequence[Clue],
    seconds: float | None = REVIEW_SECONDS,
    *,
    hints: Collection[tuple[int, str]] = (),
    rival: Rival | None = None,
    evasive: bool = False,
    resigned: bool = False,
    in_bulk: bool = False,
) -> Review:
    """Review a game that was played here. Each hint has the number of its guess."""
    check_size(rules, clues)
    judge, steps = Judge(rules, seconds, in_bulk), steps_of(rules, clues)
    sets = _candidates_over_time(rules, steps)
    turns = [Turn(steps[:at], sets[at], guess) for at, (guess, _reply) in enumerate(steps)]
    at_end = 0.0 if clues[-1].win else judge.advice(steps, sets[-1]).expected
    # Late turns are quick to prove, so they go first and the early ones get the time that is left.
    choices = [judge.choice(turn) for turn in reversed(turns)][::-1]
    to_come = [*(choice.best_expected for choice in choices[1:]), at_end]

    def judged(at: int) -> ReviewedMove:
        clue, turn, choice = clues[at], turns[at], choices[at]
        return ReviewedMove(
            **asdict(clue),
            before=len(sets[at]),
            after=len(sets[at + 1]),
            consistent=judge.space.number(turn.guess) in sets[at],
            contradicts=_contradicted(rules, turn),
            best=codes.write(rules, choice.best),
            loss=choice.expected - choice.best_expected,
            luck=choice.expected - 1 - to_come[at],
            proved=choice.proved,
            hinted=(at + 1, clue.guess) in hints,
            dodge=dodge_of(judge, turn, steps[at][1]) if evasive else None,
            **({} if evasive else chances_of(judge, turn, choice, rival)),
        )

    moves = [judged(at) for at in reversed(range(len(clues)))][::-1]
    guarantee = judge.advice([], sets[0], EVASIVE_STRATEGY).worst if evasive else None
    optimal = choices[0].best_expected
    if not resigned and (lost := points_lost(moves, optimal)):
        moves = [replace(move, points_lost=n) for move, n in zip(moves, lost, strict=True)]
    return Review(rules, moves, optimal, evasive, guarantee, resigned)


def _candidates_over_time(rules: Rules, steps: list[Step]) -> list[Numbers]:
    if not steps:
        raise InputError(_("A review needs at least one clue."))
    left, seen = SecretSet(space_of(rules)), set()
    sets = [left.secrets]
    for number, step in enumerate(steps, 1):
        if number > 1 and steps[number - 2][1] is None:
            raise InputError(_("Clue {number} comes after the game was won.", number=number))
        left = left if step in seen else left.fitting([step])
        seen.add(step)
        if not len(left):
            raise ContradictionError(
                _(
                    "No secret fits the clues up to clue {number}. "
                    "The solver can find the mistake.",
                    number=number,
                )
            )
        sets.append(left.secrets)
    return sets


def _contradicted(rules: Rules, turn: Turn) -> int | None:
    """The first clue that had already ruled a guess out."""
    reply_rule, earlier, guess = rules.reply_kind.score, turn.earlier, turn.guess
    clashes = (n for n, (g, r) in enumerate(earlier, 1) if g == guess or reply_rule(guess, g) != r)
    return next(clashes, None)
