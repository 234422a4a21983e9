"""Rooms as lists of moves. The unique (room, sequence number) settles every race."""

import json
import threading
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

import sqlalchemy as sa
from cachetools import LRUCache
from pydantic_core import to_json

from bullcow.messages import _
from bullcow.rooms.apply import apply, replay
from bullcow.rooms.errors import ConflictError, NotFoundError, RoomError
from bullcow.rooms.moves import Guess, Move, Rematch, Rename, decode, encode
from bullcow.rooms.state import Room
from bullcow.rules import InputError
from bullcow.store import dailies, schema, tokens
from bullcow.store.allowance import ROW_BYTES, Account, charge
from bullcow.store.database import Database

MAX_ROOM_BYTES = 8_000_000
CACHE_BYTES = 24_000_000
"""How much stored text the rooms in memory may add up to."""

_MOVES_FROM = (
    sa.select(schema.moves)
    .where(schema.moves.c.room_id == sa.bindparam("id"), schema.moves.c.seq >= sa.bindparam("seq"))
    .order_by(schema.moves.c.seq)
)
_ADD_MOVES = schema.moves.insert()

Decide = Callable[[Room], Sequence[Move]]


class KeyReusedError(InputError):
    """One idempotency key on two different requests."""


@dataclass(frozen=True)
class Receipt:
    """Tells a repeated request from a new one."""

    key: str
    request_hash: str


@dataclass(frozen=True)
class _Loaded:
    room: Room
    receipts: Mapping[str, str]
    size: int

    def extended(self, room: Room, rows: Sequence[schema.Row]) -> "_Loaded":
        receipts = {row["retry_key"]: row["request_hash"] for row in rows if row["retry_key"]}
        size = self.size + sum(len(row["body"]) + 128 for row in rows)
        return _Loaded(room, {**self.receipts, **receipts}, size)


class Change(NamedTuple):
    room_id: str
    decide: Decide
    receipt: Receipt | None = None
    account: Account | None = None
    """Who pays for the storage."""


class _Plan(NamedTuple):
    before: Room
    after: _Loaded
    rows: list[schema.Row]
    account: Account | None


class RoomStore:
    """Reads and extends rooms. Recent ones stay in memory, but the database always decides."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache: LRUCache[str, _Loaded] = LRUCache(
            CACHE_BYTES, lambda loaded: min(loaded.size, CACHE_BYTES)
        )
        self._cache_lock = threading.Lock()

    def create(
        self, moves: Sequence[Move], creation_key: str | None = None, account: Account | None = None
    ) -> Room:
        """A new room, or the one that was already made with this key."""
        try:
            with self._database.writing() as connection:
                return self.create_within(connection, moves, account, creation_key=creation_key)
        except sa.exc.IntegrityError:
            made = sa.select(schema.rooms.c.id).where(schema.rooms.c.creation_key == creation_key)
            with self._database.reading() as connection:
                room_id = connection.execute(made).scalar_one()
            return self.get(room_id)

    def create_within(
        self,
        connection: sa.Connection,
        moves: Sequence[Move],
        account: Account | None,
        **columns: str | None,
    ) -> Room:
        """A new room, as part of the caller's transaction."""
        room = replay(tokens.new_id(), moves)
        connection.execute(schema.rooms.insert(), {"id": room.id, **columns})
        connection.execute(_ADD_MOVES, rows := _rows(room.id, 1, moves, None))
        _charge(account, rows)
        return room

    def extend_within(
        self,
        connection: sa.Connection,
        room: Room,
        moves: Sequence[Move],
        account: Account | None = None,
    ) -> Room:
        """A room after more moves, as part of the caller's transaction."""
        if moves:
            self._add(connection, rows := _rows(room.id, room.version + 1, moves, None))
            _charge(account, rows)
        return reduce(apply, moves, room)

    def get(self, room_id: str) -> Room:
        """The room as the database has it now."""
        return self._load(room_id).room

    def at_version(self, room_id: str, version: int | None) -> Room:
        """The room, for a caller that has just read its version. Memory answers if it can."""
        known = self.recall(room_id)
        return known if known and known.version == version else self.get(room_id)

    def recall(self, room_id: str) -> Room | None:
        """The room as it was last seen, if it is in memory. This never blocks."""
        loaded = self._remembered(room_id)
        return loaded.room if loaded else None

    def change(
        self,
        room_id: str,
        decide: Decide,
        receipt: Receipt | None = None,
        account: Account | None = None,
    ) -> Room:
        """Commit the moves that `decide` makes of the room's latest state.

        The usual case is one INSERT. If another writer came first, `decide` is asked again.
        """
        loaded = self._remembered(room_id) or self._load(room_id)
        while True:
            try:
                if after := self._try_change(loaded, Change(room_id, decide, receipt, account)):
                    return after
                latest = self._load(room_id)
                if latest.room.version == loaded.room.version:
                    return latest.room
            except (RoomError, sa.exc.IntegrityError):
                latest = self._load(room_id)
                if latest.room.version == loaded.room.version:
                    raise
            loaded = latest

    def change_together(self, changes: Sequence[Change]) -> dict[int, Room]:
        """Commit the straightforward changes in one transaction, and give their rooms by index.

        The others are left for `change`: refusals, repeats, races, and rooms not in memory.
        """
        plans: dict[int, _Plan] = {}
        planned: dict[str, _Loaded] = {}
        for index, change in enumerate(changes):
            room_id = change.room_id
            if loaded := planned.get(room_id) or self._remembered(room_id):
                with suppress(Exception):  # `change` will raise it, to that caller alone
                    if plan := _plan(loaded, change):
                        plans[index], planned[room_id] = plan, plan.after
        if not plans:
            return {}
        with self._database.writing() as connection:
            # A failed COMMIT is not caught: it may have worked, so it must not be tried again.
            try:
                if len(planned) > 1:
                    self._database.give_way(connection)
                self._carry_out(connection, plans.values())
            except sa.exc.DBAPIError:
                connection.rollback()
                return {}
        for loaded in planned.values():
            self._remember(loaded)
        return {index: plan.after.room for index, plan in plans.items()}

    def _try_change(self, loaded: _Loaded, change: Change) -> Room | None:
        """The changed room, or None if there is nothing to do."""
        plan = _plan(loaded, change)
        if plan is None:
            return None
        with self._database.writing() as connection:
            self._carry_out(connection, [plan])
        return self._remember(plan.after).room

    def _carry_out(self, connection: sa.Connection, plans: Collection[_Plan]) -> None:
        """Insert the plans' rows, count daily results, and charge each address."""
        self._add(connection, [row for plan in plans for row in plan.rows])
        for plan in plans:
            address = plan.account.address if plan.account else ""
            dailies.count_result(connection, plan.before, plan.after.room, address)
            _charge(plan.account, plan.rows)

    def _add(self, connection: sa.Connection, rows: list[schema.Row]) -> None:
        connection.execute(_ADD_MOVES, rows)
        self._database.announce(connection, "moves", {row["room_id"] for row in rows})

    def _load(self, room_id: str) -> _Loaded:
        """Read the moves not yet in memory, and the last that is, to see that the room lives."""
        known = self._remembered(room_id)
        first = known.room.version if known else 1
        rows = self._read(room_id, first) if room_id.isascii() and room_id.isalnum() else ()
        if not rows:
            with self._cache_lock:
                self._cache.pop(room_id, None)
            raise NotFoundError(_("There is no such room. Check the link."))
        if rows[-1]["seq"] != first + len(rows) - 1:
            raise self._database.damage("a room lacks some of its moves")
        if known and len(rows) == 1:
            return known
        rows = rows[1:] if known else rows
        with self._database.reading_back("a move"):
            moves = [decode(json.loads(row["body"])) for row in rows]
        room = reduce(apply, moves, known.room) if known else replay(room_id, moves)
        return self._remember((known or _Loaded(room, {}, 0)).extended(room, rows))

    def _read(self, room_id: str, first: int) -> Sequence[sa.RowMapping]:
        with self._database.reading_back("a move"), self._database.reading() as connection:
            return connection.execute(_MOVES_FROM, {"id": room_id, "seq": first}).mappings().all()

    def _remembered(self, room_id: str) -> _Loaded | None:
        with self._cache_lock:
            return self._cache.get(room_id)

    def _remember(self, loaded: _Loaded) -> _Loaded:
        with self._cache_lock:
            known = self._cache.get(loaded.room.id)
            if known is None or known.room.version < loaded.room.version:
                self._cache[loaded.room.id] = loaded
        return loaded


def _charge(account: Account | None, rows: Sequence[schema.Row]) -> None:
    charge(account, sum(len(row["body"]) + ROW_BYTES for row in rows))


def _plan(loaded: _Loaded, change: Change) -> _Plan | None:
    """Judge a change and build its rows, without writing. A repeat, or no move, gives None."""
    _id, decide, receipt, account = change
    if receipt and receipt.key in loaded.receipts:
        if loaded.receipts[receipt.key] != receipt.request_hash:
            raise KeyReusedError("This Idempotency-Key was already used for a different move.")
        return None
    room = loaded.room
    moves = decide(room)
    if not moves:
        return None
    if loaded.size > MAX_ROOM_BYTES and any(isinstance(m, Guess | Rematch | Rename) for m in moves):
        full = _("This room has reached its size limit. Start a new one.")
        raise ConflictError(full, "room_too_large")
    rows = _rows(room.id, room.version + 1, moves, receipt)
    return _Plan(room, loaded.extended(reduce(apply, moves, room), rows), rows, account)


def _rows(
    room_id: str, first: int, moves: Sequence[Move], receipt: Receipt | None
) -> list[schema.Row]:
    return [
        {
            "room_id": room_id,
            "seq": seq,
            "made_at": time.time(),
            "body": to_json(encode(move), ensure_ascii=True).decode(),
            "retry_key": receipt.key if receipt and seq == first else None,
            "request_hash": receipt.request_hash if receipt and seq == first else None,
        }
        for seq, move in enumerate(moves, first)
    ]
