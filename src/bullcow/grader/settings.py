"""What a run of the grader is told, and the secrets that follow from it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Self

from bullcow.rules import Code, InputError, Rules, codes
from bullcow.rules.errors import quoted
from bullcow.rules.space import MAX_LISTED, all_secrets, draw_secret, roughly

GUESS_SECONDS = 2.0
STUDENT_SECONDS = 120.0
STARTUP_SECONDS = 10.0
RESTART_SAMPLE = 100
MAX_SECONDS = 10**6
_SMALL_GAME = 2000
_FILE_NAME = re.compile(r"(\./)?\w[\w/-]{0,100}\.\w{1,10}|\./[\w-]{1,100}")


@dataclass(frozen=True)
class Target:
    """A function in a student's file."""

    file: str
    name: str

    @classmethod
    def read(cls, flag: str, text: str, usual_name: str) -> Self:
        file, _, name = text.rpartition(":")
        if not file or not name.isidentifier():
            raise InputError(
                f"{flag} needs a file and a function's name, such as solver.py:{usual_name}, "
                f"not {quoted(text, 200)}."
            )
        return cls(file, name)

    def __str__(self) -> str:
        return f"{self.file}:{self.name}"


Entry = Target | tuple[str, ...]
"""What the grader runs: a function, or a program's command."""


@dataclass(frozen=True)
class Settings:
    """What to grade, and how. Times are in CPU seconds, and `budget` includes the build."""

    rules: Rules
    command: tuple[str, ...]
    sample: int | None = None
    seed: int = 0
    timeout: float = GUESS_SECONDS
    startup: float = STARTUP_SECONDS
    budget: float | None = None
    restart: bool = False
    build: str | None = None
    function: Target | None = None
    scorer: Target | None = None
    chosen: tuple[str, ...] = ()
    """The only secrets to play, if there are any."""

    def __post_init__(self) -> None:
        if not (self.command[0] if self.command else self.function or self.scorer):
            raise InputError(
                "Name the program after --, as in: bullcow grade -- python solver.py. "
                "Or name a function, as in: bullcow grade --function solver.py:next_guess"
            )
        if self.function and self.command:
            raise InputError(
                f"Give --function or a program, and not both: {quoted(self.command[0], 200)} was "
                "read as a program. A class's work goes after --each, in quotes if it has spaces."
            )
        if self.restart and not self.command:
            raise InputError("--restart is for programs. A function is asked once per position.")
        for flag, seconds in (("--timeout", self.timeout), ("--budget", self.budget)):
            if seconds is not None and not 0 < seconds <= MAX_SECONDS:
                raise InputError(f"{flag} must be above 0 seconds, and at most {MAX_SECONDS:,}.")
        if not 0 <= self.startup <= MAX_SECONDS:
            raise InputError(f"--startup must be from 0 to {MAX_SECONDS:,} seconds.")
        if self.sample is not None and not 1 <= self.sample <= MAX_LISTED:
            raise InputError(f"--sample must be from 1 to {MAX_LISTED:,}.")
        if self.sample and self.chosen:
            raise InputError("Give either --sample or --secret, and not both.")

    @property
    def solver(self) -> Entry:
        """What plays the games. It is empty if there is only a scorer to check."""
        return self.function or self.command

    @property
    def name(self) -> str:
        """What the work in the current folder is called in its reports."""
        return str(self.function or " ".join(self.command) or self.scorer)

    @property
    def words(self) -> list[str]:
        """The words of the program's command, and then of the build's."""
        return [*self.command, *re.findall(r"[^\s;&|()\"']+", self.build or "")]

    @property
    def files(self) -> list[str]:
        """The files that a student is expected to hand in, the main one first."""
        function, scorer = ([one.file] if one else [] for one in (self.function, self.scorer))
        return function + [word for word in self.words if _FILE_NAME.fullmatch(word)] + scorer


def function_seconds(rules: Rules) -> tuple[float, float]:
    """A function's usual time for one guess, and for a student's whole run.

    Both leave room to try every guess against every candidate, as the assignment advises, on a
    Python up to three times slower than the usual one. That is some twenty times the work in Bulls
    and Cows that it is in the peg game.
    """
    return (30.0, 360.0) if rules.count_secrets() <= _SMALL_GAME else (90.0, 1600.0)


def guess_limit(rules: Rules) -> int:
    """The guesses that a game may take: by default one for each secret, so that a loop ends."""
    return rules.max_guesses or min(rules.count_secrets(), MAX_LISTED)


def choose_secrets(settings: Settings) -> list[Code]:
    if settings.chosen:
        return named_secrets(settings.rules, settings.chosen)
    sample = settings.sample or (RESTART_SAMPLE if settings.restart else None)
    return shuffled_secrets(settings.rules, sample, settings.seed) if settings.solver else []


def named_secrets(rules: Rules, texts: Iterable[str]) -> list[Code]:
    """Read some secrets, and give each once, in their order."""
    secrets: dict[Code, None] = {}
    for text in texts:
        try:
            secrets[codes.read_secret(rules, text)] = None
        except InputError as error:
            raise type(error)(f"{quoted(text)} cannot be the secret. {error}") from error
    return list(secrets)


def shuffled_secrets(rules: Rules, sample: int | None = None, seed: int = 0) -> list[Code]:
    """Every secret or a sample, each once, in an order that the seed fixes."""
    random, count = Random(seed), rules.count_secrets()
    wanted = min(count, sample or count)
    if wanted > MAX_LISTED:
        raise InputError(
            f"These rules allow {roughly(count)} secrets, and at most {MAX_LISTED:,} can be "
            "played. Add --sample, such as --sample 100."
        )
    if count <= min(2 * wanted, MAX_LISTED):
        return random.sample(all_secrets(rules), wanted)
    drawn: dict[Code, None] = {}
    while len(drawn) < wanted:
        drawn[draw_secret(rules, random)] = None
    return list(drawn)
