"""Creating, joining and looking at rooms."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from random import SystemRandom
from typing import Annotated

import segno
from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse

from bullcow.rooms import computer, daily, setup
from bullcow.rooms.errors import NotFoundError
from bullcow.rooms.moves import Join, Move, Open
from bullcow.rooms.shape import RoomView
from bullcow.rooms.state import Room
from bullcow.rooms.view import outline, view
from bullcow.rules import InputError, Rules
from bullcow.store import dailies
from bullcow.store.database import DamagedError
from bullcow.store.tokens import digest, new_token
from bullcow.web.api import models
from bullcow.web.api.admission import admit
from bullcow.web.api.auth import OptionalTokenHash, Token
from bullcow.web.http.address import share_link
from bullcow.web.http.quotas import visitor
from bullcow.web.services import Services, services

router = APIRouter(prefix="/api/rooms", tags=["rooms"], responses=models.PROBLEMS)

MAX_OUTLINES = 50

_RANDOM = SystemRandom()


@router.post("", status_code=201)
async def create_room(request: Request, body: models.NewRoom) -> models.Created:
    """Open a room and take seat 0."""
    token = body.token or new_token()
    account = await admit(request, new=True)
    creator = Join(setup.clean_name(body.name), digest(token))
    moves = computer.seated(await _opening(services(request), body), [creator], _RANDOM)
    creation_key = digest(body.model_dump_json(exclude_defaults=True)) if body.token else None
    room = await services(request).rooms.create(moves, creation_key, account)
    services(request).presence.touch(room, 0)
    if room.setup.opponent or room.setup.evasive:
        services(request).engine.players.warm()
    url = share_link(request, f"/r/{room.id}")
    return models.Created(id=room.id, url=url, seat=0, token=token)


@router.post("/{id}/seats", status_code=201)
async def take_seat(request: Request, id: str, body: models.NewSeat | None = None) -> models.Seated:
    """Take the next seat, or find the one that `token` already holds."""
    body = body or models.NewSeat()
    name, token = setup.clean_name(body.name), body.token or new_token()
    token_hash = digest(token)

    def decide(room: Room) -> Sequence[Move]:
        return [setup.join(room, name, token_hash)] if room.find_seat(token_hash) is None else []

    room = await services(request).rooms.change(id, decide, None, await admit(request, new=False))
    seat = room.seat_of(token_hash)
    assert seat is not None
    services(request).presence.touch(room, seat)
    return models.Seated(seat=seat, token=token)


@router.get("", response_model=models.Outlines)
async def outline_rooms(request: Request, ids: str) -> Response:
    """How some rooms stand, without their secrets and clues. One that is gone is null."""
    wanted = dict.fromkeys(filter(None, ids.split(",")))
    if len(wanted) > MAX_OUTLINES:
        raise InputError(f"ids may name at most {MAX_OUTLINES} rooms.")
    for room_id in wanted:
        with suppress(NotFoundError, DamagedError):
            wanted[room_id] = outline(await services(request).rooms.get(room_id))
    return JSONResponse({"rooms": wanted})


@router.get("/{id}", response_model=RoomView)
async def view_room(
    request: Request,
    id: str,
    token_hash: OptionalTokenHash,
    round_number: Annotated[int | None, Query(alias="round")] = None,
) -> Response:
    """The room as this token may see it. Without one, a spectator's view."""
    return show(request, await services(request).rooms.get(id), token_hash, round_number)


@router.get("/{id}/presence")
async def view_presence(
    request: Request, id: str, token_hash: OptionalTokenHash
) -> models.RoomPresence:
    """Whether each player of a duel is connected, and the seconds that they have been away."""
    shared = services(request)
    room = await shared.rooms.get(id)
    shared.presence.touch(room, room.seat_of(token_hash))
    return await describe_presence(shared, room)


async def describe_presence(shared: Services, room: Room) -> models.RoomPresence:
    seats = [
        models.SeatPresence(connected=not away, away=int(away))
        for away in await shared.presence.away(room)
    ]
    leave_after = shared.settings.leave_after
    return models.RoomPresence(version=room.version, leave_after=leave_after, presence=seats)


@router.get("/{id}/private-link")
async def private_link(request: Request, id: str, token: Token) -> models.PrivateLink:
    """The link that takes this seat to another device, and its QR code."""
    room = await services(request).rooms.get(id)
    room.seat_of(digest(token))
    url = share_link(request, f"/r/{room.id}#seat={token}")
    return models.PrivateLink(url=url, qr=segno.make_qr(url).png_data_uri(scale=6))


def show(
    request: Request, room: Room, token_hash: str | None, number: int | None = None
) -> Response:
    """Answer with a view of the latest round, or of round `number`, and note who is there."""
    shared, seat = services(request), room.seat_of(token_hash)
    shared.presence.touch(room, seat)
    if seat is not None:
        shared.opponents.played_by(room, visitor(request.scope))
    if number in (None, len(room.rounds)):
        return Response(shared.rooms.view_of(room, seat).whole(), media_type="application/json")
    return JSONResponse(view(room, seat, time.time(), number))


async def _opening(shared: Services, body: models.NewRoom) -> Open:
    rules, evasive = Rules.from_dict(body.rules), body.maker == "evasive"
    opening = setup.opening(
        body.mode, rules, _RANDOM, body.secret, body.equal_turns, body.opponent, evasive
    )
    if body.daily is None:
        if body.archive:
            raise InputError("archive needs daily, the day to play.")
        return opening
    day = daily.checked_day(body.daily, opening, body.archive, time.time())
    drawn = setup.choose_secret(rules, None, _RANDOM)
    secret = await asyncio.to_thread(dailies.secret_for, shared.database, day, rules.game, drawn)
    return replace(opening, daily=day, archive=body.archive, secret=secret)
