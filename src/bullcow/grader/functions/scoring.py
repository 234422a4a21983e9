"""Checking a student's own scoring function against the rules, simplest pairs first."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from random import Random
from typing import Any

from bullcow.grader.failures import Failure
from bullcow.grader.functions.explanation import explain_reply
from bullcow.grader.functions.toolkit import Remembered, student_replies
from bullcow.grader.report import MAX_FAILURES, SCORER, Report
from bullcow.grader.settings import Settings, named_secrets
from bullcow.rules import Code, codes
from bullcow.rules.space import all_secrets, draw_secret, guess_rules

MAX_PAIRS = 2_000_000
SAMPLE_PAIRS = 200_000
_MAX_SYMBOLS_DRAWN = 2_000_000
_MAX_SORTED = 200_000
_BATCH = 1000

Pair = tuple[Code, Code]
AskScores = Callable[[Sequence[tuple[str, str]]], tuple[list[Any], Failure | None]]


class ScorerCheck:
    """Checks every pair where that is quick, and otherwise the simplest and as many drawn."""

    def __init__(self, settings: Settings) -> None:
        # Beside a solver, --sample and --secret are about its games.
        rules, sample = settings.rules, None if settings.solver else settings.sample
        chosen = [] if settings.solver else named_secrets(rules, settings.chosen)
        self._rules, self._seed, self._chosen = rules, settings.seed, chosen
        self._guess_rules = guess_rules(rules)
        every = (len(chosen) or rules.count_secrets()) * self._guess_rules.count_secrets()
        usual = min(SAMPLE_PAIRS, _MAX_SYMBOLS_DRAWN // rules.length)
        self._count = min(every, sample or (every if every <= MAX_PAIRS else usual))
        self._complete = self._count == every

    def empty_report(self, name: str) -> Report:
        return Report(name, SCORER, self._count, self._complete and not self._chosen)

    def run(self, ask: AskScores, report: Report) -> None:
        """Check the pairs into a report, as far as the tenth wrong answer or an error."""
        rules, pairs = self._rules, self._pairs()
        texts: dict[Code, str] = Remembered(lambda code: codes.write(rules, code))
        reply, forms = rules.reply_kind.quick_scorer(), student_replies(rules)
        wanted = Remembered(lambda one: list(form) if type(form := forms[one]) is tuple else form)
        while batch := list(islice(pairs, _BATCH)):
            answers, error = ask([(texts[secret], texts[guess]) for secret, guess in batch])
            for pair, got in zip(batch, answers, strict=False):
                report.tried += 1
                if got == (expected := wanted[reply(*pair)]):
                    report.correct += 1
                else:
                    wrong = _wrong(texts[pair[0]], texts[pair[1]], expected, got)
                    report.failures.append(self._at(pair, wrong, expected, got))
                    if len(report.failures) == MAX_FAILURES:
                        return
            if error and len(answers) < len(batch):
                pair = batch[len(answers)]
                report.failures.append(self._at(pair, error, wanted[reply(*pair)], None))
                return

    def _at(self, pair: Pair, failure: Failure, expected: Any, got: Any) -> Failure:
        """Add to a failure its pair, and how the right reply is worked out."""
        secret, guess = (codes.write(self._rules, code) for code in pair)
        failure = replace(failure, secret=secret, guess=guess, expected=expected, got=got)
        failure.transcript = explain_reply(self._rules, *pair)
        return failure

    def _pairs(self) -> Iterator[Pair]:
        simplest = islice(self._simplest(), self._count // (1 if self._complete else 2))
        return islice(chain(simplest, self._drawn()), self._count)

    def _simplest(self) -> Iterator[Pair]:
        """All pairs of the lowest two symbols come before any pair with a third, and so on."""
        if self._guess_rules.count_secrets() > (MAX_PAIRS if self._complete else _MAX_SORTED):
            return
        ordered = sorted(all_secrets(self._guess_rules), key=max)
        secrets = set(self._chosen or all_secrets(self._rules))
        earlier: list[Code] = []
        for count, code in enumerate(ordered, 1):
            yield from ((secret, code) for secret in earlier)
            if code in secrets:
                yield from ((code, guess) for guess in ordered[:count])
                earlier.append(code)

    def _drawn(self) -> Iterator[Pair]:
        random, chosen = Random(self._seed), self._chosen
        while True:
            secret = random.choice(chosen) if chosen else draw_secret(self._rules, random)
            yield secret, draw_secret(self._guess_rules, random)


def _wrong(secret: str, guess: str, expected: Any, got: Any) -> Failure:
    shown, right = (repr(tuple(one) if type(one) is list else one) for one in (got, expected))
    hint = "Follow the working by hand, and see where your function parts from it."
    if type(got) is not type(expected):
        hint = f"Return the reply in the same form as {right}."
    elif type(got) is list and got == expected[::-1]:
        hint = "The two counts may be swapped: the one for exact matches comes first."
    elif len(set(secret)) < len(secret) or len(set(guess)) < len(guess):
        hint += " Mind the symbols that repeat."
    message = f"The guess {guess} should get {right}, and the function gave {shown}."
    return Failure("wrong-reply", message, hint)
