"""Views as JSON text, at a cost that follows what changed and not how many are watching.

A seat is encoded once for each change and kind of viewer. A viewer's text is those pieces joined.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import pydantic_core

from bullcow.rooms.state import Board, Room, Seat
from bullcow.rooms.view import EVERYTHING, Sight, View, ranks, room_fields, seat_fields, sight_of

_CLUE_BYTES = 200


def to_json(value: object) -> str:
    """Encode compactly, and several times as fast as the `json` module."""
    return pydantic_core.to_json(value).decode()


@dataclass(frozen=True)
class EncodedView:
    """The same as `view` gives, with each seat as text."""

    fields: View
    seats: list[str]

    def whole(self) -> str:
        return _with_field(self.fields, "seats", f"[{','.join(self.seats)}]")

    def since(self, earlier: "EncodedView") -> str:
        """Only the fields and seats that differ from a view which the reader already has."""
        changes = {name: new for name, new in self.fields.items() if new != earlier.fields[name]}
        known = len(earlier.seats)
        seats = [
            f'"{index}":{text}'
            for index, text in enumerate(self.seats)
            if index >= known or text != earlier.seats[index]
        ]
        return _with_field(
            {"type": "changes", "changes": changes}, "changed_seats", f"{{{','.join(seats)}}}"
        )


class _SeatText(NamedTuple):
    seat: Seat
    board: Board
    rank: int | None
    text: str


class Encoder:
    """Encodes one round of one room, in any of its versions."""

    def __init__(self) -> None:
        self.size = 0
        """Roughly the characters that it keeps."""
        self._clues: dict[int, list[View]] = {}
        self._seats: dict[tuple[int, Sight], _SeatText] = {}
        self._version = 0
        self._ranks: dict[int, int] = {}
        self._shared: dict[Sight, EncodedView] = {}

    def encode(self, room: Room, you: int | None, now: float) -> EncodedView:
        if room.version != self._version:
            self._version, self._ranks, self._shared = room.version, ranks(room, room.round), {}
        sight = sight_of(room, room.round, you, now)
        if sight not in self._shared:
            seats = [self._seat(room, index, sight) for index in range(len(room.seats))]
            self._shared[sight] = EncodedView({**room_fields(room, len(room.rounds), sight)}, seats)
        shared = self._shared[sight]
        seats = shared.seats.copy()
        if you is not None:
            seats[you] = self._seat(room, you, EVERYTHING)
        return EncodedView(shared.fields | {"you": you}, seats)

    def _seat(self, room: Room, index: int, sight: Sight) -> str:
        seat, board, rank = room.seats[index], room.round.boards[index], self._ranks.get(index)
        known = self._seats.get((index, sight))
        if known and known.seat is seat and known.board is board and known.rank == rank:
            return known.text
        clues = self._clues_of(index, board) if sight.clues else None
        text = to_json({**seat_fields(room, room.round, index, rank, sight), "clues": clues})
        self._seats[index, sight] = _SeatText(seat, board, rank, text)
        self.size += len(text) - (len(known.text) if known else 0)
        return text

    def _clues_of(self, index: int, board: Board) -> list[View]:
        """List a seat's clues. Within a round they only grow, so each is converted once."""
        known = self._clues.setdefault(index, [])
        for clue in board.clues[len(known) :]:
            known.append(clue.as_dict())
            self.size += _CLUE_BYTES + len(clue.guess)
        return known[: len(board.clues)]


def _with_field(fields: Mapping[str, Any], name: str, text: str) -> str:
    """An object's text, with one more field whose value is text already."""
    return f'{to_json(fields)[:-1]},"{name}":{text}}}'
