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
from bullcow.web.http.address import share_address
from bullcow.web.http.language import script_messages
from bullcow.web.http.static import static_files
from bullcow.web.http.templates import render
from bullcow.web.services import services

router = APIRouter(include_in_schema=False)


def room_link(request: Request, room_id: str) -> str:
    """The address of a room, as other people should open it."""
    return f"{share_address(request).origin}/r/{room_id}"


def qr_image(link: str) -> Response:
    """A QR code, dark on light in either theme so that cameras read it."""
    image = io.BytesIO()
    code = segno.make_qr(link, error="m")
    code.save(image, kind="svg", scale=4, border=4, dark="#000", light="#fff", omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")


@router.get("/")
async def home(request: Request) -> Response:
    """Start a game, or return to one."""
    return render(request, "home.html")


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


@router.get("/rules")
async def rules(request: Request) -> Response:
    """How to play."""
    return render(request, "rules.html")


@router.get("/solve")
async def solver(request: Request) -> Response:
    """Help with a game played elsewhere. The position is in the query, which the script reads."""
    return render(request, "solve.html", strategies=("best", *HEURISTIC_NAMES))


@router.get("/guess-my-number")
async def guess_my_number(request: Request) -> Response:
    """The person holds the secret, and the computer guesses."""
    return render(request, "guess_my_number.html")


@router.get("/puzzle")
async def puzzle(request: Request) -> Response:
    """A linked puzzle, whose clues show in a chat's preview, or else a new one."""
    try:
        rules, clues = read_link(request.query_params)
        preview = sentences(*(joined(": ", [c.guess, say_reply(rules, c)]) for c in clues))
    except InputError:
        preview = sentences()  # The page itself says what is wrong with a link.
    return render(request, "puzzle.html", preview=preview)


@router.get("/lesson")
async def lesson(request: Request) -> Response:
    """Every step is in the page. The script shows the one that the fragment names."""
    return render(request, "lesson.html")


@router.get("/whoami")
async def whoami(request: Request) -> PlainTextResponse:
    """The address that the server takes to be the visitor's, for checking a proxy's settings."""
    return PlainTextResponse(f"{request.client.host if request.client else 'unknown'}\n")


@router.get("/record")
async def record(request: Request) -> Response:
    """Past games. They are in the browser's storage, and the server knows nothing of them."""
    return render(request, "record.html")


@router.get("/daily")
async def daily(request: Request) -> Response:
    """Today's puzzle and the archive. A shared daily result links here."""
    return render(request, "daily.html", archive_days=ARCHIVE_DAYS)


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
        link=room_link(request, room_id),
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
    return qr_image(room_link(request, room_id))
