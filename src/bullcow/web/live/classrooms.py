"""The class store for async callers, with every change passed on to those who watch."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from bullcow.classroom import results
from bullcow.classroom.state import Classroom, Json
from bullcow.classroom.tally import tallied
from bullcow.rooms.state import Room
from bullcow.store.allowance import Account
from bullcow.store.classrooms import TOPIC, Action, ClassStore
from bullcow.web.live.encoding import to_json
from bullcow.web.live.hub import Channel, Hub
from bullcow.web.live.rooms import LiveRooms


class ClassChannel(Channel):
    """Reads a class and adds it up once, however many watch."""

    pause = 0.25

    def __init__(self, store: ClassStore, id: str) -> None:
        super().__init__()
        self._store, self._id = store, id
        self._tokens: list[str | None] = []
        self._latest: Classroom | None = None
        self._views: dict[str | None, tuple[Json, str]] = {}
        self._reads_begun = self._reads_done = 0
        self.rooms: dict[str, int] = {}
        """The version last shown of each room in play, while a teacher or a projector watches."""

    @contextmanager
    def seating(self, token_hash: str | None) -> Iterator[int]:
        """Count a viewer in, and give the number of the first read that may be shown to them.

        An earlier one could be older than an answer that they already have, or lack their seat.
        """
        self._tokens.append(token_hash)
        self.changed()
        try:
            yield self._reads_begun + 1
        finally:
            self._tokens.remove(token_hash)

    async def refresh(self) -> None:
        self._reads_begun += 1
        classroom = await asyncio.to_thread(self._store.get, self._id)
        # Only a teacher or a projector needs the rooms to be read.
        is_wanted = not {None, classroom.teacher_hash}.isdisjoint(self._tokens)
        # Listen for these rooms before reading them, so that no move falls between the two.
        self.rooms = dict.fromkeys(classroom.untallied_rooms if is_wanted else (), 0)
        if is_wanted:
            rooms = await asyncio.to_thread(self._store.rooms_of, classroom)
            self.rooms = {room.id: room.version for room in rooms.values()}
            classroom = tallied(classroom, rooms)
        # Guesses change no student's view.
        is_same = self._latest and self._latest.version == classroom.version
        self._views = {
            t: kept for t, kept in self._views.items() if is_same and "student" in kept[0]
        }
        self._latest, self._reads_done = classroom, self._reads_begun

    def view_for(self, token_hash: str | None, first_read: int) -> tuple[Json, str]:
        """Give a viewer's view and its frame. Both are empty until their first read is done."""
        classroom = self._latest
        if not classroom or self._reads_done < first_read:
            return {}, ""
        if token_hash not in self._views:
            view = results.class_view(classroom, token_hash)
            self._views[token_hash] = view, to_json(view)
        return self._views[token_hash]


class LiveClasses:
    def __init__(self, store: ClassStore, rooms: LiveRooms) -> None:
        self.store, self._rooms = store, rooms
        self.hub = Hub(lambda id: ClassChannel(store, id))
        rooms.listeners.append(self._room_seen)

    async def get(self, class_id: str) -> Classroom:
        return await asyncio.to_thread(self.store.get, class_id)

    async def change(self, class_id: str, action: Action, account: Account) -> Classroom:
        classroom, changed = await asyncio.to_thread(self.store.change, class_id, action, account)
        for room in changed:
            self._rooms.seen(room)
        self.heard(TOPIC, [class_id])
        return classroom

    async def delete(self, class_id: str, token_hash: str) -> None:
        classroom = await asyncio.to_thread(self.store.delete, class_id, token_hash)
        self._rooms.heard("moves", [game.room for game in classroom.games])
        self.heard(TOPIC, [class_id])

    async def tallied(self, classroom: Classroom) -> Classroom:
        """Add up the class's running round as it stands."""
        return await asyncio.to_thread(lambda: tallied(classroom, self.store.rooms_of(classroom)))

    def heard(self, topic: str | None, ids: list[str] | None) -> None:
        """Note changes in the database. With no ids, anything may have been missed."""
        for channel in self.hub.named(ids if topic == TOPIC else None):
            if topic != "presence" and (topic != "moves" or channel.rooms.keys() & (ids or ())):
                channel.changed()

    def _room_seen(self, room: Room) -> None:
        for channel in self.hub.named(None) if room.setup.owner else ():
            if channel.rooms.get(room.id, room.version) < room.version:
                channel.changed()
