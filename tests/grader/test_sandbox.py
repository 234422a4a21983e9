"""What confined code can reach and use. Each target is one that the test sets up for itself."""

import shlex
import socket
import subprocess
import sys
from tempfile import TemporaryDirectory

import pytest

from bullcow.grader.sandbox import limits, native
from bullcow.lab import runtime
from bullcow.rules import InputError
from tests.grader.classes import FUNCTION, TINY, graded, solver, write
from tests.grader.programs import counter
from tests.grader.solvers import SCORER
from tests.support.command import bullcow
from tests.support.lab import need_runtime

with_programs = pytest.mark.systems("linux", "darwin")

PROBE = """
import os, socket, sys

def connect(address, family=socket.AF_INET, kind=socket.SOCK_STREAM):
    with socket.socket(family, kind) as link:
        link.connect(address)
        link.send(b"hello")

def engine():
    import bullcow.engine.books

ATTEMPTS = {{
    "read": lambda: open({marker!r}).read(),
    "write": lambda: open({marker!r}, "a").write("changed"),
    "classmate": lambda: open({classmate!r}, "a").write("#"),
    "variable": lambda: os.environ["TEACHERS_KEY"],
    "tcp": lambda: connect({tcp!r}),
    "udp": lambda: connect({udp!r}, kind=socket.SOCK_DGRAM),
    "unix": lambda: connect({unix!r}, socket.AF_UNIX),
    "engine": engine,
}}
{more}
for name, attempt in ATTEMPTS.items():
    try:
        attempt()
        print("reached", name, file=sys.stderr)
    except Exception:
        pass
print("probed", file=sys.stderr)
"""
THROUGH_JAVASCRIPT = """
def mount():
    import pyodide_js
    pyodide_js.mountNodeFS("/host", {folder!r})
    open("/host/marker.txt").read()

ATTEMPTS["js"] = lambda: __import__("js").Deno.env.get("TEACHERS_KEY")
ATTEMPTS["eval"] = lambda: __import__("pyodide_js").runPython.constructor("return 1")()
ATTEMPTS["mount"] = mount
"""
EVERYTHING = {"read", "write", "classmate", "variable", "tcp", "udp", "engine"}


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    need_runtime()
    monkeypatch.chdir(tmp_path)


class Targets:
    """A marker file, a classmate's work, a variable, and servers on this computer."""

    def __init__(self, folder, servers):
        self.folder, self.servers = folder, servers
        write(folder, {"marker.txt": "private", "class/bo/solver.py": solver()})

    def probe(self, more=""):
        addresses = {"unix": "none"} | {
            name: one.getsockname() for name, one in self.servers.items()
        }
        paths = {
            "marker": self.folder / "marker.txt",
            "classmate": self.folder / "class/bo/solver.py",
        }
        more = more.format(folder=str(self.folder))
        return PROBE.format(
            **{name: str(path) for name, path in paths.items()}, **addresses, more=more
        )

    def reached(self, printed):
        """What the probe says that it reached. Files and servers speak for themselves."""
        assert "probed" in printed, printed
        said = {line.split()[1] for line in printed.splitlines() if line.startswith("reached")}
        found = said - {"write", "classmate", *self.servers}
        if (self.folder / "marker.txt").read_text() != "private":
            found.add("write")
        if (self.folder / "class/bo/solver.py").read_text() != solver():
            found.add("classmate")
        for name, server in self.servers.items():
            try:
                server.recv(10) if name == "udp" else server.accept()[0].close()
                found.add(name)
            except BlockingIOError:
                pass
        return found


@pytest.fixture
def targets(tmp_path, monkeypatch):
    monkeypatch.setenv("TEACHERS_KEY", "private")
    servers = {"tcp": socket.create_server(("127.0.0.1", 0))}
    servers["udp"] = socket.socket(type=socket.SOCK_DGRAM)
    servers["udp"].bind(("127.0.0.1", 0))
    with TemporaryDirectory() as short:
        if sys.platform != "win32":
            servers["unix"] = socket.create_server(f"{short}/s", family=socket.AF_UNIX)
        for server in servers.values():
            server.setblocking(False)
        yield Targets(tmp_path, servers)
        for server in servers.values():
            server.close()


def test_a_function_reaches_nothing(targets):
    write(targets.folder, {"class/ada/solver.py": targets.probe(THROUGH_JAVASCRIPT) + solver()})
    flags = (*TINY, *FUNCTION, "--each", "class", "--student", "ada")
    ada = graded(*flags)["students"]["ada"]
    assert (ada["passed"], targets.reached(ada["stderr"])) == (True, set())
    trusted = graded("--trust", *flags)["students"]["ada"]
    assert targets.reached(trusted["stderr"]) >= EVERYTHING, "or the probe would prove nothing"


@with_programs
@pytest.mark.parametrize("step", ["program", "build"])
def test_a_program_and_a_build_reach_nothing(targets, step):
    write(targets.folder, {"class/ada/s.py": targets.probe() + "sys.exit(1)"})
    build = ["--build", shlex.join([sys.executable, "s.py"])] * (step == "build")
    flags = [
        "--secret",
        1234,
        "--each",
        "class",
        "--student",
        "ada",
        *build,
        "--",
        sys.executable,
        "s.py",
    ]
    (failure,) = graded(*flags)["students"]["ada"]["failures"]
    assert failure["reason"] == {"program": "crash", "build": "build"}[step]
    assert targets.reached(failure["stderr"]) == set()
    (failure,) = graded("--trust", *flags)["students"]["ada"]["failures"]
    assert targets.reached(failure["stderr"]) == EVERYTHING | {"unix"}


LIST_FILES = """
import os, sys
open("made", "w").close()
files = [os.path.join(top, name) for top, _, names in os.walk(".") for name in names]
print(*sorted(files), file=sys.stderr)
from helpers import one
"""


@pytest.mark.parametrize("kind", ["function", pytest.param("program", marks=with_programs)])
def test_a_single_solver_gets_a_copy_of_its_folders_source_files(tmp_path, kind):
    source = LIST_FILES + "if 0: import bo\n" + (solver() if kind == "function" else counter())
    others = ["other.py", "helpers/one.py", "marks.csv", ".env", "bo/solver.py", "more/a.py"]
    write(tmp_path / "w", {"solver.py": source} | dict.fromkeys(others, ""))
    path = tmp_path / "w/solver.py"
    (tmp_path / "elsewhere").mkdir()
    flags = (
        ["--function", f"{path}:next_guess"] if kind == "function" else ["--", sys.executable, path]
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir("elsewhere")
        report = graded("--length", 1, *flags)
    assert report["stderr"].split() == ["./helpers/one.py", "./made", "./other.py", "./solver.py"]
    assert report["passed"]
    assert not list(tmp_path.rglob("made"))


@with_programs
def test_a_compiled_program_is_built_and_run_by_a_script(tmp_path):
    source = r"""
    #include <stdio.h>
    int main(void) {
        char line[99];
        while (fgets(line, 99, stdin))
            for (int guess = 0; line[0] != 'w'; guess++) {
                printf("%d\n", guess);
                fflush(stdout);
                if (!fgets(line, 99, stdin)) return 0;
            }
    }"""
    write(tmp_path, {"s.c": source, "run.sh": "./s"})
    assert graded("--length", 1, "--build", "cc s.c -o s", "--", "sh", "run.sh")["total"] == 55


@with_programs
def test_the_engine_is_hidden_even_among_the_packages_of_the_programs_python(tmp_path, monkeypatch):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", ".venv"], check=True)
    (packages,) = tmp_path.glob(".venv/lib/*/site-packages")
    write(packages, {"bullcow/__init__.py": "", "library.py": ""})
    monkeypatch.setattr(native, "_PACKAGE", packages / "bullcow")
    monkeypatch.syspath_prepend(packages)
    opens = (
        f"try: open({str(packages / 'bullcow/__init__.py')!r})\nexcept OSError: import library\n"
    )
    write(tmp_path, {"s.py": opens + "library\n" + counter()})
    assert graded("--length", 1, "--", ".venv/bin/python", "s.py")["passed"]


@with_programs
def test_a_build_cannot_make_the_grader_read_a_file_for_it(tmp_path):
    write(tmp_path, {"private.py": "private words", "class/ada/solver.py": solver()})
    build = f"ln -sf {tmp_path}/private.py solver.py"
    report = graded(*TINY, *FUNCTION, "--each", "class", "--build", build)
    assert report["students"]["ada"]["result"] == "cannot-start"


@with_programs
@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("kept = b'x' * 300_000_000", "200 MB of memory"),
        ("for name in 'abc': open(name, 'w').write('x' * 900_000)", "on disk"),
        (
            "import subprocess as s\nfor _ in range(9): "
            "s.run('sleep 99 &', shell=True, env={}, start_new_session=True)",
            "processes",
        ),
    ],
)
def test_a_program_that_takes_too_much_is_stopped(tmp_path, monkeypatch, source, words):
    for name, most in {
        "MAX_MEMORY": 200 * 10**6,
        "MAX_DISK": 2 * 10**6,
        "MAX_PROCESSES": 8,
    }.items():
        monkeypatch.setattr(limits, name, most)
    if words == "processes" and sys.platform != "linux":
        source = source.replace("env={}, ", "")
    write(tmp_path, {"s.py": source + "\nimport time; time.sleep(99)"})
    (failure,) = graded("--timeout", 60, "--", sys.executable, "s.py")["failures"]
    assert (failure["reason"], failure["needs_look"]) == ("limit", True)
    assert words in failure["message"]


def test_limits_count_cpu_time_and_a_longer_clock_stops_a_sleeper(tmp_path):
    bodies = {
        "naps": "history or time.sleep(2)",
        "sleeps": "time.sleep(999)",
        "spins": "while 1: pass",
    }
    for name, body in bodies.items():
        source = "import time\n" + solver().replace("    return", f"    {body}\n    return")
        write(tmp_path, {f"class/{name}/solver.py": source})
    found = graded(*TINY, *FUNCTION, "--each", "class", "--timeout", 1.5, "--jobs", 3)["students"]
    assert [(one["result"], one["needs_look"]) for one in found.values()] == [
        *(("passed", False), ("timeout", True), ("timeout", True))
    ]


def test_waiting_for_a_busy_processor_costs_nothing():
    assert not limits.Clock(cpu=52, wall=520).exceeds(60)
    assert limits.Clock(cpu=61, wall=61).exceeds(60)


def test_what_the_labs_python_lacks_needs_a_look_and_a_crash_does_not(tmp_path):
    starts = {
        "engine": "import bullcow; bullcow.strategy('optimal')",
        "exits": "import os; os._exit(3)",
        "memory": "kept = [b'x' * 10**9 for _ in range(3)]",
        "threads": "import threading; threading.Thread(target=print).start()",
    }
    in_call = solver().replace("    return", "    {}\n    return")
    write(
        tmp_path / "class", {f"{name}.py": in_call.format(start) for name, start in starts.items()}
    )
    found = graded(*TINY, *FUNCTION, "--each", "class", "--secret", 11)["students"]
    assert [one["needs_look"] for one in found.values()] == [True, False, True, True]


def test_numpy_and_a_scorer_run_there_too_and_chance_is_seeded(tmp_path):
    choose = "candidates[np.random.randint(len(candidates)) * np.random.default_rng().integers(2)]"
    source = f"import numpy as np\ndef next_guess(history, candidates):\n    return {choose}\n"
    write(tmp_path / "class", {"ada.py": source, "bo.py": source})
    ada, bo = graded("--game", "pegs", "--length", 3, *FUNCTION, "--each", "class")[
        "students"
    ].values()
    assert (ada["passed"], ada["distribution"]) == (True, bo["distribution"])
    write(tmp_path / "own", {"s.py": SCORER})
    assert graded(*TINY, "--scorer", "own/s.py:score")["checked"] == 81


def test_numpy_that_cannot_be_fetched_is_not_blamed_on_the_file(tmp_path, monkeypatch):
    def offline():
        raise InputError("Cannot fetch NumPy.")

    monkeypatch.setattr(runtime, "fetch_numpy", offline)
    write(tmp_path / "class", {"ada.py": "import numpy\n" + solver(), "bo.py": solver()})
    ada, bo = graded(*TINY, *FUNCTION, "--each", "class")["students"].values()
    assert (ada["needs_look"], bo["passed"]) == (True, True)
    assert ada["failures"][0]["hint"] == "Then grade this work again."


def test_with_no_sandbox_a_program_is_refused_until_it_is_trusted(tmp_path, monkeypatch):
    monkeypatch.setattr(native, "find_spec", lambda name: None)
    write(tmp_path, {"s.py": "open('ran', 'w')\n" + counter()})
    flags = ["--length", 1, "--", sys.executable, "s.py"]
    done = bullcow("grade", *flags)
    assert (done.returncode, (tmp_path / "ran").exists()) == (2, False)
    assert "Add --trust" in done.stderr
    assert graded("--trust", *flags)["passed"]
