from collections import Counter
from itertools import combinations

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bullcow import Rules
from bullcow.cli.text.solutions import solution_text
from bullcow.coach.solver import conflicts
from bullcow.coach.solver.solution import solve
from bullcow.rules import codes
from bullcow.rules.clue import make_clue, reply_of
from bullcow.rules.space import all_secrets
from tests.support.strategies import small_rules


def score(rules, secret, guess):
    reply = rules.reply_kind.score(secret, guess)
    return make_clue(rules, codes.write(rules, guess), reply, secret == guess)


def fitting(rules, clues):
    return [
        secret
        for secret in all_secrets(rules)
        if all(score(rules, secret, codes.read(rules, clue.guess)) == clue for clue in clues)
    ]


def without(clues, *numbers):
    return [clue for number, clue in enumerate(clues, 1) if number not in numbers]


@settings(max_examples=150)
@given(small_rules(every_kind=True), st.randoms(use_true_random=False), st.integers(2, 6))
def test_explanations_equal_a_plain_search(rules, random, size):
    every = all_secrets(rules)
    clues = [score(rules, random.choice(every), random.choice(every)) for _ in range(size)]
    assume(not fitting(rules, clues))
    solution = solve(clues, rules)

    repairs = []
    for number, clue in enumerate(clues, 1):
        guess = codes.read(rules, clue.guess)
        others = Counter(score(rules, s, guess) for s in fitting(rules, without(clues, number)))
        repairs += [
            (-count, number, reply_of(other))
            for other, count in others.items()
            if not (other.win and rules.game == "dot")
        ]
    assert solution.repairs == [
        {"clue": number, **rules.reply_kind.json(reply), "count": -count}
        for count, number, reply in sorted(repairs)
    ]

    def distance(repair):
        given = reply_of(clues[repair[1] - 1])
        return sum(abs(a - b) for a, b in zip(given, repair[2], strict=True))

    assert solution.near_repairs == [
        {"clue": number, **rules.reply_kind.json(reply), "count": -count}
        for count, number, reply in sorted(sorted(repairs), key=distance)[:20]
    ]

    assert (solution.conflict_is_smallest, solution.repairs_omitted) == (True, 0)
    assert not fitting(rules, [clues[number - 1] for number in solution.conflict])
    assert all(fitting(rules, some) for some in combinations(clues, len(solution.conflict) - 1))

    pairs = combinations(range(1, size + 1), 2)
    if repairs:
        assert solution.check is None
    elif rules.game != "dot" and any(fitting(rules, without(clues, *pair)) for pair in pairs):
        assert fitting(rules, without(clues, *solution.check))

    for repair in solution.guess_repairs if rules.game != "dot" else ():
        old = clues[repair["clue"] - 1]
        new = make_clue(rules, repair["guess"], reply_of(old), old.win)
        assert len(fitting(rules, [*without(clues, repair["clue"]), new])) == repair["count"]


def test_other_readings_are_offered_and_never_taken():
    solution = solve("1234 2 0\n2143 2 0\n3412 2 0")
    assert solution.count == 0
    assert [other["reading"] for other in solution.other_readings] == ["cows-first", "total-first"]


def test_the_largest_game_is_explained():
    rules = Rules("pegs", length=6, symbols=10, blanks=True)
    solution = solve("111111 0 0\n234567 1 2\n123456 win", rules)
    assert solution.conflict in ([1, 3], [2, 3])
    assert {repair["clue"] for repair in solution.repairs} == {3}


def test_a_cut_list_of_repairs_says_how_many_more_there_are():
    solution = solve("10000 1000 100 10 1 = 100000", Rules("dot", length=5))
    assert (len(solution.repairs), solution.repairs_omitted) == (10_000, 90_000)
    assert "and 99,980 more, of which --json lists 9,980" in solution_text(solution, False)


def test_a_conflict_says_when_it_may_not_be_a_smallest_one(monkeypatch):
    clues = "1234 0 0\n5678 0 1\n7890 1 2"
    assert solve(clues).conflict_is_smallest
    monkeypatch.setattr(conflicts, "_SEARCH_WORK", 0)
    solution = solve(clues)
    assert (solution.conflict, solution.conflict_is_smallest) == ([1, 2], False)
    assert "Fewer of them may be enough" in solution_text(solution, False)


def test_a_true_total_for_the_secret_itself_may_be_a_win():
    solution = solve("789 = 102\n228 = 38\n472 = 69", Rules("dot"))
    assert (solution.count, solution.missed_win) == (0, 3)
    assert solve("789 = 102\n228 = 38\n472 = 70", Rules("dot")).missed_win is None
