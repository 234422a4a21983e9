"""What has ended never changes, whoever leaves, and pages hear of whatever does."""

import json
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from bullcow.classroom.results import result_rows
from bullcow.notation.tables import to_csv
from bullcow.store import schema
from bullcow.store.classrooms import ClassStore
from bullcow.store.opening import open_database
from bullcow.store.rooms import RoomStore
from tests.support.api import Api, Player, Teacher
from tests.support.classes import class_socket, rows_of

SECRETS = ["012", "021", "102", "120", "201", "210"]
TINY = {"length": 3, "symbols": 3}


def sheet(teacher, *columns):
    rows = rows_of(teacher.ask("GET", "/results.csv").content)
    return sorted(tuple(row[column] for column in columns) for row in rows)


def paired(teacher, **options):
    """Two students in a duel, the starter first, whose secrets are 4271."""
    tokens = [teacher.enrol("Ada"), teacher.enrol("Ben")]
    teacher.do("POST", "/rounds", mode="duel", **options)
    pair = sorted(map(teacher.seat, tokens), key=lambda player: player.view()["you"])
    for player in pair:
        player.move("secret", "4271")
        player.number = tokens.index(player.token)
        player.name = ["Ada", "Ben"][player.number]
    return pair


def test_removing_a_student_leaves_an_ended_round_as_it_was(api):
    teacher = Teacher(api)
    tokens = [teacher.enrol(name) for name in ("Scout", "Ada", "Ben", "Cy", "Idle")]
    teacher.do("POST", "/rounds", mode="challenge", rules=TINY)
    scout, *others, _ = map(teacher.seat, tokens)
    secret = next(filter(None, (scout.move("guess", code)["secret"] for code in SECRETS)))
    for misses, player in enumerate(others, 1):
        for code in [code for code in SECRETS if code != secret][:misses]:
            player.move("guess", code)
        player.move("guess", secret)
    before = teacher.do("POST", "/rounds/1/end")["round"]
    figures = sheet(teacher, "guesses", "result", "rank")
    for student in (1, 4):
        after = teacher.do("DELETE", f"/students/{student}")["round"]
    erased = '"(removed)", "removed": true'
    renamed = json.dumps(before).replace('"Ada"', erased).replace('"Idle"', erased)
    assert after == json.loads(renamed)
    assert sheet(teacher, "guesses", "result", "rank") == figures
    assert {("(removed)", "2"), ("(removed)", "0")} <= set(sheet(teacher, "student", "guesses"))
    assert "Ada" not in others[1].get().text


def test_a_partner_left_in_a_rematch_is_counted_once_for_each_game(api):
    teacher = Teacher(api)
    first, second = paired(teacher)
    first.move("guess", "4271")
    for player in (first, second):
        player.move("rematch")
    for player in (first, second):
        player.move("secret", "4271")
    second.move("guess", "0123")
    teacher.do("DELETE", f"/students/{first.number}")
    assert teacher.do("GET", "", second.token)["student"]["partner_left"]
    ended = teacher.do("POST", "/rounds/1/end")["round"]
    assert sheet(teacher, "student", "opponent", "game", "result") == [
        ("(removed)", second.name, "1", "won"),
        (second.name, "(removed)", "1", "lost"),
        (second.name, "Computer (medium)", "2", "unfinished"),
    ]
    assert [(w["name"], w["guesses"]) for w in ended["winners"]] == [("(removed)", 1)]


def test_sitting_out_frees_a_partner_who_keeps_the_win_they_were_owed(api):
    teacher = Teacher(api)
    first, second = paired(teacher, equal_turns=True)
    first.move("guess", "4271")
    path = f"/students/{second.number}"
    assert teacher.ask("PATCH", path, first.token, sitting_out=True).status_code == 403
    teacher.do("PATCH", path, sitting_out=True)
    assert (first.view()["winner"], first.view()["closed"]) == (0, True)
    assert teacher.seat(first.token).view()["opponent"] == "medium"
    teacher.do("POST", "/rounds/1/end")

    teacher.do("POST", "/rounds", mode="challenge")
    assert teacher.do("GET", token=second.token)["room"] is None
    for out in (False, True, False):
        teacher.do("PATCH", path, sitting_out=out)
    assert len(teacher.seat(second.token).move("guess", "0123")["seats"]) == 2


@pytest.mark.parametrize(
    "name",
    ["Computer", " computer (Medium)", "\uff23omputer", "(removed)", "ada  l", "A\u200bda L"],
)
def test_no_nickname_passes_for_another(server, name):
    with Api(server) as api:
        teacher = Teacher(api)
        teacher.enrol("Ada L")
        teacher.enrol("Computer Kid")
        assert teacher.ask("POST", "/students", name=name).json()["code"] == "name_taken"
        assert teacher.ask("PATCH", "/students/1", name=name).json()["code"] == "name_taken"


@pytest.mark.parametrize(("replies", "reply"), [("marks", "CB-C"), ("bulls", 1)])
def test_a_round_takes_each_kind_of_reply(server, replies, reply):
    with Api(server) as api:
        teacher = Teacher(api)
        first, _ = paired(teacher, rules={"replies": replies})
        assert first.move("guess", "1234")["seats"][0]["clues"][0][replies] == reply
        assert first.send("rename", name="Zed").status_code == 403
        assert teacher.do("GET", "/rounds/1")["rules"]["replies"] == replies


def test_pushes_reach_each_kind_of_viewer_on_another_server(start_server, postgres_server):
    with Api(postgres_server) as here, Api(start_server(db=postgres_server.db)) as there:
        teacher = Teacher(here)
        ada, ben = teacher.enrol("Ada"), teacher.enrol("Ben")
        with (
            class_socket(there, teacher.id) as wall,
            class_socket(here, teacher.id, teacher.token) as console,
            class_socket(there, teacher.id, ada) as student,
        ):
            assert student()["round"] is None
            teacher.enrol("Cy")
            wall(lambda seen: len(seen["students"]) == 3)
            assert student(ping=True) == {"type": "pong", "pong": True}, (
                "another's arrival is no news"
            )
            teacher.do("POST", "/rounds", mode="challenge")
            room = student()["room"]
            Player(here, room, ada).move("guess", "0123")
            Player(there, room, ben).move("guess", "4567")

            def both_guessed(seen):
                players = seen["round"]["games"][0]["players"] if seen["round"] else []
                return [player["guess_count"] for player in players] == [1, 1, 0]

            assert console(both_guessed) == teacher.do("GET", "")
            assert room not in json.dumps(wall(both_guessed))
            teacher.do("DELETE", "/students/0")
            with pytest.raises(ConnectionClosed, match="4403"):
                student()
            teacher.ask("DELETE")
            with pytest.raises(ConnectionClosed, match="4404"):
                wall(lambda _: False)


def test_an_ended_round_is_not_read_from_its_rooms_again(server, site):
    teacher = Teacher(site)
    paired(teacher)[0].move("guess", "4271")
    seen = teacher.do("POST", "/rounds/1/end")
    rows = teacher.ask("GET", "/results.csv").content
    with closing(open_database(server.db)) as database:
        with database.writing() as connection:
            connection.execute(schema.rooms.delete().filter_by(class_id=teacher.id))
        assert teacher.do("GET") == seen
        read_afresh = ClassStore(database, RoomStore(database)).get(teacher.id)
    assert to_csv(result_rows(read_afresh)) == rows


def test_a_new_socket_never_starts_behind_an_earlier_answer(api):
    teacher = Teacher(api)
    with class_socket(api, teacher.id):  # keeps the channel open, with a view in hand
        for number in range(4):
            with class_socket(api, teacher.id, teacher.enrol(f"S{number}")) as student:
                assert student()["you"] == number
