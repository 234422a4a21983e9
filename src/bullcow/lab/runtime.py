"""Fetching Pyodide, NumPy for it, and the lab's editor, which are other people's code.

`pins.json` names each package, and the SHA-256 of each file that is used from it. Wherever a file
comes from, it is kept and used only if it has that hash.
"""

import hashlib
import json
import os
import shutil
import subprocess
import tarfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from bullcow.engine.cache import cache_folder
from bullcow.notation.files import write_file
from bullcow.rules import InputError
from bullcow.rules.errors import quoted

CDN = "https://cdn.jsdelivr.net/npm"
_MAX_FILE_BYTES = 2**25
_NPM_SECONDS, _SILENT_SECONDS = 600, 60
_OFFLINE = (
    "Run `bullcow prepare --lab` when you are online. Or run it on another computer, copy the "
    "folder that it names, and run `bullcow prepare --lab-from FOLDER` here."
)


@dataclass(frozen=True)
class Package:
    """Someone else's package, with the hash of each file that is used from it."""

    name: str
    version: str
    hashes: dict[str, str]
    url: str | None = None
    """The folder that it is downloaded from, for a package that is not on npm."""

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"

    @property
    def tarball(self) -> str:
        return f"{self.name}-{self.version}.tgz"

    def kept(self) -> dict[str, bytes] | None:
        """Read its files by their paths, or give None if any is missing or is not as pinned."""
        with suppress(OSError, InputError):
            return self._checked(self._from_folder(folder()))
        return None

    def fetch(self, source: Path | None = None) -> Path:
        """Get it unless it is kept already, and give its folder."""
        home = folder() / self.name
        if self.kept():
            return home
        try:
            for path, data in self._checked(self._get(source)).items():
                (home / path).parent.mkdir(parents=True, exist_ok=True)
                write_file(home / path, data)
        except (OSError, HTTPException, tarfile.TarError, EOFError, InputError) as error:
            cause = str(getattr(error, "reason", None) or error).rstrip(".")
            advice = "" if source else f" {_OFFLINE}"
            raise InputError(f"Cannot fetch {self}. {cause}.{advice}") from error
        return home

    def _checked(self, files: dict[str, bytes]) -> dict[str, bytes]:
        for path, pinned in self.hashes.items():
            if hashlib.sha256(files.get(path, b"")).hexdigest() != pinned:
                raise InputError(f"Its {path} is not the file that this release expects.")
        return files

    def _get(self, source: Path | None) -> dict[str, bytes]:
        """Read it from `source`, else with npm if there is one, else from its site or the CDN."""
        if source and (source / self.tarball).is_file():
            return self._from_tarball(source)
        if source and (source / self.name).is_dir():
            return self._from_folder(source)
        if source:
            raise InputError(f"{quoted(source, 200)} has no {self.name} or {self.tarball}.")
        if not self.url and (npm := shutil.which("npm")):
            with TemporaryDirectory(prefix="bullcow-") as scratch:
                _npm_pack(npm, str(self), scratch)
                return self._from_tarball(Path(scratch))
        url = self.url or f"{CDN}/{self}"
        return {path: _download(f"{url}/{path}") for path in self.hashes}

    def _from_folder(self, parent: Path) -> dict[str, bytes]:
        return {path: (parent / self.name / path).read_bytes() for path in self.hashes}

    def _from_tarball(self, parent: Path) -> dict[str, bytes]:
        """Read only the pinned files, and unpack nothing."""
        files = {}
        with tarfile.open(parent / self.tarball, "r|gz") as archive:
            for member in filter(tarfile.TarInfo.isfile, archive):
                path = member.name.removeprefix("package/")
                if path in self.hashes and (file := archive.extractfile(member)):
                    files[path] = file.read(_MAX_FILE_BYTES)
        return files


PYODIDE, EDITOR, NUMPY = (
    Package(**fields) for fields in json.loads(Path(__file__).with_name("pins.json").read_bytes())
)
PACKAGES = [PYODIDE, EDITOR]
"""What the lab cannot start without."""


def folder() -> Path:
    """Where the files are kept, with a folder for each package."""
    return Path(os.environ.get("BULLCOW_LAB_DIR") or cache_folder() / "lab")


def is_fetched() -> bool:
    """Whether the lab's files are there. It is quick, because it reads none of them."""
    home = folder()
    return all((home / one.name / path).is_file() for one in PACKAGES for path in one.hashes)


def read(packages: Sequence[Package] = PACKAGES) -> dict[str, bytes] | None:
    """Every file by its path in the folder, or None if any is missing or is not the pinned one."""
    files: dict[str, bytes] = {}
    for package in packages:
        if (kept := package.kept()) is None:
            return None
        files |= {f"{package.name}/{path}": data for path, data in kept.items()}
    return files


def fetch(source: Path | None = None) -> Path:
    """Get what the lab cannot start without, and give its folder."""
    for package in PACKAGES:
        package.fetch(source)
    return folder()


def fetch_numpy(source: Path | None = None) -> Path:
    """Get NumPy's wheel for Pyodide, and give its path."""
    (wheel,) = NUMPY.hashes
    return NUMPY.fetch(source) / wheel


def _npm_pack(npm: str, package: str, scratch: str) -> None:
    """Download a package's tarball. Nothing is installed, and none of its scripts run."""
    command = [npm, "pack", "--ignore-scripts", "--loglevel=error", "--fetch-retries=0", package]
    try:
        done = subprocess.run(command, cwd=scratch, capture_output=True, timeout=_NPM_SECONDS)
    except subprocess.TimeoutExpired:
        raise InputError(f"npm did not finish in {_NPM_SECONDS // 60} minutes.") from None
    if done.returncode:
        said = " ".join(done.stderr.decode(errors="replace").split())
        raise InputError(f"npm failed: {quoted(said, 300)}")


def _download(url: str) -> bytes:
    with urlopen(url, timeout=_SILENT_SECONDS) as response:
        data: bytes = response.read(_MAX_FILE_BYTES)
    return data
