"""Bringing a database up to today's schema, by numbered SQL files."""

import sqlite3
from importlib.resources import files

from rules.errors import StorageFailure

_OLDEST_SQLITE = (3, 35)


def check_sqlite() -> None:
    """Refuse a SQLite that lacks `RETURNING`."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise StorageFailure(
            f"Godtime needs SQLite 3.35 or later, and this Python has {sqlite3.sqlite_version}. "
            "Install a newer Python, such as the one that `uv python install` fetches."
        )


def migrations() -> list[str]:
    """List the migration scripts in order. A database of version n has had the first n."""
    folder = files("rules.store").joinpath("migrations")
    return [file.read_text("utf-8") for file in sorted(folder.iterdir(), key=lambda f: f.name)]


def is_ours(connection: sqlite3.Connection) -> bool:
    """Whether some version of Godtime made this database."""
    sql = "SELECT count(*) FROM sqlite_schema WHERE name IN ('campaigns', 'journal')"
    return bool(connection.execute(sql).fetchone()[0] == 2)


def version(connection: sqlite3.Connection) -> int:
    """Read the database's version. One from a later Godtime is refused."""
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if found > len(migrations()):
        raise StorageFailure(
            f"This database has format {found}, and this Godtime knows up to "
            f"{len(migrations())}. Upgrade Godtime; the database has not been touched."
        )
    return found


def migrate(connection: sqlite3.Connection) -> None:
    """Apply each missing script whole, or not at all."""
    done = version(connection)
    # A script may rebuild a table, and dropping the old one must not cascade.
    connection.execute("PRAGMA foreign_keys = OFF")
    for number, script in enumerate(migrations()[done:], start=done + 1):
        connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
    connection.execute("PRAGMA foreign_keys = ON")
    if connection.execute("PRAGMA auto_vacuum").fetchone() == (0,):
        # So that the file shrinks when a campaign is deleted.
        connection.executescript("PRAGMA auto_vacuum = FULL; VACUUM")
