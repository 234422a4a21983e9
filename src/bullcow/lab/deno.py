"""The sandbox for Python functions: the lab's own Pyodide, run by Deno.

Python has only its own files, in memory, and no way to JavaScript's globals. Behind that, Deno may
read the runtime and one student's copy while it starts, and has no other permission.
"""

import hashlib
import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from threading import Lock

from bullcow.engine.cache import cache_folder
from bullcow.grader.failures import undecided
from bullcow.grader.sandbox.workspace import Launch, Workspace, private_workspace
from bullcow.grader.submissions.sources import MAX_SOURCE_BYTES
from bullcow.lab import runtime
from bullcow.lab.wheel import grader_zip
from bullcow.notation.files import write_file
from bullcow.rules import InputError

_SCRIPT = Path(__file__).with_name("deno.js")
_FLAGS = (
    *("run", "--quiet", "--no-prompt", "--no-config", "--no-lock", "--no-remote", "--no-npm"),
    "--no-code-cache",
    # No eval, as under the lab's policy, and 1 GiB of memory for Python.
    "--v8-flags=--disallow-code-generation-from-strings,--wasm-max-mem-pages=16384",
)
_NUMPY = re.compile(rb"\bnumpy\b")


class Pyodide:
    """Starts `functions.child` in Pyodide, from a snapshot that has the grader loaded."""

    def __init__(self) -> None:
        """Get the runtime ready, fetching it if this is its first use. Raises InputError."""
        try:
            from deno import find_deno_bin

            self._deno = str(find_deno_bin())
        except (ImportError, FileNotFoundError):
            raise _no_sandbox("The package deno is not installed.") from None
        self._runtime = runtime.PYODIDE.fetch().resolve()
        self._snapshot = self._find_snapshot()
        self._lock = Lock()

    def launch(self, workspace: Workspace) -> Launch:
        wheel = []
        if _mentions_numpy(workspace.work):
            with self._lock:
                if isinstance(numpy := self._numpy, InputError):
                    raise undecided("cannot-start", str(numpy), "Then grade this work again.")
            wheel = [numpy]
        folder = workspace.folder.relative_to(workspace.work).as_posix()
        readable = _permission("read", self._runtime, self._snapshot, workspace.work, *wheel)
        arguments = ["serve", self._runtime, self._snapshot, workspace.work, folder, *wheel]
        return self._launch(workspace, [readable], arguments)

    @cached_property
    def _numpy(self) -> Path | InputError:
        """Its wheel, or why it cannot be had. A class waits for a failed download only once."""
        try:
            return runtime.fetch_numpy().resolve()
        except InputError as error:
            return error

    def _launch(
        self, workspace: Workspace, flags: list[str], arguments: Sequence[object]
    ) -> Launch:
        """Deno's cache and temporary files are the workspace's own, so students share nothing."""
        names = ("DENO_DIR", "HOME", "TMPDIR", "TEMP", "TMP")
        variables = dict.fromkeys(names, str(workspace.scratch))
        variables |= {"DENO_NO_UPDATE_CHECK": "1", "DENO_NO_PACKAGE_JSON": "1", "NO_COLOR": "1"}
        if sys.platform == "win32":
            variables["SYSTEMROOT"] = os.environ.get("SYSTEMROOT", "")
        command = [self._deno, *_FLAGS, *flags, str(_SCRIPT), *map(str, arguments)]
        return Launch(command, replace(workspace, folder=workspace.scratch), variables)

    def _find_snapshot(self) -> Path:
        """The snapshot for this release, which is made if the cache has none."""
        grader = grader_zip()
        key = hashlib.sha256(grader + _SCRIPT.read_bytes() + str(runtime.PYODIDE).encode())
        path = (cache_folder() / "snapshots" / f"{key.hexdigest()[:16]}.bin").resolve()
        if not path.is_file():
            path.parent.mkdir(parents=True, exist_ok=True)
            write_file(path, self._make_snapshot(grader))
            with suppress(OSError):  # the newest few stay, as installations may share the cache
                for old in sorted(path.parent.glob("*.bin"), key=os.path.getmtime)[:-4]:
                    old.unlink()
        return path

    def _make_snapshot(self, grader: bytes) -> bytes:
        with private_workspace() as workspace:
            source, made = workspace.work / "bullcow.zip", workspace.work / "snapshot.bin"
            source.write_bytes(grader)
            flags = [_permission("read", self._runtime, source), _permission("write", made)]
            launch = self._launch(workspace, flags, ["save", self._runtime, made, source])
            if problem := launch.run():
                raise _no_sandbox(f"Deno could not start Python: {problem}.")
            return made.read_bytes()


def _no_sandbox(cause: str) -> InputError:
    return InputError(
        f"This computer has no sandbox for Python functions. {cause} Add --trust to run them on "
        "your own Python, where they can read, change and send anything that you can."
    )


def _permission(kind: str, *paths: Path) -> str:
    return f"--allow-{kind}=" + ",".join(str(path).replace(",", ",,") for path in paths)


def _mentions_numpy(folder: Path) -> bool:
    files = (Path(parent, name) for parent, _, names in os.walk(folder) for name in names)
    return any(
        _NUMPY.search(file.read_bytes().replace(b"\0", b""))  # it may be in UTF-16
        for file in files
        if file.suffix.lower() in (".py", ".ipynb", ".txt", "")
        and not file.is_symlink()
        and file.is_file()
        and file.stat().st_size <= MAX_SOURCE_BYTES
    )
