"""The one rule for the files that a command is told to write."""

import os
from collections.abc import Iterable
from pathlib import Path

from bullcow.cli.text.dialogue import confirm
from bullcow.notation.files import FilePath, check_writable
from bullcow.rules import InputError
from bullcow.rules.errors import quoted


def check_outputs(
    outputs: Iterable[FilePath | None], force: bool, inputs: Iterable[FilePath | None] = ()
) -> None:
    """Refuse outputs that cannot be written, or that would replace a file unasked.

    Call it before any work. An existing file needs `force`, or a yes at a terminal. Nothing
    allows one of the `inputs` to be replaced. None and '-' are not files, and are skipped.
    """
    paths = [path for path in outputs if path is not None and path != "-"]
    sources = [path for path in inputs if path and path != "-" and Path(path).is_file()]
    existing, seen = [], set()
    for path in paths:
        check_writable(path)
        target, name = Path(path).resolve(), quoted(os.fspath(path), 200)
        if target.exists() and not target.is_file():
            continue  # a device or a pipe
        if target in seen:
            raise InputError(f"{name} is named for two outputs. Give each a name of its own.")
        seen.add(target)
        if target.exists():
            if any(map(target.samefile, sources)):
                raise InputError(f"{name} is an input of this command. Choose another name.")
            existing.append(name)
    for name in () if force else existing:
        if not confirm(f"{name} exists. Replace it?"):
            raise InputError(f"{name} exists already. Choose another name, or add --force.")
