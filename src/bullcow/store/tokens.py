"""Ids and tokens, from the system's secure random source. Only a token's hash is ever stored."""

import hashlib
import secrets

_ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # none that look alike


def new_id() -> str:
    """An unguessable id (69 bits) that can be read aloud."""
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(14))


def new_token() -> str:
    return secrets.token_urlsafe(32)


def digest(*parts: str) -> str:
    """Hash some texts together. Tokens are long and random, so they need no salt."""
    return hashlib.sha256("\0".join(parts).encode(errors="surrogatepass")).hexdigest()


def new_code() -> str:
    """A class's join code, short enough to copy from a projector."""
    return new_id()[:6].upper()
