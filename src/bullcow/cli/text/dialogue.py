"""A conversation in the terminal."""

import sys
from contextlib import suppress

import click


def can_ask() -> bool:
    """Whether a person is at the terminal."""
    return sys.stdin.isatty() and sys.stderr.isatty()


def confirm(question: str) -> bool:
    """Ask a yes-or-no question. With nobody at the terminal, the answer is no."""
    with suppress(click.Abort):
        return can_ask() and click.confirm(question, err=True)
    return False


class Dialogue:
    """Talks on standard output, or on standard error when the former is kept for JSON."""

    def __init__(self, as_json: bool) -> None:
        self._stream = sys.stderr if as_json else sys.stdout

    def say(self, text: str) -> None:
        print(text, file=self._stream, flush=True)

    def ask(self, prompt: str) -> str | None:
        """The next line that is not blank, or None when the person stops."""
        while True:
            print(prompt, end="", file=self._stream, flush=True)
            try:
                line = input().strip().lstrip("\ufeff")
            except (EOFError, KeyboardInterrupt):
                self.say("")
                return None
            if line:
                return None if line.lower() in ("q", "quit", "exit", "resign") else line
