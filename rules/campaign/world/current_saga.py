"""Finds the saga that a campaign is playing."""

from rules.campaign.core import Act
from rules.heroquest.community import Folk
from rules.saga import year
from rules.saga.state import Saga


def unfinished(act: Act) -> Saga | None:
    """Find the saga that has no ending yet. Those that have one are kept, for the chronicle."""
    newest = act.ids(Saga)[-1:] if act.in_campaign else []
    return next((saga for each in newest if not (saga := act.get(Saga, each)).fate), None)


def running(act: Act) -> Saga | None:
    """Find the unfinished saga, unless its clan has been removed."""
    saga = unfinished(act)
    return saga if saga and act.find(Folk, saga.clan) else None


def regains_people(act: Act, clan: int) -> bool:
    saga = running(act)
    return not saga or saga.clan != clan or year.regains_people(saga)
