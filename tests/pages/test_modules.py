"""Runs the Node tests beside this file, which cover the pages' modules that need no browser."""

import json
import os
import random
import shutil
import subprocess
from pathlib import Path

import pytest

from bullcow.rules.clue import reply_of
from bullcow.rules.games import GAMES
from bullcow.rules.games.codes.pegs import COLOURS
from tests.support.games import EVERY_KIND


def random_code(rules, chance):
    codes = rules.code_kind
    alphabet = codes.alphabet(rules)
    while True:
        code = tuple(chance.choices(alphabet, k=rules.length))
        if (rules.repeats or len(set(code)) == len(code)) and (code[0] or rules.leading_zero):
            return codes.write(code)


def the_packages_games():
    chance, scores = random.Random(1), []
    for rules in [*EVERY_KIND] * 20:
        secret, guess = random_code(rules, chance), random_code(rules, chance)
        clue = rules.score(secret, guess)
        written = rules.reply_kind.text(reply_of(clue))
        scores.append([rules.as_dict(), secret, guess, clue.as_dict(), written])
    rows = [
        [
            *(name, game.title, game.codes.name),
            [kind.name for kind in game.replies],
            {"length": game.length, "symbols": game.symbols, "repeats": game.repeats},
        ]
        for name, game in GAMES.items()
    ]
    return {"rows": rows, "scores": scores, "colours": COLOURS}


@pytest.mark.skipif(not shutil.which("node"), reason="Node is not installed")
def test_the_pages_modules(tmp_path):
    games = tmp_path / "games.json"
    games.write_text(json.dumps(the_packages_games()), "utf-8")
    files = sorted(Path(__file__).parent.glob("*.test.js"))
    assert files
    ran = subprocess.run(
        ["node", "--test", *files],
        env=os.environ | {"BULLCOW_GAMES": str(games)},
        capture_output=True,
        encoding="utf-8",
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr
