"""The HTML pages. They hold nothing private: a browser fetches its own view from the API."""

import io

import segno
from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import PlainTextResponse

from bullcow.locales.catalogues import PSEUDO, TAGS
from bullcow.messages import joined, sentences
from bullcow.puzzles.links import read_link
from bullcow.puzzles.wording import say_reply
from bullcow.rooms.daily import ARCHIVE_DAYS
from bullcow.rules import InputError
from bullcow.rules.strategy.names import HEURISTIC_NAMES
from bullcow.web.http.address import share_link
from bullcow.web.http.language import script_messages
from bullcow.web.http.static import static_files
from bullcow.web.http.templates import render
from bullcow.web.services import services

router = APIRouter(include_in_schema=False)


def _add_page(path: str, template: str, **context: object) -> None:
    """Serve a page that is the same for everyone, apart from its language."""

    @router.get(path)
    async def page(request: Request) -> Response:
        return render(request, template, 200, **context)


_add_page("/", "home.html")
_add_page("/rules", "rules.html")
_add_page("/daily", "daily.html", archive_days=ARCHIVE_DAYS)
_add_page("/record", "record.html")
_add_page("/solve", "solve.html", strategies=("best", *HEURISTIC_NAMES))
_add_page("/guess-my-number", "guess_my_number.html")
_add_page("/lesson", "lesson.html")
_add_page("/class", "class_start.html")


def qr_image(link: str) -> Response:
    """A QR code, dark on light in either theme so that cameras read it."""
    image = io.BytesIO()
    code = segno.make_qr(link, error="m")
    code.save(image, kind="svg", scale=4, border=4, dark="#000", light="#fff", omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")


@router.get("/static/languages/{tag}/{path:path}")
async def messages_file(request: Request, tag: str) -> Response:
    """The scripts' messages in one language."""
    if tag not in (*TAGS, PSEUDO):
        raise HTTPException(404)
    return script_messages(tag).answer(request)


@router.get("/static/{path:path}")
async def static_file(request: Request) -> Response:
    """A script, a style sheet or a picture."""
    return static_files().answer(request)


@router.get("/puzzle")
async def puzzle(request: Request) -> Response:
    """A linked puzzle, whose clues show in a chat's preview, or else a new one."""
    try:
        rules, clues = read_link(request.query_params)
        preview = sentences(*(joined(": ", [c.guess, say_reply(rules, c)]) for c in clues))
    except InputError:
        preview = sentences()  # The page itself says what is wrong with a link.
    return render(request, "puzzle.html", preview=preview)


@router.get("/whoami")
async def whoami(request: Request) -> PlainTextResponse:
    """The address that the server takes to be the visitor's, for checking a proxy's settings."""
    return PlainTextResponse(f"{request.client.host if request.client else 'unknown'}\n")


@router.get("/r/{room_id}")
async def room_page(request: Request, room_id: str) -> Response:
    """The shared link. Opening it takes no seat, because chat apps open links to preview them."""
    room = await services(request).rooms.get(room_id)
    return render(
        request,
        "room.html",
        room_id=room_id,
        mode=room.mode,
        game=room.rules.game,
        length=room.rules.length,
        tries=room.rules.max_guesses,
        summary=room.rules.describe(),
        link=share_link(request, f"/r/{room_id}"),
    )


@router.get("/r/{room_id}/review")
async def review_page(request: Request, room_id: str) -> Response:
    """A finished game, guess by guess. The API decides who may see it."""
    room = await services(request).rooms.get(room_id)
    return render(request, "review.html", room_id=room_id, game=room.rules.game)


@router.get("/r/{room_id}/qr.svg")
async def room_qr(request: Request, room_id: str) -> Response:
    """The shared link as a QR code."""
    await services(request).rooms.get(room_id)
    return qr_image(share_link(request, f"/r/{room_id}"))
