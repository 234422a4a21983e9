"""Classes in SQL. A class and its rooms change in one transaction.

A round that has been tallied never changes, so it leaves the class's row for one of its own, and is
read once. Recent classes stay in memory, but their version is checked on every read.
"""

import json
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TypeVar

import sqlalchemy as sa
from cachetools import LRUCache

from bullcow.classroom import actions, lab
from bullcow.classroom.state import Classroom, ClassRound
from bullcow.messages import _
from bullcow.rooms.errors import NotFoundError
from bullcow.rooms.moves import Move
from bullcow.rooms.state import Room
from bullcow.rules import codes
from bullcow.rules.strategy.summary import Summary
from bullcow.store import schema, tokens
from bullcow.store.allowance import ROW_BYTES, Account, charge
from bullcow.store.database import Database
from bullcow.store.rooms import Decide, RoomStore

ATTEMPTS = 20
"""How often a change is tried, when it loses a race with a move or a join code is taken."""
CACHED_SEATS = 60_000
"""How many students times rounds the classes in memory may add up to. Each is about 800 bytes."""
TOPIC = "classes"
"""What other servers hear a change to a class as."""

T = TypeVar("T")
Action = Callable[[Classroom, actions.Rooms], Classroom]

_columns, _rounds, _code = schema.classes.c, schema.class_rounds.c, schema.lab_code.c
_VERSION = sa.select(_columns.version).where(_columns.id == sa.bindparam("id"))
_ROOM_VERSIONS = sa.select(
    schema.rooms.c.id,
    sa.select(sa.func.max(schema.moves.c.seq))
    .where(schema.moves.c.room_id == schema.rooms.c.id)
    .scalar_subquery(),
).where(schema.rooms.c.id.in_(sa.bindparam("ids", expanding=True)))


@dataclass
class _RoomsInTransaction:
    store: RoomStore
    connection: sa.Connection
    class_id: str
    account: Account | None
    changed: dict[str, Room] = field(default_factory=dict)

    def open(self, moves: Sequence[Move]) -> str:
        room = self.store.create_within(
            self.connection, moves, self.account, class_id=self.class_id
        )
        self.changed[room.id] = room
        return room.id

    def change(self, room_id: str, decide: Decide) -> Room:
        room = self.changed.get(room_id) or self.store.get(room_id)
        if moves := decide(room):
            room = self.store.extend_within(self.connection, room, moves, self.account)
            self.changed[room_id] = room
        return room


class ClassStore:
    def __init__(self, database: Database, rooms: RoomStore) -> None:
        self._database, self._rooms = database, rooms
        self._classes: LRUCache[str, Classroom] = LRUCache(
            CACHED_SEATS, lambda known: (len(known.students) + 5) * (len(known.rounds) + 1)
        )
        self._cache_lock = threading.Lock()

    def create(self, name: str, teacher_hash: str, account: Account | None = None) -> Classroom:
        """A new class, or the one that this token already teaches."""
        taught = sa.select(_columns.id).where(_columns.teacher_hash == teacher_hash)

        def attempt() -> str:
            with self._database.writing() as connection:
                if known := connection.scalar(taught):
                    return str(known)
                classroom = Classroom(tokens.new_id(), tokens.new_code(), name, teacher_hash)
                row = _row(classroom) | {"changed_at": time.time()}
                connection.execute(schema.classes.insert(), row)
                charge(account, len(str(row["body"])) + ROW_BYTES)
                return classroom.id

        return self.get(_until_no_clash(attempt))

    def get(self, class_id: str) -> Classroom:
        """The class as the database has it now."""
        known = self._remembered(class_id)
        with self._database.reading() as connection:
            if known and connection.scalar(_VERSION, {"id": class_id}) == known.version:
                return known
            return self._remember(self._read(connection, class_id))

    def find(self, typed: str) -> Classroom:
        """The class with this join code, whatever its case, spaces and hyphens."""
        code = "".join(filter(str.isalnum, codes.plain(typed[:100]))).upper()
        with self._database.reading() as connection:
            class_id = connection.scalar(sa.select(_columns.id).where(_columns.code == code))
        if class_id is None:
            raise NotFoundError(_("No class has that code. Check it with the teacher."))
        return self.get(class_id)

    def rooms_of(self, classroom: Classroom) -> dict[str, Room]:
        """The rooms of the running round. One query finds which of them need reading again."""
        if not (ids := classroom.untallied_rooms):
            return {}
        with self._database.reading() as connection:
            versions = dict(connection.execute(_ROOM_VERSIONS, {"ids": ids}).all())
        return {room_id: self._rooms.at_version(room_id, versions.get(room_id)) for room_id in ids}

    def change(
        self, class_id: str, action: Action, account: Account | None = None
    ) -> tuple[Classroom, list[Room]]:
        """The class after an action, and the rooms that it changed."""

        def attempt() -> tuple[Classroom, list[Room]]:
            with self._database.writing() as connection:
                before = self._read(connection, class_id, lock=True)
                rooms = _RoomsInTransaction(self._rooms, connection, class_id, account)
                after = self._write(connection, before, action(before, rooms), account)
            return self._remember(after), list(rooms.changed.values())

        return _until_no_clash(attempt)

    def submit(
        self,
        class_id: str,
        number: int,
        token_hash: str,
        code: str,
        summary: Summary,
        account: Account | None = None,
    ) -> Classroom:
        """Count a lab submission, and keep its code if it is the student's best."""
        with self._database.writing() as connection:
            before = self._read(connection, class_id, lock=True)
            student = lab.entrant(before, number, token_hash)
            after = lab.submit(before, number, student, summary)
            after = self._write(connection, before, after, account)
            if (entry := after.round(number).entry_of(student)) and entry.total == summary.total:
                key = {"class_id": class_id, "round": number, "student": student}
                connection.execute(schema.lab_code.delete().filter_by(**key))
                connection.execute(schema.lab_code.insert(), key | {"code": code})
                charge(account, len(code.encode()) + ROW_BYTES)
        return self._remember(after)

    def lab_code(self, class_id: str, number: int) -> tuple[Classroom, dict[int, str]]:
        """The class, and the code of each entry in one of its rounds, at one moment."""
        with self._database.writing() as connection:
            classroom = self._read(connection, class_id, lock=True)
            lab.lab_round(classroom, number)
            kept = sa.select(_code.student, _code.code).filter_by(class_id=class_id, round=number)
            return classroom, dict(connection.execute(kept).all())

    def code_of(self, class_id: str, number: int, student: int) -> str | None:
        """The code of one student's entry in a lab round."""
        kept = sa.select(_code.code).filter_by(class_id=class_id, round=number, student=student)
        with self._database.reading() as connection:
            return connection.execute(kept).scalar_one_or_none()

    def delete(self, class_id: str, token_hash: str) -> Classroom:
        """Delete a class and its games."""
        with self._database.writing() as connection:
            classroom = self._read(connection, class_id, lock=True)
            classroom.check_teacher(token_hash)
            connection.execute(schema.rooms.delete().where(schema.rooms.c.class_id == class_id))
            connection.execute(schema.classes.delete().where(_columns.id == class_id))
            self._database.announce(connection, "moves", (game.room for game in classroom.games))
            self._database.announce(connection, TOPIC, [class_id])
        return classroom

    def _read(self, connection: sa.Connection, class_id: str, lock: bool = False) -> Classroom:
        query = sa.select(_columns.body).where(_columns.id == class_id)
        query = query.with_for_update() if lock else query
        with self._database.reading_back("a class"):
            if body := class_id.isalnum() and connection.scalar(query):
                stored = json.loads(body)
                filed = self._filed_rounds(connection, class_id, stored.pop("filed", 0))
                classroom = Classroom.decode(stored)
                return replace(classroom, rounds=filed + classroom.rounds)
        raise NotFoundError(_("There is no such class. It may have been deleted."))

    def _filed_rounds(
        self, connection: sa.Connection, class_id: str, count: int
    ) -> tuple[ClassRound, ...]:
        known = self._remembered(class_id)
        filed = known.rounds[: min(count, _filed(known))] if known else ()
        if len(filed) < count:
            wanted = (_rounds.class_id == class_id) & _rounds.round.between(len(filed) + 1, count)
            bodies = connection.scalars(sa.select(_rounds.body).where(wanted).order_by("round"))
            filed += tuple(ClassRound.decode(json.loads(each)) for each in bodies)
        if len(filed) < count:
            raise LookupError("a round is missing")
        return filed

    def _write(
        self,
        connection: sa.Connection,
        before: Classroom,
        after: Classroom,
        account: Account | None,
    ) -> Classroom:
        if after == before:
            return before
        for number in range(_filed(before) + 1, _filed(after) + 1):
            body = json.dumps(after.round(number).encode(), separators=(",", ":"))
            row = {"class_id": after.id, "round": number, "body": body}
            connection.execute(schema.class_rounds.insert(), row)
            charge(account, len(body) + ROW_BYTES)
        after = replace(after, version=before.version + 1)
        update = schema.classes.update().where(_columns.id == after.id)
        connection.execute(update.values(_row(after) | {"changed_at": time.time()}))
        self._database.announce(connection, TOPIC, [after.id])
        charge(account, _growth(before, after))
        return after

    def _remembered(self, class_id: str) -> Classroom | None:
        with self._cache_lock:
            return self._classes.get(class_id)

    def _remember(self, classroom: Classroom) -> Classroom:
        with self._cache_lock:
            known = self._classes.get(classroom.id)
            if known is None or known.version < classroom.version:
                self._classes[classroom.id] = classroom
        return classroom


def _growth(before: Classroom, after: Classroom) -> int:
    """About how many bytes the class's own row has gained: a row's worth for each new thing."""

    def things(classroom: Classroom) -> int:
        latest = classroom.rounds[-1:]
        return len(classroom.students) + sum(len(r.games) + len(r.entries) for r in latest)

    return ROW_BYTES * max(0, things(after) - things(before))


def _until_no_clash(attempt: Callable[[], T]) -> T:
    for _attempt in range(ATTEMPTS - 1):
        with suppress(sa.exc.IntegrityError):
            return attempt()
    return attempt()


def _filed(classroom: Classroom) -> int:
    """How many of the first rounds have rows of their own."""
    rounds = classroom.rounds
    return next((n for n, round_ in enumerate(rounds) if not round_.tally), len(rounds))


def _row(classroom: Classroom) -> dict[str, object]:
    count = _filed(classroom)
    fields = replace(classroom, rounds=classroom.rounds[count:]).encode()
    columns = {name: fields[name] for name in ("id", "code", "teacher_hash", "version")}
    return columns | {"body": json.dumps(fields | {"filed": count})}
