"""The store for async callers, with every change passed on to those who watch."""

import asyncio
import time
from collections.abc import Callable, Sequence

from cachetools import LRUCache

from bullcow.rooms.moves import Move
from bullcow.rooms.state import Room
from bullcow.store.allowance import Account
from bullcow.store.rooms import Change, Decide, Receipt, RoomStore
from bullcow.web.live.encoding import EncodedView, Encoder
from bullcow.web.live.hub import Channel, Hub

MOST_IN_A_COMMIT = 64
CROWD = 8
"""With more sockets than this, a room pauses after a push, and merges the changes meanwhile."""
PAUSE_PER_SOCKET, LONGEST_PAUSE = 0.002, 0.4
CACHE_CHARACTERS, ENCODER_CHARACTERS = 24_000_000, 4_000
"""What the encoded views may add up to, and what an encoder takes besides its text."""


class RoomChannel(Channel):
    """A room's sockets. This server's changes come as they are, and another's must be read."""

    def __init__(self, rooms: "LiveRooms", id: str) -> None:
        super().__init__()
        self._rooms, self._id = rooms, id
        self.latest: Room | None = None
        self.must_read = False
        self.arrivals = 0
        """How often somebody has come or gone."""

    @property
    def pause(self) -> float:
        count = len(self.watchers)
        return min(count * PAUSE_PER_SOCKET, LONGEST_PAUSE) if count > CROWD else 0

    async def refresh(self) -> None:
        if self.must_read:
            self.must_read = False
            try:
                await self._rooms.get(self._id)
            except Exception:
                self.must_read = True
                raise


class LiveRooms:
    def __init__(self, store: RoomStore) -> None:
        self._store = store
        self.hub = Hub(lambda id: RoomChannel(self, id))
        self.listeners: list[Callable[[Room], None]] = []
        self._encoders: LRUCache[tuple[str, int], Encoder] = LRUCache(
            CACHE_CHARACTERS, lambda kept: min(kept.size + ENCODER_CHARACTERS, CACHE_CHARACTERS)
        )
        self._waiting: list[tuple[Change, asyncio.Future[Room | None]]] = []
        self._committer: asyncio.Task[None] | None = None

    async def create(
        self, moves: Sequence[Move], creation_key: str | None, account: Account | None = None
    ) -> Room:
        return self.seen(await asyncio.to_thread(self._store.create, moves, creation_key, account))

    async def get(self, room_id: str) -> Room:
        return self.seen(await asyncio.to_thread(self._store.get, room_id))

    async def is_evasive(self, room_id: str) -> bool:
        """Whether a room's maker dodges. That never changes, so a room in memory needs no query."""
        return (self._store.recall(room_id) or await self.get(room_id)).setup.evasive

    async def change(
        self,
        room_id: str,
        decide: Decide,
        receipt: Receipt | None = None,
        account: Account | None = None,
    ) -> Room:
        """Change a room. Changes that arrive during one commit share the next, and its wait."""
        outcome: asyncio.Future[Room | None] = asyncio.Future()
        change = Change(room_id, decide, receipt, account)
        self._waiting.append((change, outcome))
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_waiting())
        # The outcome is None if the shared commit left this change out, to be tried alone.
        room = await outcome or await asyncio.to_thread(self._store.change, *change)
        return self.seen(room)

    def seen(self, room: Room) -> Room:
        """Tell the sockets and the listeners of a room that was read or changed."""
        channel = self.hub.channels.get(room.id)
        if channel and (channel.latest is None or channel.latest.version < room.version):
            channel.latest = room
            channel.changed()
        for listener in self.listeners:
            listener(room)
        return room

    def heard(self, topic: str | None, ids: list[str] | None) -> None:
        """Note changes in the database. With no ids, anything may have been missed."""
        for channel in self.hub.named(ids):
            channel.arrivals += topic == "presence"
            channel.must_read |= topic != "presence"
            channel.changed()

    def view_of(self, room: Room, seat: int | None) -> EncodedView:
        """Encode the latest round, for a seat or a spectator."""
        key = room.id, len(room.rounds)
        encoder = self._encoders.get(key) or Encoder()
        encoded = encoder.encode(room, seat, time.time())
        self._encoders[key] = encoder  # again, so that its new size is counted
        return encoded

    async def _commit_waiting(self) -> None:
        while batch := self._waiting[:MOST_IN_A_COMMIT]:
            try:
                rooms = await asyncio.to_thread(self._store.change_together, [c for c, _ in batch])
            except Exception as error:
                # Those behind are refused too, or each batch would sit out a timeout of its own.
                failed, self._waiting = self._waiting, []
                for _, outcome in failed:
                    if not outcome.cancelled():
                        outcome.set_exception(error)
                return
            del self._waiting[: len(batch)]
            for index, (_, outcome) in enumerate(batch):
                if not outcome.cancelled():
                    outcome.set_result(rooms.get(index))
