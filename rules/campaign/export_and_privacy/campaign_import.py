"""Importing a campaign: built out of sight a piece at a time, then put into play in one step."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from sqlite3 import Connection

from rules import names, tags
from rules.campaign.characters import players
from rules.campaign.core import (
    Act,
    Caller,
    Emphasis,
    Notice,
    Offer,
    View,
    action,
    job,
    query,
    slow_query,
    storage,
)
from rules.campaign.core.campaigns import Job, Outcome
from rules.campaign.core.people import Member
from rules.campaign.core.settings import Settings
from rules.campaign.export_and_privacy import (
    campaign_deletion,
    channel_moves,
    export_reader,
    import_checks,
    resuming,
)
from rules.campaign.export_and_privacy.export_format import PIECE_BYTES, VERSION, Header
from rules.campaign.export_and_privacy.export_reader import Destination, Piece
from rules.campaign.quest import moving
from rules.campaign.setup import games, starting
from rules.campaign.timers import waits
from rules.cults.cult import Cult
from rules.errors import NotFound, Refusal
from rules.model import ABSENT, COMPANIONS
from rules.sheets.character import Character
from rules.store import campaigns, channels, staging
from rules.store.campaigns import WHOLE_SERVER, Campaign
from rules.store.channels import Channel
from rules.store.journal import Journal
from rules.store.records import Records
from rules.store.rows import Rows
from rules.words import count, listed

_GONE = "That import was cancelled, or another has begun since. Run /campaign import again."
_LOOKED_UP = 20


@job("custody.intake.bring", outward=True)
async def bring(
    work: Job,
    fetch: Callable[[], Awaitable[list[bytes]]],
    present: frozenset[int],
    exists: Callable[[int], Awaitable[bool]],
) -> Outcome[View]:
    """Import a campaign. Its quests stay where they were, if that channel is `present` here.

    `exists` asks Discord about a user.
    """
    place, room = (await work.perform(vacancy())).result
    covered = present if place in (None, WHOLE_SERVER) else frozenset()
    sources = await work.compute(export_reader.sources, await fetch())
    header = await work.compute(export_reader.header, sources[0])
    people = [user for user in header.people if user >= ABSENT][:_LOOKED_UP]
    unknown = frozenset([user for user in people if not await exists(user)])
    is_public = not any(each.private for each in work.caller.here)
    destination = Destination(work.caller.user, work.caller.channel, is_public, covered, unknown)
    importing = _Import(work.caller, room)
    try:
        for source in sources:
            piece = await work.compute(export_reader.read, source, destination)
            await work.campaigns.database.write(partial(importing.store, piece))
        await work.campaigns.database.write(partial(importing.finish, work.caller.user))
        await work.perform(inspect(importing.id), long=importing.size > PIECE_BYTES)
        return await work.perform(ask(importing.id) if place is None else admit(importing.id))
    except Refusal:
        await work.campaigns.database.write(partial(staging.discard, campaign=importing.id))
        raise
    finally:
        await campaign_deletion.sweep(work.campaigns)


@query("custody.intake.vacancy", outward=True)
def vacancy(act: Act) -> tuple[int | None, int]:
    """Find where a new campaign would go, and the bytes that it may take.

    The place is None if it could only replace the caller's own.
    """
    try:
        return starting.free_place(act, None), storage.room(act)
    except Refusal:
        if act.in_campaign and act.looks_after_campaign:
            return None, max(0, storage.room(act)) + act.campaign.size
        raise


class _Import:
    """An import in progress, with the pieces read so far, which may come in any order."""

    def __init__(self, caller: Caller, room: int) -> None:
        self.server, self.began, self.room = caller.server or 0, caller.at, room
        self.here = caller.here
        self.id = 0
        self.version = VERSION
        self.header: Header | None = None
        self.numbers: set[int] = set()
        self.last: int | None = None
        self.size = 0

    def store(self, piece: Piece, db: Connection) -> None:
        if self.header is None:
            name = names.tidy(piece.header.name) or "Imported campaign"
            made = staging.stage(db, self.server, name, self.began)
            campaigns.update(db, made._replace(last_id=piece.header.last_id))
        elif piece.header != self.header:
            raise Refusal("Those files are from different exports. Give the parts of just one.")
        elif piece.number in self.numbers:
            raise Refusal("You gave one part of that export twice. Give each just once.")
        else:
            made = self._campaign(db)
        self.size += piece.batch.size
        if self.size > self.room:
            raise storage.full()
        Rows(db, made.id).insert(piece.batch)
        channels.note(db, made.id, piece.channels)
        self.id, self.header, self.version = made.id, piece.header, piece.version
        self.numbers.add(piece.number)
        self.last = piece.number if piece.last else self.last

    def finish(self, gm: int, db: Connection) -> None:
        if self.last != len(self.numbers) or self.numbers != set(range(1, self.last + 1)):
            raise Refusal("Part of that export is missing. Give all of its files at once.")
        records = Records(db, self._campaign(db))
        Rows(db, self.id).check_counts()
        records.update(records.single(Settings), owner=gm)
        is_older = self.version < channel_moves.FIRST_WITH_CHANNELS
        if is_older and (table := channel_moves.table_of(Journal(db, self.id))):
            channels.note(db, self.id, [Channel(table, private=False)])
        channels.note(db, self.id, self.here)

    def _campaign(self, db: Connection) -> Campaign:
        if found := staging.staged(db, self.server, self.id):
            return found
        raise NotFound(_GONE)


def _staged(act: Act, campaign: int) -> Campaign:
    """Find the import that the caller has waiting on this server."""
    found = staging.staged(act.connection, act.caller.server or 0, campaign)
    if not found or Records(act.connection, found).single(Settings).owner != act.caller.user:
        raise NotFound(_GONE)
    return found


@slow_query("custody.intake.inspect", outward=True)
def inspect(act: Act, campaign: int) -> None:
    act.enter(_staged(act, campaign))
    import_checks.check(act)


@query("custody.intake.ask", outward=True)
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


@job("custody.intake.replace", outward=True)
async def replace(work: Job, campaign: int) -> Outcome[View]:
    return await campaign_deletion.then_sweep(work, admit(campaign, replacing=True))


@job("custody.intake.cancel", outward=True)
async def cancel(work: Job, campaign: int) -> Outcome[View]:
    return await campaign_deletion.then_sweep(work, give_up(campaign))


@action("custody.intake.give_up", outward=True)
def give_up(act: Act, campaign: int) -> View:
    staging.discard(act.connection, _staged(act, campaign).id)
    return Notice("Cancelled", ["Nothing is changed."], private=True, in_place=True)


@action("custody.intake.admit", outward=True)
def admit(act: Act, campaign: int, replacing: bool = False) -> View:
    """Put an import into play. It is not journalled, so the campaign is just what was exported."""
    staged = _staged(act, campaign)
    new = Records(act.connection, staged)
    games.settle_for_import(new)
    if replacing:
        act.require_keeper()
        place, gms = act.campaign.place, act.settings
        new.update(new.single(Settings), owner=gms.owner, gm_role=gms.gm_role)
        _keep_members_wishes(act, new)
        staging.discard(act.connection, act.campaign.id)
    else:
        place = starting.free_place(act, None)
    act.enter(staging.admit(act.connection, new.campaign, place))
    waits.survey(act)
    title = f"{act.campaign.name} is imported"
    return Notice(title, list(_welcome(act)), private=replacing, in_place=replacing)


def _keep_members_wishes(old: Records, new: Records) -> None:
    """Carry members' pings, time zones and quiet hours over from a campaign that is replaced."""
    for own in (each for each in old.all(Member) if each.has_wishes):
        if there := new.first(Member, tags.owner(own.owner)):
            new.save(own.but(id=there.id, away_until=there.away_until, stand_in=there.stand_in))
        else:
            new.add(own.but(away_until=None, stand_in=None))


def _welcome(act: Act) -> Iterator[str]:
    characters = len(players.characters(act))
    entries = count(act.journal.next_number() - 1, "entry", "entries")
    yield f"It is {act.date}. It has {count(characters, 'player character')}, and {entries} of log."
    absent = [
        user for user in Rows(act.connection, act.campaign.id).people() if user < COMPANIONS.start
    ]
    unplayed = {
        f"/{kind.stored_as} give": [name for u in absent for name in act.names(kind, tags.owner(u))]
        for kind in (Character, Cult)
    }
    for command, orphans in unplayed.items():
        if orphans:
            yield f"Hand to members with {command}: {listed(orphans)}."
    if not any(unplayed.values()):
        yield (
            "Characters and cults keep their players. "
            "/character give and /cult give hand them to others."
        )
    if here := moving.games(act, act.caller.channel):
        yield f"Going on here: {moving.titles(act, here)}. /quest status reposts what is waiting."
    if others := resuming.elsewhere(act):
        named = (t if act.access.may_post(c) else "a private game" for c, t in others.items())
        yield f"Also running: {'; '.join(named)}. /campaign resume fetches each."
