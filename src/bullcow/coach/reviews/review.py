"""`bullcow.review`: how much of a game was skill, and how much was luck."""

from collections.abc import Callable, Collection, Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, fields, replace
from functools import partial
from typing import Any

from bullcow.coach.evasive import EVASIVE_STRATEGY
from bullcow.coach.reviews.chances import chances_of
from bullcow.coach.reviews.dodges import dodge_of
from bullcow.coach.reviews.judge import Judge, Turn
from bullcow.coach.reviews.move import ReviewedMove
from bullcow.coach.reviews.score import points_lost
from bullcow.coach.reviews.summary import Story
from bullcow.coach.rival import Rival
from bullcow.coach.size import REVIEW_SECONDS, check_size
from bullcow.coach.solver.tables import passed_over_table
from bullcow.coach.tips import loose_tip
from bullcow.engine import options
from bullcow.engine.model.secret_set import SecretSet
from bullcow.engine.model.space import Numbers, space_of
from bullcow.messages import _, sentences
from bullcow.notation.clues.reader import ClueLike, read_sheet
from bullcow.notation.clues.readings import check_reading
from bullcow.notation.clues.spelling import in_names
from bullcow.notation.tables import table
from bullcow.rules import Clue, InputError, Rules, codes
from bullcow.rules.clue import Step, steps_of
from bullcow.rules.errors import ContradictionError
from bullcow.rules.rules import checked_rules
from bullcow.rules.wording import clue_words

__all__ = ["Review", "ReviewedMove", "review", "review_game", "review_with"]

MAX_LISTED_CLUES = 10_000
"""In a list. Text has the solver's lower limit."""

_FIELDS = (
    *("guesses", "won", "optimal", "loss", "luck", "proved", "summary", "headline", "skill"),
    *("skill_note", "luck_note", "hints", "evasive", "guarantee", "resigned"),
    *("passed_over", "names"),
)


@dataclass(frozen=True)
class Review:
    """In a won game, the guesses taken are `optimal` + `loss` - `luck`."""

    rules: Rules
    moves: list[ReviewedMove]
    optimal: float
    """The average number of guesses with the best play."""
    evasive: bool = False
    guarantee: int | None = None
    """Against an evasive maker, the guesses within which Knuth's strategy always wins."""
    resigned: bool = False
    passed_over: list[dict[str, Any]] = field(default_factory=list)
    names: dict[str, str] = field(default_factory=dict)

    @property
    def guesses(self) -> int:
        return len(self.moves)

    @property
    def hints(self) -> int:
        """How many of the guesses were hints."""
        return sum(move.hinted for move in self.moves)

    @property
    def won(self) -> bool:
        return self.moves[-1].win

    @property
    def loss(self) -> float:
        return sum(move.loss for move in self.moves)

    @property
    def luck(self) -> float:
        return sum(move.luck for move in self.moves)

    @property
    def proved(self) -> bool:
        return all(move.proved for move in self.moves)

    @property
    def skill(self) -> int | None:
        """100, less the points that the guesses lost. Luck has no part in it.

        None after a resignation, for one wrong guess alone, and if half or more were hints.
        """
        lost = [move.points_lost for move in self.moves if move.points_lost is not None]
        return 100 - sum(lost) if lost else None

    @property
    def skill_note(self) -> str:
        return self._story.skill_note()

    @property
    def luck_note(self) -> str:
        return self._story.luck_note()

    @property
    def headline(self) -> str:
        return self._story.headline()

    @property
    def summary(self) -> str:
        tip = loose_tip(self.rules, self.optimal)
        return sentences(self._story.summary(), tip)

    @property
    def _story(self) -> Story:
        return Story(**{part.name: getattr(self, part.name) for part in fields(Story)})

    def as_dict(self) -> dict[str, Any]:
        """The fields of `bullcow review --json`."""
        return {
            "rules": self.rules.as_dict(),
            **{name: deepcopy(getattr(self, name)) for name in _FIELDS},
            "moves": [move.as_dict() for move in self.moves],
        }

    def _repr_html_(self) -> str:
        rows = [
            (in_names(self.names, m.guess), clue_words(self.rules, m.clue), m.verdict, m.comment)
            for m in self.moves
        ]
        moves = table(self.summary, rows, ("Guess", "Reply", "Verdict", "Comment"))
        return moves + passed_over_table(self.passed_over)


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
    return review_with(partial(Judge, rules, time), rules, clues, reading)


def review_with(
    make_judge: Callable[[], Judge], rules: Rules, clues: str | Iterable[ClueLike], reading: str
) -> Review:
    """`review` with checked options, by a judge who is made once the clues have been read."""
    sheet = read_sheet(rules, clues, MAX_LISTED_CLUES)
    found = review_game(rules, sheet.clues(reading), make_judge=make_judge)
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
    make_judge: Callable[[], Judge] | None = None,
) -> Review:
    """The same for a game played here. Each hint comes with the number of the guess it was for."""
    check_size(rules, clues)
    judge, steps = make_judge() if make_judge else Judge(rules, seconds), steps_of(rules, clues)
    sets = _candidates_over_time(rules, steps)
    turns = [Turn(steps[:at], sets[at], guess) for at, (guess, _reply) in enumerate(steps)]
    at_end = 0.0 if clues[-1].win else judge.advice(steps, sets[-1]).expected
    # Late turns are quick to prove, so they go first and the early ones get the time that is left.
    choices = [judge.choice(turn) for turn in reversed(turns)][::-1]
    to_come = [*(choice.best_expected for choice in choices[1:]), at_end]

    def judged(at: int) -> ReviewedMove:
        clue, turn, choice = clues[at], turns[at], choices[at]
        return ReviewedMove(
            clue=clue,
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
