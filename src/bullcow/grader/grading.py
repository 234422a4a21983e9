"""Grading one student's work: building it, playing it, checking its scorer, and marking it."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from threading import Event
from time import monotonic

from bullcow.grader.errors import SolverError, undecided
from bullcow.grader.functions.remote import Remote
from bullcow.grader.functions.scoring import ScorerCheck
from bullcow.grader.functions.walk import Walk
from bullcow.grader.marks.result import Result
from bullcow.grader.marks.rubric import Criterion, check_totals, mark
from bullcow.grader.programs import program_errors
from bullcow.grader.programs.program import build
from bullcow.grader.programs.referee import Referee
from bullcow.grader.report import Progress, Report, empty_report, play_all
from bullcow.grader.sandbox.limits import Meter
from bullcow.grader.sandbox.workspace import Sandbox, Workspace
from bullcow.grader.settings import Settings, Target, named_secrets
from bullcow.grader.submissions.files import plain_file
from bullcow.grader.submissions.layout import Submission
from bullcow.grader.submissions.own_folder import locate_command, source_files
from bullcow.grader.submissions.sources import Handout, may_be_garbled, source_text, suffix_of
from bullcow.grader.submissions.work import Choice, Work, copy_of, name_on_disk
from bullcow.rules import Code, InputError
from bullcow.rules.errors import quoted

_FILE_NAME = re.compile(r"(\./)?\w[\w/-]{0,100}\.\w{1,10}|\./[\w-]{1,100}")
_REPLAYED = 10
_UNREADABLE = "Check the file's name, and that it holds source code, saved as UTF-8."
_NOT_UTF8 = "The file is not in UTF-8, so this line may have been misread. Save it as UTF-8."

Located = tuple[Callable[[], AbstractContextManager[Workspace]], Settings]
"""How to open a workspace, and the settings with the names that files have in it."""


def _in_place() -> AbstractContextManager[Workspace]:
    return nullcontext(Workspace(Path()))


@dataclass(frozen=True)
class Grader:
    """Whatever goes wrong with the work is in its report, and is never raised."""

    settings: Settings
    secrets: Sequence[Code]
    sandbox: Sandbox
    rubric: Sequence[Criterion] = ()
    handout: Handout = field(default_factory=Handout)
    progress: Progress | None = None
    cancelled: Event = field(default_factory=Event)
    """Set it to end every grading that is under way."""

    def __post_init__(self) -> None:
        """Refuse a rubric whose marks this run would get wrong."""
        settings = self.settings
        some = settings.plays and len(self.secrets) < settings.rules.count_secrets()
        for number, criterion in enumerate(self.rubric, 1):
            if criterion.scorer and not settings.scorer:
                raise InputError(f"Criterion {number} is about a scorer. Add --scorer FILE:NAME.")
            if criterion.total is not None and some:
                raise InputError(
                    f"Criterion {number} limits the total over all secrets, and only "
                    f"{len(self.secrets):,} would be played. Play them all, or limit the average."
                )
        if settings.plays:
            check_totals(self.rubric, settings.rules)

    @property
    def files(self) -> list[str]:
        """The files that a student is expected to hand in, the main one first."""
        settings = self.settings
        words = [word for word in settings.words if _FILE_NAME.fullmatch(word)]
        function, scorer = (
            [one.file] if one else [] for one in (settings.function, settings.scorer)
        )
        return function + words + scorer

    @property
    def own_name(self) -> str:
        """What the work in the current folder is called in its reports."""
        settings = self.settings
        return str(settings.function or " ".join(settings.command) or settings.scorer)

    def grade_here(self) -> Result:
        """Grade the work in the current folder."""
        settings = self.settings
        result = self._blank_result(self.own_name, settings.scorer)
        if result.solver:
            self._run(self._play, result.solver, self._locate_own_solver)
        if result.scorer:
            self._run(self._check, result.scorer, partial(self._locate_own, "scorer"))
        named = settings.function.file if settings.function else next(iter(self.files), None)
        result.file = named if named and Path(named).is_file() else None
        return self._marked(result)

    def grade_submission(self, submission: Submission) -> Result:
        """Grade one student of a class."""
        result = self._blank_result(submission.name, submission.name)
        result.id, result.late = submission.id, submission.late
        result.flags, result.on_roster = list(submission.flags), submission.on_roster

        def locate(part: str) -> Located:
            if not submission.files:
                raise undecided("missing", "Nothing was handed in.", "")
            work = Work(submission, self.handout)
            choice = self._choose(work, part)
            result.file = result.file or (choice.file.path if choice.file else None)
            result.flags += [flag for flag in choice.flags if flag not in result.flags]
            if not (choice.function and choice.file):
                return partial(work.copy, choice), self.settings
            target = Target(name_on_disk(choice.file.name), choice.function)
            return partial(work.copy, choice), self.settings.with_target(part, target)

        if result.solver:
            self._run(self._play, result.solver, partial(locate, "function"))
        if result.scorer:
            self._run(self._check, result.scorer, partial(locate, "scorer"))
        return self._marked(result)

    def fingerprint(self, submission: Submission) -> tuple[str, bool]:
        """A hash of a student's code, or "" if there is none, and whether it is the starter."""
        try:
            work = Work(submission, self.handout)
            choice = self._choose(work, "function" if self.settings.plays else "scorer")
            return work.fingerprint(choice), choice.is_starter
        except (SolverError, InputError):
            return "", False

    def _choose(self, work: Work, part: str) -> Choice:
        settings = self.settings
        target: Target | None = getattr(settings, part)
        if target:
            return work.find_function(target, [name for name in self.files if name != target.file])
        scorer = [settings.scorer.file] if settings.scorer else []
        return work.find_program(self.files[: len(self.files) - len(scorer)], scorer)

    def _locate_own_solver(self) -> Located:
        settings = self.settings
        if settings.function:
            return self._locate_own("function")
        if not self.sandbox.confined:
            return _in_place, settings
        folder, command, named = locate_command(settings.command, settings.build or "")
        return partial(copy_of, source_files(folder, named)), replace(settings, command=(*command,))

    def _locate_own(self, part: str) -> Located:
        """The function or the scorer that the command line names."""
        settings = self.settings
        target: Target = getattr(settings, part)
        if not self.sandbox.confined:
            return _in_place, settings
        path = Path(os.path.abspath(target.file))  # noqa: PTH100
        is_built_here = settings.build and part == "function" and Path.cwd() in path.parents
        folder = Path.cwd() if is_built_here else path.parent
        moved = replace(target, file=path.relative_to(folder).as_posix())
        return partial(copy_of, source_files(folder, [path])), settings.with_target(part, moved)

    def _run(
        self,
        job: Callable[[Settings, Workspace, Meter, Report], None],
        report: Report,
        locate: Callable[[], Located],
    ) -> None:
        """Do one job in its workspace. An error that ends the whole job goes into the report."""
        started = monotonic()
        try:
            open_workspace, settings = locate()
            with open_workspace() as workspace:
                job(settings, workspace, Meter(settings.budget, self.cancelled), report)
        except SolverError as error:
            report.fail(error, report.stderr if error.reason == "build" else "")
        except InputError as error:
            report.fail(undecided("cannot-start", str(error), _UNREADABLE))
        except OSError as error:
            message = f"Cannot open {quoted(error.filename or 'the work', 200)}. {error.strerror}."
            report.fail(undecided("cannot-start", message, _UNREADABLE))
        report.seconds = monotonic() - started

    def _play(self, settings: Settings, workspace: Workspace, meter: Meter, report: Report) -> None:
        if settings.build:
            self._build(settings.build, workspace, meter, report)
        if settings.function:
            with self._loaded(
                settings.function, workspace, meter, report, with_score=True
            ) as child:
                Walk(settings.rules, child.guess).grade(self.secrets, report, self.progress)
            return
        referee = Referee(settings, self.sandbox, workspace, meter, report)
        try:
            play_all(referee.play, self.secrets, report, self.progress)
            referee.stop(politely=True)
            if report.passed and report.consistent and not settings.restart:
                referee.replay(self.secrets[-_REPLAYED:])
        finally:
            referee.stop(politely=False)

    def _check(
        self, settings: Settings, workspace: Workspace, meter: Meter, report: Report
    ) -> None:
        """Check a scorer. Its file is not given the grader's `score`, which would do its work."""
        assert settings.scorer
        with self._loaded(settings.scorer, workspace, meter, report, with_score=False) as child:
            self._scorer_check().run(child.scores, report)

    def _build(self, command: str, workspace: Workspace, meter: Meter, report: Report) -> None:
        try:
            error, output = build(self.sandbox.program(command, workspace), meter)
        except OSError as problem:
            raise program_errors.cannot_start(command, workspace.folder, problem) from problem
        if error:
            report.stderr = output
            raise error

    @contextmanager
    def _loaded(
        self,
        target: Target,
        workspace: Workspace,
        meter: Meter,
        report: Report,
        *,
        with_score: bool,
    ) -> Iterator[Remote]:
        """A child process in which a function is ready to be called."""
        path = workspace.folder / target.file
        # A build could have made it a link to a file that the code itself may not read.
        if not path.is_file() or (workspace.root and workspace.root not in path.resolve().parents):
            raise InputError(f"Cannot read {quoted(target.file, 200)}. There is no such file.")
        source = source_text(file := plain_file(path, path.name))
        child = Remote(self.settings, self.sandbox.python(workspace), meter)
        try:
            try:
                child.load(target, source, with_score=with_score)
            except SolverError as error:
                # A notebook's other cells, or the prose in a text file, may be all that is wrong.
                error.needs_look |= suffix_of(path.name) != ".py"
                if error.line and may_be_garbled(file, error.line):
                    error.needs_look, error.hint = True, _NOT_UTF8
                raise
            yield child
        finally:
            report.stderr = child.stop()

    def _scorer_check(self) -> ScorerCheck:
        """The pairs to check. With a solver too, --sample and --secret are about its games."""
        settings = self.settings
        if settings.plays:
            return ScorerCheck(settings.rules, seed=settings.seed)
        chosen = named_secrets(settings.rules, settings.chosen)
        return ScorerCheck(settings.rules, settings.sample, settings.seed, chosen)

    def _blank_result(self, solver_name: str, scorer_name: object) -> Result:
        settings = self.settings
        return Result(
            empty_report(solver_name, settings.rules, len(self.secrets))
            if settings.plays
            else None,
            self._scorer_check().empty_report(str(scorer_name)) if settings.scorer else None,
        )

    def _marked(self, result: Result) -> Result:
        result.marks = mark(self.rubric, result.solver, result.scorer)
        return result
