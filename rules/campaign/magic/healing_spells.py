"""Heal and Heal Wound, as buttons on the card of somebody's wounds."""

from collections.abc import Iterator

from rules import names
from rules.campaign.characters import lookup
from rules.campaign.characters.lookup import Who
from rules.campaign.core import Act, Offer, action, query
from rules.campaign.magic import paying, spells
from rules.campaign.magic.casting import Aim
from rules.campaign.mundane import healing, visibility
from rules.campaign.quest import gods_silence
from rules.errors import NotFound
from rules.heroquest.spells import Magic
from rules.mundane.injuries import RESTORES_A_LIMB, Hurt
from rules.mundane.spells import Working
from rules.sheets.character import Character
from rules.sheets.spells import split


def offer_healing_spells(
    act: Act, healer: Character, patient: Character, hurt: Hurt
) -> Iterator[Offer]:
    """Offer each healing spell that can be paid for, at no more points than the wound needs."""
    spare = paying.spare_mp(act, healer)
    answered = healer.sheet.rune_points and not gods_silence.stopping(
        act, healer, healer.sheet.cult
    )
    wanted = hurt.wants if visibility.sees_numbers(act, patient) else RESTORES_A_LIMB
    for entry, magic in spells.repertoire(act, healer).items():
        name, most = split(entry)
        working, by_rune = Working.named(name), magic is Magic.RUNE
        if working is Working.HEAL and not by_rune:
            points = min(most or 1, wanted, spare)
            label = f"Heal {points}: {hurt.title} ({points} MP)"
        elif working is Working.HEAL_WOUND and by_rune and answered:
            points = min(wanted, spare)
            label = f"Heal Wound: {hurt.title} (1 Rune point, {points} MP)"
        else:
            continue
        if points > 0:
            step = cast(healer.id, patient.id, names.key(hurt.title), names.key(entry), points)
            yield Offer.of(label, step)


@action("magic.heal")
def cast(act: Act, who: int, whom: int, location: str, spell: str, points: int) -> None:
    healer, patient = lookup.playable(act, who), visibility.target(act, whom)
    known = spells.repertoire(act, healer)
    entry = names.with_key(spell, known)
    if entry is None:
        raise NotFound(f"That spell is no longer on {healer.name}'s sheet.")
    called = next(name for name, each in visibility.known(act).items() if each == whom)
    aim = Aim(target=called, location=healing.by_key(act, patient, location).title)
    if known[entry] is Magic.RUNE:
        aim, points = aim.but(mp=points), 1
    spells.cast_spell(entry, points, aim, who=who).run(act)


@query("magic.location_names")
def location_names(act: Act, target: str | None, who: Who = None) -> list[str]:
    patient = visibility.target(act, target or lookup.controlled(act, who).id)
    return [each.title for each in healing.treatable(act, patient)]
