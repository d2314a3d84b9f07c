"""Taking one user out of one campaign, in its present and in its past alike.

Nothing that others' records refer to may vanish, and undo must never bring the user back. So each
of their characters becomes a blank stand-in in every version that is stored. `tracing` finds
where their names and their words have been written.
"""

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
from rules.campaign.export_and_privacy import after_deletion
from rules.campaign.export_and_privacy.rewriting import rewritten
from rules.campaign.export_and_privacy.tracing import Traces, Tracing
from rules.campaign.myth_editor.drafts import Draft
from rules.campaign.myth_editor.own_dilemmas import OwnDilemma
from rules.events import Event
from rules.heroquest.quest import Quester
from rules.model import ABSENT, Frozen, Record
from rules.myths.reader import Shelved
from rules.myths.walk import MythCopy
from rules.sheets.character import GM_RUN, Character, SheetPart, Status
from rules.store.campaigns import Campaign
from rules.store.journal import Account, Journal, JournalEntry, State
from rules.store.records import Key, RecordChange, Records
from rules.store.rows import Rows
from rules.store.timers import Timer, TimerKind, Timers

_FORGOTTEN = "Something that a former player did"
_PASSING = (Player.stored_as, Member.stored_as, Card.stored_as, Prompt.stored_as)


@dataclass(frozen=True)
class RewriteItem:
    """An entry of the journal with its changes, or else a record, and the texts to take out."""

    traces: Traces
    entry: int | None = None
    record: Key = ("", 0)


@dataclass
class Forgetting:
    """All that must go of one user in one campaign. Finding it reads the whole campaign."""

    campaign: Campaign
    user: int
    erased: dict[int, str] = field(default_factory=dict)
    """The user's own characters, by their present names."""
    returned: dict[int, int | None] = field(default_factory=dict)
    """The characters that somebody else made, with that maker: None for the GM."""
    _stand_ins: dict[int, Character] = field(default_factory=dict)
    _new_names: dict[str, str] = field(default_factory=dict)
    """Every name that an erased character has had, with its stand-in's."""
    _tracing: Tracing = field(init=False)
    _read_up_to: int = 0
    _own_entries: set[int] = field(default_factory=set)
    """The entries that concern nobody else, such as edits of a sheet."""
    _own_cards: set[int] = field(default_factory=set)

    def find_characters(self, db: Connection) -> None:
        """Find the user's characters, undone ones too, but not those that they gave away."""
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
        """List the rows to rewrite. What leads to the rest comes last, in case of a crash."""
        self.find_characters(db)
        rows, names = Rows(db, self.campaign.id), {i: c.name for i, c in self._stand_ins.items()}
        self._tracing = Tracing(self.user, names, self._new_names)
        self._tracing.prepare(Journal(db, self.campaign.id), rows)
        entries = list(self._read_journal(db))
        return [*entries, *self._records(db, ((kind, id_) for kind, id_, _ in rows.records()))]

    def _read_journal(self, db: Connection) -> Iterator[RewriteItem]:
        """List the entries, after those read so far, that hold anything of the user's."""
        journal = Journal(db, self.campaign.id)
        for entry in journal.after(self._read_up_to):
            self._read_up_to, touches = entry.number, journal.touches(entry.number)
            traces = self._tracing.follow(entry, touches)
            changes = [each for each in touches if each.before or each.after]
            if entry.actor == self.user:
                self._note_if_own(entry, changes)
            bodies = entry.account.model_dump_json(exclude_defaults=True)
            bodies += "".join(f"{each.before}{each.after}" for each in changes)
            if (
                entry.actor == self.user
                or entry.state is State.UNDO
                or any(self._is_theirs((each.kind, each.id)) for each in changes)
                or str(self.user) in bodies
                or traces.are_in(bodies)
            ):
                yield RewriteItem(traces, entry=entry.number)

    def _is_theirs(self, key: Key) -> bool:
        is_own = key[1] in self._stand_ins or key[1] in self._own_cards
        return is_own or self._tracing.has_speech(key)

    def _note_if_own(self, entry: JournalEntry, changes: Sequence[RecordChange]) -> None:
        account = entry.account
        told = entry.quest is not None or (changes and any(e.topic for e in account.events))
        if told and account.heading.owner != self.user:
            return
        if all(each.kind in _PASSING or each.id in self._stand_ins for each in changes):
            self._own_entries.add(entry.number)
            made = (each for each in changes if each.before is None)
            self._own_cards |= {each.id for each in made if each.kind == Card.stored_as}

    def _records(self, db: Connection, keys: Iterable[Key]) -> list[RewriteItem]:
        rows, tasks = Rows(db, self.campaign.id), []
        for key in sorted(keys, key=lambda key: key[0] == Character.stored_as):
            traces = self._tracing.in_record(key)
            if traces.texts or self._is_theirs(key) or str(self.user) in rows.body(*key):
                tasks.append(RewriteItem(traces, record=key))
        return tasks

    def finish(self, db: Connection) -> list[Edit]:
        """Erase the user from all that was played since the survey, and delete their timers."""
        entries, journal = list(self._read_journal(db)), Journal(db, self.campaign.id)
        keys = {(c.kind, c.id) for task in entries for c in journal.changes(task.entry or 0)}
        edits = self.apply([*entries, *self._records(db, keys)], db)
        self.forget_timers(db)
        return edits

    def forget_timers(self, db: Connection) -> None:
        """Delete a user's timers. What waited for them is now the GM's, or Godtime's."""
        if (act := unattended(db, self.campaign.id)).in_campaign:
            after_deletion.arrange(act, {*self.erased, *self.returned})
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
            if entry := act.journal.find(task.entry or 0):
                actor = None if entry.actor == self.user else entry.actor
                account = self._account(entry, task)
                rows.rewrite_entry(
                    entry.number, actor, account.model_dump_json(exclude_defaults=True)
                )
                for kind, id_, *bodies in act.journal.changes(entry.number):
                    before, after = (self._body(kind, body, task) for body in bodies)
                    rows.rewrite_change(entry.number, RecordChange(kind, id_, before, after))
            elif not task.entry and (old := act.find(Record.kinds[task.record[0]], task.record[1])):
                if new := self._record(old, task):
                    act.save(_under_a_free_name(act, new))
                else:
                    act.delete(old)
        return live_cards.edits(act, live_cards.touched(act, live_only=True))

    def _account(self, entry: JournalEntry, item: RewriteItem) -> Account:
        account = entry.account
        if entry.number in self._own_entries:
            heading = Event(text=_FORGOTTEN, secret=True)
            return account.but(heading=heading, events=(), dice=(), typed=())
        return rewritten(self._tracing.cleared_account(entry, item.traces), self._disowned)

    def _body(self, kind: str, body: str | None, item: RewriteItem) -> str | None:
        old = Record.kinds[kind].model_validate_json(body) if body else None
        new = old and self._record(old, item)
        return body if new == old else new.model_dump_json() if new else None

    def _record(self, record: Record, item: RewriteItem) -> Record | None:
        """Rewrite a record, or return None if it can't be without its owner."""
        on_a_sheet = isinstance(record, Character) or (
            isinstance(record, SheetPart) and record.portable
        )
        if on_a_sheet and record.id in self._stand_ins:
            return self._stand_ins[record.id] if isinstance(record, Character) else None
        if isinstance(record, Character) and record.owner == self.user:
            return record.but(owner=self.returned.get(record.id))
        if record.id in self._own_cards and isinstance(record, Card):
            typed = tuple(e for e in chain(*record.rounds, record.story) if e.is_typed)
            record = record.but(title=_FORGOTTEN, implied="", story=typed, rounds=(), offers=())
        if not (on_a_sheet or isinstance(record, Shelved | MythCopy | Draft | OwnDilemma)):
            record = self._tracing.cleared_record(record, item.traces)
        record = rewritten(record, self._disowned)
        try:
            return record.model_validate_json(record.model_dump_json(warnings=False))
        except ValidationError:
            return None

    def _disowned(self, model: Frozen) -> Frozen:
        return model.but(owner=None) if vars(model).get("owner") == self.user else model


def _under_a_free_name(records: Records, record: Record) -> Record:
    """Rename a character who goes back to the GM, if the GM has one of that name."""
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
