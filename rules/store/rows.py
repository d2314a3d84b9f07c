"""A whole campaign as raw rows, for exporting, importing and rewriting it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from sqlite3 import Connection, IntegrityError
from typing import Any, NamedTuple

from rules.errors import Refusal
from rules.model import Record
from rules.store import campaigns
from rules.store.campaigns import Campaign
from rules.store.records import MAX_NAMED, RecordChange, index_name

_OWNER = re.compile(r'"owner":([0-9]+)')


class RecordRow(NamedTuple):
    """A record, as JSON."""

    kind: str
    id: int
    body: str


class EntryRow(NamedTuple):
    """An entry of the journal, with its account as JSON."""

    number: int
    actor: int | None
    channel: int
    quest: int | None
    state: str
    body: str


class ChangeRow(NamedTuple):
    """What an entry did to a record. With neither `before` nor `after`, it only read it."""

    entry: int
    kind: str
    id: int
    before: str | None
    after: str | None


@dataclass
class Batch:
    """Rows that are ready to insert, so that the writer has nothing left to work out."""

    records: list[tuple[str, int, str | None, str | None, str]] = field(default_factory=list)
    tags: list[tuple[str, str, int]] = field(default_factory=list)
    journal: list[EntryRow] = field(default_factory=list)
    changes: list[ChangeRow] = field(default_factory=list)

    def add(self, record: Record) -> None:
        kind, name = record.stored_as, record.unique_name()
        self.records.append((kind, record.id, name, index_name(record), record.model_dump_json()))
        self.tags += [(kind, tag, record.id) for tag in set(record.tags())]

    @property
    def size(self) -> int:
        rows = (*self.records, *self.journal, *self.changes)
        return sum(len(cell) for row in rows for cell in row if isinstance(cell, str))


class Rows:
    """One campaign's raw rows. Each iterator streams, in the order of the table's key."""

    def __init__(self, connection: Connection, campaign: int) -> None:
        self._connection = connection
        self._campaign = campaign

    def _select(self, sql: str, *values: object) -> Iterator[tuple[Any, ...]]:
        return self._connection.execute(sql, (self._campaign, *values))

    def records(self) -> Iterator[RecordRow]:
        sql = "SELECT kind, id, body FROM records WHERE campaign = ? ORDER BY kind, id"
        return map(RecordRow._make, self._select(sql))

    def journal(self) -> Iterator[EntryRow]:
        columns = ", ".join(EntryRow._fields)
        sql = f"SELECT {columns} FROM journal WHERE campaign = ? ORDER BY number"
        return map(EntryRow._make, self._select(sql))

    def changes(self, kind: str | None = None) -> Iterator[ChangeRow]:
        sql = (
            f"SELECT {', '.join(ChangeRow._fields)} FROM changes "
            "WHERE campaign = ?1 AND (?2 IS NULL OR kind = ?2) ORDER BY entry, kind, id"
        )
        return map(ChangeRow._make, self._select(sql, kind))

    def held_channels(self) -> list[int]:
        """List the channels that hold something, such as a quest, the last played in first."""
        sql = """
            SELECT DISTINCT held FROM (
                SELECT kind, id, json_extract(body, '$.channel') AS held
                FROM records WHERE campaign = ?1 AND kind != 'prompt'
            ) AS r
            WHERE held IS NOT NULL AND (EXISTS (
                SELECT 1 FROM tags
                WHERE (campaign, kind, tag, id) = (?1, r.kind, 'channel:' || held, r.id)
            ))
            ORDER BY (
                SELECT max(number) FROM journal
                WHERE campaign = ?1 AND channel = held AND state = 'standing'
            ) DESC, held
        """
        return [channel for (channel,) in self._select(sql)]

    def people(self) -> list[int]:
        """List the users who have acted, or own something."""
        sql = """
            SELECT actor FROM journal WHERE campaign = ?1 AND actor > 0
            UNION SELECT CAST(substr(tag, length('owner:') + 1) AS INTEGER)
            FROM tags WHERE campaign = ?1 AND tag GLOB 'owner:[0-9]*'
            ORDER BY 1
        """
        return [user for (user,) in self._select(sql)]

    def insert(self, batch: Batch) -> None:
        campaigns.grow(self._connection, self._campaign, batch.size)
        for table, rows in vars(batch).items():
            for first in rows[:1]:
                sql = f"INSERT INTO {table} VALUES ({self._campaign}{', ?' * len(first)})"
                try:
                    self._connection.executemany(sql, rows)
                except IntegrityError as error:
                    cause = f"That file has two {table} rows with one number or name."
                    raise Refusal(f"{cause} Export the campaign again.") from error

    def check_counts(self) -> None:
        sql = (
            "SELECT kind FROM records WHERE campaign = ? AND folded IS NOT NULL "
            "GROUP BY kind HAVING count(*) > ?"
        )
        for (kind,) in self._select(sql, MAX_NAMED):
            raise Refusal(f"A campaign can hold {MAX_NAMED:,} of a kind. That has more: {kind}.")

    def body(self, kind: str, record: int) -> str:
        """Give a record's JSON, which is empty if there is no such record."""
        sql = "SELECT body FROM records WHERE campaign = ? AND kind = ? AND id = ?"
        return str(next(self._select(sql, kind, record), [""])[0])

    def rewrite_entry(self, number: int, actor: int | None, body: str) -> None:
        sql = "UPDATE journal SET actor = ?3, body = ?4 WHERE campaign = ?1 AND number = ?2"
        self._select(sql, number, actor, body)

    def rewrite_change(self, entry: int, change: RecordChange) -> None:
        which = "(campaign, entry, kind, id) = (?1, ?2, ?3, ?4)"
        self._select(f"UPDATE changes SET before = ?5, after = ?6 WHERE {which}", entry, *change)


def campaigns_naming(connection: Connection, user: int) -> list[Campaign]:
    """List the campaigns in which a user's id stands anywhere. It reads the whole database."""
    named = """
        EXISTS (SELECT 1 FROM journal WHERE campaign = c.id AND (actor = ?1 OR instr(body, ?1)))
        OR EXISTS (SELECT 1 FROM records WHERE campaign = c.id AND instr(body, ?1))
        OR EXISTS (
            SELECT 1 FROM changes WHERE campaign = c.id AND (instr(before, ?1) OR instr(after, ?1))
        )
    """
    return list(campaigns.where(connection, named, user))


def all_users(connection: Connection) -> set[int]:
    """Find every user whose id stands anywhere. It reads the whole database."""
    sql = """
        SELECT '"owner":' || actor FROM journal WHERE actor IS NOT NULL
        UNION ALL SELECT body FROM journal UNION ALL SELECT body FROM records
        UNION ALL SELECT coalesce(before, '') || coalesce(after, '') FROM changes
    """
    return {int(user) for (text,) in connection.execute(sql) for user in _OWNER.findall(text)}
