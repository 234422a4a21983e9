"""Loading a student's function and calling it, in the process where their code may run."""

import inspect
import sys
from collections.abc import Callable, Sequence
from numbers import Integral
from types import ModuleType
from typing import Any

from bullcow.grader.failures import Failure, undecided
from bullcow.grader.functions import seeding
from bullcow.grader.functions.crashes import crash
from bullcow.grader.functions.toolkit import History
from bullcow.rules.errors import quoted
from bullcow.rules.numbers import to_text

_MODULE = "solver"
_LONGEST_VALUE = 40


class Student:
    """Calls a student's function. Whatever it does wrong is raised as a `Failure`."""

    def __init__(self, function: Callable[..., Any], file: str, source: str) -> None:
        self._function, self._file, self._source = function, file, source
        self._counts = [count for count in (2, 1) if _takes(function, count)]

    def guess(self, history: History, candidates: list[str] | None, seed: int) -> str:
        """The text of its next guess. `candidates` is None where there are too many to list."""
        if not self._counts:
            raise self._wrong_parameters("history, candidates")
        seeding.reseed(seed)
        if candidates is not None and 2 in self._counts:
            return _guess_text(self._call(list(history), candidates))
        if 1 not in self._counts:
            hint = "Give the function one parameter, history."
            raise undecided("no-function", "This game has too many candidates to list.", hint)
        return _guess_text(self._call(list(history)))

    def scores(self, pairs: Sequence[tuple[str, str]]) -> tuple[list[Any], Failure | None]:
        """Its reply to each secret and guess, as JSON can hold it, as far as the first error."""
        if 2 not in self._counts:
            raise self._wrong_parameters("secret, guess")
        replies = []
        try:
            for secret, guess in pairs:
                replies.append(_plain(self._call(secret, guess)))
        except Failure as error:
            return replies, error
        return replies, None

    def _wrong_parameters(self, wanted: str) -> Failure:
        name = getattr(self._function, "__name__", "The function")
        message = f"{name} does not take the arguments that it will be given."
        return undecided("no-function", message, f"Define it as: def {name}({wanted}):")

    def _call(self, *arguments: object) -> Any:
        try:
            return self._function(*arguments)
        except (Exception, SystemExit) as error:
            raise crash(error, self._file, self._source) from None


def load(source: str, file: str, name: str, provided: dict[str, Any]) -> Student:
    """Run a file, which starts out with the `provided` names, and take one of its functions."""
    module = sys.modules[_MODULE] = ModuleType(_MODULE)  # dataclasses and pickle look it up
    names = vars(module)
    names.update(provided, __file__=file)
    seeding.reseed(0)
    try:
        exec(compile(source, file, "exec", dont_inherit=True), names)
    except (Exception, SystemExit) as error:
        raise crash(error, file, source, loading=True) from None
    if not callable(names.get(name)):
        own = [key for key, value in names.items() if getattr(value, "__module__", "") == _MODULE]
        found = f" It has: {', '.join(own[:10])}." if own else ""
        hint = f"Define it with def {name}(…), at the left margin.{found}"
        raise undecided("no-function", f"{file} has no function called {name}.", hint)
    return Student(names[name], file, source)


def _takes(function: Callable[..., Any], count: int) -> bool:
    """Whether a function takes this many arguments, of which the first is not `candidates`."""
    try:
        bound = inspect.signature(function).bind(*range(count))
    except (TypeError, ValueError):
        return False
    return bound.arguments.get("candidates") != 0


def _guess_text(value: object) -> str:
    """Write a guess as text. It may be a string, a number or a list of symbols."""
    symbols: Sequence[Any] = value if isinstance(value, list | tuple) else [value]
    if all(isinstance(one, str | Integral) and not isinstance(one, bool) for one in symbols):
        return " ".join(one if isinstance(one, str) else to_text(int(one)) for one in symbols)
    hint = "Return the guess as a string, such as candidates[0]."
    if value is None:
        hint += " Every path through the function needs a return: printing is not enough."
    shown = quoted(repr(value), 60)[1:-1]
    raise Failure("not-a-guess", f"The function returned {shown}, which is not a guess.", hint)


def _plain(value: Any) -> Any:
    """Make a scorer's answer short and fit for JSON, without changing whether it is right."""
    if not isinstance(value, list | tuple) or len(value) > 16:
        return _scalar(value)
    if value and all(type(item) is str and len(item) == 1 for item in value):
        return "".join(value)
    items = [_scalar(item) for item in value]
    return items if all(type(item) is int for item in items) else repr(value)[:_LONGEST_VALUE]


def _scalar(value: Any) -> Any:
    if type(value) is int and abs(value) < 10**18:
        return value
    if isinstance(value, Integral) or (isinstance(value, float) and value.is_integer()):
        return int(value) if abs(int(value)) < 10**18 else "a huge number"
    return (
        None if value is None else (value if type(value) is str else repr(value))[:_LONGEST_VALUE]
    )
