"""The folder in which a student's code runs, and how a process is started there."""

import errno
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

PYTHON_STARTUP = str(Path(__file__).resolve().with_name("startup"))


def seeded_python(*path: str) -> dict[str, str]:
    """The variables that fix a Python program's chance, and the order of its sets."""
    entries = os.pathsep.join(filter(None, [PYTHON_STARTUP, *path]))
    return {"PYTHONHASHSEED": "0", "PYTHONPATH": entries}


@dataclass(frozen=True)
class Workspace:
    """Commands run in `folder`. `root` is the private folder that holds it, if it is a copy."""

    folder: Path
    root: Path | None = None

    @property
    def work(self) -> Path:
        """The top of the student's files."""
        return self.root / "work" if self.root else self.folder

    @property
    def scratch(self) -> Path:
        """The copy's own home and temporary folder."""
        assert self.root
        return self.root / "tmp"


@contextmanager
def private_workspace(folder: str = "") -> Iterator[Workspace]:
    """An empty workspace that is removed afterwards. `folder` is a path within the work."""
    with TemporaryDirectory(prefix="bullcow-", ignore_cleanup_errors=True) as name:
        root = Path(name).resolve()
        workspace = Workspace(root / "work" / folder, root)
        workspace.work.mkdir()
        workspace.scratch.mkdir()
        yield workspace


@dataclass(frozen=True)
class Launch:
    """All that it takes to start a process. A `command` that is a string is run by the shell."""

    command: str | Sequence[str]
    workspace: Workspace
    variables: Mapping[str, str]
    capped: bool = True
    """Whether its memory, disk and processes are limited."""

    def run(self) -> str:
        """Run a command of our own to its end. Gives what went wrong, or "" if nothing did."""
        folder, env = self.workspace.folder, self.variables
        done = subprocess.run(self.command, cwd=folder, env=env, input=b"", capture_output=True)
        said = " ".join(done.stderr.decode(errors="replace").split())[-300:]
        return (said or f"status {done.returncode}") if done.returncode else ""


def _refuse(*_: object) -> Launch:
    raise PermissionError(errno.EPERM, "No sandbox has been set up for it")


@dataclass(frozen=True)
class Sandbox:
    """The ways to start students' code. Each raises OSError if it cannot, as it does by default."""

    program: Callable[[str | Sequence[str], Workspace], Launch] = _refuse
    python: Callable[[Workspace], Launch] = _refuse
    """Starts `functions.child`."""
    confined: bool = True


def _trusted_program(command: str | Sequence[str], workspace: Workspace) -> Launch:
    if not isinstance(command, str) and sys.platform == "win32":
        command = [_windows_program(command[0], workspace.folder), *command[1:]]
    variables = os.environ | seeded_python(os.environ.get("PYTHONPATH", ""))
    return Launch(command, workspace, variables, capped=False)


def _trusted_python(workspace: Workspace) -> Launch:
    # -P keeps a student's random.py from standing in for the library's, and -B leaves no litter.
    command = (sys.executable, "-P", "-B", "-X", "utf8", "-m", "bullcow.grader.functions.child")
    return _trusted_program(command, workspace)


def _windows_program(program: str, folder: Path) -> str:
    """Find a program as a shell would, since Windows does not.

    It looks for ./solver in the grader's folder, tries only .exe on PATH, and takes a bare `python`
    from beside the base interpreter, outside the virtual environment.
    """
    path = program if Path(program).name == program else str(folder.absolute() / program)
    found = shutil.which(path)
    return str(Path(found).absolute()) if found else path


TRUSTED = Sandbox(_trusted_program, _trusted_python, confined=False)
"""No sandbox at all, as --trust asks."""
