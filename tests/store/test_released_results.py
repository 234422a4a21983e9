"""Results that a database from before schema 4 holds only as moves."""

import json
from contextlib import closing

import sqlalchemy as sa

from bullcow.classroom.results import result_rows
from bullcow.classroom.tally import tallied
from bullcow.notation.tables import to_csv
from bullcow.store import schema
from bullcow.store.classrooms import ClassStore
from bullcow.store.opening import open_database
from bullcow.store.rooms import RoomStore
from tests.support.databases import FIXTURES, restored


def test_ended_rounds_are_summed_once_and_give_the_same_spreadsheet(tmp_path):
    expected = json.loads((FIXTURES / "database-3-class.json").read_text("utf-8"))
    path = restored(tmp_path, (FIXTURES / "database-3-class.sql").read_text("utf-8"))
    for _ in range(2):
        with closing(open_database(f"sqlite:///{path}")) as database:
            classes = ClassStore(database, RoomStore(database))
            classroom = classes.get(expected["classes"][0][1]["id"])
            rooms = classes.rooms_of(classroom)
            assert set(rooms) == {game.room for game in classroom.running.games}
            rows = to_csv(result_rows(tallied(classroom, rooms)))
            assert rows.decode("utf-8-sig") == expected["csv"]


def test_finished_daily_puzzles_are_counted(tmp_path):
    script = (FIXTURES / "database-3.sql").read_text("utf-8")
    opening = next(line for line in script.splitlines() if '"daily":"' in line).split("'")[3]
    miss, win = (
        json.dumps({"type": "guess", "seat": 0, "clue": {"win": won}}) for won in (False, True)
    )
    games = [[miss, win], [miss, win], [miss] * 10, ['{"type":"resign"}'], [miss]]
    games += [["damaged"], ['{"type":"guess"}'], too_late := [win]]
    for room, moves in enumerate(games):
        script += f"INSERT INTO rooms (id) VALUES ('r{room}');"
        for seq, body in enumerate([opening, *moves], 1):
            when = 10**11 if moves is too_late else 0
            script += f"INSERT INTO moves VALUES ('r{room}', {seq}, {when}, '{body}', NULL, NULL);"
    url = f"sqlite:///{restored(tmp_path, script)}"
    with closing(open_database(url)) as database, database.reading() as connection:
        counted = connection.execute(sa.select(schema.daily_results)).all()
    day = json.loads(opening)["daily"]
    assert sorted(counted) == [(day, "bulls", 0, 2), (day, "bulls", 2, 2)]
