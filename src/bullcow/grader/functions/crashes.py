"""Explaining an exception in a student's code: where it was raised, and what to try."""

import errno
import linecache
import re
import traceback
from pathlib import Path

from bullcow.grader.failures import Failure

_FRAMES = 8
_WIDTH = 300
NO_GAME_LOOP = (
    "The grader calls your function, so nothing should read input or exit. "
    'Put any game of your own under: if __name__ == "__main__":'
)
_NO_GLOBALS = (
    "Global variables cannot follow a game: the function is asked once for each position, in any "
    "order, so work from history and candidates."
)
_NO_THREADS = "The grader's Python has no threads, processes or network. Work without them."
_HINTS: dict[type[BaseException], str] = {
    SyntaxError: "Python cannot read this line. Check its brackets, quotes, colon and indentation.",
    EOFError: NO_GAME_LOOP,
    SystemExit: NO_GAME_LOOP,
    ImportError: "Import only the standard library, NumPy and your own files.",
    FileNotFoundError: "The grader runs a copy of your work, and no other file is there to open.",
    MemoryError: "Look for a list or a search that grows without end.",
    NameError: "Check the spelling of that name, and that it has a value in this file.",
    BaseException: "Print the values that this line uses, to see which is not what you expect.",
}


def crash(error: BaseException, file: str, source: str, *, loading: bool = False) -> Failure:
    """Describe an exception by the lines that led to it, in the student's own files."""
    frames = [
        (frame.f_code.co_filename, number, f", in {frame.f_code.co_name}")
        for frame, number in traceback.walk_tb(error.__traceback__)
    ]
    detail = str(error)
    if isinstance(error, SyntaxError):
        detail = error.msg
        if error.filename and error.lineno:
            frames.append((error.filename, error.lineno, ""))
    folder, shown, line = Path(file).absolute().parent, [], None
    for path, number, where in frames:
        if path == file:
            line, text = number, "".join(source.split("\n", number)[number - 1 : number])
        elif Path(path).parent == folder:
            text = linecache.getline(path, number)
        else:
            continue
        shown.append(f"{Path(path).name}, line {number}{where}\n    {text.strip()[:_WIDTH]}")
    what = type(error).__name__ + (f" on line {line}" if line else "")
    message = f"{what}: {detail[:_WIDTH]}" if detail else what
    hint = next(hint for kind, hint in _HINTS.items() if isinstance(error, kind))
    if re.search(r"^[ \t]+global\s", source, re.M) and not isinstance(error, SyntaxError):
        hint += f" {_NO_GLOBALS}"
    # These can stop a solver that works on its author's computer.
    foreign = (ImportError, MemoryError, *((EOFError, SystemExit) if loading else ()))
    needs_look = isinstance(error, foreign) or _is_unsupported(error)
    hint = _NO_THREADS if _is_unsupported(error) else hint
    return Failure("crash", message, hint, "usual", needs_look, "\n".join(shown[-_FRAMES:]), line)


def _is_unsupported(error: BaseException) -> bool:
    """Whether the code asked for something that Python in WebAssembly lacks."""
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSYS, errno.ENOTSUP)
    return isinstance(error, RuntimeError) and bool(
        re.search("new thread|multiprocess", str(error))
    )
