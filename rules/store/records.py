"""One campaign's records, as one transaction reads and changes them."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from sqlite3 import Connection
from typing import Any, NamedTuple, TypeVar, cast

from pydantic import ValidationError

from rules import names
from rules.errors import NoCampaign, NotFound, Refusal, explain
from rules.model import Record
from rules.store import campaigns
from rules.store.campaigns import Campaign
from rules.tags import Tag

T = TypeVar("T")
R = TypeVar("R", bound=Record)
Key = tuple[str, int]
Lookup = tuple[str, int | str]
"""A kind, with an id, a tag or, for all of that kind, nothing."""

MAX_NAMED = 2_000
"""The most named records of each kind in a campaign: characters, cults, myths and so on."""
_SMALL, _LARGE = 10_000, 100_000
"""The lengths of JSON that hold a long sheet, and a long myth."""


class RecordChange(NamedTuple):
    """A record's JSON before and after an action. None means that it did not exist."""

    kind: str
    id: int
    before: str | None
    after: str | None


class _Row(NamedTuple):
    record: Record
    body: str


def _read(kind: type[Record], body: str) -> _Row:
    """Parse a record, or share one that was read lately, which is safe as records are frozen."""
    cached = _parse_small if len(body) <= _SMALL else _parse_large
    return (cached if len(body) <= _LARGE else _parse)(kind, body)


def _parse(kind: type[Record], body: str) -> _Row:
    return _Row(kind.model_validate_json(body), body)


_parse_small = lru_cache(maxsize=64)(_parse)
_parse_large = lru_cache(maxsize=8)(_parse)


class Records:
    """A transaction's records. It reads each at most once, writes at once, and tracks changes.

    A lookup is a way to read: a record by its id, the records with a tag, or all of a kind.
    """

    def __init__(self, connection: Connection, campaign: Campaign | None) -> None:
        self.connection = connection
        self._campaign = campaign
        self._first: dict[Key, _Row | None] = {}
        self._now: dict[Key, _Row | None] = {}
        self._ids: dict[Lookup, list[int]] = {}
        self._lookups: set[Lookup] = set()
        self._remembered: dict[Hashable, tuple[Any, set[Lookup]]] = {}
        self.outdated: set[Lookup] = set()
        """The lookups whose answer a write has changed."""

    @property
    def in_campaign(self) -> bool:
        return self._campaign is not None

    @property
    def campaign(self) -> Campaign:
        """The campaign that is being played. Outside one, whatever needs it is refused."""
        if self._campaign is None:
            raise NoCampaign
        return self._campaign

    def enter(self, campaign: Campaign | None) -> None:
        """Go on in another campaign, such as one that was just made, or in none."""
        self._campaign = campaign
        self._first.clear()
        self._now.clear()
        self._ids.clear()
        self._remembered.clear()
        self.outdated.clear()

    @contextmanager
    def noting_lookups(self) -> Iterator[set[Lookup]]:
        """Yield a set that fills with every lookup that the block makes."""
        outer, self._lookups = self._lookups, set()
        try:
            yield self._lookups
        finally:
            outer |= self._lookups
            self._lookups = outer

    def remembered(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """Work something out from the records, and again only once a lookup of its has changed."""
        if key not in self._remembered:
            with self.noting_lookups() as lookups:
                self._remembered[key] = work_out(), lookups
        value, lookups = self._remembered[key]
        self._lookups |= lookups
        return cast(T, value)

    def find(self, kind: type[R], record_id: int) -> R | None:
        key = (kind.stored_as, record_id)
        self._lookups.add(key)
        if key not in self._now:
            sql = "SELECT body FROM records WHERE campaign = ? AND kind = ? AND id = ?"
            found = self.connection.execute(sql, (self.campaign.id, *key)).fetchone()
            row = _read(kind, found[0]) if found else None
            self._first[key] = self._now[key] = row
        row = self._now[key]
        return cast(R, row.record) if row else None

    def holds(self, kind: str, record_id: int) -> bool:
        """Whether there is such a record, without loading it."""
        sql = "SELECT 1 FROM records WHERE campaign = ? AND kind = ? AND id = ?"
        return bool(self.connection.execute(sql, (self.campaign.id, kind, record_id)).fetchone())

    def get(self, kind: type[R], record_id: int) -> R:
        if (record := self.find(kind, record_id)) is None:
            raise NotFound(f"That {kind.stored_as} is no longer there. /log shows what happened.")
        return record

    @property
    def kinds_written(self) -> frozenset[str]:
        return frozenset(kind for kind, _ in self.outdated)

    def single(self, kind: type[R]) -> R:
        """Get the campaign's one record of a kind, with id 0; its defaults until it is saved."""
        return (self.find(kind, 0) if self.in_campaign else None) or kind()

    def ids(self, kind: type[Record], tag: Tag | None = None) -> list[int]:
        """List the ids of a kind, or just of those with a tag, oldest first."""
        sql = "SELECT id FROM records WHERE campaign = ?1 AND kind = ?2 AND ?3 IS NULL ORDER BY id"
        if tag is not None:
            sql = "SELECT id FROM tags WHERE campaign = ? AND kind = ? AND tag = ? ORDER BY id"
        self._lookups.add(lookup := _lookup(kind, tag))
        if lookup not in self._ids:
            rows = self.connection.execute(sql, (self.campaign.id, kind.stored_as, tag))
            self._ids[lookup] = [record_id for (record_id,) in rows]
        return [*self._ids[lookup]]

    def all(self, kind: type[R], tag: Tag | None = None) -> list[R]:
        return [self.get(kind, record_id) for record_id in self.ids(kind, tag)]

    def first(self, kind: type[R], tag: Tag) -> R | None:
        return next((self.get(kind, record_id) for record_id in self.ids(kind, tag)), None)

    def names(self, kind: type[Record], tag: Tag | None = None, scope: str = "") -> dict[str, int]:
        """Give each unique name with its id, in order of name, without loading any record."""
        self._lookups |= {_lookup(kind), _lookup(kind, tag)}
        rows = self.connection.execute(
            "SELECT name, id FROM records WHERE campaign = ?1 AND kind = ?2 "
            "AND rtrim(substr(folded, 1, instr(folded, ' '))) = ?4 AND (?3 IS NULL OR id IN "
            "(SELECT id FROM tags WHERE campaign = ?1 AND kind = ?2 AND tag = ?3)) ORDER BY folded",
            (self.campaign.id, kind.stored_as, tag, scope),
        )
        return dict(rows)

    def named(self, kind: type[R], name: str, scope: str = "") -> R | None:
        """Find the record of just this name, however it is spelt."""
        self._lookups.add(_lookup(kind))
        sql = "SELECT id FROM records WHERE campaign = ? AND kind = ? AND folded = ?"
        values = (self.campaign.id, kind.stored_as, _indexed(name, scope))
        found = self.connection.execute(sql, values).fetchone()
        return self.get(kind, found[0]) if found else None

    def check_name(self, record: Record) -> None:
        """Refuse a name that can't be seen, or that another record has."""
        if (name := record.unique_name()) is None:
            return
        if not names.fold(name):
            raise Refusal("That name can't be seen. Give one with a letter in it.")
        for kind in record.named_alike():
            rival = self.named(kind, name, record.name_scope())
            if rival and rival.id != record.id:
                taken = f"There is already a {kind.stored_as} called “{rival.unique_name()}”."
                raise Refusal(f"{taken} Choose another name.")

    def pick(self, kind: type[R], typed: str, tag: Tag | None = None) -> R:
        """Find the record that a person means, by name or unique prefix."""
        return self.get(kind, names.pick(typed, self.names(kind, tag), kind.stored_as))

    def new_id(self) -> int:
        """Take an id that no record of any kind has had."""
        self._campaign = self.campaign._replace(last_id=self.campaign.last_id + 1)
        return self._campaign.last_id

    def add(self, record: R) -> R:
        """Store a new record, and return it with its id."""
        if record.unique_name() is not None and len(self.ids(type(record))) >= MAX_NAMED:
            raise Refusal(f"A campaign can hold {MAX_NAMED:,} of a kind, and this one is full.")
        return self.save(record.but(id=self.new_id()))

    def save(self, record: R) -> R:
        """Store a record whole, under its id. Whatever could not be read back is refused."""
        row, old = _Row(*self.as_stored(record)), self.find(type(record), record.id)
        if old is None or index_name(old) != index_name(row.record):
            self.check_name(row.record)
        if old != row.record:
            self._write(type(record), record.id, old, row)
        return cast(R, row.record)

    def as_stored(self, record: Record) -> tuple[Record, str]:
        """Give a record as it will be read back, with its JSON."""
        try:
            record = type(record).model_validate_json(record.model_dump_json(warnings=False))
        except ValidationError as error:
            raise Refusal(explain(error)) from error
        return record, record.model_dump_json()

    def update(self, record: R, **changes: Any) -> R:
        """Change some fields of the record as it is stored now, so an older copy loses nothing."""
        return self.save((self.find(type(record), record.id) or record).but(**changes))

    def delete(self, record: Record) -> None:
        if old := self.find(type(record), record.id):
            self._write(type(record), record.id, old, None)

    def _write(self, kind: type[Record], id_: int, old: Record | None, new: _Row | None) -> None:
        place, execute = (self.campaign.id, kind.stored_as, id_), self.connection.execute
        if new is None:
            execute("DELETE FROM records WHERE campaign = ? AND kind = ? AND id = ?", place)
        else:
            execute(
                "INSERT INTO records VALUES (?, ?, ?, ?4, ?5, ?6) ON CONFLICT (campaign, kind, id) "
                "DO UPDATE SET name = ?4, folded = ?5, body = ?6",
                (*place, new.record.unique_name(), index_name(new.record), new.body),
            )
        if old is None:
            campaigns.update(self.connection, self.campaign)
        had, has = set(old.tags() if old else ()), set(new.record.tags() if new else ())
        for tag in had - has:
            sql = "DELETE FROM tags WHERE campaign = ? AND kind = ? AND id = ? AND tag = ?"
            execute(sql, (*place, tag))
        for tag in has - had:
            execute("INSERT INTO tags (campaign, kind, id, tag) VALUES (?, ?, ?, ?)", (*place, tag))
        self._now[kind.stored_as, id_] = new
        changed = {_lookup(kind, id_), *(_lookup(kind, tag) for tag in had ^ has)}
        moved = old and new and old.name_scope() != new.record.name_scope()
        if not (old and new) or old.unique_name() != new.record.unique_name() or moved:
            changed.add(_lookup(kind))
        self.outdated |= changed
        for lookup in changed:
            self._ids.pop(lookup, None)
        self._remembered = {k: v for k, v in self._remembered.items() if changed.isdisjoint(v[1])}

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        """Take back what the block wrote if it raises, so that the transaction can go on."""
        now = dict(self._now)
        self.connection.execute("SAVEPOINT part")
        try:
            yield
        except Exception:
            # After a full disk, SQLite has rolled back everything already.
            if self.connection.in_transaction:
                self.connection.execute("ROLLBACK TO part")
            self._now, self._ids, self._remembered = now, {}, {}
            raise
        finally:
            if self.connection.in_transaction:
                self.connection.execute("RELEASE part")

    def changes(self) -> list[RecordChange]:
        """List each record that differs from when it was first read."""
        written = (key for key, row in self._now.items() if row is not self._first[key])
        both = (
            RecordChange(*key, _body(self._first[key]), _body(self._now[key])) for key in written
        )
        return [change for change in both if change.before != change.after]

    def only_read(self) -> list[Key]:
        """List each record that was read and left as it was."""
        return [
            key for key, row in self._now.items() if row and _body(self._first[key]) == row.body
        ]


def index_name(record: Record) -> str | None:
    """Give the key that the index of names has a record under."""
    name = record.unique_name()
    return None if name is None else _indexed(name, record.name_scope())


def _indexed(name: str, scope: str) -> str:
    """Join a scope to a folded name. That has no space in it, so the two can't be confused."""
    return f"{scope} {names.fold(name)}".lstrip()


def _lookup(kind: type[Record], id_or_tag: int | str | None = None) -> Lookup:
    return kind.stored_as, "" if id_or_tag is None else id_or_tag


def _body(row: _Row | None) -> str | None:
    return row.body if row else None
