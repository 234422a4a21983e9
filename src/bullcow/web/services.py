"""The long-lived parts that routes share."""

import asyncio
import gc
import math
import threading
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress

from starlette.requests import HTTPConnection

from bullcow.store.allowance import Storage
from bullcow.store.classrooms import ClassStore
from bullcow.store.database import Database
from bullcow.store.rooms import RoomStore
from bullcow.web.live.classrooms import LiveClasses
from bullcow.web.live.opponents import Opponents
from bullcow.web.live.presence import Presence
from bullcow.web.live.rooms import LiveRooms
from bullcow.web.settings import Settings
from bullcow.web.workers.engine import Engine, workers_for

DATABASE_THREADS = 8


class Services:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.settings = settings
        self.database = database
        per_address = math.inf if settings.no_rate_limit else settings.address_storage_limit
        self.storage = Storage(database, per_address, settings.storage_limit)
        store = RoomStore(database)
        self.rooms = LiveRooms(store)
        self.classes = LiveClasses(ClassStore(database, store), self.rooms)
        self.presence = Presence(database, self.rooms)
        self.engine = Engine(settings.engine_workers or workers_for(settings.workers))
        self.opponents = Opponents(self.rooms, self.engine.players)
        self.rooms.listeners.append(self.opponents.notice)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Run the background work, and put everything away afterwards."""
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(DATABASE_THREADS))
        # Modules and routes live for ever, and every game would stall while they were scanned.
        gc.freeze()
        chores = (self.presence.keep_saving(), self._hear_other_servers(), self.engine.compile())
        tasks = [asyncio.create_task(chore) for chore in chores]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            self.opponents.stop()
            self.engine.close()
            await self.presence.save()
            self.database.close()

    async def _hear_other_servers(self) -> None:
        """Bring their changes to this server's sockets, until cancelled. SQLite has no others."""
        if not (listen := getattr(self.database, "listen", None)):
            return
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def heard(topic: str | None = None, ids: list[str] | None = None) -> None:
            with suppress(RuntimeError):  # the loop has closed
                for live in (self.rooms, self.classes):
                    loop.call_soon_threadsafe(live.heard, topic, ids)

        threading.Thread(target=listen, args=(heard, heard, stop), daemon=True).start()
        try:
            await asyncio.Future()
        finally:
            stop.set()


def services(connection: HTTPConnection) -> Services:
    shared: Services = connection.app.state["services"]
    return shared
