"""Lower bounds on the cost of a set, from cheap to dear. docs/search.md shows why each is sound.

A guess's *gain* is its number of parts, plus 1 if it is a candidate.
"""

from bullcow.engine.model.constants import IMPOSSIBLE, WIN
from bullcow.engine.native.compiler.language import count_bits, inline, kernel, new_ints
from bullcow.engine.native.compiler.vectors import (
    LANES,
    IntLanes,
    all_ints,
    at_least,
    equal,
    least,
    load_ints,
    most,
    smallest_int,
)
from bullcow.engine.native.kernels.cache import identify, recall, remember
from bullcow.engine.native.kernels.counting import most_parts, tally
from bullcow.engine.native.kernels.parts import (
    BY_GAIN,
    BY_SIZES,
    bonus_of,
    one_fewer,
)
from bullcow.engine.native.kernels.reading import open_reader, seek
from bullcow.engine.native.kernels.replies import reply
from bullcow.engine.native.kernels.symmetry import find_symmetry
from bullcow.engine.native.kernels.tables import MIRROR_SIZE, without_mirror_images
from bullcow.engine.native.kernels.worth import drop, grown, least_loss, loss_bounds
from bullcow.engine.native.records import FIT, LOSS, TOTAL, Part, Table, Work

FEW = 8
"""In sets up to this size, a candidate often settles the matter before any table is read."""
FEW_WIDE = 24
"""The same, where there are many replies."""
MANY = 2000
"""Sets from this size on keep their parent's gain, as their own is hardly ever lower. So do all but
small ones in a greedy search, which has no rivals to prune."""
UNSOUGHT = -2
"""In place of the best guess, where it was enough to show that none gains much."""


@kernel
def capacity(work: Work, gain: int, guesses: int) -> int:
    """The most secrets that some guesses can find, if none gains more than `gain`."""
    found = min(guesses, 1)
    for _ in range(1, min(guesses, 40)):
        found = min(grown(work, gain, found), IMPOSSIBLE)
    return found if guesses < 40 else IMPOSSIBLE


@inline
def _in_three(work: Work, gain: int) -> int:
    return grown(work, gain, grown(work, gain, 1))


@inline
def bound_by_size(work: Work, table: Table, part: Part) -> None:
    """The bound that needs no look at the members. It settles sets of one and two."""
    size, gain = part.size, part.gain
    if part.aim == LOSS:
        part.lower = max(part.lower, least_loss(work, part))
        if size <= 2 or part.horizon <= 1:
            part.guess = table.codes[part.rows[0]]
        return
    if size > part.left and size > capacity(work, gain, part.left):
        part.lower = IMPOSSIBLE
        return
    if size <= (part.left if part.aim == FIT else 2):
        part.guess = table.codes[part.rows[0]]
    if part.aim != FIT:
        lower, found = max(2 * size - 1, 3 * size - gain), _in_three(work, gain)
        while 1 < found < size:
            lower, found = lower + size - found, grown(work, gain, found)
        part.lower = max(part.lower, lower)


@inline
def _best_candidate(work: Work, table: Table, part: Part) -> tuple[int, int]:
    best, best_guess = 0, 0
    for i in range(part.size):
        guess, seen = table.codes[part.rows[i]], 0
        for j in range(part.size):
            seen |= 1 << reply(work, table.codes[part.rows[j]], guess)
        if count_bits(seen) + 1 > best:
            best, best_guess = count_bits(seen) + 1, guess
            if best > part.size:
                break
    return best, best_guess


@kernel
def _best_wide_candidate(work: Work, table: Table, part: Part) -> tuple[int, int]:
    """Look for a candidate that tells nearly all the others apart, in a wide game.

    Only a candidate that leaves at most one pair is worth finding, so most are soon dropped.
    """
    top, labels, size, best, best_guess = work.top, new_ints(work, part.size), part.size, 0, 0
    for i in range(size):
        guess, gain, j = table.codes[part.rows[i]], size + 1, 0
        while j < size and gain > max(best, size - 1):
            labels[j], repeat = reply(work, table.codes[part.rows[j]], guess), False
            for earlier in range(j):
                repeat |= labels[earlier] == labels[j]
            gain, j = gain - repeat, j + 1
        if gain > max(best, size - 1):
            best, best_guess = gain, guess
            if best > size:
                break
    work.top = top
    return best, best_guess


@inline
def _settles(work: Work, part: Part, wins: bool) -> bool:
    """Whether the guess with the set's best gain meets its bound. It is known to win if `wins`."""
    if part.aim == LOSS:
        meets_second = part.gain == part.size or part.horizon == 2
        return meets_second and (wins or not drop(work, part.horizon))
    if part.aim == FIT:
        return part.gain == part.size
    # A gain of `size` may leave a pair, which takes two more guesses.
    pair_allowed = part.left >= 3 and part.aim == TOTAL
    return part.gain > part.size or (part.gain == part.size and pair_allowed)


@kernel
def bound_by_gain(work: Work, table: Table, part: Part, enough: int) -> None:
    """Find the set's own best gain, or only show that it is at most `enough`.

    A gain as large as the set settles its cost.
    """
    size, best, guess, bonus = part.size, 0, 0, bonus_of(part)
    ceiling = min(part.gain, size + bonus)
    if size <= min(ceiling, FEW_WIDE if work.wide else FEW):
        if work.wide:
            best, guess = _best_wide_candidate(work, table, part)
        else:
            best, guess = _best_candidate(work, table, part)
        best, ceiling = max(best + bonus - 1, 0), min(ceiling, size)  # only a candidate gains more
    by_candidate = best
    many = part.gain + 1 if part.width == 1 else MANY
    if size >= many and not work.wide and part.horizon != 2 and part.aim != FIT:
        best, guess = ceiling, -1
    if best < enough < part.gain and guess >= 0:
        best, guess = enough, UNSOUGHT
    if best < ceiling:
        top = work.top
        reader = open_reader(work, table, part.rows, size)
        for start in range(0, table.count, LANES):
            if table.ranked and table.gains[start] <= best:
                break
            seek(reader, start)
            gain, lane = most_parts(work, reader, bonus, best)
            if gain > best:
                best, guess = gain, table.columns[start + lane]
            if best >= ceiling or work.stop:
                break
        work.top = top
    part.gain = best
    bound_by_size(work, table, part)
    if guess != UNSOUGHT:
        part.hunch, part.stage = guess, BY_GAIN
        if part.lower < IMPOSSIBLE and _settles(work, part, best == by_candidate):
            part.guess = guess
    remember(work, part)


@kernel
def prepare(work: Work, table: Table, part: Part) -> None:
    """Bring a new part up to the gain bound."""
    bound_by_size(work, table, part)
    if part.lower == IMPOSSIBLE:
        return
    if part.guess < 0 and not part.key_low:
        identify(work, table, part)
        recall(work, part)
    if part.guess < 0 and part.stage < BY_GAIN and part.lower < IMPOSSIBLE:
        bound_by_gain(work, table, part, part.size - 1 if part.left == 2 else 0)


@inline
def limits_of(work: Work, part: Part) -> tuple[int, int]:
    """What three guesses can find, and the largest part that a guess may leave."""
    allowed = capacity(work, part.gain, one_fewer(part.left))
    return _in_three(work, part.gain), min(part.size - 1, allowed)


@inline
def _total_bounds(work: Work, part: Part, labels: int, in_three: int) -> IntLanes:
    bounds = all_ints(3 * part.size) - load_ints(work.counts + WIN * LANES)
    for label in range(labels):
        sizes = load_ints(work.counts + label * LANES)
        bounds = bounds - least(sizes, 1) + most(sizes - (part.gain - 1), 0)
    found = in_three
    while 1 < found < part.size:
        for label in range(labels):
            bounds = bounds + most(load_ints(work.counts + label * LANES) - found, 0)
        found = grown(work, part.gain, found)
    return bounds


@inline
def guess_bounds(work: Work, part: Part, labels: int, limits: tuple[int, int]) -> IntLanes:
    """For each guess just tallied, its own cost plus the size bounds of its parts."""
    in_three, largest_allowed = limits
    if part.aim == LOSS:
        bounds = loss_bounds(work, part, labels)
    elif part.aim == FIT:
        bounds = all_ints(0)
    else:
        bounds = _total_bounds(work, part, labels, in_three)
    wins, largest = load_ints(work.counts + WIN * LANES), all_ints(0)
    for label in range(labels):
        largest = most(largest, load_ints(work.counts + label * LANES))
    barred = at_least(largest, largest_allowed + 1)
    if work.candidates_only:
        barred = barred | equal(wins, 0)
    return most(bounds, barred & IMPOSSIBLE)


@kernel
def bound_by_sizes(work: Work, table: Table, part: Part) -> None:
    """Look one guess ahead: no guess can beat the least of `guess_bounds`."""
    top, lower, limits = work.top, IMPOSSIBLE, limits_of(work, part)
    if part.size >= MIRROR_SIZE and not table.stored:
        table = without_mirror_images(work, table, find_symmetry(work, table, part, True))
    reader = open_reader(work, table, part.rows, part.size)
    reader.largest = limits[1]
    for start in range(0, table.count, LANES):
        seek(reader, start)
        lower = min(lower, smallest_int(guess_bounds(work, part, tally(work, reader), limits)))
        if lower <= part.lower or work.stop:
            break
    work.top = top
    part.lower, part.stage = max(part.lower, lower), BY_SIZES
    remember(work, part)
