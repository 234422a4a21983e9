"""Lock puzzles. The server keeps none: a puzzle is its link."""

from dataclasses import asdict
from random import Random
from typing import Annotated, Any
from urllib.parse import parse_qsl

from fastapi import APIRouter, Request
from pydantic import Field

from bullcow.puzzles.clue_counts import check_rules
from bullcow.puzzles.links import read_link
from bullcow.puzzles.puzzle import Puzzle, broken_clue, make_puzzles, solve_puzzle
from bullcow.rules import Clue, Rules
from bullcow.web.api.engine import ask
from bullcow.web.api.models import PROBLEMS, Body
from bullcow.web.http.language import worded

router = APIRouter(prefix="/api/puzzles", tags=["puzzles"], responses=PROBLEMS)

_EXAMPLE = "/puzzle?clues=682.1.0_614.0.1_206.0.2&game=bulls&length=3&symbols=10"


class NewPuzzle(Body):
    rules: dict[str, Any] | None = None
    level: str = Field("easy", max_length=20)


class Linked(Body):
    link: Annotated[str, Field(max_length=4000, examples=[_EXAMPLE])]

    def read(self) -> tuple[Rules, tuple[Clue, ...]]:
        return read_link(dict(parse_qsl(self.link.partition("?")[2].partition("#")[0])))


class Answer(Linked):
    answer: Annotated[str, Field(max_length=100, examples=["042"])]


@router.post("")
async def new_puzzle(request: Request, body: NewPuzzle) -> dict[str, Any]:
    """A new puzzle, as `bullcow puzzle --json` has it, with its `rules` and `hints`."""
    rules = Rules.from_dict(body.rules or {})
    check_rules(rules)
    (puzzle,) = await ask(request, make_puzzles, rules, body.level, 1, Random(), needs_search=False)
    return _described(request, puzzle)


@router.post("/solution")
async def linked_puzzle(request: Request, body: Linked) -> dict[str, Any]:
    """The same, for the puzzle that a link holds."""
    return _described(request, await ask(request, solve_puzzle, *body.read(), needs_search=False))


@router.post("/answer")
async def try_answer(request: Request, body: Answer) -> dict[str, Any]:
    """The number of the first clue that an answer `breaks`, and what that clue `would_say`."""
    number, sentence = broken_clue(*body.read(), body.answer) or (None, None)
    return {"breaks": number, "would_say": worded(request, sentence)}


def _described(request: Request, puzzle: Puzzle) -> dict[str, Any]:
    hints = [asdict(step) for step in puzzle.steps]
    return worded(request, {"rules": puzzle.rules.as_dict(), **puzzle.as_dict(), "hints": hints})
