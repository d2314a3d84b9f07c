"""A spell as it is aimed in the mundane world: its row, its strength, and what it is to mend."""

from rules import names
from rules.campaign.core import Act
from rules.campaign.magic import paying
from rules.campaign.mundane import healing, running_spells, visibility
from rules.errors import Refusal
from rules.mundane.spells import MundaneSpell, rounds_of, strength_of
from rules.sheets.abilities import CHARACTERISTICS
from rules.sheets.character import Character
from rules.spells.effects import Cure
from rules.spells.rows import Magic, SpellRow


def sized(name: str, row: SpellRow | None, magic: Magic, points: int, mp: int) -> MundaneSpell:
    """Make a spell of some points. Added MP boost it, unless it heals with them."""
    boost = 0 if row and row.cures(Cure.FOR_EACH_MP) else mp
    return MundaneSpell(
        name=row.name if row else name,
        cast_as=row,
        points=points,
        cast_strength=strength_of(magic, points, boost),
        rounds=rounds_of(row, magic),
    )


def at_a_wound(
    act: Act,
    spell: MundaneSpell,
    caster: Character,
    patient: Character,
    location: str | None,
    mp: int | None,
) -> MundaneSpell:
    """Aim healing at a location: by default the worst, with the MP that it needs."""
    hurt = healing.by_name(act, visibility.target(act, patient.id), location)
    if spell.row and spell.row.cures(Cure.FOR_EACH_MP):
        if mp is None and not (patient.owner or act.is_gm):
            raise Refusal(f"{spell.name} heals for each MP that is added. Say how many, in “mp”.")
        spell = spell.but(points=mp or max(1, min(hurt.wants, paying.spare_mp(act, caster))))
    return spell.but(location=hurt.location)


def takes_a_subject(row: SpellRow | None) -> bool:
    return bool(row and (row.cures(Cure.CHARACTERISTIC) or row.dispels_one))


def at_a_subject(
    act: Act, spell: MundaneSpell, target: Character, typed: str | None
) -> MundaneSpell:
    """Aim a spell at the characteristic that it gives back, or at the spell that it is to end."""
    if spell.row and spell.row.cures(Cure.CHARACTERISTIC):
        if not typed:
            raise Refusal(f"{spell.name} gives back a characteristic. Say which, in “ability”.")
        held = {each: each for each in CHARACTERISTICS if each in target.sheet.characteristics}
        return spell.but(subject=names.pick(typed, held, "characteristic"))
    running = {each.name: each.name for each in running_spells.on(act, target.id).each}
    return spell.but(subject=names.pick(typed, running, "spell in force")) if typed else spell
