"""Playing games against a function, which is asked once for each position that they reach."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from heapq import nsmallest
from zlib import crc32

from bullcow.grader.capture import Transcript
from bullcow.grader.failures import Failure, illegal_guess, out_of_guesses
from bullcow.grader.functions.toolkit import History, Remembered, student_replies
from bullcow.grader.report import Progress, Report, note_stopped_check, play_all
from bullcow.grader.settings import guess_limit
from bullcow.rules import Code, InputError, Reply, Rules, codes
from bullcow.rules.scorer import Scorer
from bullcow.rules.space import MAX_LISTED, all_secrets

Ask = Callable[[History, list[str] | None, int], str]
"""Gives the guess for a history, candidates and a random seed, or raises a `Failure`.

Within a game the history is one list, which grows.
"""

Games = dict[Code, list[Code]]
"""The guesses that were made at each secret, whether or not they found it."""

MAX_REPEATS = 100
_ASKED_AGAIN = 20
_SHALLOW = 4
_SEEDING_CLUES = 10
_LEGAL_GUESSES = (
    "Return a string that the rules allow, written like the candidates, with any leading 0."
)


@dataclass(slots=True)
class _Position:
    candidates: list[Code] | None
    """None in a game that is too large to list, and once they have been split."""
    guess: Code | Failure | None = None
    after: dict[Reply, "_Position"] = field(default_factory=dict)


class Walk:
    """Plays games down a tree of positions, and asks the function at each new one."""

    def __init__(self, rules: Rules, ask: Ask, games: Games | None = None) -> None:
        """Every game is kept in `games`, if that is given."""
        self._rules, self._ask, self._games = rules, ask, games
        self._scorer, self._forms = Scorer(rules), student_replies(rules)
        self._texts: dict[Code, str] = Remembered(lambda code: codes.write(rules, code))
        self._legal: dict[str, Code] = Remembered(self._read)
        self._start = _Position(all_secrets(rules) if rules.count_secrets() <= MAX_LISTED else None)
        self._limit = guess_limit(rules)
        self._choices: list[tuple[History, list[Code] | None, Code]] = []

    def grade(self, secrets: Sequence[Code], report: Report, progress: Progress | None) -> None:
        """Play every secret, and then check that the function's guesses owe nothing to chance."""
        play_all(self._play, secrets, report, progress)
        if report.correct and report.tried == report.cases:
            try:
                report.deterministic = self._answers_alike()
            except Failure as failure:
                report.deterministic = failure.needs_look  # any other is a different answer
                note_stopped_check(report, failure)

    def _play(self, secret: Code) -> int | Failure:
        guesses: list[Code] = []
        if self._games is not None:
            self._games[secret] = guesses
        position, different, history = self._start, set[Code](), History()
        while len(guesses) < self._limit and len(guesses) - len(different) < MAX_REPEATS:
            guess = position.guess or self._decide(position, history)
            if isinstance(guess, Failure):
                return self._lost(guess, secret, guesses)
            guesses.append(guess)
            if guess == secret:
                return len(guesses)
            different.add(guess)
            reply = self._scorer.reply(secret, guess)
            history.append((self._texts[guess], self._forms[reply]))
            position = self._next(position, reply)
        failure = out_of_guesses(self._rules, secret, guesses, len(guesses))
        return self._lost(failure, secret, guesses)

    @staticmethod
    def _next(position: _Position, reply: Reply) -> _Position:
        following = position.after.setdefault(reply, _Position(None))
        if following.candidates and len(following.candidates) == 1:
            del position.after[reply]  # no other game comes here, and brute force goes on for long
        return following

    def _decide(self, position: _Position, history: History) -> Code | Failure:
        candidates, position.candidates = position.candidates, None
        try:
            position.guess = guess = self._guess(history, candidates)
        except Failure as error:
            position.guess = error
            return error
        if len(history) < _SHALLOW and (candidates is None or len(candidates) > 1):
            self._choices.append((list(history), candidates, guess))
        for reply, part in self._scorer.split(candidates or (), guess).items():
            position.after[reply] = _Position(part)
        return guess

    def _guess(self, history: History, candidates: list[Code] | None, attempt: int = 0) -> Code:
        """Ask the function. Its seed follows from the position, and not from the order of play."""
        guesses = [guess for guess, _ in history[-_SEEDING_CLUES:]]
        seed = crc32(repr((attempt, len(history), guesses, (candidates or [])[:1])).encode())
        if candidates is None:
            return self._legal[self._ask(history, None, seed)]
        known = {self._texts[code]: code for code in candidates}
        text = self._ask(history, list(known), seed)
        return known.get(text) or self._legal[text]

    def _read(self, text: str) -> Code:
        try:
            return codes.read_guess(self._rules, text)
        except InputError as error:
            raise illegal_guess(text, error, _LEGAL_GUESSES) from None

    def _answers_alike(self) -> bool:
        """Ask again with other seeds: at the start, and where few candidates make that cheap."""
        cheap = nsmallest(_ASKED_AGAIN, self._choices[1:], key=lambda choice: len(choice[1] or ()))
        return all(
            self._guess(history, candidates, attempt=1) == guess
            for history, candidates, guess in [*cheap, *self._choices[:1]]
        )

    def _lost(self, failure: Failure, secret: Code, guesses: list[Code]) -> Failure:
        """Copy a failure, which other games may meet too, and add this game to it."""
        transcript, text = Transcript(), self._rules.reply_kind.text
        for guess in guesses:
            transcript.add("<", self._texts[guess].encode())
            transcript.add(">", text(self._scorer.reply(secret, guess)).encode())
        return replace(failure, secret=self._texts[secret], transcript=transcript.lines())
