"""The cache of what is known about sets."""

from bullcow.engine.model.constants import IMPOSSIBLE, NO_LIMIT
from bullcow.engine.native.compiler.language import (
    inline,
    kernel,
    new_longs,
    prefetch_entry,
    shift_down,
)
from bullcow.engine.native.kernels.canonical import canonical_code, find_names, original_guess
from bullcow.engine.native.records import FIT, TOTAL, Entry, Part, Table, Work

GOLDEN = 0x9E3779B97F4A7C15 - 2**64
"""An odd multiplier that spreads small numbers over 64 bits."""


@inline
def _mix(x: int) -> int:
    """The output function of the SplitMix64 generator."""
    x = (x ^ shift_down(x, 30)) * (0xBF58476D1CE4E5B9 - 2**64)
    x = (x ^ shift_down(x, 27)) * (0x94D049BB133111EB - 2**64)
    return x ^ shift_down(x, 31)


@inline
def _bucket(work: Work, part: Part) -> Entry:
    return work.cache + (part.key_high & work.cache_mask) * 2


@inline
def _add_member(low: int, high: int, code: int) -> tuple[int, int]:
    mixed = _mix((2 * code + 1) * GOLDEN)
    return low + mixed, high + (mixed ^ shift_down(mixed, 29)) * GOLDEN


@kernel
def identify(work: Work, table: Table, part: Part) -> None:
    """Give a part its key, of 128 bits over the members and the settings, and fetch its bucket."""
    width = NO_LIMIT if part.aim == FIT else part.width  # a tree fits, however it was found
    setting = (part.left << 21 | width) << 1 | work.candidates_only | work.sketching << 62
    if width != NO_LIMIT:
        setting += min(width, work.breadth) << 43
    if part.aim != TOTAL:
        setting += _mix((0 if part.aim == FIT else work.worth_keys[part.horizon]) + part.aim) << 1
    low, high = _mix((-2 * setting - 1) * GOLDEN), _mix((-2 * setting - 2) * GOLDEN)
    size, rows, numbers = part.size, part.rows, table.codes
    part.canonical = 0 < work.canonical_size <= size and width == NO_LIMIT and not work.sketching
    if part.canonical:
        names = part.names = new_longs(work, 17 * work.length)
        top, length, packed, codes = work.top, work.length, work.packed, new_longs(work, size)
        for i in range(size):
            codes[i] = packed[numbers[rows[i]]]
        find_names(work, codes, size, names)
        for i in range(size):
            code = canonical_code(length, names, codes[i])
            low, high = _add_member(low, high, code)
        work.top = top
    else:
        for i in range(size):
            code = numbers[rows[i]]
            low, high = _add_member(low, high, code)
    part.key_low, part.key_high = low, high
    prefetch_entry(_bucket(work, part))


@inline
def recall(work: Work, part: Part) -> None:
    """Add what the cache knows of a part that has its key."""
    for way in range(2):
        entry = _bucket(work, part) + way
        if entry.key_low == part.key_low and entry.key_high == part.key_high:
            lower = entry.lower
            if part.aim == FIT:
                lower = IMPOSSIBLE if lower >= part.width else 0
            part.lower, part.guess = max(part.lower, lower), entry.guess
            part.gain, part.stage = min(part.gain, entry.gain), entry.rank & 3
            if part.canonical and part.guess >= 0:
                part.guess = original_guess(work, part.names, part.guess)


@kernel
def remember(work: Work, part: Part) -> None:
    """Store what is known of a part in the cache.

    Each bucket keeps its largest set and its latest. A stopped search knows nothing for sure.

    Of a set for which no fitting tree was found, it keeps how widely that was sought.
    """
    if work.stop or not part.key_low:
        return
    entry = _bucket(work, part)
    if (entry + 1).key_low == part.key_low or entry.rank >> 2 > part.size:
        entry = entry + 1
    entry.key_low, entry.key_high = part.key_low, part.key_high
    entry.lower, entry.guess, entry.gain = part.lower, part.guess, part.gain
    entry.rank = part.size << 2 | part.stage
    if part.aim == FIT and part.lower:
        entry.lower = part.width
    if part.canonical and part.guess >= 0:
        entry.guess = canonical_code(work.length, part.names, work.packed[part.guess])
