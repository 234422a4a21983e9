"""Lab rounds. A student hands in code and its strategy tree, and only the tree is ever played."""

import re
from dataclasses import replace

from bullcow.classroom.state import Classroom, ClassRound, Entry
from bullcow.messages import _, sentences
from bullcow.notation.strategies import formats
from bullcow.rooms.errors import ConflictError, ForbiddenError, SittingOutError
from bullcow.rules import InputError, Rules, RulesError
from bullcow.rules.space import roughly
from bullcow.rules.strategy.summary import Summary

MAX_SECRETS = 10_000
MAX_CODE = 100_000
"""Bytes of UTF-8. The lab's page is told this limit too."""

_NOT_TEXT = re.compile("[\0\ud800-\udfff]")


def check_rules(rules: Rules) -> None:
    if (count := rules.count_secrets()) > MAX_SECRETS:
        too_many = _(
            "A lab plays every secret, so it takes at most {limit}, and these rules "
            "allow {number}.",
            limit=MAX_SECRETS,
            number=roughly(count),
        )
        raise RulesError(sentences(too_many, rules.code_kind.how_to_shrink))


def check_code(code: str) -> None:
    if not code.strip():
        raise InputError(_("There is no code to hand in."))
    if len(code.encode(errors="replace")) > MAX_CODE:
        raise InputError(_("The code may have at most {limit} bytes.", limit=MAX_CODE))
    if found := _NOT_TEXT.search(code):
        line = code.count("\n", 0, found.start()) + 1
        raise InputError(
            _("Line {line} of the code holds a character that is not text.", line=line)
        )


def lab_round(classroom: Classroom, number: int) -> ClassRound:
    round_ = classroom.round(number)
    if round_.mode != "lab":
        raise ConflictError(f"Round {number} is not a lab.", "not_a_lab")
    return round_


def author(classroom: Classroom, number: int, token_hash: str) -> int:
    """The student with this token, if the round is a lab."""
    student = classroom.find_student(token_hash)
    if student is None:
        raise ForbiddenError(
            _("Only a student of this class can hand in code, or fetch their own.")
        )
    lab_round(classroom, number)
    return student


def entrant(classroom: Classroom, number: int, token_hash: str) -> int:
    """The student with this token, who must be free to hand in to this round."""
    student = author(classroom, number, token_hash)
    if classroom.round(number).ended:
        raise ConflictError(
            _("This round has ended, so nothing more can be handed in."), "round_over"
        )
    if classroom.students[student].sitting_out:
        raise SittingOutError
    return student


def verified(rules: Rules, strategy: str, claimed_total: int | None) -> Summary:
    """The figures of a strategy file, found by playing it against every secret."""
    try:
        summary = formats.read(strategy, rules.as_dict()).summary
    except RulesError as error:
        raise RulesError(f"That strategy is not for this round's {rules.describe()}.") from error
    if claimed_total not in (None, summary.total):
        raise InputError(f"The total is wrong: that strategy takes {summary.total:,} guesses.")
    return summary


def submit(classroom: Classroom, number: int, student: int, summary: Summary) -> Classroom:
    """Count a submission. It becomes the student's entry unless that has a lower total."""
    round_ = classroom.round(number)
    before = round_.entry_of(student)
    entry = Entry(student, summary.total, summary.worst, before.submissions + 1 if before else 1)
    if before and before.total < entry.total:
        entry = replace(before, submissions=entry.submissions)
    if before and before.total == entry.total:
        entries = [entry if other is before else other for other in round_.entries]
    else:
        entries = [*(other for other in round_.entries if other is not before), entry]
    return classroom.with_round(number, entries=tuple(sorted(entries, key=lambda e: e.total)))
