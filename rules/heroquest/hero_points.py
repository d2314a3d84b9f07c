"""Gaining and paying Hero Points."""

from collections.abc import Iterable
from enum import StrEnum

from rules import tags
from rules.errors import Refusal
from rules.heroquest.quest import Payment
from rules.model import Name, Record
from rules.sheets.character import Character
from rules.tags import Tag
from rules.words import count


class Source(StrEnum):
    """Where Hero Points are taken from, in the usual order."""

    TEMPORARY = "temporary"
    SHARED = "shared"
    LASTING = "lasting"


def payment(reach: Payment, points: int, source: Source | None = None) -> Payment:
    """Share a cost among the Hero Points within reach: from one source, or from each in order."""
    taken: dict[str, int] = {}
    for each in [source] if source else Source:
        taken[each.value] = min(points - sum(taken.values()), getattr(reach, each.value))
    if sum(taken.values()) < points:
        kind = f"{source} Hero Point" if source else "Hero Point"
        raise Refusal(f"That takes {count(points, kind)}. Within reach: {reach}.")
    return Payment(**taken)


def give_up_pow(character: Character) -> Character:
    """Trade 1 POW, for good, for 1 Hero Point, maximum and current."""
    power, hero = character.sheet.ability("POW"), character.hero
    if not character.sheet.losable(power):
        raise Refusal(f"{character.name} has no POW to spare: it stays at least 1.")
    return character.but(
        sheet=character.sheet.lowered(power, 1),
        hero=hero.but(points=hero.points + 1, maximum=hero.maximum + 1),
    )


class Echo(Record, stored_as="echo"):
    """The POW that a hero has left in a myth."""

    myth: Name
    character: int
    power: int = 0

    @property
    def chance(self) -> int:
        """The chance that a later visitor meets the echo."""
        return min(100, 5 * self.power)

    def is_met(self, die: int) -> bool:
        return die <= self.chance

    def tags(self) -> Iterable[Tag]:
        return (tags.myth(self.myth), tags.character(self.character))


def resized(current: int, old_maximum: int, maximum: int) -> int:
    """Work out a store's points under a new maximum: what was spent stays spent.

    To give the same maximum again can only mean to fill it.
    """
    if maximum == old_maximum:
        return maximum
    return max(min(maximum, current), maximum - (old_maximum - current))
