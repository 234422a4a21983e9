"""Making a move, and what has to be looked up before the referee can judge it."""

import time
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import SystemRandom

from fastapi import APIRouter, HTTPException, Request, Response

from bullcow.coach.size import HINT_SECONDS
from bullcow.rooms import referee
from bullcow.rooms.errors import ConflictError
from bullcow.rooms.moves import Move
from bullcow.rooms.shape import RoomView
from bullcow.rooms.state import Room
from bullcow.store import dailies
from bullcow.store.rooms import Receipt
from bullcow.store.tokens import digest
from bullcow.web.api import models
from bullcow.web.api.admission import admit
from bullcow.web.api.auth import BEARER, hashed_token
from bullcow.web.api.engine import while_wanted
from bullcow.web.api.rooms import show
from bullcow.web.http.quotas import visitor
from bullcow.web.services import services
from bullcow.web.workers import jobs

router = APIRouter(prefix="/api/rooms", tags=["rooms"], responses=models.PROBLEMS)

MAX_KEY = 255

_RANDOM = SystemRandom()

# FastAPI would spend a sixth of a move's time on finding these, so the route reads them itself.
_PARAMETERS = {
    "security": [{BEARER.scheme_name: []}],
    "parameters": [
        {"name": "id", "in": "path", "required": True, "schema": {"type": "string"}},
        {
            "name": "idempotency-key",
            "in": "header",
            "schema": {"type": "string", "maxLength": MAX_KEY},
        },
    ],
}


@router.post("/{id}/moves", response_model=RoomView, openapi_extra=_PARAMETERS)
async def make_move(request: Request, body: models.NewMove) -> Response:
    """Make a move. It is on disk before the answer is sent."""
    room_id, token_hash = request.path_params["id"], await hashed_token(await BEARER(request))
    asked, shared = referee.Request(**vars(body)), services(request)
    receipt = _receipt(token_hash, request.headers.get("idempotency-key"), asked)
    account = await admit(request, new=asked.type == "rematch")
    findings = referee.Findings(
        now=time.time(), may_count=partial(dailies.may_count, shared.database, account.address)
    )
    with suppress(ConflictError):  # the referee says so, unless this is a retry
        findings = await _look_up(request, room_id, token_hash, asked, findings)

    def decide(room: Room) -> list[Move]:
        return referee.judge(room, token_hash, asked, _RANDOM, findings)

    return show(request, await shared.rooms.change(room_id, decide, receipt, account), token_hash)


def _receipt(token_hash: str, key: str | None, asked: referee.Request) -> Receipt | None:
    """Hash an Idempotency-Key and its move, so that a repeat can be recognised."""
    if not key:
        return None
    if len(key) > MAX_KEY:
        raise HTTPException(422, f"An Idempotency-Key may have at most {MAX_KEY} characters.")
    # Receipts are stored, so a field that a move does not use must leave its hash alone.
    parts = [asked.type, ascii(asked.code), str(asked.round)]
    if (asked.guess_count, asked.name, asked.coach) != (None, None, False):
        parts.append(ascii((asked.guess_count, asked.name, asked.coach)))
    if (asked.on, asked.late) != (None, None):
        parts.append(ascii((asked.on, asked.late)))
    return Receipt(digest(token_hash, key)[:32], digest(*parts)[:32])


async def _look_up(
    request: Request, room_id: str, token_hash: str, asked: referee.Request, known: referee.Findings
) -> referee.Findings:
    """Add what this move needs from the engine, or about the opponent's presence."""
    shared = services(request)
    # Most guesses need nothing looked up, and must not pay for a query to find that out.
    plain_guess = asked.type == "guess" and not await shared.rooms.is_evasive(room_id)
    if plain_guess or asked.type not in ("leave", "hint", "guess"):
        return known
    room = await shared.rooms.get(room_id)
    seat = room.seat_of(token_hash)
    if seat is None:
        return known
    if asked.type == "leave":
        away, wait = await shared.presence.away(room), shared.settings.leave_after
        gone = len(away) == 2 and away[1 - seat] >= wait
        return replace(known, opponent_gone=gone, leave_after=wait)
    rules, clues, seed = room.rules, room.round.boards[seat].clues, _seed(room, seat)
    players, asker = shared.engine.players, visitor(request.scope)
    if asked.type == "guess":
        code = referee.checked_guess(room, seat, asked)
        work = players.run(jobs.dodge, rules, clues, code, seed, visitor=asker)
    elif referee.needs_hint(room, seat, asked):
        game = rules, clues, seed, room.setup.evasive
        work = players.run(jobs.hint, *game, visitor=asker, seconds=HINT_SECONDS)
    else:
        return known
    return replace(known, answer=await while_wanted(request, work))


def _seed(room: Room, seat: int) -> int:
    """A seat's own luck, which no other viewer can work out."""
    return int(digest(room.id, room.seats[seat].token_hash)[:12], 16)
