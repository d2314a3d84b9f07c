"""Who plays in a campaign, as against who just looks on."""

from collections.abc import Iterable

from rules import tags
from rules.campaign.characters.players import characters
from rules.campaign.core import Act
from rules.cults.cult import Cult
from rules.model import ABSENT
from rules.sheets.character import Character, Status


def players(act: Act) -> list[int]:
    """List the members who have a hero in play, or a living cult."""
    playing = [each.owner for each in characters(act) if each.status is Status.ACTIVE]
    return members([*playing, *(each.owner for each in act.all(Cult, tags.ACTIVE))])


def has_played(act: Act, user: int) -> bool:
    """Whether a member has a hero or a cult, even one that is no longer in play."""
    return any(act.ids(kind, tags.owner(user)) for kind in (Character, Cult))


def members(owners: Iterable[int | None]) -> list[int]:
    """Keep the owners who are people on the server, each once."""
    return sorted({each for each in owners if each and each >= ABSENT})
