"""Gives a party its rest."""

from rules.campaign.core import Act, Hook
from rules.campaign.quest import party
from rules.events import Brief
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
    news = f"The party takes a {rest} rest."
    act.say(news, brief=Brief(text=news, group="rest"))
    for quester in party.present(act, quest):
        if quester.standing is Standing.ACTIVE:
            before = act.get(Character, quester.id)
            character = act.update(before, sheet=god_time.rested(before.sheet, rest))
            now = " and ".join(f"{character.sheet.current(vital)} {vital}" for vital in Vital)
            is_hidden = character.owner is None
            brief = None if is_hidden else _regained(before, character)
            act.say(f"{character.name} has {now}.", secret=is_hidden, brief=brief)
            if quest.in_god_time:
                rested_in_god_time(act, character, rest)


def _regained(before: Character, after: Character) -> Brief:
    """Word what a rest has given back to a hero, which may be nothing."""
    sheet = after.sheet
    risen = [each for each in Vital if sheet.current(each) != before.sheet.current(each)]
    if not risen:
        return Brief(text="")
    if all(sheet.current(each) >= sheet.maximum(each) for each in Vital):
        return Brief(who=after.name, text="is whole again", plural="are whole again", group="rest")
    now = " and ".join(f"{sheet.current(each)} {each}" for each in risen)
    return Brief(text=f"{after.name} is back to {now}.", group="rest")
