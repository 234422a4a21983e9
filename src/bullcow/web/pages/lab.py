"""The lab's page, its files, and what it asks about a game. No student's code comes here."""

import json
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from starlette.exceptions import HTTPException

from bullcow.classroom.lab import MAX_CODE
from bullcow.lab import assignment
from bullcow.messages import commas, ngettext
from bullcow.notation.flags import rule_flags
from bullcow.rules import InputError, Rules
from bullcow.web.api.engine import ask
from bullcow.web.http.lab_files import LabFileCache
from bullcow.web.http.language import worded
from bullcow.web.http.templates import render

router = APIRouter(include_in_schema=False)
_cache = LabFileCache()

RulesText = Annotated[str, Query(max_length=400)]


@router.get("/lab")
def lab_page(request: Request) -> Response:
    """The editor, or what to run if its files have not been fetched."""
    if (files := _cache.files()) is None:
        return render(request, "lab_missing.html")
    games = [_game(rules) for rules in assignment.STEPS]
    base = files.address()
    data = {"base": base, "sizes": files.sizes, "games": games, "mostBytes": MAX_CODE}
    return render(request, "lab.html", base=base, data=data)


@router.get("/lab/files/{path:path}")
def lab_file(request: Request) -> Response:
    if (files := _cache.files()) is None:
        raise HTTPException(404)
    return files.answer(request)


@router.get("/api/lab/game")
def game(request: Request, rules: RulesText) -> dict[str, Any]:
    """The assignment for rules that the page does not offer, such as a class's."""
    return worded(request, _game(_read(rules)))


@router.get("/api/lab/references")
async def reference_figures(request: Request, rules: RulesText) -> dict[str, Any]:
    """Knuth's strategy and the optimum, as `bullcow grade` shows them."""
    return {"references": await ask(request, assignment.reference_figures, _read(rules), keep=True)}


def _read(text: str) -> Rules:
    try:
        options = json.loads(text)
    except ValueError:
        raise InputError('rules must be JSON, such as {"game": "pegs"}.') from None
    rules = Rules.from_dict(options)
    assignment.check_size(rules)
    return rules


def _game(rules: Rules) -> dict[str, Any]:
    """Describe a game for the page. Its `key` names it in storage, whatever its guess limit."""
    key = rule_flags(rules.replace(max_guesses=None)).replace("--", "").split()[1:]
    title = rules.describe()
    if most := rules.max_guesses:
        title = commas([title, ngettext("within {count} guess", "within {count} guesses", most)])
    return {
        "key": "-".join(key),
        "rules": rules.as_dict(),
        "title": title,
        "explanation": rules.reply_kind.explain(rules.code_kind),
        "secrets": rules.count_secrets(),
        "starter": assignment.filled(assignment.FILE, rules),
        "steps": [
            {"title": s.criterion.title, "advice": s.advice} for s in assignment.steps(rules)
        ],
    }
