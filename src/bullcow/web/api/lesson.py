"""What the lesson page computes. The `lesson` package loads NumPy only inside jobs."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from pydantic import Field

from bullcow.lesson import costs, cracking, elimination, limits, minimax
from bullcow.messages import _
from bullcow.rules import InputError, Rules
from bullcow.web.api.engine import ask
from bullcow.web.api.models import PROBLEMS, Body

router = APIRouter(prefix="/api/lesson", tags=["lesson"], responses=PROBLEMS)

MAX_RUN_GUESSES = 1_000
MAX_RUN_LENGTH = 100
JOB_SECONDS = 30
THREE_DIGITS = Rules("dot")

ShortCode = Annotated[str, Field(max_length=60)]


class Run(Body):
    algorithm: str = Field(examples=["place-value"])
    rules: dict[str, Any] | None = None
    secret: str | None = Field(None, examples=["472"])
    word: str | None = None
    colours: str | None = None


class Attempt(Body):
    secret: ShortCode = Field(examples=["472"])
    guesses: list[ShortCode] = Field(max_length=20, examples=[["123", "456", "789"]])
    loose: bool = False


@router.post("/crack")
async def crack(request: Request, body: Run) -> dict[str, Any]:
    """The same as `bullcow lesson --json` for one secret, within smaller limits."""
    given = None if body.rules is None else Rules.from_dict({"game": "dot"} | body.rules)
    target = body.model_dump(include={"secret", "word", "colours"})
    rules, hidden, _alphabet = cracking.prepare(body.algorithm, given, **target)
    if hidden is None:
        raise InputError("Give a secret, a word or colours to crack.")
    limits.check_game(body.algorithm, rules, MAX_RUN_GUESSES, advise=False)
    if rules.length > MAX_RUN_LENGTH:
        raise InputError(
            _("The server cracks secrets of at most {limit} entries.", limit=MAX_RUN_LENGTH)
        )
    if body.algorithm == "optimal" and rules != THREE_DIGITS:
        raise InputError("The server runs optimal only on the standard three-digit game.")
    job = partial(cracking.crack, body.algorithm, given, **target)
    return (await ask(request, job, seconds=JOB_SECONDS)).as_dict()


@router.post("/equations")
async def equations(body: Attempt) -> dict[str, Any]:
    """Guesses at a three-digit secret: their replies, and how far they are from solving it."""
    rules = THREE_DIGITS.replace(allowed_guesses="loose") if body.loose else THREE_DIGITS
    return elimination.eliminate(rules, [rules.score(body.secret, one) for one in body.guesses])


@router.get("/costs")
async def cost_table(request: Request) -> dict[str, Any]:
    """Guesses, digits exchanged, arithmetic and memory, for each algorithm and length."""
    return {"runs": await ask(request, costs.cost_table, seconds=JOB_SECONDS, keep=True)}


@router.get("/minimax")
async def minimax_decision(
    request: Request,
    replies: Annotated[
        str,
        Query(
            pattern=r"^([0-4]{2}(,[0-4]{2}){0,4})?$",
            description="Black and white pegs for each guess so far, such as 10,01.",
        ),
    ] = "",
) -> dict[str, Any]:
    """Knuth's next guess in the peg game and some rivals, with the sizes of their parts."""
    pairs = tuple(tuple(map(int, reply)) for reply in replies.split(",") if reply)
    return await ask(request, minimax.decision, pairs, keep=True)


@router.get("/comparison")
async def comparison(request: Request) -> dict[str, Any]:
    """Knuth's strategy for the peg game, beside the optimal one."""
    return {"strategies": await ask(request, minimax.comparison, keep=True)}
