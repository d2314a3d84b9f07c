"""The people at the table: what each is called on a card, and who may answer for whom."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from rules import tags
from rules.campaign.core.act import Act
from rules.campaign.core.cards import Prompt
from rules.campaign.core.hooks import Hook
from rules.campaign.core.views import Person
from rules.local_time import Zone
from rules.model import BOT, Frozen, Record
from rules.tags import Tag

naming: Hook[[Act, int, list[str]]] = Hook()
"""A game adds to the list the public names of whatever that user plays."""
speaking_for: Hook[[Act, Prompt, int, list[int]]] = Hook()
"""A game adds to the list whoever answers that prompt in that user's place."""

_NAMES_SHOWN = 2
Hour = Annotated[int, Field(ge=0, le=23)]


class Pings(StrEnum):
    """How soon a member is told that play waits for them."""

    USUAL = "at the campaign's pace"
    AT_ONCE = "at once"
    SOON = "after a few minutes"
    LATER = "after an hour"
    NEVER = "never"


class StandIn(Frozen):
    """The member who answers for another."""

    owner: int | None


class Member(Record, stored_as="member"):
    """When a user can be reached."""

    owner: int
    pings: Pings = Pings.USUAL
    zone: Zone | None = None
    quiet_hours: tuple[Hour, Hour] | None = None
    away_until: int | None = Field(default=None, ge=0, le=2**34)
    """In Unix time. A timer clears it, so the record alone says whether they are away."""
    stand_in: StandIn | None = None

    def tags(self) -> Iterable[Tag]:
        return (tags.owner(self.owner),)


def member(act: Act, user: int) -> Member:
    return act.first(Member, tags.owner(user)) or Member(owner=user)


def deputies(act: Act, prompt: Prompt, user: int) -> list[int]:
    """List whoever answers a public prompt in a user's place."""
    away = member(act, user)
    stand_in = away.stand_in.owner if away.away_until and away.stand_in else None
    found = [stand_in] if stand_in and not member(act, stand_in).away_until else []
    speaking_for(act, prompt, user, found)
    return found


def person(act: Act, user: int) -> Person:
    """Name a user by what they play, as no username is stored."""
    if user == BOT:
        return Person(user, "Godtime")
    played = ["the GM"] if user == act.settings.owner and not act.settings.no_gm else []
    naming(act, user, played)
    return Person(user, " and ".join(played[:_NAMES_SHOWN]) or "a player")
