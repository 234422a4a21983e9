"""The caps on storage: bytes for each address in a day, and bytes in all.

The stores charge what they write to an `Account`. Accounts are kept in memory and saved in steps,
so an ordinary move costs no further query.
"""

import math
import threading
import time
from dataclasses import dataclass
from datetime import UTC, datetime

from cachetools import LRUCache

from bullcow.messages import _
from bullcow.store import usage
from bullcow.store.database import Database

ROW_BYTES = 250
"""What a row takes besides its text: its keys, its index entries and the database's own header."""
IN_PLAY = 1.2
"""Games in play go on until an address has stored so many times its cap."""

_STEP = 250_000
"""The bytes that may be charged before an account is saved, or the database is measured again."""
_ACCOUNT_SECONDS = 60
_SIZE_SECONDS = 2
_MOST_ACCOUNTS = 100_000
_KIND = "bytes"


class AllowanceUsedError(Exception):
    """One address has stored all that it may today."""


class StorageFullError(Exception):
    """The database is as large as it may be."""


@dataclass
class Account:
    """What one address has stored on one day, by UTC."""

    storage: "Storage"
    address: str
    day: str
    saved: int = 0
    unsaved: int = 0
    read_at: float = -math.inf


def charge(account: Account | None, size: int) -> None:
    """Note that so many bytes have been written. What the server does by itself is free."""
    if account:
        with account.storage.lock:
            account.unsaved += size
            account.storage.unmeasured += size


class Storage:
    """Decides whether an address may store more."""

    def __init__(self, database: Database, per_address: float, in_all: float) -> None:
        self._database, self._per_address, self._in_all = database, per_address, in_all
        self._accounts: LRUCache[tuple[str, str], Account] = LRUCache(_MOST_ACCOUNTS)
        self._size, self._measured_at = 0, -math.inf
        self.unmeasured = 0
        """The bytes charged since the database was last measured."""
        self.lock = threading.Lock()
        self._refreshing = threading.Lock()

    def account(self, address: str) -> Account:
        """Today's account for an address. This never blocks."""
        day = datetime.now(UTC).date().isoformat()
        with self.lock:
            if (account := self._accounts.get((address, day))) is None:
                account = self._accounts[address, day] = Account(self, address, day)
        return account

    def needs_refresh(self, account: Account, new: bool) -> bool:
        """Whether to call `refresh` before `check`."""
        return self._is_stale(account) or (new and self._size_is_stale())

    def refresh(self, account: Account) -> None:
        """Bring an account, and the size of the database, up to date."""
        with self._refreshing:
            if self._is_stale(account):
                self._exchange(account)
            if self._size_is_stale():
                charged, size = self.unmeasured, self._database.size()
                with self.lock:
                    self._size, self.unmeasured = size, self.unmeasured - charged
                self._measured_at = time.monotonic()

    def check(self, account: Account, new: bool) -> None:
        """Refuse a request that would pass a cap. `new` is false for a game that is in play."""
        if account.saved + account.unsaved >= self._per_address * (1 if new else IN_PLAY):
            raise AllowanceUsedError(
                _(
                    "Your network has stored all that this server allows in one day. "
                    "Try again after midnight UTC."
                )
            )
        if new and self._size + self.unmeasured >= self._in_all:
            raise StorageFullError(
                _(
                    "This server is full, so it takes no new games or submissions. "
                    "Games in play go on. Tell whoever runs the server."
                )
            )

    def _is_stale(self, account: Account) -> bool:
        is_old = time.monotonic() > account.read_at + _ACCOUNT_SECONDS
        return self._per_address < math.inf and (is_old or account.unsaved >= _STEP)

    def _size_is_stale(self) -> bool:
        return time.monotonic() > self._measured_at + _SIZE_SECONDS or self.unmeasured >= _STEP

    def _exchange(self, account: Account) -> None:
        """Save an account's charges once they make a step, and read what other servers saved."""
        key = account.day, account.address, _KIND
        if saving := account.unsaved if account.unsaved >= _STEP else 0:
            with self._database.writing() as connection:
                saved = usage.add(connection, *key, saving)
        else:
            with self._database.reading() as connection:
                saved = usage.read(connection, *key)
        with self.lock:
            account.saved, account.unsaved = saved, account.unsaved - saving
        account.read_at = time.monotonic()
