from concurrent.futures import ThreadPoolExecutor
from secrets import token_urlsafe

import pytest

from bullcow.rooms.shape import RoomView, SeatView
from tests.support.api import Player, code_of, refusal


def test_a_duel_and_its_rematch(api):
    one = api.create("duel", name=" Ada ")
    one.move("secret", "4271")
    assert one.send("guess", "1234").status_code == 409
    two = one.invite()
    assert two.move("secret", "3540")["status"] == "playing"
    assert refusal(two.send("guess", "1234")) == (409, "It is not your turn.")
    assert refusal(one.send("guess", "1123")) == (422, "1 appears twice.")
    seen = one.move("guess", "1234")
    assert seen["seats"][0]["clues"] == [{"guess": "1234", "bulls": 0, "cows": 2, "win": False}]
    assert [(s["name"], s["secret"]) for s in seen["seats"]] == [
        ("Ada", "4271"),
        ("Player 2", None),
    ]
    end = two.move("guess", "4271")
    assert (end["status"], end["winner"], end["score"]) == ("finished", 1, [0, 1])

    one.move("rematch")
    again = two.move("rematch")
    assert (again["round"], again["status"], again["score"]) == (2, "waiting", [0, 1])
    assert one.send("secret", round=1).status_code == 409
    one.move("secret", round=2)
    assert two.move("secret")["turn"] == 1
    assert [s["secret"] for s in one.spectator().view(round=1)["seats"]] == ["4271", "3540"]
    assert [s["secret"] for s in one.spectator().view()["seats"]] == [None, None]
    assert one.get(round=3).status_code == 404
    assert one.move("resign")["score"] == [0, 2]


def test_the_description_matches_the_view(site):
    seen = site.create("solo").view()
    assert set(seen) == set(RoomView.__annotations__)
    assert set(seen["seats"][0]) == set(SeatView.__annotations__)


@pytest.mark.parametrize(("answer", "winner"), [("4271", None), ("0123", 0)])
def test_equal_turns_give_an_answering_guess(api, answer, winner):
    one, two = api.duel(equal_turns=True)
    assert one.move("guess", "3540")["status"] == "playing"
    end = two.move("guess", answer)
    assert (end["status"], end["winner"]) == ("finished", winner)


@pytest.mark.parametrize(("last", "winner"), [("4271", 1), ("0123", None)])
def test_the_last_allowed_guess_wins_or_draws(api, last, winner):
    one, two = api.duel(rules={"max_guesses": 1})
    one.move("guess", "0123")
    end = two.move("guess", last)
    assert (end["status"], end["winner"]) == ("finished", winner)


def test_a_challenge(api):
    host = api.create("challenge", rules={"game": "dot"}, secret="472")
    quick, slow, quitter = host.invite(), host.invite(), host.invite()
    assert host.send("guess", "472").status_code == 409
    assert slow.move("guess", "123")["seats"][2]["clues"][0]["dot"] == "24"
    assert quitter.move("resign")["secret"] is None
    assert quick.view()["seats"][2]["clues"] is None
    assert quick.move("guess", "472")["secret"] == "472"
    assert [seat["rank"] for seat in slow.move("guess", "472")["seats"]] == [None, 1, 2, None]
    assert quick.send("close").status_code == 403
    assert host.move("close")["status"] == "finished"
    assert host.spectator().view()["secret"] == "472"
    assert api.post(f"/api/rooms/{host.room}/seats", json={}).status_code == 409


def test_tokens_and_seats_are_checked(api):
    one, _ = api.duel()
    stranger = Player(api, one.room, api.create("solo").token)
    assert refusal(one.spectator().send("resign"))[0] == 401
    assert refusal(stranger.send("resign"))[0] == refusal(stranger.get())[0] == 403
    assert refusal(api.post(f"/api/rooms/{one.room}/seats", json={}))[0] == 409
    assert refusal(api.get("/api/rooms/no%00such"))[0] == 404


def test_a_token_without_bearer_is_not_taken_for_a_spectator(site):
    one = site.create("solo")
    path = f"/api/rooms/{one.room}"
    assert refusal(site.get(path, headers={"Authorization": one.token}))[0] == 401
    assert site.get(path, headers={"Authorization": "Basic YTpi"}).json()["you"] is None


def test_an_invisible_name_counts_as_none(api):
    names = [
        api.create("solo", name=name).get().json()["seats"][0]["name"]
        for name in ("\u200b \u2060", "")
    ]
    assert names[0] == names[1]


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"mode": "team"}, "mode"),
        ({"mode": "solo", "rules": {"lenght": 3}}, "lenght"),
        ({"mode": "solo", "rules": {"max_guesses": 101}}, "max_guesses"),
        ({"mode": "solo", "name": "n" * 41}, "40"),
        ({"mode": "solo", "name": "a\0b"}, "control"),
        ({"mode": "solo", "token": "short"}, "token"),
        ({"mode": "solo", "secret": "1234"}, "challenge"),
        ({"mode": "solo", "colour": 1}, "colour"),
        ({"mode": "challenge", "secret": 1234}, "secret"),
        ([], "JSON object"),
    ],
)
def test_bad_rooms_are_explained(site, body, words):
    status, detail = refusal(site.post("/api/rooms", json=body))
    assert status == 422
    assert words in detail


@pytest.mark.parametrize("chunked", [False, True])
def test_a_large_body_is_refused(site, chunked):
    body = b" " * 200_000
    answer = site.post("/api/rooms", content=iter([body]) if chunked else body)
    assert refusal(answer)[0] == 413


def test_retries_find_the_same_room_and_seat(api):
    first, second = token_urlsafe(), token_urlsafe()
    one = api.create("duel", token=first)
    assert api.create("duel", token=first).room == one.room
    assert api.create("solo", token=first).room != one.room
    assert one.invite(token=second).view() == one.invite(token=second).view()


def test_a_repeated_move_is_made_once(api):
    host = api.create("challenge", secret="4271")
    one, two = host.invite(), host.invite()
    with ThreadPoolExecutor(8) as pool:
        views = list(pool.map(lambda _: one.move("guess", "1234", key="k"), range(8)))
    assert {seen["seats"][1]["guess_count"] for seen in views} == {1}
    assert one.send("guess", "5678", key="k").status_code == 422
    assert two.move("guess", "5678", key="k")["seats"][2]["guess_count"] == 1


def test_racing_moves_are_all_kept(api):
    host = api.create("challenge", secret="4271")
    with ThreadPoolExecutor(15) as pool:
        list(pool.map(lambda _: host.invite().move("guess", "1234"), range(30)))
    assert [seat["guess_count"] for seat in host.view()["seats"]] == [0] + [1] * 30


def test_an_idempotency_key_has_a_limit_and_a_refused_one_makes_no_move(api):
    player = api.create("solo")
    assert code_of(player.send("resign", key="k" * 256)) == (422, "invalid_request")
    assert player.move("resign", key="k" * 255)["ending"] == "resigned"
