"""Working out why a program failed, and what its author should try."""

import errno
import re
import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from bullcow.grader.capture import text_of
from bullcow.grader.failures import Failure, illegal_guess, undecided
from bullcow.rules import InputError
from bullcow.rules.errors import counted, quoted

_FLUSH = (
    "End each guess with a newline and flush it: print(guess, flush=True) in Python, "
    "System.out.flush() in Java, fflush(stdout) in C."
)
_ONLY_GUESSES = (
    "Print nothing but guesses, one on each line. Send prompts and debugging to standard error; "
    "in Python, call input() without a prompt."
)
_OR_FUNCTION = "A file with only a function is graded with --function solver.py:next_guess."
_OUT_OF_REACH = re.compile(
    r"ModuleNotFoundError|ImportError|Cannot find module|Could not find or load main class"
    r"|NoClassDefFoundError|UnsupportedClassVersionError|should be declared in a file named"
    r"|package \S+ does not exist|unmappable character|No rule to make target|no makefile found"
    r"|Permission denied|Operation not permitted|No such file|not found|cannot open",
    re.I,
)
"""What languages print when they cannot find or may not read something."""
_TAKE_TURNS = "Print one guess, then read one line of reply before printing the next."


def before_any_guess(error: Failure) -> Failure:
    """Leave a build or a start to the teacher if it failed for want of a file or a library."""
    if error.reason not in ("build", "crash") or not _OUT_OF_REACH.search(error.stderr):
        return error
    hint = (
        "It could not find or open something before its first guess. Check the names of its "
        "files, class and package. The sandbox holds only this work and its language: --trust "
        "runs code without it."
    )
    return replace(error, hint=hint, severity="final", needs_look=True)


def in_context(error: Failure, endings: Sequence[bytes], has_guessed: bool) -> Failure:
    """Add what one game's transcript cannot show: how this process's earlier games ended."""
    if error.reason in ("exit", "out-of-guesses", "budget", "limit"):
        return error
    hint = error.hint
    if endings and has_guessed:
        won = endings.count(b"win\n")
        done = f"won {counted(won, 'game')}" if won else f"lost {counted(len(endings), 'game')}"
        hint += (
            f" This process had already {done}. If this one works "
            "alone, something was left over: start afresh at each 'game' line."
        )
    elif endings:
        hint = (
            f"It had just been told '{text_of(endings[-1])}' in the game before. That word comes "
            "alone, and the program must then print nothing until it has read the next 'game' line."
        ) + ("" if error.reason == "crash" else f" {hint}")
    elif error.reason == "crash" and not has_guessed:
        hint = (
            "It ended before its first guess. Look at its standard error for a syntax error, a "
            "missing library, a misnamed file, or a shell script with Windows line ends."
        )
    return replace(error, hint=hint)


def ended(status: int | None, games_finished: int) -> Failure:
    """Explain output that ended where a guess was due. `status` is None if it still runs."""
    if status:
        return Failure(
            "crash",
            f"The program {describe_status(status)}.",
            "Look at its standard error, and type the > lines into it to see the crash again.",
        )
    what = "closed its standard output" if status is None else "exited"
    hint = (
        "After 'win' or 'lost', read the next 'game' line, until the input ends. "
        "A program that plays only one game can be graded with --restart."
        if games_finished
        else "Read the 'game' line, then print guesses until the reply is 'win' or 'lost'. "
        + _OR_FUNCTION
    )
    return Failure("exit", f"The program {what} when a guess was due.", hint)


def describe_status(status: int) -> str:
    """How a process failed, as the rest of a sentence."""
    with suppress(ValueError):
        return f"was ended by {signal.Signals(-status).name}"
    return f"ended with exit status {status}"


def silent(seconds: float, *, unfinished: bytes = b"", late: bytes = b"") -> Failure:
    """Explain a wait for a guess, by an `unfinished` line or by output that came too `late`."""
    if unfinished:
        message = f"The program printed {quoted(text_of(unfinished))} and never ended the line."
        return undecided("no-newline", message, f"{_FLUSH} Send prompts to standard error.")
    if late:
        shown = quoted(text_of(late.partition(b"\n")[0]))
        message = f"{shown} came only after the time ran out and the input was closed."
        hint = (
            f"{_FLUSH} If it does, it was waiting for more input: read one line at a time, "
            "with no readlines() in Python and no \\n at the end of a scanf format in C."
        )
        return undecided("unflushed", f"{message} It was probably held in a buffer.", hint)
    hint = (
        "Look for an endless loop, a slow search, or a read of a line that is never sent: "
        f"a reply is one line, and a win is 'win' alone. {_FLUSH}"
    )
    return undecided("timeout", f"No guess came within {seconds:g} s.", hint)


def bad_guess(text: str, error: InputError) -> Failure:
    """Explain a line that was never meant as a guess, or a guess that the rules forbid."""
    if "\ufffd" in text or "\0" in text:
        hint = "Print guesses as plain ASCII or UTF-8 text, not as raw bytes or UTF-16."
        return Failure("not-a-guess", f"The line {quoted(text)} is not UTF-8 text.", hint)
    if not text:
        return Failure("not-a-guess", "An empty line came in place of a guess.", _ONLY_GUESSES)
    if not re.fullmatch(r"[0-9A-Fa-f\s,+-]+", text):
        hint = f"{_ONLY_GUESSES} A guess has no label, brackets or quotes."
        return Failure("not-a-guess", f"The line {quoted(text)} is not a guess.", hint)
    hint = "Take the length, symbols and options from the 'game' line, and keep leading zeros."
    return illegal_guess(text, error, hint)


def flood() -> Failure:
    message = "The program printed far more than one guess without waiting for a reply."
    return Failure("flood", message, f"{_TAKE_TURNS} Look for a print inside a loop.")


def not_reading() -> Failure:
    return Failure("not-reading", "The program guesses without reading the replies.", _TAKE_TURNS)


@contextmanager
def starting(program: str, folder: Path) -> Iterator[None]:
    """Raise a failure with advice in place of the OSError of a program that cannot start."""
    try:
        yield
    except OSError as error:
        cause = error.strerror
        hint = (
            "Give the command as separate words, such as -- python solver.py, "
            "or -- ./solver for a compiled program."
        )
        if error.errno in (errno.EACCES, errno.ENOEXEC):
            hint = (
                "Name what runs it, such as -- python solver.py or -- sh run.sh. "
                "To run by itself, a script needs a #! line and chmod +x."
            )
        elif error.errno == errno.ENOENT and "/" in program and (folder / program).is_file():
            cause = "The file is there, but its interpreter is not"
            hint = "Check its #! line, and save it with Unix line ends (LF), not Windows ones."
        if program.endswith(".py"):
            hint += f" {_OR_FUNCTION}"
        message = f"Cannot start {quoted(program, 200)}. {cause}."
        raise undecided("cannot-start", message, hint) from error
