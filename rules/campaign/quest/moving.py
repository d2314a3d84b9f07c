"""Carries what is being played in one channel over to another, whichever game it is of."""

from rules import tags
from rules.campaign.core import Act
from rules.campaign.core.cards import Card, Prompt
from rules.errors import NotAllowed, Refusal
from rules.heroquest.quest import Quest
from rules.model import Record
from rules.words import listed


def games(act: Act, channel: int) -> list[Record]:
    """List the quest, contest and fight that a channel holds."""
    kinds = (k for k in Record.family() if "channel" in k.model_fields and k is not Prompt)
    return [game for kind in kinds for game in act.all(kind, tags.channel(channel))]


def titles(act: Act, held: list[Record]) -> str:
    return listed(
        game.myth if isinstance(game, Quest) else act.get(Card, vars(game)["card"]).title
        for game in held
    )


def carry(act: Act, channel: int) -> None:
    """Bring a channel's games here, with all that waits there.

    The cards of a more private channel come without what has been told on them.
    """
    if not act.may_open(channel):
        raise NotAllowed("That is played in a channel that you can't open.")
    is_more_private = not act.access.may_post(channel)
    coming = games(act, channel)
    kinds = set(map(type, coming))
    if rivals := [game for game in games(act, act.caller.channel) if type(game) in kinds]:
        raise Refusal(f"This channel is taken by {titles(act, rivals)}. Use another, or a thread.")
    places = [tags.channel(channel), *(tags.quest(g.id) for g in coming if isinstance(g, Quest))]
    prompts = [each for place in places for each in act.all(Prompt, place)]
    # A card passes its channel on to the next prompt that is left on it.
    cards = {each.card for each in prompts} | {vars(game).get("card", 0) for game in coming}
    for record in (*coming, *prompts, *filter(None, (act.find(Card, each) for each in cards))):
        act.update(record, channel=act.caller.channel)
        if is_more_private and isinstance(record, Card) and not record.secret:
            act.update(record, story=tuple(e for e in record.story if e.secret), rounds=())
