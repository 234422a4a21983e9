"""A live class: its students, its rounds and its results."""

from asyncio import to_thread
from dataclasses import dataclass, replace
from random import SystemRandom
from typing import Annotated

import segno
from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse
from pydantic import Field

from bullcow.classroom import actions, download, lab, results
from bullcow.classroom.state import Classroom, Json, RoundMode
from bullcow.notation.tables import to_csv
from bullcow.rooms.setup import clean_name
from bullcow.rules import InputError, Rules
from bullcow.store.classrooms import TOPIC, Action
from bullcow.store.tokens import digest, new_token
from bullcow.web.api.admission import admit
from bullcow.web.api.auth import OptionalTokenHash, TokenHash
from bullcow.web.api.engine import ask
from bullcow.web.api.models import PROBLEMS, Body, NewSeat
from bullcow.web.http.address import share_link
from bullcow.web.services import services
from bullcow.web.workers import jobs

router = APIRouter(prefix="/api", tags=["classes"], responses=PROBLEMS)

_RANDOM = SystemRandom()


class ClassChange(Body):
    locked: bool


class StudentChange(Body):
    name: str | None = None
    sitting_out: bool | None = None


class ResultChange(Body):
    struck_out: bool


class NewRound(Body):
    mode: RoundMode
    rules: Json = Field(default_factory=dict)
    equal_turns: bool = False


class Submission(Body):
    code: str
    strategy: str = Field(description="The text of a strategy file: the tree that the code makes.")
    total: int | None = Field(None, description="If given, it must be the strategy's.")


@dataclass
class _Teacher:
    """A request that only the class's teacher may make."""

    request: Request
    id: str
    token_hash: str

    async def change(self, action: Action) -> Classroom:
        def checked(classroom: Classroom, rooms: actions.Rooms) -> Classroom:
            classroom.check_teacher(self.token_hash)
            return action(classroom, rooms)

        account = await admit(self.request, new=False)
        return await services(self.request).classes.change(self.id, checked, account)

    async def answer(self, action: Action) -> Response:
        """The class after an action."""
        return await _view(self.request, await self.change(action), self.token_hash)


async def _teacher(request: Request, id: str, token_hash: TokenHash) -> _Teacher:
    return _Teacher(request, id, token_hash)


Teacher = Annotated[_Teacher, Depends(_teacher)]


async def _view(request: Request, classroom: Classroom, token_hash: str | None) -> Response:
    if token_hash in (None, classroom.teacher_hash):
        classroom = await services(request).classes.tallied(classroom)
    return JSONResponse(results.class_view(classroom, token_hash))


def _attachment(content: bytes, name: str, media_type: str) -> Response:
    saved_as = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, headers=saved_as, media_type=media_type)


@router.post("/classes", status_code=201)
async def open_class(request: Request, body: NewSeat | None = None) -> Json:
    """Open a class. Gives its `id`, its join `code` and `url`, and the teacher's `token`."""
    body = body or NewSeat()
    token = body.token or new_token()
    name, account = clean_name(body.name), await admit(request, new=True)
    classroom = await to_thread(
        services(request).classes.store.create, name, digest(token), account
    )
    url = share_link(request, f"/c/{classroom.code}")
    return {"id": classroom.id, "code": classroom.code, "url": url, "token": token}


@router.get("/class-codes/{code}")
async def find_class(request: Request, code: str) -> Json:
    """The `id`, `name` and `locked` of the class with this join code."""
    classroom = await to_thread(services(request).classes.store.find, code)
    return {"id": classroom.id, "name": classroom.name, "locked": classroom.locked}


@router.get("/classes/{id}")
async def view_class(request: Request, id: str, token_hash: OptionalTokenHash) -> Response:
    """The class for its teacher or a student. Without a token, for the projector."""
    return await _view(request, await services(request).classes.get(id), token_hash)


@router.patch("/classes/{id}")
async def lock_class(teacher: Teacher, body: ClassChange) -> Response:
    """Stop new students from joining, or let them again."""
    return await teacher.answer(lambda c, _: replace(c, locked=body.locked))


@router.delete("/classes/{id}", status_code=204)
async def delete_class(request: Request, id: str, token_hash: TokenHash) -> None:
    """Delete the class and all its games."""
    await services(request).classes.delete(id, token_hash)


@router.post("/classes/{id}/students", status_code=201)
async def join_class(request: Request, id: str, body: NewSeat) -> Json:
    """Join with a nickname. The `token` holds this `student`'s seat in every round."""
    token = body.token or new_token()
    classroom = await services(request).classes.change(
        id,
        lambda c, rooms: actions.join(c, rooms, body.name or "", digest(token), _RANDOM),
        await admit(request, new=False),
    )
    return {"student": classroom.find_student(digest(token)), "token": token}


@router.patch("/classes/{id}/students/{student}")
async def change_student(teacher: Teacher, student: int, body: StudentChange) -> Response:
    """Rename a student in every game, sit them out, or bring them back."""
    if body.name is None and body.sitting_out is None:
        raise InputError("Give a name or sitting_out.")

    def change(classroom: Classroom, rooms: actions.Rooms) -> Classroom:
        if body.name is not None:
            classroom = actions.rename(classroom, rooms, student, body.name)
        if body.sitting_out is not None:
            classroom = actions.sit_out(classroom, rooms, student, body.sitting_out, _RANDOM)
        return classroom

    return await teacher.answer(change)


@router.delete("/classes/{id}/students/{student}")
async def remove_student(teacher: Teacher, student: int) -> Response:
    """Erase a student's nickname and token. Their partner goes on with the computer."""
    return await teacher.answer(lambda c, rooms: actions.remove(c, rooms, student, _RANDOM))


@router.post("/classes/{id}/students/{student}/token")
async def give_seat_back(request: Request, id: str, student: int, token_hash: TokenHash) -> Json:
    """A new `token` for a student, with its private `url` and `qr`. The old one stops working."""
    teacher, token = _Teacher(request, id, token_hash), new_token()
    await teacher.change(lambda c, rooms: actions.give_new_token(c, rooms, student, digest(token)))
    url = share_link(request, f"/class/{id}#token={token}")
    return {"token": token, "url": url, "qr": segno.make_qr(url).png_data_uri(scale=6)}


@router.post("/classes/{id}/rounds")
async def start_round(teacher: Teacher, body: NewRound) -> Response:
    """Start duels, one challenge for all, or a lab."""
    rules = Rules.from_dict(body.rules)
    await admit(teacher.request, new=True)
    return await teacher.answer(
        lambda c, rooms: actions.start_round(c, rooms, body.mode, rules, body.equal_turns, _RANDOM)
    )


@router.get("/classes/{id}/rounds/{round}")
async def view_round(request: Request, id: str, round: int, token_hash: OptionalTokenHash) -> Json:
    """A round, by its number."""
    classes = services(request).classes
    classroom = await classes.get(id)
    role = results.header(classroom, token_hash)["role"]
    if role != "student" and not classroom.round(round).tally:
        classroom = await classes.tallied(classroom)
    return results.round_view(classroom, round, role)


@router.patch("/classes/{id}/rounds/{round}/students/{student}")
async def strike_out(teacher: Teacher, round: int, student: int, body: ResultChange) -> Response:
    """Leave a student's results out of a running round's figures, or count them again."""
    return await teacher.answer(
        lambda c, rooms: actions.strike_out(c, rooms, round, student, body.struck_out)
    )


@router.post("/classes/{id}/rounds/{round}/end")
async def end_round(teacher: Teacher, round: int) -> Response:
    """Close every game of the round. Its results never change after this."""
    return await teacher.answer(lambda c, rooms: actions.end_round(c, rooms, round))


@router.get("/classes/{id}/rounds/{round}/optimal")
async def optimal_for_round(request: Request, id: str, round: int) -> Json:
    """The figures of the best known strategy under the round's rules."""
    rules = (await services(request).classes.get(id)).round(round).rules.replace(max_guesses=None)
    return await ask(request, jobs.optimum, rules, keep=True)


@router.post("/classes/{id}/rounds/{round}/submissions")
async def submit(
    request: Request, id: str, round: int, body: Submission, token_hash: TokenHash
) -> Json:
    """Hand in to a lab. The server plays the strategy against every secret, and runs no code."""
    classes = services(request).classes
    classroom = await classes.get(id)
    student = lab.entrant(classroom, round, token_hash)
    lab.check_code(body.code)
    before = classroom.round(round)
    await admit(request, new=True)
    summary = await ask(
        request, lab.verified, before.rules, body.strategy, body.total, needs_search=False
    )
    account = await admit(request, new=True)  # others may have been stored during the wait
    handed_in = id, round, token_hash, body.code, summary, account
    after = (await to_thread(classes.store.submit, *handed_in)).round(round)
    classes.heard(TOPIC, [id])
    earlier, entry = before.entry_of(student), after.entry_of(student)
    assert entry
    return {
        "total": summary.total,
        "worst": summary.worst,
        "improved": earlier is None or summary.total < earlier.total,
        "entry": results.entry_view(after, entry),
    }


@router.get("/classes/{id}/rounds/{round}/code")
async def own_code(request: Request, id: str, round: int, token_hash: TokenHash) -> Json:
    """The `code` of this student's best submission in a lab, or null."""
    classes = services(request).classes
    student = lab.author(await classes.get(id), round, token_hash)
    return {"code": await to_thread(classes.store.code_of, id, round, student)}


@router.get(
    "/classes/{id}/rounds/{round}/code.zip",
    response_class=Response,
    responses={200: {"content": {"application/zip": {}}}},
)
async def lab_code(request: Request, id: str, round: int, token_hash: TokenHash) -> Response:
    """Each student's best code in a lab, laid out for `bullcow grade --each`."""
    classes = services(request).classes
    (await classes.get(id)).check_teacher(token_hash)
    classroom, code = await to_thread(classes.store.lab_code, id, round)
    archive = await to_thread(download.code_zip, classroom, round, code)
    return _attachment(archive, download.file_name(classroom, round), "application/zip")


@router.get(
    "/classes/{id}/results.csv",
    response_class=Response,
    responses={200: {"content": {"text/csv": {}}}},
)
async def results_csv(request: Request, id: str, token_hash: TokenHash) -> Response:
    """A row for each student's every game."""
    classes = services(request).classes
    classroom = await classes.get(id)
    classroom.check_teacher(token_hash)
    rows = results.result_rows(await classes.tallied(classroom))
    return _attachment(await to_thread(to_csv, rows), f"class-{classroom.code}.csv", "text/csv")
