from dataclasses import replace
from datetime import datetime
from functools import reduce
from random import Random

import pytest

from bullcow.rooms import daily, referee, setup
from bullcow.rooms.apply import apply, replay
from bullcow.rooms.moves import Join, Open, Rename, Resign
from bullcow.rooms.view import view
from bullcow.rules import InputError, Rules

DAY = "2030-01-31"
OPENING = Open("solo", setup.playable(Rules()), "4271", daily=DAY)


def at(moment):
    return datetime.fromisoformat(f"{moment}Z").timestamp()


@pytest.mark.parametrize(
    ("moment", "as_today", "from_archive"),
    [
        ("2030-01-30T09:59", False, False),
        ("2030-01-30T10:00", True, False),
        ("2030-01-31T10:00", True, True),
        ("2030-02-01T12:00", False, True),
        ("2031-02-01T12:00", False, True),
        ("2031-02-03T12:00", False, False),
    ],
)
def test_when_a_day_may_be_played(moment, as_today, from_archive):
    for archive, allowed in ((False, as_today), (True, from_archive)):
        if allowed:
            assert daily.checked_day(DAY, OPENING, archive, at(moment)) == DAY
        else:
            with pytest.raises(InputError):
                daily.checked_day(DAY, OPENING, archive, at(moment))


def resigned(moment, opening=OPENING, late=None, may_count=True):
    before = replay("room", [opening, Join("", "me")])
    findings = referee.Findings(now=at(moment), may_count=lambda *_: may_count)
    moves = referee.judge(before, "me", referee.Request("resign", late=late), Random(0), findings)
    return before, reduce(apply, moves, before)


@pytest.mark.parametrize(
    ("moment", "circumstances", "on_time", "counted"),
    [
        ("2030-02-01T11:59", {}, True, True),
        ("2030-02-01T12:00", {}, False, False),
        ("2030-02-01T08:00", {"late": True}, False, False),
        ("2030-01-31T12:00", {"may_count": False}, True, False),
        ("2030-01-31T12:00", {"opening": replace(OPENING, archive=True)}, False, False),
    ],
)
def test_what_a_game_counts_for_is_settled_once(moment, circumstances, on_time, counted):
    before, after = resigned(moment, **circumstances)
    assert daily.result_to_count(before, after) == (0 if counted else None)
    assert daily.result_to_count(after, apply(after, Rename(0, "Ada"))) is None
    for now in (at(moment), at("2031-01-01T00:00")):
        seen = view(after, 0, now)
        assert (seen["on_time"], seen["counted"]) == (on_time, counted)


@pytest.mark.parametrize("way", [{"late": True}, {"opening": replace(OPENING, archive=True)}])
def test_resigning_off_the_record_does_not_show_a_secret_that_others_are_after(way):
    _, room = resigned("2030-01-31T12:00", **way)
    secrets = [view(room, 0, at(f"2030-02-01T{time}"))["secret"] for time in ("11:59", "12:00")]
    assert secrets == [None, "4271"]


@pytest.mark.parametrize(("moment", "secret"), [("11:59", None), ("12:00", "4271")])
def test_it_opens_to_others_when_its_day_is_over_everywhere(moment, secret):
    room = replay("room", [OPENING, Join("", "token"), Resign(0)])
    assert view(room, None, at(f"2030-02-01T{moment}"))["secret"] == secret
