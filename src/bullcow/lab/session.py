"""One press of Run. This is what the lab's worker calls, inside the student's browser."""

import io
import json
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from time import monotonic
from typing import Any

from bullcow.grader.capture import Excerpt
from bullcow.grader.failures import Failure
from bullcow.grader.functions.seeding import fixed_entropy
from bullcow.grader.functions.student import load
from bullcow.grader.functions.toolkit import toolkit
from bullcow.grader.functions.walk import Games, Walk
from bullcow.grader.marks.rubric import mark
from bullcow.grader.report import Report, empty_report
from bullcow.grader.settings import named_secrets, shuffled_secrets
from bullcow.lab.assignment import FILE, FUNCTION, steps
from bullcow.notation.strategies import json_format
from bullcow.notation.strategies.limits import MAX_DEPTH
from bullcow.rules import Code, InputError, Rules, codes
from bullcow.rules.clue import make_clue
from bullcow.rules.scorer import Scorer
from bullcow.rules.strategy.summary import Summary
from bullcow.rules.strategy.tree import Node

Tell = Callable[[str, str | int], None]
"""Sends the page "print" with some text, or "progress" with the number of games played."""

_PAUSE_SECONDS = 0.1
_PROMPT_WRITES = 2000
_HELD_CHARACTERS = 20_000
_SHOWN_CLUES = 30


def run(request: str, tell: Tell) -> str:
    """JSON in and out. The request has `source`, `rules`, and perhaps one `secret` to play."""
    fields = json.loads(request)
    rules, chosen = Rules.from_dict(fields["rules"]), fields.get("secret")
    try:
        secrets = shuffled_secrets(rules) if chosen is None else named_secrets(rules, [chosen])
    except InputError as error:
        return json.dumps({"refusal": str(error)})
    report, games = _grade(fields["source"], rules, secrets, tell)
    whole = chosen is None
    return json.dumps(
        {
            "report": report.as_dict(),
            "marks": [one.as_dict() for one in mark([s.criterion for s in steps(rules)], report)],
            "game": _notable_game(rules, games, report),
            "strategy": _strategy(rules, games, report) if whole and report.passed else None,
        }
    )


def _grade(source: str, rules: Rules, secrets: list[Code], tell: Tell) -> tuple[Report, Games]:
    games: Games = {}
    started = told = monotonic()
    report = empty_report(f"{FILE}:{FUNCTION}", rules, len(secrets))

    def progress(report: Report) -> None:
        nonlocal told
        if monotonic() - told > _PAUSE_SECONDS:
            told = monotonic()
            tell("progress", report.played)

    printer, sys.stdin = _Printer(tell), io.StringIO()  # so that input() finds nothing to read
    with redirect_stdout(printer), redirect_stderr(printer), fixed_entropy():
        try:
            student = load(source, FILE, FUNCTION, toolkit(rules, source))
            Walk(rules, student.guess, games).grade(secrets, report, progress)
        except Failure as failure:
            report.failures.append(failure)
    printer.send()
    report.stderr, report.seconds = printer.excerpt.text(), monotonic() - started
    return report, games


class _Printer(io.StringIO):
    """Sends the page what is printed: at once, in case a loop hangs, but a flood is thinned."""

    def __init__(self, tell: Tell) -> None:
        self.excerpt = Excerpt()
        self._tell, self._held, self._writes, self._told = tell, "", 0, 0.0

    def write(self, text: str) -> int:
        self.excerpt.add(text.encode(errors="backslashreplace"))
        self._held = (self._held + text)[-_HELD_CHARACTERS:]
        self._writes += 1
        if self._writes < _PROMPT_WRITES or monotonic() - self._told > _PAUSE_SECONDS:
            self.send()
        return len(text)

    def send(self) -> None:
        self._tell("print", self._held)
        self._held, self._told = "", monotonic()


def _notable_game(rules: Rules, games: Games, report: Report) -> dict[str, Any] | None:
    """Choose a game to show: the first that was lost, or else the longest."""
    if not games:
        return None
    lost = report.failures and report.failures[0].secret
    secret = codes.read(rules, lost) if lost else max(games, key=lambda one: len(games[one]))
    reply, guesses = Scorer(rules).reply, games[secret]
    clues = [
        make_clue(rules, codes.write(rules, guess), reply(secret, guess), guess == secret)
        for guess in guesses[:_SHOWN_CLUES]
    ]
    shown = [clue.as_dict() for clue in clues]
    return {"secret": codes.write(rules, secret), "guesses": len(guesses), "clues": shown}


def _strategy(rules: Rules, games: Games, report: Report) -> str | None:
    """The games as a strategy file, unless one is too long for that."""
    if report.worst > MAX_DEPTH:
        return None
    reply = Scorer(rules).reply
    root = Node(codes.write(rules, next(iter(games.values()))[0]))
    for secret, (guess, *later) in games.items():
        node = root
        for following in later:
            answer, guess = reply(secret, guess), following
            if answer not in node.replies:
                node.replies[answer] = Node(codes.write(rules, following))
            node = node.replies[answer]
    return json_format.write(rules, root, Summary(report.distribution).as_dict())
