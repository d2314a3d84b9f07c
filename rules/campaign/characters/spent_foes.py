"""Quick foes that are out of play and that the GM has not written up, which no list shows."""

from itertools import count

from rules.campaign.core import Act
from rules.d100.boosts import Boosts
from rules.heroquest.spells import Enchanted
from rules.model import NAME_LIMIT
from rules.mundane.augments import SkillAugments
from rules.mundane.foes import InSight, QuickFoe
from rules.mundane.injuries import Injuries
from rules.mundane.spells import RunningSpells
from rules.mundane.spirit_combat import Senseless
from rules.mundane.wear import WornWeapons
from rules.sheets.character import GM_RUN, Character, SheetPart, Status

LEFT_BY_A_FIGHT = (
    Boosts,
    Enchanted,
    InSight,
    Injuries,
    RunningSpells,
    Senseless,
    SkillAugments,
    WornWeapons,
)
"""Any other part of a sheet, such as a picture, is the GM's work."""


def everyone(act: Act) -> list[Character]:
    """List them, oldest first."""
    marked = [(mark, act.get(Character, mark.id)) for mark in act.all(QuickFoe)]
    gone = [
        foe
        for mark, foe in marked
        if foe.status is not Status.ACTIVE and foe.owner is None and not mark.shows_an_edit(foe)
    ]
    kinds = (kind for kind in SheetPart.family() if kind not in (QuickFoe, *LEFT_BY_A_FIGHT))
    written_up = {each for kind in kinds for each in act.ids(kind)} if gone else set()
    return [foe for foe in gone if foe.id not in written_up]


def named(act: Act, name: str) -> Character | None:
    foe = act.named(Character, name, GM_RUN)
    return foe if foe and foe in everyone(act) else None


def free_name(act: Act, name: str, wanted_by: int = 0) -> None:
    """Rename the one that has this name, so that it doesn't keep it from another character."""
    if (foe := named(act, name)) is None or foe.id == wanted_by:
        return
    numbered = (f"{foe.name[: NAME_LIMIT - 5]} {number}" for number in count(1))
    free = next(each for each in numbered if not act.named(Character, each, GM_RUN))
    foe = act.update(foe, name=free)
    if act.get(QuickFoe, foe.id).made_as:
        act.save(QuickFoe.of(foe))
