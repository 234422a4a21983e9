"""`bullcow prepare`."""

import sys
from pathlib import Path

from bullcow.cli.flags import (
    JSON,
    command,
    option,
)
from bullcow.cli.text.output import print_json
from bullcow.rules import InputError


@command
@option("--lab", "Also fetch the Python of the lab and the grader.")
@option("--lab-from FOLDER", "Take the lab's files from here, with no internet.", type=Path)
@option("--engine/--no-engine", "Compile the engine.", default=True)
@option("--portable", "Compile for any processor, as an image needs.")
@JSON
def prepare(lab: bool, lab_from: Path | None, engine: bool, portable: bool, as_json: bool) -> None:
    """Do the slow set-up now, so that no player waits for it. A second run is quick.

    Example: bullcow prepare --lab
    """
    folder = None
    if engine:
        from bullcow.engine.native import loader

        loader.prepare(portable)
        if not as_json:
            print("The engine is ready.", flush=True)
    if lab or lab_from:
        folder = _prepare_lab(lab_from)
        if not as_json:
            print(f"The lab is ready. Its files are in {folder}")
    if as_json:
        print_json({"engine": engine, "lab": folder})


def _prepare_lab(source: Path | None) -> str:
    """Fetch the lab's files, and give their folder. The lab works without NumPy or the grader."""
    from bullcow.lab import runtime
    from bullcow.lab.deno import Pyodide

    try:  # first, because a running server takes whatever is there once the rest has come
        runtime.fetch_numpy(source)
    except InputError as error:
        print(f"bullcow: Students will have no NumPy. {error}", file=sys.stderr)
    folder = runtime.fetch(source)
    try:
        Pyodide()
    except (InputError, OSError) as error:
        print(f"bullcow: {error}", file=sys.stderr)
    return str(folder)
