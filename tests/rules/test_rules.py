from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullcow import IllegalCodeError, InputError, InvalidCodeError, Rules, RulesError
from bullcow.rules import codes, space
from bullcow.rules.numbers import to_int, to_text
from tests.support.strategies import small_rules


@pytest.mark.parametrize(
    ("secret", "guess", "bulls", "cows"),
    [
        ("4271", "1234", 1, 2),
        ("3540", "3042", 2, 1),
        ("1234", "1122", 1, 1),
        ("1122", "2211", 0, 4),
        ("1112", "1121", 2, 2),
        ("0371", "0371", 4, 0),
    ],
)
def test_bulls_and_cows(secret, guess, bulls, cows):
    clue = Rules(repeats=True).score(secret, guess)
    assert clue.as_dict() == {"guess": guess, "bulls": bulls, "cows": cows, "win": bulls == 4}


def test_an_equal_product_is_not_a_win():
    rules = Rules("dot")
    assert rules.score("472", "123").as_dict() == {"guess": "123", "dot": "24", "win": False}
    assert not rules.score("100", "190").win
    assert rules.score("100", "100").win


def test_huge_products_are_exact():
    rules = Rules("dot", length=2, allowed_guesses="loose")
    clue = rules.score("47", f"1{'0' * 5000} -1")
    assert clue.as_dict()["dot"] == "3" + "9" * 4999 + "3"
    assert "dot=3999" in repr(clue)


@given(st.integers(), st.integers(0, 6000))
def test_numbers_read_back(factor, power):
    assert to_int(to_text(factor * 7**power)) == factor * 7**power


@pytest.mark.parametrize(
    ("options", "count"),
    [
        ({}, 5040),
        ({"game": "pegs"}, 1296),
        ({"game": "dot"}, 1000),
        ({"game": "pegs", "blanks": True}, 2401),
        ({"game": "pegs", "blanks": True, "repeats": False}, 840),
        ({"leading_zero": False}, 4536),
        ({"zero": False}, 3024),
        ({"zero": False, "leading_zero": False}, 3024),
    ],
)
def test_counts(options, count):
    rules = Rules(**options)
    assert rules.count_secrets() == len(space.all_secrets(rules)) == count


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"colour": 3}, "colour"),
        ({"lenght": 3}, "Did you mean length"),
        ({"self": 3}, "self"),
        ({"game": "chess"}, "game"),
        ({"game": ["bulls"]}, "game"),
        ({"length": 0}, "length"),
        ({"length": True}, "length"),
        ({"length": "4"}, "length"),
        ({"length": 5, "symbols": 4}, "shorter code"),
        ({"game": "pegs", "symbols": 16}, "symbols"),
        ({"blanks": True}, "blanks"),
        ({"game": "dot", "zero": False}, "zero"),
        ({"allowed_guesses": "loose"}, "allowed_guesses"),
        ({"repeats": "no"}, "repeats"),
        ({"max_guesses": 0}, "max_guesses"),
    ],
)
def test_bad_options_are_named(options, named):
    with pytest.raises(RulesError, match=named):
        Rules.from_dict(options)


@pytest.mark.parametrize(
    ("options", "text", "clean"),
    [
        ({}, " 0 3 7 1 ", "0371"),
        ({}, "1,2,3,4", "1234"),
        ({}, "1-2-3-4", "1234"),
        ({}, "１２３４", "1234"),
        ({}, "١٢٣٤", "1234"),
        ({"symbols": 16}, "0a1f", "0A1F"),
        ({"game": "pegs"}, "Red green blue orange", "1236"),
        ({"game": "pegs"}, "RGBY", "1234"),
        ({"game": "dot"}, "1 2 3", "123"),
        ({"game": "dot", "allowed_guesses": "loose"}, "100,10,1", "100 10 1"),
        ({"game": "dot", "allowed_guesses": "loose"}, "1,000,000 1,000 1", "1000000 1000 1"),
        ({"game": "dot", "allowed_guesses": "loose"}, "−1, 0, 2", "-1 0 2"),
    ],
)
def test_codes_as_people_type_them(options, text, clean):
    rules = Rules(**options)
    assert codes.write(rules, codes.read_guess(rules, text)) == clean


@pytest.mark.parametrize(
    ("options", "text", "error", "words"),
    [
        ({}, "1123", IllegalCodeError, "1 appears twice"),
        ({"leading_zero": False}, "0123", IllegalCodeError, "start with 0"),
        ({}, "371", InvalidCodeError, "needs 4 digits"),
        ({}, "12 34", InvalidCodeError, "run together"),
        ({}, "-1234", InvalidCodeError, "needs 4 digits"),
        ({}, "12³4", InvalidCodeError, "not in this game"),
        ({}, 1234, InvalidCodeError, "must be text"),
        ({"zero": False, "allowed_guesses": "any"}, "0123", InvalidCodeError, "1 to 9"),
        ({"game": "pegs"}, "1237", InvalidCodeError, "1 to 6"),
        ({"game": "pegs", "blanks": True}, "RGBY", InvalidCodeError, "blank or blue"),
        ({"game": "dot"}, "100 10 1", InvalidCodeError, "0 to 9"),
    ],
)
def test_bad_guesses_are_explained(options, text, error, words):
    with pytest.raises(error, match=words):
        codes.read_guess(Rules(**options), text)


@given(small_rules(loose=True), st.text(max_size=8) | st.text("0123 ,-+", max_size=8))
def test_reading_refuses_or_reads_back(rules, text):
    try:
        code = codes.read_guess(rules, text)
    except InputError:
        return
    assert codes.read_guess(rules, codes.write(rules, code)) == code


@given(small_rules(), st.integers())
def test_drawn_secrets_are_legal_and_win(rules, seed):
    code = space.draw_secret(rules, Random(seed))
    assert code in space.all_secrets(rules)
    assert rules.score(codes.write(rules, code), codes.write(rules, code)).win
    assert Rules.from_dict(rules.as_dict()) == rules


def test_huge_games_are_played_but_not_listed():
    rules = Rules("dot", length=1000, symbols=10**9)
    secret = codes.write(rules, space.draw_secret(rules, Random(1)))
    assert rules.score(secret, secret).win
    with pytest.raises(RulesError, match=r"10\^9000"):
        space.all_secrets(rules)


def test_a_comma_that_groups_thousands_never_parts_entries_too():
    with pytest.raises(InvalidCodeError, match="has 2"):
        Rules("dot", allowed_guesses="loose").score("472", "1,000 1")
