"""The skirmish that a channel or a character is in, and joining it."""

from typing import Any

from rules import tags
from rules.campaign.characters import in_channel
from rules.campaign.core import Act
from rules.campaign.core.cards import Card, Prompt
from rules.campaign.mundane import armoury, visibility
from rules.errors import Refusal
from rules.events import Event
from rules.heroquest.quest import Quest
from rules.mundane.skirmish import MAX_SKIRMISHERS, Skirmish, Skirmisher
from rules.sheets.character import Character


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
    """Put in this channel's skirmish, while it has room, whoever is in none."""
    for each in characters:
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
    if theirs:
        raise Refusal(f"{character.name} is in another channel's skirmish.")
    if len(skirmish.fighters) >= MAX_SKIRMISHERS:
        raise Refusal(f"A skirmish holds {MAX_SKIRMISHERS} fighters, and this one is full.")
    enter(act, character.id)
    visibility.meet(act, character)
    act.say(f"{character.name} joins the skirmish.")


def note(act: Act, character: int, **changes: Any) -> None:
    """Change a character's place in their skirmish, if they are in one."""
    if (skirmish := of(act, character)) and (place := skirmish.place_of(character)):
        act.save(skirmish.with_fighter(place.but(**changes)))


def ask_anew(act: Act, character: int) -> None:
    """Renew what a character's skirmish waits for, so that the next turn has its own deadline."""
    skirmish = of(act, character)
    for prompt in act.all(Prompt, tags.card(skirmish.card)) if skirmish else ():
        act.delete(prompt)
        act.add(prompt.but(since=act.caller.at))


def bring_down(act: Act, character: int, news: str) -> None:
    """Post a character's skirmish anew, beneath what they have just done.

    On a phone it pushes that out of sight, so it says the `news` of it in a line.
    """
    if (skirmish := of(act, character)) and skirmish == here(act):
        with act.aside():
            act.resume(skirmish.card, repost=True)
            act.edit(story=(Event(text=news),))
