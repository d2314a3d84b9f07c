"""Runs `godtime backup`, `restore` and `move`."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from bot.hosting.console import say
from bot.hosting.lock import claimed
from bot.hosting.settings import DATABASE, HostSettings
from rules.campaign.export_and_privacy import privacy
from rules.errors import Refusal
from rules.store import backups, moving, restoring, staging
from rules.store.backups import Damaged, Occasion
from rules.store.database import connect, prepare
from rules.words import count, listed


def backup(database: Path, to: Path | None) -> None:
    if to and to.exists():
        raise Refusal(f"{to} exists already. Give the name of a new file.")
    if to and not to.parent.is_dir():
        raise Refusal(f"There is no folder {to.parent}. Make it first.")
    taken = backups.copy(database, to) if to else backups.take(database, Occasion.BY_HAND)
    say(f"Backed up to {taken}")


def restore(database: Path, file: Path) -> None:
    """Restore a backup, and keep the database that it replaces, so that this can be taken back."""
    if not file.exists() and (named := backups.folder(database) / file).exists():
        file = named
    with restoring.staged(file, database) as source:
        if database.exists():
            say(f"The database as it was is kept in {_keep(database)}")
        erased = privacy.erase_again(database, source)
        restoring.put_back(source, database)
    say(f"Restored {file}")
    if erased:
        say(f"Erased {count(erased, 'user')} again, who had asked for that since.")


def _keep(database: Path) -> Path:
    try:
        return backups.take(database, Occasion.RESTORE)
    except Damaged:
        with claimed(database):
            return backups.set_aside(database, Occasion.RESTORE)


def move(settings: HostSettings, folder: Path, servers: Sequence[int]) -> None:
    theirs, ours = folder / DATABASE, settings.database
    if theirs.resolve() == ours.resolve():
        raise Refusal(f"{folder} is this process's own data folder. Name the other one's.")
    if not theirs.is_file():
        raise Refusal(f"There is no {DATABASE} in {folder}.")
    prepare(theirs)
    prepare(ours)
    with closing(connect(theirs)) as source, closing(connect(ours)) as target:
        wanted = _movable(settings, source, target, servers)
        for database in (theirs, ours):
            say(f"Backed up to {backups.take(database, Occasion.MOVE)}")
        for server in wanted:
            moving.move(source, target, server)
    say(f"Moved {count(len(wanted), 'server')} to {ours}")


def _movable(
    settings: HostSettings, source: Connection, target: Connection, named: Sequence[int]
) -> set[int]:
    there = set(staging.servers(source))
    wanted = set(named or filter(settings.serves, there))
    if unknown := wanted - there:
        raise Refusal(f"That folder has no campaign of server {_ids(unknown)}. Nothing was moved.")
    if both := wanted & set(staging.servers(target)):
        say(f"Left where it is, since this folder has campaigns of it too: server {_ids(both)}")
    if not wanted - both:
        raise Refusal("There is no server to move. Check GODTIME_SHARD_IDS, or name one.")
    return wanted - both


def _ids(servers: set[int]) -> str:
    return listed(map(str, sorted(servers)))
