"""The solver reads what our own pages write, in every language, and never confuses two of them."""

from io import BytesIO
from itertools import product
from random import Random

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from bullcow import AmbiguousClueError, Rules, solve
from bullcow.locales.catalogues import TAGS, language
from bullcow.messages import _, pgettext, translate
from bullcow.notation.clues import phrasebooks, spelling
from bullcow.notation.clues.reader import read_sheet
from bullcow.notation.clues.words import ROWS, known_words
from bullcow.puzzles.puzzle import make_puzzles
from bullcow.rules import codes
from bullcow.rules.games import BULLS, COUNTS
from bullcow.rules.locks import lock_sentence
from tests.support.reading import lines, question

LOCKS = [
    *(Rules(length=length) for length in (2, 3, 4)),
    *(Rules("pegs"), Rules("pegs", length=3, symbols=15, blanks=True)),
    *(Rules(length=3, replies="bulls"), Rules("pegs", length=3, replies="marks")),
]
LAYOUTS = ["{code} {said}", "{number}. {code}   {said}", "{code}\n{said}", "{code}: {said}"]


def names(rules, code, tag):
    symbols = map(rules.code_kind.symbol_name, codes.read(rules, code))
    return translate(list(symbols), language(tag))


@pytest.mark.parametrize("tag", TAGS)
@settings(max_examples=25, phases=[Phase.generate])
@given(st.sampled_from(LOCKS), st.sampled_from(LAYOUTS), st.integers(0, 2**32))
def test_a_pasted_puzzle_gives_its_secret(tag, rules, layout, seed):
    (puzzle,) = make_puzzles(rules, "easy", 1, Random(seed))
    said = translate(puzzle.sentences, language(tag))
    rows = [
        layout.format(number=at + 1, code=" ".join(names(rules, clue.guess, tag)), said=said[at])
        for at, clue in enumerate(puzzle.clues)
    ]
    text = "\n".join([translate(_("Lock puzzles"), language(tag)), "", *rows])
    assert solve(text, rules).candidates == [puzzle.secret], text


@pytest.mark.parametrize("tag", TAGS)
@pytest.mark.parametrize("game", ["bulls", "pegs"])
def test_every_reply_is_read_in_each_of_its_wordings(tag, game):
    rules = Rules(game, length=6)
    kind = rules.code_kind
    for reply in filter(lambda one: not COUNTS.fault(rules, one), product(range(7), repeat=2)):
        exact = pgettext("short reply", "{count}B", count=reply[0])
        misplaced = pgettext("short reply", "{count}C", count=reply[1])
        short = "".join(translate([exact, misplaced], language(tag)))
        for said in (lock_sentence(kind, COUNTS, reply), COUNTS.words(kind, reply), short):
            text = f"123456 {translate(said, language(tag))}"
            assert lines(text, game=game, length=6) == [f"123456 {COUNTS.text(reply)}"], text
    for count in range(7):
        for said in (lock_sentence(kind, BULLS, (count,)), BULLS.words(kind, (count,))):
            text = f"123456 {translate(said, language(tag))}"
            assert lines(text, game=game, length=6, replies="bulls") == [f"123456 {count}"], text


@pytest.mark.parametrize("tag", TAGS)
def test_every_colour_is_read_by_its_name(tag):
    rules = Rules("pegs", symbols=15, blanks=True)
    for code, gap in product(("0123", "4567", "89AB", "CDEF"), (" ", ", ")):
        text = f"{gap.join(names(rules, code, tag))}: 1 0"
        assert lines(text, **rules.as_dict()) == [f"{code} 1 0"], text


@pytest.mark.parametrize(
    "reply",
    [
        *("1F2P", "2P 1F", "1T2V", "1B2K", "1M2H", "１Ａ２Ｂ", "1 fama y 2 toques"),
        *("1 Bulle und 2 Kühe", "1 schwarz, 2 weiß", "1 taureau et 2 vaches"),
        *("2 mal placés, 1 bien placé", "1 no lugar certo, 2 no lugar errado"),
        "1個位置正確，2個位置不對",
    ],
)
def test_what_players_write(reply):
    assert lines(f"1234 {reply}") == ["1234 1 2"]


@pytest.mark.parametrize("reply", ["2P", "2T", "2K", "2M", "2 cows 3T", "1F2V"])
def test_a_letter_that_could_be_another_language_gets_a_question(reply):
    assert question(f"1234 {reply}").about["guess"] == "1234"


def test_the_other_replies_show_what_a_letter_counts():
    assert lines("1234 1F1P\n5678 2P") == ["1234 1 1", "5678 0 2"]
    assert lines("1234 B--B\n5678 HB--", replies="marks") == ["1234 C--C", "5678 BC--"]
    assert lines("1234 B--B\n5678 CB--", replies="marks") == ["1234 B--B", "5678 CB--"]


@pytest.mark.parametrize(
    ("text", "tag"),
    [
        *(("猜数字\n1234 B--B", "en"), ("1234 결과: B--B", "en"), ("１２３４　Ｂ－－Ｂ", "en")),
        ("9012 A---\n1234 B--B", "en"),
        *(("1234 B--B", tag) for tag in ("zh-Hans", "zh-Hant", "ja", "ko")),
    ],
)
def test_marks_with_only_a_b_are_asked_about_where_it_may_mean_misplaced(text, tag):
    def marks(text):
        sheet = read_sheet(Rules(replies="marks"), text, language=tag)
        return [clue.marks for clue in sheet.clues("bulls-first") if clue.guess != "9012"]

    with pytest.raises(AmbiguousClueError) as asked:
        marks(text)
    for answer in ("C--C", "B--B"):
        assert marks(asked.value.about["before_reply"] + answer) == [answer]
    assert marks(f"{text}\n5678 AB--") == ["C--C", "BC--"]
    assert marks(f"{text}\n5678 CB--") == ["B--B", "CB--"]


def test_an_answer_is_in_our_own_marks_whatever_the_text_shows():
    assert lines("1234 B--B", replies="marks") == ["1234 B--B"]
    text = "5678 AB--\n1234 presque\nreply to 1234 = B---"
    assert lines(text, replies="marks") == ["5678 BC--", "1234 B---"]


def test_a_word_with_two_meanings_is_unknown():
    assert known_words(ROWS)[("toro",)].meaning == "exact"
    assert known_words([*ROWS, ("misplaced", ["toro"])])[("toro",)].meaning == "unknown"


def test_no_shipped_word_has_two_meanings():
    assert [word.text for word in known_words(ROWS).values() if word.meaning == "unknown"] == []


def made_up(exact, misplaced, order="{first}, {second}", **colours):
    """A language with its own words for the two counts and for some colours."""
    catalogue, source = Catalog("ja"), BytesIO()
    where = [("rules/games/codes/kind.py", 0)]
    for english, word in (("bull", exact), ("cow", misplaced)):
        ids = f"{{count}} {english}", f"{{count}} {english}s"
        catalogue.add(ids, (f"{word} {{count}}",), where, context="reply")
    catalogue.add("{first}, {second}", order, where, context="list")
    for english, name in colours.items():
        catalogue.add(english, name, where, context="colour")
    write_po(source, catalogue)
    return phrasebooks.Phrasebook("ja", source.getvalue())


def test_a_new_catalogue_is_read_unless_it_clashes(monkeypatch):
    books = [made_up("zim", "zam", red="zar", green="zog")]
    for module in (phrasebooks, spelling):
        monkeypatch.setattr(module, "phrasebooks", lambda: books)
    assert lines("zar zar zar zar: zim 1, zam 2", game="pegs") == ["1111 1 2"]

    books.append(made_up("zim", "zum", blue="zar"))
    assert lines("zar zog zar zog: zim 1, zum 2", game="pegs") == ["1212 1 2"]
    assert "'zar' is not clearly" in str(question("zar zar zar zar: 0 0", game="pegs"))

    books.append(made_up("zam", "zim", order="{second}, {first}"))
    assert question("1234 zim 1, zam 2").about["guess"] == "1234"
