"""The address to share, and who can open it."""

import ipaddress
import socket
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

import psutil
from cachetools import TTLCache, cached
from starlette.requests import HTTPConnection

from bullcow.web.services import services
from bullcow.web.settings import Settings

Reach = Literal["computer", "network", "anyone"]

_EVERY_INTERFACE = ("0.0.0.0", "::", "")
_LONGEST_HOST = 253 + len(":65535")
_LOCAL_SUFFIXES = (".local", ".lan", ".home", ".internal", ".home.arpa", ".test")
_TUNNELS = ("tun", "utun", "tap", "wg", "wireguard", "tailscale", "zt", "zerotier", "ppp", "ipsec")
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "virtualbox", "vbox", "vmnet", "vmware")
_NOWHERE = ("192.0.2.1", 9)
"""Reserved for documentation, so only the default route leads there."""


@dataclass(frozen=True)
class Address:
    origin: str
    reach: Reach


def share_address(request: HTTPConnection) -> Address:
    """The address for links made during this request.

    A visitor who came from elsewhere has shown that the address they used works.
    """
    settings = services(request).settings
    try:
        reach = reach_of(request.url.hostname or "localhost")
    except ValueError:
        return server_address(settings)
    if len(request.url.netloc) > _LONGEST_HOST:  # no real name, and too much for a QR code
        return server_address(settings)
    # A container's own address is of no use outside it.
    knows_better = reach_of(settings.host) != "computer" and not settings.hosted
    if settings.public_url or (reach == "computer" and knows_better):
        return server_address(settings)
    return Address(f"{request.url.scheme}://{request.url.netloc}", reach)


def share_link(request: HTTPConnection, path: str) -> str:
    """Give the address of a page, as other people should open it."""
    return share_address(request).origin + path


def server_address(settings: Settings) -> Address:
    """The widest address that the settings give."""
    if settings.public_url:
        host = settings.public_url.partition("://")[2]
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        return Address(settings.public_url, reach_of(name))
    host = settings.host
    if host in _EVERY_INTERFACE and not settings.hosted:
        host = lan_address() or "127.0.0.1"
    return Address(origin_of(host, settings.port), reach_of(host))


def origin_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def reach_of(host: str) -> Reach:
    """Who can reach a host, going by its name or number alone."""
    try:
        number = ipaddress.ip_address(host)
    except ValueError:
        if host == "localhost" or host.endswith(".localhost"):
            return "computer"
        return "network" if "." not in host or host.endswith(_LOCAL_SUFFIXES) else "anyone"
    if number.is_loopback:
        return "computer"
    return "anyone" if number.is_global else "network"


@cached(TTLCache(1, 5))  # every page asks, and listing adapters is slow on Windows
def lan_address() -> str | None:
    """This computer's IPv4 address on its own network.

    That is the default route's, unless a VPN has taken it. A classroom with no internet may have
    no such route, and then the interfaces' names decide.
    """
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    routed = _default_route_address()

    def doubts(name: str, address: str) -> tuple[bool, ...]:
        is_tunnel, is_virtual = name.startswith(_TUNNELS), name.startswith(_VIRTUAL)
        return is_tunnel, address != routed, is_virtual, not address.startswith("192.168.")

    found = [
        (doubts(name.lower(), address), address)
        for name, entries in psutil.net_if_addrs().items()
        for address in (entry.address for entry in entries if entry.family == socket.AF_INET)
        if name in up and not address.startswith(("127.", "169.254."))
    ]
    return min(found)[1] if found else None


def _default_route_address() -> str | None:
    """This computer's address on its default route. Connecting a UDP socket sends nothing."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_NOWHERE)
        return str(probe.getsockname()[0])
    return None
