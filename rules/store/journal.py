"""The journal: every action, with who took it, its dice, and what it changed."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum
from sqlite3 import Connection
from typing import NamedTuple

from rules.events import Event
from rules.model import Frozen
from rules.store.records import Key, RecordChange

_ENTRY = "SELECT number, actor, channel, quest, state, body FROM journal"
_CHANGE = "SELECT kind, id, before, after FROM changes"
_CHANGED = "(before IS NOT NULL OR after IS NOT NULL)"
_DONE_IN = "coalesce(json_extract(body, '$.channels[0]'), channel)"
_NEWEST = 2**62


class State(StrEnum):
    """Whether an entry counts, and whether it can be undone."""

    STANDING = "standing"
    UNDONE = "undone"
    UNDO = "undo"
    FINAL = "final"


class Account(Frozen):
    """What a journal entry tells of its action."""

    at: int
    """The moment of the action, in Unix time."""
    day: int
    """The game's date, as a count of days."""
    heading: Event
    """The action's name. If it is secret, so is the whole entry."""
    events: tuple[Event, ...] = ()
    dice: tuple[tuple[int, int], ...] = ()
    """The dice that it rolled, each as (sides, face)."""
    as_gm: bool = False
    """Whether it took a GM to do it."""
    read: tuple[Key, ...] = ()
    """The records that it read, if it changed none. That spares a plain roll a second table."""
    channels: tuple[int, ...] = ()
    """Where its heading was told, if that may be more or other than the entry's channel."""
    typed: tuple[str, ...] = ()
    """The phrases in its sentences that its actor typed, apart from the names of things."""
    undoes: int | None = None
    """The entry that it takes back."""


class JournalEntry(NamedTuple):
    """One journalled action. `actor` is 0 for the bot, and None for a user who is forgotten."""

    number: int
    actor: int | None
    channel: int
    quest: int | None
    state: State
    account: Account


class Journal:
    """One campaign's journal. Only an undo searches it, and just the entries after its own."""

    def __init__(self, connection: Connection, campaign: int) -> None:
        self._execute = connection.execute
        self._executemany = connection.executemany
        self._campaign = campaign

    def next_number(self) -> int:
        sql = "SELECT coalesce(max(number), 0) + 1 FROM journal WHERE campaign = ?"
        return int(self._execute(sql, (self._campaign,)).fetchone()[0])

    def append(
        self, entry: JournalEntry, changes: Sequence[RecordChange], read: Iterable[Key] = ()
    ) -> int:
        """Add an entry, and return about how many bytes the campaign has grown by with it."""
        *columns, account = entry
        body = account.model_dump_json(exclude_defaults=True)
        self._execute(
            "INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?, ?)", (self._campaign, *columns, body)
        )
        if rows := [*changes, *(RecordChange(*key, None, None) for key in read)]:
            self._executemany(
                "INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?)",
                [(self._campaign, entry.number, *row) for row in rows],
            )
        # The journal keeps both versions, and the record itself goes from one to the other.
        return len(body) + sum(2 * len(change.after or "") for change in changes)

    def mark_undone(self, number: int) -> None:
        sql = "UPDATE journal SET state = 'undone' WHERE campaign = ? AND number = ?"
        self._execute(sql, (self._campaign, number))

    def find(self, number: int) -> JournalEntry | None:
        return next(self._entries("AND number = ?2", number), None)

    def latest_by(self, actor: int) -> JournalEntry | None:
        """Find a user's last entry that still stands."""
        return self._latest("actor", actor)

    def latest_in(self, channel: int) -> JournalEntry | None:
        """Find a channel's last entry that still stands."""
        return self._latest("channel", channel)

    def _latest(self, column: str, value: int) -> JournalEntry | None:
        where = f"AND {column} = ?2 AND state = 'standing' ORDER BY number DESC LIMIT 1"
        return next(self._entries(where, value, index=f"journal_by_{column}"), None)

    def last_gm_in(self, channel: int) -> int | None:
        """Find who last acted as GM in a channel, if that is not long ago."""
        recent = (
            "SELECT actor, body FROM journal INDEXED BY journal_by_channel WHERE campaign = ? "
            "AND channel = ? AND state = 'standing' ORDER BY number DESC LIMIT 200"
        )
        sql = f"SELECT actor FROM ({recent}) WHERE json_extract(body, '$.as_gm') LIMIT 1"
        return next((actor for (actor,) in self._execute(sql, (self._campaign, channel))), None)

    def channels_of(self, actor: int) -> set[int]:
        """List the channels that a user has done something in, before any import too."""
        sql = (
            f"SELECT DISTINCT {_DONE_IN} FROM journal "
            "INDEXED BY journal_by_actor WHERE campaign = ? AND actor = ? AND state = 'standing'"
        )
        return {channel for (channel,) in self._execute(sql, (self._campaign, actor))}

    def actors_by_channel(self) -> dict[int, int]:
        """Count, for each channel, the users who have done something in it."""
        users = "count(DISTINCT nullif(actor, 0))"
        sql = f"SELECT {_DONE_IN}, {users} FROM journal WHERE campaign = ? GROUP BY 1"
        return dict(self._execute(sql, (self._campaign,)))

    def since_by(self, actor: int, number: int) -> Iterator[JournalEntry]:
        """Give a user's later entries that still stand, newest first."""
        where = "AND actor = ?2 AND state = 'standing' AND number > ?3 ORDER BY number DESC"
        return self._entries(where, actor, number, index="journal_by_actor")

    def backwards(
        self, before: int | None = None, record: int | None = None
    ) -> Iterator[JournalEntry]:
        """Give the entries newest first; with `record`, only those that changed that id."""
        if record is None:
            return self._entries("AND number < ?2 ORDER BY number DESC", before or _NEWEST)
        numbers = self._execute(
            "SELECT DISTINCT entry FROM changes INDEXED BY changes_by_record WHERE campaign = ? "
            f"AND id = ? AND entry < ? AND {_CHANGED} ORDER BY entry DESC",
            (self._campaign, record, before or _NEWEST),
        )
        return filter(None, (self.find(number) for (number,) in numbers))

    def forwards(self, quest: int | None = None) -> Iterator[JournalEntry]:
        """Give the entries oldest first: all of them, or one quest's."""
        if quest is None:
            return self._entries("ORDER BY number")
        return self._entries("AND quest = ?2 ORDER BY number", quest, index="journal_by_quest")

    def after(self, number: int) -> Iterator[JournalEntry]:
        return self._entries("AND number > ?2 ORDER BY number", number)

    def changes(self, number: int) -> list[RecordChange]:
        sql = f"{_CHANGE} WHERE campaign = ? AND entry = ? AND {_CHANGED}"
        return [RecordChange(*row) for row in self._execute(sql, (self._campaign, number))]

    def touches(self, number: int) -> list[RecordChange]:
        """List an entry's changes. A record that it only read has neither before nor after."""
        sql = (
            f"{_CHANGE} WHERE campaign = ?1 AND entry = ?2 UNION ALL SELECT "
            "json_extract(value, '$[0]'), json_extract(value, '$[1]'), NULL, NULL "
            "FROM journal, json_each(body, '$.read') WHERE campaign = ?1 AND number = ?2"
        )
        return [RecordChange(*row) for row in self._execute(sql, (self._campaign, number))]

    def in_the_way(self, number: int) -> JournalEntry | None:
        """Find the last entry that changed what this one changed, or relied on what it made."""
        return self._last_to_touch(number, lambda change: change.before is None)

    def relying_on(self, number: int) -> JournalEntry | None:
        """Find the last entry that so much as read what this one changed.

        Format 1 kept no reads for a roll that changed nothing, so such a roll may have read it.
        """
        unrecorded = (
            "AND number > ?2 AND state = 'standing' AND instr(body, '\"dice\":') "
            "AND json_type(body, '$.read') IS NULL AND NOT EXISTS "
            "(SELECT 1 FROM changes WHERE campaign = ?1 AND entry = number) ORDER BY number DESC"
        )
        found = self._last_to_touch(number, lambda _: True)
        return found or next(self._entries(unrecorded, number), None)

    def _last_to_touch(
        self, number: int, reads_count: Callable[[RecordChange], bool]
    ) -> JournalEntry | None:
        changes = self.changes(number)
        later = (
            next(self.since(number, c.kind, c.id, reads=reads_count(c)), None) for c in changes
        )
        last = max((found[0] for found in later if found), default=0)
        keys = [(each.kind, each.id) for each in changes if reads_count(each)]
        only_read = (
            "AND number > ?2 AND state IN ('standing', 'final') AND EXISTS (SELECT 1 FROM "
            "json_each(body, '$.read') WHERE value IN (SELECT value FROM json_each(?3))) "
            "ORDER BY number DESC"
        )
        readers = (
            self._entries(only_read, max(last, number), json.dumps(keys)) if keys else iter(())
        )
        return next(readers, None) or self.find(last)

    def first_change_after(self, number: int, kind: str, record: int) -> RecordChange | None:
        """Find the oldest later change to a record, whose `before` is how it was at that entry."""
        row = self._execute(
            "SELECT before, after FROM changes c INDEXED BY changes_by_record WHERE campaign = ? "
            f"AND id = ? AND kind = ? AND entry > ? AND {_CHANGED} ORDER BY entry LIMIT 1",
            (self._campaign, record, kind, number),
        ).fetchone()
        return RecordChange(kind, record, *row) if row else None

    def since(
        self, number: int, kind: str, record: int, *, reads: bool = False
    ) -> Iterator[tuple[int, RecordChange]]:
        """Give a record's later changes that still count, newest first, each with its entry."""
        rows = self._execute(
            "SELECT entry, before, after FROM changes c INDEXED BY changes_by_record "
            "JOIN journal j ON j.campaign = c.campaign AND number = entry "
            "WHERE c.campaign = ? AND id = ? AND kind = ? AND entry > ? "
            f"AND state IN ('standing', 'final') AND (? OR {_CHANGED}) ORDER BY entry DESC",
            (self._campaign, record, kind, number, reads),
        )
        return ((entry, RecordChange(kind, record, *bodies)) for entry, *bodies in rows)

    def _entries(
        self, where: str, *values: int | str, index: str | None = None
    ) -> Iterator[JournalEntry]:
        indexed = f"INDEXED BY {index}" if index else ""
        sql = f"{_ENTRY} {indexed} WHERE campaign = ?1 {where}"
        for number, actor, channel, quest, state, body in self._execute(
            sql, (self._campaign, *values)
        ):
            account = Account.model_validate_json(body)
            yield JournalEntry(number, actor, channel, quest, State(state), account)
