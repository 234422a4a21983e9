"""Judging a player's request: the move that it makes, or the reason that it cannot."""

from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from bullcow.messages import _, ngettext
from bullcow.rooms import computer, daily, moves
from bullcow.rooms.errors import ConflictError, ForbiddenError, SittingOutError
from bullcow.rooms.moves import Close, Guess, Hint, Leave, Move, Rematch, Resign, Secret
from bullcow.rooms.setup import choose_secret, clean_name
from bullcow.rooms.state import Room
from bullcow.rules import Code, InputError, codes
from bullcow.rules.space import check_searchable

RequestType = Literal[
    "secret", "guess", "hint", "coach", "rename", "call_off", "resign", "leave", "rematch", "close"
]

MAX_ROUNDS = 1000

_DONE = {
    "maker": _("You set the secret, so you do not guess."),
    "cracked": _("You have already cracked it."),
    "resigned": _("You have resigned."),
    "exhausted": _("You have no guesses left."),
}
_TAKEN_BY = {
    "code": ("secret", "guess"),
    "guess_count": ("guess", "hint"),
    "name": ("rename",),
    "on": ("coach",),
    "late": ("guess", "resign"),
}


@dataclass(frozen=True)
class Request:
    """What a player asks for."""

    type: RequestType
    code: str | None = None
    round: int | None = None
    guess_count: int | None = None
    """How many guesses the seat had made when this one was typed."""
    name: str | None = None
    coach: bool = False
    on: bool | None = None
    late: bool | None = None
    """Whether a daily puzzle's day has ended where the player is."""


class EngineAnswer(NamedTuple):
    """What the engine worked out for a seat: a guess, or an evasive maker's next secret."""

    guess_count: int
    """How many guesses the seat had made then."""
    code: str
    estimate: bool = False


@dataclass(frozen=True)
class Findings:
    """What the server has looked up so that a request can be judged."""

    opponent_gone: bool = False
    answer: EngineAnswer | None = None
    leave_after: int = 300
    """The seconds after which an opponent counts as gone."""
    now: float = 0
    may_count: daily.MayCount = lambda _day, _game: True


def judge(
    room: Room, token_hash: str, request: Request, random: Random, findings: Findings
) -> list[Move]:
    """The moves that a request makes, with a computer opponent's immediate answers."""
    made = _judge(room, token_hash, request, random, findings)
    made += daily.settlement(room, made, bool(request.late), findings.may_count, findings.now)
    return computer.with_answers(room, made, random)


def _judge(
    room: Room, token_hash: str, request: Request, random: Random, findings: Findings
) -> list[Move]:
    seat = room.seat_of(token_hash)
    _check_fields(room, request)
    if request.type == "close":
        return [_close(room, seat)]
    if seat is None:
        raise ForbiddenError(_("Only a player can make that move."))
    match request.type:
        case "secret":
            return [_secret(room, seat, choose_secret(room.rules, request.code, random))]
        case "guess":
            return _guess(room, seat, request, findings.answer)
        case "hint":
            return _hint(room, seat, request, findings.answer)
        case "coach":
            return _coach(room, seat, request.on is not False)
        case "call_off":
            return [_call_off(room, seat)]
        case "rename":
            return _rename(room, seat, request.name)
        case "resign":
            _check_still_playing(room, seat)
            return [Resign(seat)]
        case "leave":
            return [_leave(room, seat, findings)]
        case "rematch":
            return [_rematch(room, seat)]


def _check_fields(room: Room, request: Request) -> None:
    if request.round not in (None, len(room.rounds)):
        message = _(
            "That move was for another round. This is round {number}.", number=len(room.rounds)
        )
        raise ConflictError(message, "stale_round")
    for field, types in _TAKEN_BY.items():
        if getattr(request, field) is not None and request.type not in types:
            raise InputError(f"A {request.type} move takes no {field}.")
    if request.coach and (request.type, room.mode) != ("guess", "solo"):
        raise InputError("coach is only for a guess in a solo game.")


def checked_guess(room: Room, seat: int, request: Request) -> Code:
    """The code of a guess that this seat may play now."""
    if request.code is None:
        raise InputError("A guess needs a code.")
    code = codes.read_guess(room.rules, request.code)
    if request.guess_count not in (None, len(room.round.boards[seat].clues)):
        raise _stale_guess(room, seat)
    _check_still_playing(room, seat)
    if room.status(room.round) != "playing":
        raise ConflictError(_("The game starts when both secrets are set."), "not_started")
    if room.turn(room.round) not in (None, seat):
        raise ConflictError(_("It is not your turn."), "not_your_turn")
    return code


def _guess(room: Room, seat: int, request: Request, dodge: EngineAnswer | None) -> list[Move]:
    """A guess, scored against the secret that this seat is after."""
    code, board = checked_guess(room, seat, request), room.round.boards[seat]
    made: list[Move] = [moves.Coach(seat)] if request.coach and not board.coached else []
    target = room.target(room.round, seat)
    if room.setup.evasive:
        if dodge is None or dodge.guess_count != len(board.clues):
            raise _stale_guess(room, seat)
        target = dodge.code
        made.append(moves.Dodge(target))
    assert target is not None
    return [*made, Guess(seat, room.rules.clue_for(codes.read(room.rules, target), code))]


def _stale_guess(room: Room, seat: int) -> ConflictError:
    made = len(room.round.boards[seat].clues)
    message = ngettext(
        "That guess was for another turn. You have made {count} guess.",
        "That guess was for another turn. You have made {count} guesses.",
        made,
    )
    return ConflictError(message, "stale_guess")


def computer_guess(room: Room, seat: int, answer: EngineAnswer) -> list[Move]:
    """The moves of a computer's turn."""
    request = Request("guess", answer.code, guess_count=answer.guess_count)
    return [*_label(seat, answer), *_guess(room, seat, request, None)]


def _label(seat: int, answer: EngineAnswer) -> list[Move]:
    return [moves.Estimate(seat)] if answer.estimate else []


def needs_hint(room: Room, seat: int, request: Request) -> bool:
    """Whether this turn has had no hint yet. Refuses where hints are not allowed."""
    if room.mode != "solo":
        raise ConflictError("Hints are only for solo games.")
    _check_still_playing(room, seat)
    check_searchable(room.rules)
    board = room.round.boards[seat]
    if request.guess_count not in (None, len(board.clues)):
        raise ConflictError(_("That hint was asked for on another turn."), "stale_guess")
    return len(board.clues) + 1 not in dict(board.hints)


def _hint(room: Room, seat: int, request: Request, found: EngineAnswer | None) -> list[Move]:
    if not needs_hint(room, seat, request):
        return []
    if found is None or found.guess_count != len(room.round.boards[seat].clues):
        message = _("The game moved on while the hint was being worked out.")
        raise ConflictError(message, "stale_guess")
    return [*_label(seat, found), Hint(seat, found.code)]


def _coach(room: Room, seat: int, on: bool) -> list[Move]:
    """Note the coach's switch. Once it has had a clue to go on, it stays in the result."""
    if room.mode != "solo":
        raise ConflictError("The coach is only for solo games.")
    _check_still_playing(room, seat)
    board = room.round.boards[seat]
    return [] if on == board.coached or (board.clues and not on) else [moves.Coach(seat, on)]


def _call_off(room: Room, seat: int) -> Leave:
    if room.mode != "duel":
        raise ConflictError("Only a duel can be called off.")
    _check_still_playing(room, seat)
    if room.status(room.round) != "waiting":
        started = _("The duel has started, so it was not called off.")
        raise ConflictError(started, "already_started")
    return Leave(seat)


def _rename(room: Room, seat: int, typed: str | None) -> list[Move]:
    if typed is None:
        raise InputError('A rename move needs a name, or "" for none.')
    name = clean_name(typed)
    if room.setup.owner is not None:
        raise ForbiddenError(_("In a class, only the teacher changes names."), "teacher_only")
    if room.closed:
        raise ConflictError(_("This room is closed."), "game_over")
    return [] if name == room.seats[seat].name else [moves.Rename(seat, name)]


def _check_still_playing(room: Room, seat: int) -> None:
    if room.round.ending:
        raise ConflictError(_("This game is over."), "game_over")
    state = room.seat_state(room.round, seat)
    if state != "playing":
        raise ConflictError(_DONE[state], "seat_finished")
    if room.round.boards[seat].sitting_out:
        raise SittingOutError


def _secret(room: Room, seat: int, code: str) -> Secret:
    if room.mode != "duel":
        raise ConflictError(_("This game already has its secret."))
    if room.round.ending:
        raise ConflictError(_("This game is over."), "game_over")
    if room.round.boards[seat].secret is not None:
        raise ConflictError(_("Your secret is already set."), "secret_already_set")
    return Secret(seat, code)


def _leave(room: Room, seat: int, findings: Findings) -> Leave:
    if room.mode != "duel" or room.round.ending:
        code = "game_over" if room.round.ending else None
        raise ConflictError(_("There is no duel in play to leave."), code)
    if not findings.opponent_gone:
        minutes, odd = divmod(findings.leave_after, 60)
        if odd:
            wait = ngettext("{count} second", "{count} seconds", findings.leave_after)
        else:
            wait = ngettext("{count} minute", "{count} minutes", minutes)
        # Translators: {time} is such as "2 minutes".
        early = _(
            "You can leave without a loss once your opponent has been away for {time}.", time=wait
        )
        raise ConflictError(early, "opponent_present")
    return Leave(seat, next((i for i, b in enumerate(room.round.boards) if b.cracked), None))


def _rematch(room: Room, seat: int) -> Rematch:
    if room.mode != "duel" or len(room.seats) < 2:
        raise ConflictError("Only a duel between two players has a rematch.")
    if room.closed or len(room.rounds) >= MAX_ROUNDS:
        raise ConflictError(_("This room takes no more rounds."))
    if not room.round.ending:
        raise ConflictError(_("Finish this round first."))
    if room.round.boards[seat].rematch:
        raise ConflictError(_("You have already asked for a rematch."), "rematch_already_asked")
    return Rematch(seat)


def _close(room: Room, seat: int | None) -> Close:
    if seat is not None and room.mode != "challenge":
        raise ConflictError("Only a challenge can be closed. Resign to end this game.")
    if seat is not None and (seat != 0 or room.setup.owner is not None):
        raise ForbiddenError(_("Only the host can close the challenge."))
    if room.closed:
        raise ConflictError(_("This room is already closed."), "game_over")
    return Close()
