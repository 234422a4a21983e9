"""Asking the engine's processes for something, on behalf of a request.

A worker imports the module of each job that it runs, so keep jobs out of the routes' modules.
"""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar, TypeVarTuple

from fastapi import HTTPException, Request

from bullcow.messages import _
from bullcow.web.http.quotas import visitor
from bullcow.web.services import services
from bullcow.web.workers.errors import StoppedError
from bullcow.web.workers.pool import JOB_SECONDS

LOOK_EVERY = 0.25

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


async def ask(
    request: Request,
    job: Callable[[*Arguments], T],
    *args: *Arguments,
    seconds: float = JOB_SECONDS,
    keep: bool = False,
    needs_search: bool = True,
) -> T:
    """Run a job in one of the solver's workers, with `seconds` as its deadline.

    With `keep`, the answer is shared with whoever asks next, so do not change it. On a new server,
    a job that `needs_search` first waits a while for the engine to compile.
    """
    engine = services(request).engine
    if needs_search and not engine.worth_asking.is_set():
        await while_wanted(request, engine.worth_asking.wait())
    run = engine.solver.once if keep else engine.solver.run
    work = run(job, *args, visitor=visitor(request.scope), seconds=seconds)
    return await while_wanted(request, work)


async def while_wanted(request: Request, work: Coroutine[Any, Any, T]) -> T:
    """What some work gives. It is cancelled if the visitor hangs up first."""
    task = asyncio.create_task(work)
    try:
        while not (await asyncio.wait([task], timeout=LOOK_EVERY))[0]:
            if await request.is_disconnected():
                raise HTTPException(408, "The connection closed before the answer was ready.")
        return task.result()
    except asyncio.CancelledError:  # which only a server that is shutting down does to a request
        raise StoppedError(_("The server is stopping. Try again in a moment.")) from None
    finally:
        task.cancel()
