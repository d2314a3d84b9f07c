"""Taking one user out of one campaign, in its present and in its past alike.

Nothing that others' records refer to may vanish, and undo must never bring the user back. So each
of their characters becomes a blank stand-in in every version that is stored. A name is replaced
only in the actions that involved its character, and in the records that those wrote it into.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, count
from sqlite3 import Connection

from pydantic import ValidationError

from rules import tags
from rules.campaign.characters.lookup import Player
from rules.campaign.core import live_cards
from rules.campaign.core.campaigns import unattended
from rules.campaign.core.cards import Card, Prompt
from rules.campaign.core.live_cards import Edit
from rules.campaign.core.people import Member
from rules.campaign.data.mentions import Renaming, typed_texts
from rules.campaign.data.rewriting import rewritten
from rules.campaign.myths.library import Shelved
from rules.campaign.writing.drafts import Draft
from rules.events import Event
from rules.heroquest.quest import Quester
from rules.model import ABSENT, Frozen, Record
from rules.myths.walk import Telling
from rules.sheets.character import GM_RUN, Character, SheetPart, Status
from rules.store.campaigns import Campaign
from rules.store.journal import Account, Journal, State
from rules.store.records import Key, RecordChange, Records
from rules.store.rows import ChangeRow, EntryRow, Rows
from rules.store.timers import Timer, TimerKind, Timers

_FORGOTTEN = "Something that a former player did"
_PASSING = (Player.stored_as, Member.stored_as, Card.stored_as, Prompt.stored_as)


@dataclass(frozen=True)
class RewriteItem:
    """An entry of the journal with its changes, or else a record, and the names to take out."""

    names: frozenset[str]
    entry: int | None = None
    record: Key = ("", 0)


@dataclass
class Forgetting:
    """What is to go. Finding it out reads the whole campaign."""

    campaign: Campaign
    user: int
    erased: dict[int, str] = field(default_factory=dict)
    """The user's own characters, by their present names."""
    returned: dict[int, int | None] = field(default_factory=dict)
    """The characters that somebody else made, with that maker: None for the GM."""
    _stand_ins: dict[int, Character] = field(default_factory=dict)
    _new_names: dict[str, str] = field(default_factory=dict)
    """Every name that an erased character has had, with its stand-in's."""
    _other_names: set[str] = field(default_factory=set)
    _carried: dict[Key, frozenset[str]] = field(default_factory=dict)
    """The names that each record mentions, as far as the journal has been read."""
    _read_up_to: int = 0
    _own_entries: set[int] = field(default_factory=set)
    """The entries that concern nobody else, such as edits of a sheet."""
    _own_cards: set[int] = field(default_factory=set)

    def find_characters(self, db: Connection) -> None:
        """Theirs now, and those of theirs that were undone; not those that they gave away."""
        records, journal = Records(db, self.campaign), Journal(db, self.campaign.id)
        versions: dict[int, list[Character]] = {}
        makers: dict[int, int | None] = {}
        for row in Rows(db, self.campaign.id).changes(Character.stored_as):
            both = [Character.model_validate_json(each) for each in row[-2:] if each]
            versions.setdefault(row.id, []).extend(
                Character(name=v.name, owner=v.owner) for v in both
            )
            made = journal.find(row.entry) if row.after and not row.before else None
            if made and made.actor and made.actor >= ABSENT and made.actor != self.user:
                makers[row.id] = both[0].owner
        for each in sorted({*versions, *records.ids(Character, tags.owner(self.user))}):
            past = [*versions.get(each, ()), *filter(None, [records.find(Character, each)])]
            if not past or past[-1].owner != self.user:
                continue
            if makers.get(each, self.user) != self.user:
                self.returned[each] = makers[each]
                continue
            self.erased[each], self._stand_ins[each] = past[-1].name, _stand_in(records, each)
            self._new_names |= {version.name: self._stand_ins[each].name for version in past}

    def survey(self, db: Connection) -> list[RewriteItem]:
        """All that has to be rewritten. What leads to the rest comes last, in case of a crash."""
        self.find_characters(db)
        rows, made = Rows(db, self.campaign.id), set()
        earliest: dict[Key, str] = {}
        stored = (ChangeRow(0, *row, None) for row in rows.records())
        for row in chain(rows.changes(), stored):
            key = (row.kind, row.id)
            made |= {key} if row.after and not row.before else set()
            for body in filter(None, (row.before, row.after)):
                if self._names_in(body, self._new_names):
                    earliest.setdefault(key, body)
                    self._note_other_names(Record.kinds[row.kind].model_validate_json(body))
        # An export without its journal brings records whose story is unknown.
        for key in earliest.keys() - made:
            self._carried[key] = self._mentioned(key[0], earliest[key], self._new_names)
        entries = list(self._read_journal(db))
        return [*entries, *self._records(db, ((kind, id_) for kind, id_, _ in rows.records()))]

    def _names_in(self, body: str, names: Iterable[str]) -> frozenset[str]:
        """Pick out the names whose letters stand anywhere in some JSON."""
        return frozenset(n for n in names if json.dumps(n, ensure_ascii=False)[1:-1] in body)

    def _mentioned(self, kind: str, body: str, names: Iterable[str]) -> frozenset[str]:
        """Pick out the names that a record really mentions."""
        if not (candidates := self._names_in(body, names)):
            return candidates
        record = Record.kinds[kind].model_validate_json(body)
        return frozenset(n for n in candidates if rewritten(record, self._renaming([n])) != record)

    def _renaming(self, names: Iterable[str]) -> Renaming:
        return Renaming({name: self._new_names[name] for name in names}, self._other_names)

    def _note_other_names(self, record: Record) -> None:
        if record.id not in self._stand_ins:
            texts = (text for text in typed_texts(record) if text not in self._new_names)
            self._other_names |= {t for t in texts if any(name in t for name in self._new_names)}

    def _read_journal(self, db: Connection) -> Iterator[RewriteItem]:
        """Follow each name from the actions that read it into the records that they wrote."""
        journal = Journal(db, self.campaign.id)
        for row in Rows(db, self.campaign.id).journal(after=self._read_up_to):
            self._read_up_to, touches = row.number, journal.touches(row.number)
            names = self._names_known_to(row, touches)
            changes = [each for each in touches if each.before or each.after]
            for change in changes:
                carried = self._mentioned(change.kind, change.after or "", names)
                self._carried[change.kind, change.id] = carried
            if row.actor == self.user:
                self._note_if_own(row, changes)
            bodies = "".join([row.body, *(f"{each.before}{each.after}" for each in changes)])
            theirs = any(
                each.id in self._stand_ins or each.id in self._own_cards for each in changes
            )
            if (
                theirs
                or row.actor == self.user
                or str(self.user) in bodies
                or self._names_in(bodies, names)
            ):
                yield RewriteItem(names, entry=row.number)

    def _names_known_to(self, row: EntryRow, touches: Sequence[RecordChange]) -> frozenset[str]:
        """The names that an action could have written."""
        # An undo retells another entry, and format 1 kept no reads for one that changed nothing.
        if row.state == State.UNDO or not touches:
            return frozenset(self._new_names)
        stand_ins = {
            self._stand_ins[each.id].name for each in touches if each.id in self._stand_ins
        }
        read = frozenset(name for name, new in self._new_names.items() if new in stand_ins)
        return read.union(*(self._carried.get((each.kind, each.id), ()) for each in touches))

    def _note_if_own(self, row: EntryRow, changes: Sequence[RecordChange]) -> None:
        account = Account.model_validate_json(row.body)
        told = row.quest is not None or (changes and any(e.topic for e in account.events))
        if told and account.heading.owner != self.user:
            return
        if all(each.kind in _PASSING or each.id in self._stand_ins for each in changes):
            self._own_entries.add(row.number)
            made = (each for each in changes if each.before is None)
            self._own_cards |= {each.id for each in made if each.kind == Card.stored_as}

    def _records(self, db: Connection, keys: Iterable[Key]) -> list[RewriteItem]:
        rows, tasks = Rows(db, self.campaign.id), []
        for key in sorted(keys, key=lambda key: key[0] == Character.stored_as):
            names = self._carried.get(key, frozenset())
            theirs = key[1] in self._stand_ins or key[1] in self._own_cards
            if names or theirs or str(self.user) in rows.body(*key):
                tasks.append(RewriteItem(names, record=key))
        return tasks

    def finish(self, db: Connection) -> list[Edit]:
        """Deal with whatever has been played since the survey."""
        entries, journal = list(self._read_journal(db)), Journal(db, self.campaign.id)
        keys = {(c.kind, c.id) for task in entries for c in journal.changes(task.entry or 0)}
        edits = self.apply([*entries, *self._records(db, keys)], db)
        self.forget_timers(db)
        return edits

    def forget_timers(self, db: Connection) -> None:
        """What waited for the user is now the GM's, which a survey finds."""
        timers = Timers(db, self.campaign.id)
        if theirs := timers.of_user(self.user):
            timers.put(Timer(TimerKind.SURVEY, due=0))
        for timer in theirs:
            timers.remove(timer)

    def apply(self, tasks: Sequence[RewriteItem], db: Connection) -> list[Edit]:
        """Rewrite some rows as they are now, and return the edits that live cards need."""
        act, rows = unattended(db, self.campaign.id), Rows(db, self.campaign.id)
        if not act.in_campaign:
            return []
        for task in tasks:
            renaming = self._renaming(task.names)
            if entry := act.journal.find(task.entry or 0):
                actor = None if entry.actor == self.user else entry.actor
                account = self._account(entry.account, entry.number, renaming)
                rows.rewrite_entry(
                    entry.number, actor, account.model_dump_json(exclude_defaults=True)
                )
                for kind, id_, *bodies in act.journal.changes(entry.number):
                    before, after = (self._body(kind, body, renaming) for body in bodies)
                    rows.rewrite_change(entry.number, RecordChange(kind, id_, before, after))
            elif not task.entry and (old := act.find(Record.kinds[task.record[0]], task.record[1])):
                if new := self._record(old, renaming):
                    act.save(_under_a_free_name(act, new))
                else:
                    act.delete(old)
        return live_cards.edits(act, live_cards.touched(act, live_only=True))

    def _account(self, account: Account, entry: int, renaming: Renaming) -> Account:
        if entry in self._own_entries:
            return account.but(heading=Event(text=_FORGOTTEN, secret=True), events=(), dice=())
        return rewritten(rewritten(account, renaming), self._disowned)

    def _body(self, kind: str, body: str | None, renaming: Renaming) -> str | None:
        old = Record.kinds[kind].model_validate_json(body) if body else None
        new = old and self._record(old, renaming)
        return body if new == old else new.model_dump_json() if new else None

    def _record(self, record: Record, renaming: Renaming) -> Record | None:
        """Rewrite a record, or return None if it can't be without its owner."""
        on_a_sheet = isinstance(record, Character) or (
            isinstance(record, SheetPart) and record.portable
        )
        if on_a_sheet and record.id in self._stand_ins:
            return self._stand_ins[record.id] if isinstance(record, Character) else None
        if isinstance(record, Character) and record.owner == self.user:
            return record.but(owner=self.returned.get(record.id))
        if record.id in self._own_cards and isinstance(record, Card):
            record = record.but(title=_FORGOTTEN, implied="", story=(), rounds=(), offers=())
        if not (on_a_sheet or isinstance(record, Shelved | Telling | Draft)):
            record = rewritten(record, renaming)
        record = rewritten(record, self._disowned)
        try:
            return record.model_validate_json(record.model_dump_json(warnings=False))
        except ValidationError:
            return None

    def _disowned(self, model: Frozen) -> Frozen:
        return model.but(owner=None) if vars(model).get("owner") == self.user else model


def _under_a_free_name(records: Records, record: Record) -> Record:
    """A character who goes back to the GM may meet a namesake there."""
    if not isinstance(record, Character) or record.owner:
        return record
    twin = records.named(Character, record.name, GM_RUN)
    clash = twin and twin.id != record.id
    return record.but(name=f"{record.name[:60]} {record.id}") if clash else record


def _stand_in(records: Records, character: int) -> Character:
    """Make the GM's stand-in for a character. It stays in play only to see a quest through."""
    names = (f"Forgotten hero ({character}{f'.{n}' if n else ''})" for n in count())
    name = next(each for each in names if not records.named(Character, each, GM_RUN))
    status = Status.ACTIVE if records.find(Quester, character) else Status.RETIRED
    return Character(id=character, name=name, status=status)
