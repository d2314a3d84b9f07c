"""Reading the journal."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from rules.calendar import Date
from rules.campaign.characters import lookup
from rules.campaign.core import Act, Offer, View, query
from rules.campaign.core.people import person
from rules.campaign.core.views import CardView, Person
from rules.errors import NotAllowed, NotFound
from rules.events import Event
from rules.store.journal import JournalEntry, State

_PAGE = 8


@dataclass(frozen=True)
class Logged:
    """An entry, cut down to what the caller may see."""

    number: int
    actor: Person | None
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


@query("history.log")
def log(act: Act, character: str | None = None) -> View:
    about = lookup.visible(act, character).id if character else None
    return page(about, None).run(act)


@query("history.page")
def page(act: Act, character: int | None, before: int | None) -> View:
    title = "The log"
    if character is not None:
        title = f"What changed {lookup.visible(act, character).name}"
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


@query("history.entry_in_full")
def entry_in_full(act: Act, number: int) -> View:
    entry = _logged(act, numbered(act, number))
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


@query("history.retell")
def retell(act: Act, number: int) -> View:
    """An entry's public events as a card, such as one that Discord would not take at the time."""
    entry = numbered(act, number)
    account = entry.account
    if account.heading.secret or entry.state is State.UNDONE:
        raise NotAllowed("That entry is secret, or has been undone.")
    source = Event(text=f"From the log: entry {number}.")
    return CardView(account.heading.text, [source, *(e for e in account.events if not e.secret)])


def numbered(act: Act, number: int) -> JournalEntry:
    """An entry that the caller may see."""
    entry = act.journal.find(number)
    if entry is None or not _may_see(act, entry):
        raise NotFound(f"Your /log has no entry {number}.")
    return entry


def _may_see(act: Act, entry: JournalEntry) -> bool:
    return act.may_see(entry.account.heading)


def _logged(act: Act, entry: JournalEntry) -> Logged:
    account = entry.account
    events = [event for event in account.events if act.may_see(event)]
    return Logged(
        number=entry.number,
        actor=person(act, entry.actor) if entry.actor is not None else None,
        at=account.at,
        date=Date(day=account.day),
        title=account.heading.text,
        secret=account.heading.secret,
        undone=entry.state is State.UNDONE,
        events=events,
        # The bare dice could give away an opponent's numbers or a rival's fortunes.
        dice=account.dice if act.is_gm else (),
    )
