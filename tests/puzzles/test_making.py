"""Every puzzle has one answer, needs every clue, and is explained truly."""

import re
from functools import reduce
from operator import or_
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullcow.puzzles.clue_counts import counted_clue
from bullcow.puzzles.deduction import Argument, UnsoundStepError, check_steps
from bullcow.puzzles.facts import Has, Notes, facts_of
from bullcow.puzzles.puzzle import LEVELS, broken_clue, make_puzzles, solve_puzzle
from bullcow.puzzles.reasoning import Reasoner
from bullcow.puzzles.wording import say_reply
from bullcow.rules import InputError, Rules, codes
from bullcow.rules.clue import reply_of
from bullcow.rules.space import all_secrets, draw_secret, guess_rules

EVERY_LEVEL = [
    Rules(),
    Rules(length=3),
    Rules(length=3, repeats=True, leading_zero=False),
    Rules(length=3, zero=False, allowed_guesses="any"),
    Rules("pegs"),
    Rules("pegs", length=3, blanks=True),
    Rules("pegs", repeats=False),
]
OTHER_REPLIES = [
    Rules(game, length=3, replies=replies, allowed_guesses="any")
    for game in ("bulls", "pegs")
    for replies in ("marks", "bulls")
]
KINDS = [(rules, level) for rules in EVERY_LEVEL for level in LEVELS]
KINDS += [(rules, "easy") for rules in OTHER_REPLIES] + [(OTHER_REPLIES[-1], "hard")]
PLACES = ["first", "second", "third", "fourth"]


@st.composite
def puzzles(draw):
    rules, level = draw(st.sampled_from(KINDS))
    (puzzle,) = make_puzzles(rules, level, 1, Random(draw(st.integers(0, 2**32))))
    assert puzzle.level == level
    return puzzle


def answers(rules, clues):
    """By the rule itself, with none of the package's sets of bits."""
    left, score = all_secrets(rules), rules.reply_kind.score
    for clue in clues:
        guess, reply = codes.read(rules, clue.guess), reply_of(clue)
        left = [secret for secret in left if score(secret, guess) == reply]
    return [codes.write(rules, secret) for secret in left]


def reasoner_of(puzzle):
    rules, facts = puzzle.rules, facts_of(puzzle.rules)
    clues = [counted_clue(facts, codes.read(rules, c.guess), reply_of(c)) for c in puzzle.clues]
    return Reasoner(facts, clues, codes.read(rules, puzzle.secret)), clues


@settings(max_examples=150)
@given(puzzles())
def test_every_puzzle(puzzle):
    has_one_answer_and_no_clue_to_spare(puzzle)
    needs_its_own_reasoning_and_no_more(puzzle)
    has_words_that_are_true_and_name_every_place(puzzle)


def test_every_step_of_a_hard_puzzle_has_a_reason_and_a_use():
    made = make_puzzles(Rules("pegs"), "hard", 20, Random(1))
    for step in (step for puzzle in made for step in puzzle.steps[:-1]):
        assert step.clues or re.search(", (so|since) ", step.text)
    for puzzle in made:
        reasoner, clues = reasoner_of(puzzle)
        steps = reasoner.trimmed(reasoner.solve(len(LEVELS) - 1)[0])
        for index in range(len(steps) - 1):
            rest = [*steps[:index], *steps[index + 1 :]]
            placed = reduce(or_, (step.found.yes for step in rest))
            if not reasoner.goal & ~placed:
                with pytest.raises(UnsoundStepError):
                    check_steps(reasoner.facts, clues, rest, reasoner.facts.start)


def has_one_answer_and_no_clue_to_spare(puzzle):
    rules, clues = puzzle.rules, puzzle.clues
    assert answers(rules, clues) == [puzzle.secret]
    assert all(rules.score(puzzle.secret, clue.guess) == clue and not clue.win for clue in clues)
    for index in range(len(clues)):
        others = answers(rules, clues[:index] + clues[index + 1 :])
        others.remove(puzzle.secret)
        assert broken_clue(rules, clues, others[0])[0] == index + 1
    assert broken_clue(rules, clues, puzzle.secret) is None


def needs_its_own_reasoning_and_no_more(puzzle):
    reasoner, _ = reasoner_of(puzzle)
    solved = [not reasoner.goal & ~reasoner.solve(tier)[1].yes for tier in range(len(LEVELS))]
    assert solved.index(True) == LEVELS.index(puzzle.level)
    supposes = sum(step.text.startswith("Suppose") for step in puzzle.steps)
    assert supposes in ([1, 2, 3] if puzzle.level == "hard" else [0])


def has_words_that_are_true_and_name_every_place(puzzle):
    kind = puzzle.rules.code_kind
    secret = [kind.symbol_name(symbol) for symbol in codes.read(puzzle.rules, puzzle.secret)]
    place, settled = "|".join(PLACES), set()
    for step in puzzle.steps[:-1]:
        text = step.text.lower().rpartition("that cannot be, ")[2]
        assert {int(n) for n in re.findall(r"clue (\d+)", step.text.lower())} <= set(step.clues)
        assert not set(step.out) & set(puzzle.secret)
        for name, denied, where in re.findall(
            rf"(\w+) is (not )?((?:{place})(?:(?:, | and | or )(?:{place}))*)", text
        ):
            for word in re.findall(place, where):
                assert (secret[PLACES.index(word)] == name) != bool(denied), text
                settled |= set() if denied else {word}
        for name, word in re.findall(rf"only (\w+) is left for the ({place})", text):
            assert secret[PLACES.index(word)] == name
            settled.add(word)
        for copy, name in re.findall(rf"(?:a ({place}) )?(\w+) (?:is|are) out", text):
            assert secret.count(name) <= PLACES.index(copy or "first"), text
        for name in re.findall(r"(\w+) is in the code", text):
            assert name in secret
    assert settled == set(PLACES[: len(secret)])
    assert puzzle.secret in puzzle.steps[-1].text


@given(st.sampled_from(EVERY_LEVEL[1:] + OTHER_REPLIES), st.randoms(use_true_random=True))
def test_a_clue_as_tallies_keeps_the_secrets_that_scoring_keeps(rules, random):
    secret, guess = draw_secret(rules, random), draw_secret(guess_rules(rules), random)
    score = rules.reply_kind.score
    reply = score(secret, guess)
    fitting = [score(other, guess) == reply for other in all_secrets(rules)]
    expected = sum(fits << index for index, fits in enumerate(fitting))
    assert counted_clue(facts_of(rules), guess, reply).secrets == expected


def test_a_true_step_that_does_not_follow_is_caught():
    rules = Rules(length=3)
    puzzle = solve_puzzle(rules, [rules.score("042", g) for g in ("738", "682", "614", "206")])
    reasoner, clues = reasoner_of(puzzle)
    facts, (first, *rest) = reasoner.facts, reasoner.solve(0)[0]
    assert first.argument is Argument.TALLY
    check_steps(facts, clues, [first, *rest], Notes())
    leap = first._replace(found=Notes(no=facts.has[Has(9, 1)]))
    for steps in ([leap], rest):
        with pytest.raises(UnsoundStepError):
            check_steps(facts, clues, steps, Notes())


def test_the_lock_that_people_post():
    rules = Rules(length=3)
    clues = [rules.score("042", guess) for guess in ("682", "614", "206", "738", "780")]
    puzzle = solve_puzzle(rules, clues)
    assert (puzzle.secret, puzzle.level) == ("042", "easy")
    assert puzzle.steps[0].text == "Clue 4 rules out 3, 7 and 8."
    assert puzzle.sentences[:2] == [
        "One digit is right and in place.",
        "One digit is right but misplaced.",
    ]
    assert broken_clue(rules, clues, "062") == (
        1,
        "Two digits are right: one in place, one misplaced.",
    )
    with pytest.raises(InputError, match="must have one answer"):
        solve_puzzle(rules, clues[:2])
    with pytest.raises(InputError, match="No code fits"):
        solve_puzzle(rules, [*clues, rules.score("123", "042")])


def test_clues_that_defeat_every_argument_are_said_to():
    rules = Rules(length=5, repeats=True, replies="bulls")
    guesses = ("90342", "70794", "39458", "34109", "51545", "12531")
    puzzle = solve_puzzle(rules, [rules.score("39542", guess) for guess in guesses])
    assert (puzzle.secret, puzzle.level) == ("39542", "hard")
    assert puzzle.steps[-1].text.startswith("No short argument goes further")


def test_a_small_game_runs_out_of_puzzles():
    with pytest.raises(InputError, match=r"Only \d+ different easy puzzles"):
        make_puzzles(Rules("pegs", length=2, symbols=2), "easy", 50, Random(1))
    with pytest.raises(InputError, match="No puzzle of this level"):
        make_puzzles(Rules("pegs", length=2, symbols=2), "hard", 1, Random(1))


@pytest.mark.parametrize("replies", ["counts", "marks", "bulls"])
def test_a_sentence_says_all_that_its_reply_does(replies):
    rules = Rules("pegs", symbols=4, replies=replies)
    for guess in ["1111", "1121", "1122", "1231", "1234"]:
        clues = {rules.score(codes.write(rules, secret), guess) for secret in all_secrets(rules)}
        assert len({say_reply(rules, clue) for clue in clues}) == len(clues)
