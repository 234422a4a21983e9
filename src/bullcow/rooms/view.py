"""What one viewer may see of a room. Nothing else about a room leaves the server.

`web/live/encoding.py` joins the same pieces from a cache, and a property test holds the two alike.
"""

from bisect import bisect_left
from typing import Any, NamedTuple

from bullcow.messages import _
from bullcow.rooms import daily
from bullcow.rooms.errors import ConflictError, NotFoundError
from bullcow.rooms.shape import HintView, RoomFields, SeatFields
from bullcow.rooms.state import COMPUTER_SEAT, Room, Round
from bullcow.rules.clue import Clue, clue_from_dict

View = dict[str, Any]

REMOVED = "(removed)"
"""The `name` that programs get for a removed student. Pages word it from `removed`."""


class Sight(NamedTuple):
    """A kind of viewer: whether they see other people's secrets, and their clues."""

    secrets: bool
    clues: bool


EVERYTHING = Sight(secrets=True, clues=True)
"""What anyone sees of their own seat."""
COUNTS_ONLY = Sight(secrets=False, clues=False)


def view(room: Room, you: int | None, now: float, round_number: int | None = None) -> View:
    """The room for seat `you`, or for a spectator, in its latest round or an earlier one."""
    number = len(room.rounds) if round_number is None else round_number
    if not 1 <= number <= len(room.rounds):
        raise NotFoundError(
            _("This room has no such round. It is in round {number}.", number=len(room.rounds))
        )
    return _view(room, number, you, sight_of(room, room.rounds[number - 1], you, now))


def outline(room: Room) -> View:
    """How the latest round stands, without its secrets and clues."""
    return _view(room, len(room.rounds), None, COUNTS_ONLY)


def _view(room: Room, number: int, you: int | None, sight: Sight) -> View:
    round_ = room.rounds[number - 1]
    places, seats = ranks(room, round_), []
    for index, board in enumerate(round_.boards):
        shown = EVERYTHING if index == you else sight
        clues = [clue.as_dict() for clue in board.clues] if shown.clues else None
        seats.append({**seat_fields(room, round_, index, places.get(index), shown), "clues": clues})
    return {**room_fields(room, number, sight), "you": you, "seats": seats}


def sight_of(room: Room, round_: Round, you: int | None, now: float) -> Sight:
    day = room.setup.daily
    if day is not None and you is None and not daily.is_over(day, now):
        return COUNTS_ONLY
    if round_.ending and not daily.withholds_secret(room, now):
        return EVERYTHING
    if room.mode != "challenge":
        return Sight(secrets=False, clues=True)
    knows = you is not None and room.seat_state(round_, you) in ("maker", "cracked")
    return EVERYTHING if knows else COUNTS_ONLY


def room_fields(room: Room, number: int, sight: Sight) -> RoomFields:
    """A view, apart from `you` and `seats`."""
    round_, setup = room.rounds[number - 1], room.setup
    score = [0] * (2 if room.mode == "duel" else len(room.seats))
    for earlier in room.rounds[:number]:
        if earlier.winner is not None:
            score[earlier.winner] += 1
    return {
        "type": "room",
        "id": room.id,
        "version": room.version,
        "mode": room.mode,
        "rules": room.rules.as_dict(),
        "equal_turns": setup.equal_turns,
        "opponent": setup.opponent,
        "maker": "evasive" if setup.evasive else None,
        "daily": setup.daily,
        "archive": setup.archive,
        "on_time": daily.is_on_time(room),
        "counted": room.settled.counted if room.settled else None,
        "reserved": setup.owner is not None,
        "status": room.status(round_),
        "closed": room.closed,
        "round": number,
        "rounds": len(room.rounds),
        "starter": round_.starter,
        "turn": room.turn(round_),
        "winner": round_.winner,
        "ending": round_.ending,
        "score": score,
        "secret": setup.secret if sight.secrets else None,
    }


def seat_fields(
    room: Room, round_: Round, index: int, rank: int | None, sight: Sight
) -> SeatFields:
    """One of a view's seats, apart from its `clues`."""
    seat, board = room.seats[index], round_.boards[index]
    hints = [HintView(turn=n, guess=g, estimate=n in board.estimates) for n, g in board.hints]
    level = room.setup.opponent if index == COMPUTER_SEAT else None
    removed = not (seat.token_hash or level)
    name = computer_name(level) if level else REMOVED if removed else seat.name
    return {
        "name": name or f"Player {index + 1}",
        "named": bool(name),
        "removed": removed,
        "secret": board.secret if sight.secrets else None,
        "ready": board.secret is not None,
        "guess_count": len(board.clues),
        "hints": hints if sight.clues else None,
        "coached": board.coached,
        "estimated": bool(board.estimates),
        "state": room.seat_state(round_, index),
        "rank": rank,
        "rematch": board.rematch,
        "sitting_out": board.sitting_out,
        "struck_out": board.struck_out,
    }


def computer_name(level: str) -> str:
    """The `name` that programs get for the computer. Pages word it from the room's `opponent`."""
    return f"Computer ({level})"


def ranks(room: Room, round_: Round) -> dict[int, int]:
    """The places of those who cracked a challenge. Equal counts share a place."""
    if room.mode != "challenge":
        return {}
    counts = {
        seat: len(board.clues)
        for seat, board in enumerate(round_.boards)
        if board.cracked and not board.struck_out
    }
    ordered = sorted(counts.values())
    return {seat: bisect_left(ordered, count) + 1 for seat, count in counts.items()}


def reviewable_clues(seen: View, seat: int) -> tuple[Clue, ...]:
    """Give a seat's clues, if its game is over. They come from a view, so nothing can leak."""
    if not 0 <= seat < len(seen["seats"]):
        raise NotFoundError("This room has no such seat.")
    shown = seen["seats"][seat]
    if shown["clues"] is None and seen["daily"]:
        wait = _("A daily puzzle's review opens once that day is over everywhere.")
        raise ConflictError(wait, "review_not_ready")
    if seen["status"] != "finished" and (seen["secret"] is None or shown["state"] == "playing"):
        raise ConflictError(_("The review opens when the game is over."), "review_not_ready")
    if not shown["clues"]:
        raise ConflictError(_("There are no guesses to review."))
    return tuple(map(clue_from_dict, shown["clues"]))
