"""`bullcow.strategy`. A book answers without loading anything else."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Any

from bullcow.engine import books, most_wins, options
from bullcow.engine.errors import NoStrategyError
from bullcow.engine.options import Progress
from bullcow.engine.result import Strategy, checked_format, load_strategy
from bullcow.notation.code_lists import CodeList, with_secrets, with_words
from bullcow.notation.files import check_writable
from bullcow.rules import Code, InputError, Ruleset, codes
from bullcow.rules.custom import rules_of
from bullcow.rules.errors import quoted
from bullcow.rules.space import check_searchable
from bullcow.rules.strategy.names import ALL_NAMES, NAMES, SEARCH_NAMES, check_name
from bullcow.rules.wording import only_among

if TYPE_CHECKING:
    from bullcow.engine.from_scratch import Computation


def strategy(
    name: str | Callable[[tuple[int, ...]], Any],
    rules: Ruleset | None = None,
    *,
    fresh: bool = False,
    jobs: int | None = None,
    first: codes.CodeLike | None = None,
    candidates_only: bool = False,
    time: float | None = None,
    progress: Callable[[Progress], None] | None = None,
    cancel: Event | None = None,
    checkpoint: str | PathLike[str] | None = None,
    scheduler: str | None = None,
    out: str | PathLike[str] | None = None,
    format: str | None = None,
    depth: int | None = None,
    against: str | PathLike[str] | Strategy | None = None,
    max_guesses: int | None = None,
    secrets: CodeList | None = None,
    words: CodeList | None = None,
    guess_words: CodeList | None = None,
) -> Strategy:
    """Compute a whole strategy: a named one, or your own heuristic's.

    A heuristic scores a guess by its part sizes, and the least score wins. After `time` seconds,
    or once `cancel` is set, `optimal` and `best` give the best that they have found. They
    save to and resume from a `checkpoint` folder, and run on the Dask cluster at `scheduler`.

    So does `most-wins`, which wins most often within `max_guesses`, or `against` a rival: a
    strategy, its name, its file, or "itself". So does `least-worst`, which needs the fewest
    guesses in the worst case.

    Only the `secrets` can be the secret, if they are given. `words` and `guess_words` make it a
    word game. Each of these is a list, or the name of a file with one entry to a line.
    """
    rules = with_secrets(with_words(rules_of(rules), words, guess_words), secrets)
    if max_guesses is not None:
        rules = rules.replace(max_guesses=max_guesses)
    if not callable(name):
        check_name(name, ALL_NAMES)
    options.check_jobs(jobs)
    options.check_time(time)
    options.check_kind("progress", progress, Callable, "a function")
    options.check_kind("cancel", cancel, Event, "a threading.Event")
    options.check_kind("checkpoint", checkpoint, str | PathLike, "a folder's name")
    options.check_kind("scheduler", scheduler, str, "an address, such as tcp://host:8786")
    options.check_kind("against", against, str | PathLike | Strategy, "a strategy or its file")
    checked_format(rules, format, depth)
    if out is not None:
        check_writable(out)
    check_searchable(rules)
    try:
        opening = None if first is None else codes.read_guess(rules, first)
    except InputError as error:
        raise type(error)(f"In the first guess: {error}") from error

    if checkpoint is not None and name not in (*SEARCH_NAMES, "most-wins", "least-worst"):
        raise InputError("A checkpoint is only for optimal, best, most-wins and least-worst.")
    if scheduler is not None and (callable(name) or rules.listing):
        raise InputError("A heuristic or a game of your own runs here, and takes no scheduler.")
    if against is not None and name != "most-wins":
        raise InputError("Only most-wins plays against another strategy.")
    if name == "most-wins" and (against is None) == (rules.max_guesses is None):
        raise InputError("most-wins needs one aim: either max-guesses, or a rival to play against.")

    if against is not None and rules.count_secrets() > most_wins.MAX_RIVAL_SECRETS:
        raise InputError(
            f"A search against a rival takes at most {most_wins.MAX_RIVAL_SECRETS:,} secrets, "
            f"and this game has {rules.count_secrets():,}."
        )

    request = _Request(
        rules.replace(max_guesses=None) if name == "most-wins" else rules,
        *(opening, candidates_only, fresh, jobs, time, cancel, checkpoint, scheduler, progress),
    )
    limits = [f"start with {codes.write(rules, opening)}"] if opening else []
    restriction = " and ".join(limits + ["guess only candidates"] * candidates_only) or None
    try:
        with request.cleanup:
            found = request.answer(name, rules.max_guesses, against)
    except NoStrategyError as error:
        if restriction and error.proved:
            raise NoStrategyError(only_among(str(error), restriction), proved=True) from None
        raise
    found = replace(found, restriction=restriction)
    if out is not None:
        found.save(out, format, depth)
    return found


@dataclass
class _Request:
    """The checked settings of one call. Each method tries a book first."""

    rules: Ruleset
    opening: Code | None
    candidates_only: bool
    fresh: bool
    jobs: int | None
    time: float | None
    cancel: Event | None
    checkpoint: str | PathLike[str] | None
    scheduler: str | None
    progress: Callable[[Progress], None] | None
    cleanup: ExitStack = field(default_factory=ExitStack)

    def answer(
        self,
        name: str | Callable[[tuple[int, ...]], Any],
        limit: int | None,
        rival: str | PathLike[str] | Strategy | None,
    ) -> Strategy:
        if name == "least-worst":
            return self.least_worst()
        if name != "most-wins":
            return self.named(name)
        if rival is None:
            return self.within(limit or 0)
        return self.unbeaten() if rival == "itself" else self.against(rival)

    def named(self, name: str | Callable[[tuple[int, ...]], Any]) -> Strategy:
        book = self._book(self.rules) if name in SEARCH_NAMES else None
        book = book and replace(book, name=str(name), rules=self.rules)
        at_once = name == "best" and self.time is None and self.checkpoint is None
        if book and (book.proved or at_once):
            return book
        found = self._engine.named(name)
        return _better(found, book) if book else found

    def least_worst(self) -> Strategy:
        book = self._book(self.rules.replace(max_guesses=None), "least-worst")
        if book and book.worst <= (self.rules.max_guesses or book.worst):
            return replace(book, rules=self.rules)
        return self._engine.least_worst()

    def within(self, limit: int) -> Strategy:
        limited = self.rules.replace(max_guesses=limit)
        if always_wins := self._book(limited):
            found = replace(always_wins, name="most-wins", rules=self.rules, proved=True)
        else:
            book = self._book(limited, "most-wins")
            found = book or most_wins.best_within(limit, self._engine.most_worth)
        return most_wins.scored_within(found, limit)

    def against(self, given: str | PathLike[str] | Strategy) -> Strategy:
        rival = given if isinstance(given, Strategy) else self._rival(given)
        if rival.rules.replace(max_guesses=None) != self.rules:
            raise InputError(f"The rival plays another game. {rival.rules.describe()}.")
        found = most_wins.best_reply(rival, self._engine.most_worth)
        return most_wins.scored_against(found, rival, rival.name)

    def unbeaten(self) -> Strategy:
        found = self._book(self.rules, "most-wins")
        found = found or most_wins.unbeaten(self.named("optimal"), self._engine.most_worth)
        return most_wins.scored_against(replace(found, name="most-wins"), found, "itself")

    def _rival(self, given: str | PathLike[str]) -> Strategy:
        """Compute or load a rival. `first` and `candidates_only` do not restrict it."""
        if given in NAMES:
            return strategy(
                str(given), self.rules, jobs=self.jobs, time=self.time, cancel=self.cancel
            )
        if not Path(given).is_file():
            choices = f"{', '.join(NAMES)} or itself"
            raise InputError(f"{quoted(given, 200)} is no file and no strategy. Name {choices}.")
        return replace(load_strategy(given, self.rules), name=Path(given).name)

    def _book(self, rules: Ruleset, shelf: str = "") -> Strategy | None:
        restricted = self.fresh or self.candidates_only or self.opening
        return None if restricted else books.find(rules, shelf)

    @cached_property
    def _engine(self) -> "Computation":
        from bullcow.engine.from_scratch import Computation
        from bullcow.engine.native import bridge
        from bullcow.engine.parallel import runner

        if self.fresh:
            bridge.forget()
        executor, workers = None, runner.cores()
        if self.scheduler is not None:
            from bullcow.engine.parallel import cluster

            executor, workers = self.cleanup.enter_context(cluster.connect(self.scheduler))
        jobs = self.jobs or workers
        resources = runner.Resources(jobs, self.time, self.cancel, executor, self.checkpoint)
        return Computation(self.rules, self.opening, self.candidates_only, resources, self.progress)


def _better(found: Strategy, book: Strategy) -> Strategy:
    """The lesser total, with the greater bound."""
    best = min(found, book, key=lambda strategy: strategy.total)
    lower = max(found.lower_bound or 0, book.lower_bound or 0)
    return replace(best, lower_bound=lower, proved=lower == best.total)
