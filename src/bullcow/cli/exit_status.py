"""How a command ends: whatever its arguments or streams do, one line and a fitting status."""

import errno
import io
import os
import re
import sys
from contextlib import suppress
from itertools import takewhile

import click
from click.exceptions import Exit, NoArgsIsHelpError

from bullcow.cli.text.output import print_json
from bullcow.rules import InputError

BAD_INPUT = 2
NO_ENGINE = 3
INTERRUPTED = 130
CLOSED_PIPE = 141
"""What a shell reports after SIGPIPE. A status of 1 would say that the answer is "no"."""


def run(app: click.Group) -> int:
    """Run the command in `sys.argv`, and give its exit status."""
    _prepare_streams()
    try:
        status = _answer(app)
        sys.stdout.flush()
    except SystemExit as stop:
        if not isinstance(stop.__context__, BrokenPipeError):  # which Rich exits on
            raise
        status = CLOSED_PIPE
    except OSError as error:
        status = CLOSED_PIPE if _is_closed_pipe(error) else BAD_INPUT
        if status == BAD_INPUT:
            with suppress(OSError):
                place = f"{error.filename}: " if error.filename else ""
                print(f"bullcow: {place}{error.strerror or error}.", file=sys.stderr)
    else:
        return status
    _discard_output()
    return status


def _is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def _answer(app: click.Group) -> int:
    try:
        # Not `app.main`, which has endings of its own for Ctrl-C and for a closed pipe.
        with app.make_context("bullcow", _arguments()) as context:
            app.invoke(context)
        return 0
    except Exit as stop:
        return stop.exit_code
    except KeyboardInterrupt:
        return INTERRUPTED
    except InputError as error:
        _refuse(str(error), getattr(error, "as_fields", dict)())
    except NoArgsIsHelpError as error:
        print(error.format_message())
    except click.UsageError as error:
        message, command = error.format_message(), getattr(error.ctx, "command_path", "bullcow")
        _refuse(
            f"{message}{'' if message.endswith(('.', '?', ')')) else '.'} See {command} --help."
        )
    except RuntimeError as error:
        from bullcow.engine.errors import EngineError  # not sooner: `verify` loads no engine code

        if not isinstance(error, EngineError):
            raise
        _refuse(str(error))
        return NO_ENGINE
    return BAD_INPUT


def _arguments() -> list[str]:
    """List the arguments, with a space before a code such as "-1 2 3", which is not a flag."""
    own = _own_arguments()
    spaced = [re.sub(r"^(?=-\d+[ ,])", " ", argument) for argument in own]
    return spaced + sys.argv[1 + len(own) :]


def _own_arguments() -> list[str]:
    """List the arguments before --. Those after it may belong to a graded program."""
    return list(takewhile(lambda argument: argument != "--", sys.argv[1:]))


def _refuse(message: str, fields: dict[str, object] | None = None) -> None:
    print(f"bullcow: {message}", file=sys.stderr)
    if "--json" in _own_arguments():
        print_json({"error": message} | (fields or {}))


def _prepare_streams() -> None:
    """Replace closed streams by empty ones, and make sure that no text fails to encode."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode))
    # Windows would give pipes and files its old code page, and PowerShell begins them with a BOM.
    in_utf8 = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
    for stream, encoding in (
        (sys.stdin, "utf-8-sig"),
        (sys.stdout, "utf-8"),
        (sys.stderr, "utf-8"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding if in_utf8 else None, errors="replace")


def _discard_output() -> None:
    """Drop unwritten output, or Python would try to write it again as it exits, and complain."""
    for stream in (sys.stdout, sys.stderr):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
