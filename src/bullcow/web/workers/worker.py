"""One child process, and the watch that is kept on its memory and its time.

The watch is kept from outside, so that it works on every system and inside machine code.
"""

import asyncio
import multiprocessing
import os
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, TypeVar
from weakref import WeakSet

import psutil

from bullcow.messages import _
from bullcow.processes import kill_tree
from bullcow.web.workers import memory, processes
from bullcow.web.workers.errors import JobTooLargeError, StoppedError

_AVAILABLE_BYTES = memory.available_bytes()
MAX_BYTES = min(850_000_000, _AVAILABLE_BYTES // 2)
"""What a job's process may hold. The server and the other processes need the rest."""
SERVER_BYTES = _AVAILABLE_BYTES * 85 // 100
"""What the server and all its workers may hold together. Past that, the largest job is stopped."""
KEPT_BYTES = min(450_000_000, MAX_BYTES * 3 // 4)
"""A process that holds more after a job is replaced, or the next job would pay for it."""
OVERRUN = 1.4
"""A job is stopped at so many times its deadline."""
GRACE_SECONDS = 0.5
"""What a job that nobody waits for may still use. A new process would cost as much."""
HANG_SECONDS = 300
IDLE_SECONDS = 300
"""A process that has had nothing to do for so long gives its memory back."""
LOOK_EVERY = 0.03

T = TypeVar("T")

_MEMORY = _("That needs more memory than this server gives to one request.")
_TIME = _("That needs more time than this server gives to one request.")


@dataclass
class Limits:
    seconds: float
    """The job's deadline."""
    wanted: bool = True
    """Whether anyone still waits for its answer."""


class Worker:
    """A child process. It starts when it is first needed, and again whenever it has ended."""

    _all: ClassVar["WeakSet[Worker]"] = WeakSet()

    def __init__(self, gives_way: bool, prepare: Callable[[], object] | None = None) -> None:
        """`prepare` runs first in each new process, so that no job is charged for imports."""
        self._gives_way, self._prepare = gives_way, prepare
        self._executor: ProcessPoolExecutor | None = None
        self._process: psutil.Process | None = None
        self._starting = asyncio.Lock()
        self._all.add(self)
        self._retirement: asyncio.TimerHandle | None = None

    async def start(self) -> None:
        async with self._starting:
            if self._executor is None:
                # An initializer runs even if the server dies before it has sent a job.
                begin = partial(processes.start_engine_worker, self._gives_way)
                spawn = multiprocessing.get_context("spawn")
                self._executor = ProcessPoolExecutor(1, spawn, initializer=begin)
                self._process = psutil.Process(await self._run(os.getpid))
                if self._prepare:
                    await self._run(self._prepare)

    async def run(self, job: Callable[[], T], limits: Limits | None = None) -> T:
        """What a job gives. With no limits it is never stopped."""
        await self.start()
        return await self._run(job, limits)

    async def _run(self, job: Callable[[], T], limits: Limits | None = None) -> T:
        if self._retirement:
            self._retirement.cancel()
        try:
            if self._executor is None:
                raise BrokenProcessPool
            answer = asyncio.wrap_future(self._executor.submit(job))
            try:
                if limits:
                    with suppress(psutil.Error):  # it died, and the answer will say so
                        await self._watch(answer, limits)
                return await answer
            finally:
                answer.cancel()
                self._retirement = asyncio.get_running_loop().call_later(IDLE_SECONDS, self.close)
        except (BrokenProcessPool, TimeoutError) as error:
            self.close()
            raise StoppedError(_("The solver stopped unexpectedly. Try again.")) from error
        except MemoryError:
            raise self._too_large(_MEMORY) from None

    async def _watch(self, answer: asyncio.Future[T], limits: Limits) -> None:
        """Wait for a job's answer, and stop the job if it passes its memory or its time.

        Time counts only while the job has a processor, so a slow server stops no honest job.
        """
        process = self._process
        assert process is not None
        began, used = time.monotonic(), sum(process.cpu_times()[:2])
        allowed = OVERRUN * limits.seconds
        while not (await asyncio.wait([answer], timeout=LOOK_EVERY))[0]:
            waited = time.monotonic() - began
            spent = min(waited, sum(process.cpu_times()[:2]) - used)
            if not limits.wanted:
                allowed = min(allowed, spent + GRACE_SECONDS)
            if process.memory_info().rss > MAX_BYTES or self._crowds_out_the_server(process):
                raise self._too_large(_MEMORY)
            if spent > allowed:
                raise self._too_large(_TIME)
            if waited > HANG_SECONDS:
                raise TimeoutError
        if process.memory_info().rss > KEPT_BYTES:
            self.close()

    def _crowds_out_the_server(self, process: psutil.Process) -> bool:
        """Whether the container is nearly full, and this is the largest of the workers."""
        others = [
            memory.own_bytes(other._process)
            for other in self._all
            if other._process and other is not self
        ]
        own = memory.own_bytes(process)
        total = own + sum(others) + memory.own_bytes(psutil.Process())
        return total > SERVER_BYTES and own >= max(others, default=0)

    def _too_large(self, why: str) -> JobTooLargeError:
        self.close()
        return JobTooLargeError(why)

    def close(self) -> None:
        if self._process:
            kill_tree(self._process)
        if self._executor:
            self._executor.shutdown(cancel_futures=True)
        self._executor = self._process = None
