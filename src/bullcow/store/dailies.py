"""Each day's secrets, and how its players did.

Secrets are drawn at random and stored, so the source tells nothing of them. Results are kept as
counts, which outlive the rooms that they came from.
"""

import sqlalchemy as sa

from bullcow.rooms import daily
from bullcow.rooms.state import Room
from bullcow.store import schema, usage
from bullcow.store.database import Database

_KEEP_FIRST = sa.text(
    "INSERT INTO dailies (day, game, secret) VALUES (:day, :game, :secret) ON CONFLICT DO NOTHING"
)
_ONE_MORE = sa.text(
    "INSERT INTO daily_results (day, game, guesses, players) VALUES (:day, :game, :guesses, 1) "
    "ON CONFLICT (day, game, guesses) DO UPDATE SET players = daily_results.players + 1"
)


def secret_for(database: Database, day: str, game: str, drawn: str) -> str:
    """The day's secret, which is `drawn` if nobody has asked before."""
    columns = schema.dailies.c
    with database.writing() as connection:
        connection.execute(_KEEP_FIRST, {"day": day, "game": game, "secret": drawn})
        stored = sa.select(columns.secret).where(columns.day == day, columns.game == game)
        return str(connection.scalar(stored))


def may_count(database: Database, address: str, day: str, game: str) -> bool:
    """Whether an address can still add a result to a puzzle's figures."""
    with database.reading() as connection:
        return usage.read(connection, day, address, game) < daily.RESULTS_PER_ADDRESS


def count_result(connection: sa.Connection, before: Room, after: Room, address: str) -> None:
    """If a change finishes a daily puzzle, count it in the transaction that stores the change."""
    guesses, day, game = daily.result_to_count(before, after), after.setup.daily, after.rules.game
    if guesses is None or day is None:
        return
    # Games that end in the same instant may all have been told that there was room for one more.
    if usage.add(connection, day, address, game, 1) <= daily.RESULTS_PER_ADDRESS:
        connection.execute(_ONE_MORE, {"day": day, "game": game, "guesses": guesses})


def results(database: Database, day: str, game: str) -> dict[int, int]:
    """How many players took each number of guesses. Those under 0 did not crack it."""
    columns = schema.daily_results.c
    query = sa.select(columns.guesses, columns.players)
    with database.reading() as connection:
        rows = connection.execute(query.where(columns.day == day, columns.game == game))
        return {row.guesses: row.players for row in rows}
