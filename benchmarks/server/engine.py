"""Whether the engine's work is shared fairly, and stays within its memory and its deadlines."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any

import httpx
import psutil

from benchmarks.server.duels import check, visitor
from benchmarks.server.rig import Result, Rig, each_process, warm
from bullcow.coach.size import HINT_SECONDS, MOVE_SECONDS, REVIEW_SECONDS, SOLVE_SECONDS
from bullcow.rooms.setup import choose_secret
from bullcow.rules import Rules
from bullcow.rules.clue import reply_of
from bullcow.rules.games import GAMES
from bullcow.web.workers.pool import JOB_SECONDS
from bullcow.web.workers.worker import OVERRUN
from tests.support.api import Api, Player, Teacher
from tests.support.server import Server, wait_for

LARGEST = {"game": "pegs", "length": 6, "symbols": 10, "max_guesses": 100}
BIG_DUELS = 100
BIG_REVIEWS = 16
TRIALS = 3
GIVE_UP_SECONDS = 45


async def fairness(rig: Rig) -> Result:
    with rig.server() as server:
        hint, move = await _beside_a_greedy_visitor(server)
    figures = f"beside full queues, a hint takes at most {hint:.2f} s and a move {move:.2f} s"
    return Result(figures, max(hint, move) < 3)


async def _beside_a_greedy_visitor(server: Server) -> tuple[float, float]:
    warm(server)
    with Api(server) as greedy, Api(server) as other, ThreadPoolExecutor(BIG_REVIEWS) as threads:
        greedy.headers.update(visitor(1))
        other.headers.update(visitor(2))
        games = [_long_game(greedy, LARGEST, 8, Random(seed)) for seed in range(BIG_REVIEWS)]
        duels = [greedy.create("duel", opponent="best", rules=LARGEST) for _ in range(BIG_DUELS)]
        reviews = [threads.submit(game.get, "/review") for game in games]
        for duel in duels:
            duel.move("secret")
            duel.move("guess", "111111")
        time.sleep(2)
        waits = [(_time_move(other), _time_hint(other)) for _ in range(TRIALS)]
        if max(waits[-1]) < 3:
            check(not all(review.done() for review in reviews), "the solver's queue emptied")
            check(duels[-1].view()["turn"] == 1, "the players' queue emptied")
        server.stop()
    moves, hints = zip(*waits, strict=True)
    return max(hints), max(moves)


def _time_hint(api: Api) -> float:
    """A refusal for a full queue is tried again, as the page does."""
    you = api.create("solo")
    you.move("guess", "9012")
    started = time.perf_counter()
    with suppress(httpx.TimeoutException):
        while not you.send("hint").is_success and time.perf_counter() - started < GIVE_UP_SECONDS:
            time.sleep(1)
    return time.perf_counter() - started


def _time_move(api: Api) -> float:
    you = api.create("duel", opponent="best")
    you.move("secret")
    started = time.perf_counter()
    you.move("guess", "9012")
    while you.view()["turn"] == 1 and time.perf_counter() - started < GIVE_UP_SECONDS:
        time.sleep(0.05)
    return time.perf_counter() - started


def _long_game(api: Api, rules: dict[str, Any], guesses: int, random: Random) -> Player:
    """A finished game that tells its reviewer little: one weak guess again and again."""
    you = api.create("solo", rules=rules)
    code = _weak_guess(Rules.from_dict(rules), random)
    for _ in range(guesses):
        you.send("guess", code)
    you.send("resign")
    return you


def _weak_guess(rules: Rules, random: Random) -> str:
    code = choose_secret(rules, None, random)
    return code[0] * rules.length if rules.repeats else code


@dataclass(frozen=True)
class _Cost:
    what: str
    share_of_deadline: float
    megabytes: float
    refused: bool


def _largest_games() -> Iterator[dict[str, Any]]:
    """The most that the page's options allow, for each game and each kind of reply."""
    widest: dict[str, dict[str, Any]] = {
        "bulls": {"allowed_guesses": "any"},
        "pegs": {"symbols": 10, "blanks": True},
        "dot": {"allowed_guesses": "loose"},
    }
    for name, game in GAMES.items():
        for kind in game.replies:
            longest = {"game": name, "length": 6, "replies": kind.name, "max_guesses": 100}
            yield longest | widest[name]
    yield {"game": "dot", "length": 6}
    yield {"game": "pegs", "length": 6, "symbols": 8, "max_guesses": 6}
    yield {"length": 5, "max_guesses": 6}


async def bounds(rig: Rig) -> Result:
    with rig.server() as server, Api(server) as api:
        warm(server)
        _time_move(api)
        costs = [cost for rules in _largest_games() for cost in _costs(server, api, rules)]
    slowest = max(costs, key=lambda cost: cost.share_of_deadline)
    largest = max(costs, key=lambda cost: cost.megabytes)
    refused = [cost.what for cost in costs if cost.refused]
    figures = (
        f"{len(costs)} jobs; the slowest takes {slowest.share_of_deadline:.2f} of its deadline "
        f"({slowest.what}); the largest process has {largest.megabytes:.0f} MB ({largest.what}); "
        f"stopped: {'; '.join(refused) or 'none'}"
    )
    met = slowest.share_of_deadline < OVERRUN and largest.megabytes < 1000 and not refused
    return Result(figures, met)


def _costs(server: Server, api: Api, options: dict[str, Any]) -> Iterator[_Cost]:
    rules, random = Rules.from_dict(options), Random(0)
    weak = _weak_guess(rules, random)
    many = [choose_secret(rules, None, random) for _ in range(100)]
    solo, evasive = (api.create("solo", rules=options, maker=m) for m in (None, "evasive"))
    duel, lost = (
        api.create("duel", opponent="best", rules=options),
        _long_game(api, options, 100, random),
    )
    duel.move("secret")

    def solve(*guesses: str, strategy: str = "best") -> bool:
        """Each reply is for another secret, so many of them contradict each other."""
        clues = (rules.score(choose_secret(rules, None, random), guess) for guess in guesses)
        text = "\n".join(f"{c.guess} {rules.reply_kind.text(reply_of(c))}" for c in clues)
        body = {"rules": options, "clues": text, "strategy": strategy}
        return bool(api.post("/api/solve", json=body).is_success)

    def optimum() -> bool:
        teacher = Teacher(api)
        teacher.enrol("Ada")
        teacher.do("POST", "/rounds", mode="challenge", rules=options)
        answer = teacher.ask("GET", "/rounds/1/optimal")
        return bool(answer.is_success or answer.json()["code"] == "invalid_rules")  # by its size

    def hint() -> bool:
        return bool(solo.send("hint").is_success and solo.send("guess", weak).is_success)

    def move() -> bool:
        if duel.view()["status"] != "finished":  # the computer may have won already
            duel.move("guess", weak)
        return bool(wait_for(lambda: duel.view()["turn"] != 1, 120))

    jobs: list[tuple[str, float, Callable[[], bool]]] = [
        *[("hint", HINT_SECONDS, hint), ("move", MOVE_SECONDS, move)] * 3,
        ("solve", SOLVE_SECONDS, lambda: solve(weak)),
        ("entropy", SOLVE_SECONDS, lambda: solve(strategy="entropy")),
        ("optimum", JOB_SECONDS, optimum),
        ("repair", SOLVE_SECONDS, lambda: solve(*many)),
        ("review", REVIEW_SECONDS, lambda: lost.get("/review").is_success),
        ("dodge", JOB_SECONDS, lambda: evasive.send("guess", weak).is_success),
    ]
    for name, deadline, job in jobs:
        yield _measure(server, f"{name}, {rules.describe()}", deadline, job)


def _measure(server: Server, what: str, deadline: float, job: Callable[[], bool]) -> _Cost:
    """A job's time is its worker's processor time, or the wait for it if that is less."""
    before, peak, started = _workers(server), 0.0, time.perf_counter()
    latest = dict(before)
    with ThreadPoolExecutor(1) as thread:
        done = thread.submit(job)
        while not wait([done], 0.02).done:
            peak = max(peak, *each_process(server, lambda p: p.memory_info().rss / 1e6))
            latest |= _workers(server)
    waited, latest = time.perf_counter() - started, latest | _workers(server)
    # A process that began meanwhile is left out, because most of its time went on imports.
    used = max(latest[pid] - before[pid] for pid in before)
    return _Cost(what, min(used, waited) / deadline, peak, not done.result())


def _workers(server: Server) -> dict[int, float]:
    seconds = {}
    for child in psutil.Process(server.process.pid).children():
        with suppress(psutil.NoSuchProcess):
            seconds[child.pid] = sum(child.cpu_times()[:2])
    return seconds
