"""The card on which the bot goes on with a guided quest."""

from rules.campaign.core import Act
from rules.heroquest.quest import Quest


def go_on_with(act: Act, quest: Quest) -> None:
    """Go on with the quest's newest public card that this action has touched, or a new one."""
    cards = [draft.card for draft in act.drafts.values() if draft.has_news or draft.in_place]
    if last := max((c.id for c in cards if c.quest == quest.id and not c.secret), default=None):
        act.resume(last)
    else:
        act.start_card(quest.scene.title)
