"""Mythic combat: what each side deals in a round, and what lands. Side 0 is the party."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from rules.d100.levels import Level, Verdict
from rules.dice import Dice, Expression, parse
from rules.heroquest.opponents import GROWTH, Opponent
from rules.heroquest.spells import ON_ROUNDS, Effect, Spells
from rules.sheets.sheet import Sheet, Vital

WINNER = {Verdict.WIN: 0, Verdict.LOSS: 1}
DAMAGE_KIND = {Vital.MP: "spirit", Vital.DP: "social"}


class Critical(StrEnum):
    """What a side does with a critical."""

    HEAVY = "Maximum plus a roll"
    PIERCING = "Ignore armour"


class Tactic(StrEnum):
    """What a round's winner does."""

    TRADE = "Trade"
    BLOCK = "Block"


class Fighter(NamedTuple):
    """One side's lead, with the spells on them counted."""

    left: int
    damage: Expression
    extra_damage: int = 0
    armour: int = 0
    speed: int = 0
    immune: bool = False


class Blow(NamedTuple):
    """One side's damage, before armour."""

    damage: int = 0
    piercing: bool = False


def spells_used(vital: Vital) -> tuple[Effect, ...]:
    """List the spell effects that count in a combat. Social damage and armour take none."""
    return ON_ROUNDS if vital is Vital.MP else (Effect.SPEED,)


def armour(own: int, spells: Spells, vital: Vital) -> int:
    return max(0, own + spells.total(Effect.ARMOUR)) if vital is Vital.MP else own


def _enchanted(fighter: Fighter, spells: Spells, vital: Vital) -> Fighter:
    return fighter._replace(
        extra_damage=spells.total(Effect.DAMAGE) if vital is Vital.MP else 0,
        armour=armour(fighter.armour, spells, vital),
        speed=spells.total(Effect.SPEED),
    )


def quester(sheet: Sheet, left: int, spells: Spells, vital: Vital) -> Fighter:
    fighter = Fighter(left, parse(sheet.damage(vital)), armour=sheet.armour(vital))
    return _enchanted(fighter, spells, vital)


def entity(foe: Opponent, vital: Vital) -> Fighter:
    fighter = Fighter(foe.left(vital), parse(foe.damage), armour=foe.armour, immune=foe.immune)
    return _enchanted(fighter, foe.spells, vital)


def growth(foe: Opponent, rounds_fought: int) -> int:
    return GROWTH * rounds_fought if foe.grows else 0


def fumbler(levels: Sequence[Level]) -> int | None:
    """Find the side that loses the combat at once: the one that fumbled, unless both did."""
    fumbled = [side for side, level in enumerate(levels) if level is Level.FUMBLE]
    return fumbled[0] if len(fumbled) == 1 else None


def strike(fighter: Fighter, critical: Critical | None, dice: Dice) -> tuple[Blow, str]:
    """Roll the damage of a side that succeeded, and its working."""
    total, working = fighter.damage.roll(dice)
    working = f"{fighter.damage}: {working}"
    if critical is Critical.HEAVY:
        most = fighter.damage.bounds()[1]
        total, working = total + most, f"{working} + {most} maximum"
    if extra := fighter.extra_damage:
        total, working = total + extra, f"{working} {'+' if extra > 0 else '−'} {abs(extra)} spells"
    return Blow(max(0, total), critical is Critical.PIERCING), working


def exchange(
    fighters: Sequence[Fighter], blows: Sequence[Blow], winner: int | None, tactic: Tactic
) -> tuple[Blow, Blow]:
    """Work out what gets through of each side's blow. A winner who acts first takes nothing."""
    through = list(blows)
    if tactic is Tactic.BLOCK:
        cancelled = min(blow.damage for blow in blows)
        through = [blow._replace(damage=blow.damage - cancelled) for blow in blows]
    if winner is not None and acts_first(fighters, winner):
        through[1 - winner] = Blow()
    return through[0], through[1]


def harm(blow: Blow, target: Fighter) -> int:
    """Work out what a blow takes from its target, after armour."""
    if target.immune:
        return 0
    return blow.damage if blow.piercing else max(0, blow.damage - target.armour)


def worst_harm(striker: Fighter, target: Fighter) -> int:
    """Work out the most that one blow can take from its target: the best of either critical."""
    most, extra = striker.damage.bounds()[1], striker.extra_damage
    blows = (Blow(max(0, 2 * most + extra)), Blow(max(0, most + extra), piercing=True))
    return max(harm(each, target) for each in blows)


def forced_critical(side: int, fighters: Sequence[Fighter]) -> Critical | None:
    """Give the opponent's critical when there is no armour for it to ignore, and so no choice."""
    return Critical.HEAVY if side == 1 and not fighters[0].armour else None


def may_block(fighters: Sequence[Fighter], blows: Sequence[Blow], winner: int | None) -> bool:
    """Whether a round's winner has something to gain by blocking.

    The opponent's armour is not counted, since asking only when it falls short would give it away.
    """
    dealt, taken = exchange(fighters, blows, winner, Tactic.TRADE)
    if winner == 0:
        return harm(taken, fighters[0]) > 0
    return winner == 1 and dealt.damage > 0 and not fighters[1].immune


def acts_first(fighters: Sequence[Fighter], winner: int | None) -> bool:
    """Whether a round has a winner who is the swifter, and so takes no damage."""
    return winner is not None and fighters[winner].speed > fighters[1 - winner].speed
