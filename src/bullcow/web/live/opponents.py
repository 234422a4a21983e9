"""Plays the computer's turns.

Whenever a room is read or changed and the computer is to move, its turn starts. So a restart needs
no list of unfinished turns, and if two servers both think, only the first move is stored.
"""

import asyncio
import logging
from typing import NamedTuple

from cachetools import LRUCache

from bullcow.coach.rival import Rival
from bullcow.coach.size import MOVE_SECONDS
from bullcow.rooms import computer, referee
from bullcow.rooms.errors import NotFoundError
from bullcow.rooms.moves import Move
from bullcow.rooms.state import COMPUTER_SEAT, Room
from bullcow.web.live.rooms import LiveRooms
from bullcow.web.workers import jobs
from bullcow.web.workers.errors import BusyError, JobTooLargeError
from bullcow.web.workers.pool import EnginePool

PAUSE_SECONDS = 0.4
"""The least that a turn takes, so that the person sees their own reply first."""
RETRY_SECONDS = (1, 2, 4, 8, 15, 30, 60)
REMEMBERED_VISITORS = 20_000

_log = logging.getLogger(__name__)


class _Thinking(NamedTuple):
    room: Room
    task: asyncio.Task[None]


def _turn_of(room: Room) -> tuple[int, int] | None:
    """The round and the guess that the computer has to make, if it has to."""
    if not computer.must_guess(room):
        return None
    return len(room.rounds), len(room.round.boards[COMPUTER_SEAT].clues)


class Opponents:
    def __init__(self, rooms: LiveRooms, pool: EnginePool) -> None:
        self._rooms, self._pool = rooms, pool
        self._thinking: dict[str, _Thinking] = {}
        self._visitors: LRUCache[str, str] = LRUCache(REMEMBERED_VISITORS)

    def played_by(self, room: Room, visitor: str) -> None:
        """Note whose share of the engine a room's computer turns come out of."""
        if room.setup.opponent:
            self._visitors[room.id] = visitor

    def notice(self, room: Room) -> None:
        """Start the computer's turn, or drop one that the game no longer needs."""
        if known := self._thinking.get(room.id):
            if room.version <= known.room.version or _turn_of(room) == _turn_of(known.room):
                return
            self._thinking.pop(room.id).task.cancel()
        if computer.must_guess(room):
            task = asyncio.create_task(self._keep_trying(room))
            self._thinking[room.id] = _Thinking(room, task)

    def stop(self) -> None:
        for thinking in self._thinking.values():
            thinking.task.cancel()

    async def _keep_trying(self, room: Room) -> None:
        for pause in RETRY_SECONDS:
            try:
                await self._take_turn(room)
                break
            except NotFoundError:
                break
            except BusyError:
                pass
            except Exception as error:
                _log.warning("A computer's turn failed (%s). Trying again.", type(error).__name__)
            await asyncio.sleep(pause)
        if (known := self._thinking.get(room.id)) and known.room is room:
            del self._thinking[room.id]

    async def _take_turn(self, room: Room) -> None:
        answer, _ = await asyncio.gather(self._think(room), asyncio.sleep(PAUSE_SECONDS))

        def decide(latest: Room) -> list[Move]:
            still_wanted = _turn_of(latest) == _turn_of(room)
            return referee.computer_guess(latest, COMPUTER_SEAT, answer) if still_wanted else []

        await self._rooms.change(room.id, decide)

    async def _think(self, room: Room) -> referee.EngineAnswer:
        person, board = room.round.boards
        rival = Rival(person.clues, room.round.starter != COMPUTER_SEAT, room.setup.equal_turns)
        visitor, level = self._visitors.get(room.id, ""), room.setup.opponent or ""
        game = room.rules, board.clues, board.seed
        try:
            return await self._pool.run(
                jobs.computer_guess, *game, level, rival, visitor=visitor, seconds=MOVE_SECONDS
            )
        except JobTooLargeError:
            return await self._pool.run(jobs.any_candidate, *game, visitor=visitor)
