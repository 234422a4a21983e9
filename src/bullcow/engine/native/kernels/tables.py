"""Making smaller tables. A guess is dropped only in favour of a lower one that does as well."""

from bullcow.engine.model.constants import row_stride
from bullcow.engine.native.compiler.language import (
    inline,
    kernel,
    lowest_bit,
    new_bytes,
    new_ints,
    new_tables,
)
from bullcow.engine.native.compiler.vectors import (
    LANES,
    ByteLanes,
    all_bytes,
    all_ints,
    at_least,
    equal,
    largest_byte,
    least,
    load,
    load_ints,
    store,
    store_ints,
    store_kept,
    store_kept_ints,
    widen,
)
from bullcow.engine.native.kernels.counting import gains
from bullcow.engine.native.kernels.reading import open_reader, read, read_wide, seek
from bullcow.engine.native.kernels.replies import nibble
from bullcow.engine.native.kernels.symmetry import absent_symbols, is_lowest
from bullcow.engine.native.records import MARKING, Bytes, Ints, Part, Symmetry, Table, Work

MIRROR_SIZE = 150
"""From this size on, dropping mirror images from a table saves more than finding them costs."""

_row_stride = inline(row_stride)


@inline
def _described_rows(work: Work) -> int:
    return work.length + work.symbols if work.planes else 0


@kernel
def _new_table(work: Work, like: Table, count: int, height: int) -> Table:
    table = new_tables(work, 1)
    table.count, table.stride = count, _row_stride(count)
    table.stored, table.codes, table.ranked = like.stored, like.codes, 0
    table.columns, table.cells = (
        new_ints(work, table.stride),
        new_bytes(work, height * table.stride),
    )
    return table


@kernel
def _pad(table: Table, height: int) -> None:
    """Fill the last vector with copies of the last guess."""
    last = table.count - 1
    store_ints(table.columns + last, all_ints(table.columns[last]))
    for row in range(height):
        end = table.cells + (row * table.stride + last)
        store(end, all_bytes(end[0]))


@kernel
def _select(work: Work, table: Table, height: int, keep: Bytes) -> Table:
    """The columns whose `keep` is 1."""
    store(keep + table.count, all_bytes(0))
    count = 0
    for column in range(table.count):
        count += keep[column]
    if count == table.count:
        return table
    result, at = _new_table(work, table, count, height), 0
    old_stride, stride = table.stride, result.stride
    for start in range(0, table.count, LANES):
        kept = load(keep + start)
        if not largest_byte(kept):
            continue
        source, target = table.cells + start, result.cells + at
        for row in range(height):
            store_kept(target + row * stride, load(source + row * old_stride), kept)
        at += store_kept_ints(result.columns + at, load_ints(table.columns + start), kept)
    _pad(result, height)
    return result


@inline
def _first_place(work: Work, table: Table, start: int, symbol: int) -> ByteLanes:
    """Where each guess first has a symbol, or 255."""
    place = all_bytes(255)
    for position in range(work.length):
        has = equal(load(table.cells + (position * table.stride + start)), symbol)
        place = least(place, (all_bytes(255) - has) | position)
    return place


@kernel
def without_spare_symbols(work: Work, table: Table, part: Part) -> Table:
    """A table without the guesses that differ only in symbols that no candidate has.

    Symbols in no candidate all get the same replies, so guesses need only the lowest of them.
    """
    absent = 0 if table.stored or not work.planes else absent_symbols(work, table, part)
    if not absent & (absent - 1):
        return table
    keep = new_bytes(work, table.stride)
    for start in range(0, table.count, LANES):
        kept, rest = all_bytes(1), absent & (absent - 1)
        before = _first_place(work, table, start, lowest_bit(absent))
        while rest:
            place = _first_place(work, table, start, lowest_bit(rest))
            kept = kept & (equal(place, 255) if work.guesses_repeat else at_least(place, before))
            before, rest = place, rest & (rest - 1)
        store(keep + start, kept)
    return _select(work, table, _described_rows(work), keep)


@inline
def _lowest_of_reorderings(work: Work, table: Table, symmetry: Symmetry, start: int) -> ByteLanes:
    """`is_lowest` for a vector of guesses, where no symmetry renames a symbol."""
    cells, lowest = table.cells + start, all_bytes(1)
    for i in range(1, symmetry.count):
        stays = all_bytes(1)
        for position in range(work.length - 1, -1, -1):
            own = load(cells + position * table.stride)
            moved = load(cells + nibble(symmetry.orders[i], position) * table.stride)
            stays = at_least(moved, own) & (stays | equal(equal(moved, own), 0))
        lowest = lowest & stays
    return lowest


@kernel
def without_mirror_images(work: Work, table: Table, symmetry: Symmetry) -> Table:
    """One guess from each class. This serves the set itself, and not its parts."""
    if symmetry.trivial:
        return table
    keep = new_bytes(work, table.stride)
    for start in range(0, table.count, LANES):
        if work.stop:
            return table
        if not work.renames_symbols:
            store(keep + start, _lowest_of_reorderings(work, table, symmetry, start))
            continue
        for column in range(start, min(start + LANES, table.count)):
            keep[column] = is_lowest(work, symmetry, table.columns[column])
    keep[0] = 1
    return _select(work, table, _described_rows(work), keep)


@kernel
def table_of(work: Work, codes: Ints, count: int) -> Table:
    """A table of the given guesses."""
    height = _described_rows(work)
    table = _new_table(work, work.guesses, count, height)
    for row in range(height):
        for start in range(0, count, LANES):
            store(table.cells + (row * table.stride + start), all_bytes(0))
    for column in range(count):
        table.columns[column] = codes[column]
        for position in range(work.length if height else 0):
            symbol = nibble(work.packed[codes[column]], position)
            table.cells[position * table.stride + column] = symbol
            copy = 1 << position if work.rule == MARKING else 1
            table.cells[(work.length + symbol) * table.stride + column] += copy
    _pad(table, height)
    return table


@kernel
def stored_table(work: Work, table: Table, part: Part) -> Table:
    """The set's own rows, numbered from 0, with their replies stored."""
    result = _new_table(work, table, table.count, part.size)
    result.stored, result.columns, result.codes = 1, table.columns, new_ints(work, part.size)
    for i in range(part.size):
        result.codes[i] = table.codes[part.rows[i]]
    top = work.top
    reader = open_reader(work, table, part.rows, part.size)
    row = new_bytes(work, 2 * LANES)
    for start in range(0, table.count, LANES):
        seek(reader, start)
        for i in range(part.size):
            if work.wide:
                read_wide(work, reader, i, row)
            labels = load(row) if work.wide else read(reader, i)
            store(result.cells + (i * result.stride + start), labels)
    work.top = top
    return result


@kernel
def _pack_columns(table: Table, height: int, per_word: int, words: Ints, hashes: Ints) -> None:
    base = 1 << 32 // per_word
    for start in range(0, table.count, LANES):
        mixed = all_ints(0)
        for first in range(0, height, per_word):
            word = all_ints(0)
            for row in range(first, min(height, first + per_word)):
                word = word * base + widen(load(table.cells + (row * table.stride + start)))
            store_ints(words + (first // per_word * table.stride + start), word)
            mixed = (mixed + word) * 0x2C9277B5
        store_ints(hashes + start, mixed)


@kernel
def without_duplicates(work: Work, table: Table, height: int) -> Table:
    """One guess for each distinct column. Hashes find the matches, and comparing confirms them."""
    keep, stride = new_bytes(work, table.stride), table.stride
    per_word = 4 if work.wide else 6
    top, depth, bits = work.top, (height + per_word - 1) // per_word, 8
    while 1 << bits < 8 * table.count:
        bits += 1
    words, hashes = new_ints(work, depth * stride), new_ints(work, stride)
    _pack_columns(table, height, per_word, words, hashes)
    latest = new_ints(work, 1 << bits)
    for slot in range(1 << bits):
        latest[slot] = 0
    for column in range(table.count):
        slot = hashes[column] >> (32 - bits) & ((1 << bits) - 1)
        other, same = latest[slot], 0
        latest[slot] = column
        if hashes[other] == hashes[column] and column:
            while same < depth and words[same * stride + other] == words[same * stride + column]:
                same += 1
        keep[column] = same < depth
    work.top = top
    return _select(work, table, height, keep)


@kernel
def ranked_table(work: Work, table: Table, part: Part, bonus: int) -> Table:
    """A stored table of the set's own rows, with the guesses in order of their gain on it."""
    count, size = table.count, part.size
    result = _new_table(work, table, count, size)
    result.ranked, result.gains, result.codes = 1, new_bytes(work, count), new_ints(work, size)
    top, found, order = work.top, new_bytes(work, table.stride), new_ints(work, count)
    reader, places = open_reader(work, table, part.rows, size), new_ints(work, 64)
    for start in range(0, count, LANES):
        seek(reader, start)
        store(found + start, gains(work, reader, bonus))
    for gain in range(64):
        places[gain] = 0
    for column in range(count):
        places[found[column]] += 1
    at = 0
    for gain in range(63, -1, -1):
        places[gain], at = at, at + places[gain]
    for column in range(count):
        gain = found[column]
        at = places[gain]
        order[at], result.gains[at], result.columns[at] = column, gain, table.columns[column]
        places[gain] = at + 1
    for i in range(size):
        result.codes[i] = table.codes[part.rows[i]]
    for i in range(0, size, 4):  # four rows at a time share each look at the order
        first, stride = min(i, size - 4), result.stride
        rows, target = reader.places + first, result.cells + first * stride
        a, b = table.cells + rows[0], table.cells + rows[1]
        c, d = table.cells + rows[2], table.cells + rows[3]
        for at in range(count):
            column = order[at]
            target[at], target[stride + at] = a[column], b[column]
            target[2 * stride + at], target[3 * stride + at] = c[column], d[column]
    _pad(result, size)
    work.top = top
    return result
