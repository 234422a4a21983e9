"""One run of `bullcow grade`: checking its files, setting up its sandboxes, and grading."""

import sys
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path

from bullcow.cli.outputs import check_outputs
from bullcow.cli.text.dialogue import confirm
from bullcow.cli.text.grades import Progress
from bullcow.engine.cache import cache_folder
from bullcow.grader import classes
from bullcow.grader.grading import Grader
from bullcow.grader.marks.output_files import OutputFiles
from bullcow.grader.marks.result import Result, rank
from bullcow.grader.marks.roster import Roster
from bullcow.grader.marks.rubric import check_rubric, read_rubric
from bullcow.grader.marks.wording import verdict
from bullcow.grader.sandbox.native import NativeSandbox
from bullcow.grader.sandbox.workspace import TRUSTED, Sandbox
from bullcow.grader.settings import Settings, choose_secrets
from bullcow.grader.submissions.layout import open_class
from bullcow.grader.submissions.own_folder import locate_command
from bullcow.grader.submissions.sources import Handout
from bullcow.lab.deno import Pyodide
from bullcow.lab.handout import starters
from bullcow.rules import InputError
from bullcow.rules.errors import quoted

MAX_JOBS = 256


@dataclass
class Run:
    """One run of `bullcow grade`. Making it checks the flags, before anything is run or written."""

    settings: Settings
    paths: dict[str, str]
    """The files to write, by their flags."""
    each: str | None
    rubric: str | None
    roster: str | None
    column: str | None
    students: tuple[str, ...]
    feedback: str | None
    jobs: int | None
    force: bool
    trust: bool
    unclaimed: list[str] = field(default_factory=list)
    upload: Roster | None = None
    """The roster that takes the marks."""

    def __post_init__(self) -> None:
        self.criteria = [] if self.rubric is None else read_rubric(self.rubric)
        self.outputs, self.secrets = OutputFiles(self.paths), choose_secrets(self.settings)
        check_rubric(self.criteria, self.settings, len(self.secrets))
        paths, upload = self.paths, self.paths.get("--upload")
        for flag, value, needed, other in (
            ("--roster", self.roster, "--each", self.each),
            ("--student", self.students or None, "--each", self.each),
            ("--upload", upload, "--roster", self.roster),
            ("--upload", upload, "--rubric", self.rubric),
            ("--column", self.column, "--roster", self.roster),
        ):
            if value is not None and other is None:
                raise InputError(f"{flag} needs {needed}.")
        if self.jobs is not None and not 1 <= self.jobs <= MAX_JOBS:
            raise InputError(f"--jobs must be from 1 to {MAX_JOBS}.")
        work = self.settings.files if self.each is None else [self.each]
        check_outputs(paths.values(), True, [*work, self.rubric, self.roster])
        updated = ("--csv", "--upload") if self.students else ()
        check_outputs([path for flag, path in paths.items() if flag not in updated], self.force)

    def one(self) -> list[Result]:
        """Grade the work in the current folder. Work that cannot start is bad input."""
        self._plan_feedback([self.settings.name], [self.settings.name])
        result = self._grader(Handout()).grade_here()
        for failure in result.failures:
            if failure.reason == "cannot-start":
                raise InputError(f"{failure.message} {failure.hint}")
        return [result]

    def whole_class(self, path: Path) -> list[Result]:
        """Grade the students in a folder or a zip file, and save the files after each."""
        roster, for_gradescope = self._read_roster(), "--gradescope" in self.paths
        if self.students:
            self.outputs.keep_other_rows()
        wanted, handout = next(iter(self.settings.files), None), Handout(starters())
        with open_class(path, wanted, handout, self._own_paths(), flat=for_gradescope) as found:
            self.unclaimed = found.unclaimed
            everyone = roster.match(found.submissions) if roster else found.submissions
            chosen = classes.select(everyone, self.students) if self.students else everyone
            if for_gradescope and len(chosen) > 1:
                raise InputError(
                    f"--gradescope holds one student's results, and there are {len(chosen)}."
                )
            self._plan_feedback([one.name for one in everyone], [one.name for one in chosen])
            grader = self._grader(handout)
            classes.flag_copies(grader, everyone)
            done: dict[int, Result] = {}
            results: list[Result] = []
            jobs = self.jobs or classes.usual_jobs()
            with closing(classes.grade_all(grader, chosen, jobs)) as graded:
                for index, result in graded:
                    done[index] = result
                    print(f"[{len(done)}/{len(chosen)}] {verdict(result)}", file=sys.stderr)
                    rank(results := [done[index] for index in sorted(done)])
                    self.outputs.save(results)
        return results

    def _read_roster(self) -> Roster | None:
        """Read the roster. With --student, marks go into the earlier upload, if there is one."""
        if self.roster is None:
            return None
        roster = Roster(self.roster)
        upload = self.paths.get("--upload")
        if upload is not None or self.column is not None:
            roster.choose_column(self.column)
        if upload is not None:
            self.upload = roster
            if self.students and Path(upload).is_file():
                self.upload = Roster(upload)
                self.upload.choose_column(self.column)
            self.outputs.exports["--upload"] = self.upload.filled
        return roster

    def _plan_feedback(self, everyone: list[str], chosen: list[str]) -> None:
        """Name the students' reports, and ask once before replacing any of them."""
        if self.feedback is None:
            return
        if self.each is not None and Path(self.feedback).resolve() == Path(self.each).resolve():
            raise InputError("--feedback needs a folder of its own, apart from the students' work.")
        self.outputs.plan_feedback(self.feedback, everyone)
        existing = [path for name in chosen if (path := self.outputs.feedback[name]).exists()]
        check_outputs(existing, True, [self.each, self.rubric, self.roster])
        if existing and not (self.force or self.students):
            there = f"{quoted(self.feedback, 200)} has reports already"
            if not confirm(f"{there}. Replace them?"):
                raise InputError(f"{there}. Choose another folder, or add --force.")

    def _own_paths(self) -> list[Path]:
        names = [self.rubric, self.roster, self.feedback, *self.paths.values()]
        return [Path(name) for name in names if name]

    def _grader(self, handout: Handout) -> Grader:
        """Set up the grader with the sandboxes that it needs. That can take a download."""
        settings, sandbox = self.settings, TRUSTED if self.trust else Sandbox()
        if sandbox.confined and (settings.command or settings.build):
            private = [*self._own_paths(), Path(self.each or ""), cache_folder()]
            build = settings.build or ""
            own = locate_command(settings.command, build)[1] if self.each is None else []
            native = NativeSandbox([*own, *settings.words], private)
            sandbox = replace(sandbox, program=native.launch)
        if sandbox.confined and (settings.function or settings.scorer):
            sandbox = replace(sandbox, python=Pyodide().launch)
        return Grader(settings, self.secrets, sandbox, self.criteria, handout, Progress())
