"""`bullcow serve`."""

import io
from collections.abc import Mapping
from typing import Any

from bullcow.cli.flags import (
    JSON,
    command,
    option,
)
from bullcow.cli.text.output import print_json

_REACH = {
    "computer": "Only this computer can open it. For phones on your network, add --host 0.0.0.0.\n"
    "For friends anywhere, add --share.",
    "network": "Anyone on your network can open it.",
    "anyone": "Anyone with the link can open it.",
}


@command
@option("--host ADDRESS", "127.0.0.1 (the default) for this computer, 0.0.0.0 for your network.")
@option("--port N", "8000 by default; 0 picks a free one.")
@option("--share", "Get a link that anyone can open, through cloudflared.", default=None)
@option("--db URL", "sqlite:///path (by default in your data folder) or postgresql://…")
@option("--public-url URL", "The address of your proxy or tunnel.")
@option("--workers N", "Server processes. More than 1 needs PostgreSQL.")
@option("--trusted-proxy ADDRESS", "Believe the X-Forwarded headers that this proxy sends.")
@option("--proxy-hops N", "Believe this many proxies, whatever their addresses.")
@option("--hosted", "Also take PORT and DATABASE_URL, as platforms set them.", default=None)
@option("--no-rate-limit", "Lift the limits for each address.", default=None)
@JSON
def serve(as_json: bool, **flags: object) -> None:
    """Serve the web game. Each flag has a variable, such as BULLCOW_PORT.

    Example: bullcow serve --host 0.0.0.0
    """
    from bullcow.web import server
    from bullcow.web.settings import read_settings

    given = {name: value for name, value in flags.items() if value is not None}
    server.serve(read_settings(given), print_json if as_json else _announce)


def _announce(started: Mapping[str, Any]) -> None:
    if started["shared"]:
        _print_qr_code(started["url"])
    lines = [f"bullcow is at {started['url']}"]
    if started["public_url"]:
        lines.append(f"It listens on {started['listening']}")
    lines.append(_REACH[started["reach"]])
    if started["shared"]:
        lines.append("It may take a moment to open at first, and lasts until you stop the server.")
    lines.append(f"Games are kept in {started['db']}. Press Ctrl-C to stop.")
    print("\n".join(lines), flush=True)


def _print_qr_code(link: str) -> None:
    import segno
    from rich.console import Console

    drawing = io.StringIO()
    segno.make_qr(link).terminal(drawing, border=2, compact=True)
    # The blocks are the code's light squares, so a light terminal must not swap the colours.
    Console().out(drawing.getvalue().rstrip("\n"), style="bright_white on black", highlight=False)
