"""PostgreSQL: any number of servers, which tell each other of changes by LISTEN and NOTIFY."""

import re
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from itertools import zip_longest
from typing import Any
from urllib.parse import quote, unquote

import psycopg
import sqlalchemy as sa
from psycopg.conninfo import conninfo_to_dict

from bullcow.store import schema, tokens
from bullcow.store.database import Database, DatabaseError

CHANNEL = "bullcow"
MIGRATION_LOCK = 0x62756C6C636F77
WAIT_SECONDS = 5

_NOTIFY = sa.text(f"SELECT pg_notify('{CHANNEL}', :news)")
_IDS_PER_NOTICE = 400  # a notice holds under 8,000 bytes
_DEFAULTS = {"connect_timeout": str(WAIT_SECONDS), "tcp_user_timeout": "10000"}


class Postgres(Database):
    def __init__(self, url: str) -> None:
        try:
            # libpq's own parser, which knows lists of hosts and the folders of sockets.
            given = conninfo_to_dict(f"postgresql://{_escaped(url.partition('://')[2])}")
        except (psycopg.Error, UnicodeError):
            given = None
        if given is None or not _is_plausible(given):
            raise DatabaseError("Write the address as postgresql://user@host:port/name.")
        self.name = _name(given)
        self._options: dict[str, Any] = {**_DEFAULTS, **given}
        self._sender = tokens.new_id()
        self.engine = sa.create_engine(
            "postgresql+psycopg://",
            connect_args=self._options,
            hide_parameters=True,
            pool_size=8,
            max_overflow=8,
            pool_timeout=WAIT_SECONDS,
        )
        self._reader = self.engine.execution_options(isolation_level="AUTOCOMMIT")
        sa.event.listen(self.engine, "connect", _configure)

    def reading(self) -> AbstractContextManager[sa.Connection]:
        return self._reader.connect()

    def writing(self) -> AbstractContextManager[sa.Connection]:
        return self.engine.begin()

    @contextmanager
    def migrating(self) -> Iterator[sa.Connection]:
        with self.writing() as connection:
            connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            yield connection

    def size(self) -> int:
        sizes = [
            sa.func.pg_total_relation_size(sa.func.to_regclass(name))
            for name in schema.metadata.tables
        ]
        with self.reading() as connection:
            return sum(connection.execute(sa.select(*sizes)).one())

    def shrink(self) -> None:
        with self.reading() as connection:
            connection.detach()  # so that the pool never gets one with no time limit
            connection.exec_driver_sql("SET statement_timeout = 0")
            for name in schema.metadata.tables:
                connection.exec_driver_sql(f"VACUUM FULL {name}")

    def look_for_damage(self) -> None:
        """Do nothing, or every worker would read the whole database. That is pg_amcheck's job."""

    def announce(self, connection: sa.Connection, topic: str, room_ids: Iterable[str]) -> None:
        ids = list(room_ids)
        for start in range(0, len(ids), _IDS_PER_NOTICE):
            news = " ".join([self._sender, topic, *ids[start : start + _IDS_PER_NOTICE]])
            connection.execute(_NOTIFY, {"news": news})

    def give_way(self, connection: sa.Connection) -> None:
        connection.exec_driver_sql("SET LOCAL lock_timeout = '100ms'")

    def listen(
        self,
        heard: Callable[[str, list[str]], None],
        missed: Callable[[], None],
        stop: threading.Event,
    ) -> None:
        """Pass on other servers' news until stopped. Notices are lost while disconnected, so
        `missed` is called after every LISTEN."""
        while not stop.is_set():
            with suppress(psycopg.Error), self._connect_alone() as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                self.engine.dispose()  # whatever broke this connection broke the pool's too
                missed()
                while not stop.is_set():
                    for notice in connection.notifies(timeout=WAIT_SECONDS):
                        sender, topic, *ids = [*notice.payload.split(), "", ""]
                        if sender != self._sender:
                            heard(topic, ids[:-2])
                    connection.execute("SELECT 1")  # or a dead link would just look quiet
            stop.wait(0.5)

    def _connect_alone(self) -> psycopg.Connection[Any]:
        return psycopg.connect(**self._options, autocommit=True)


def _escaped(address: str) -> str:
    """Escape characters such as / and % in a password, which people leave as they are."""
    found = re.fullmatch(r"([^:/@]*):(?![0-9]+[/,].*=)([^@]*)@(.*)", address, re.S)
    return f"{found[1]}:{quote(unquote(found[2]), safe='')}@{found[3]}" if found else address


def _is_plausible(given: Mapping[str, object]) -> bool:
    """Whether the hosts and ports look right. If not, they may be pieces of the password."""
    hosts, ports = (str(given.get(name, "")) for name in ("host", "port"))
    return "@" not in hosts[1:] and re.fullmatch("[0-9,]*", ports) is not None


def _name(given: Mapping[str, object]) -> str:
    """The address without its password and options."""
    user, hosts, ports, name = (str(given.get(k, "")) for k in ("user", "host", "port", "dbname"))
    places = zip_longest(hosts.split(","), ports.split(","), fillvalue="")
    where = ",".join(f"{host}:{port}" if port else host for host, port in places)
    login = user + (":***" if "password" in given else "")
    return f"postgresql://{login}{'@' if login else ''}{where}/{name}"


def _configure(connection: psycopg.Connection[Any], _record: object) -> None:
    """Set a connection's time limits, and make its commits wait for the disk."""
    connection.execute(f"SET statement_timeout = '{WAIT_SECONDS}s'")
    connection.execute("SET idle_in_transaction_session_timeout = '30s'")
    if connection.execute("SHOW synchronous_commit").fetchone() == ("off",):
        connection.execute("SET synchronous_commit = on")
    connection.commit()
