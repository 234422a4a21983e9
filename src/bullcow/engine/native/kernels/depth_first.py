"""Depth-first search with a budget: the exact cost if it is under the budget, or else a bound."""

from bullcow.engine.model.constants import IMPOSSIBLE, NO_LIMIT
from bullcow.engine.native.compiler.language import call_search, inline, kernel
from bullcow.engine.native.kernels.bounds import (
    bound_by_gain,
    bound_by_size,
    bound_by_sizes,
    prepare,
)
from bullcow.engine.native.kernels.cache import identify, recall, remember
from bullcow.engine.native.kernels.moves import list_moves, next_column
from bullcow.engine.native.kernels.own_tables import close_in, with_ranks
from bullcow.engine.native.kernels.parts import (
    BY_GAIN,
    BY_SIZES,
    EXACT_SIZE,
    SEARCHED,
    split,
    with_aim,
)
from bullcow.engine.native.kernels.worth import drop
from bullcow.engine.native.records import (
    FIT,
    LOSS,
    OUT_OF_ROOM,
    OUT_OF_STEPS,
    TIES,
    TOTAL,
    Part,
    Table,
    Work,
)

LOOK_AHEAD_SIZE = 60
"""From this size on, a part gets the look-ahead bound before any part is searched. In games
with few replies, smaller parts do too."""
UNCACHED_SIZE = 7
"""Bounding a set this small is quicker than waiting for the cache."""
RANKING_TRIES = 8
"""After so many guesses, a set that has many more to try gets a ranked table."""


@inline
def may_go_on(work: Work) -> bool:
    if work.end - work.top < work.reserve:
        work.stop = OUT_OF_ROOM
    elif work.steps > work.step_limit and not work.stop:
        work.stop = OUT_OF_STEPS
    return not work.stop


@kernel
def _bound_parts(work: Work, table: Table, parts: Part, count: int, slack: int) -> int:
    """Bound every part before searching any. Gives what is left of the slack."""
    for i in range(count):
        bound_by_size(work, table, parts + i)
        slack -= (parts + i).lower
    for i in range(count if slack > 0 else 0):
        if (parts + i).guess < 0 and (parts + i).size > UNCACHED_SIZE:
            identify(work, table, parts + i)
    for i in range(count if slack > 0 else 0):
        if (parts + i).key_low:
            slack += (parts + i).lower
            recall(work, parts + i)
            slack -= (parts + i).lower
    if not count or parts.aim == FIT:
        return slack
    # A part about as large as the best gain falls furthest short of it, so those go first.
    middle = 0
    while middle < count and (parts + middle).size <= 5 * parts.gain // 4:
        middle += 1
    for i in range(count):
        part = parts + (middle - 1 - i if i < middle else i)
        if slack > 0 and part.guess < 0 and part.stage < BY_GAIN:
            slack += part.lower
            bound_by_gain(work, table, part, 3 * part.size - slack if part.aim == TOTAL else 0)
            slack -= part.lower
    for i in range(count):
        part = parts + i
        is_large = part.size >= min(LOOK_AHEAD_SIZE, 4 * work.replies) and part.width > 1
        if slack > 0 and part.guess < 0 and part.stage < BY_SIZES and is_large:
            slack += part.lower
            bound_by_sizes(work, table, part)
            slack -= part.lower
    return slack


@inline
def _weight(work: Work, part: Part) -> int:
    """Weigh a part's share of the slack. Large parts lie further above their bounds."""
    return 0 if part.guess >= 0 else max(1, part.size - 6) * (1 if part.stage == SEARCHED else 5)


@kernel
def _search_parts(work: Work, table: Table, parts: Part, count: int, slack: int) -> int:
    """Share the slack among the parts, in rounds, until it is used up or all are settled.

    Raising many bounds a little is far cheaper than settling one part.
    """
    while slack > 0 and not work.stop:
        weights = 0
        for i in range(count):
            weights += _weight(work, parts + i)
        if not weights:
            break
        # With no budget to beat, only a guess limit can refute, and the largest part is likeliest.
        unbounded = slack > IMPOSSIBLE // 2
        # Where only the last guess costs anything, small parts lose nothing.
        largest_first = parts.aim == LOSS and work.worth[parts.horizon] == work.worth[1]
        for i in range(count):
            part = parts + (count - 1 - i if unbounded or largest_first else i)
            weight = _weight(work, part)
            if weight and slack > 0:
                whole = part.width == 1 or largest_first
                share = slack if whole else (slack * weight + weights - 1) // weights
                budget = IMPOSSIBLE if unbounded else part.lower + share
                slack, weights = slack + part.lower, weights - weight
                call_search(work.search_address, work, table, part, budget)
                slack -= part.lower
    return slack


@inline
def _own_cost(work: Work, whole: Part, parts: Part, count: int) -> int:
    """What a guess costs by itself, apart from the parts that it leaves.

    A guess adds 1 to the total for each candidate, and a drop to the loss for each it misses.
    """
    if whole.aim != LOSS:
        return whole.size * (whole.aim != FIT)
    missed = 0
    for i in range(count):
        missed += (parts + i).size
    return missed * drop(work, whole.horizon)


@kernel
def attempt(work: Work, table: Table, whole: Part, guess: int, budget: int) -> int:
    """The cost of a set after a given guess."""
    work.attempted += 1
    top = work.top
    parts, count = split(work, table, whole, guess)
    slack = _bound_parts(work, table, parts, count, budget - _own_cost(work, whole, parts, count))
    slack = _search_parts(work, table, parts, count, slack)
    work.top = top
    return min(budget - slack, IMPOSSIBLE)


@inline
def _try_hunch(work: Work, table: Table, part: Part, budget: int) -> int:
    """Try the guess with the best gain first. It is often best, and at least lowers the budget."""
    pays = part.width == NO_LIMIT if part.aim == LOSS else part.size <= EXACT_SIZE
    if part.hunch >= 0 and pays and part.aim != TIES:
        cost = attempt(work, table, part, part.hunch, budget)
        if cost < budget and not work.stop:
            budget, part.guess = cost, part.hunch
    return budget


@kernel
def search(work: Work, table: Table, part: Part, budget: int) -> None:
    """Settle a part, or raise its lower bound to the budget."""
    prepare(work, table, part)
    is_open = part.guess < 0 and not part.lower and part.stage < BY_SIZES
    if part.aim == FIT and is_open and may_go_on(work):
        bound_by_sizes(work, table, part)
    if part.guess >= 0 or part.lower >= budget or not may_go_on(work):
        return
    budget = _try_hunch(work, table, part, budget)
    if budget == part.lower:
        remember(work, part)
        return
    work.expanded += 1
    top = work.top
    table, whole = close_in(work, table, part)
    moves = list_moves(work, table, whole, budget)
    lower, safest, tried = moves.least_left_out, whole, 0
    if part.aim == TIES:
        safest = with_aim(work, whole, LOSS)
        call_search(work.search_address, work, table, safest, IMPOSSIBLE)
    while moves.count and budget > part.lower and not work.stop:
        column = next_column(moves)
        guess, cost = moves.table.columns[column], moves.bounds[column]
        if cost < budget and part.aim == TIES:
            loses_more = attempt(work, table, safest, guess, safest.lower + 1) > safest.lower
            cost = IMPOSSIBLE if loses_more else cost
        if cost < budget:
            tried += 1
            if tried == RANKING_TRIES and moves.count >= 3 * part.size and part.aim != TIES:
                table, whole = with_ranks(work, table, whole)
            cost = attempt(work, table, whole, guess, budget)
        if cost < budget and not work.stop:
            budget, part.guess = cost, guess
        lower = min(lower, cost)
    work.top = top
    if not work.stop:
        part.lower, part.stage = budget if part.guess >= 0 else max(lower, budget), SEARCHED
        remember(work, part)
