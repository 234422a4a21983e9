"""What one address may ask for. Each allowance is far above what a class of 60 uses."""

import ipaddress
import re
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import count

from cachetools import TTLCache
from starlette.types import Scope

from bullcow.messages import _

MAX_SOCKETS = 400
MAX_COUNTERS = 100_000
"""Past this many in a minute, those that have been idle longest are forgotten."""
SUBMISSION = r"POST /api/classes/[^/]+/rounds/[^/]+/submissions"

# What is counted, the requests that count, and how many are allowed in a minute.
_RATES = [
    ("moves", r"POST /api/rooms/[^/]+/moves", 6000),
    ("submissions", SUBMISSION, 1200),
    ("new rooms", r"POST /api/(rooms|classes|classes/[^/]+/rounds)", 400),
    ("new seats", r"POST /api/.*/(seats|students)|GET /(api/class-codes|c)/.*", 900),
    ("solver calls", r"\w+ /api/(solve|puzzles.*|lesson/.*|.*/review|.*/optimal)", 1500),
    ("requests", r"\w+ /(?!static/|lab/files/|healthz).*", 30_000),
]
_RULES = [(name, re.compile(match, re.S), n) for name, match, n in _RATES]


class Quotas:
    """Counts each address's requests and sockets. Every server process has counts of its own."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        # A counter is stored once, so it expires a minute after its first request.
        self._counters: TTLCache[tuple[str, str], Iterator[int]] = TTLCache(MAX_COUNTERS, 60, clock)
        self._sockets: Counter[str] = Counter()

    def refusal(self, scope: Scope) -> str | None:
        """Count a request, and say why it is refused, if it is."""
        request = f"{scope.get('method', 'GET')} {scope['path']}"
        for name, pattern, most in _RULES:
            if pattern.fullmatch(request):
                if next(self._counters.setdefault((visitor(scope), name), count(1))) <= most:
                    return None
                return _(
                    "Too many requests of this kind from your network: {most} a minute. "
                    "Wait a little.",
                    most=most,
                )
        return None

    @contextmanager
    def socket(self, scope: Scope) -> Iterator[bool]:
        """Count an open socket, and say whether it is allowed."""
        who = visitor(scope)
        self._sockets[who] += 1
        try:
            yield self._sockets[who] <= MAX_SOCKETS
        finally:
            self._sockets[who] -= 1
            if not self._sockets[who]:
                del self._sockets[who]


def visitor(scope: Scope) -> str:
    """Give the address, or the IPv6 network, that a request counts against."""
    return _network((scope.get("client") or [""])[0])


@lru_cache(maxsize=4096)
def _network(host: str) -> str:
    """Reduce an IPv6 address to its /64, all of which one visitor can choose from."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or int(address) >> 64)
