"""Keeping a wizard's languages and spirit shirt, and setting their POW against another's."""

from rules.campaign.characters import lookup
from rules.campaign.characters.lookup import Who
from rules.campaign.core import Act, action, gm_action
from rules.campaign.rolls import Attempt, attempts, roll
from rules.campaign.will import actors, ledgers
from rules.d100.tables import resistance_chance
from rules.errors import Refusal
from rules.events import Topic
from rules.model import Given
from rules.sheets.abilities import Kind
from rules.sheets.sheet import Vital
from rules.will.wizardry import Element, Wizard


@action("will.wizards.learn")
def learn(act: Act, element: Element, skill: int, who: Who = None) -> None:
    character = lookup.editable(act, who)
    before = character.sheet.value(element.language)
    act.update(character, sheet=character.sheet.with_ability(element.language, skill, Kind.SKILL))
    lookup.card_about(act, character, f"{character.name} and the language of {element}")
    act.say(f"{element.language} {before} → {skill}. Next: /wizardry spell.")
    ledgers.tell_of_edit(act, character)


@action("will.wizards.weave")
def weave(act: Act, points: int = 1, who: Who = None) -> None:
    """Start a shirt, for 1 Will, or add to it. Either way the POW is the wizard's own."""
    character = lookup.playable(act, who)
    wizard, sheet = lookup.part(act, Wizard, character.id), character.sheet
    power = sheet.ability("POW")
    if points > sheet.losable(power):
        raise Refusal(f"{character.name} has {sheet.losable(power)} POW to spare for a shirt.")
    ledgers.check_affords(act, character, 0 if wizard.shirt_pow else 1)
    act.update(character, sheet=sheet.lowered(power, points))
    shirt = act.update(wizard, shirt_pow=wizard.shirt_pow + points).shirt_pow
    lookup.card_about(act, character, f"{character.name}'s spirit shirt")
    act.say(
        f"{character.name} weaves {points} POW into a spirit shirt.",
        Topic.SPEND,
        detail=f"POW {power.value} → {power.value - points}; the shirt has {shirt}",
    )
    if not wizard.shirt_pow:
        ledgers.enter(act, character.id, -1, "A spirit shirt")
    act.offer("Fill it with MP", charge(None, character.id))


@action("will.wizards.charge")
def charge(act: Act, mp: int | None = None, who: Who = None) -> None:
    """Move MP into the shirt: by default, as many as it has room for and the wizard can spare."""
    character = lookup.playable(act, who)
    wizard = lookup.part(act, Wizard, character.id)
    room = wizard.shirt_pow - wizard.shirt_mp
    if not wizard.shirt_pow:
        raise Refusal(f"{character.name} has no spirit shirt. /wizardry shirt starts one.")
    if room < (mp or 1):
        raise Refusal(f"The shirt has room for {max(0, room)} MP. /wizardry shirt adds to it.")
    mp = mp or max(1, min(room, character.sheet.current(Vital.MP) - 1))
    actors.check_mp(act, character, mp)
    wizard = act.update(wizard, shirt_mp=wizard.shirt_mp + mp)
    lookup.card_about(act, character, f"{character.name}'s spirit shirt")
    act.say(f"The shirt holds {wizard.shirt_mp} of {wizard.shirt_pow} MP.")
    actors.pay_mp(act, character.id, mp)


class WizardChanges(Given):
    """What the GM can set of a wizard."""

    shirt_pow: int | None
    shirt_mp: int | None
    needs_no_shirt: bool | None
    fey: bool | None


@gm_action("will.wizards.overrule")
def overrule(act: Act, who: Who, changes: WizardChanges) -> None:
    """Set a wizard's flags and numbers."""
    character = lookup.visible(act, who)
    wizard = lookup.part(act, Wizard, character.id)
    wizard = wizard.but(**changes.given())
    wizard = act.save(wizard.but(shirt_mp=min(wizard.shirt_mp, wizard.shirt_pow)))
    lookup.card_about(act, character, f"{character.name} as a wizard")
    for line in wizard.summary(character, gm=True) or ["No shirt, and no gift of birth"]:
        act.say(f"{line}.")


@action("will.wizards.contest")
def contest(act: Act, against: int, who: Who = None) -> None:
    character = lookup.playable(act, who)
    lookup.card_about(act, character, f"{character.name}: POW against POW")
    roll(act, pow_contest(act, character.id, against))


def pow_contest(act: Act, character: int, against: int) -> Attempt:
    """Build a resistance roll of a wizard's POW, with their spirit shirt's added."""
    own = actors.doer(act, character).character.sheet.value("POW")
    own += attempts.points_held(act, character)
    shirt = lookup.part(act, Wizard, character).shirt_pow
    label = f"POW ({own}{f' + {shirt} shirt' if shirt else ''} against {against})"
    return Attempt(
        character=character, ability=label, chance=resistance_chance(own + shirt, against)
    )
