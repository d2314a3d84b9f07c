"""Chooses whom each fighter attacks, so that a side's blows are spread over the other's."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from functools import partial
from typing import NamedTuple


class Targeting(StrEnum):
    """Whom a fighter goes for, among the enemies who have the fewest attackers."""

    NEAREST = "whoever is nearest"
    WEAKEST = "the weakest"
    STRONGEST = "the best fighter"
    IN_PAIRS = "the weakest, two at a time"


class Combatant(NamedTuple):
    """What the choice of a target depends on."""

    id: int
    target: int | None = None
    tactic: Targeting = Targeting.NEAREST
    hit_points: int = 0
    chance: int = 0


def spread(attackers: Sequence[Combatant], enemies: Sequence[Combatant]) -> dict[int, int]:
    """Give each attacker a target. One whose target is still among the enemies keeps it."""
    if not enemies:
        return {}
    there = {each.id for each in enemies}
    targets = {each.id: each.target for each in attackers if each.target and each.target in there}
    # Those with a preference choose while there is still a choice.
    for attacker in sorted(attackers, key=lambda each: each.tactic is Targeting.NEAREST):
        if attacker.id not in targets:
            preference = partial(_preference, attacker, Counter(targets.values()))
            targets[attacker.id] = min(enemies, key=preference).id
    return targets


def _preference(attacker: Combatant, engaged: Counter[int], enemy: Combatant) -> tuple[int, ...]:
    crowd = engaged[enemy.id]
    match attacker.tactic:
        case Targeting.WEAKEST:
            return crowd, enemy.hit_points
        case Targeting.STRONGEST:
            return crowd, -enemy.chance
        case Targeting.IN_PAIRS:
            return crowd // 2, -crowd, enemy.hit_points
    return crowd, enemy.target != attacker.id
