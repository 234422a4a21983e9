"""What the reader makes of a paste: the clues, the lines passed over, or a question."""

import pytest

from bullcow import InputError, Rules
from bullcow.notation.clues.reader import read_sheet
from bullcow.notation.clues.words import ROWS
from bullcow.notation.files import decode
from tests.support import reading
from tests.support.reading import choose, lines

PEGS, MARKS, BULLS = Rules("pegs"), Rules(replies="marks"), Rules(replies="bulls")


def read(text, rules=None):
    return lines(text, **(rules or Rules()).as_dict())


def question(text, rules=None):
    return reading.question(text, **(rules or Rules()).as_dict())


@pytest.mark.parametrize(
    "text",
    [
        "Hint 1: Code 1 2 3 4 : One well placed, two misplaced.\nHint 2: Code 5 6 7 8 : Nothing.",
        "Your guess: 1234\nBulls: 1\nCows: 2\n\nYour guess: 5678\nBulls: 0\nCows: 0",
        "1 bull, 2 cows: 1234\nNo digit is right: 5678",
        "1A2B\n1234\n0A0B\n5678",
        "**1234:** 1 bull(s) 2 cow(s)\n> `5678` \x1b[31m0 0\x1b[0m",
        "**Clue 1: 1 2 3 4:**One in place, two elsewhere.**Clue 2: 5 6 7 8:**All wrong.",
        "┌──────┬───┬───┐\n│ Code │ B │ A │\n├──────┼───┼───┤\n│ 1234 │ 2 │ 1 │\n│ 5678 │ - │ 0 │",
        '[("1234", (1, 2)), ("5678", (0, 0))]',
        '{"bulls": 1, "cows": 2, "guess": "1234", "win": false}\n{"guess": "5678", "a": 0, "b": 0}',
        'guess,note,bulls,cows\n1234,"try 9012\nnext",1,2\n5678,,0,0',
        "Turn #,Guess,Bulls,Cows\n1,1234,1,2\n2,5678,0,0\n3,,,\n4,,,",
        "P1,P2,P3,P4,Cows,Bulls\n1,2,3,4,2,1\n5,6,7,8,0,0",
        "Guess Wrong place Right place\n1234: 2 1\n5678: 0 0",
        "guess,total,exact\n1234,3,1\n5678,0,0",
        "# | Guess | n_cows | n_bulls\n1 | 1234 | 2 | 1\n2 | 5678 | 0 | 0",
        "# ,Guess ,Cows ,Bulls ,Note\n1,1234,2,1,first\n2,5678,0,0,",
        "# Guess B A\n1 1234 2 1\n2 5678 0 0",
        "# guess W B\n1234 2 1\n5678 0 0",
        "1234 1个公牛2个母牛\n5678は0ヒット0ブロー",
        "earned = ignore\nleft = ignore\n1234 earned 1 bull, 2 cows (42 left)\n5678 0",
        "1\n1\n2\n3\n4\n1A2B\n2\n5\n6\n7\n8\nNothing is right.",
        "1234 Pico Fermi Pico\n5678 Bagels",
        "1234 BWW-\n5678 ----",
        "1234 2볼 1스트라이크\n5678 낫싱",
        "1234 1 бык и 2 коровы\n5678 0б 0к",
        "Jogada;Vacas;Touros\n1234;2;1\n5678 0 fijas y 0 picas",
        "cow = exact\nbull = misplaced\n1234 2 bulls 1 cow\n5678 0C0B",
        "Cow: right place\nBull: wrong place\n1234 1C2B\n5678 0",
        "bien placé = exact\nmal placé = misplaced\n1234 2 mal placé, 1 bien placé\n5678 0",
        "giusto = exact\nvicino = misplaced\n1234 VGV\n5678 0g 0v",
        "out = none\n1234 1 exact 1 out\n5678 4 out",
    ],
    ids=lambda text: text[:24].encode("ascii", "replace").decode(),
)
def test_layout_and_language_change_nothing(text):
    assert read(text) == ["1234 1 2", "5678 0 0"]


@pytest.mark.parametrize(
    ("meaning", "forms"), [r for r in ROWS if r[0] in ("exact", "misplaced")][:42]
)
def test_known_words(meaning, forms):
    wanted = "1234 2 0" if meaning == "exact" else "1234 0 2"
    assert read("\n".join(f"1234 2 {form}" for form in forms)) == [wanted] * len(forms)


def answer(text, *replies, rules=None):
    """The text once its questions have had these answers."""
    for reply in replies:
        text = choose(question(text, rules), reply)["clues"]
    return text


def test_a_question_shows_the_sentence_and_offers_every_reply():
    text = "Ouvrez le cadenas\n4 3 2 : Un chiffre est bon,\nmais mal placé\n617 : Aucun n’est bon"
    asked = question(text, Rules(length=3))
    assert asked.about["sentence"] == "4 3 2 : Un chiffre est bon,\nmais mal placé"
    assert (asked.question, asked.about["questions_left"]) == ("What did 432 get?", 2)
    replies = [tuple(c["reply"].values()) for c in asked.choices if c.get("guess") == "432"]
    assert replies == [(0, 0), (0, 1), (0, 2), (0, 3), (1, 0), (1, 1), (1, 2), (2, 0), (3, 0)]
    assert all(choice["clues"] == f"{text}\n{choice['line']}" for choice in asked.choices)


@pytest.mark.parametrize(
    ("text", "replies", "clues"),
    [
        (
            "1234 uno sì\n5678 niente\n9012 uno sì",
            ["1 bull, 0", "0 bulls, 0"],
            ["1 0", "0 0", "1 0"],
        ),
        ("1234 1J2Q\n5678 0J1Q\n9012 2J0Q", ["1 bull, 2"], ["1 2", "0 1", "2 0"]),
        ("1234 3J1Q\n5678 1J0Q", ["1 bull, 2"], ["1 2", "0 1"]),
        ("1234 1J1Q\n5678 0J1Q\n9012 2J0Q", ["1 bull, 1", "1 bull, 0"], ["1 1", "1 0", "0 2"]),
        ("1234 1 bien\n5678 2 bien", ["1 bull, 0", "1 bull, 1"], ["1 0", "1 1"]),
        ("1234 1B 2R\n5678 1R", ["1 bull, 2", "0 bulls, 1"], ["1 2", "0 1"]),
        ("Zug: 1234\nZug: 5678", ["1 bull, 2", "0 bulls, 1"], ["1 2", "0 1"]),
        ("1234 ¡gané!\nEra 1234", ["4 bulls", "This is not"], ["4 0"]),
        ("Guess 1234\nSecret: 5678\n1A2B", ["1 bull, 2", "This is not"], ["1 2"]),
        ("Secret: 5678\nGuess 1234\n1A2B", ["This is not"], ["1 2"]),
    ],
)
def test_one_answer_settles_what_it_can_and_no_more(text, replies, clues):
    assert [clue[5:] for clue in read(answer(text, *replies))] == clues


@pytest.mark.parametrize(("rules", "reply"), [(MARKS, "CB-C"), (Rules("dot", length=4), "24")])
def test_marks_and_products_are_entered(rules, reply):
    asked = question("1234 presque", rules)
    assert not any("reply" in choice for choice in asked.choices)
    assert read(asked.about["before_reply"] + reply, rules)[0].endswith(reply)


def test_what_is_no_clue_and_an_answer_to_nothing_are_listed():
    sheet = read_sheet(
        Rules(), answer("1234 1 2\nreply to 9012 = 0 0\nAnswer: 4271", "This is not")
    )
    assert len(sheet.clues("bulls-first")) == 1
    assert [line["line"] for line in sheet.as_fields()["passed_over"]] == [2, 3]


def test_numbers_that_may_count_the_rows_can_be_taken_either_way():
    text = "\n".join(f"{n}\n{n + 1}\n{n + 2}\n{n + 3}\nNothing is right" for n in (1, 2, 3))
    assert question(text).choices[0]["rules"]["length"] == 3
    assert read(answer(text, "The first number is part"))[0] == "1234 0 0"


@pytest.mark.parametrize(
    ("rules", "text", "label", "clues"),
    [
        (None, "682 nothing\n614 one is misplaced", "Set the length to 3", ["682 0 0", "614 0 1"]),
        (None, "6 8 2 1 0\n6 1 4 0 1", "Set the length to 3", ["682 1 0", "614 0 1"]),
        (None, "1234,1,2\n371,1,0\n95,0,1", "Restore the", ["1234 1 2", "0371 1 0", "0095 0 1"]),
        (None, "red red green blue 1 0", "Play Code Breaker", ["1123 1 0"]),
        (None, "1234 CB-C", "Play with a mark", ["1234 CB-C"]),
        (None, "1234 2 correct\n5678 1 correct", "Play with exact", ["1234 2", "5678 1"]),
        (None, "Safe\n349 Nada\n782 Uno\nAnswer: 517\n1400 views", "Set the length to 3", None),
        (None, "2-9-7 1 0 2\n2-3-0 0 1 2", "Set the length to 3", None),
        (None, "123 24\n456 63", "Play Dot Product", ["123 = 24", "456 = 63"]),
        (
            PEGS,
            "black white red green 1 black 2 white\nblue blue yellow yellow 1 black",
            "Use the colours",
            ["5612 1 2", "3344 1 0"],
        ),
        (PEGS, "1 RRKW +-\n2 RGKK +", "Use the colours", ["1156 1 1", "1255 1 0"]),
        (PEGS, "1278 1 0", "Play Code Breaker: 4 pegs, 8", ["1278 1 0"]),
        (PEGS, "AABF 1 0", "Use the colours A, B, C, D, E, F", ["1126 1 0"]),
        (PEGS, "red pink black blue 1 0", "Use the colours", ["1563 1 0"]),
    ],
)
def test_the_first_choice_leads_to_the_clues(rules, text, label, clues):
    first = question(text, rules).choices[0]
    assert first["label"].startswith(label)
    assert (
        not clues
        or read(first["clues"], Rules(**first["rules"]) if "rules" in first else rules) == clues
    )


def test_the_lines_passed_over_are_listed():
    text = "3\n4 digit puzzle, 5 May 2024\n# mine\n\n1234 1A2B\n-----\nGuess 2:\nSo what is it?"
    passed_over = read_sheet(Rules(), text).as_fields()["passed_over"]
    assert [line["line"] for line in passed_over] == [1, 2, 3, 6, 7, 8]
    assert passed_over[-1] == {"line": 8, "text": "So what is it?"}


@pytest.mark.parametrize(
    "line",
    [
        *("Maybe 9012 next", "For example 9012 1 0", "56O8 one bull", "Sam: 567 1 Treffer"),
        *("1A0B", "9012", "secret 4271 guess 9012 1 0", "mauve pink 1 0", "Example: 9012 1 0"),
    ],
)
def test_a_line_that_may_be_a_clue_is_never_passed_over(line):
    with pytest.raises(InputError, match="line 2"):
        read(f"1234 1 2\n{line}\n5678 0 1")


@pytest.mark.parametrize(
    ("text", "rules", "words"),
    [
        ("red mauve blue blue 1 0", PEGS, "'mauve' is not clearly one of red, green, blue, yellow"),
        ("colours: black blue a c d e\nBACD 1 0", PEGS, "'B' is not clearly one of black, blue"),
        ("colours: a b c d e a", PEGS, "named twice"),
        ("cow = exact\ncow = total", None, "already means exact"),
        ("cow = exat\n1234 1 cow", None, "'exat' is no meaning"),
        ("1234 1A2B", BULLS, "Play with both counts"),
        ("a\n" * 5001, None, "at most 5,000 lines"),
    ],
    ids=range(7),
)
def test_a_refusal_names_its_cause(text, rules, words):
    with pytest.raises(InputError, match=words):
        read(text, rules)


def test_own_colours():
    sheet = read_sheet(PEGS, "colours: Black white red green blue pink\nblack pink W R 1 2\n1162 0")
    assert [clue.guess for clue in sheet.clues("bulls-first")] == ["1623", "1162"]
    assert sheet.named("1623") == "Black pink white red"
    assert sheet.unnamed("pink pink g blue") == "6645"


@pytest.mark.parametrize(
    "marks", ["-B-C", "- B - C", "_B_C", ".b.c", "⬛🟩⬜🟨", "- -B-C", "\n-B-C"]
)
def test_marks(marks):
    assert read(f"1234 {marks}", MARKS) == ["1234 -B-C"]


@pytest.mark.parametrize(
    ("names", "code"),
    [
        ("black, white, red, light green, dark blue, yellow", "black light green dark blue red"),
        ("black white red green blue and yellow", "Bk G Be R"),
        ("black, white, red, green, blue, and yellow", "BkGBeR"),
    ],
)
def test_names_of_several_words_and_the_letters_on_the_keys(names, code):
    assert read(f"colours: {names}\n{code} 1 0", PEGS) == ["1453 1 0"]


def test_spaced_symbols_may_go_past_nine():
    twelve = Rules("pegs", symbols=12)
    assert read("1 2 3 10 1 0", twelve) == ["123A 1 0"]
    assert twelve.score("1 2 3 10", "123A").win


def test_data_never_passes_through_text():
    clues = ["cow = exact\n1234 1 cow", {"guess": "5678", "bulls": 0, "cows": 1}, ("9012", (0, 2))]
    assert read(clues) == ["1234 1 0", "5678 0 1", "9012 0 2"]


def test_a_long_run_of_accents_is_only_an_unknown_word():
    assert question("1234 e" + "\u0301\u0316" * 25_000).about["guess"] == "1234"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("1234 1Б2К", "utf-8"),
        ("1234 быков 1, коров 2\n1234 быков 1, коров 2", "cp1251"),
        ("1234 2볼 1스트라이크\n1234 1스트라이크 2볼", "cp949"),
    ],
)
def test_files_in_other_scripts(text, encoding):
    assert read(decode(text.encode(encoding)))[0] == "1234 1 2"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_file_saved_again(encoding, end):
    text = "nähe = misplaced\nVersuch;Nähe;Bulls\n0371;2;1\n".replace("\n", end)
    assert read(decode(text.encode(encoding))) == ["0371 1 2"]


@pytest.mark.parametrize(
    "text",
    [
        "Guess 1: 78345: Treffer: 3\nGuess 2: 83295: Treffer: 2",
        "(1) 45061\n0 in the right place och 1 in the wrong place\n"
        "(2) 80364\n1 in the right place och 1 in the wrong place",
    ],
)
def test_another_length_stays_on_offer_when_unknown_words_suggest_another_game(text):
    assert choose(question(text), "Set the length to 5")["rules"] == Rules(length=5).as_dict()
