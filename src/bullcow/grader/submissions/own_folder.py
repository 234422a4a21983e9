"""The files that a single solver may see: the source files in its folder."""

import os
import re
from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from bullcow.grader.sandbox.workspace import Workspace
from bullcow.grader.settings import Entry, Target
from bullcow.grader.submissions.files import File, is_litter, list_folder, plain_file
from bullcow.grader.submissions.sources import is_source, text_or_nothing
from bullcow.grader.submissions.work import check_size, copy_of

_CODE_FOLDERS = {"src", "lib", "include"}
_IMPORT = re.compile(r"^.{0,80}\b(?:import|include|require|mod|use)\b.*", re.M)


def own_copy(entry: Entry, build: str) -> tuple[AbstractContextManager[Workspace], Entry]:
    """Prepare a copy of the work that the command line names, and say what to run in it."""
    if not isinstance(entry, Target):
        folder, command, named = locate_command(entry, build)
        return copy_of(_source_files(folder, named)), tuple(command)
    path = Path(os.path.abspath(entry.file))  # noqa: PTH100
    folder = Path.cwd() if build and Path.cwd() in path.parents else path.parent
    moved = Target(path.relative_to(folder).as_posix(), entry.name)
    return copy_of(_source_files(folder, [path])), moved


def _source_files(folder: Path, named: Sequence[Path]) -> list[File]:
    """A folder's source files, and the `named` files and subfolders, which a command mentions.

    Another subfolder counts only if the code imports from it and it has no solver of its own, since
    it could be a classmate's. Links are not followed, unless they are named.
    """
    entries = sorted(entry for entry in folder.iterdir() if not is_litter(entry.name))
    entries = [entry for entry in entries if not entry.is_symlink()]
    files = [plain_file(one, one.name) for one in entries if one.is_file() and is_source(one.name)]
    check_size(files)
    inside = [path for path in named if folder in path.parents]
    own = [plain_file(path, *path.relative_to(folder).parts) for path in inside if path.is_file()]
    mentioned = {path.relative_to(folder).parts[0] for path in inside}
    imports = (line for file in files for line in _IMPORT.findall(text_or_nothing(file)))
    subfolders = [entry for entry in entries if entry.is_dir()]
    imported = {*re.findall(r"\w+", " ".join(imports)), *_CODE_FOLDERS} if subfolders else set()
    for subfolder in subfolders:
        if subfolder.name in mentioned | imported:
            below = [one for one in list_folder(subfolder) if is_source(one.name)]
            below = [one for one in below if not (subfolder / one.parts[0]).is_symlink()]
            is_rival = {one.name for one in below} & {one.name for one in own}
            if subfolder.name in mentioned or not is_rival:
                files += [one.at(subfolder.name, *one.parts) for one in below]
    check_size(files + own)
    return files + own


def locate_command(command: Sequence[str], build: str) -> tuple[Path, list[str], list[Path]]:
    """The folder of the solver that a command runs, the command as run there, and what it names.

    That is the current folder, unless the command's only files are elsewhere.
    """
    here = Path.cwd()
    words = [*command, *build.split()]
    paths = {word: path for word in words if (path := _existing(word))}
    moved = {}
    if command and "/" not in command[0]:
        paths.pop(command[0], None)  # it is looked for on PATH
    elif command and (program := paths.get(command[0])) and _is_installed(program, here):
        moved[command[0]] = str(paths.pop(command[0]))
    folder = here
    if paths and not build and not any(here in (path, *path.parents) for path in paths.values()):
        first = next(iter(paths.values()))
        folder = first if first.is_dir() else first.parent
    for word, path in paths.items():
        if folder not in (path, *path.parents):
            moved[word] = str(path)
        elif folder != here or Path(word).is_absolute():
            moved[word] = f"./{path.relative_to(folder)}"
    packages = [here / re.split(r"[./]", word)[0] for word in words if word[:1].isalpha()]
    named = [*paths.values(), *(path for path in packages if _existing(str(path)))]
    return folder, [moved.get(word, word) for word in command], named


def _existing(word: str) -> Path | None:
    return Path(os.path.abspath(word)) if word and os.path.exists(word) else None  # noqa: PTH100, PTH110


def _is_installed(program: Path, here: Path) -> bool:
    """Whether a program is a language's, such as a virtual environment's Python."""
    return here not in program.parents or (program.parents[1] / "pyvenv.cfg").is_file()
