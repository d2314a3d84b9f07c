"""What running spells do to a chance, to a weapon and to a sheet."""

from collections.abc import Iterable
from math import ceil

from rules.d100.check import Term
from rules.mundane.spells import MundaneSpell, RunningSpells
from rules.sheets import spoken
from rules.sheets.abilities import ability_key
from rules.sheets.sheet import MAX_VALUE, Sheet
from rules.sheets.values import SPIRIT_ARMOUR, STRIKE_RANK
from rules.sheets.weapons import DamageType, Use, Weapon
from rules.spells import amounts
from rules.spells.effects import Against, AmountUse, Chance, Characteristic, Rolls, Score, Weapons

CHAOS = "Chaos"
_OF_THE_BODY = spoken.words("fist kick punch grapple butt bite claw gore sting trample peck hoof")

Changes = list[tuple[MundaneSpell, Chance]]


def reaches(weapons: Weapons, weapon: Weapon) -> bool:
    """Say whether a weapon is of the sort that an effect names."""
    said, blunt = spoken.words(weapon.name), weapon.type is DamageType.CRUSHING
    bare = bool(said & _OF_THE_BODY)
    held = not bare and weapon.use is not Use.SHOT
    return {
        Weapons.ANY: True,
        Weapons.MELEE: weapon.use is Use.MELEE,
        Weapons.EDGED: held and not blunt,
        Weapons.BLUNT: held and blunt,
        Weapons.AXE: any(word.endswith(("axe", "ax")) for word in said),
        Weapons.UNARMED: bare,
        Weapons.NEXT_MISSILE: weapon.use is not Use.MELEE,
    }[weapons]


def on_weapon(running: RunningSpells, weapon: Weapon, *rolls: Rolls) -> Changes:
    """List the changes to some kinds of roll that are made with a weapon."""
    changes = running.effects(Chance)
    return [(s, e) for s, e in changes if e.rolls in rolls and reaches(e.weapons, weapon)]


def on_attacker(running: RunningSpells, weapon: Weapon, attacker: Sheet) -> Changes:
    """List the changes that a target's spells make to an attack on them."""
    chaotic = [Rolls.CHAOS_AGAINST] if running.each and attacker.value(CHAOS) else []
    return on_weapon(running, weapon, Rolls.AGAINST, *chaotic)


def on_ability(running: RunningSpells, ability: str) -> Changes:
    key, changes = ability_key(ability), running.effects(Chance)
    return [(s, e) for s, e in changes if e.ability and ability_key(e.ability) == key]


def terms(
    rating: int, changes: Iterable[tuple[MundaneSpell, Chance | Characteristic]], others: int = 0
) -> list[Term]:
    """Work out each change to a rating: multipliers first, then sums, and then any floor.

    `others` is the sum of the roll's other modifiers, which only a floor takes into account.
    """
    order, found, total = (AmountUse.MULTIPLIES, AmountUse.ADDS, AmountUse.AT_LEAST), [], rating
    for spell, effect in sorted(changes, key=lambda each: order.index(each[1].how)):
        amount = amounts.value(effect.amount, spell.points)
        step = {
            AmountUse.MULTIPLIES: min(ceil(total * amount), max(total, MAX_VALUE)) - total,
            AmountUse.ADDS: int(amount),
            AmountUse.AT_LEAST: max(0, int(amount) - total - others),
        }[effect.how]
        total += step
        found += [Term(label=spell.name, value=step)] * bool(step)
    return found


def enchanted(sheet: Sheet, running: RunningSpells) -> Sheet:
    """Put on a sheet what its spells add, in place of what earlier ones did."""
    plain, changes = sheet.without_spells(), list(running.effects(Characteristic))
    bonuses = {SPIRIT_ARMOUR: sum(each.armour(Against.SPIRITS) for each in running.each)}
    for score in dict.fromkeys(effect.which for _, effect in changes):
        own = [each for each in changes if each[1].which is score]
        if score is Score.STRIKE_RANK:
            bonuses[STRIKE_RANK] = sum(each.value for each in terms(0, own))
        elif value := plain.value(score):
            bonuses[score.value] = max(1 - value, sum(each.value for each in terms(value, own)))
    held = {name: max(-MAX_VALUE, min(by, MAX_VALUE)) for name, by in bonuses.items() if by}
    return plain.but(spell_bonuses=held)
