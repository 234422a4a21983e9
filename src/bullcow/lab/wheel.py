"""This installation's own code as archives: a wheel for Gradescope, and a zip for Pyodide."""

import hashlib
from base64 import urlsafe_b64encode
from collections.abc import Mapping
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

PACKAGE = Path(__file__).parents[1]
_EXAMPLES = "lab/kit/examples"
_IN_PYODIDE = ("*.py", "lab/*.py", "grader/**/*.py", "notation/**/*.py", "rules/**/*.py")
_WHEEL = b"Wheel-Version: 1.0\nGenerator: bullcow\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Zip some files, always to the same bytes. Those that begin with #! can be run."""
    data = BytesIO()
    with ZipFile(data, "w") as archive:
        for name, content in files.items():
            member = ZipInfo(name)
            member.create_system = 3  # Unix, or the mode would be ignored
            member.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(member, content, ZIP_DEFLATED)
    return data.getvalue()


def _package_files(*patterns: str) -> dict[str, bytes]:
    """Read the package's files that match some patterns, by their paths in a wheel."""
    paths = sorted({path for pattern in patterns for path in PACKAGE.glob(pattern)})
    return {
        f"bullcow/{path.relative_to(PACKAGE).as_posix()}": path.read_bytes()
        for path in paths
        if path.is_file() and path.parent.name != "__pycache__"
    }


def example_programs() -> list[Path]:
    """The starters for whole programs. A wheel has them in the kit, and a checkout at its top."""
    examples = PACKAGE / _EXAMPLES
    examples = examples if examples.is_dir() else PACKAGE.parents[1] / "examples"
    return [examples / "python/solver.py", examples / "java/Solver.java"]


def grader_zip() -> bytes:
    """The modules that run in Pyodide. The engine and its books are not among them."""
    return zipped(_package_files(*_IN_PYODIDE))


def own_wheel() -> dict[str, bytes]:
    """Make a wheel of this installation, and give it by its file's name."""
    installed = distribution("bullcow")
    stem = f"bullcow-{installed.version}"
    files = _package_files("**/*") | {f"{stem}.dist-info/WHEEL": _WHEEL}
    for path in example_programs():
        files[f"bullcow/{_EXAMPLES}/{path.parent.name}/{path.name}"] = path.read_bytes()
    for name in ("METADATA", "entry_points.txt"):
        files[f"{stem}.dist-info/{name}"] = (installed.read_text(name) or "").encode()
    lines = [f"{name},sha256={_digest(data)},{len(data)}" for name, data in files.items()]
    record = f"{stem}.dist-info/RECORD"
    files[record] = "\n".join([*lines, f"{record},,\n"]).encode()
    return {f"{stem}-py3-none-any.whl": zipped(files)}


def _digest(data: bytes) -> str:
    return urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
