"""The process in which a student's function runs: Pyodide, or with --trust this computer's Python.

Each request is a line of base64 with a pickled method name and arguments. Each answer is a line of
JSON, because the grader must not unpickle what a student's code could have written.
"""

import json
import os
import pickle
import sys
from base64 import b64decode
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from bullcow.grader.failures import Failure
from bullcow.grader.functions import student
from bullcow.grader.functions.seeding import fixed_entropy
from bullcow.grader.functions.toolkit import History, toolkit
from bullcow.rules import Rules


class Child:
    """The methods that the grader can call."""

    def load(
        self, rules: dict[str, Any], source: str, file: str, name: str, with_score: bool
    ) -> None:
        names = toolkit(Rules.from_dict(rules), source)
        if not with_score:
            del names["score"]
        sys.path.insert(0, str(Path(file).absolute().parent))
        sys.argv = [file]
        self._student = student.load(source, file, name, names)
        self._history: History = []

    def guess(self, kept: int, added: History, candidates: list[str] | None, seed: int) -> str:
        self._history[kept:] = added
        return self._student.guess(self._history, candidates, seed)

    def scores(self, pairs: Sequence[tuple[str, str]]) -> object:
        return self._student.scores(pairs)


def serve(receive: Callable[[], str | bytes], send: Callable[[str], object]) -> None:
    """Answer each request that `receive` gives, until it gives an empty one."""
    sys.stdout = sys.stderr
    child = Child()
    with fixed_entropy():
        while line := receive():
            method, arguments = pickle.loads(b64decode(line))
            try:
                answer = {"value": getattr(child, method)(*arguments)}
            except Failure as error:
                answer = {"error": error}
            sys.stderr.flush()
            send(json.dumps(answer, default=asdict) + "\n")


def main() -> None:
    # The pipes move aside, so that printing is free and input() finds nothing to read.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    serve(requests.readline, answers.write)


if __name__ == "__main__":
    main()
