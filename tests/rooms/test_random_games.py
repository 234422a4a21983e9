"""Every game in every mode, played at random and checked after each move."""

import json
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from bullcow.rooms import computer, referee, setup
from bullcow.rooms.apply import apply, replay
from bullcow.rooms.errors import RoomError
from bullcow.rooms.moves import Guess, Join, Open, Secret, decode, encode
from bullcow.rooms.view import view
from bullcow.web.live.encoding import Encoder
from tests.support.api import patched
from tests.support.strategies import small_rules

REQUESTS = ["guess"] * 14 + ["secret"] * 5 + ["rematch"] * 4 + ["join"] * 3
REQUESTS += ["resign", "leave", "close", "hint", "rename", "coach", "call_off"]


@st.composite
def games(draw):
    rules = draw(small_rules(30, loose=True, every_kind=True)).replace(
        max_guesses=draw(st.integers(1, 4))
    )
    mode = draw(st.sampled_from(["duel", "challenge", "solo"]))
    option, random = draw(st.booleans()), Random(draw(st.integers()))
    secret = setup.choose_secret(rules, None, random) if option and mode == "challenge" else None
    opponent = draw(st.sampled_from([None, None, "easy"])) if mode == "duel" else None
    opening = setup.opening(mode, rules, random, secret, option and mode == "duel", opponent)
    moves = computer.seated(opening, [Join("", "t0")], random)
    rooms = [replay("room", moves)]
    for _ in range(70):
        room, kind = rooms[-1], random.choice(REQUESTS)
        code = setup.choose_secret(rules, None, random) if kind == "guess" else None
        name = random.choice(["", "Ada", '"é']) if kind == "rename" else None
        with suppress(RoomError):
            if kind == "join":
                made = [setup.join(room, "", f"t{len(room.seats)}")]
            else:
                token = random.choice(room.seats).token_hash
                findings = referee.Findings(
                    True, referee.EngineAnswer(len(room.round.boards[0].clues), "a hint")
                )
                made = referee.judge(
                    room, token, referee.Request(kind, code, name=name), random, findings
                )
            for move in made:
                moves.append(move)
                rooms.append(apply(rooms[-1], move))
    return moves, rooms


@given(games())
def test_stored_moves_replay_to_the_same_room_whose_limits_and_turns_hold(game):
    moves, (*_, room) = game
    stored = [decode(json.loads(json.dumps(encode(move)))) for move in moves]
    assert (stored, replay("room", stored)) == (moves, room)
    for number, round_ in enumerate(room.rounds):
        counts = [len(board.clues) for board in round_.boards]
        assert max(counts) <= room.rules.max_guesses
        assert not any(clue.win for board in round_.boards for clue in board.clues[:-1])
        assert round_.starter == number % 2
        if len(counts) == 2 and room.mode == "duel":
            assert counts[round_.starter] - counts[1 - round_.starter] in (0, 1)


def disguised(moves, viewer, mode):
    """The moves with everything changed that this viewer may not know while play goes on."""
    for move in moves:
        if isinstance(move, Open) and move.secret:
            yield replace(move, secret="hidden")
        elif isinstance(move, Secret) and move.seat != viewer:
            yield replace(move, code="hidden", seed=-1)
        elif isinstance(move, Guess) and mode == "challenge" and move.seat != viewer:
            yield replace(
                move, clue=replace(move.clue, guess="hidden", bulls=9, cows=9, dot=9, marks="?")
            )
        elif isinstance(move, Join):
            yield replace(move, token_hash="hidden")
        else:
            yield move


@settings(max_examples=60)
@given(games())
def test_no_view_depends_on_what_its_viewer_may_not_see(game):
    moves, rooms = game
    for room in rooms:
        for viewer in (None, *range(len(room.seats))):
            seen = view(room, viewer, 0)
            entitled = seen["status"] == "finished"
            if room.mode == "challenge" and viewer is not None:
                clues = seen["seats"][viewer]["clues"]
                entitled |= viewer == room.setup.maker or any(clue["win"] for clue in clues)
            if entitled:
                assert seen["secret"] == room.setup.secret
                assert all(seat["clues"] is not None for seat in seen["seats"])
            else:
                twin = replay("room", disguised(moves[: room.version], viewer, room.mode))
                assert view(twin, viewer, 0) == seen


@settings(max_examples=40)
@given(games(), st.randoms())
def test_encoded_views_and_their_changes_add_up_to_the_view(game, random):
    rooms, encoders, sent = game[1], defaultdict(Encoder), {}
    for index, room in enumerate(rooms):
        late = random.choice(rooms[: index + 1])  # a slow request shows an older version
        assert json.loads(encoders[len(late.rounds)].encode(late, 0, 0).whole()) == view(late, 0, 0)
        for viewer in (None, *range(len(room.seats))):
            if random.random() < 0.3:
                continue
            encoded = encoders[len(room.rounds)].encode(room, viewer, 0)
            assert json.loads(encoded.whole()) == view(room, viewer, 0)
            if viewer in sent:
                frame = json.loads(encoded.since(sent[viewer]))
                assert patched(json.loads(sent[viewer].whole()), frame) == view(room, viewer, 0)
            sent[viewer] = encoded
