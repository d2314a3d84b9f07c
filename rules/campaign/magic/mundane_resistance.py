"""A hostile spell in the mundane world: its target's wards, and then POW against POW."""

from rules.campaign.core import Act
from rules.campaign.magic import mundane_effects
from rules.campaign.mundane import experience
from rules.campaign.rolls import Attempt, attempts, roll_text
from rules.d100.check import Check
from rules.d100.levels import Style
from rules.d100.tables import resistance_chance
from rules.mundane.experience import POW
from rules.mundane.spells import MundaneSpell
from rules.mundane.unchecked import Unchecked
from rules.sheets.character import Character
from rules.spells.effects import When
from rules.spells.rows import CastOn


def is_resisted(spell: MundaneSpell) -> bool:
    """Say whether a hostile spell has to overcome POW, as one that has no row does."""
    return spell.row is None or spell.row.cast_on is CastOn.RESISTING_FOE


def gets_through(act: Act, caster: Character, target: Character, spell: MundaneSpell) -> bool:
    """Set a spell against wards and resistance, and say whether it takes hold."""
    if mundane_effects.is_warded_off(act, target, spell):
        return False
    if not is_resisted(spell) or _overcomes(act, caster, target):
        return True
    act.say(f"{target.name} shrugs off {spell.name}.")
    mundane_effects.hurt(act, target.id, spell, When.RESISTED)
    return False


def _struggling_pow(act: Act, character: Character) -> int:
    """Give a character's POW with what another game adds to it, such as a spirit shirt's."""
    own = character.sheet.value(POW)
    struggle = Attempt(character=character.id, ability=POW, multiplier=1, opposed=True)
    return own + sum(each.term.value for each in attempts.adjusting(act, struggle, own))


def _overcomes(act: Act, caster: Character, target: Character) -> bool:
    """Roll on the resistance table. The chance would give away a hidden character's POW."""
    hidden = None in (caster.owner, target.owner)
    attempt = Attempt(
        name=caster.name,
        # A sum is told as "90 against Orla's resistance 50", and a hidden roll by its name alone.
        ability="POW against POW" if hidden else f"{target.name}'s resistance",
        chance=resistance_chance(_struggling_pow(act, caster), _struggling_pow(act, target)),
        hidden=hidden,
    )
    check = Check(sides=(attempts.make(act, attempt),), style=Style.RUNEQUEST)
    roll_text.tell_side(act, check, 0)
    if check.level().succeeded and act.single(Unchecked).spells_check_pow:
        experience.mark(act, caster.id, [POW])
    return check.level().succeeded
