"""A child process together with everything that it starts."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass

import psutil

from bullcow.grader.sandbox.workspace import Launch
from bullcow.processes import kill_tree

_MARK = "BULLCOW_GRADER_RUN"


@dataclass
class Usage:
    """What a tree has used since it was last asked, and what it holds now."""

    cpu: float = 0.0
    waits_for_cpu: bool = False
    memory: int = 0
    processes: int = 0
    threads: int = 0


class ProcessTree:
    """Starts a process, and measures or kills it together with its descendants.

    Those that have outlived their parent are found by session, or by a mark in their environment.
    """

    def __init__(self, launch: Launch, *, talks: bool) -> None:
        """Start it. Unless it `talks`, it has no input, and both outputs come on `stdout`."""
        self.launch, self._mark = launch, os.urandom(12).hex()
        self._examined = set(psutil.pids())
        self.process: subprocess.Popen[bytes] = subprocess.Popen(
            launch.command,
            shell=isinstance(launch.command, str),
            cwd=launch.workspace.folder,
            env={**launch.variables, _MARK: self._mark},
            bufsize=0,
            stdin=subprocess.PIPE if talks else subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE if talks else subprocess.STDOUT,
            start_new_session=True,
        )
        self._members: dict[int, psutil.Process] = {}
        with suppress(psutil.Error):
            self._members[self.process.pid] = psutil.Process(self.process.pid)
        self._own_cpu: dict[psutil.Process, float] = {}
        self._cpu = 0.0

    def wait(self, seconds: float) -> int | None:
        """The first process's exit status, or None if it is still running after that long."""
        with suppress(subprocess.TimeoutExpired):
            return self.process.wait(seconds)
        return None

    def members(self) -> list[psutil.Process]:
        """Those that exist now. Each process on the computer is examined only once."""
        pids = set(psutil.pids())
        self._members = {pid: one for pid, one in self._members.items() if pid in pids}
        for pid in pids - self._examined:
            with suppress(psutil.Error, OSError):
                if self._belongs(process := psutil.Process(pid)):
                    self._members.setdefault(pid, process)
        self._examined = pids
        return list(self._members.values())

    def usage(self) -> Usage:
        usage, with_ended_children = Usage(), 0.0
        for member in self.members():
            with suppress(psutil.Error), member.oneshot():
                times = member.cpu_times()
                self._own_cpu[member] = times.user + times.system
                with_ended_children += sum(times[:4])
                usage.memory += member.memory_info().rss
                usage.threads += member.num_threads()
                status = member.status()
                usage.processes += status != psutil.STATUS_ZOMBIE
                # Elsewhere, a process that sleeps is said to be running too.
                usage.waits_for_cpu |= sys.platform == "linux" and status == psutil.STATUS_RUNNING
        cpu = max(self._cpu, with_ended_children, sum(self._own_cpu.values()))
        usage.cpu, self._cpu = cpu - self._cpu, cpu
        return usage

    def kill(self) -> None:
        members = self.members()
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)  # all at once, however fast they breed
        if members:
            kill_tree(members[0], detached=self.members)
        self.process.kill()
        self.process.wait()

    def _belongs(self, process: psutil.Process) -> bool:
        if sys.platform != "win32" and os.getsid(process.pid) == self.process.pid:
            return True
        return any(parent.pid in self._members for parent in process.parents()) or (
            process.environ().get(_MARK) == self._mark
        )
