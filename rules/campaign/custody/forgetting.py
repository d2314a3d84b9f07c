"""Taking one user out of one campaign, in its present and in its past alike.

Nothing that others' records refer to may vanish, and undo must never bring the user back. So each
of their characters becomes a blank stand-in in every version that is stored.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain, count
from sqlite3 import Connection

from pydantic import ValidationError

from rules.campaign.cast import Player
from rules.campaign.core import Offer
from rules.campaign.core.episodes import Episode, Prompt
from rules.campaign.custody.rewriting import rewritten
from rules.events import Event
from rules.heroquest.quest import Quester
from rules.model import Frozen, Record
from rules.sheets.character import Character, Part, Status
from rules.store.campaigns import Campaign
from rules.store.journal import Account, Journal
from rules.store.records import Records
from rules.store.rows import ChangeRow, EntryRow, RecordRow, Rows

Row = EntryRow | ChangeRow | RecordRow
Key = tuple[int | None, str | None, int]
"""An entry's number, a kind and an id: a record has no entry, and an entry no kind."""

_PROSE = ("text", "detail", "title", "label")
_FORGOTTEN = "Something that a former player did"
_EVER = 2**62


@dataclass
class _Alias:
    """A name that a character went by, from one entry of the journal to another."""

    stand_in: str
    first: int
    last: int


@dataclass
class Forgetting:
    """What is to go. Finding it out reads the whole campaign."""

    campaign: Campaign
    user: int
    stand_ins: dict[int, Character] = field(default_factory=dict)
    aliases: dict[str, _Alias] = field(default_factory=dict)
    own_entries: set[int] = field(default_factory=set)
    """Those that concern nobody else, such as edits of a sheet."""
    own_cards: set[int] = field(default_factory=set)

    def survey(self, db: Connection) -> list[Key]:
        """Each row that may have to change. Those that lead to the others come last."""
        rows = Rows(db, self.campaign.id)
        self._find_characters(Records(db, self.campaign), rows)
        self._find_own_entries(Journal(db, self.campaign.id), rows)
        needles = [str(self.user), *(json.dumps(n, ensure_ascii=False)[1:-1] for n in self.aliases)]
        ids = self.stand_ins.keys() | self.own_cards

        def concerned(row: Row) -> bool:
            text = "".join(cell for cell in row if isinstance(cell, str))
            own = row.actor == self.user if isinstance(row, EntryRow) else row.id in ids
            return own or any(needle in text for needle in needles)

        everything: chain[Row] = chain(rows.journal(), rows.changes(), rows.records())
        keys = [_key(row) for row in everything if concerned(row)]
        return sorted(keys, key=lambda key: key[1] == Character.stored_as)

    def _find_characters(self, records: Records, rows: Rows) -> None:
        """Theirs now, and those of theirs that were undone; not those that they gave away."""
        spans: dict[int, dict[str, tuple[int, int]]] = {}
        owned = set(records.ids(Character, f"owner:{self.user}"))
        for change in (each for each in rows.changes() if each.kind == Character.stored_as):
            for version in map(json.loads, filter(None, (change.before, change.after))):
                names = spans.setdefault(change.id, {})
                first, _ = names.get(version["name"], (change.entry, 0))
                names[version["name"]] = (first, change.entry)
                if version["owner"] == self.user and not records.find(Character, change.id):
                    owned.add(change.id)
        for each in sorted(owned):
            stand_in, names = _stand_in(records, each), spans.get(each, {})
            self.stand_ins[each] = stand_in
            if now := records.find(Character, each):
                names[now.name] = (names.get(now.name, (0, 0))[0], _EVER)
            self.aliases |= {name: _Alias(stand_in.name, *span) for name, span in names.items()}

    def _find_own_entries(self, journal: Journal, rows: Rows) -> None:
        passing = (Player.stored_as, Episode.stored_as, Prompt.stored_as)
        for row in rows.journal():
            if row.actor != self.user:
                continue
            changes, account = journal.changes(row.number), Account.model_validate_json(row.body)
            told = row.quest is not None or (changes and any(e.topic for e in account.events))
            if told and account.heading.owner != self.user:
                continue
            if all(each.kind in passing or each.id in self.stand_ins for each in changes):
                self.own_entries.add(row.number)
                made = (each for each in changes if each.before is None)
                self.own_cards |= {each.id for each in made if each.kind == Episode.stored_as}

    def apply(self, keys: Sequence[Key], db: Connection) -> None:
        """Each row is read again, since play has gone on since the survey."""
        rows, journal = Rows(db, self.campaign.id), Journal(db, self.campaign.id)
        records = Records(db, self.campaign)
        for entry, kind, record_id in keys:
            if entry is None:
                old = records.find(Record.kinds[kind or ""], record_id)
                if old and (new := self._record(old, _EVER)):
                    records.save(new)
                elif old:
                    records.delete(old)
            elif kind is None:
                if found := journal.find(entry):
                    actor = None if found.actor == self.user else found.actor
                    account = self._account(found.account, entry)
                    rows.rewrite_entry(entry, actor, account.model_dump_json(exclude_defaults=True))
            elif change := rows.change(entry, kind, record_id):
                before, after = (self._body(kind, body, entry) for body in change[-2:])
                rows.rewrite_change(change._replace(before=before, after=after))

    def _account(self, account: Account, entry: int) -> Account:
        if entry in self.own_entries:
            return account.but(heading=Event(text=_FORGOTTEN, secret=True), events=(), dice=())
        return rewritten(account, lambda model: self._unnamed(model, entry))

    def _body(self, kind: str, body: str | None, entry: int) -> str | None:
        new = body and self._record(Record.kinds[kind].model_validate_json(body), entry)
        return new.model_dump_json() if new else None

    def _record(self, record: Record, entry: int) -> Record | None:
        """None if it goes altogether, as one does that can't be without an owner."""
        if record.id in self.stand_ins and isinstance(record, Character):
            return self.stand_ins[record.id]
        if record.id in self.stand_ins and isinstance(record, Part) and record.portable:
            return None
        if record.id in self.own_cards and isinstance(record, Episode):
            record = record.but(title=_FORGOTTEN, story=(), offers=())
        # A card keeps what it was told long before, under any of the names.
        when = None if isinstance(record, Episode) else entry
        record = rewritten(record, lambda model: self._unnamed(model, when))
        try:
            return record.model_validate_json(record.model_dump_json(warnings=False))
        except ValidationError:
            return None

    def _unnamed(self, model: Frozen, entry: int | None) -> Frozen:
        fields, changes = vars(model), dict[str, object]()
        if fields.get("owner") == self.user:
            changes["owner"] = None
        if fields.get("name") in self.aliases and fields.get("character") in self.stand_ins:
            changes["name"] = self.stand_ins[fields["character"]].name
        if isinstance(model, Event | Episode | Offer):
            changes |= {f: self._prose(fields[f], entry) for f in _PROSE if f in fields}
        return model.but(**changes) if changes else model

    def _prose(self, text: str, entry: int | None) -> str:
        known = (n for n, a in self.aliases.items() if entry is None or a.first <= entry <= a.last)
        if not (names := sorted((name for name in known if name in text), key=len, reverse=True)):
            return text
        pattern = rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)"
        return re.sub(pattern, lambda found: self.aliases[found[0]].stand_in, text)


def _key(row: Row) -> Key:
    if isinstance(row, EntryRow):
        return (row.number, None, 0)
    return (row.entry if isinstance(row, ChangeRow) else None, row.kind, row.id)


def _stand_in(records: Records, character: int) -> Character:
    """For the GM to run. It stays in play only to see a running quest through."""
    names = (f"Forgotten hero {character}.{n}".removesuffix(".0") for n in count())
    name = next(each for each in names if not records.named(Character, each))
    status = Status.ACTIVE if records.find(Quester, character) else Status.RETIRED
    return Character(id=character, name=name, status=status)
