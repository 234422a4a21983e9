"""A class. It is stored as JSON, so a field may be added but never changed."""

from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple, Self

from bullcow.messages import _
from bullcow.rooms.errors import ForbiddenError, NotFoundError
from bullcow.rooms.moves import Level
from bullcow.rooms.view import REMOVED
from bullcow.rules import Rules

RoundMode = Literal["duel", "challenge", "lab"]
Json = dict[str, Any]
STAND_IN: Level = "medium"
"""The computer that plays a student who has no partner."""


@dataclass(frozen=True)
class Student:
    """A member of a class.

    Known by their place in the list. One token holds their seats in all the class's rooms.
    """

    name: str
    token_hash: str
    removed: bool = False
    sitting_out: bool = False

    @property
    def shown_name(self) -> str:
        """The nickname, or what programs and spreadsheets get in place of an erased one."""
        return REMOVED if self.removed else self.name


@dataclass(frozen=True)
class Game:
    """A room, the student in each of its seats but the computer's, and who moves first."""

    room: str
    students: tuple[int, ...]
    starter: int = 0
    partner_left: bool = False
    """Whether this game replaces one that its student's partner has left."""


@dataclass(frozen=True)
class Entry:
    """A student's best solver in a lab round, as the server has verified it."""

    student: int
    total: int
    worst: int
    submissions: int


class Play(NamedTuple):
    """How one game went for one student."""

    student: int
    opponent: int | str
    """A student, '' outside duels, or any other text for the computer."""
    game: int
    started: bool | None
    guesses: int | None
    cracked: bool
    result: str
    """A fixed word that programs compare, such as `won`. No page shows it."""
    rank: int | None


@dataclass(frozen=True)
class Tally:
    """What a round adds up to. It holds no code, and knows students only by their numbers."""

    games: tuple[Json, ...]
    plays: tuple[Play, ...]


@dataclass(frozen=True)
class ClassRound:
    mode: RoundMode
    rules: Rules
    equal_turns: bool
    games: tuple[Game, ...] = ()
    ended: bool = False
    entries: tuple[Entry, ...] = ()
    """Lowest total first, and among equals the one that got there first."""
    tally: Tally | None = None
    """Worked out once, when the round ends."""
    struck_out: tuple[int, ...] = ()
    """The students whose results in this round do not count."""

    def game_of(self, student: int) -> Game | None:
        """The student's latest game in this round."""
        return self._latest_games.get(student)

    @cached_property
    def _latest_games(self) -> dict[int, Game]:
        return {student: game for game in self.games for student in game.students}

    @cached_property
    def ranks(self) -> dict[int, int]:
        """The place of each student whose entry counts. Equal totals share a place."""
        counted = [entry for entry in self.entries if entry.student not in self.struck_out]
        totals = [entry.total for entry in counted]
        return {entry.student: totals.index(entry.total) + 1 for entry in counted}

    def entry_of(self, student: int) -> Entry | None:
        return next((entry for entry in self.entries if entry.student == student), None)

    @classmethod
    def decode(cls, stored: Json) -> Self:
        tally = stored.get("tally")
        return replace(
            cls(**stored),
            rules=Rules.from_dict(stored["rules"]),
            games=tuple(Game(**g | {"students": tuple(g["students"])}) for g in stored["games"]),
            entries=tuple(Entry(**entry) for entry in stored.get("entries", ())),
            struck_out=tuple(stored.get("struck_out", ())),
            tally=tally and Tally(tuple(tally["games"]), tuple(map(Play._make, tally["plays"]))),
        )

    def encode(self) -> Json:
        return asdict(self)


@dataclass(frozen=True)
class Classroom:
    id: str
    code: str
    name: str
    teacher_hash: str
    version: int = 1
    locked: bool = False
    students: tuple[Student, ...] = ()
    rounds: tuple[ClassRound, ...] = ()

    @cached_property
    def present(self) -> list[int]:
        return [number for number, student in enumerate(self.students) if not student.removed]

    @cached_property
    def playing(self) -> list[int]:
        return [number for number in self.present if not self.students[number].sitting_out]

    @property
    def running(self) -> ClassRound | None:
        return self.rounds[-1] if self.rounds and not self.rounds[-1].ended else None

    @property
    def games(self) -> list[Game]:
        return [game for round_ in self.rounds for game in round_.games]

    @cached_property
    def untallied_rooms(self) -> list[str]:
        return [game.room for each in self.rounds if each.tally is None for game in each.games]

    @cached_property
    def _by_token(self) -> dict[str, int]:
        return {self.students[number].token_hash: number for number in self.present}

    def find_student(self, token_hash: str) -> int | None:
        return self._by_token.get(token_hash)

    def check_teacher(self, token_hash: str) -> None:
        if token_hash != self.teacher_hash:
            raise ForbiddenError(_("Only the teacher can do that."), "teacher_only")

    def student(self, number: int) -> Student:
        if number not in self.present:
            raise NotFoundError(_("This class has no such student."))
        return self.students[number]

    def round(self, number: int) -> ClassRound:
        if not 1 <= number <= len(self.rounds):
            raise NotFoundError(_("This class has no such round."))
        return self.rounds[number - 1]

    def with_round(self, number: int, **changes: Any) -> Self:
        changed = replace(self.round(number), **changes)
        return replace(self, rounds=(*self.rounds[: number - 1], changed, *self.rounds[number:]))

    def encode(self) -> Json:
        return asdict(self)

    @classmethod
    def decode(cls, stored: Json) -> Self:
        students = tuple(Student(**student) for student in stored["students"])
        rounds = tuple(map(ClassRound.decode, stored["rounds"]))
        return replace(cls(**stored), students=students, rounds=rounds)
