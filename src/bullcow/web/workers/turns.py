"""Who runs a job next. Visitors take turns, and none of them can take every place."""

import asyncio
from collections import Counter, deque

from bullcow.messages import _
from bullcow.web.workers.errors import BusyError

_BUSY = _("The solver is busy. Try again in a moment.")


class Turns:
    def __init__(self, share: int, queue: int) -> None:
        """One visitor may run `share` jobs, with `queue` more waiting.

        There is one place more than that, so whatever one visitor asks, the next starts at once.
        """
        self._share, self.places = share, share + 1
        self._queue, self._most_waiting = queue, 4 * queue
        self._running: Counter[str] = Counter()
        self._waiting: dict[str, deque[asyncio.Future[None]]] = {}
        """The visitor who was served longest ago comes first."""

    def is_free(self, visitor: str) -> bool:
        return self._running.total() < self.places and self._running[visitor] < self._share

    async def take(self, visitor: str) -> None:
        """Wait for a place, which must be given back. Being cancelled leaves the queue."""
        if self.is_free(visitor):
            self._running[visitor] += 1
            return
        self._make_room(visitor)
        turn: asyncio.Future[None] = asyncio.Future()
        self._waiting.setdefault(visitor, deque()).append(turn)
        try:
            await asyncio.shield(turn)
        except asyncio.CancelledError:
            if not turn.done():
                self._leave(visitor, turn)
            elif not turn.exception():
                self.give_back(visitor)
            raise

    def give_back(self, visitor: str) -> None:
        self._running -= Counter([visitor])
        if visitor in self._waiting:
            self._waiting[visitor] = self._waiting.pop(visitor)
        if ready := list(filter(self.is_free, self._waiting)):
            chosen = min(ready, key=self._running.__getitem__)
            self._running[chosen] += 1
            self._leave(chosen, self._waiting[chosen][0]).set_result(None)

    def _make_room(self, visitor: str) -> None:
        """Make room in the queue, or refuse. If it is full, the longest line loses its last job."""
        own = len(self._waiting.get(visitor, ()))
        if own >= self._queue:
            raise BusyError(_BUSY)
        if sum(map(len, self._waiting.values())) >= self._most_waiting:
            longest, line = max(self._waiting.items(), key=lambda item: len(item[1]))
            if len(line) <= own + 1:
                raise BusyError(_BUSY)
            self._leave(longest, line[-1]).set_exception(BusyError(_BUSY))

    def _leave(self, visitor: str, turn: asyncio.Future[None]) -> asyncio.Future[None]:
        self._waiting[visitor].remove(turn)
        if not self._waiting[visitor]:
            del self._waiting[visitor]
        return turn
