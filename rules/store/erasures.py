"""The list of users who have been erased, so that restoring a backup doesn't bring them back.

It is a file beside the backups, with a salt and a salted hash of the id on each line. A database
keeps the salts of the lines that it has obeyed, so someone who has since come back is left alone.
"""

import os
import secrets
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from sqlite3 import Connection

from rules.store import backups
from rules.store.rows import all_users


def _file(database: Path) -> Path:
    return backups.folder(database) / f"{database.stem}-erased.txt"


def _hashed(salt: str, user: int) -> str:
    return sha256(f"{salt}:{user}".encode()).hexdigest()


def add(database: Path, user: int) -> str:
    """Put a user on the list, and return their line's salt."""
    salt = secrets.token_hex(16)
    _file(database).parent.mkdir(mode=0o700, exist_ok=True)
    with _file(database).open("a", encoding="ascii") as file:
        file.write(f"{salt} {_hashed(salt, user)}\n")
        file.flush()
        os.fsync(file.fileno())
    return salt


def mark_obeyed(connection: Connection, salt: str) -> None:
    connection.execute("INSERT OR IGNORE INTO erasures VALUES (?)", (salt,))


def outstanding(database: Path, backup: Connection) -> Iterator[tuple[str, int | None]]:
    """Give each line that a backup has yet to obey: its salt, and its user if they are in it."""
    if not _file(database).exists():
        return
    obeyed = {salt for (salt,) in backup.execute("SELECT salt FROM erasures")}
    users = all_users(backup)
    for line in _file(database).read_text("ascii").splitlines():
        salt, _, hashed = line.partition(" ")
        if salt not in obeyed:
            yield salt, next((user for user in users if _hashed(salt, user) == hashed), None)
