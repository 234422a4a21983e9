"""`bullcow prepare`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from bullcow.cli.text.output import JsonFlag, print_json
from bullcow.rules import InputError


def prepare(
    lab: Annotated[
        bool, typer.Option("--lab", help="Also fetch the Python of the lab and the grader.")
    ] = False,
    lab_from: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Take the lab's files from here, with no internet."),
    ] = None,
    engine: Annotated[bool, typer.Option(help="Compile the engine.")] = True,
    portable: Annotated[
        bool,
        typer.Option("--portable", help="Compile for any processor, as an image needs."),
    ] = False,
    as_json: JsonFlag = False,
) -> None:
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
