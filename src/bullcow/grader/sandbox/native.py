"""The operating system's sandbox, for programs and builds: Landlock on Linux, Seatbelt on macOS."""

import errno
import json
import os
import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path
from tempfile import gettempdir

import psutil

from bullcow.grader.sandbox import launcher, limits
from bullcow.grader.sandbox.workspace import (
    PYTHON_STARTUP,
    Launch,
    Workspace,
    private_workspace,
    seeded_python,
)
from bullcow.rules import InputError

_SYSTEM = (
    *("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store", "/dev/zero"),
    *("/dev/random", "/dev/urandom", "/proc/cpuinfo", "/proc/meminfo", "/proc/stat"),
    *("/sys/devices/system/cpu", "/sys/fs/cgroup", "/sys/kernel/mm", "/proc/cgroups"),
    *("/System/Library", "/System/Cryptexes", "/System/Volumes/Preboot/Cryptexes"),
    *("/Library/Apple", "/Library/Developer", "/Library/Frameworks", "/Library/Java"),
    *("/Applications/Xcode.app", "/private/var/db/dyld", "/private/var/db/timezone"),
    *("/private/var/db/xcode_select_link", "/private/var/select"),
    *("/opt/homebrew/Cellar", "/opt/homebrew/opt", "/opt/homebrew/lib"),
)
_SETTINGS = ("ld.so.*", "alternatives", "localtime", "java*", "python3*", "mono", "ssl/openssl.cnf")
"""The files in /etc that languages read as they start."""
_LANGUAGES = (
    *("python", "python3", "pypy3", "java", "javac", "kotlin", "scala", "node", "ruby", "perl"),
    *("cc", "gcc", "g++", "clang", "make", "rustc", "go", "ghc", "ocaml", "racket", "julia"),
)
"""What a script such as run.sh may call."""
_INSTALLED = (
    *("bin", "lib", "lib64", "libexec", "include", "conf", "jmods", "release", "pyvenv.cfg"),
    *("shims", "versions", "version", "installs", "plugins", "toolchains", "settings.toml"),
    *("go.env", "pkg/tool", "pkg/include"),
)
"""The parts of an installation that a language needs. Its other folders may hold someone's data."""
_PACKAGE = Path(__file__).resolve().parents[2]


class NativeSandbox:
    """Lets a program write its own workspace, and read the system and its language."""

    def __init__(self, words: Sequence[str], private: Iterable[Path]) -> None:
        """`words` are those of the teacher's commands. Raises InputError if there is no sandbox.

        `private` paths stay out of reach even if they lie inside an installation.
        """
        self._nono = _find_nono()
        self._variables = {"PATH": os.environ.get("PATH", os.defpath)}
        self._variables["LANG"] = "C.UTF-8" if sys.platform == "linux" else "en_US.UTF-8"
        homes = {"RUSTUP_HOME": Path.home() / ".rustup", "JAVA_HOME": None}
        roots = [*map(Path, _SYSTEM), *(p for name in _SETTINGS for p in Path("/etc").glob(name))]
        for name, usual in homes.items():
            if (home := os.environ.get(name) or usual) and Path(home).is_dir():
                self._variables[name] = str(home)
                roots += [Path(home, part) for part in _INSTALLED]
        for word in (*words, *_LANGUAGES):
            roots += _installation(word)
        roots += [Path(word) for word in words if os.path.isabs(word) and os.path.isfile(word)]  # noqa: PTH113, PTH117
        hidden = {path.resolve() for path in (*private, Path.cwd(), Path(gettempdir()), _PACKAGE)}
        self._opened: list[Path] = []
        existing = {root.resolve() for root in roots if os.path.exists(root)}  # noqa: PTH110
        self._read = sorted({str(one) for root in existing for one in self._without(root, hidden)})
        with private_workspace() as workspace:  # or a broken sandbox would fail every student
            if problem := self.launch("exit 0", workspace).run():
                raise _no_sandbox(f"It did not start: {problem}.")

    def launch(self, command: str | Sequence[str], workspace: Workspace) -> Launch:
        command = ["/bin/sh", "-c", command] if isinstance(command, str) else command
        _check_runnable(command[0], workspace.folder)
        mirrors = self._mirror_modules(workspace)
        policy = {
            "nono": self._nono,
            "read": [*self._read, *mirrors, PYTHON_STARTUP, "/proc/self"],
            "write": [str(workspace.work), str(workspace.scratch), os.devnull],
            "limits": _hard_limits(),
        }
        own = dict.fromkeys(("HOME", "TMPDIR"), str(workspace.scratch))
        start = (sys.executable, "-I", "-S", launcher.__file__, json.dumps(policy))
        return Launch(
            [*start, *command], workspace, self._variables | own | seeded_python(*mirrors)
        )

    def _without(self, root: Path, hidden: set[Path]) -> Iterator[Path]:
        """The paths that cover `root` but nothing hidden in it, since a rule can only allow."""
        if not any(root in path.parents for path in hidden):
            yield root
            return
        self._opened.append(root)
        for entry in root.iterdir():
            if entry not in hidden and not entry.is_symlink():
                yield from self._without(entry, hidden)

    def _mirror_modules(self, workspace: Workspace) -> list[str]:
        """Make folders of links to the modules beside bullcow, which Python can no longer list."""
        mirrors: list[Path] = []
        for folder in sorted({*self._opened} & {Path(entry).resolve() for entry in sys.path}):
            mirrors.append(mirror := workspace.work.with_name(f"modules-{len(mirrors)}"))
            if not mirror.exists():
                mirror.mkdir()
                for entry in folder.iterdir():
                    if entry != _PACKAGE:
                        (mirror / entry.name).symlink_to(entry)
        return [*map(str, mirrors)]


def _find_nono() -> str:
    """The file of nono's compiled part, if it can confine a program here."""
    if sys.platform == "win32" or not (package := find_spec("nono_py")):
        raise _no_sandbox("There is one for Linux and for macOS.")
    if sys.platform == "linux":
        import nono_py

        # Older kernels let a confined program empty any file that it can name.
        usable = nono_py.is_supported() and nono_py.detect_abi().has_truncate
        if not usable or os.uname().machine not in launcher.SYSTEM_CALLS:
            raise _no_sandbox("It needs Linux 6.2 or later, with Landlock, on x86-64 or Arm.")
    compiled = PathFinder.find_spec("_nono_py", package.submodule_search_locations)
    assert compiled and compiled.origin  # noqa: PT018
    return compiled.origin


def _no_sandbox(cause: str) -> InputError:
    return InputError(
        f"This computer has no sandbox for programs and builds. {cause} Add --trust to run them "
        "without one: they can then read, change and send anything that you can, so use it only "
        "for your own code, or on a computer that holds nothing else. --function needs no --trust."
    )


def _installation(word: str) -> Iterator[Path]:
    """The files of the program that a word names, and of the one that it is a link to."""
    if (found := shutil.which(word)) and (os.path.isabs(word) or "/" not in word):  # noqa: PTH117
        for program in (Path(found).absolute(), Path(found).resolve()):
            yield program
            if program.parent.name in ("bin", "shims"):
                prefix = program.parents[1]
                if prefix != Path.home():
                    yield from (prefix / part for part in _INSTALLED)
                if (prefix / "go.env").is_file():
                    yield prefix / "src"


def _check_runnable(program: str, folder: Path) -> None:
    """Raise the OSError that starting a program would, which the launcher could only print."""
    path = folder / program if "/" in program else Path(shutil.which(program) or "")
    if not (path.is_file() and os.access(path, os.X_OK)):
        number = errno.EACCES if path.is_file() else errno.ENOENT
        raise OSError(number, os.strerror(number))


def _hard_limits() -> dict[str, int]:
    """Limits that the kernel keeps between two of the meter's polls."""
    hard = {"RLIMIT_FSIZE": limits.MAX_DISK + 1, "RLIMIT_CORE": 0, "RLIMIT_NOFILE": 256}
    if sys.platform == "linux":  # where it counts all the user's threads
        threads = int(Path("/proc/loadavg").read_text().split()[3].partition("/")[2])
        return hard | {"RLIMIT_NPROC": threads + 4 * limits.MAX_THREADS}
    return hard | {"RLIMIT_NPROC": len(psutil.pids()) + 8 * limits.MAX_PROCESSES}
