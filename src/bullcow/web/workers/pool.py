"""A bounded pool of child processes for the engine, so that games never wait for it."""

import asyncio
import pickle
from collections.abc import Callable, Coroutine, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar, TypeVarTuple

from cachetools import LRUCache

from bullcow.web.workers.errors import JobTooLargeError
from bullcow.web.workers.turns import Turns
from bullcow.web.workers.worker import Limits, Worker

JOB_SECONDS = 10.0
"""The deadline of a job that names none."""
RETURN_SECONDS = 2.0
"""How long a shared run goes on with no asker, since a page that reloads or gives up asks again."""
KEPT_ANSWERS = 1024
BYTES_PER_ANSWER = 20_000
"""A larger question counts as several."""

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


@dataclass
class _Shared:
    """One run of a job, for all who ask for it."""

    run: asyncio.Task[Any]
    weight: int
    askers: int = 0

    def drop_if_unwanted(self) -> None:
        if not self.askers:
            self.run.cancel()


class EnginePool:
    def __init__(
        self,
        workers: int,
        queue: int,
        gives_way: bool = True,
        prepare: Callable[[], object] | None = None,
    ) -> None:
        """`workers` and `queue` are what one visitor may fill. `gives_way` lowers the priority."""
        self._turns = Turns(workers, queue)
        self._workers = [Worker(gives_way, prepare) for _ in range(self._turns.places)]
        self._idle = self._workers.copy()
        """The last was used last, so a quiet server starts only one process."""
        self._tasks: set[asyncio.Task[Any]] = set()
        self._answers: LRUCache[Hashable, _Shared] = LRUCache(
            KEPT_ANSWERS, lambda shared: shared.weight
        )

    def warm(self) -> None:
        """Start the process that the next job will get."""
        if self._idle:
            self._in_background(self._idle[-1].start())

    async def run(
        self,
        job: Callable[[*Arguments], T],
        *args: *Arguments,
        visitor: str = "",
        seconds: float = JOB_SECONDS,
    ) -> T:
        """What a job gives. If the caller is cancelled, it leaves the queue or is soon stopped."""
        if not self._turns.is_free(visitor):
            self.warm()  # for whoever comes next
        await self._turns.take(visitor)
        worker, limits = self._idle.pop(), Limits(seconds)

        def release(_: object) -> None:
            self._idle.append(worker)
            self._turns.give_back(visitor)

        running = self._in_background(_see_through(worker, partial(job, *args), limits))
        running.add_done_callback(release)
        try:
            return await asyncio.shield(running)
        finally:
            limits.wanted = False

    async def once(
        self,
        job: Callable[[*Arguments], T],
        *args: *Arguments,
        visitor: str = "",
        seconds: float = JOB_SECONDS,
    ) -> T:
        """Run a job and keep its answer, which callers must not change. A failure is tried again.

        Those who ask at the same time share one run. It is dropped soon after all have left.
        """
        key = job, args
        shared = self._answers.get(key)
        if shared is None or _has_failed(shared.run):
            run = self._in_background(self.run(job, *args, visitor=visitor, seconds=seconds))
            weight = min(1 + len(pickle.dumps(args)) // BYTES_PER_ANSWER, KEPT_ANSWERS)
            shared = self._answers[key] = _Shared(run, weight)
        shared.askers += 1
        try:
            answer: T = await asyncio.shield(shared.run)
        finally:
            shared.askers -= 1
            if not shared.askers and not shared.run.done():
                asyncio.get_running_loop().call_later(RETURN_SECONDS, shared.drop_if_unwanted)
        return answer

    def forget_answers(self) -> None:
        self._answers.clear()

    def _in_background(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(_has_failed)  # or asyncio logs a failure that nobody waited for
        return task

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()  # or one that is still waiting would start a worker again
        for worker in self._workers:
            worker.close()


async def _see_through(worker: Worker, job: Callable[[], T], limits: Limits) -> T:
    """Run a job, and replace its process if it had to be killed.

    A visitor who leaves holds their place until its process can take another's job at once.
    """
    try:
        return await worker.run(job, limits)
    except JobTooLargeError:
        if not limits.wanted:
            await worker.start()
        raise


def _has_failed(task: asyncio.Task[Any]) -> bool:
    if task.done():
        return task.cancelled() or task.exception() is not None
    return bool(task.cancelling())
