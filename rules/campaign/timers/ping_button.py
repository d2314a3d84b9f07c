"""The button by which a ping leads to its card, wherever that has moved."""

from rules import tags
from rules.campaign.core import Act, View, prompts, query
from rules.campaign.core.cards import Card, Prompt
from rules.campaign.core.views import Moved


@query("post.open_card")
def open_card(act: Act, card_id: int) -> View | None:
    """Bring back a card that waits, or else point to wherever it now stands in this channel."""
    card = act.find(Card, card_id)
    here = [each for each in act.posts.of_card(card_id) if each.channel == act.caller.channel]
    if card and here and not (card.secret or act.ids(Prompt, tags.card(card_id))):
        return Moved(card.title, act.campaign.server, here[-1], private=True)
    return prompts.fetch(card_id).run(act)
