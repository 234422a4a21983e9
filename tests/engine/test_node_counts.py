"""The search does exactly this much work. Change a figure only with a change to the search."""

import logging

import pytest

from bullcow import Rules, strategy
from bullcow.engine.native.loader import kernels

# Rules, then the least total, the sets that its proof expands and the guesses that it tries.
PINNED = [
    (Rules(length=3), 3575, 251, 2392),
    (Rules(length=3, allowed_guesses="any", leading_zero=False), 3151, 1031, 11803),
    (Rules(), 26274, 4037, 92482),
    (Rules("pegs"), 5625, 267, 3292),
    (Rules("pegs", max_guesses=5), 5626, 449, 4641),
    (Rules("pegs", length=7, symbols=2), 496, 94, 365),
    (Rules("pegs", symbols=5, replies="bulls"), 3742, 328, 1197),
]
# A whole vector of guesses can be dropped on one bound, so wider vectors change a few counts.
WITH_128_LANES = {PINNED[1][0]: (1030, 11801), PINNED[5][0]: (106, 385)}


@pytest.mark.parametrize(("rules", "total", "expanded", "attempted"), PINNED)
def test_node_counts(caplog, rules, total, expanded, attempted):
    if kernels().lanes == 128:
        expanded, attempted = WITH_128_LANES.get(rules, (expanded, attempted))
    with caplog.at_level(logging.DEBUG, "bullcow"):
        found = strategy("optimal", rules, fresh=True, jobs=1)
    effort = caplog.records[-1].args
    assert (found.total, effort["expanded"], effort["attempted"]) == (total, expanded, attempted)
