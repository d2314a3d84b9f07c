"""A Passion for whoever has none, as the roll at 0 DP is made with one."""

from rules.campaign.characters import lookup
from rules.campaign.core import Act, Offer, action
from rules.errors import Refusal
from rules.events import Topic
from rules.heroquest import wounds
from rules.heroquest.quest import Quester, Standing
from rules.sheets.abilities import Kind
from rules.sheets.character import Character

_FIRST_PASSIONS = ("Honor", "Love (family)", "Loyalty (clan)")
_STARTS_AT = 60


def _lacks_one(character: Character) -> bool:
    strongest = wounds.highest(character.sheet, Kind.PASSION)
    return not (strongest and strongest.value)


def warn(act: Act, character: Character) -> None:
    """Tell a player's character who has no Passion what that risks, and offer them one."""
    if character.owner is None or not _lacks_one(character):
        return
    act.say(f"{character.name} has no Passion, so their roll at 0 DP would be made at 0%.")
    menu = f"A Passion at {_STARTS_AT}% for {character.name}…"
    for at, name in enumerate(_FIRST_PASSIONS):
        if (offer := Offer.of(name, take(character.id, at), menu=menu)) not in act.card.offers:
            act.edit(offers=(*act.card.offers, offer))


@action("quest.passions.take")
def take(act: Act, who: int, which: int) -> None:
    """Give a first Passion to a character who has none."""
    character, quester = lookup.playable(act, who), act.find(Quester, who)
    if not _lacks_one(character):
        raise Refusal(f"{character.name} has a Passion already.")
    if quester and quester.standing in (Standing.FALTERING, Standing.ASIDE):
        raise Refusal(f"{character.name} must settle their roll at zero first.")
    name = _FIRST_PASSIONS[which % len(_FIRST_PASSIONS)]
    act.update(character, sheet=character.sheet.with_ability(name, _STARTS_AT, Kind.PASSION))
    lookup.card_about(act, character, f"{character.name} takes a Passion")
    act.say(f"{character.name} now has {name} {_STARTS_AT}%.", Topic.GAIN)
