"""Playing games against a program, starting it again whenever it has to be stopped."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

from bullcow.grader.capture import Transcript, text_of
from bullcow.grader.failures import STUDIED_GUESSES, Failure, out_of_guesses
from bullcow.grader.programs import diagnosis
from bullcow.grader.programs.program import Program
from bullcow.grader.report import MAX_FAILURES, Progress, Report, note_stopped_check, play_all
from bullcow.grader.settings import Settings, guess_limit
from bullcow.rules import Code, InputError, Reply, Rules, codes
from bullcow.rules.scorer import Scorer
from bullcow.rules.wording import option_words

WIN, LOST = b"win\n", b"lost\n"
_REPLAYED = 10
_SHORT_LINE, _REMEMBERED_LINES = 64, 2**16
_MAX_POSITIONS = 500_000


def game_line(rules: Rules) -> bytes:
    """Such as 'game pegs 4 6 blanks=true': only options that differ from the defaults follow."""
    words = [f"game {rules.game} {rules.length} {rules.symbols}", *option_words(rules)]
    return " ".join(words).encode() + b"\n"


def reply_line(rules: Rules, reply: Reply) -> bytes:
    return f"{rules.reply_kind.text(reply)}\n".encode()


class Referee:
    """Plays a program's games into a report. `start` gives a new process of the program."""

    def __init__(self, settings: Settings, start: Callable[[], Program], report: Report) -> None:
        self._settings, self._start, self._report = settings, start, report
        self._opening, self._limit = game_line(settings.rules), guess_limit(settings.rules)
        self._scorer = Scorer(settings.rules)
        self._read_short = lru_cache(_REMEMBERED_LINES)(self._read)
        self._program: Program | None = None
        self._seen: dict[int, object] = {}
        """The guess at each position, by a hash of the lines that lead there."""

    def grade(self, secrets: Sequence[Code], progress: Progress | None) -> None:
        """Play every secret, and then the last few again in a new process.

        That catches a program that draws its guesses by chance once, and then remembers them.
        """
        report = self._report
        try:
            play_all(self._play, secrets, report, progress)
            self._stop(politely=True)
            if report.passed and report.consistent and not self._settings.restart:
                for secret in secrets[-_REPLAYED:]:
                    if isinstance(outcome := self._play(secret), Failure):
                        note_stopped_check(report, outcome)
                        break
        finally:
            self._stop(politely=False)

    def _play(self, secret: Code) -> int | Failure:
        transcript, played = Transcript(), list[Code]()
        try:
            return self._exchange(secret, transcript, played)
        except Failure as failure:
            return self._explained(failure, secret, transcript, bool(played))
        finally:
            if self._settings.restart:
                self._stop(politely=True)

    def _exchange(self, secret: Code, transcript: Transcript, played: list[Code]) -> int:
        rules, timeout, startup = self._settings.rules, self._settings.timeout, 0.0
        if self._program is None:
            self._program, startup = self._start(), self._settings.startup
        program, line, position = self._program, self._opening, 0
        for count in range(1, self._limit + 1):
            transcript.add(">", line)
            if (answer := program.ask(line, timeout, startup)) is None:
                raise program.explain_silence(timeout + startup)
            transcript.add("<", answer)
            guess = self._read_short(answer) if len(answer) <= _SHORT_LINE else self._read(answer)
            self._check_consistent(position := hash((position, line)), guess)
            if guess == secret:
                program.end_game(WIN)
                return count
            if count <= STUDIED_GUESSES:
                played.append(guess)
            line, startup = reply_line(rules, self._scorer.reply(secret, guess)), 0.0
        program.end_game(LOST)
        transcript.add(">", LOST)
        raise out_of_guesses(rules, secret, played, self._limit)

    def _read(self, line: bytes) -> Code:
        try:
            return codes.read_guess(self._settings.rules, text_of(line))
        except InputError as error:
            raise diagnosis.bad_guess(text_of(line), error) from error

    def _check_consistent(self, position: int, guess: Code) -> None:
        """Note in the report if the same replies led to another guess before."""
        kept = guess if len(guess) <= 10 else hash(guess)
        if self._seen.get(position, kept) != kept:
            self._report.deterministic = self._report.consistent = False
        elif len(self._seen) < _MAX_POSITIONS:
            self._seen[position] = kept

    def _explained(
        self, failure: Failure, secret: Code, transcript: Transcript, has_guessed: bool
    ) -> Failure:
        """Add to a failure its game, and what else the process shows."""
        if self._program:
            failure = diagnosis.in_context(failure, self._program.endings, has_guessed)
            if unused := self._program.unused_output:
                transcript.add("<", unused)
        text = codes.write(self._settings.rules, secret)
        failure = replace(failure, secret=text, transcript=transcript.lines())
        # Stopping gives each failure its own standard error, which is too slow for hundreds.
        if failure.severity != "mild" or len(self._report.failures) < MAX_FAILURES:
            failure.stderr = self._stop(politely=failure.reason == "out-of-guesses")
        return failure if self._seen else diagnosis.before_any_guess(failure)

    def _stop(self, *, politely: bool) -> str:
        """End the program if it is running, and give its standard error."""
        program, self._program = self._program, None
        stderr = program.stop(politely=politely) if program else ""
        self._report.stderr = self._report.stderr or stderr
        return stderr
