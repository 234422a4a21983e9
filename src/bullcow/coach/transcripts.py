"""`bullcow.review_each`: reviews of many games, and what they add up to."""

import json
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import islice
from math import sqrt
from statistics import fmean, stdev
from typing import Any

from bullcow.coach.reviews.review import review_clues
from bullcow.coach.size import REVIEW_SECONDS, check_size
from bullcow.engine import options
from bullcow.engine.search.by_deadline import get_ready
from bullcow.notation.clues.readings import check_reading
from bullcow.notation.files import FilePath, read_text
from bullcow.rules import InputError, Rules
from bullcow.rules.errors import quoted
from bullcow.rules.rules import checked_rules

MAX_GAMES, MAX_BYTES = 50_000, 100 << 20
GAMES_PER_TASK = 10
GAMES_PER_WORKER = 20
"""Fewer do not repay starting a process."""

Fields = dict[str, Any]


def review_each(
    games: FilePath | Iterable[Mapping[str, Any]],
    rules: Rules | None = None,
    *,
    by: str | None = None,
    reading: str = "bulls-first",
    time: float | None = REVIEW_SECONDS,
    jobs: int = 1,
    progress: Callable[[float], None] | None = None,
) -> Fields:
    """Review many games, and give the fields of `bullcow review --each --json`.

    `games` is a JSON Lines file, or its objects. Each game has `time` seconds. `jobs` above 1
    starts processes, which import your main module. `progress` hears the share that is done.
    """
    reviewer = _Reviewer(checked_rules(rules), reading, time)
    check_size(reviewer.rules)
    check_reading(reading)
    options.check_time(time)
    options.check_jobs(jobs)
    options.check_kind("by", by, str, "the name of a field")
    options.check_kind("progress", progress, Callable, "a function")
    given = list(islice(_numbered(games), MAX_GAMES + 1))
    if not 0 < len(given) <= MAX_GAMES:
        raise InputError(f"There must be from 1 to {MAX_GAMES:,} games, one to a line.")
    fields = [dict(game) if isinstance(game, Mapping) else {} for _, game in given]
    if by is not None and any(fields) and not any(by in own for own in fields):
        raise InputError(f"No game has a field called {quoted(by)}.")

    reviews: list[Fields] = []
    for found in _in_order(reviewer, given, min(jobs or 1, len(given) // GAMES_PER_WORKER)):
        reviews.append(found)
        if progress:
            progress(len(reviews) / len(given))
    answer = {"games": list(map(_merged, fields, reviews)), "summary": _summary(reviews)}
    if by is None:
        return answer
    groups: dict[str, tuple[Any, list[Fields]]] = {}
    for own, found in zip(fields, reviews, strict=True):
        groups.setdefault(repr(own.get(by)), (own.get(by), []))[1].append(found)
    summaries = [{"value": value, **_summary(some)} for value, some in groups.values()]
    return answer | {"by": by, "groups": summaries}


def _numbered(games: object) -> Iterator[tuple[str, object]]:
    """Each game with its place. A line that cannot be read gives an error in place of a game."""
    if isinstance(games, str | os.PathLike):
        for number, line in enumerate(read_text(games, MAX_BYTES).split("\n"), 1):
            if line.strip():
                yield f"Line {number}", _parsed(line)
    elif isinstance(games, Iterable) and not isinstance(games, bytes | Mapping):
        yield from ((f"Game {number}", game) for number, game in enumerate(games, 1))
    else:
        raise InputError("The games must be a list, or the name of a JSON Lines file.")


def _parsed(line: str) -> object:
    try:
        return json.loads(line, parse_constant=lambda _: None)  # JSON itself has no NaN
    except (ValueError, RecursionError) as error:
        return InputError(f"This is not JSON. {getattr(error, 'msg', 'It is too large')}.")


@dataclass(frozen=True)
class _Reviewer:
    """Turns a game into its review or its error. It pickles, so any process can run it."""

    rules: Rules
    reading: str
    time: float | None

    def __call__(self, numbered: tuple[str, object]) -> Fields:
        place, game = numbered
        try:
            if isinstance(game, InputError):
                raise game
            if not isinstance(game, Mapping) or "clues" not in game:
                raise InputError('A game must be an object with "clues".')
            own = game.get("rules")
            rules = Rules.from_dict(own) if isinstance(own, Mapping) else self.rules
            check_size(rules)
            return review_clues(
                rules, game["clues"], self.reading, self.time, in_bulk=True
            ).as_dict()
        except InputError as error:
            return {"error": f"{place}: {error}"}


def _in_order(
    reviewer: _Reviewer, games: Sequence[tuple[str, object]], workers: int
) -> Iterator[Fields]:
    if workers < 2:
        yield from map(reviewer, games)
        return
    get_ready()  # or every worker would compile the engine
    spawning, calm = multiprocessing.get_context("spawn"), (signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(workers, spawning, signal.signal, calm)
    try:
        yield from pool.map(reviewer, games, chunksize=GAMES_PER_TASK)
    except BaseException:
        for worker in pool._processes.values():  # Python 3.14 has this as terminate_workers
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _merged(own: Fields, found: Fields) -> Fields:
    """Join a game's own fields to its review. Those whose names are taken move into `given`."""
    taken = {name: own[name] for name in (*found, "error", "given") if name in own}
    free = {name: value for name, value in own.items() if name not in taken}
    return free | found | ({"given": taken} if taken else {})


def _summary(found: Sequence[Fields]) -> Fields:
    reviews = [one for one in found if "error" not in one]
    moves = [move for one in reviews for move in one["moves"]]
    skills = [one["skill"] for one in reviews if one["skill"] is not None]
    contradicting = sum(move["contradicts"] is not None for move in moves)
    return {
        "games": len(reviews),
        "errors": len(found) - len(reviews),
        "wins": sum(one["won"] for one in reviews),
        "proved": sum(one["proved"] for one in reviews),
        "scored": len(skills),
        **_mean("skill", skills),
        **_mean("loss", [one["loss"] for one in reviews]),
        "guesses": len(moves),
        "contradicting": contradicting / len(moves) if moves else None,
    }


def _mean(name: str, values: Sequence[float]) -> Fields:
    error = stdev(values) / sqrt(len(values)) if len(values) > 1 else None
    return {name: fmean(values) if values else None, f"{name}_standard_error": error}
