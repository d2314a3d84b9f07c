"""Copies of a database, in a folder beside it. One can be taken while the bot runs."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path

from rules.errors import StorageFailure


class Damaged(StorageFailure):
    """A refusal because a file is not a sound database."""


class Occasion(StrEnum):
    """Why a backup was taken. Its name ends with this."""

    BY_HAND = "by-hand"
    DAILY = "daily"
    UPGRADE = "before-upgrade"
    RESTORE = "before-restore"
    MOVE = "before-move"
    RESET = "before-reset"


def folder(database: Path) -> Path:
    return database.parent / "backups"


def existing(database: Path, occasion: Occasion | None = None) -> list[Path]:
    """List a database's backups, oldest first."""
    return sorted(folder(database).glob(f"{database.stem}-*-{occasion or '*'}.db"))


def take(database: Path, occasion: Occasion) -> Path:
    return copy(database, _new_name(database, occasion))


def copy(source: Path, target: Path) -> Path:
    """Copy one moment of a database to a single file, which appears only once it is whole."""
    unfinished = target.with_name(f"{target.name}.part")
    try:
        with sound(source) as live:
            target.parent.mkdir(mode=0o700, exist_ok=True)
            with closing(sqlite3.connect(unfinished)) as made:
                live.backup(made)
                made.execute("PRAGMA journal_mode = DELETE")
        return unfinished.replace(target)
    finally:
        unfinished.unlink(missing_ok=True)


@contextmanager
def sound(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a database that exists, and refuse one that fails SQLite's check of every page."""
    if not path.is_file():
        raise StorageFailure(f"There is no database at {path}.")
    with closing(sqlite3.connect(path)) as connection:
        try:
            (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError as error:
            verdict = str(error)
        if verdict != "ok":
            raise Damaged(f"{path} is damaged: {' '.join(verdict.split())}.")
        yield connection


def set_aside(database: Path, occasion: Occasion) -> Path:
    """Move a database that nothing has open among the backups, whatever state it is in."""
    target = _new_name(database, occasion)
    target.parent.mkdir(mode=0o700, exist_ok=True)
    for ending in ("-wal", "-shm", ""):
        if (part := Path(f"{database}{ending}")).exists():
            part.replace(f"{target}{ending}")
    return target


def daily(database: Path, days: int) -> Path | None:
    """Take today's backup, unless it has been taken.

    Once there is one, those that are `days` old are deleted, but for those taken by hand.
    """
    now, taken = datetime.now(UTC), None
    today = f"{database.stem}-{now:%Y-%m-%d}"
    if not any(each.name.startswith(today) for each in existing(database, Occasion.DAILY)):
        taken = take(database, Occasion.DAILY)
    oldest = f"{database.stem}-{now - timedelta(days=days - 1):%Y-%m-%d}"
    for each in folder(database).glob(f"{database.stem}-????-??-??-*.db*"):
        if each.name < oldest and Occasion.BY_HAND not in each.name:
            each.unlink()
    return taken


def _new_name(database: Path, occasion: Occasion) -> Path:
    moment = f"{datetime.now(UTC):%Y-%m-%d-%H%M%S.%f}"[:-3]
    return folder(database) / f"{database.stem}-{moment}-{occasion}.db"
