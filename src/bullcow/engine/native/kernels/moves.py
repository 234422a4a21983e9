"""Listing the guesses worth trying on a set, the most promising first."""

from bullcow.engine.model.constants import IMPOSSIBLE, NO_LIMIT, WIN
from bullcow.engine.native.compiler.language import allocator, inline, kernel, new_ints, new_longs
from bullcow.engine.native.compiler.vectors import (
    LANES,
    FloatLanes,
    all_ints,
    float_bits,
    least,
    load_ints,
    most,
    smallest_int,
    store_ints,
    to_floats,
)
from bullcow.engine.native.kernels.bounds import guess_bounds, limits_of
from bullcow.engine.native.kernels.counting import is_screened, most_parts, tally
from bullcow.engine.native.kernels.parts import bonus_of
from bullcow.engine.native.kernels.reading import open_reader, seek
from bullcow.engine.native.kernels.symmetry import find_symmetry, is_lowest
from bullcow.engine.native.kernels.tables import MIRROR_SIZE, without_mirror_images
from bullcow.engine.native.records import FIT, Moves, Part, Table, Work

SYMMETRY_SIZE = 8
"""In smaller sets, trying mirror images is quicker than finding them."""

new_moves = allocator(Moves)


@inline
def _log2(x: FloatLanes) -> FloatLanes:
    """Approximate the logarithm in each lane.

    Within 0.001: a float's bits are nearly its logarithm, and a cubic mends the rest.
    """
    bits = float_bits(x)
    fraction = to_floats(bits & 0x7FFFFF) * 2.0**-23
    bend = (fraction - fraction * fraction) * (fraction * -0.1564 + 0.4209)
    return to_floats(bits - (127 << 23)) * 2.0**-23 + bend


@inline
def _estimates(work: Work, part: Part, labels: int) -> FloatLanes:
    """A guess at each guess's cost: a part of s costs about 2s - 1, plus a term in s log s."""
    crowding, gains = to_floats(all_ints(0)), load_ints(work.counts + WIN * LANES)
    for label in range(labels):
        sizes = load_ints(work.counts + label * LANES)
        gains = gains + least(sizes, 1)
        beyond_a_pair = to_floats(most(sizes - 2, 0))
        crowding = crowding + to_floats(sizes) * _log2(beyond_a_pair * 0.06 + 1.0)
    return to_floats(all_ints(3 * part.size) - gains) + crowding * 0.55


@inline
def _risks(work: Work, labels: int) -> FloatLanes:
    """A guess at how likely each guess is to break the limit. The largest parts count most."""
    risks = to_floats(all_ints(1) - load_ints(work.counts + WIN * LANES))
    for label in range(labels):
        sizes = to_floats(load_ints(work.counts + label * LANES))
        risks = risks + sizes * sizes
    return risks


@inline
def _sink(moves: Moves, at: int, item: int) -> None:
    heap = moves.heap
    while 2 * at + 1 < moves.count:
        child = 2 * at + 1
        child += child + 1 < moves.count and heap[child + 1] < heap[child]
        if item <= heap[child]:
            break
        heap[at], at = heap[child], child
    heap[at] = item


@kernel
def _make_heap(moves: Moves) -> None:
    for at in range(moves.count // 2 - 1, -1, -1):
        _sink(moves, at, moves.heap[at])


@kernel
def next_column(moves: Moves) -> int:
    """Take the most promising guess that is left."""
    best = moves.heap[0]
    moves.count -= 1
    _sink(moves, 0, moves.heap[moves.count])
    moves.heap[moves.count] = best
    return best & 0xFFFFFFFF


@kernel
def _keep_best(moves: Moves, width: int) -> int:
    """Cut the list down to `width` guesses, and give the estimate that a newcomer must beat."""
    _make_heap(moves)
    for _ in range(width):
        next_column(moves)
    for i in range(width):
        moves.heap[i] = moves.heap[moves.count + i]
    moves.count = width
    return moves.heap[0] >> 32


@kernel
def keep_first(moves: Moves, width: int) -> None:
    """Make a heap of the best `width` guesses."""
    if width != NO_LIMIT and moves.count > width:
        _keep_best(moves, width)
    _make_heap(moves)


@kernel
def list_moves(work: Work, table: Table, part: Part, budget: int) -> Moves:
    """The guesses whose bounds are under the budget: at most `part.width`, and no mirror images."""
    wanted = part.size >= (MIRROR_SIZE if part.width == 1 else SYMMETRY_SIZE)
    wanted |= work.renames_apart > 0
    symmetry = find_symmetry(work, table, part, wanted)
    if part.size >= MIRROR_SIZE and not table.stored:
        table = without_mirror_images(work, table, symmetry)
    moves, limits = new_moves(work, 1), limits_of(work, part)
    moves.heap, moves.bounds = new_longs(work, table.count), new_ints(work, table.stride)
    moves.table, moves.count, moves.least_left_out = table, 0, IMPOSSIBLE
    top, to_beat = work.top, 0x7F000000
    reader, estimates = open_reader(work, table, part.rows, part.size), new_ints(work, LANES)
    reader.largest = limits[1]
    for start in range(0, table.count, LANES):
        if work.stop:
            break
        seek(reader, start)
        if is_screened(work, part.size) and bonus_of(part):
            lower = 3 * part.size - most_parts(work, reader, 1, 0)[0]
            if lower >= budget or smallest_int(float_bits(to_floats(all_ints(lower)))) >= to_beat:
                moves.least_left_out = min(moves.least_left_out, lower)
                continue
        labels = tally(work, reader)
        bounds = guess_bounds(work, part, labels, limits)
        if smallest_int(bounds) >= budget:
            moves.least_left_out = min(moves.least_left_out, smallest_int(bounds))
            continue
        # Positive floats sort as their bits do.
        scores = _risks(work, labels) if part.aim == FIT else _estimates(work, part, labels)
        ranks = float_bits(scores)
        if smallest_int(ranks) >= to_beat:
            continue
        store_ints(moves.bounds + start, bounds)
        store_ints(estimates, ranks)
        for column in range(start, min(start + LANES, table.count)):
            estimate = estimates[column - start]
            if moves.bounds[column] >= budget:
                moves.least_left_out = min(moves.least_left_out, moves.bounds[column])
            elif estimate < to_beat and is_lowest(work, symmetry, table.columns[column]):
                moves.heap[moves.count] = estimate << 32 | column
                moves.count += 1
        if part.width != NO_LIMIT and moves.count >= 2 * part.width:
            to_beat = _keep_best(moves, part.width)
    keep_first(moves, part.width)
    work.top = top
    return moves
