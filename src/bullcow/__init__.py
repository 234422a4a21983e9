"""Play, solve and teach Bulls and Cows, the coloured-peg game and the dot-product game.

The names in `__all__` are the public library. Each loads on first use, so importing is quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bullcow.coach.reviews.game import Review
    from bullcow.coach.reviews.move import ReviewedMove
    from bullcow.coach.reviews.review import review
    from bullcow.coach.solver.solution import Solution, solve
    from bullcow.coach.transcripts import review_each
    from bullcow.engine.errors import EngineError, NoStrategyError
    from bullcow.engine.evaluation import Evaluation, evaluate
    from bullcow.engine.options import Progress
    from bullcow.engine.result import Strategy, load_strategy
    from bullcow.engine.strategy import strategy
    from bullcow.grader.functions.local import grade
    from bullcow.grader.report import Report
    from bullcow.lesson.cracking import Cracked, crack
    from bullcow.notation.clues.errors import AmbiguousClueError
    from bullcow.rules import (
        Clue,
        IllegalCodeError,
        InputError,
        InvalidCodeError,
        Rules,
        RulesError,
    )
    from bullcow.rules.custom import CustomGame
    from bullcow.rules.errors import ContradictionError
    from bullcow.rules.strategy.verify import InvalidStrategyError

__all__ = [
    "AmbiguousClueError",
    "Clue",
    "ContradictionError",
    "Cracked",
    "CustomGame",
    "EngineError",
    "Evaluation",
    "IllegalCodeError",
    "InputError",
    "InvalidCodeError",
    "InvalidStrategyError",
    "NoStrategyError",
    "Progress",
    "Report",
    "Review",
    "ReviewedMove",
    "Rules",
    "RulesError",
    "Solution",
    "Strategy",
    "crack",
    "evaluate",
    "grade",
    "load_strategy",
    "review",
    "review_each",
    "solve",
    "strategy",
]

_HOMES = {
    "ContradictionError": "bullcow.rules.errors",
    "InvalidStrategyError": "bullcow.rules.strategy.verify",
    "CustomGame": "bullcow.rules.custom",
    "Report": "bullcow.grader.report",
    "grade": "bullcow.grader.functions.local",
    "Cracked": "bullcow.lesson.cracking",
    "AmbiguousClueError": "bullcow.notation.clues.errors",
    "Review": "bullcow.coach.reviews.game",
    "ReviewedMove": "bullcow.coach.reviews.move",
    "Solution": "bullcow.coach.solver.solution",
    "review": "bullcow.coach.reviews.review",
    "review_each": "bullcow.coach.transcripts",
    "solve": "bullcow.coach.solver.solution",
    "Evaluation": "bullcow.engine.evaluation",
    "EngineError": "bullcow.engine.errors",
    "NoStrategyError": "bullcow.engine.errors",
    "Progress": "bullcow.engine.options",
    "Strategy": "bullcow.engine.result",
    "crack": "bullcow.lesson.cracking",
    "evaluate": "bullcow.engine.evaluation",
    "load_strategy": "bullcow.engine.result",
    "strategy": "bullcow.engine.strategy",
}


def __getattr__(name: str) -> object:
    if name == "__version__":
        return import_module("bullcow.about").VERSION
    if name not in __all__:
        raise AttributeError(f"module 'bullcow' has no attribute {name!r}")
    return getattr(import_module(_HOMES.get(name, "bullcow.rules")), name)


def __dir__() -> list[str]:
    return list(__all__)
