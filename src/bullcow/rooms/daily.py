"""The days of the daily puzzle. Clocks run from 12 hours behind UTC to 14 hours ahead."""

from collections.abc import Callable, Sequence
from datetime import UTC, date, datetime
from functools import reduce

from bullcow.messages import _, ngettext
from bullcow.rooms.apply import apply
from bullcow.rooms.moves import Move, Open, Settle
from bullcow.rooms.setup import DEFAULT_GUESSES
from bullcow.rooms.state import Room
from bullcow.rules import InputError, Rules

ARCHIVE_DAYS = 366
RESULTS_PER_ADDRESS = 60
"""The most results that one address adds to one puzzle's figures."""

MayCount = Callable[[str, str], bool]
"""Says whether the player's address can still add to the figures of a day's puzzle in a game."""

_HOUR = 3600


def _midnight(day: str) -> float:
    return datetime.fromisoformat(day).replace(tzinfo=UTC).timestamp()


def is_over(day: str, now: float) -> bool:
    """Whether the day has ended everywhere."""
    return now >= _midnight(day) + 36 * _HOUR


def read_day(text: str) -> str:
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise InputError("The day must be a date, such as 2030-01-31.") from None


def checked_day(text: str, opening: Open, archive: bool, now: float) -> str:
    """A day whose puzzle may be played now in this room, as today's or from the archive."""
    usual = Rules(opening.rules.game, max_guesses=DEFAULT_GUESSES)
    if opening.mode != "solo" or opening.rules != usual or opening.evasive:
        raise InputError("A daily puzzle is a solo game, with no option but the game.")
    day = read_day(text)
    hours = (now - _midnight(day)) / _HOUR
    if hours < -14 or (is_over(day, now) and not archive):
        raise InputError(_("It is not {day} anywhere. Check this device's date.", day=day))
    if archive and hours < 10:
        raise InputError(
            _("{day} has not ended anywhere, so it is not in the archive yet.", day=day)
        )
    if hours > 24 * ARCHIVE_DAYS + 36:
        raise InputError(
            ngettext(
                "The archive goes back {count} day.",
                "The archive goes back {count} days.",
                ARCHIVE_DAYS,
            )
        )
    return day


def is_on_time(room: Room) -> bool | None:
    """Whether a daily puzzle ended on its own day. None for other games, and before the end."""
    if room.setup.daily is None or not room.round.ending:
        return None
    return room.settled.on_time if room.settled else not room.setup.archive


def settlement(
    room: Room, moves: Sequence[Move], late: bool, may_count: MayCount, now: float
) -> list[Move]:
    """The move that says what a daily puzzle counts for, if these moves end one.

    `late` is the player's word that its day has ended where they are.
    """
    day = room.setup.daily
    if day is None or room.round.ending or not reduce(apply, moves, room).round.ending:
        return []
    on_time = not (late or room.setup.archive or is_over(day, now))
    return [Settle(on_time, counted=on_time and may_count(day, room.rules.game))]


def withholds_secret(room: Room, now: float) -> bool:
    """Whether a game that left no trace in the figures must not give a live secret away."""
    if room.setup.daily is None or is_over(room.setup.daily, now):
        return False
    return is_on_time(room) is False and not room.round.boards[0].cracked


def result_to_count(before: Room, after: Room) -> int | None:
    """What a change adds to its day's figures: the guesses of a win, or 0 for a loss."""
    if before.settled or not (after.settled and after.settled.counted):
        return None
    board = after.round.boards[0]
    return len(board.clues) if board.cracked else 0
