"""Counting parts in games with too many replies to give each its own counter in a register.

A small set's rows are compared with each other, which needs no counters at all. A larger set's
labels are read in vectors and counted one by one. Without planes, they are read one by one too.
"""

from bullcow.engine.model.constants import IMPOSSIBLE, WIN
from bullcow.engine.native.compiler.language import inline, kernel, new_bytes, new_ints
from bullcow.engine.native.compiler.vectors import (
    LANES,
    ByteLanes,
    all_bytes,
    all_ints,
    at_least,
    equal,
    first_set,
    largest_byte,
    least,
    load,
    load_ints,
    store,
    store_ints,
    widen,
)
from bullcow.engine.native.kernels.reading import has_spreads, read_wide, spreads
from bullcow.engine.native.kernels.replies import label_rows
from bullcow.engine.native.records import PAIRWISE_SIZE, Bytes, Ints, Reader, Work


@inline
def is_pairwise(work: Work, size: int) -> bool:
    return work.planes > 0 and size <= PAIRWISE_SIZE


@inline
def _read_rows(work: Work, reader: Reader, planes: int) -> Bytes:
    rows = new_bytes(work, (planes * reader.size + 1) * LANES)
    for i in range(reader.size):
        read_wide(work, reader, i, rows + planes * i * LANES)
    return rows


@inline
def _same(rows: Bytes, i: int, j: int, planes: int) -> ByteLanes:
    """The guesses to which two secrets give the same reply."""
    mine, theirs = rows + planes * i * LANES, rows + planes * j * LANES
    same = equal(load(mine), load(theirs))
    return same if planes == 1 else same & equal(load(mine + LANES), load(theirs + LANES))


@inline
def _is_repeat(rows: Bytes, i: int, planes: int) -> ByteLanes:
    repeat = all_bytes(0)
    for j in range(i):
        repeat = repeat | _same(rows, i, j, planes)
    return repeat


@inline
def _is_win(rows: Bytes, i: int, planes: int) -> ByteLanes:
    win = equal(load(rows + planes * i * LANES), WIN)
    return win if planes == 1 else win & equal(load(rows + (2 * i + 1) * LANES), 0)


@inline
def _tally_pairwise(work: Work, reader: Reader, planes: int) -> int:
    """Count parts by comparing secrets in pairs. A part's size goes under its first member."""
    rows, wins = _read_rows(work, reader, planes), all_bytes(0)
    for i in range(reader.size):
        size, win = all_bytes(1), _is_win(rows, i, planes)
        for j in range(i + 1, reader.size):
            size = size - _same(rows, i, j, planes)  # all ones is -1
        first = equal(_is_repeat(rows, i, planes) | win, 0)
        store_ints(work.counts + (WIN + 1 + i) * LANES, widen(size & first))
        wins = wins | win
    store_ints(work.counts, all_ints(0))
    store_ints(work.counts + WIN * LANES, widen(wins & 1))
    return WIN + 1 + reader.size


@inline
def _has_few_labels(work: Work, reader: Reader) -> bool:
    """Whether a counter for every label costs less than numbering those that occur."""
    return work.planes > 0 and work.labels <= 16 * reader.size


@inline
def _high_unit(work: Work) -> int:
    """What 1 in the high plane adds to a label."""
    return 1 << work.low_bits if work.planes == 2 else 0


@kernel
def _tally_labels(work: Work, reader: Reader) -> int:
    counts, row, high = work.counts, new_bytes(work, 2 * LANES), _high_unit(work)
    for label in range(work.labels):
        store_ints(counts + label * LANES, all_ints(0))
    for i in range(reader.size):
        read_wide(work, reader, i, row)
        for lane in range(LANES):
            counts[(row[lane] + row[LANES + lane] * high) * LANES + lane] += 1
    return work.labels


@inline
def _list_hopefuls(work: Work, reader: Reader, to_beat: int, lanes: Ints) -> int:
    """Write the lanes whose guesses might make more parts than this, and count them."""
    if to_beat > 0 and has_spreads(work, reader):
        store_ints(lanes, spreads(reader) + 1)  # a win is one part more
    else:
        store_ints(lanes, all_ints(IMPOSSIBLE))
    count = 0
    for lane in range(LANES):
        hopeful = lanes[lane] > to_beat
        lanes[count], count = lane, count + hopeful
    return count


@kernel
def _count_labels_seen(work: Work, reader: Reader, to_beat: int) -> None:
    """Count each guess's parts into label 0, and its wins into WIN."""
    top, row, lanes = work.top, new_bytes(work, 2 * LANES), new_ints(work, LANES)
    seen, parts = new_bytes(work, work.labels * LANES), all_ints(0)
    hopefuls, high = _list_hopefuls(work, reader, to_beat, lanes), _high_unit(work)
    labels = work.labels if hopefuls else WIN + 1
    for label in range(labels):
        store(seen + label * LANES, all_bytes(0))
    for i in range(reader.size if hopefuls else 0):
        read_wide(work, reader, i, row)
        for at in range(hopefuls):
            lane = lanes[at]
            seen[(row[lane] + row[LANES + lane] * high) * LANES + lane] = 1
    for first in range(0, labels, 255):
        some = all_bytes(0)
        for label in range(first, min(first + 255, labels)):
            some = some + load(seen + label * LANES)
        parts = parts + widen(some)
    store_ints(work.counts, parts)
    store_ints(work.counts + WIN * LANES, widen(load(seen + WIN * LANES)))
    work.top = top


@kernel
def _tally_scalar(work: Work, reader: Reader) -> int:
    table, slots = reader.table, 0
    labels = new_ints(work, reader.size)
    for lane in range(LANES):
        if work.stop and lane:
            break
        guess = table.columns[reader.start + lane]
        needed = label_rows(work, table, reader.rows, reader.size, guess, labels)
        while slots < needed:
            store_ints(work.counts + slots * LANES, all_ints(0))
            slots += 1
        for i in range(reader.size):
            work.counts[labels[i] * LANES + lane] += 1
    return slots


@kernel
def tally_wide(work: Work, reader: Reader) -> int:
    top = work.top
    if is_pairwise(work, reader.size):
        one = work.planes == 1  # as a constant, it gives each case its own loops
        labels = _tally_pairwise(work, reader, 1) if one else _tally_pairwise(work, reader, 2)
    elif _has_few_labels(work, reader):
        labels = _tally_labels(work, reader)
    else:
        labels = _tally_scalar(work, reader)
    work.top = top
    return labels


@inline
def allowed_gains(work: Work, parts: ByteLanes, wins: ByteLanes, bonus: int) -> ByteLanes:
    """The parts of each guess with the bonus for a candidate, or 0 if it may not be played."""
    parts = parts + (wins & bonus)
    return parts & wins if work.candidates_only else parts


@inline
def best_lane(parts: ByteLanes, to_beat: int) -> tuple[int, int]:
    """The greatest gain and its lane, or `to_beat` if none is greater."""
    if first_set(at_least(parts, min(to_beat, 254) + 1)) == LANES:
        return to_beat, 0
    best = largest_byte(parts)
    return best, first_set(equal(parts, best))


@inline
def _most_parts_pairwise(
    work: Work, reader: Reader, bonus: int, to_beat: int, planes: int
) -> tuple[int, int]:
    top = work.top
    rows, parts, wins = _read_rows(work, reader, planes), all_bytes(reader.size), all_bytes(0)
    for i in range(reader.size):
        parts, wins = parts + _is_repeat(rows, i, planes), wins | _is_win(rows, i, planes)
    work.top = top
    return best_lane(allowed_gains(work, parts, wins, bonus), to_beat)


@kernel
def most_parts_wide(work: Work, reader: Reader, bonus: int, to_beat: int) -> tuple[int, int]:
    if is_pairwise(work, reader.size):
        if work.planes == 1:
            return _most_parts_pairwise(work, reader, bonus, to_beat, 1)
        return _most_parts_pairwise(work, reader, bonus, to_beat, 2)
    counts, best, chosen = work.counts, to_beat, 0
    if _has_few_labels(work, reader):
        _count_labels_seen(work, reader, to_beat - bonus)
    else:
        parts = all_ints(0)
        for label in range(tally_wide(work, reader)):
            parts = parts + least(load_ints(counts + label * LANES), 1)
        store_ints(counts, parts)
    store_ints(counts, load_ints(counts) + load_ints(counts + WIN * LANES) * bonus)
    for lane in range(LANES):
        if counts[lane] > best and (counts[WIN * LANES + lane] or not work.candidates_only):
            best, chosen = counts[lane], lane
    return best, chosen
