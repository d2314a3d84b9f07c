"""`godtime backup` and `restore` beside a running bot, daily backups, and upgrades."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from bot.hosting.lock import claimed
from rules.errors import StorageFailure
from rules.store import backups, schema
from rules.store.database import prepare


def query(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


def kept(data):
    return sorted(each.name for each in data.glob("backups/*"))


async def test_a_running_bot_goes_back_to_a_backup_and_forward_again(table, cli, tmp_path):
    await table.character(table.ann, "Orla")
    then = table.state(journal=True)
    assert "Backed up to" in cli("backup")
    (backup,) = kept(tmp_path)
    await table.character(table.bob, "Bran")
    later = table.state(journal=True)

    assert "Restored" in cli("restore", backup)
    assert table.state(journal=True) == then
    assert table.sql("PRAGMA journal_mode") == [("wal",)]
    await table.bob("character show", refused="no character")
    await table.ann("roll", what="POW")

    cli("restore", *tmp_path.glob("backups/*before-restore.db"))
    assert table.state(journal=True) == later


async def test_no_id_is_given_out_again_after_a_restore(server, cli):
    cli("backup", "empty.db")
    await server.gm("campaign start", name="First")
    cli("backup", "started.db")
    await server.character(server.ann, "Orla")
    orla = server.record("character")["id"]

    cli("restore", "started.db")
    await server.character(server.bob, "Bran")
    assert server.record("character")["id"] > orla
    cli("restore", "empty.db")
    await server.gm("campaign start", name="Second")
    assert server.sql("SELECT id FROM campaigns") == [(2,)]


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (None, "There is no database at"),
        (b"some notes, not a database", "is damaged"),
        (b"", "not a Godtime database"),
        ("CREATE TABLE recipes (name)", "not a Godtime database"),
        ("CREATE TABLE campaigns (a); CREATE TABLE journal (a); PRAGMA user_version = 99", "99"),
    ],
)
async def test_what_is_not_a_backup_replaces_nothing(table, cli, tmp_path, script, cause):
    file, before = tmp_path / "other.db", table.state(journal=True)
    if isinstance(script, bytes):
        file.write_bytes(script)
    elif script:
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript(script)
    assert cause in cli("restore", file, fails=True)
    assert table.state(journal=True) == before
    assert not kept(tmp_path)


def test_a_backup_overwrites_nothing_and_invents_nothing(cli, tmp_path):
    assert "There is no database" in cli("backup", fails=True)
    assert not (tmp_path / "godtime.db").exists()
    prepare(tmp_path / "godtime.db")
    assert "exists already" in cli("backup", "godtime.db", fails=True)
    assert "no folder" in cli("backup", "nowhere/copy.db", fails=True)


def test_a_damaged_database_is_set_aside_by_a_restore_but_not_under_a_bot(cli, tmp_path):
    database = tmp_path / "godtime.db"
    prepare(database)
    cli("backup", "good.db")
    ruined = database.read_bytes()[:5_000]
    database.write_bytes(ruined)
    assert "is damaged" in cli("backup", fails=True)
    assert "godtime restore" in cli("check", fails=True)
    with claimed(database):
        assert "Stop that one first" in cli("restore", "good.db", fails=True)

    cli("restore", "good.db")
    assert query(database, "PRAGMA integrity_check") == [("ok",)]
    assert [each.read_bytes() for each in tmp_path.glob("backups/*.db")] == [ruined]


def test_one_daily_backup_is_taken_and_those_past_their_days_go(tmp_path):
    prepare(database := tmp_path / "godtime.db")

    def aged(days, ending):
        return f"godtime-{datetime.now(UTC) - timedelta(days=days):%Y-%m-%d}-0-{ending}"

    going = [aged(14, "daily.db"), aged(21, "before-upgrade.db"), aged(90, "before-restore.db-wal")]
    staying = [aged(7, "daily.db"), aged(13, "before-restore.db"), aged(900, "by-hand.db")]
    staying += [aged(-900, "daily.db"), "notes.txt", "sandbox-2001-01-01-0-before-reset.db"]
    (tmp_path / "backups").mkdir()
    for name in going + staying:
        (tmp_path / "backups" / name).touch()
    today = backups.daily(database, days=14)
    assert backups.daily(database, days=14) is None
    assert kept(tmp_path) == sorted([*staying, today.name])


def test_an_upgrade_is_backed_up_first_and_is_whole_or_not_at_all(cli, tmp_path, monkeypatch):
    database, known = tmp_path / "godtime.db", schema.migrations()
    prepare(database)
    prepare(database)
    assert not kept(tmp_path)

    monkeypatch.setattr(schema, "migrations", lambda: [*known, "CREATE TABLE new (a); nonsense"])
    with pytest.raises(sqlite3.OperationalError):
        prepare(database)
    monkeypatch.setattr(schema, "migrations", lambda: [*known, "CREATE TABLE new (a)"])
    prepare(database)
    backup = backups.existing(database, backups.Occasion.UPGRADE)[-1]
    assert query(backup, "PRAGMA user_version") == [(len(known),)]

    cli("restore", backup)
    assert query(database, "PRAGMA user_version") == [(len(known) + 1,)]

    monkeypatch.setattr(schema, "migrations", lambda: known)
    with pytest.raises(StorageFailure, match="Upgrade Godtime"):
        prepare(database)
    cli("restore", backup)
    prepare(database)
