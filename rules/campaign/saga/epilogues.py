"""Tells what became of each hero, when the saga ends."""

from rules.campaign.characters import lookup
from rules.campaign.core import Act, Emphasis, pictures
from rules.campaign.history import chronicle
from rules.events import Event, Quotation, Topic
from rules.heroquest.gifts import Gifts
from rules.myths import quotes
from rules.saga import ending
from rules.saga.content import Fate
from rules.saga.state import SagaState


def tell(act: Act, state: SagaState, fate: Fate) -> None:
    """Give a card to each hero who lives, or had a part in the saga. The last offers the book.

    The current card is the ending's. It and these follow the recap of the doom's quest.
    """
    assert state.saga
    had_a_part = {*state.saga.vows, *(each.hero for each in state.saga.answered)}
    heroes = [each for each in state.heroes if each in state.living or each.id in had_a_part]
    act.drafts[act.card.id].is_the_last_word = True
    with act.aside():
        act.quest = None
        if heroes:
            with act.aside(off_the_card=True):
                act.say("What became of the heroes", Topic.CHAPTER)
        for hero in heroes:
            title, gifts = f"What became of {hero.name}", lookup.part(act, Gifts, hero.id).gifts
            words = quotes.in_markdown(ending.epilogue(state, hero.id, fate, len(gifts)))
            named = (Quotation(name=hero.name, character=hero.id, owner=hero.owner),)
            portrait = pictures.subject("character", hero.id)
            act.drafts[act.start_card(title, keep=True)].is_the_last_word = True
            act.edit(pictures=(portrait,))
            with act.aside(off_the_card=True):
                act.tell([Event(text=hero.name, topic=Topic.SCENE, quotes=named, picture=portrait)])
            act.tell([Event(text=words, topic=Topic.TALE, quotes=named)])
        if heroes:
            act.offer("Read the saga", chronicle.tell(), Emphasis.MAIN)
