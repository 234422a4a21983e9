"""A line above bare numbers is read as a header, or gets one question about their order."""

import pytest

from bullcow.notation.clues.readings import READINGS
from tests.support.reading import choose, lines, question

ROWS = ["1234 2 1", "1234\t2\t1", "1. 1234: 2/1", "1234\n2 1"]


@pytest.mark.parametrize(
    "header",
    [
        *("W B", "B A", "C,B", "white/black", "Guess C/B", "Guess (cows, bulls)", "n_cows n_bulls"),
        *("white pegs black pegs", "Guess Number of cows Number of bulls", "guess,white/black"),
        *("Cows Bulls", "# guess,cows,bulls", "My notes\nCows Bulls"),
    ],
)
def test_known_names_are_read_however_few_they_are(header):
    for row in ROWS:
        for reading in READINGS:
            assert lines(f"{header}\n{row}", reading) == ["1234 1 2"]


def test_a_letter_that_is_also_a_peg():
    assert lines("B W\nRRGG 2 1", "cows-first", game="pegs") == ["1122 2 1"]


@pytest.mark.parametrize(
    "header",
    [
        *(f"Nah{gap}Treffer" for gap in [" ", ",", "\t", " | ", "/", "   "]),
        *("Nr Zug Nah Treffer", "Guess, Out, In", "Out In", "o x", "- +", "位置数字"),
        *("Fuori posto Al posto", "Nah Treffer\nAny ideas?", "Sunday morning session"),
        *("Cows and Bulls", "Cows first, then bulls", "# cows come first here"),
    ],
)
def test_any_other_line_gets_one_question(header):
    for row in ROWS:
        asked = question(f"{header}\n{row}")
        assert asked.about["sentence"] == header
        assert lines(choose(asked, "Cows, then bulls")["clues"]) == ["1234 1 2"]
        assert lines(choose(asked, "Bulls, then cows")["clues"], "cows-first") == ["1234 2 1"]
        assert lines(choose(asked, "All matches, then bulls")["clues"]) == ["1234 1 1"]
        assert question(choose(asked, "Something else")["clues"]).about["guess"] == "1234"


@pytest.mark.parametrize(
    "text",
    ["Bulls and Cows\n1234 2 1", "Monday\n1234 2 1", "3\n1234 2 1", "Nah Treffer\n1234 2A1B"],
)
def test_a_line_that_cannot_change_the_order_gets_no_question(text):
    assert lines(text) == ["1234 2 1"]


def test_an_order_that_changes_nothing_is_not_asked_about():
    assert lines("Nah Treffer\n1234 0 0") == ["1234 0 0"]


def test_a_second_header_orders_the_rows_below_it():
    assert lines("W B\n1234 2 1\nB W\n5678 0 1") == ["1234 1 2", "5678 0 1"]


@pytest.mark.parametrize("row", ["1 1234 2 1", "1, 1234, 2, 1"])
def test_unknown_names_above_numbered_rows_are_no_comment(row):
    text = f"# Zug  Nah  Treffer\n{row}"
    assert "may be a header" in str(question(text))
    assert lines(f"numbers = misplaced exact\n{text}") == ["1234 1 2"]


@pytest.mark.parametrize("row", ["1234 2 1", "1 2 3 4 2 1", "1. 1234 2 1", "1 1234 2A1B"])
def test_a_comment_above_any_other_row_stays_one(row):
    assert lines(f"# Zug Nah Treffer\n{row}") == ["1234 2 1"]


def test_a_number_alone_is_passed_over_only_if_it_is_no_reply():
    assert question("1,7,2,8\n61", game="dot").about["line_number"] == 2
    assert lines("1\n123 24\n2\n456 63", game="dot") == lines("123 24\n456 63", game="dot")
    assert lines("1234 2 1\n5") == ["1234 2 1"]


def test_an_impossible_pair_may_be_in_another_order_or_a_slip():
    asked = question("5678 1 0\n1234 3 2")
    assert lines(asked.choices[0]["clues"]) == ["5678 0 1", "1234 2 1"]
    again = question(choose(asked, "Bulls, then cows")["clues"])
    assert lines(choose(again, "3 bulls, 0 cows")["clues"]) == ["5678 1 0", "1234 3 0"]


@pytest.mark.parametrize(
    "text",
    [
        "Nah\tTreffer\tZug\n1\t0\t3-9-1\n0\t1\t2-7-6",
        "Nah,Treffer,Zug\n1,0,3 9 1\n0,1,2 7 6",
        "| Nr | Nah | Zug | Treffer |\n| 1 | 1 | 3 9 1 | 0 |\n| 2 | 0 | 2 7 6 | 1 |",
    ],
)
def test_spaced_codes_in_a_later_column_need_one_question(text):
    chosen = choose(question(text, length=3), "Cows, then bulls")
    assert lines(chosen["clues"], length=3) == ["391 0 1", "276 1 0"]


@pytest.mark.parametrize(
    ("text", "replies"),
    [
        ("# Nr,Zug,Treffer\n1,1234,2", "counts"),
        ("?,?,?\n1,1234,2", "counts"),
        ("Nr,Zug\n3,1234", "bulls"),
    ],
)
def test_a_number_before_the_guess_is_never_a_count_unasked(text, replies):
    assert question(text, replies=replies).choices


def test_with_no_header_the_question_says_what_to_change():
    assert "move each guess to the start" in question("1\t0\t3-9-1", length=3).question
    assert question("3,9,1,1 Treffer", length=3).question == "What did 391 get?"
