"""Grading one student's work: building it, playing it, checking its scorer, and marking it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import Event
from time import monotonic

from bullcow.grader.failures import Failure, undecided
from bullcow.grader.functions.remote import Remote
from bullcow.grader.functions.scoring import ScorerCheck
from bullcow.grader.functions.walk import Walk
from bullcow.grader.marks.result import Result
from bullcow.grader.marks.rubric import Criterion, mark
from bullcow.grader.programs import diagnosis
from bullcow.grader.programs.program import Program, build
from bullcow.grader.programs.referee import Referee
from bullcow.grader.report import Progress, Report, empty_report
from bullcow.grader.sandbox.limits import Meter
from bullcow.grader.sandbox.workspace import Sandbox, Workspace
from bullcow.grader.settings import Entry, Settings, Target
from bullcow.grader.submissions.files import File, plain_file
from bullcow.grader.submissions.layout import Submission
from bullcow.grader.submissions.own_folder import own_copy
from bullcow.grader.submissions.sources import Handout
from bullcow.grader.submissions.work import Work
from bullcow.rules import Code, InputError
from bullcow.rules.errors import quoted

_UNREADABLE = "Check the file's name, and that it holds source code, saved as UTF-8."

Located = tuple[AbstractContextManager[Workspace], Entry]
"""A workspace to open, and what to run, by the names that files have there."""


@dataclass(frozen=True)
class Grader:
    """Grades students' work. Whatever goes wrong with it is in its report, and is never raised."""

    settings: Settings
    secrets: Sequence[Code]
    sandbox: Sandbox
    rubric: Sequence[Criterion] = ()
    handout: Handout = field(default_factory=Handout)
    progress: Progress | None = None
    cancelled: Event = field(default_factory=Event)
    """Set it to end every grading that is under way."""

    def grade_here(self) -> Result:
        """Grade the work in the current folder."""
        settings = self.settings

        def locate(entry: Entry) -> Located:
            if not self.sandbox.confined:
                return nullcontext(Workspace(Path())), entry
            return own_copy(entry, "" if entry is settings.scorer else settings.build or "")

        result = self._graded(self._blank_result(settings.name, str(settings.scorer)), locate)
        result.file = next((name for name in settings.files[:1] if Path(name).is_file()), None)
        return result

    def grade_submission(self, submission: Submission) -> Result:
        """Grade one student of a class. A failure needs a look if some files were left out."""
        result = self._blank_result(submission.name, submission.name)
        result.id, result.late = submission.id, submission.late
        result.flags, result.on_roster = list(submission.flags), submission.on_roster
        is_whole = True

        def locate(entry: Entry) -> Located:
            nonlocal is_whole
            if not submission.files:
                raise undecided("missing", "Nothing was handed in.", "")
            work = Work(submission, self.handout)
            choice = work.find(entry, self.settings)
            result.file = result.file or (choice.file.path if choice.file else None)
            result.flags += [flag for flag in choice.flags if flag not in result.flags]
            is_whole = not work.left_out
            return work.copy(choice), choice.target or entry

        for failure in self._graded(result, locate).failures:
            failure.needs_look |= not is_whole
        return result

    def _blank_result(self, solver_name: str, scorer_name: str) -> Result:
        settings, secrets = self.settings, len(self.secrets)
        solver = empty_report(solver_name, settings.rules, secrets) if settings.solver else None
        scorer = ScorerCheck(settings).empty_report(scorer_name) if settings.scorer else None
        return Result(solver, scorer)

    def _graded(self, result: Result, locate: Callable[[Entry], Located]) -> Result:
        """Run the solver and the scorer, each in a workspace of its own, and mark them."""
        entries = filter(None, [self.settings.solver, self.settings.scorer])
        for report, wanted in zip(result.reports, entries, strict=True):
            started = monotonic()
            with _failure_noted(report):
                copy, entry = locate(wanted)
                with copy as workspace:
                    self._run(entry, workspace, report, is_solver=report is result.solver)
            report.seconds = monotonic() - started
        result.marks = mark(self.rubric, result.solver, result.scorer)
        return result

    def _run(self, entry: Entry, workspace: Workspace, report: Report, *, is_solver: bool) -> None:
        settings, sandbox = self.settings, self.sandbox
        meter = Meter(settings.budget, self.cancelled)
        if settings.build and is_solver:
            with diagnosis.starting(settings.build, workspace.folder):
                build(sandbox.program(settings.build, workspace), meter)
        if not isinstance(entry, Target):

            def start() -> Program:
                with diagnosis.starting(entry[0], workspace.folder):
                    return Program(settings.rules, sandbox.program(entry, workspace), meter)

            Referee(settings, start, report).grade(self.secrets, self.progress)
            return
        file = _file_in(workspace, entry.file)
        child = Remote(settings, sandbox.python(workspace), meter)
        try:
            # A scorer is not given the grader's `score`, which would do its work.
            child.load(entry, file, with_score=is_solver)
            if is_solver:
                Walk(settings.rules, child.guess).grade(self.secrets, report, self.progress)
            else:
                ScorerCheck(settings).run(child.scores, report)
        finally:
            report.stderr = child.stop()


def _file_in(workspace: Workspace, name: str) -> File:
    path = workspace.folder / name
    # A build could have made it a link to a file that the code itself may not read.
    if not path.is_file() or (workspace.root and workspace.root not in path.resolve().parents):
        raise InputError(f"Cannot read {quoted(name, 200)}. There is no such file.")
    return plain_file(path, path.name)


@contextmanager
def _failure_noted(report: Report) -> Iterator[None]:
    """Put into a report whatever ends all its games at once, in place of raising it."""
    try:
        yield
    except Failure as failure:
        report.failures.append(replace(failure))  # a copy, which keeps no stack alive
        report.stderr = report.stderr or failure.stderr
    except InputError as error:
        report.failures.append(undecided("cannot-start", str(error), _UNREADABLE))
    except OSError as error:
        message = f"Cannot open {quoted(error.filename or 'the work', 200)}. {error.strerror}."
        report.failures.append(undecided("cannot-start", message, _UNREADABLE))
