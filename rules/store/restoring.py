"""Putting a backup in a database's place."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from rules.errors import StorageFailure
from rules.store import backups, schema
from rules.store.database import connect, transaction


@contextmanager
def staged(backup: Path, database: Path) -> Iterator[sqlite3.Connection]:
    """Make a copy of a backup, checked and brought up to today's format."""
    schema.check_sqlite()
    database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (
        TemporaryDirectory(dir=database.parent) as scratch,
        closing(connect(backups.copy(backup, Path(scratch, backup.name)))) as source,
    ):
        if not schema.is_ours(source):
            raise StorageFailure(f"{backup} is not a Godtime database.")
        schema.migrate(source)
        yield source


def put_back(source: sqlite3.Connection, database: Path) -> None:
    """Restore a backup in one transaction, so that a running bot never sees half of it."""
    with closing(connect(database)) as live:
        if schema.is_ours(live):
            _keep_ids_spent(live, source)
        source.backup(live)


def _keep_ids_spent(live: sqlite3.Connection, source: sqlite3.Connection) -> None:
    """Keep the ids given out since the backup from being reused, as posted buttons carry them."""
    with transaction(source, write=True):
        source.executemany(
            "UPDATE campaigns SET last_id = max(last_id, ?) WHERE id = ?",
            live.execute("SELECT last_id, id FROM campaigns"),
        )
        sql = "SELECT seq FROM sqlite_sequence WHERE name = 'campaigns'"
        spent = max((seq for each in (live, source) for (seq,) in each.execute(sql)), default=0)
        source.execute("DELETE FROM sqlite_sequence WHERE name = 'campaigns'")
        source.execute("INSERT INTO sqlite_sequence VALUES ('campaigns', ?)", (spent,))
