"""Attacking with a weapon, inside a skirmish or outside one."""

from rules.campaign.characters import hero_points, lookup
from rules.campaign.characters.lookup import Who
from rules.campaign.core import Act, action, query
from rules.campaign.mundane import (
    armoury,
    current_skirmish,
    defences,
    experience,
    running_spells,
    visibility,
    wounding,
)
from rules.campaign.mundane.defences import Defence
from rules.campaign.rolls import Consequence, roll
from rules.d100.check import Check
from rules.errors import Refusal
from rules.mundane import blows
from rules.mundane.blows import Armament
from rules.mundane.wear import WornWeapons
from rules.sheets.character import Character
from rules.sheets.weapons import Weapon
from rules.spells.effects import Deed


@action("mundane.attack")
def attack(
    act: Act, weapon: str, target: str | None, who: Who = None, modifier: int = 0, doing: str = ""
) -> None:
    attacker = lookup.playable(act, who)
    lookup.describe(act, attacker.id, doing)
    if hero_points.in_god_time(act, attacker.id):
        raise Refusal(
            f"{attacker.name} is in the God Time, where a fight is a mythic combat"
            + act.if_gm(": the GM's /combat start begins one.", ".")
        )
    wielded = attacker.sheet.weapon(weapon)
    swing(act, attacker, wielded, visibility.target(act, target) if target else None, modifier)
    if attacker.owner is None and modifier:
        act.answer_privately()


def swing(
    act: Act, attacker: Character, weapon: Weapon, target: Character | None, modifier: int = 0
) -> None:
    """Roll an attack on a new card, and leave its target to answer it."""
    _check(act, attacker, weapon, target)
    lookup.file_under_quest(act)
    act.start_card(f"{attacker.name} attacks {target.name if target else ''}".strip())
    act.edit(implied=f"{attacker.name}, ")
    visibility.meet(act, attacker, *filter(None, [target]))
    if target:
        current_skirmish.enter(act, attacker.id, target.id)
        current_skirmish.note(act, attacker.id, target=target.id)
    current_skirmish.note(act, attacker.id, weapon=weapon.name, acted=True)
    current_skirmish.ask_anew(act, attacker.id)
    aimed_at = target.id if target else None
    then = Swung(armament=running_spells.armament(act, attacker.id, weapon), target=aimed_at)
    attempt = defences.with_weapon(attacker, weapon).plus("modifier", modifier)
    attempt = running_spells.attack_chance(act, attempt, weapon, aimed_at)
    running_spells.weapon_used(act, attacker.id, weapon)
    roll(act, attempt, then=then)


def _check(act: Act, attacker: Character, weapon: Weapon, target: Character | None) -> None:
    wounding.check_fit(act, attacker, Deed.ATTACK)
    if target and target.id == attacker.id:
        raise Refusal("Nobody attacks themselves. Name another target, or none.")
    if weapon.damage is None:
        raise Refusal(
            f"{attacker.name}'s sheet gives no damage for {weapon.name}. "
            "Add it with the Edit button of /character show."
        )
    if lookup.part(act, WornWeapons, attacker.id).is_broken(weapon):
        raise Refusal(f"{attacker.name}'s {weapon.name} is broken. A week mends it.")


class Swung(Consequence, stored_as="mundane.attack"):
    """The effect of an attack's die: its target's answer or, with no target, its damage."""

    armament: Armament
    target: int | None = None

    def apply(self, act: Act, check: Check) -> None:
        roller, level = check.sides[0], check.level()
        if self.target:
            ward = running_spells.armour(act, self.target)
            asked = Defence(attack=roller, armament=self.armament, defender=self.target, ward=ward)
            asked.wait_or_settle(act)
            return
        defences.tell_fumble(act, roller, level)
        if cell := blows.exchanged(level, None):
            attacker, at = act.get(Character, roller.character or 0), ", past any armour"
            defences.roll_damage(act, attacker, self.armament, cell.might, at * cell.ignores_armour)
            experience.earn(act, attacker.id, roller.ability)


@query("mundane.weapon_names")
def weapon_names(act: Act, who: Who = None) -> list[str]:
    return [each.name for each in armoury.usable(act, lookup.controlled(act, who))]


@query("mundane.target_names")
def target_names(act: Act) -> list[str]:
    """List the targets of an attack: in a skirmish, just those who are in it."""
    attacker = None if act.is_gm else lookup.own_if_clear(act)
    there = lookup.in_play(act, visibility.known(act))
    others = {name: each for name, each in there.items() if not attacker or each != attacker.id}
    skirmish = current_skirmish.here(act)
    fighting = [name for name, each in others.items() if skirmish and skirmish.place_of(each)]
    return fighting or list(others)
