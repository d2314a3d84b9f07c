"""The myths that a campaign knows."""

from rules.campaign.core import Act, gm_query
from rules.heroquest.quest import Quest


@gm_query
def myth_names(act: Act) -> list[str]:
    return [quest.myth for quest in act.all(Quest)]
