"""A vector of replies at a time: from a stored table, or worked out on the spot.

A reply is a sum with one term for each position of the secret. The term depends only on that
position, its symbol, and which occurrence of the symbol it is. So the few terms that a set uses
are made once for each vector of guesses, and its secrets just add them up.

A label here need only tell the replies to one guess apart, with WIN for the win. It has a low byte
and, in games with more than 256 labels, a high one. Each is called a plane. The dot game's terms
have a third, for `spreads`.
"""

from bullcow.engine.model.constants import WIN
from bullcow.engine.native.compiler.language import (
    allocator,
    inline,
    kernel,
    new_bytes,
    new_ints,
    new_longs,
    prefetch,
)
from bullcow.engine.native.compiler.vectors import (
    LANES,
    ByteLanes,
    IntLanes,
    all_bytes,
    at_least,
    equal,
    halved,
    high_nibbles,
    least,
    load,
    most,
    store,
    widen,
)
from bullcow.engine.native.kernels.replies import mirror, nibble
from bullcow.engine.native.records import (
    COUNTING,
    MARKING,
    MATCHING,
    MULTIPLYING,
    Bytes,
    Ints,
    Reader,
    Table,
    Work,
)

GUESSES_PER_STEP = 128
"""Fixed, so that a limit on steps means the same on every processor."""

new_readers = allocator(Reader)


@kernel
def open_reader(work: Work, table: Table, rows: Ints, size: int) -> Reader:
    reader, length = new_readers(work, 1), work.length
    reader.table, reader.rows, reader.size, reader.length = table, rows, size, length
    reader.term_count, reader.rule, reader.largest = 0, work.rule, size
    vectors = table.count // GUESSES_PER_STEP + 1
    if work.wide:
        vectors = vectors * (1 + min(size, 128) // 8) if work.planes else table.count
    work.steps += (size + 4) * vectors
    if table.stored:
        reader.places = new_longs(work, size)
        for i in range(size):
            reader.places[i] = rows[i] * table.stride
    if table.stored or not work.planes:
        return reader
    kinds = length * length * 16
    reader.offsets, reader.terms = new_ints(work, size * length), new_ints(work, kinds)
    offset_of = new_ints(work, kinds)
    for term in range(kinds):
        offset_of[term] = -1
    counts_copies = work.rule == COUNTING or work.rule == MARKING
    for i in range(size):
        secret, occurrences = work.packed[rows[i]], 0
        for position in range(length):
            symbol = nibble(secret, position)
            earlier = nibble(occurrences, symbol)
            term = (earlier * length + position) * 16 + symbol
            occurrences += counts_copies << 4 * symbol
            if offset_of[term] < 0:
                offset_of[term] = reader.term_count * LANES
                reader.terms[reader.term_count] = earlier << 8 | position << 4 | symbol
                reader.term_count += 1
            reader.offsets[i * length + position] = offset_of[term]
    reader.sums = new_bytes(work, 3 * reader.term_count * LANES)
    reader.mirror = 17 * length + 1 if work.rule == MATCHING else mirror(length)
    return reader


@kernel
def _make_other_terms(reader: Reader) -> None:
    cells, stride, length = reader.table.cells + reader.start, reader.table.stride, reader.length
    for i in range(reader.term_count):
        term, low = reader.terms[i], reader.sums + i * LANES
        symbol, position, high = term & 15, (term >> 4) & 15, low + reader.term_count * LANES
        played = load(cells + position * stride)
        if reader.rule == MATCHING:
            # The 16s make the fold in `read` turn every sum round, so that a win comes out as WIN.
            store(low, (equal(played, symbol) & 1) + 16)
        elif reader.rule == MULTIPLYING:
            store(low, played * symbol)
            store(high, high_nibbles(played * symbol))
            store(high + reader.term_count * LANES, halved(played * symbol))
        else:
            # Marks say which positions are bulls and how many copies of each symbol match. So do
            # a bit for each bull, and one for the guess's k-th copy where the secret has a k-th.
            places = load(cells + (length + symbol) * stride)
            bull = places & (1 << position)
            for _ in range(term >> 8):
                places = places & (places - 1)
            match = places & (all_bytes(0) - places)
            store(low, bull + match * (1 << length) if length <= 4 else bull)
            store(high, match)


@inline
def seek(reader: Reader, start: int) -> None:
    """Move to the guesses from column `start` on."""
    reader.start = start
    if reader.rule != COUNTING:
        if reader.term_count:
            _make_other_terms(reader)
        return
    cells, stride, length = reader.table.cells + start, reader.table.stride, reader.length
    terms, sums = reader.terms, reader.sums
    for i in range(reader.term_count):
        symbol, position, earlier = terms[i] & 15, (terms[i] >> 4) & 15, terms[i] >> 8
        bull = equal(load(cells + position * stride), symbol) & 1
        match = at_least(load(cells + (length + symbol) * stride), earlier + 1) & (length + 2)
        store(sums + i * LANES, bull + match)


@inline
def read_stored(place: Bytes) -> ByteLanes:
    prefetch(place + 4 * LANES)
    return load(place)


@inline
def read(reader: Reader, i: int) -> ByteLanes:
    """The labels that the i-th secret gives to the current guesses, in a game that is not wide."""
    table, length = reader.table, reader.length
    if table.stored:
        return read_stored(table.cells + (reader.places[i] + reader.start))
    offsets, sums = reader.offsets + i * length, reader.sums
    x = load(sums + offsets[0])
    for position in range(1, 6):  # a fixed count unrolls, and longer codes are wide
        if position < length:
            x = x + load(sums + offsets[position])
    return least(x, all_bytes(reader.mirror) - x)


@inline
def _sum(reader: Reader, i: int, plane: int) -> ByteLanes:
    offsets = reader.offsets + i * reader.length
    sums = reader.sums + plane * reader.term_count * LANES
    x = load(sums + offsets[0])
    for position in range(1, reader.length):
        x = x + load(sums + offsets[position])
    return x


@inline
def _read_product(work: Work, reader: Reader, i: int, place: Bytes) -> None:
    low = _sum(reader, i, 0) + (WIN + 1)
    store(place, low)
    if work.planes == 2:
        # The terms' sixteens fit in a byte, and the low plane gives what they leave over.
        sixteens = _sum(reader, i, 1)
        store(place + LANES, high_nibbles(sixteens + high_nibbles(low - sixteens * 16)))
    secret, columns = reader.rows[i], reader.table.columns + reader.start
    if columns[0] <= secret <= columns[LANES - 1]:
        for lane in range(LANES):
            if columns[lane] == secret:
                place[lane], place[LANES + lane] = WIN, 0


@inline
def has_spreads(work: Work, reader: Reader) -> bool:
    """Whether `spreads` can be used.

    They need the dot game's terms, which a stored table lacks, and sums that fit a byte.
    """
    return reader.rule == MULTIPLYING and reader.term_count > 0 and work.replies <= 2 * 256


@inline
def spreads(reader: Reader) -> IntLanes:
    """A bound on how many values each guess's products take, from their least and greatest.

    The terms are halved so that their sum fits a byte, and so each position may hide 1.
    """
    lowest, highest = all_bytes(255), all_bytes(0)
    for i in range(reader.size):
        halves = _sum(reader, i, 2)
        lowest, highest = least(lowest, halves), most(highest, halves)
    return widen(highest - lowest) * 2 + (reader.length + 1)


@inline
def read_wide(work: Work, reader: Reader, i: int, place: Bytes) -> None:
    """`read` for any game with planes. It stores them side by side, and needs room for two."""
    table, every = reader.table, (1 << reader.length) - 1
    if table.stored:
        at = reader.places[i] + reader.start
        store(place, load(table.cells + at))
        if work.planes == 2:
            store(place + LANES, load(work.high_cells + at))
    elif reader.rule == MULTIPLYING:
        _read_product(work, reader, i, place)
    elif reader.rule != MARKING:
        x = _sum(reader, i, 0)
        store(place, least(x, all_bytes(reader.mirror) - x))
    elif work.planes == 1:
        store(place, _sum(reader, i, 0) ^ ((work.labels - 1) ^ WIN))
    else:
        store(place, _sum(reader, i, 0) ^ (every ^ WIN))
        store(place + LANES, _sum(reader, i, 1) ^ every)
