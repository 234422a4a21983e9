"""Every kind of reply is read from every form that a clue takes."""

from random import Random

import pytest

from bullcow import InputError, Rules
from bullcow.notation.clues.reader import read_clues
from bullcow.rules import codes
from bullcow.rules.clue import reply_of
from bullcow.rules.games import GAMES

EVERY_GAME = [
    Rules(name, replies=kind.name) for name, game in GAMES.items() for kind in game.replies
]


@pytest.mark.parametrize("rules", EVERY_GAME, ids=Rules.describe)
def test_a_clue_reads_back_from_every_form(rules):
    random, kind = Random(1), rules.reply_kind
    for _ in range(200):
        secret, guess = (
            codes.write(rules, tuple(random.sample(codes.alphabet(rules), rules.length)))
            for _ in range(2)
        )
        clue = rules.score(secret, guess)
        values = tuple(kind.values(reply_of(clue)).values())
        assert read_clues(rules, [clue, clue.as_dict()]) == [clue, clue]
        if not clue.win:
            pair = guess, values if len(values) > 1 else values[0]
            assert read_clues(rules, [pair]) == [clue]
            assert read_clues(rules, f"{guess} {kind.text(reply_of(clue))}") == [clue]


@pytest.mark.parametrize(
    ("replies", "text", "words"),
    [
        ("marks", "1234 BBBC", "cannot happen"),
        ("marks", "1234 BC-", "What did 1234 get"),
        ("bulls", "1234 5", "cannot happen"),
    ],
)
def test_impossible_replies(replies, text, words):
    with pytest.raises(InputError, match=words):
        read_clues(Rules(replies=replies), text)
