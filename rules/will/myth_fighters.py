"""A myth's opposition as fighters, from the `stats` that its author gave."""

from collections.abc import Mapping

from rules.dice import Dice, parse
from rules.names import fold
from rules.sheets.sheet import MAX_VALUE
from rules.will.arms import PULSE
from rules.will.combat import Fighter, Side
from rules.will.scales import Scale
from rules.will.skills import Skill

USUAL_STRIKE_RANK = 7
USUAL_HIT_POINTS = 12


def fights(stats: Mapping[str, str]) -> bool:
    return "attack" in map(fold, stats)


def fighter(
    name: str, stats: Mapping[str, str], armour: int, ability: int, scale: Scale, dice: Dice
) -> Fighter:
    """Make a fighter, rolling any dice but the weapon's. `ability` stands in for an attack.

    A myth gives skills in percent, whatever the campaign's scale.
    """
    given = {fold(key): formula for key, formula in stats.items()}

    def stat(*keys: str, usual: int, least: int = 0, most: int = MAX_VALUE) -> int:
        formula = next((given[fold(key)] for key in keys if fold(key) in given), None)
        return min(max(parse(formula).roll(dice).total, least), most) if formula else usual

    attack = stat("attack", usual=ability)
    return Fighter(
        name=name,
        side=Side.FOES,
        attack=Skill(name="Attack", value=scale.of_percent(attack)),
        parry=Skill(name="Parry", value=scale.of_percent(stat("parry", usual=attack))),
        will=stat("Will", usual=0),
        strike_rank=stat("SR", "strike rank", usual=USUAL_STRIKE_RANK, least=1, most=PULSE),
        head_start=stat("head start", usual=0, most=PULSE - 1),
        hit_points=stat("hit points", "HP", usual=USUAL_HIT_POINTS, least=1),
        weapon=given.get("weapon"),
        armour=stat("armour", "armor", usual=armour),
    )
