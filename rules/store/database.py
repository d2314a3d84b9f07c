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
_RETRY_SECONDS = 0.25
_CAUSES = {
    sqlite3.SQLITE_FULL: "its disk is full",
    sqlite3.SQLITE_BUSY: "another program has locked its database",
    sqlite3.SQLITE_READONLY: "its database is read-only",
}


def connect(path: Path, *, read_only: bool = False) -> sqlite3.Connection:
    """Open a connection that starts no transaction by itself, and syncs every commit to disk."""
    connection = sqlite3.connect(path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None)
    # Deleted text is overwritten, so that what a user asks us to forget is really gone.
    for pragma in ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}")
    connection.execute(f"PRAGMA query_only = {read_only}")
    return connection


def prepare(path: Path) -> None:
    """Make a database if there is none, or back up and upgrade one of an older format."""
    schema.check_sqlite()
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with closing(connect(path)) as connection:
        if 0 < schema.version(connection) < len(schema.migrations()):
            kept = backups.take(path, backups.Occasion.UPGRADE)
            log.info("Upgrading the database. %s has it as it was.", kept)
        schema.migrate(connection)
        connection.execute("PRAGMA journal_mode = WAL")


@contextmanager
def transaction(connection: sqlite3.Connection, *, write: bool) -> Iterator[None]:
    """Commit all that the block writes, or none of it."""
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
    """A connection that runs a whole transaction in one visit to its thread.

    Nothing can be awaited inside, so nothing can interleave with one, or cancel half of one.
    """

    def __init__(self, connector: Callable[[], sqlite3.Connection]) -> None:
        super().__init__(connector, iter_chunk_size=64)

    async def visit(self, work: Work[T]) -> T:
        result: T = await self._execute(work, self._conn)  # type: ignore[no-untyped-call]
        return result


def _transact(work: Work[T], connection: sqlite3.Connection, *, write: bool) -> T:
    with transaction(connection, write=write):
        return work(connection)


def _empty_log(connection: sqlite3.Connection) -> bool:
    """Empty the write-ahead log. Return False if a read is still in the way after a moment."""
    connection.execute("PRAGMA busy_timeout = 20")
    try:
        busy, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    finally:
        connection.execute(f"PRAGMA busy_timeout = {_LOCK_WAIT_SECONDS * 1_000:.0f}")
    return not busy


def _jot(work: Work[T], connection: sqlite3.Connection) -> T:
    connection.execute("PRAGMA synchronous = NORMAL")
    try:
        return _transact(work, connection, write=True)
    finally:
        connection.execute("PRAGMA synchronous = FULL")


class Database:
    """The database, with one writer, so that actions take turns, and a reader that never waits."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._writer = _Connection(partial(connect, path))
        self._reader = _Connection(partial(connect, path, read_only=True))
        self._forgetting: asyncio.Task[None] | None = None

    async def open(self) -> Self:
        await asyncio.to_thread(prepare, self.path)
        await self._writer
        await self._reader
        # The last run may have been stopped before it could.
        await self._writer.visit(_empty_log)
        return self

    async def close(self) -> None:
        """Finish the work that is queued. Closing twice is harmless."""
        if self._forgetting:
            self._forgetting.cancel()
        await self._reader.close()
        await self._writer.close()

    async def write(self, work: Work[T]) -> T:
        return await self._writer.visit(partial(_transact, work, write=True))

    async def jot(self, work: Work[T]) -> T:
        """Write what is no game state. It doesn't wait for the disk, so a power cut may lose it."""
        return await self._writer.visit(partial(_jot, work))

    async def forget_history(self) -> None:
        """Empty the write-ahead log, which still holds what has just been deleted.

        An open read prevents that. If one outlasts a short wait, it goes on trying by itself.
        """

        async def keep_trying() -> None:
            while not await self._writer.visit(_empty_log):  # noqa: ASYNC110
                await asyncio.sleep(_RETRY_SECONDS)

        if self._forgetting:
            self._forgetting.cancel()
        self._forgetting = asyncio.create_task(keep_trying())
        await asyncio.wait([self._forgetting], timeout=_LOCK_WAIT_SECONDS)

    async def read(self, work: Work[T]) -> T:
        return await self._reader.visit(partial(_transact, work, write=False))
