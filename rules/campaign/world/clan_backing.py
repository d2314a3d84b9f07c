"""What a saga's clan adds to the rolls that prepare for a quest."""

from rules.campaign.core import Act
from rules.campaign.world import current_saga
from rules.d100.check import Term
from rules.heroquest.quest import Quest
from rules.saga import year
from rules.saga.state import ClanLevel, Saga


def saga_of(act: Act, community: int) -> Saga | None:
    """Find the running saga, if a community is its clan."""
    saga = current_saga.running(act)
    return saga if saga and saga.clan == community else None


def saga_behind(act: Act, quest: Quest) -> Saga | None:
    """Find the running saga, if a quest is made for its clan."""
    saga = current_saga.running(act)
    return saga if saga and saga.clan in quest.communities else None


def on_support(act: Act, community: int) -> int:
    """Give what Unity adds to a call for a community's support."""
    return year.support_bonus(saga) if (saga := saga_of(act, community)) else 0


def on_the_ceremony(act: Act, quest: Quest) -> list[Term]:
    """List what Blessing adds to each roll of a quest's ceremony."""
    bonus = year.ceremony_bonus(saga) if (saga := saga_behind(act, quest)) else 0
    return [Term(label=ClanLevel.BLESSING.label, value=bonus)] if bonus else []
