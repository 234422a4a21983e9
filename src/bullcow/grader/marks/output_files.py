"""The files that a run of the grader writes."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from zipfile import is_zipfile

from bullcow.grader.marks import exports
from bullcow.grader.marks.result import Result
from bullcow.grader.marks.table import Table
from bullcow.grader.submissions.sources import is_source
from bullcow.grader.submissions.work import name_on_disk
from bullcow.notation.files import write_file
from bullcow.rules import InputError
from bullcow.rules.errors import quoted

_EXAMPLES = {
    "--csv": "marks.csv",
    "--upload": "upload.csv",
    "--junit": "results.xml",
    "--gradescope": "results.json",
}


class OutputFiles:
    """Writes results to the `paths` given for each flag, and to a report for each student."""

    def __init__(self, paths: dict[str, str]) -> None:
        """Refuse a name that could cost somebody's work."""
        self.paths = paths
        self.feedback: dict[str, Path] = {}
        self.exports: dict[str, Callable[[Sequence[Result]], bytes]] = {
            "--csv": exports.csv_report,
            "--junit": exports.junit_report,
            "--gradescope": exports.gradescope_report,
        }
        for flag, path in paths.items():
            if path == "-":
                raise InputError(f"{flag} needs a file's name. Standard output has --json.")
            if Path(path).is_file() and (is_source(path) or is_zipfile(path)):  # as workbooks are
                raise InputError(
                    f"{flag} names a report to save, and would write over {quoted(path, 200)}. "
                    f"Try {flag} {_EXAMPLES[flag]}."
                )

    def keep_other_rows(self) -> None:
        """Update the sheet of marks if there is one, in place of replacing it."""
        if (path := self.paths.get("--csv")) and Path(path).is_file():
            sheet, shown = Table.read(path), quoted(path, 200)
            if not {"name", "result"} <= set(sheet.header):
                raise InputError(f"{shown} is not a sheet of marks, so it has no row to update.")
            self.exports["--csv"] = partial(exports.updated_sheet, sheet)

    def plan_feedback(self, folder: str, names: Sequence[str]) -> None:
        """Name a file for each student, which is different on any file system."""
        if Path(folder).exists() and not Path(folder).is_dir():
            raise InputError(f"--feedback needs a folder, and {quoted(folder, 200)} is a file.")
        taken = set()
        for name in names:
            plain = re.sub(r'[\x00-\x1f\\/:*?"<>|]', "_", name).lstrip(".") or "_"
            stems = (plain + f" ({number})" * (number > 1) for number in count(1))
            stem = next(stem for stem in stems if stem.casefold() not in taken)
            taken.add(stem.casefold())
            self.feedback[name] = Path(folder, name_on_disk(f"{stem}.txt"))

    def save(self, results: Sequence[Result]) -> None:
        """Save the results so far. Skips a file that Excel has locked, and tries it again later."""
        for flag, path in self.paths.items():
            with suppress(InputError):
                write_file(path, self.exports[flag](results))

    def finish(self, results: Sequence[Result]) -> list[str]:
        """Save everything. A locked file is saved under another name, with a note to say so."""
        files = {Path(path): self.exports[flag](results) for flag, path in self.paths.items()}
        for result in results:
            if (own := self.feedback.get(result.name)) and not result.is_missing:
                own.parent.mkdir(parents=True, exist_ok=True)
                files[own] = exports.feedback_report(result)
        notes = []
        for path, data in files.items():
            try:
                write_file(path, data)
            except InputError as error:
                names = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
                spare = next(name for name in names if not name.exists())
                write_file(spare, data)
                notes.append(f"{error} It was saved as {quoted(spare, 200)} instead.")
        return notes
