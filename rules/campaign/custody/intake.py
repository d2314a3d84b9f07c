"""Importing a campaign: built out of sight a piece at a time, then put into play in one step."""

import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from sqlite3 import Connection

from rules.campaign import setup
from rules.campaign.core import Act, Emphasis, Notice, Offer, View, action, job, query
from rules.campaign.core.campaigns import Job, Outcome
from rules.campaign.core.settings import Settings
from rules.campaign.custody import pieces, removal
from rules.campaign.custody.campaign_file import MAX_BYTES, Header
from rules.campaign.custody.pieces import Destination, Piece
from rules.errors import NotFound, Refusal
from rules.heroquest.quest import Quest
from rules.sheets.character import Character
from rules.store import campaigns, limbo
from rules.store.campaigns import WHOLE_SERVER, Campaign
from rules.store.records import Records
from rules.store.rows import Rows
from rules.words import count, listed

_GONE = "That import was cancelled, or another has begun since. Run /campaign import again."


@job
async def bring(
    work: Job, fetch: Callable[[], Awaitable[list[bytes]]], channels: frozenset[int]
) -> Outcome[View]:
    """`channels` are the server's own: a campaign that comes home keeps its quests in them."""
    place = (await work.perform(vacancy())).result
    covered = channels if place in (None, WHOLE_SERVER) else frozenset()
    destination = Destination(work.caller.user, work.caller.channel, covered)
    sources = await work.campaigns.compute(pieces.sources, await fetch())
    staging = _Staging(work.caller.server or 0)
    try:
        for source in sources:
            piece = await work.campaigns.compute(pieces.read, source, destination)
            await work.campaigns.database.write(partial(staging.store, piece))
        await work.campaigns.database.write(partial(staging.finish, work.caller.user))
        return await work.perform(ask(staging.id) if place is None else admit(staging.id))
    except Refusal:
        await work.campaigns.database.write(partial(limbo.discard, campaign=staging.id))
        raise
    finally:
        await removal.sweep(work.campaigns)


@query
def vacancy(act: Act) -> int | None:
    """Where a new campaign would go. None if it could only replace the caller's own."""
    try:
        return setup.free_place(act, None)
    except Refusal:
        if act.in_campaign and act.is_gm:
            return None
        raise


class _Staging:
    """The pieces so far, which may come in any order."""

    def __init__(self, server: int) -> None:
        self.server = server
        self.id = 0
        self.header: Header | None = None
        self.numbers: set[int] = set()
        self.last: int | None = None
        self.size = 0

    def store(self, piece: Piece, db: Connection) -> None:
        if self.header is None:
            made = limbo.stage(db, self.server, piece.header.name, int(time.time()))
            campaigns.update(db, made._replace(last_id=piece.header.last_id))
        elif piece.header != self.header:
            raise Refusal("Those files are from different exports. Give the parts of just one.")
        elif piece.number in self.numbers:
            raise Refusal("You gave one part of that export twice. Give each just once.")
        else:
            made = self._campaign(db)
        self.size += piece.batch.size
        if self.size > MAX_BYTES:
            raise Refusal(f"A campaign that is imported can hold {MAX_BYTES:,} bytes.")
        Rows(db, made.id).insert(piece.batch)
        self.id, self.header = made.id, piece.header
        self.numbers.add(piece.number)
        self.last = piece.number if piece.last else self.last

    def finish(self, gm: int, db: Connection) -> None:
        if self.last != len(self.numbers) or self.numbers != set(range(1, self.last + 1)):
            raise Refusal("Part of that export is missing. Give all of its files at once.")
        records = Records(db, self._campaign(db))
        Rows(db, self.id).check_counts()
        records.update(records.single(Settings), owner=gm)

    def _campaign(self, db: Connection) -> Campaign:
        if found := limbo.staged(db, self.server, self.id):
            return found
        raise NotFound(_GONE)


def _staged(act: Act, campaign: int) -> Campaign:
    """The import that the caller has waiting on this server."""
    found = limbo.staged(act.connection, act.caller.server or 0, campaign)
    if not found or Records(act.connection, found).single(Settings).owner != act.caller.user:
        raise NotFound(_GONE)
    return found


@query
def ask(act: Act, campaign: int) -> View:
    lines = [
        f"{act.campaign.name} is already played here. The file's {_staged(act, campaign).name} "
        "would take its place, and the old characters, quests and log would be gone for good.",
        "To keep both, cancel, and import in a channel where nothing has been played.",
    ]
    offers = [
        Offer.of("Replace it", replace(campaign), Emphasis.DANGER),
        Offer.of("Cancel", cancel(campaign)),
    ]
    return Notice(f"Replace {act.campaign.name}?", lines, private=True, offers=offers)


@job
async def replace(work: Job, campaign: int) -> Outcome[View]:
    return await removal.then_sweep(work, admit(campaign, replacing=True))


@job
async def cancel(work: Job, campaign: int) -> Outcome[View]:
    return await removal.then_sweep(work, give_up(campaign))


@action
def give_up(act: Act, campaign: int) -> View:
    limbo.discard(act.connection, _staged(act, campaign).id)
    return Notice("Cancelled", ["Nothing is changed."], private=True, in_place=True)


@action
def admit(act: Act, campaign: int, replacing: bool = False) -> View:
    """It makes no entry in the journal, so that the campaign is just what was exported."""
    staged = _staged(act, campaign)
    if replacing:
        act.require_gm()
        place, gms = act.campaign.place, act.settings
        new = Records(act.connection, staged)
        new.update(new.single(Settings), owner=gms.owner, gm_role=gms.gm_role)
        limbo.discard(act.connection, act.campaign.id)
    else:
        place = setup.free_place(act, None)
    act.enter(limbo.admit(act.connection, staged, place))
    title = f"{act.campaign.name} is imported"
    return Notice(title, _welcome(act), private=replacing, in_place=replacing)


def _welcome(act: Act) -> Sequence[str]:
    characters = len(act.ids(Character)) - len(act.ids(Character, "owner:None"))
    entries = count(act.journal.next_number() - 1, "entry", "entries")
    lines = [
        f"It is {act.date}. It has {count(characters, 'player character')}, and {entries} of log.",
        "Whoever played it before has their characters and cults back. The GM hands the others "
        "to members with /character give and /cult give.",
    ]
    quests = act.all(Quest, "running")
    if here := [each.myth for each in quests if each.channel == act.caller.channel]:
        lines.append(f"{here[0]} goes on here: /quest status reposts what is waiting.")
    if elsewhere := [each.myth for each in quests if each.channel != act.caller.channel]:
        lines.append(f"Also running: {listed(elsewhere)}. /quest move brings one to a channel.")
    return lines
