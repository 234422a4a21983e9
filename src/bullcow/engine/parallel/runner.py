"""Runs a search's tasks on an executor, until it ends, times out or is cancelled."""

import asyncio
import logging
import os
import threading
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import CancelledError, Executor, ThreadPoolExecutor, wait
from contextlib import ExitStack
from dataclasses import dataclass
from typing import TypeVar

from bullcow.engine.native.bridge import UNLIMITED_STEPS
from bullcow.engine.native.loader import kernels
from bullcow.engine.parallel.tasks import Halt, Outcome, Task, perform

POLL_SECONDS = 0.05
REPORT_SECONDS = 0.25
SAVE_SECONDS = 1.0

T = TypeVar("T")
_log = logging.getLogger("bullcow")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass(frozen=True)
class Resources:
    """What a search may use."""

    jobs: int = 1
    seconds: float | None = None
    cancel: threading.Event | None = None
    executor: Executor | None = None
    """By default, threads of this process: the kernels release the GIL."""
    checkpoint: str | os.PathLike[str] | None = None


class Runner:
    """A search is a coroutine that awaits tasks. Only its own thread touches its state."""

    def __init__(self, resources: Resources) -> None:
        self.jobs = resources.jobs
        self.effort = Counter(tasks=0, expanded=0, attempted=0, steps=0)
        self._resources = resources
        self._halt = Halt()
        self._free = asyncio.Semaphore(self.jobs)

    async def perform(self, make: Callable[[], Task], steps: int = UNLIMITED_STEPS) -> Outcome:
        """Run a task on the next free worker. It is made only then, so it has the latest budget."""
        async with self._free:
            future = self._executor.submit(perform, make(), steps, self._halt)
            outcome = await asyncio.wrap_future(future)
        if self._halt.triggered:
            raise asyncio.CancelledError
        self.effort.update(
            tasks=1, expanded=outcome.expanded, attempted=outcome.attempted, steps=outcome.steps
        )
        return outcome

    async def each(self, work: Callable[[T], Awaitable[None]], items: Iterable[T]) -> None:
        """Work through items in order, no more at once than there are workers."""
        waiting = list(items)[::-1]

        async def lane() -> None:
            while waiting:
                await work(waiting.pop())

        await together(lane() for _ in range(min(self.jobs, len(waiting))))

    def run(
        self,
        search: Callable[[], Awaitable[None]],
        report: Callable[[float], None] = lambda _: None,
        save: Callable[[], None] = lambda: None,
    ) -> bool:
        """Whether the search reached its end. The time allowed starts once the kernels load.

        `report` gets the share of that time used. `save` is called while the search is at rest.
        """
        kernels()
        seconds, cancel = self._resources.seconds, self._resources.cancel
        reported = started = time.monotonic()
        with ExitStack() as stack:
            own = stack.enter_context(ThreadPoolExecutor(self.jobs, "bullcow-search"))
            self._executor = self._resources.executor or own
            # The loop has its own thread, so that this works inside a notebook's loop too.
            thread = stack.enter_context(ThreadPoolExecutor(1))
            stack.callback(self._halt.trigger)
            future = thread.submit(lambda: asyncio.run(self._until_halted(search, save)))
            while not wait([future], POLL_SECONDS).done:
                now = time.monotonic()
                if (seconds is not None and now - started >= seconds) or (
                    cancel and cancel.is_set()
                ):
                    break
                if now - reported >= REPORT_SECONDS:
                    reported = now
                    report((now - started) / seconds if seconds else 0.0)
        _log.debug("search effort: %s", dict(self.effort))
        return future.result()

    async def _until_halted(
        self, search: Callable[[], Awaitable[None]], save: Callable[[], None]
    ) -> bool:
        running, saved = asyncio.ensure_future(search()), time.monotonic()
        while not running.done() and not self._halt.triggered:
            await asyncio.wait([running], timeout=POLL_SECONDS)
            if time.monotonic() - saved >= SAVE_SECONDS:
                save()
                saved = time.monotonic()
        save()
        if not running.done() or (running.cancelled() and self._halt.triggered):
            return False
        if running.cancelled():
            raise CancelledError("its tasks were cancelled")
        running.result()
        return True


async def together(work: Iterable[Awaitable[T]]) -> list[T]:
    return list(await asyncio.gather(*work))
