"""Grading a whole class: choosing students, flagging copies, and using every core."""

import os
from collections import defaultdict
from collections.abc import Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import suppress
from difflib import get_close_matches

import psutil

from bullcow.grader.failures import Failure
from bullcow.grader.grading import Grader
from bullcow.grader.marks.result import Result
from bullcow.grader.marks.roster import name_key
from bullcow.grader.marks.wording import at_most
from bullcow.grader.submissions.layout import Submission
from bullcow.grader.submissions.work import Work
from bullcow.rules import InputError
from bullcow.rules.errors import quoted

_MEMORY_EACH = 10**9
_NAMED_COPIES = 5
_WAKE_SECONDS = 0.2  # Windows does not deliver Ctrl-C during a wait on a lock


def flag_copies(grader: Grader, submissions: Sequence[Submission]) -> None:
    """Add a flag to each submission whose code is the same as another's."""
    settings, groups = grader.settings, defaultdict(list)
    for submission in submissions:
        with suppress(Failure, InputError):  # work that cannot be opened is nobody's copy
            work = Work(submission, grader.handout)
            choice = work.find(settings.solver or settings.scorer or (), settings)
            groups[work.fingerprint(choice), choice.is_starter].append(submission)
    for (fingerprint, is_starter), group in groups.items():
        for submission in group if fingerprint else ():
            others = [one.name for one in group if one.files is not submission.files]
            if others:
                what = "The untouched starter, identical" if is_starter else "Identical"
                names = "; ".join(at_most(others, _NAMED_COPIES))
                submission.flags.append(f"{what} to the work of {names}.")


def select(submissions: Sequence[Submission], wanted: Sequence[str]) -> list[Submission]:
    """Find the students with these names or ids, in the class's order."""
    chosen = set()
    for text in wanted:
        found = [one for one in submissions if text in (one.name, one.id)] or [
            one for one in submissions if name_key(text) in map(name_key, [one.name, *one.aliases])
        ]
        if len(found) > 1:
            both = " and ".join(f"{quoted(one.name)} (id {one.id})" for one in found[:2])
            raise InputError(f"--student {quoted(text)} could be {both}. Give the id.")
        if not found:
            close = get_close_matches(
                text[:100], [one.name for one in submissions], n=1, cutoff=0.4
            )
            advice = f" Did you mean {quoted(close[0])}?" if close else ""
            raise InputError(f"--student: nobody has the name or id {quoted(text)}.{advice}")
        chosen.add(id(found[0]))
    return [one for one in submissions if id(one) in chosen]


def usual_jobs() -> int:
    """How many students to grade at once: one on each core, as far as memory allows."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min(cores or 1, psutil.virtual_memory().total // _MEMORY_EACH - 1))


def grade_all(
    grader: Grader, submissions: Sequence[Submission], jobs: int
) -> Generator[tuple[int, Result], None, None]:
    """Give each submission's index and result when it is done. Closing this ends the rest."""
    with ThreadPoolExecutor(jobs) as pool:
        indexes = {
            pool.submit(grader.grade_submission, one): at for at, one in enumerate(submissions)
        }
        try:
            while indexes:
                for future in wait(indexes, _WAKE_SECONDS, FIRST_COMPLETED).done:
                    yield indexes.pop(future), future.result()
        finally:
            if indexes:
                grader.cancelled.set()
                pool.shutdown(cancel_futures=True)
