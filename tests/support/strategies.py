"""Hypothesis strategies that several suites share."""

from hypothesis import assume
from hypothesis import strategies as st

from bullcow import Rules, RulesError
from bullcow.rules.games import GAMES
from bullcow.rules.space import guess_rules


@st.composite
def small_rules(
    draw, most_codes=100, games=("bulls", "pegs", "dot"), loose=False, every_kind=False
):
    """Any game with any options, small enough to search by brute force."""
    game = draw(st.sampled_from(games))
    kinds = ["secrets", "any", "loose"] if loose and game == "dot" else ["secrets", "any"]
    options = {
        "length": draw(st.sampled_from([2, 3, 3, 2, 4, 1])),
        "symbols": draw(st.sampled_from([4, 3, 5, 6, 2])),
        "repeats": draw(st.booleans()),
        "allowed_guesses": draw(st.sampled_from(kinds)),
    }
    if every_kind:
        options["replies"] = draw(st.sampled_from([kind.name for kind in GAMES[game].replies]))
    if game == "pegs":
        options["blanks"] = draw(st.booleans())
    if game == "bulls":
        options |= draw(st.sampled_from([{}, {"leading_zero": False}, {"zero": False}]))
    try:
        rules = Rules(game, **options)
    except RulesError:
        assume(False)
    assume(guess_rules(rules).count_secrets() <= most_codes)
    return rules
