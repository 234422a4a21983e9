"""A public address from the user's `cloudflared`, which opens a quick tunnel with no account."""

import logging
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from bullcow.processes import kill_tree
from bullcow.rules import InputError

ADDRESS_SECONDS = 45
CONNECT_SECONDS = 10
STOP_SECONDS = 3

_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"
_INSTALL = {
    "darwin": f"Run `brew install cloudflared`, or get it from {_DOWNLOADS}",
    "win32": "Run `winget install --id Cloudflare.cloudflared` and open a new terminal, or get it "
    f"from {_DOWNLOADS}",
}
# Its errors name api.trycloudflare.com, which is no tunnel.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com\b")
_CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")

_log = logging.getLogger("bullcow")


def find_cloudflared() -> str:
    if program := shutil.which("cloudflared"):
        return program
    advice = _INSTALL.get(sys.platform, f"Get it from {_DOWNLOADS}")
    raise InputError(
        f"--share needs Cloudflare's free program cloudflared, which is not on PATH. {advice}"
    )


class _Output:
    """What cloudflared has said. It is read to the end, or a full pipe would stop the tunnel."""

    def __init__(self) -> None:
        self.address: str | None = None
        self.last_line = "nothing"
        self.ended = False
        self.answered = threading.Event()
        self.connected = threading.Event()
        self.expected_to_end = threading.Event()

    def follow(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.last_line = re.sub(r"^\S+Z [A-Z]{3} ", "", line.strip()) or self.last_line
            if self.address is None and (found := _ADDRESS.search(line)):
                self.address = found[0]
                self.answered.set()
            if _CONNECTED.search(line):
                self.connected.set()
        self.ended = True
        self.answered.set()
        self.connected.set()
        # Ctrl-C reaches cloudflared too, and it may end before the server does.
        if not self.expected_to_end.wait(STOP_SECONDS):
            _log.error(
                "The tunnel has stopped, so the shared link is dead. Start again for a new one. "
                "cloudflared last said: %s",
                self.last_line,
            )


@contextmanager
def tunnel(program: str, origin: str) -> Iterator[str]:
    """Give the public address of a local one, for as long as the block runs."""
    _log.warning("Asking Cloudflare for a public address…")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        # The user's own config.yml would override --url, and could publish another service.
        (config := Path(folder) / "config.yml").touch()
        # A quick tunnel otherwise insists on UDP, which schools block.
        options = ["--config", str(config), "--protocol", "http2", "--no-autoupdate"]
        with _running([program, "tunnel", *options, "--url", origin]) as address:
            yield address


@contextmanager
def _running(command: list[str]) -> Iterator[str]:
    """Run cloudflared without the variables that configure it, and give its address."""
    process = subprocess.Popen(
        command,
        env={name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    output = _Output()
    try:
        threading.Thread(target=output.follow, args=[process.stdout], daemon=True).start()
        output.answered.wait(ADDRESS_SECONDS)
        connected = output.address and output.connected.wait(CONNECT_SECONDS)
        if output.address is None or output.ended:
            raise InputError(f"cloudflared opened no tunnel. It last said: {output.last_line}")
        if not connected:
            _log.warning(
                "The tunnel has not connected yet. If the link does not open soon, this network "
                "may block port 7844. cloudflared last said: %s",
                output.last_line,
            )
        yield output.address
    finally:
        output.expected_to_end.set()
        _stop(process)


def _stop(process: subprocess.Popen[str]) -> None:
    """Stop cloudflared and its children, because some installers put a launcher on PATH."""
    # Left to itself, it would wait half a minute for open sockets.
    with suppress(psutil.Error):
        kill_tree(psutil.Process(process.pid), grace=STOP_SECONDS / 2)
    process.wait()
