"""`bullcow.solve`: what some clues leave, what to guess next, or what went wrong."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from math import inf
from time import monotonic
from typing import TYPE_CHECKING, Any

from bullcow.coach.size import SOLVE_SECONDS, check_size
from bullcow.engine import options
from bullcow.messages import _, message_of, sentences
from bullcow.notation.clues.reader import ClueLike, Sheet, read_sheet
from bullcow.notation.clues.readings import check_reading
from bullcow.notation.clues.segments import MAX_CLUES
from bullcow.notation.clues.spelling import rules_to_read
from bullcow.notation.code_lists import CodeList, with_words
from bullcow.rules import Code, InputError, Ruleset, codes
from bullcow.rules.clue import Step, steps_of
from bullcow.rules.custom import WordRules
from bullcow.rules.errors import IllegalCodeError
from bullcow.rules.rules import built_in, checked_rules
from bullcow.rules.space import MAX_LISTED, check_searchable
from bullcow.rules.strategy.names import check_name

if TYPE_CHECKING:
    from bullcow.engine.model.secret_set import SecretSet

_LEAST_SECONDS = 0.05


@dataclass(frozen=True)
class Solution:
    """A position, as the solver sees it. Clues are numbered from 1."""

    rules: Ruleset
    reading: str
    clues: list[dict[str, Any]]
    count: int
    candidates: list[str]
    won: bool
    grid: dict[str, Any] | None
    facts: list[str]
    wrong_replies: list[dict[str, Any]]
    guess: str | None = None
    proved: bool = False
    expected: float | None = None
    worst: int | None = None
    is_candidate: bool = False
    why: str | None = None
    repairs: list[dict[str, Any]] = field(default_factory=list)
    conflict: list[int] = field(default_factory=list)
    guess_repairs: list[dict[str, Any]] = field(default_factory=list)
    other_readings: list[dict[str, Any]] = field(default_factory=list)
    with_repeats: int | None = None
    check: list[int] | None = None
    conflict_is_smallest: bool = False
    repairs_omitted: int = 0
    tip: str | None = None
    chance: float | None = None
    limit_binds: bool = False
    near_repairs: list[dict[str, Any]] = field(default_factory=list)
    missed_win: int | None = None
    passed_over: list[dict[str, Any]] = field(default_factory=list)
    names: dict[str, str] = field(default_factory=dict)

    def as_dict(self) -> dict[str, Any]:
        """The solution as JSON has it."""
        own = {"rules": self.rules.as_dict(), "candidates": list(self.candidates)}
        return {k: own[k] if k in own else deepcopy(v) for k, v in vars(self).items()}

    def _repr_html_(self) -> str:
        from bullcow.coach.solver.notebook import solution_tables

        return solution_tables(self.rules, vars(self))


def solve(
    clues: str | Iterable[ClueLike] = "",
    rules: Ruleset | None = None,
    *,
    strategy: str = "best",
    limit: int = 100,
    reading: str = "bulls-first",
    secret: codes.CodeLike | None = None,
    time: float | None = SOLVE_SECONDS,
    names: Sequence[str] = (),
    words: CodeList | None = None,
    guess_words: CodeList | None = None,
    language: str = "en",
) -> Solution:
    """The candidates and the next guess, or the repairs if the clues contradict each other.

    The first `limit` candidates are listed. After about `time` seconds the guess is the best
    found so far, and None sets no deadline. With the revealed `secret`, each wrong reply is named.
    Under a guess limit, the guess has the best `chance` of winning within it. `names` are
    your own colours, as a `colours:` line would give them. With `words`, and perhaps more
    `guess_words`, the codes are words. Each is a list, or the name of a file. `language` is the
    writer's, such as "ja": a letter that means something else there gets a question.
    """
    started = monotonic()
    game = with_words(_checked_game(rules), words, guess_words)
    _check_options(strategy, limit, reading, time)
    if not isinstance(language, str):
        raise InputError("language must be a tag, such as 'ja'.")
    check_searchable(game)
    sheet = read_sheet(rules_to_read(game), clues, MAX_CLUES, names, language)
    understood = sheet.clues(reading)
    if not game.listing:
        check_size(sheet.rules, understood)
    revealed = None if secret is None else _read_secret(game, sheet, secret)

    from bullcow.coach.solver import facts, repairs
    from bullcow.engine.model.secret_set import SecretSet
    from bullcow.engine.model.space import space_of

    everything, steps = SecretSet(space_of(game)), steps_of(game, understood)
    left = everything.fitting(steps)
    known: dict[str, Any] = {
        "rules": game,
        "reading": reading,
        "clues": [clue.as_dict() for clue in understood],
        "count": len(left),
        "candidates": left.space.texts(left.secrets[:limit]),
        "won": any(clue.win for clue in understood),
        "grid": facts.grid_of(left),
        "facts": facts.facts_of(left, sheet.names),
        "wrong_replies": repairs.wrong_replies(game, steps, revealed) if revealed else [],
        **sheet.as_fields(),
    }
    if not len(left):
        others = _other_readings(everything, sheet, reading)
        return Solution(**known, **_explanation(everything, steps), other_readings=others)
    if known["won"]:
        won_at = next(number for number, clue in enumerate(understood, 1) if clue.win)
        chance = None if game.max_guesses is None else float(won_at <= game.max_guesses)
        return Solution(**known, chance=chance)
    time = inf if time is None else time
    seconds = max(time - (monotonic() - started), min(time, _LEAST_SECONDS))
    return Solution(**known, **_suggestion(game, sheet, left, steps, strategy, seconds))


def _checked_game(rules: Any) -> Ruleset:
    return rules if isinstance(rules, WordRules) else checked_rules(rules)


def _check_options(strategy: str, limit: int, reading: str, time: float | None) -> None:
    check_name(strategy)
    check_reading(reading)
    options.check_time(time)
    if type(limit) is not int or not 0 <= limit <= MAX_LISTED:
        raise InputError(f"limit must be a whole number from 0 to {MAX_LISTED:,}.")


def _read_secret(game: Ruleset, sheet: Sheet, secret: codes.CodeLike) -> Code:
    try:
        return codes.read_secret(game, sheet.unnamed(secret))
    except InputError as error:
        is_illegal = isinstance(error, IllegalCodeError)
        cure = _("If the game allowed that, change the rules here.") if is_illegal else ""
        problem = _("In the secret: {problem}", problem=message_of(error))
        raise type(error)(sentences(problem, cure)) from error


def _suggestion(
    rules: Ruleset, sheet: Sheet, left: SecretSet, steps: list[Step], strategy: str, seconds: float
) -> dict[str, Any]:
    from bullcow.coach.aims import limit_aim
    from bullcow.coach.solver.reasons import why_not_a_candidate
    from bullcow.coach.tips import loose_tip
    from bullcow.coach.winning import recommend

    deadline = monotonic() + seconds
    found = recommend(rules, steps, left.secrets, limit_aim(rules, len(steps)), strategy, seconds)
    advice = found.advice
    is_candidate = bool(left.fits((advice.guess, None)).any())
    why = (
        None
        if is_candidate
        else why_not_a_candidate(left, steps, found, strategy, deadline, sheet.named)
    )
    return {
        "guess": codes.write(rules, advice.guess),
        "proved": advice.proved,
        "expected": advice.expected,
        "worst": advice.worst,
        "is_candidate": is_candidate,
        "why": why,
        "chance": None if rules.max_guesses is None else found.chance or 0.0,
        "limit_binds": found.binds,
        "tip": loose_tip(rules, advice.expected),
    }


def _explanation(everything: SecretSet, steps: list[Step]) -> dict[str, Any]:
    from bullcow.coach.solver.repairs import Contradiction, count_with_repeats, missed_win

    contradiction = Contradiction(everything, steps)
    repairs, omitted = contradiction.reply_repairs()
    conflict, is_smallest = contradiction.conflict()
    rules = built_in(everything.space.rules)  # a word has no near misses that could be listed
    return {
        "repairs": repairs,
        "repairs_omitted": omitted,
        "near_repairs": contradiction.near_repairs(),
        "missed_win": missed_win(everything, steps),
        "conflict": conflict,
        "conflict_is_smallest": is_smallest,
        "guess_repairs": contradiction.guess_repairs(rules) if rules else [],
        "with_repeats": rules and count_with_repeats(rules, steps),
        "check": None if repairs else contradiction.pair_to_check(conflict),
    }


def _other_readings(everything: SecretSet, sheet: Sheet, given: str) -> list[dict[str, Any]]:
    return [
        {"reading": reading, "count": count}
        for reading, clues in sheet.other_readings(given)
        if (count := len(everything.fitting(steps_of(sheet.rules, clues))))
    ]
