"""A scene of rest."""

from rules.campaign.core import Act, Hook
from rules.campaign.quest import party
from rules.heroquest import god_time
from rules.heroquest.god_time import Rest
from rules.heroquest.quest import Quest, Standing
from rules.sheets.character import Character
from rules.sheets.sheet import Vital


@Hook
def rested_in_god_time(act: Act, character: Character, rest: Rest, /) -> None:
    """Report that a quester has rested in the God Time, on the current card."""


def take(act: Act, quest: Quest, rest: Rest) -> None:
    """Give a rest to each quester who can act."""
    act.say(f"The party takes a {rest} rest.")
    for quester in party.present(act, quest):
        if quester.standing is Standing.ACTIVE:
            character = act.get(Character, quester.id)
            character = act.update(character, sheet=god_time.rested(character.sheet, rest))
            now = " and ".join(f"{character.sheet.current(vital)} {vital}" for vital in Vital)
            act.say(f"{character.name} has {now}.", secret=character.owner is None)
            if quest.in_god_time:
                rested_in_god_time(act, character, rest)
