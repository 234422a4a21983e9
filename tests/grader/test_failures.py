"""Real programs that misbehave, over both kinds of pipes."""

import sys

import pytest

from bullcow.grader.capture import KEPT_BYTES
from bullcow.grader.sandbox import limits, pipes
from bullcow.grader.settings import Settings, choose_secrets
from bullcow.rules import Rules
from tests.grader.programs import PARENT, counter, grade, python, survivors
from tests.support.server import wait_for

DIGIT = Rules(length=1)
KINDS = [pipes.ThreadedPipes] + [pipes.PolledPipes] * (sys.platform != "win32")
HANG = "import time; time.sleep(100)"


@pytest.fixture(params=KINDS)
def run(request, monkeypatch, tmp_path):
    monkeypatch.setattr(pipes, "Pipes", request.param)

    def run(source, rules=DIGIT, secrets=((9,),), **options):
        settings = Settings(rules, python(source), **options)
        return grade(settings, secrets or choose_secrets(settings), tmp_path)

    return run


@pytest.mark.parametrize(
    ("source", "reason", "words"),
    [
        ("input(); 1 / 0", "crash", "exit status 1"),
        ("pass", "exit", "exited"),
        (counter(say="print('Your guess:', guess, flush=True)"), "not-a-guess", "Your guess: 0"),
        (counter(say="print(flush=True)"), "not-a-guess", "empty line"),
        (counter(say=r"os.write(1, b'\xff\xfe\n')"), "not-a-guess", "UTF-8"),
        (counter(order="[1, 23]"), "illegal-guess", "needs 1 digit"),
        ("while True: print('1\\n' * 9999)", "flood", "far more"),
        ("while True: print('1' * 9999, end='')", "flood", "far more"),
        (counter(order="[3] * 99"), "out-of-guesses", "'3' more than once"),
    ],
)
def test_a_failure_is_named(run, source, reason, words):
    report = run(source)
    (failure,) = report.failures
    assert (failure.secret, failure.reason, report.passed) == ("9", reason, False)
    assert words in failure.message + failure.hint
    assert failure.transcript[0] == "> game bulls 1 10"


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        (f"ready(); {HANG}", "timeout"),
        ("ready()\nwhile True: os.write(2, b'x' * 9999)", "timeout"),
        (counter(say="print(guess); ready(); sys.stdin.readline() or sys.exit()"), "unflushed"),
        ("input(); print('Guess: ', end='', flush=True); ready(); input()", "no-newline"),
    ],
)
def test_silence_is_explained(run, monkeypatch, tmp_path, source, reason):
    """Time runs out once the program is as silent as it will ever be, however slow it was."""
    exceeds = limits.Clock.exceeds

    def once_ready(clock, seconds, startup=0):
        if seconds != 1000:
            return exceeds(clock, seconds, startup)
        return (tmp_path / "ready").exists() and clock.wall > 0.2

    monkeypatch.setattr(limits.Clock, "exceeds", once_ready)
    if reason == "unflushed":
        monkeypatch.setattr("bullcow.grader.programs.program._GRACE_SECONDS", 100)
    start = "import os\ndef ready(): open('ready', 'w').close()\n"
    (failure,) = run(start + source, timeout=1000).failures
    assert (failure.reason, failure.needs_look) == (reason, True)
    assert "flush" in failure.hint
    assert len(failure.stderr) < 2 * KEPT_BYTES


def test_a_program_that_never_reads_cannot_block_the_grader(run):
    rules = Rules("dot", length=1, allowed_guesses="loose", max_guesses=10**6)
    source = "import time\nwhile True: print('7' * 2000, flush=True); time.sleep(0.002)"
    (failure,) = run(source, rules).failures
    assert failure.reason in ("not-reading", "flood")
    assert "read one line" in failure.hint


def test_a_crash_keeps_the_transcript_and_standard_error(run):
    (failure,) = run(counter(say="print(guess // (1 - guess), flush=True)")).failures
    assert failure.transcript == ["> game bulls 1 10", "< 0", "> 0 0"]
    assert "ZeroDivisionError" in failure.stderr


def test_the_last_allowed_guess_may_win_and_otherwise_loses(run):
    report = run(counter(), DIGIT.replace(max_guesses=2), [(2,), (1,)])
    assert report.distribution == [0, 1]
    lines = ["> game bulls 1 10 max_guesses=2", "< 0", "> 0 0", "< 1", "> lost"]
    assert [failure.transcript for failure in report.failures] == [lines]


def test_a_long_transcript_keeps_both_ends(run):
    (failure,) = run(counter(order="[0] * 999"), DIGIT.replace(max_guesses=500)).failures
    assert len(failure.transcript) == 41
    assert (failure.transcript[20], failure.transcript[-1]) == ("[961 lines left out]", "> lost")


def test_crlf_a_byte_order_mark_and_much_standard_error_are_fine(run):
    say = r"os.write(2, b'x' * 60000); os.write(1, b'\xef\xbb\xbf%d \r\n' % guess)"
    report = run(counter(say=say), secrets=None)
    assert (report.passed, report.total) == (True, 55)
    assert "bytes left out" in report.stderr


def test_grading_stops_after_ten_failures(run):
    report = run("pass", Rules(), secrets=None)
    assert (report.secrets, report.played, len(report.failures)) == (5040, 10, 10)


def test_a_program_for_one_game_is_pointed_to_restart(run):
    source = counter().replace("in sys.stdin", "in [input()]")
    assert "--restart" in run(source, secrets=[(1,), (2,)]).failures[0].hint
    assert run(source, secrets=[(1,), (2,)], restart=True).passed


@pytest.mark.parametrize(
    ("source", "reason", "words"),
    [
        ("import no_such_library", "crash", "before its first guess"),
        (counter().replace("solved.append(guess)", "int('win')"), "crash", "just been told 'win'"),
        (counter().replace("solved.append(guess)", "print('Yes!')"), "not-a-guess", "told 'win'"),
        (counter(order="(g // (not solved or not g) for g in range(10))"), "crash", "won 1 game."),
    ],
)
def test_a_hint_says_what_came_before_the_transcript(run, source, reason, words):
    failure = run(source, secrets=[(1,), (2,)]).failures[0]
    assert failure.reason == reason
    assert words in failure.hint


@pytest.mark.systems("linux", "darwin")
@pytest.mark.parametrize(
    ("script", "mode", "words"),
    [
        (b"#!/bin/sh\r\n", 0o755, "Unix line ends"),
        (b"#!/bin/sh\n", 0o644, "chmod +x"),
        (b"echo 1\n", 0o755, "needs a #! line"),
    ],
)
def test_a_script_that_cannot_start_is_explained(tmp_path, script, mode, words):
    (tmp_path / "run.sh").write_bytes(script)
    (tmp_path / "run.sh").chmod(mode)
    (failure,) = grade(Settings(DIGIT, ("./run.sh",)), [(1,)], tmp_path).failures
    assert failure.reason == "cannot-start"
    assert words in failure.hint


@pytest.mark.parametrize("ending", [counter(), "print('oops', flush=True); input(); input()"])
def test_no_process_is_left_behind(run, tmp_path, ending):
    run(PARENT + ending)
    wait_for(lambda: not survivors(tmp_path))
