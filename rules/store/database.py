"""The database file, and the transactions that run on it."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Self, TypeVar

import aiosqlite

from rules.errors import StorageFailure
from rules.store import backups, schema

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

log = logging.getLogger(__name__)

_LOCK_WAIT_SECONDS = 1.0
_CAUSES = {
    sqlite3.SQLITE_FULL: "its disk is full",
    sqlite3.SQLITE_BUSY: "another program has locked its database",
    sqlite3.SQLITE_READONLY: "its database is read-only",
}


def connect(path: Path, *, read_only: bool = False) -> sqlite3.Connection:
    """A connection that starts no transaction by itself, and syncs every commit to disk."""
    connection = sqlite3.connect(path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None)
    # Deleted text is overwritten, so that what a user asks us to forget is really gone.
    for pragma in ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}")
    connection.execute(f"PRAGMA query_only = {read_only}")
    return connection


def prepare(path: Path) -> None:
    """Make a database if there is none, or back up and upgrade one of an older format."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with closing(connect(path)) as connection:
        if 0 < schema.version(connection) < len(schema.migrations()):
            kept = backups.take(path, backups.Occasion.UPGRADE)
            log.info("Upgrading the database. %s has it as it was.", kept)
        schema.migrate(connection)
        connection.execute("PRAGMA journal_mode = WAL")


@contextmanager
def transaction(connection: sqlite3.Connection, *, write: bool) -> Iterator[None]:
    """All of the block is committed, or none of it."""
    try:
        with connection:
            connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            yield
    except sqlite3.OperationalError as error:
        log.exception("The database failed")
        cause = _CAUSES.get(error.sqlite_errorcode & 0xFF, "its database can't be used")
        raise StorageFailure(
            f"Godtime could not do that, because {cause}. Nothing has changed. "
            "Try again, and tell whoever hosts the bot if it goes on."
        ) from error


def read_apart(path: Path, work: Work[T]) -> T:
    """Read on a connection of one's own, from any thread or process."""
    with closing(connect(path, read_only=True)) as connection, transaction(connection, write=False):
        return work(connection)


class _Connection(aiosqlite.Connection):
    """Runs a whole transaction in one visit to its thread.

    Nothing can be awaited inside, so nothing can interleave with one, or cancel half of one.
    """

    def __init__(self, connector: Callable[[], sqlite3.Connection]) -> None:
        super().__init__(connector, iter_chunk_size=64)

    async def transact(self, work: Work[T], *, write: bool) -> T:
        def run() -> T:
            with transaction(self._conn, write=write):
                return work(self._conn)

        result: T = await self._execute(run)  # type: ignore[no-untyped-call]
        return result


class Database:
    """One writer, so actions happen one after another, and a reader that never waits for it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._writer = _Connection(partial(connect, path))
        self._reader = _Connection(partial(connect, path, read_only=True))

    async def open(self) -> Self:
        await asyncio.to_thread(prepare, self.path)
        await self._writer
        await self._reader
        return self

    async def close(self) -> None:
        """Finish the work that is queued. Closing twice is harmless."""
        await self._reader.close()
        await self._writer.close()

    async def write(self, work: Work[T]) -> T:
        return await self._writer.transact(work, write=True)

    async def forget_history(self) -> None:
        """Empty the write-ahead log, which still holds what has just been deleted."""
        await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    async def read(self, work: Work[T]) -> T:
        return await self._reader.transact(work, write=False)
