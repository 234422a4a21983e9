"""One reply at a time, as a label: a small number, with WIN for the winning reply."""

from bullcow.engine.model.constants import WIN
from bullcow.engine.native.compiler.language import count_bits, inline, kernel, new_ints, new_longs
from bullcow.engine.native.records import (
    COUNTING,
    LOOKING_UP,
    MARKING,
    MATCHING,
    MULTIPLYING,
    Ints,
    Longs,
    Table,
    Work,
)


@inline
def nibble(items: int, place: int) -> int:
    return (items >> 4 * place) & 15


@inline
def mirror(length: int) -> int:
    """The number about which replies are folded, to make their labels small.

    A reply is first x = bulls + (length + 2) * matches. Its label is min(x, mirror - x).

    That folds the triangle of replies into consecutive numbers, with a win at WIN.
    """
    return (length + 2) * (length + 1) - 1


@inline
def _marks(work: Work, secret: int, guess: int) -> int:
    """Score marks as one number.

    Each position adds a digit in base 3: 0 for a bull, 1 for a cow and 2 for a miss.
    """
    unmatched = label = 0
    for position in range(work.length):
        symbol = nibble(secret, position)
        unmatched += (symbol != nibble(guess, position)) << 4 * symbol
    for position in range(work.length):
        symbol = nibble(guess, position)
        differs = symbol != nibble(secret, position)
        cow = differs and nibble(unmatched, symbol) > 0
        unmatched -= cow << 4 * symbol
        label = 3 * label + 2 * differs - cow
    return 0 if label + WIN == work.replies else label + WIN


@inline
def _bulls(length: int, secret: int, guess: int) -> int:
    differ = secret ^ guess
    differ |= differ >> 2
    return length - count_bits((differ | differ >> 1) & 0x1111111111111111)


@inline
def _counted(length: int, bulls: int, bag: Longs, low: int, high: int) -> int:
    """The label of bulls and cows. A bag has a bit for each occurrence of each symbol."""
    x = bulls + (length + 2) * (count_bits(bag[0] & low) + count_bits(bag[1] & high))
    return min(x, mirror(length) - x)


@inline
def reply(work: Work, secret: int, guess: int) -> int:
    length = work.length
    if work.rule == LOOKING_UP:
        at = secret * work.guesses.stride + guess
        return work.guesses.cells[at] + (256 * work.high_cells[at] if work.planes == 2 else 0)
    if work.rule == MARKING:
        return _marks(work, work.packed[secret], work.packed[guess])
    if work.rule == MULTIPLYING:
        product = WIN + 1
        for i in range(length):
            product += work.entries[secret * length + i] * work.entries[guess * length + i]
        return WIN if secret == guess else product
    bulls = _bulls(length, work.packed[secret], work.packed[guess])
    if work.rule == MATCHING:
        return length - bulls + WIN if bulls else 0
    bag = work.bags + 2 * guess
    return _counted(length, bulls, work.bags + 2 * secret, bag[0], bag[1])


@kernel
def label_rows(work: Work, table: Table, rows: Ints, size: int, guess: int, labels: Ints) -> int:
    """Label each candidate by its reply to a guess. All labels are below the result."""
    if work.rule == COUNTING:  # the usual game gets a loop that reads each field only once
        length, packed, bags, codes = work.length, work.packed, work.bags, table.codes
        played, low, high = packed[guess], bags[2 * guess], bags[2 * guess + 1]
        for i in range(size):
            secret = codes[rows[i]]
            bulls = _bulls(length, packed[secret], played)
            labels[i] = _counted(length, bulls, bags + 2 * secret, low, high)
        return work.replies
    if work.replies <= size + 70:
        for i in range(size):
            labels[i] = reply(work, table.codes[rows[i]], guess)
        return work.replies
    # Far more replies than candidates: number those that occur, through a hash table.
    top, slots, count = work.top, 4, WIN + 1
    while slots < 2 * size:
        slots *= 2
    seen, numbers = new_longs(work, slots), new_ints(work, slots)
    for slot in range(slots):
        seen[slot] = -1
    for i in range(size):
        value = reply(work, table.codes[rows[i]], guess)
        slot = (value * 0x1E3779B97F4A7C15 >> 32) & (slots - 1)
        while seen[slot] != value and seen[slot] >= 0:
            slot = (slot + 1) & (slots - 1)
        if seen[slot] < 0:
            seen[slot], numbers[slot] = value, WIN if value == WIN else count
            count += 1
        labels[i] = numbers[slot]
    work.top = top
    return count
