"""Reading a request's bearer token. The store knows a token only by its hash."""

from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from bullcow.store.tokens import digest

BEARER = HTTPBearer(auto_error=False)

_Credentials = Annotated[HTTPAuthorizationCredentials | None, Depends(BEARER)]


async def _token(credentials: _Credentials) -> str:
    if credentials is None:
        detail = "Send your token in the header 'Authorization: Bearer …'."
        raise HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})
    return credentials.credentials


async def hashed_token(credentials: _Credentials) -> str:
    return digest(await _token(credentials))


async def _optional_hash(request: Request, credentials: _Credentials) -> str | None:
    # A token without "Bearer" is an attempt at a seat. A proxy's own Basic login is not.
    is_bare = len(request.headers.get("authorization", "").split()) == 1
    return await hashed_token(credentials) if credentials or is_bare else None


Token = Annotated[str, Depends(_token)]
TokenHash = Annotated[str, Depends(hashed_token)]
OptionalTokenHash = Annotated[str | None, Depends(_optional_hash)]
