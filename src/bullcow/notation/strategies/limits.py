"""What the readers of strategy files share: their error, and the limits on a file's size."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from bullcow.rules import InputError
from bullcow.rules.space import MAX_LISTED

MAX_BYTES = 2**30
MAX_DEPTH = 200
MAX_NODES = 4 * MAX_LISTED
"""Each limit is above what the most secrets that can be listed need."""


class StrategyFileError(InputError):
    """A strategy file that cannot be read."""


def error_at(text: str, offset: int, problem: str) -> StrategyFileError:
    """Make an error that names the line and column of a place in the text."""
    line, column = text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
    return StrategyFileError(f"Line {line}, column {column}: {problem}")


def past_limit(nodes: int = 0, depth: int = 0) -> str:
    """Say which limit a tree of this size and depth passes, or give "" if it passes none."""
    if nodes > MAX_NODES:
        return f"The strategy is too large: its tree may have at most {MAX_NODES:,} guesses."
    if depth > MAX_DEPTH:
        return f"The strategy is too deep: one game may have at most {MAX_DEPTH} guesses."
    return ""


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pause the garbage collector, which would double the time to build a tree."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()
