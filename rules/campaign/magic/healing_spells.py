"""Healing spells, as buttons on the card of somebody's wounds."""

from collections.abc import Iterator

from rules import names
from rules.campaign.characters import lookup
from rules.campaign.characters.lookup import Who
from rules.campaign.core import Act, Offer, action, query
from rules.campaign.magic import casting, paying, spells
from rules.campaign.magic.casting import Aim
from rules.campaign.mundane import healing, visibility, wounding
from rules.campaign.quest import gods_silence
from rules.errors import NotFound
from rules.heroquest.spells import Magic
from rules.mundane.injuries import RESTORES_A_LIMB, Hurt
from rules.sheets.character import Character
from rules.spells.effects import Activity, Cure
from rules.words import count


def offer_healing_spells(
    act: Act, healer: Character, patient: Character, hurt: Hurt
) -> Iterator[Offer]:
    """Offer each healing spell that can be paid for, at no more points than the wound needs."""
    spare = paying.spare_mp(act, healer)
    silenced = gods_silence.stopping(act, healer, healer.sheet.cult)
    answered = 0 if silenced else healer.sheet.rune_points
    wanted = hurt.wants if visibility.sees_numbers(act, patient) else RESTORES_A_LIMB
    if not wounding.can_act(act, healer, Activity.CAST, healing_self=healer.id == patient.id):
        return
    for entry, magic in spells.repertoire(act, healer).items():
        row = casting.row_of(act, entry)
        if not (row and (cost := spells.usual_points(entry, row))):
            continue
        held = answered if magic is Magic.RUNE else spare
        points = cost if row.cost else min(cost, wanted, held)
        price = count(points, "Rune point") if magic is Magic.RUNE else f"{points} MP"
        if points > held:
            continue
        if row.cures(Cure.FOR_EACH_MP):
            points = min(wanted, spare)
            label = f"{row.name}: {hurt.title} ({price}, {points} MP)"
        elif row.cures(Cure.LOCATION):
            label = f"{row.name}{f' {points}' * (not row.cost)}: {hurt.title} ({price})"
        elif row.cures(Cure.EVERY_WOUND) and hurt == healing.treatable(act, patient)[0]:
            label = f"{row.name}: every wound ({price})"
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
    row = casting.row_of(act, entry)
    if row and row.cures(Cure.FOR_EACH_MP):
        aim, points = aim.but(mp=points), row.cost or 1
    spells.cast_spell(entry, points, aim, who=who).run(act)


@query("magic.location_names")
def location_names(act: Act, target: str | None, who: Who = None) -> list[str]:
    patient = visibility.target(act, target or lookup.controlled(act, who).id)
    return [each.title for each in healing.treatable(act, patient)]
