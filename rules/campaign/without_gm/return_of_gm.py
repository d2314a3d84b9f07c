"""Telling the whole table that its campaign has a GM again, who can see its secrets."""

from collections import defaultdict

from rules import tags
from rules.campaign.characters import table
from rules.campaign.core import Act
from rules.campaign.core.settings import Settings
from rules.campaign.timers import pings
from rules.events import Topic
from rules.heroquest.quest import Quest
from rules.model import ABSENT


def tell_the_table(act: Act) -> None:
    """Announce it wherever a quest runs, and ping each player where they last played."""
    if not _gm_has_come(act):
        return
    places = defaultdict[int, list[int]](list)
    places.update({quest.channel: [] for quest in act.all(Quest, tags.RUNNING)})
    places[act.caller.channel] = []
    for player in table.players(act):
        last = act.journal.latest_by(player)
        places[last.channel if last else act.caller.channel].append(player)
    for channel in (each for each in places if each >= ABSENT):
        with act.aside():
            act.start_card("This campaign has a GM again", keep=True)
            act.edit(channel=channel, party_only=True)
            # The chronicle is to tell it once.
            topic = Topic.NEWS if channel == act.caller.channel else None
            act.say("From now on, the GM can see every secret, the earlier ones too.", topic)
            for player in places[channel]:
                pings.tell(act, player, act.card, channel, "The GM can see every secret.")


def _gm_has_come(act: Act) -> bool:
    if Settings.stored_as not in act.kinds_written or act.settings.no_gm:
        return False
    before = (each.before for each in act.changes() if each.kind == Settings.stored_as)
    return any(body and Settings.model_validate_json(body).no_gm for body in before)
