"""Finds the skirmish of a channel or a character, joins it, and adds to its passage."""

from contextlib import AbstractContextManager, nullcontext
from typing import Any

from rules import tags
from rules.campaign.characters import in_channel
from rules.campaign.core import Act
from rules.campaign.core.cards import Card
from rules.campaign.mundane import armoury, visibility
from rules.errors import Refusal
from rules.events import Brief
from rules.heroquest.quest import Quest
from rules.mundane.foes import is_spirit
from rules.mundane.skirmish import MAX_SKIRMISHERS, Skirmish, Skirmisher
from rules.sheets.character import Character

PASSAGE = "passage"


def here(act: Act) -> Skirmish | None:
    """Find the skirmish in this channel, or in its quest."""
    return in_channel.game(act, Skirmish, of_quest)


def of_quest(act: Act, quest: Quest) -> Skirmish | None:
    """Find the skirmish in a quest's channel, or in one of its threads."""
    filed = (each for each in act.all(Skirmish) if act.get(Card, each.card).quest == quest.id)
    return act.first(Skirmish, tags.channel(quest.channel)) or next(filed, None)


def of(act: Act, character: int) -> Skirmish | None:
    return act.first(Skirmish, tags.character(character))


def enter(act: Act, *characters: int) -> None:
    """Put in this channel's skirmish, while it has room, whoever has a body and is in none."""
    for each in (each for each in characters if not is_spirit(act.get(Character, each).sheet)):
        skirmish = here(act)
        if skirmish and len(skirmish.fighters) < MAX_SKIRMISHERS and not of(act, each):
            weapon = armoury.in_hand(act, act.get(Character, each))
            place = Skirmisher(character=each, weapon=weapon.name if weapon else "")
            act.save(skirmish.with_fighter(place))


def join(act: Act, character: Character) -> None:
    """Bring somebody into this channel's skirmish, and tell of it."""
    skirmish, theirs = here(act), of(act, character.id)
    if skirmish is None or theirs == skirmish:
        return
    armoury.check_has_a_body(character)
    if theirs:
        raise Refusal(f"{character.name} is in another channel's skirmish.")
    if len(skirmish.fighters) >= MAX_SKIRMISHERS:
        raise Refusal(f"A skirmish holds {MAX_SKIRMISHERS} fighters, and this one is full.")
    enter(act, character.id)
    visibility.meet(act, character)
    joins = Brief(
        who=character.name, text="joins the fight", plural="join the fight", group="joins"
    )
    act.say(f"{character.name} joins the skirmish.", brief=joins)


def note(act: Act, character: int, **changes: Any) -> None:
    """Change a character's place in their skirmish, if they are in one."""
    if (skirmish := of(act, character)) and (place := skirmish.place_of(character)):
        act.save(skirmish.with_fighter(place.but(**changes)))


def place_of(act: Act, character: int) -> Skirmisher | None:
    skirmish = of(act, character)
    return skirmish.place_of(character) if skirmish else None


def is_played_here(act: Act, skirmish: Skirmish) -> bool:
    """Say whether a skirmish is this channel's, or has its card posted in it."""
    channels = {skirmish.channel, *(post.channel for post in act.posts.of_card(skirmish.card))}
    return act.caller.channel in channels or skirmish == here(act)


def is_on_its_card(act: Act, character: int) -> bool:
    """Say whether the action is writing on the card of a character's skirmish."""
    skirmish = of(act, character)
    return skirmish is not None and skirmish.card == act.card.id


def working(act: Act, character: int) -> AbstractContextManager[None]:
    """Leave what a block tells to Details, if it is told on a character's skirmish's card."""
    return act.in_details() if is_on_its_card(act, character) else nullcontext()


def narrate(act: Act, skirmish: Skirmish, line: str | Brief) -> None:
    """Add a sentence to the round's passage, on the skirmish's card."""
    if not act.card.has_line(PASSAGE):
        act.add_line(Brief(text=f"Round {skirmish.round}.", key=PASSAGE, group=PASSAGE))
    act.add_line((Brief(text=line) if isinstance(line, str) else line).but(group=PASSAGE))


def bring_down(act: Act, character: int, news: str | Brief) -> None:
    """Tell what a character has done in their skirmish's passage.

    If it was done on another card, the skirmish's is posted anew beneath that. What is done in
    another channel stays there.
    """
    if (skirmish := of(act, character)) and is_played_here(act, skirmish):
        is_buried = skirmish.card != act.card.id
        with act.aside():
            act.resume(skirmish.card, repost=is_buried)
            narrate(act, skirmish, news)
