from collections import defaultdict
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullcow import InputError, Rules, evaluate, review, solve, strategy
from bullcow.coach.book_moves import book_move
from bullcow.coach.players import computer_move, suggest
from bullcow.engine.model.space import space_of
from bullcow.rules import codes
from bullcow.rules.clue import make_clue, reply_of
from bullcow.rules.disguise import Disguise, disguises, random_disguise
from bullcow.rules.space import all_secrets, guess_rules
from tests.support.strategies import small_rules


def guesses_needed(rules, level, secret, seed):
    clues = []
    while not (clues and clues[-1].win):
        guess = computer_move(rules, level, clues, seed).guess
        assert guess not in [clue.guess for clue in clues]
        clues.append(rules.score(codes.write(rules, secret), guess))
    return len(clues)


def total_of_best(rules, seed, secrets=None, clues=()):
    """The guesses that it takes to find every secret."""
    secrets = secrets or [codes.write(rules, secret) for secret in all_secrets(rules)]
    guess, parts = computer_move(rules, "best", clues, seed).guess, defaultdict(list)
    for secret in secrets:
        parts[rules.score(secret, guess)].append(secret)
    return len(secrets) + sum(
        total_of_best(rules, seed, part, [*clues, clue]) if part[1:] else 1
        for clue, part in parts.items()
        if not clue.win
    )


@pytest.mark.parametrize(
    ("rules", "total"),
    [
        (Rules("pegs"), 5625),
        (Rules("pegs", length=3, replies="marks"), 693),
        (Rules("pegs", length=3, symbols=4, replies="bulls"), 280),
    ],
)
def test_best_is_optimal_under_any_one_disguise(rules, total):
    assert total_of_best(rules, seed=7) == total


def test_no_secret_is_reliably_hard():
    counts = {guesses_needed(Rules(), "best", (9, 8, 7, 6), seed) for seed in range(20)}
    assert len(counts) > 1
    assert max(counts) <= 7


@pytest.mark.parametrize("game", ["bulls", "pegs", "dot"])
def test_easy_is_weaker_than_hard(game):
    secrets = Random(1).sample(all_secrets(Rules(game)), 60)
    easy, hard = (
        sum(guesses_needed(Rules(game), level, secret, i) for i, secret in enumerate(secrets))
        for level in ("easy", "hard")
    )
    assert easy > 1.1 * hard


@given(small_rules(), st.integers())
def test_disguises_keep_replies_and_can_be_found_again(rules, seed):
    random, reply = Random(seed), rules.reply_kind.score
    disguise, secrets = random_disguise(rules, random), all_secrets(rules)
    secret, guess = random.choice(secrets), random.choice(all_secrets(guess_rules(rules)))
    assert sorted(map(disguise, secrets)) == secrets
    assert reply(disguise(secret), disguise(guess)) == reply(secret, guess)
    assert disguise.inverse()(disguise(guess)) == guess
    found = next(disguises(rules, [secret, guess], [disguise(secret), disguise(guess)]))
    assert (found(secret), found(guess)) == (disguise(secret), disguise(guess))
    assert sorted(map(found, secrets)) == secrets


def test_a_disguised_book_scores_marks_again():
    rules = Rules("pegs", length=4, symbols=3, replies="marks")
    book = strategy("optimal", rules, first="1123", jobs=1)
    space, disguise = space_of(rules), Disguise((3, 1, 2, 0), {1: 2, 2: 1})
    opening = disguise((1, 1, 2, 3))
    total = len(space.secrets)
    for reply, part in space.parts(space.secrets, opening).items():
        move = book_move(book, [(opening, reply)], space.code(int(part[0])))
        clue = make_clue(rules, codes.write(rules, opening), reply, False)
        exact = evaluate([clue], rules, guess=codes.write(rules, move.guess)).total
        assert exact == round(move.expected * len(part))
        total += exact
    assert total == book.total


def test_the_replies_to_seeded_hints_do_not_name_the_secret():
    def replies(secret, seed):
        clues = []
        while not (clues and clues[-1].win):
            clues.append(Rules().score(secret, suggest(Rules(), clues, seed).guess))
        return tuple(map(reply_of, clues))

    assert len({replies("4271", seed) for seed in range(12)}) > 8
    assert suggest(Rules(), []).guess == solve().guess


def test_huge_loose_guesses_are_refused_by_every_job():
    rules = Rules("dot", length=6, allowed_guesses="loose")
    clues = [rules.score("123456", f"{'9' * 10_000} 0 0 0 0 0")]
    for job in (
        lambda: suggest(rules, clues),
        lambda: computer_move(rules, "easy", clues, 1),
        lambda: review(clues, rules),
        lambda: solve(clues, rules),
    ):
        with pytest.raises(InputError, match="too large"):
            job()
