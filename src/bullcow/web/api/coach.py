"""Reviews of finished games."""

import time
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request

from bullcow.coach.rival import Rival
from bullcow.coach.size import REVIEW_SECONDS
from bullcow.rooms.state import COMPUTER_SEAT
from bullcow.rooms.view import View, reviewable_clues, view
from bullcow.rules.clue import clue_from_dict
from bullcow.rules.space import check_searchable
from bullcow.web.api.auth import OptionalTokenHash
from bullcow.web.api.engine import ask
from bullcow.web.api.models import PROBLEMS
from bullcow.web.http.language import worded
from bullcow.web.services import services
from bullcow.web.workers import jobs

router = APIRouter(prefix="/api", tags=["coach"], responses=PROBLEMS)


@router.get("/rooms/{id}/review")
async def review(
    request: Request,
    id: str,
    token_hash: OptionalTokenHash,
    seat: int | None = None,
    round_number: Annotated[int | None, Query(alias="round")] = None,
) -> dict[str, Any]:
    """One seat's finished game, as `bullcow review --json` gives it."""
    room = await services(request).rooms.get(id)
    seen = view(room, room.seat_of(token_hash), time.time(), round_number)
    seat = (seen["you"] or 0) if seat is None else seat
    clues = reviewable_clues(seen, seat)
    check_searchable(room.rules)
    hints = tuple((hint["turn"], hint["guess"]) for hint in seen["seats"][seat]["hints"])
    resigned = seen["seats"][seat]["state"] == "resigned"
    game = room.rules, clues, hints, _rival(seen, seat), room.setup.evasive, resigned
    # A shared link is opened many times, and everyone should read the same figures.
    reviewed = await ask(request, jobs.review, *game, seconds=REVIEW_SECONDS, keep=True)
    player = {field: seen["seats"][seat][field] for field in ("name", "named", "removed")}
    computer = seen["opponent"] if seat == COMPUTER_SEAT else None
    place = {"computer": computer, "seat": seat, "round": seen["round"]}
    return worded(request, reviewed) | player | place


def _rival(seen: View, seat: int) -> Rival | None:
    if seen["mode"] != "duel":
        return None
    clues = tuple(map(clue_from_dict, seen["seats"][1 - seat]["clues"]))
    return Rival(clues, seen["starter"] != seat, seen["equal_turns"])
