"""Who may do the GM's everyday jobs, where there is no GM."""

from rules.campaign.characters import table
from rules.campaign.core import Act
from rules.errors import NotAllowed


def may_stand_in(act: Act) -> bool:
    return act.settings.no_gm and table.has_played(act, act.caller.user)


def require_player(act: Act) -> None:
    act.require_campaign()
    if not act.settings.no_gm:
        raise NotAllowed("This campaign has a GM, and that is theirs to do.")
    if not may_stand_in(act):
        raise NotAllowed("That is for a player with a hero or a cult. /play makes a character.")
