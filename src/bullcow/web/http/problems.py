"""Errors as RFC 9457 problem details under /api, and as pages elsewhere."""

import logging
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any, NamedTuple

from cachetools import TTLCache, cached
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from bullcow.engine.errors import EngineError
from bullcow.messages import _, message_of
from bullcow.notation.clues.errors import AmbiguousClueError
from bullcow.rooms.errors import ConflictError, ForbiddenError, NotFoundError, RoomError
from bullcow.rules import IllegalCodeError, InputError, InvalidCodeError, RulesError
from bullcow.rules.errors import quoted
from bullcow.store.allowance import AllowanceUsedError, StorageFullError
from bullcow.store.database import UNAVAILABLE, DamagedError, is_damage, reason
from bullcow.store.rooms import KeyReusedError
from bullcow.web.http.language import worded
from bullcow.web.http.templates import error_page
from bullcow.web.services import services
from bullcow.web.workers.errors import BusyError, JobTooLargeError, StoppedError


class _Kind(NamedTuple):
    status: int
    code: str
    retry_after: int | None = None


# An error is of the first of these that it is an instance of.
_KINDS: dict[type[Exception], _Kind] = {
    ForbiddenError: _Kind(403, "forbidden"),
    NotFoundError: _Kind(404, "not_found"),
    ConflictError: _Kind(409, "conflict"),
    DamagedError: _Kind(500, "damaged"),
    BusyError: _Kind(429, "engine_busy", 2),
    AllowanceUsedError: _Kind(429, "allowance_used", 3600),
    StorageFullError: _Kind(429, "storage_full", 3600),
    StoppedError: _Kind(503, "engine_stopped", 1),
    EngineError: _Kind(503, "engine_unavailable", 10),
    JobTooLargeError: _Kind(422, "job_too_large"),
    AmbiguousClueError: _Kind(422, "ambiguous_clue"),
    InvalidCodeError: _Kind(422, "invalid_code"),
    IllegalCodeError: _Kind(422, "illegal_code"),
    RulesError: _Kind(422, "invalid_rules"),
    KeyReusedError: _Kind(422, "key_reused"),
    InputError: _Kind(422, "invalid_input"),
}
_CODES_BY_STATUS = {
    401: "token_required",
    403: "forbidden",
    404: "not_found",
    405: "method_not_allowed",
    408: "too_slow",
    413: "body_too_large",
    422: "invalid_request",
    429: "rate_limited",
    500: "server_error",
    503: "database_unavailable",
}
_SENTENCES = {
    "Not Found": _("There is nothing at this address."),
    "Method Not Allowed": "This address does not take that method.",
}


def problem(
    status: int,
    detail: str,
    headers: Mapping[str, str] | None = None,
    code: str | None = None,
    **extras: object,
) -> Response:
    """Make an error's JSON answer. Without a `code`, it has the usual one for its status."""
    code = code or _CODES_BY_STATUS.get(status, "invalid_request")
    title = HTTPStatus(status).phrase
    body = {"type": "about:blank", "title": title, "status": status, "detail": detail, "code": code}
    return JSONResponse(body | extras, status, headers, media_type="application/problem+json")


def install(app: FastAPI) -> None:
    # Whatever reaches the handler for `Exception` is also raised again, and so logged.
    for kind in (*_KINDS, *UNAVAILABLE, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(kind, _answer)


async def _answer(request: Request, error: Exception) -> Response:
    if is_damage(error):
        error = services(request).database.damage(reason(error))
    status, detail, headers, code = _describe(error)
    if f"{request.url.path}/".startswith(("/api/", "/healthz/")):
        extras = error.as_fields() if isinstance(error, AmbiguousClueError) else {}
        return problem(status, worded(request, detail), headers, code, **worded(request, extras))
    page = error_page(request, status, detail)
    page.headers.update(headers)
    return page


def _describe(error: Exception) -> tuple[int, str, Mapping[str, str], str | None]:
    """An error's status, sentence, headers and code."""
    if isinstance(error, HTTPException) and isinstance(error.__cause__, ValueError):
        # FastAPI's own 400, for a body that breaks the JSON parser in one of its rarer ways.
        undecodable = isinstance(error.__cause__, UnicodeError)
        detail = "The body is not UTF-8." if undecodable else "A number in the body is too long."
        return 422, detail, {}, None
    if isinstance(error, HTTPException):
        detail = _SENTENCES.get(error.detail, error.detail)
        return error.status_code, detail, error.headers or {}, None
    if isinstance(error, RequestValidationError):
        return 422, _explain(error.errors()[0]), {}, None
    if isinstance(error, UNAVAILABLE):
        _log_at_most_every_minute(reason(error))
        detail = _("The server cannot reach its database just now. Try again in a moment.")
        return 503, detail, {"Retry-After": "1"}, None
    for cause, (status, code, wait) in _KINDS.items():
        if isinstance(error, cause):
            headers = {"Retry-After": str(wait)} if wait else {}
            own_code = error.code if isinstance(error, RoomError) else code
            return status, message_of(error), headers, own_code
    return 500, _("The server made a mistake, and has logged it."), {}, None


@cached(TTLCache(16, 60))
def _log_at_most_every_minute(why: str) -> None:
    logging.getLogger("bullcow").error("The database is not available: %s.", why)


def _explain(fault: Mapping[str, Any]) -> str:
    """A validation fault as a sentence. It never repeats the value, which may be a secret."""
    if fault["type"] == "json_invalid":
        return f"The body is not valid JSON, at character {fault['loc'][-1]}."
    if tuple(fault["loc"]) == ("body",):
        return "The body must be a JSON object, sent as application/json."
    place = quoted(".".join(map(str, fault["loc"][1:])))
    if fault["type"] == "extra_forbidden":
        return f"There is no field {place}."
    if fault["type"] == "string_pattern_mismatch" and fault["loc"][-1] == "token":
        return "A token of your own needs 22 to 256 random URL-safe or Base64 characters."
    return f"{place}: {fault['msg']}."
