"""The time, memory, disk and processes that a student's code may use."""

import os
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Event
from time import monotonic

from bullcow.grader.failures import undecided
from bullcow.grader.sandbox.process_tree import ProcessTree, Usage

MAX_MEMORY, MAX_DISK = 2 * 10**9, 256 * 10**6
MAX_FILES, MAX_PROCESSES, MAX_THREADS = 20_000, 64, 1000

POLL_SECONDS = 0.1
_IDLE_FACTOR, _IDLE_EXTRA, _WALL_FACTOR = 3, 2.0, 20
_LONGEST_GAP = 1.0
"""A longer gap between polls means that the grader itself was paused, as when a laptop sleeps."""


@dataclass
class Clock:
    """Time spent, in seconds: on the processor, asleep, and in all."""

    cpu: float = 0.0
    idle: float = 0.0
    wall: float = 0.0

    def add(self, other: "Clock") -> None:
        self.cpu += other.cpu
        self.idle += other.idle
        self.wall += other.wall

    def exceeds(self, seconds: float, startup: float = 0.0) -> bool:
        """Whether a limit on CPU time is spent. A longer one stops code that sleeps."""
        idle_limit = _IDLE_FACTOR * seconds + _IDLE_EXTRA + startup
        return (
            self.cpu > seconds + startup
            or self.idle > idle_limit
            or self.wall > _WALL_FACTOR * (seconds + startup) + idle_limit
        )


class Meter:
    """Adds up what one student's processes use, and raises a `Failure` past any limit."""

    def __init__(self, budget: float | None, cancelled: Event) -> None:
        self.spent = Clock()
        self._budget, self._cancelled = budget, cancelled
        self._polled = self._disk_due = monotonic()

    @property
    def until_poll(self) -> float:
        return max(0.0, self._polled + POLL_SECONDS - monotonic())

    def poll(self, tree: ProcessTree) -> Clock:
        """Check the limits, and give the time spent since the last poll."""
        if self._cancelled.is_set():
            raise CancelledError
        usage, now = tree.usage(), monotonic()
        wall, self._polled = min(now - self._polled, _LONGEST_GAP), now
        step = Clock(usage.cpu, 0.0 if usage.cpu or usage.waits_for_cpu else wall, wall)
        self.spent.add(step)
        if tree.launch.capped and (excess := self._excess(usage, tree.launch.workspace.root)):
            hint = "Look for a loop or a search that grows without end. --trust lifts this limit."
            raise undecided("limit", f"It used more than {excess}.", hint)
        if self._budget and self.spent.exceeds(self._budget):
            hint = (
                "Make the solver faster, such as by remembering its guess for each list of "
                "replies, or grade with a smaller --sample or a larger --budget."
            )
            raise undecided("budget", f"The time budget of {self._budget:g} s ran out.", hint)
        return step

    def _excess(self, usage: Usage, root: Path | None) -> str:
        if usage.memory > MAX_MEMORY:
            return f"{MAX_MEMORY // 10**6:,} MB of memory"
        if usage.processes > MAX_PROCESSES or usage.threads > MAX_THREADS:
            return f"{MAX_PROCESSES} processes or {MAX_THREADS:,} threads"
        if root and (started := monotonic()) >= self._disk_due:
            if _is_overfull(root):
                return f"{MAX_DISK // 10**6} MB or {MAX_FILES:,} files on disk"
            self._disk_due = started + 5 * (monotonic() - started)  # many files are slow to count
        return ""


def _is_overfull(root: Path) -> bool:
    """Whether a folder holds too much. One that cannot be listed could hide anything."""
    size = count = 0
    errors: list[OSError] = []
    for parent, folders, files in os.walk(root, onerror=errors.append):
        count += len(folders) + len(files)
        for name in files:
            with suppress(OSError):
                size += os.lstat(Path(parent, name)).st_size
        if size > MAX_DISK or count > MAX_FILES:
            return True
    return any(isinstance(error, PermissionError) for error in errors)
