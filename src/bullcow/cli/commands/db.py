"""`bullcow db`."""

import re
import time
from pathlib import Path

import click

from bullcow.cli.flags import (
    FORCE,
    JSON,
    Group,
    command,
    option,
)
from bullcow.cli.outputs import check_outputs
from bullcow.cli.text.output import print_answer
from bullcow.rules import InputError
from bullcow.rules.errors import counted, quoted

_DB = option("--db URL", "The database, as for bullcow serve.", envvar="BULLCOW_DB")
_HOURS = {"hour": 1, "day": 24, "week": 168, "year": 8766}


def _url(db: str | None) -> str:
    from bullcow.store.database import default_url

    return db or default_url()


@command
@click.argument("file", type=Path, help="The new file.")
@_DB
@FORCE
@JSON
def backup(file: Path, db: str | None, force: bool, as_json: bool) -> None:
    """Copy a SQLite or PostgreSQL database to a SQLite file, safely while the server runs.

    Example: bullcow db backup games-copy.db
    """
    from bullcow.store import maintenance

    check_outputs([file], force, inputs=maintenance.files_of(_url(db)))
    maintenance.backup(_url(db), file)
    print_answer(as_json, {"file": str(file)}, f"Backed up to {file}.")


@command
@click.argument("target", help="An empty database: postgresql://…")
@_DB
@JSON
def copy(target: str, db: str | None, as_json: bool) -> None:
    """Copy a SQLite database into PostgreSQL. Stop the server first, or later moves stay behind.

    Example: bullcow db copy postgresql://bullcow@localhost/bullcow
    """
    from bullcow.store import maintenance

    rows = maintenance.copy(_url(db), target)
    print_answer(as_json, rows, f"Copied {_amounts(rows)}, with {counted(rows['moves'], 'move')}.")


@command
@option("--older-than AGE", "Such as 12h, 90d, 4w or 1y. A bare number is days.", required=True)
@option("--dry-run", "Only count. Nothing is written.")
@_DB
@JSON
def prune(older_than: str, dry_run: bool, db: str | None, as_json: bool) -> None:
    """Delete the rooms and classes in which nothing has happened for a while, and free the space.

    Example: bullcow db prune --older-than 90d --dry-run
    """
    from bullcow.store import maintenance

    age = re.fullmatch(r"([0-9]{1,6}) ?([a-z]*)", older_than.strip().lower())
    unit = age and (age[2] or "day")
    hours = next((n for name, n in _HOURS.items() if unit in (name[0], name, f"{name}s")), None)
    if not age or not hours:
        raise InputError(f"--older-than takes an age such as 12h or 90d, not {quoted(older_than)}.")
    gone = maintenance.prune(_url(db), time.time() - int(age[1]) * hours * 3600, dry_run)
    print_answer(
        as_json,
        gone | {"dry_run": dry_run},
        f"{'Would delete' if dry_run else 'Deleted'} {_amounts(gone)}.",
    )


def _amounts(counts: dict[str, int]) -> str:
    return (
        f"{counted(counts['rooms'], 'room')} and {counted(counts['classes'], 'class', 'classes')}"
    )


db = Group(
    "db",
    [backup, copy, prune],
    help="Look after the server's database.\n\nExample: bullcow db backup games-copy.db",
)
