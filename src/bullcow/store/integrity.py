"""Checking that a SQLite file is ours and undamaged, without changing it."""

import math
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bullcow.store.database import DamagedError, DatabaseError, is_damage

_JSON_TABLES = ("moves", "classes", "class_rounds")
_REST = 100
"""A check of a live file is followed by a rest of so many times its processor time."""
_WAIT_SECONDS = 0.25


class _DamagedFileError(DamagedError):
    def __init__(self, path: Path, fault: str) -> None:
        super().__init__(
            f"The database {path} is damaged ({fault}), so nothing was done. Restore a backup, or "
            "save what is left as docs/operators/database.md shows."
        )
        self.fault = fault


@contextmanager
def checked_file(path: Path) -> Iterator[sqlite3.Connection]:
    # A read-only connection never moves a log into the file, but it leaves a new log behind it.
    mode = "ro" if Path(f"{path}-wal").exists() else "rw"
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True)) as live:
            live.execute("PRAGMA query_only=ON")
            tables = {name for (name,) in live.execute("SELECT name FROM sqlite_master")}
            if not {"rooms", "moves"} <= tables:
                raise DatabaseError(f"{path} is not a bullcow database.")
            if fault := _first_fault(live, tables):
                raise _DamagedFileError(path, fault)
            yield live
    except sqlite3.Error as error:
        if is_damage(error):
            raise _DamagedFileError(path, str(error)) from error
        raise DatabaseError(f"Cannot use the database {path}: {error}.") from error


def _first_fault(live: sqlite3.Connection, tables: set[str]) -> str | None:
    (verdict,) = live.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        return str(verdict).splitlines()[-1]
    # SQLite keeps no checksums, so it cannot see damage inside a value.
    for table in tables.intersection(_JSON_TABLES):
        if live.execute(f"SELECT 1 FROM {table} WHERE NOT json_valid(body) LIMIT 1").fetchone():
            return f"a row of {table} cannot be read"
    gaps = "SELECT 1 FROM moves GROUP BY room_id HAVING max(seq) <> count(*) LIMIT 1"
    return "a room lacks some of its moves" if live.execute(gaps).fetchone() else None


class IntegrityCheck:
    """Checks a server's own file when asked, but on at most a hundredth of a core."""

    def __init__(self, path: Path, report: Callable[[str], object]) -> None:
        self._path, self._report = path, report
        self._due = 0.0
        self._lock, self._done = threading.Lock(), threading.Event()

    def look(self) -> None:
        """Start a check if one is due. This waits for a small file's, and a large one's goes on."""
        with self._lock:
            if time.monotonic() >= self._due:
                self._due = math.inf
                self._done.clear()
                threading.Thread(target=self._check, daemon=True).start()
        self._done.wait(_WAIT_SECONDS)

    def _check(self) -> None:
        try:
            with checked_file(self._path):
                pass
        except _DamagedFileError as error:
            self._report(error.fault)
        except DatabaseError:
            pass  # it is busy or out of reach, and requests say so themselves
        finally:
            with self._lock:
                self._due = time.monotonic() + _REST * time.thread_time()
                self._done.set()
