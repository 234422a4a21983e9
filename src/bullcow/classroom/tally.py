"""Adding up a round from its rooms. Only a spectator's view is read, so no code can leak."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from bullcow.classroom.state import Classroom, ClassRound, Game, Json, Play, Tally
from bullcow.rooms.state import Room
from bullcow.rooms.view import View, view

STRUCK_OUT = "struck out"
"""The result of a game that counts in no figure."""


def tallied(classroom: Classroom, rooms: Mapping[str, Room]) -> Classroom:
    """The class with a tally for every round, as its `untallied_rooms` stand now."""
    for number, round_ in enumerate(classroom.rounds, 1):
        if round_.tally is None:
            classroom = classroom.with_round(number, tally=tally(classroom, round_, rooms))
    return classroom


def tally(classroom: Classroom, round_: ClassRound, rooms: Mapping[str, Room]) -> Tally:
    """Add up a round from its rooms.

    Every finished game counts. One that was cut short by someone's leaving counts for nobody.
    """
    if round_.mode == "lab":
        return Tally((), _struck(round_, _lab_plays(classroom, round_)))
    playing = set(classroom.playing)
    played: Counter[int] = Counter()
    games, plays = [], []
    for game in round_.games:
        room = rooms[game.room]
        latest = view(room, None, 0)
        counted = set()
        begun = list(_begun(room, latest))
        for seen in begun:
            for seat, student in enumerate(game.students):
                if _is_over(seen, seat) or (student in playing and round_.game_of(student) is game):
                    counted.add(student)
                    played[student] += 1
                    plays.append(_play(game, seen, seat, played[student]))
        if counted or round_.mode != "duel":
            # A round that had ended before it was added up stays as it was first shown.
            shown = begun[-1] if room.closed and not round_.ended else latest
            games.append(_progress(game, shown, counted))
    return Tally(tuple(games), _struck(round_, plays))


def _struck(round_: ClassRound, plays: Iterable[Play]) -> tuple[Play, ...]:
    """The plays, with those that the teacher has struck out marked as such."""
    return tuple(
        play._replace(result=STRUCK_OUT, rank=None) if play.student in round_.struck_out else play
        for play in plays
    )


def _begun(room: Room, latest: View) -> Iterator[View]:
    """A room's first game and its rematches. A rematch that never began is left out."""
    for number, played in enumerate(room.rounds, 1):
        if number == 1 or played.winner is not None or any(b.clues for b in played.boards):
            yield latest if number == len(room.rounds) else view(room, None, 0, number)


def _is_over(seen: View, seat: int) -> bool:
    return seen["ending"] not in (None, "closed") or seen["seats"][seat]["state"] != "playing"


def _progress(game: Game, seen: View, counted: set[int]) -> Json:
    seats = zip((*game.students, None), seen["seats"], seen["score"], strict=False)
    players = [
        {"student": student, "wins": wins}
        | {field: seat[field] for field in ("guess_count", "state", "rank", "ready")}
        for student, seat, wins in seats
        if seen["mode"] == "duel" or student in counted
    ]
    shown = {field: seen[field] for field in ("status", "round", "winner", "closed")}
    return {"room": game.room, **shown, "players": players}


def _play(game: Game, seen: View, seat: int, number: int) -> Play:
    mine, duel = seen["seats"][seat], seen["mode"] == "duel"
    return Play(
        student=game.students[seat],
        opponent=(*game.students, seen["opponent"])[1 - seat] if duel else "",
        game=number,
        started=seen["starter"] == seat if duel else None,
        guesses=mine["guess_count"],
        cracked=mine["state"] == "cracked",
        result=_result(seen, seat),
        rank=mine["rank"],
    )


def _result(seen: View, seat: int) -> str:
    if seen["mode"] != "duel":
        state = str(seen["seats"][seat]["state"])
        return {"playing": "unfinished", "exhausted": "out of guesses"}.get(state, state)
    if seen["winner"] is not None:
        return "won" if seen["winner"] == seat else "lost"
    return "draw" if seen["ending"] in ("cracked", "exhausted") else "unfinished"


def _lab_plays(classroom: Classroom, round_: ClassRound) -> Iterator[Play]:
    for entry in round_.entries:
        rank = round_.ranks.get(entry.student)
        yield Play(entry.student, "", 1, None, entry.total, True, "submitted", rank)
    for student in classroom.playing:
        if student not in round_.ranks and student not in round_.struck_out:
            yield Play(student, "", 1, None, None, False, "no submission", None)
