"""What teachers and students do. Each action gives the next class, and acts on its rooms."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Any, Protocol

from bullcow.classroom import lab, pairing
from bullcow.classroom.names import nickname
from bullcow.classroom.state import STAND_IN, Classroom, ClassRound, Game, RoundMode, Student
from bullcow.classroom.tally import tally
from bullcow.messages import _
from bullcow.rooms import computer, setup
from bullcow.rooms.errors import ConflictError, NotFoundError
from bullcow.rooms.moves import Close, Join, Leave, Move, Reseat, SitOut, StrikeOut
from bullcow.rooms.state import Room
from bullcow.rules import Rules
from bullcow.rules.games import GAMES
from bullcow.rules.space import is_searchable

MAX_STUDENTS = setup.SEATS["challenge"]
MAX_ROUNDS = 50
MAX_RETURNS = 10
"""The rooms that one student can be given in one round of duels."""


class Rooms(Protocol):
    """The class's rooms. Their changes are committed together with the class's."""

    def open(self, moves: Sequence[Move]) -> str: ...

    def change(self, room_id: str, decide: Callable[[Room], Sequence[Move]]) -> Room: ...


def join(
    classroom: Classroom, rooms: Rooms, name: str, token_hash: str, random: Random
) -> Classroom:
    """Add a student, with a seat in the running round. A retry changes nothing."""
    if classroom.find_student(token_hash) is not None:
        return classroom
    if classroom.locked:
        raise ConflictError(
            _("This class is locked. Ask the teacher to unlock it."), "class_locked"
        )
    if len(classroom.students) >= MAX_STUDENTS:
        raise ConflictError(
            _("A class takes at most {limit} students.", limit=MAX_STUDENTS), "class_full"
        )
    if token_hash == classroom.teacher_hash:
        raise ConflictError("That is the teacher's token.")
    number, student = len(classroom.students), Student(nickname(classroom, name), token_hash)
    return _enter_round(_with_student(classroom, number, student), rooms, number, random)


def rename(classroom: Classroom, rooms: Rooms, number: int, name: str) -> Classroom:
    student = replace(classroom.student(number), name=nickname(classroom, name, number))
    return _reseat(classroom, rooms, number, student)


def give_new_token(classroom: Classroom, rooms: Rooms, number: int, token_hash: str) -> Classroom:
    return _reseat(
        classroom, rooms, number, replace(classroom.student(number), token_hash=token_hash)
    )


def remove(classroom: Classroom, rooms: Rooms, number: int, random: Random) -> Classroom:
    """Erase a student's nickname and token. Their finished games stay."""
    classroom = sit_out(classroom, rooms, number, True, random)
    return _reseat(classroom, rooms, number, Student(name="", token_hash="", removed=True))


def sit_out(
    classroom: Classroom, rooms: Rooms, number: int, out: bool, random: Random
) -> Classroom:
    """Leave a student out of this round and later ones, or bring them back."""
    student = classroom.student(number)
    if student.sitting_out == out:
        return classroom
    classroom = _with_student(classroom, number, replace(student, sitting_out=out))
    return (_leave_round if out else _enter_round)(classroom, rooms, number, random)


def strike_out(
    classroom: Classroom, rooms: Rooms, number: int, student: int, struck: bool
) -> Classroom:
    """Leave a student's results out of a running round's figures, or count them again.

    The student may have been removed.
    """
    round_ = classroom.round(number)
    if not 0 <= student < len(classroom.students):
        raise NotFoundError(_("This class has no such student."))
    if round_.ended:
        raise ConflictError(_("This round has ended, so its results cannot change."), "round_over")
    if (student in round_.struck_out) == struck:
        return classroom
    game = round_.game_of(student)
    if not (game or round_.entry_of(student)):
        raise ConflictError(_("That student has no result in this round."))
    if game:
        rooms.change(game.room, lambda _: [StrikeOut(game.students.index(student), struck)])
    return classroom.with_round(number, struck_out=tuple(sorted({*round_.struck_out} ^ {student})))


def start_round(
    classroom: Classroom,
    rooms: Rooms,
    mode: RoundMode,
    rules: Rules,
    equal_turns: bool,
    random: Random,
) -> Classroom:
    if classroom.running:
        raise ConflictError(_("End this round before you start another."), "round_running")
    if not classroom.playing:
        why = _("Everyone is sitting out.") if classroom.present else _("Nobody has joined yet.")
        raise ConflictError(why, "class_empty")
    if len(classroom.rounds) >= MAX_ROUNDS:
        raise ConflictError(
            _("A class has at most {limit} rounds. Open a new one.", limit=MAX_ROUNDS), "class_full"
        )
    if mode == "lab":
        lab.check_rules(rules)
        return replace(classroom, rounds=(*classroom.rounds, ClassRound(mode, rules, False)))
    groups = list(pairing.pair(classroom, random)) if mode == "duel" else [tuple(classroom.playing)]
    # In the dot game a starter who knows the trick would otherwise always win.
    equal_turns = mode == "duel" and (equal_turns or GAMES[rules.game].fair_only_with_equal_turns)
    classroom = replace(
        classroom, rounds=(*classroom.rounds, ClassRound(mode, setup.playable(rules), equal_turns))
    )
    for students in groups:
        classroom = _add_game(classroom, rooms, students, random)
    return classroom


def end_round(classroom: Classroom, rooms: Rooms, number: int) -> Classroom:
    """Close a round's games and add them up, once and for all."""
    round_ = classroom.round(number)
    if round_.tally:
        return classroom
    closed = {game.room: rooms.change(game.room, _close) for game in round_.games}
    return classroom.with_round(number, ended=True, tally=tally(classroom, round_, closed))


def _close(room: Room) -> list[Move]:
    return [] if room.closed else [Close()]


def _enter_round(classroom: Classroom, rooms: Rooms, number: int, random: Random) -> Classroom:
    running, student = classroom.running, classroom.students[number]
    if running and running.mode == "duel":
        if sum(number in game.students for game in running.games) >= MAX_RETURNS:
            too_often = _("This student has come back too often. They can play in the next round.")
            raise ConflictError(too_often, "too_many_returns")
        return _add_game(classroom, rooms, (number,), random)
    if running and running.mode == "challenge":
        if seated := running.game_of(number):
            rooms.change(seated.room, lambda _: [SitOut(seated.students.index(number), False)])
            return classroom
        (game,) = running.games
        rooms.change(game.room, lambda _: [Join(student.name, student.token_hash)])
        return _with_latest(classroom, games=(replace(game, students=(*game.students, number)),))
    return classroom


def _leave_round(classroom: Classroom, rooms: Rooms, number: int, random: Random) -> Classroom:
    """Stop a student's game. A partner who is left in mid-round goes on with the computer."""
    running = classroom.running
    if not (running and (game := running.game_of(number))):
        return classroom
    if running.mode == "challenge":
        rooms.change(game.room, lambda _: [SitOut(game.students.index(number), True)])
        return classroom
    other = 1 - game.students.index(number)

    def walk_away(room: Room) -> list[Move]:
        # With equal turns the partner may have cracked it already, and be owed the win.
        owed = room.mode == "duel" and not room.round.ending and room.round.boards[other].cracked
        return [Leave(other, winner=other), Close()] if owed else _close(room)

    rooms.change(game.room, walk_away)
    for partner in set(game.students) & set(classroom.playing):
        classroom = _add_game(classroom, rooms, (partner,), random, partner_left=True)
    return classroom


def _reseat(classroom: Classroom, rooms: Rooms, number: int, student: Student) -> Classroom:
    def reseat(game: Game) -> None:
        move = Reseat(game.students.index(number), student.name, student.token_hash)
        rooms.change(game.room, lambda _: [move])

    for game in classroom.games:
        if number in game.students:
            reseat(game)
    return _with_student(classroom, number, student)


def _add_game(
    classroom: Classroom,
    rooms: Rooms,
    students: tuple[int, ...],
    random: Random,
    partner_left: bool = False,
) -> Classroom:
    round_ = classroom.rounds[-1]
    assert round_.mode != "lab"
    duel = round_.mode == "duel"
    if duel and len(students) == 1 and not is_searchable(round_.rules):
        opening = setup.opening("solo", round_.rules, random)  # too large for a computer player
    else:
        opponent = STAND_IN if duel and len(students) == 1 else None
        opening = setup.opening(
            round_.mode, round_.rules, random, None, round_.equal_turns, opponent
        )
    first = pairing.starter(classroom, students) if opening.mode == "duel" else 0
    people = [Join(classroom.students[n].name, classroom.students[n].token_hash) for n in students]
    moves = computer.seated(
        replace(opening, starter=first, owner=classroom.teacher_hash), people, random
    )
    game = Game(rooms.open(moves), students, first, partner_left)
    return _with_latest(classroom, games=(*round_.games, game))


def _with_student(classroom: Classroom, number: int, student: Student) -> Classroom:
    students = classroom.students
    return replace(classroom, students=(*students[:number], student, *students[number + 1 :]))


def _with_latest(classroom: Classroom, **changes: Any) -> Classroom:
    return classroom.with_round(len(classroom.rounds), **changes)
