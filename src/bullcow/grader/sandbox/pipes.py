"""A child's pipes, used so that nothing it does or fails to do can block the grader."""

import os
import select
import sys
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, Queue, SimpleQueue
from threading import Thread
from typing import IO

from bullcow.grader.capture import Excerpt

CHUNK = 2**16
_WAKE_SECONDS = 0.2  # Windows does not deliver Ctrl-C during a wait on a lock


class PolledPipes:
    """A child's standard input and output, on a system that can wait on a pipe."""

    def __init__(self, stdin: IO[bytes], stdout: IO[bytes]) -> None:
        self._stdin, self._stdout = stdin, stdout
        self._waiting = b""
        os.set_blocking(stdin.fileno(), False)

    @property
    def unsent(self) -> int:
        """The bytes that are waiting because the child does not read."""
        return len(self._waiting)

    def send(self, data: bytes) -> None:
        """Write now or later. A child that has gone is noticed by `receive`."""
        data = self._waiting + data
        try:
            self._waiting = data[self._stdin.write(data) or 0 :]
        except BrokenPipeError:
            self._waiting = b""

    def receive(self, seconds: float) -> bytes | None:
        """Give some output, b"" at its end, or None if there is none yet. May return early."""
        writers = [self._stdin] if self._waiting else []
        readable, writable, _ = select.select([self._stdout], writers, [], seconds)
        if writable:
            self.send(b"")
        return self._stdout.read(CHUNK) if readable else None

    def close_input(self) -> None:
        self._waiting = b""
        self._stdin.close()

    def close(self) -> None:
        self.close_input()
        self._stdout.close()


class ThreadedPipes:
    """The same for Windows, and slower: a thread blocks on each pipe, and closes it."""

    def __init__(self, stdin: IO[bytes], stdout: IO[bytes]) -> None:
        self._outgoing: SimpleQueue[bytes | None] = SimpleQueue()
        self._incoming: Queue[bytes] = Queue(maxsize=4)
        self._queued = self._written = 0
        self._closed = False
        _start(lambda: self._write(stdin))
        _start(lambda: self._read(stdout))

    @property
    def unsent(self) -> int:
        return self._queued - self._written

    def send(self, data: bytes) -> None:
        self._queued += len(data)
        self._outgoing.put(data)

    def receive(self, seconds: float) -> bytes | None:
        try:
            return self._incoming.get(timeout=min(seconds, _WAKE_SECONDS))
        except Empty:
            return None

    def close_input(self) -> None:
        self._outgoing.put(None)

    def close(self) -> None:
        self.close_input()
        self._closed = True
        while self.receive(0) is not None:  # frees a reader that is waiting for room
            pass

    def _write(self, stdin: IO[bytes]) -> None:
        with suppress(OSError), stdin:
            for data in iter(self._outgoing.get, None):
                while data:
                    count = stdin.write(data)
                    self._written += count
                    data = data[count:]

    def _read(self, stdout: IO[bytes]) -> None:
        with suppress(OSError), stdout:
            while not self._closed and (data := stdout.read(CHUNK)):
                self._incoming.put(data)
        self._incoming.put(b"")


Pipes = ThreadedPipes if sys.platform == "win32" else PolledPipes


class Capture:
    """Drains a stream, keeping its start and its end."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._excerpt = Excerpt()
        self._thread = _start(lambda: self._drain(stream))

    def text(self) -> str:
        """What was kept. Call it once the writers have been stopped."""
        self._thread.join(1)
        return self._excerpt.text()

    def _drain(self, stream: IO[bytes]) -> None:
        with suppress(OSError), stream:
            while data := stream.read(CHUNK):
                self._excerpt.add(data)


def _start(work: Callable[[], None]) -> Thread:
    thread = Thread(target=work, daemon=True)
    thread.start()
    return thread
