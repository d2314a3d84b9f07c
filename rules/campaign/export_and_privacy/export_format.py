"""The format of a campaign's export. A large one is several such documents: its pieces."""

from typing import Annotated, Any, Literal

from pydantic import Field

from rules.files.archives import MIB
from rules.model import Frozen, Name
from rules.store.journal import Account, State

VERSION = 3
PIECE_BYTES = 2 * MIB
MAX_FILES = 5
MAX_BYTES = 512 * MIB
"""The most that all the pieces may unpack to."""

Id = Annotated[int, Field(ge=0, le=10**12, strict=True)]
DiscordId = Annotated[int, Field(ge=0, lt=2**63, strict=True)]
Body = dict[str, Any]


class PlayedIn(Frozen):
    """A channel, or a thread of a `parent`, and whether any member was kept out of it."""

    id: DiscordId
    parent: DiscordId | None = None
    private: bool = True


class Header(Frozen):
    """What all the pieces of one export have in common."""

    name: Name
    last_id: Id
    """The highest id that a record has had. None is ever used again."""
    entries: Id
    """The number of the journal's last entry."""
    channels: tuple[DiscordId, ...] = Field(max_length=10_000)
    """The channels in which a quest or a contest is running, the last played in first."""
    people: tuple[DiscordId, ...] = ()
    """The users who have acted or own something, so that an import can tell who exists."""
    played_in: tuple[PlayedIn, ...] = Field(default=(), max_length=20_000)


class StoredRecord(Frozen):
    """One thing that the campaign keeps. Its `kind` decides what `body` holds."""

    kind: Name
    body: Body


class StoredEntry(Frozen):
    """One action, as the journal has it."""

    number: Id
    actor: DiscordId | None
    channel: DiscordId
    quest: Id | None
    state: State
    account: Account


class StoredChange(Frozen):
    """What an entry did to a record. With neither `before` nor `after`, it only read it."""

    entry: Id
    kind: Name
    id: Id
    before: Body | None
    after: Body | None


class CampaignFile(Frozen):
    """What `/campaign export` gives and `/campaign import` takes."""

    format: Literal["godtime-campaign"]
    version: Literal[1, 2, 3]
    campaign: Header
    piece: Id
    """This piece's number, counted from 1."""
    last: bool
    records: list[StoredRecord] = Field(fail_fast=True)
    journal: list[StoredEntry] = Field(fail_fast=True)
    changes: list[StoredChange] = Field(fail_fast=True)
