"""An event loop for Windows that outlives its clients.

Python's own closes the listening socket when a client resets before it is accepted
(cpython#93821). Its other loop, on `select`, holds only about 512 sockets.
"""

import asyncio
import socket
import sys
from contextlib import suppress
from typing import Any

assert sys.platform == "win32"

_QUICK_TRIES = 100


class _Connection(socket.socket):
    def shutdown(self, how: int) -> None:
        """Shut down, even after a reset. An error would keep asyncio from closing the socket."""
        with suppress(OSError):
            super().shutdown(how)


class _Proactor(asyncio.IocpProactor):
    def accept(self, listener: socket.socket) -> "asyncio.Future[Any]":
        return asyncio.ensure_future(self._accept_next(listener))

    async def _accept_next(self, listener: socket.socket) -> tuple[socket.socket, Any]:
        failures = 0
        while True:
            try:
                connection, address = await super().accept(listener)
            except OSError:
                if listener.fileno() == -1:
                    raise
                failures += 1
                # So many in a row may mean that the system is short of something.
                await asyncio.sleep(0 if failures % _QUICK_TRIES else 0.1)
            else:
                accepted = _Connection(connection.family, fileno=connection.detach())
                accepted.setblocking(False)
                return accepted, address


def new_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.ProactorEventLoop(_Proactor())
    loop.set_exception_handler(_report)
    return loop


def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Log the loop's errors, except a failed accept, which is simply tried again."""
    if "accept_coro" not in repr(context.get("future")):
        loop.default_exception_handler(context)
