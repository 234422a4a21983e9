from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullcow.lesson.algorithms import ALGORITHMS
from bullcow.lesson.cracking import crack, play
from bullcow.lesson.limits import most_guesses
from bullcow.rules import InputError, Rules, codes
from bullcow.rules.space import draw_secret

DOT = Rules("dot")
BOUNDS = {"brute-force": 1000, "equations": 4, "unit-vectors": 4, "place-value": 2, "optimal": 3}


def cracks_legally(algorithm, rules, seed=0):
    secret = codes.write(rules, draw_secret(rules, Random(seed)))
    cracked = crack(algorithm, rules, secret=secret)
    assert cracked.clues == [cracked.rules.score(secret, clue.guess) for clue in cracked.clues]
    assert [clue.guess for clue in cracked.clues if clue.win] == [secret]
    assert cracked.clues[-1].win
    assert len(cracked.clues) <= most_guesses(algorithm, rules)
    return cracked


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_three_digit_secret_falls_within_the_bound(algorithm):
    games = [list(play(algorithm, DOT, secret)) for secret in DOT.each_secret()]
    assert [game[-1][0] for game in games] == list(DOT.each_secret())
    assert max(map(len, games)) == BOUNDS[algorithm]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_playing_every_secret_adds_up_the_games(algorithm):
    rules = DOT.replace(symbols=3)
    lengths = [len(list(play(algorithm, rules, secret))) for secret in rules.each_secret()]
    whole = crack(algorithm, rules)
    assert (whole.secrets, whole.total, whole.worst) == (27, sum(lengths), max(lengths))


@st.composite
def dot_rules(draw):
    symbols = draw(st.sampled_from([2, 3, 10, 11, 100, 101, 10**9]))
    repeats = draw(st.booleans())
    length = draw(st.integers(1, 14 if repeats else min(symbols, 14)))
    allowed = draw(st.sampled_from(["secrets", "any", "loose"]))
    return Rules("dot", length=length, symbols=symbols, repeats=repeats, allowed_guesses=allowed)


@settings(max_examples=80)
@given(dot_rules(), st.integers())
def test_any_rules_are_cracked_in_legal_guesses(rules, seed):
    for algorithm in ("unit-vectors", "place-value"):
        cracks_legally(algorithm, rules, seed)
    assert cracks_legally("equations", rules, seed).rules == rules
    if rules.count_secrets() <= 1000:
        cracks_legally("brute-force", rules, seed)


@pytest.mark.parametrize(
    "options", [{"length": 1}, {"symbols": 2}, {"symbols": 4, "repeats": False}], ids=str
)
def test_optimal_searches_where_there_is_no_book(options):
    assert cracks_legally("optimal", Rules("dot", **options)).proved


@pytest.mark.parametrize(("algorithm", "guesses"), [("place-value", 2), ("equations", 101)])
def test_a_hundred_five_digit_entries(algorithm, guesses):
    assert cracks_legally(algorithm, Rules("dot", length=100, symbols=10**5)).total == guesses


def test_a_reply_past_the_conversion_limit():
    cracked = cracks_legally("place-value", Rules("dot", length=500, symbols=10**9))
    assert len(cracked.as_dict()["clues"][0]["dot"]) > 4490


def test_two_fixed_guesses_tell_every_secret_apart():
    pairs = {(9 * a + c, a + 9 * b) for a, b, c in DOT.each_secret()}
    assert len(pairs) == 1000


@pytest.mark.parametrize(
    "target", [{"word": "zebra"}, {"word": " a b"}, {"word": "Café 数"}, {"colours": "red blank"}]
)
def test_words_and_colours(target):
    cracked = crack("place-value", **target)
    assert (cracked.total, cracked.decoded) == (2, *target.values())


@pytest.mark.parametrize(
    ("algorithm", "arguments", "words"),
    [
        (
            "brute-force",
            {"rules": DOT.replace(length=100)},
            r"10\^100 guesses.* or fewer digits\.$",
        ),
        ("equations", {"rules": DOT.replace(length=1000)}, "1,001 guesses"),
        ("equations", {"rules": DOT.replace(length=5)}, "600,000 guesses"),
        ("place-value", {"rules": DOT.replace(length=9)}, "2,000,000,000 guesses"),
        ("optimal", {"rules": DOT.replace(length=9)}, "1,000,000,000 guesses"),
        ("magic", {}, "no algorithm"),
        ("equations", {"rules": Rules()}, "only the dot game"),
        ("equations", {"secret": "12"}, "In the secret"),
        ("equations", {"secret": "123", "word": "a"}, "only one"),
        ("equations", {"word": ""}, "from 1 to"),
        ("equations", {"word": "a", "rules": DOT}, "sets the rules"),
        ("equations", {"colours": "red mauve"}, "'mauve' is not a colour"),
    ],
)
def test_refusals(algorithm, arguments, words):
    with pytest.raises(InputError, match=words):
        crack(algorithm, **arguments)
