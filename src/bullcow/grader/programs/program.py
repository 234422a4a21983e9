"""One running copy of a solver, as lines in and lines out, and the build that comes before it."""

import os
from contextlib import suppress

from bullcow.grader.failures import Failure, undecided
from bullcow.grader.programs import diagnosis
from bullcow.grader.sandbox import pipes
from bullcow.grader.sandbox.limits import POLL_SECONDS, Clock, Meter
from bullcow.grader.sandbox.process_tree import ProcessTree
from bullcow.grader.sandbox.workspace import Launch
from bullcow.rules import Rules
from bullcow.rules.codes import MAX_CODE_CHARACTERS

_MAX_LINE = 2**16
_MAX_AHEAD = 2**12
_MAX_UNSENT = 2**16
_GRACE_SECONDS = 0.3
_EXIT_SECONDS = 1.0


def build(launch: Launch, meter: Meter) -> None:
    """Run a build. If it fails, raise a failure that has what it printed."""
    tree = ProcessTree(launch, talks=False)
    try:
        assert tree.process.stdout
        output = pipes.Capture(tree.process.stdout)
        while (status := tree.wait(POLL_SECONDS)) is None:
            meter.poll(tree)
        if not status:
            return
        message = f"The build {diagnosis.describe_status(status)}."
        failure = Failure("build", message, "Fix the first error that it printed.")
    except Failure as limit:
        hint = "Check that the build ends by itself, or raise --budget."
        slow = undecided("build", f"The build did not finish. {limit.message}", hint)
        failure = slow if limit.reason == "budget" else limit
    finally:
        tree.kill()
    failure.stderr = _without_workspace(output.text(), launch)
    raise diagnosis.before_any_guess(failure)


class Program:
    """A process that answers each line with a line, within the limits of its meter."""

    def __init__(self, rules: Rules, launch: Launch, meter: Meter) -> None:
        """Start it, or raise OSError."""
        self.endings: list[bytes] = []
        self._max_line = MAX_CODE_CHARACTERS if rules.allowed_guesses == "loose" else _MAX_LINE
        self._output = b""
        self._meter, self._tree = meter, ProcessTree(launch, talks=True)
        process = self._tree.process
        assert process.stdin and process.stdout and process.stderr  # noqa: PT018
        self._pipes = pipes.Pipes(process.stdin, process.stdout)
        self._errors = pipes.Capture(process.stderr)

    @property
    def status(self) -> int | None:
        """Its exit status, or None while it runs."""
        return self._tree.process.poll()

    def ask(self, line: bytes, seconds: float, startup: float = 0) -> bytes | None:
        """Send a line, and give the program's next one, or None if its time runs out first."""
        self._pipes.send(line)
        waited: Clock | None = None
        while b"\n" not in self._output:
            if len(self._output) > self._max_line:
                raise diagnosis.flood()
            if waited and waited.exceeds(seconds, startup):
                return None
            data = self._pipes.receive(self._meter.until_poll)
            if data == b"":
                raise diagnosis.ended(self._tree.wait(_EXIT_SECONDS), len(self.endings))
            self._output += data or b""
            if not self._meter.until_poll:
                step = self._meter.poll(self._tree)
                if waited:
                    waited.add(step)
                else:  # the first step began before this line was sent
                    waited = Clock()
        answer, _, self._output = self._output.partition(b"\n")
        if len(self._output) > _MAX_AHEAD:
            self._output = answer
            raise diagnosis.flood()
        if self._pipes.unsent > _MAX_UNSENT + len(line):
            raise diagnosis.not_reading()
        return answer

    def end_game(self, line: bytes) -> None:
        self.endings.append(line)
        self._pipes.send(line)

    @property
    def unused_output(self) -> bytes:
        """The start of what was printed and not taken as a guess."""
        return self._output[:1000].partition(b"\n")[0]

    def explain_silence(self, seconds: float) -> Failure:
        """Find why no line came. Closing the input makes most programs exit, and so flush."""
        if self.status is not None:  # its child holds the pipe open
            return diagnosis.ended(self.status, len(self.endings))
        if self._output:
            return diagnosis.silent(seconds, unfinished=self._output)
        self._pipes.close_input()
        waited = Clock()
        with suppress(Failure):
            while waited.cpu + waited.idle < _GRACE_SECONDS and not waited.exceeds(_GRACE_SECONDS):
                if (late := self._pipes.receive(POLL_SECONDS)) is not None:
                    return diagnosis.silent(seconds, late=late)
                waited.add(self._meter.poll(self._tree))
        return diagnosis.silent(seconds)

    def stop(self, *, politely: bool) -> str:
        """End it and all that it started, and give its standard error."""
        try:
            self._meter.spent.cpu += self._tree.usage().cpu
            if politely:
                self._pipes.close_input()
                self._tree.wait(_EXIT_SECONDS)
        finally:
            self._tree.kill()
            self._pipes.close()
        return _without_workspace(self._errors.text(), self._tree.launch)


def _without_workspace(text: str, launch: Launch) -> str:
    """Name files as their author does, and not by a temporary folder that differs in each run."""
    workspace = launch.workspace
    return text.replace(f"{workspace.work}{os.sep}", "") if workspace.root else text
