"""Works out in which channels an action is told, so that the journal can keep that."""

from rules.campaign.core import replies
from rules.campaign.core.act import Act, CardDraft
from rules.events import Event
from rules.model import ABSENT


def placed(act: Act, heading_card: int | None) -> tuple[tuple[int, ...], tuple[Event, ...]]:
    """Give the channels of an action's heading, and its events, with theirs where those differ."""
    cards = {card: _channels(act, draft) for card, draft in act.drafts.items()}
    usual = cards.get(heading_card or -1) or (act.caller.channel,)
    events = tuple(
        each if (own := cards.get(each.card, usual)) == usual else each.but(channels=own)
        for each in (event.but(brief=None) if event.brief else event for event in act.events)
    )
    return usual, events


def _channels(act: Act, draft: CardDraft) -> tuple[int, ...]:
    """List the channels that show what an action has written on a card."""
    card, here = draft.card, act.caller.channel
    if card.secret:
        return (here,)
    if draft.is_new:
        is_for_elsewhere = card.party_only and card.channel not in act.caller.channels
        found = [card.channel if is_for_elsewhere else here]
    else:
        found = [post.channel for post in act.posts.of_card(card.id)]
        found += [here] if draft.posted_anew or draft.in_place or not found else []
    if draft.has_news and not card.party_only:
        further = replies.channels_told_too(act, card)
        found += [each for each in further if each >= ABSENT and each not in act.caller.channels]
    return tuple(sorted(set(found), key=lambda each: (each != here, each)))
