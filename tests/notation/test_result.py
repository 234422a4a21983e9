from pathlib import Path

import pytest

from bullcow import InputError, Rules
from bullcow.engine.result import Strategy, from_trusted_json, load_strategy, to_json
from bullcow.rules import codes
from bullcow.rules.space import all_secrets
from bullcow.rules.strategy.verify import verify
from tests.support.trees import build_tree

FIXTURE = Path(__file__).parents[1] / "fixtures" / "strategy-1.json"
PEGS = Rules("pegs", length=3, symbols=3)


def first(rules):
    tree = build_tree(rules)
    return Strategy(verify(rules, tree).distribution, rules, "first", True, 9, tree)


def test_a_version_1_file_opens_whole():
    loaded = load_strategy(FIXTURE)
    assert loaded == Strategy(
        first(PEGS).distribution, PEGS, "first", False, None, build_tree(PEGS)
    )


def test_a_book_keeps_its_claims():
    assert from_trusted_json(to_json(first(PEGS))) == first(PEGS)


@pytest.mark.parametrize("format", ["json", "paths", "knuth"])
def test_a_saved_strategy_loads_unproved(tmp_path, format):
    first(PEGS).save(tmp_path / "saved", format)
    loaded = load_strategy(tmp_path / "saved", PEGS)
    assert (loaded.total, loaded.proved) == (first(PEGS).total, False)
    assert [path.name for path in tmp_path.iterdir()] == ["saved"]


def test_an_unwritable_place_is_named(tmp_path):
    for path in (tmp_path, tmp_path / "missing" / "file"):
        with pytest.raises(InputError, match="Cannot write"):
            first(PEGS).save(path)


@pytest.mark.parametrize("rules", [PEGS, Rules("dot", length=2, symbols=12)])
@pytest.mark.parametrize(
    "form",
    [
        lambda clue: clue,
        lambda clue: clue.as_dict(),
        lambda clue: (clue.guess, (clue.bulls, clue.cows) if clue.dot is None else clue.dot),
    ],
)
def test_next_guess_finds_every_secret(rules, form):
    strategy, total = first(rules), 0
    for secret in all_secrets(rules):
        clues = []
        while not (clues and clues[-1].win):
            guess = strategy.next_guess(map(form, clues))
            clues.append(rules.score(codes.write(rules, secret), guess))
        total += len(clues)
    assert total == strategy.total


@pytest.mark.parametrize(
    ("clues", "problem"),
    [
        ([("123", (0, 0))], "plays 111, not 123"),
        ([("111", (3, 0))], "won the game"),
        ([("111", (0, 1))], "no secret is left"),
        ([("111", 2)], "Clue 1: A reply must be two counts"),
        ([{"guess": "111"}], "two counts"),
        ([5], "must be a Clue"),
        (None, "must be a list"),
    ],
)
def test_clues_that_leave_the_tree_are_refused(clues, problem):
    with pytest.raises(InputError, match=problem):
        first(PEGS).next_guess(clues)
