"""Reading the journal, and undoing what is in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from rules.calendar import Date
from rules.campaign import cast
from rules.campaign.core import Act, Offer, View, action, query
from rules.campaign.core.episodes import Episode, Prompt
from rules.campaign.core.views import EpisodeView
from rules.errors import NotAllowed, NotFound, Refusal
from rules.events import Event
from rules.heroquest.quest import Phase, Quest, Quester
from rules.model import Record
from rules.sheets.character import Character, Part
from rules.store.journal import Entry, State
from rules.store.records import Change

_PAGE = 8
_RETOLD = 8


@dataclass(frozen=True)
class Logged:
    """An entry, cut down to what the caller may see."""

    number: int
    actor: int | None
    at: int
    date: Date
    title: str
    secret: bool
    undone: bool
    events: Sequence[Event]
    dice: Sequence[tuple[int, int]]


@dataclass(frozen=True)
class LogView(View):
    """A page of the log, newest first, or one entry in full."""

    title: str
    entries: Sequence[Logged]
    in_full: bool = False


@query
def log(act: Act, character: str | None = None) -> View:
    about = cast.visible(act, character).id if character else None
    return page(about, None).run(act)


@query
def page(act: Act, character: int | None, before: int | None) -> View:
    title = "The log"
    if character is not None:
        title = f"What changed {cast.visible(act, character).name}"
    entries = (e for e in act.journal.backwards(before, character) if _may_see(act, e))
    found = [_logged(act, entry) for entry in islice(entries, _PAGE + 1)]
    shown = found[:_PAGE]
    offers = [
        Offer.of(f"{each.number}. {each.title}", entry_in_full(each.number), menu="Show in full")
        for each in shown
    ]
    if len(found) > _PAGE:
        offers.append(Offer.of("Older", page(character, shown[-1].number)))
    return LogView(title, shown, private=True, in_place=before is not None, offers=offers)


@query
def entry_in_full(act: Act, number: int) -> View:
    entry = _logged(act, _numbered(act, number))
    return LogView(
        f"Entry {number}",
        [entry],
        in_full=True,
        private=True,
        again=entry_in_full(number),
        offers=[]
        if entry.secret or entry.undone
        else [Offer.of("Show the channel", retell(number))],
    )


@query
def retell(act: Act, number: int) -> View:
    """An entry's public events as a card, such as one that Discord would not take at the time."""
    entry = _numbered(act, number)
    account = entry.account
    if account.heading.secret or entry.state is State.UNDONE:
        raise NotAllowed("That entry is secret, or has been undone.")
    source = Event(text=f"From the log: entry {number}.")
    return EpisodeView(account.heading.text, [source, *(e for e in account.events if not e.secret)])


@action
def undo(act: Act, number: int | None = None) -> None:
    """Put back what an action changed: by default one's own last, or for the GM, anyone's."""
    entry = _last(act) if number is None else _numbered(act, number)
    _check_undoable(act, entry)
    heading = entry.account.heading
    act.state, act.quest = State.UNDO, entry.quest
    act.card(f"Undone: {heading.text}", secret=heading.secret, owner=heading.owner)
    act.say(f"Entry {entry.number} of the log is taken back, with all that it changed.")
    told = [e for e in entry.account.events if heading.secret or not e.secret]
    told = [e for e in told if e.topic] or told
    act.tell(
        e.but(text=f"Undone: {e.text}", detail="", topic=None, tone=None) for e in told[:_RETOLD]
    )
    _restore(act, act.journal.changes(entry.number))
    act.journal.mark_undone(entry.number)


def _last(act: Act) -> Entry:
    journal = act.journal
    newest = journal.find(journal.next_number() - 1)
    if newest and newest.state is State.FINAL and newest.actor == act.caller.user:
        raise Refusal(f"{_named(newest)} can't be undone. For an earlier one, give its entry.")
    entry = journal.latest_in(act.caller.channel) if act.is_gm else None
    if entry := entry or journal.latest_by(act.caller.user):
        return entry
    raise NotFound("There is nothing for you to undo here. /log lists what has happened.")


def _numbered(act: Act, number: int) -> Entry:
    entry = act.journal.find(number)
    if entry is None or not _may_see(act, entry):
        raise NotFound(f"Your /log has no entry {number}.")
    return entry


def _check_undoable(act: Act, entry: Entry) -> None:
    name = _named(entry)
    if not _may_see(act, entry):
        raise NotAllowed("Only the GM can undo that.")
    if entry.state is State.UNDONE:
        raise Refusal(f"{name} is already undone.")
    if entry.state is not State.STANDING:
        raise Refusal(f"{name} is not something that can be undone.")
    if not act.is_gm:
        _check_players_own(act, entry)
    if later := act.journal.in_the_way(entry.number) or _moved_on(act, entry):
        if not _may_see(act, later):
            raise Refusal(f"{name} can't be undone: a later action builds on it. Ask the GM.")
        raise Refusal(
            f"{name} can't be undone while entry {later.number}, "
            f"“{later.account.heading.text}”, builds on it. That one has to be undone first."
        )
    if not act.is_gm:
        _check_no_dodge(act, entry)


def _named(entry: Entry) -> str:
    return f"Entry {entry.number}, “{entry.account.heading.text}”,"


def _check_players_own(act: Act, entry: Entry) -> None:
    if entry.actor != act.caller.user:
        raise NotAllowed(f"{_named(entry)} is not yours. Ask the GM to undo it.")
    if entry.account.dice:
        raise NotAllowed(f"{_named(entry)} rolled dice, so only the GM can undo it.")


def _check_no_dodge(act: Act, entry: Entry) -> None:
    """Undo is no way to choose again with hindsight, or to edit a sheet during a quest."""
    own_later = act.journal.since_by(act.caller.user, entry.number)
    if _reopened(act, entry) and any(each.account.dice for each in own_later):
        raise NotAllowed(f"{_named(entry)} came before your next roll. Ask the GM to undo it.")
    if any(_set_out_since(act, entry, change) for change in act.journal.changes(entry.number)):
        raise NotAllowed(f"{_named(entry)} changed a sheet that is now on a quest. Ask the GM.")


def _reopened(act: Act, entry: Entry) -> list[Prompt]:
    """The prompts that would wait again."""
    prompts = (c for c in act.journal.changes(entry.number) if c.kind == Prompt.stored_as)
    return [Prompt.model_validate_json(change.before) for change in prompts if change.before]


def _moved_on(act: Act, entry: Entry) -> Entry | None:
    """The later entry that ended the scene in which this one's prompts waited."""
    ends = [
        number
        for quest in {prompt.quest for prompt in _reopened(act, entry) if prompt.quest}
        for number, change in act.journal.since(entry.number, Quest.stored_as, quest)
        if _stage(change.before) != _stage(change.after)
    ]
    return act.journal.find(max(ends, default=0))


def _stage(body: str | None) -> tuple[Phase, int] | None:
    quest = Quest.model_validate_json(body) if body else None
    return (quest.phase, quest.scene.number) if quest else None


def _set_out_since(act: Act, entry: Entry, change: Change) -> bool:
    """Whether it changed the sheet of someone who has since joined a quest, and is still on it."""
    if not (
        issubclass(Record.kinds[change.kind], Character | Part) and act.find(Quester, change.id)
    ):
        return False
    later = act.journal.since(entry.number, Quester.stored_as, change.id)
    return any(joining.before is None for _, joining in later)


def _restore(act: Act, changes: list[Change]) -> None:
    """Clear all the records first, so that two which traded names never clash."""
    cards = set()
    earlier = []
    for change in changes:
        kind = Record.kinds[change.kind]
        now = act.find(kind, change.id)
        before = kind.model_validate_json(change.before) if change.before else None
        if now:
            act.delete(now)
        if before:
            earlier.append(before)
        match before or now:
            case Episode(id=card) | Prompt(episode=card):
                cards.add(card)
    for record in earlier:
        try:
            act.save(record)
        except Refusal as clash:
            raise Refusal(
                f"That can't be undone while a later {record.stored_as} stands in its place. "
                "/log shows which action to undo first."
            ) from clash
    for card in sorted(cards):
        if act.find(Episode, card):
            with act.aside():
                act.resume(card)


def _may_see(act: Act, entry: Entry) -> bool:
    return act.may_see(entry.account.heading)


def _logged(act: Act, entry: Entry) -> Logged:
    account = entry.account
    events = [event for event in account.events if act.may_see(event)]
    return Logged(
        number=entry.number,
        actor=entry.actor,
        at=account.at,
        date=Date(day=account.day),
        title=account.heading.text,
        secret=account.heading.secret,
        undone=entry.state is State.UNDONE,
        events=events,
        # The bare dice could give away an opponent's numbers or a rival's fortunes.
        dice=account.dice if act.is_gm else (),
    )
