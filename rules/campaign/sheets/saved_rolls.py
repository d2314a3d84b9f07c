"""Dice that a character keeps under a name: `axe` for 1D8+2+1D4."""

from rules import names
from rules.campaign.characters import lookup
from rules.campaign.characters.lookup import Who
from rules.campaign.core import Act, action, query
from rules.campaign.rolls import attempts, everyday
from rules.dice import looks_like_dice, parse
from rules.errors import Refusal
from rules.sheets.abilities import standard_name


@action("sheets.saved_rolls.save")
def save(act: Act, name: str, dice: str, who: Who = None) -> None:
    """Save some dice under a name. A player may do it during a quest too."""
    character, name, formula = lookup.controlled(act, who), name.strip(), str(parse(dice))
    sheet = character.sheet
    if looks_like_dice(name) or attempts.percentage(name):
        raise Refusal(f"/roll would take “{name}” for a number. Choose a word, such as axe.")
    if sheet.exactly(name) or standard_name(name):
        raise Refusal(f"“{name}” is an ability. Choose another name, such as “{name} damage”.")
    others = {n: f for n, f in sheet.saved_rolls.items() if names.fold(n) != names.fold(name)}
    act.update(character, sheet=sheet.but(saved_rolls={**others, name: formula}))
    lookup.card_about(act, character, f"{character.name}'s saved rolls")
    act.say(f"/roll {name} now rolls {formula}.")
    act.offer("Roll it", everyday.roll_anything(name, 0, character.id, character.owner is None))


@action("sheets.saved_rolls.forget")
def forget(act: Act, name: str, who: Who = None) -> None:
    character = lookup.controlled(act, who)
    kept = dict(character.sheet.saved_rolls)
    name = names.pick_whole(name, {each: each for each in kept}, "saved roll")
    formula = kept.pop(name)
    act.update(character, sheet=character.sheet.but(saved_rolls=kept))
    lookup.card_about(act, character, f"{character.name}'s saved rolls")
    act.say(f"{name}, which was {formula}, is forgotten.")


@query("sheets.saved_rolls.saved")
def saved(act: Act, who: Who = None) -> list[str]:
    return list(lookup.controlled(act, who).sheet.saved_rolls)
