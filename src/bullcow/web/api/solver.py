"""The solver, and the text of a file of clues."""

from base64 import b64decode
from typing import Any

from fastapi import APIRouter, Request
from pydantic import Field

from bullcow.coach.size import SOLVE_SECONDS, check_size
from bullcow.notation.files import decode
from bullcow.rules import InputError, Rules
from bullcow.web.api.engine import ask
from bullcow.web.api.models import PROBLEMS, Body
from bullcow.web.http.language import reader_tag, worded
from bullcow.web.workers import jobs

router = APIRouter(prefix="/api", tags=["coach"], responses=PROBLEMS)

MAX_LISTED_CANDIDATES = 10_000


class Puzzle(Body):
    rules: dict[str, Any] = Field(default_factory=dict)
    clues: str | list[Any] = Field(
        "", examples=["1234 0A2B\n3042 2A1B", [{"guess": "1234", "bulls": 0, "cows": 2}]]
    )
    strategy: str = "best"
    limit: int = Field(100, ge=0, le=MAX_LISTED_CANDIDATES)
    reading: str = "bulls-first"
    secret: str | None = None
    names: list[str] = Field(default_factory=list)


class File(Body):
    base64: str = Field(examples=["MTIzNCAwQTJC"])


@router.post("/solve")
async def solve(request: Request, body: Puzzle) -> dict[str, Any]:
    """The same as `bullcow solve --json`. Contradictory clues get 200, with repairs."""
    rules = Rules.from_dict(body.rules)
    check_size(rules)
    options = body.model_dump(exclude={"rules"}) | {"language": reader_tag(request)}
    clues = options.pop("clues")
    answer = await ask(request, jobs.solve, clues, rules, options, seconds=SOLVE_SECONDS)
    return worded(request, answer)


@router.post("/text")
def text(body: File) -> dict[str, str]:
    """A file as text, in whichever encoding it was saved, as `bullcow solve` would read it."""
    try:
        data = b64decode(body.base64, validate=True)
    except ValueError as error:
        raise InputError("'base64' must hold the file's bytes in Base64.") from error
    return {"text": decode(data)}
