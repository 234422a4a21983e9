"""The sockets that send a room's or a class's view, at once and after every change."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from urllib.parse import urlsplit

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from bullcow.classroom.state import Json
from bullcow.rooms.errors import ForbiddenError, NotFoundError
from bullcow.store.database import UNAVAILABLE, DamagedError
from bullcow.store.tokens import digest
from bullcow.web.api.rooms import describe_presence
from bullcow.web.live.encoding import EncodedView
from bullcow.web.live.hub import Channel
from bullcow.web.services import services

router = APIRouter()

MAX_MESSAGE_BYTES = 4096
HELLO_SECONDS = 10
SEND_SECONDS = 10
PING_PAUSE = 0.2
PONG = '{"type":"pong","pong":true}'


class _Hello(BaseModel):
    token: str | None = None
    presence: bool = False
    changes: bool = False

    @property
    def token_hash(self) -> str | None:
        return None if self.token is None else digest(self.token)


@router.websocket("/api/rooms/{id}/events")
async def room_events(socket: WebSocket, id: str) -> None:
    await _serve(socket, id, _follow_room)


@router.websocket("/api/classes/{id}/events")
async def class_events(socket: WebSocket, id: str) -> None:
    await _serve(socket, id, _follow_class)


async def _follow_room(socket: WebSocket, id: str, hello: _Hello) -> None:
    shared, token_hash = services(socket), hello.token_hash
    sent: EncodedView | None = None
    arrivals: int | None = None

    async def news(is_pinged: bool) -> list[str]:
        nonlocal sent, arrivals
        room, frames = channel.latest or first, []
        if sent is None or room.version > sent.fields["version"]:
            before, sent = sent, shared.rooms.view_of(room, room.seat_of(token_hash))
            frames.append(sent.since(before) if before and hello.changes else sent.whole())
        if hello.presence and (is_pinged or arrivals != channel.arrivals):
            arrivals = channel.arrivals
            frames.append((await describe_presence(shared, room)).model_dump_json())
        return frames

    # Watch before reading, so that no move falls between the two.
    with shared.rooms.hub.watch(id) as (channel, watcher):
        first = await shared.rooms.get(id)
        with shared.presence.connected(first, first.seat_of(token_hash)):
            await _send_news(socket, channel, watcher, news)


async def _follow_class(socket: WebSocket, id: str, hello: _Hello) -> None:
    token_hash = hello.token_hash
    sent: Json = {}

    async def news(_is_pinged: bool) -> list[str]:
        nonlocal sent
        view, frame = channel.view_for(token_hash, first_read)
        if not view or view | {"version": 0} == sent:  # only its version has changed
            return []
        sent = view | {"version": 0}
        return [frame]

    hub = services(socket).classes.hub
    with hub.watch(id) as (channel, watcher), channel.seating(token_hash) as first_read:
        await _send_news(socket, channel, watcher, news)


async def _send_news(
    socket: WebSocket,
    channel: Channel,
    watcher: asyncio.Event,
    news: Callable[[bool], Awaitable[list[str]]],
) -> None:
    """Send the news whenever the watcher is woken. Any message is a ping, and gets a frame."""
    is_pinged = False

    async def listen() -> None:
        nonlocal is_pinged
        while (await socket.receive())["type"] != "websocket.disconnect":
            is_pinged = True
            watcher.set()
            await asyncio.sleep(PING_PAUSE)  # so that a flood of pings costs next to nothing
        watcher.set()

    listener = asyncio.create_task(listen())
    try:
        while not listener.done():
            watcher.clear()
            if channel.error:
                raise channel.error
            must_answer, is_pinged = is_pinged, False
            for frame in await news(must_answer) or [PONG] * must_answer:
                await _send(socket, frame)
            await watcher.wait()
    finally:
        listener.cancel()


async def _serve(
    socket: WebSocket, id: str, follow: Callable[[WebSocket, str, _Hello], Awaitable[None]]
) -> None:
    """Accept a socket, hand its first message to `follow`, and close it with any refusal."""
    if not _from_our_page(socket):
        return await socket.close()
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            message = await asyncio.wait_for(socket.receive(), HELLO_SECONDS)
            if message["type"] != "websocket.disconnect":
                text = message.get("text") or message.get("bytes") or ""
                await follow(socket, id, _Hello.model_validate_json(text))
        except (TimeoutError, ValidationError):
            await socket.close(4400, 'First send {"token": "..."}, or {} to watch.')
        except ForbiddenError as error:
            await socket.close(4403, str(error))
        except NotFoundError as error:
            await socket.close(4404, str(error))
        except DamagedError:
            await socket.close(4500, "What the server stored of this is damaged.")
        except UNAVAILABLE:
            await socket.close(1013, "The database is not available. Try again shortly.")


def _from_our_page(socket: WebSocket) -> bool:
    """Check the page that a browser names as the socket's opener. Other programs name none."""
    origin = socket.headers.get("origin")
    if origin is None or origin == services(socket).settings.public_url:
        return True
    with suppress(ValueError):
        return urlsplit(origin).netloc == socket.headers.get("host")
    return False


async def _send(socket: WebSocket, text: str) -> None:
    """Send a frame, or drop a client that has stopped reading."""
    try:
        async with asyncio.timeout(SEND_SECONDS):
            await socket.send_text(text)
    except (TimeoutError, RuntimeError):  # the latter if the socket closed meanwhile
        raise WebSocketDisconnect from None
