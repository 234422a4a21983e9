"""Choosing a guess by a score of its part sizes. Ties go to a candidate, then the lowest code."""

from bullcow.engine.model.constants import IMPOSSIBLE, LARGEST_PART, MOST_PARTS, WIN
from bullcow.engine.native.compiler.language import inline, kernel, new_longs
from bullcow.engine.native.compiler.vectors import (
    LANES,
    equal,
    load_ints,
    most,
    smallest_int,
    store_ints,
)
from bullcow.engine.native.kernels.counting import is_screened, most_parts, tally
from bullcow.engine.native.kernels.reading import open_reader, seek
from bullcow.engine.native.kernels.symmetry import find_symmetry
from bullcow.engine.native.kernels.tables import MIRROR_SIZE, table_of, without_mirror_images
from bullcow.engine.native.records import Part, Reader, Table, Work

WORST = 2**63 - 1


@inline
def _ideal(work: Work, size: int, parts: int) -> int:
    """The best score that so many parts allow: that of an even split."""
    if work.policy == MOST_PARTS:
        return -parts
    if work.policy == LARGEST_PART:
        return (size + parts - 1) // parts
    each, larger = size // parts, size % parts
    return work.weights[each] * (parts - larger) + work.weights[each + 1] * larger


@kernel
def _best_by_sizes(work: Work, reader: Reader) -> tuple[int, int]:
    labels, counts, lane = tally(work, reader), work.counts, 0
    barred = equal(load_ints(counts + WIN * LANES), 0) & (work.candidates_only * IMPOSSIBLE)
    if work.policy == LARGEST_PART:
        largest = barred
        for label in range(labels):
            largest = most(largest, load_ints(counts + label * LANES))
        store_ints(counts, largest)
        best = smallest_int(largest)
        while counts[lane] != best:
            lane += 1
        return WORST if best == IMPOSSIBLE else best, lane
    top = work.top
    scores, weights = new_longs(work, LANES), work.weights
    for i in range(LANES):
        scores[i] = 0
        for label in range(labels):
            scores[i] += weights[counts[label * LANES + i]]
        if work.candidates_only and not counts[WIN * LANES + i]:
            scores[i] = WORST
        if scores[i] < scores[lane]:
            lane = i
    work.top = top
    return scores[lane], lane


@kernel
def _scan(work: Work, table: Table, part: Part, best: int, guess: int) -> tuple[int, int]:
    """The first guess in a table with the least score, if that is under `best`."""
    reader, size = open_reader(work, table, part.rows, part.size), part.size
    perfect = _ideal(work, size, min(size, work.replies))
    for start in range(0, table.count, LANES):
        if best <= perfect or work.stop:
            break
        seek(reader, start)
        score, lane = perfect, 0
        if work.policy == MOST_PARTS or is_screened(work, size):
            to_beat = -best if work.policy == MOST_PARTS and best != WORST else 0
            parts, lane = most_parts(work, reader, 0, to_beat)
            score = _ideal(work, size, parts) if parts else WORST
        if score < best and work.policy != MOST_PARTS:
            score, lane = _best_by_sizes(work, reader)
        if score < best:
            best, guess = score, table.columns[start + lane]
    return best, guess


@kernel
def greedy_guess(work: Work, table: Table, part: Part) -> int:
    """The guess with the least score under a heuristic.

    The candidates go first, so that any other guess has to be strictly better.
    """
    top = work.top
    symmetry = find_symmetry(work, table, part, part.size >= MIRROR_SIZE)
    only, work.candidates_only = work.candidates_only, 1
    candidates = table
    if not table.stored:
        candidates = without_mirror_images(work, table_of(work, part.rows, part.size), symmetry)
    best, guess = _scan(work, candidates, part, WORST, part.rows[0])
    work.candidates_only = only
    if not work.candidates_only:
        best, guess = _scan(work, without_mirror_images(work, table, symmetry), part, best, guess)
    work.top = top
    return guess
