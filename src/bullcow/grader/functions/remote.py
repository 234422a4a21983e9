"""A student's function in a child process, which a limit can end."""

import json
import pickle
from base64 import b64encode
from collections.abc import Sequence
from typing import Any

from bullcow.grader.failures import Failure, undecided
from bullcow.grader.functions.crashes import NO_GAME_LOOP
from bullcow.grader.functions.toolkit import History
from bullcow.grader.programs.program import Program
from bullcow.grader.sandbox.limits import Meter
from bullcow.grader.sandbox.workspace import Launch
from bullcow.grader.settings import Settings, Target
from bullcow.grader.submissions.files import File
from bullcow.grader.submissions.sources import may_be_garbled, source_text, suffix_of

RUNTIME_FAILED = 70
"""The exit status of a child whose Python broke down."""
_NOT_UTF8 = "The file is not in UTF-8, so this line may have been misread. Save it as UTF-8."


class Remote:
    """Calls a student's function in a child process, which never learns the secret."""

    def __init__(self, settings: Settings, launch: Launch, meter: Meter) -> None:
        self._settings = settings
        self._program = Program(settings.rules, launch, meter)
        self._history: History = []
        self._sent = 0
        self._has_answered = False

    def load(self, target: Target, file: File, *, with_score: bool) -> None:
        rules, source = self._settings.rules.as_dict(), source_text(file)
        try:
            self._call("load", rules, source, target.file, target.name, with_score)
        except Failure as failure:
            # A notebook's other cells, or the prose in a text file, may be all that is wrong.
            failure.needs_look |= suffix_of(file.name) != ".py"
            if failure.line and may_be_garbled(file, failure.line):
                failure.needs_look, failure.hint = True, _NOT_UTF8
            raise

    def guess(self, history: History, candidates: list[str] | None, seed: int) -> str:
        """Ask for a guess. Only the clues that are new are sent, so a long game stays cheap."""
        kept = self._sent if history is self._history else 0
        self._history, self._sent = history, len(history)
        return str(self._call("guess", kept, history[kept:], candidates, seed))

    def scores(self, pairs: Sequence[tuple[str, str]]) -> tuple[list[Any], Failure | None]:
        match self._call("scores", pairs):
            case [list(replies), error] if len(replies) == len(pairs) or error:
                return replies, _checked_failure(error) if error else None
        raise _process_ended(by_itself=True)

    def stop(self) -> str:
        """End it, and give what it printed."""
        return self._program.stop(politely=False)

    def _call(self, method: str, *arguments: object) -> object:
        loading = method == "load"
        seconds, startup = self._settings.timeout, self._settings.startup * loading
        request = b64encode(pickle.dumps((method, arguments))) + b"\n"
        try:
            line = self._program.ask(request, seconds, startup)
            answer = None if line is None else json.loads(line)
        except (Failure, ValueError, RecursionError) as error:
            if isinstance(error, Failure) and error.needs_look:
                raise
            broke_down = self._program.status == RUNTIME_FAILED or not self._has_answered
            raise _process_ended(by_itself=not broke_down) from None
        self._has_answered = True
        match answer:
            case {"value": value}:
                return value
            case {"error": fields}:
                raise _checked_failure(fields)
        if loading:
            hint = f"Look for an endless loop outside the function. {NO_GAME_LOOP}"
            raise undecided(
                "timeout", f"The file did not load within {seconds + startup:g} s.", hint
            )
        hint = "Look for an endless loop or a slow search. --timeout allows more time."
        raise undecided("timeout", f"The function did not return within {seconds:g} s.", hint)


def _process_ended(*, by_itself: bool) -> Failure:
    """Say that Python has gone. Unless the code ended it `by_itself`, it may not be to blame."""
    message = "The Python process that ran the function ended or stopped answering properly."
    hint = "Look for a call that ends the process, deep recursion, or a search that fills memory."
    return Failure("crash", message, hint, "final", needs_look=not by_itself)


def _checked_failure(fields: object) -> Failure:
    """Rebuild a failure that the child sent, which a student's code could have written."""
    match fields:
        case {
            "reason": "crash" | "no-function" | "not-a-guess" as reason,
            "message": str(message),
            "hint": str(hint),
            "severity": "usual" | "final" as severity,
            "needs_look": bool(needs_look),
            "traceback": str(traceback),
            "line": int() | None as line,
        }:
            return Failure(reason, message, hint, severity, needs_look, traceback, line)
    return _process_ended(by_itself=True)
