"""Keeps wounds by location, and works out what they mean and how they worsen and mend."""

from collections.abc import Iterator
from enum import StrEnum
from typing import ClassVar, Self

from pydantic import Field, NonNegativeInt, PositiveInt

from rules.calendar import WEEK_DAYS
from rules.model import NAME_LIMIT, Frozen
from rules.mundane.spells import ROUNDS_A_MINUTE, span
from rules.sheets.body import Body, Location, Part, part_of
from rules.sheets.character import Character, SheetPart
from rules.words import count, number

GENERAL = ""
"""The location of damage that has none, such as bleeding."""
RESTORES_A_LIMB = 6
"""The points that one spell must heal, in time, to put a lost limb back."""
_TEN_MINUTES = 10 * ROUNDS_A_MINUTE
_FAINTS_AT = 2
_MOST_WOUNDS = 50
_MOST_LOCATIONS = 100

_DIES_IN = {Part.ABDOMEN: _TEN_MINUTES, Part.CHEST: _TEN_MINUTES, Part.HEAD: 5 * ROUNDS_A_MINUTE}
_AT_ONCE = {
    Part.LIMB: "useless",
    Part.ABDOMEN: "falls, legs useless",
    Part.CHEST: "falls, can't act",
    Part.HEAD: "unconscious",
}


class Fitness(StrEnum):
    """What wounds leave somebody able to do."""

    FIT = "able to fight"
    SHOCKED = "in shock"
    FALLEN = "down, and can't act"
    UNCONSCIOUS = "unconscious"


class BodyWound(Frozen):
    """What is left of one blow. It is `tended` once First Aid has succeeded on it."""

    damage: PositiveInt
    tended: bool = False
    tried: bool = False
    """Whether First Aid has failed on it this round or, outside a skirmish, this day."""


class Hurt(Frozen):
    """One location's wounds, oldest first."""

    location: str = Field(default=GENERAL, max_length=NAME_LIMIT)
    wounds: tuple[BodyWound, ...] = Field(default=(), max_length=_MOST_WOUNDS)
    gravity: int = Field(default=0, ge=0, le=3)
    """The worst column of the table that it has reached since it was last below its full HP."""
    bleeding: bool = False
    dies_in: NonNegativeInt | None = None
    """The rounds that are left to live."""
    lost: bool = False
    saveable_for: NonNegativeInt = 0
    """The rounds for which a lost limb can still be put back."""
    days: int = Field(default=0, ge=0, lt=WEEK_DAYS)
    """The days that it has healed towards a full week."""

    @property
    def title(self) -> str:
        return self.location or "No location"

    @property
    def part(self) -> Part:
        return part_of(self.location)

    @property
    def damage(self) -> int:
        return sum(wound.damage for wound in self.wounds)

    @property
    def mortal(self) -> bool:
        return (self.gravity == 3 and self.part is not Part.LIMB) or self.dies_in == 0

    @property
    def untended(self) -> int | None:
        """The place of the oldest wound on which First Aid can be tried now."""
        return next((at for at, w in enumerate(self.wounds) if not (w.tended or w.tried)), None)

    @property
    def in_shock(self) -> bool:
        return self.gravity > 1 and self.part is Part.LIMB

    @property
    def is_stump(self) -> bool:
        """Whether a lost limb has healed over, or is past saving."""
        return self.lost and not (self.wounds and self.saveable_for)

    @property
    def wants(self) -> int:
        """The points from one spell that would mend all that can be mended."""
        return max(self.damage, RESTORES_A_LIMB if self.saveable_for else 0)

    def meanings(self) -> Iterator[str]:
        """Say what the location's wounds do to their bearer, without giving away a number."""
        if self.mortal:
            yield "a mortal wound"
            return
        if self.lost:
            yield "severed or maimed"
        elif self.gravity:
            grave = self.gravity > 1 and self.part is not Part.LIMB
            yield "unconscious" if grave else _AT_ONCE[self.part]
        if self.in_shock:
            yield "in shock: can't fight, may heal self"
        if self.bleeding:
            yield "bleeds 1 HP a round"
        if self.dies_in:
            yield f"dies in {span(self.dies_in)} unless healed"

    def plus(self, damage: int, *, joined: bool = False) -> Self:
        """Add a wound or, if `joined`, add to the newest while that is untended."""
        wounds, new = self.wounds, BodyWound(damage=damage)
        if wounds and ((joined and not wounds[-1].tended) or len(wounds) == _MOST_WOUNDS):
            newest = wounds[-1]
            wounds, new = wounds[:-1], newest.but(damage=newest.damage + damage, tended=False)
        return self.but(wounds=(*wounds, new))

    def struck(self, blow: int, full: int) -> Self:
        """Take a blow that has passed the armour, in a location of `full` hit points."""
        if self.part is Part.LIMB:
            hurt = self.plus(min(blow, 2 * full))
            reached = min(3, max(blow // full, hurt.damage >= full))
            if reached == 3 and not self.lost:
                hurt = hurt.but(lost=True, saveable_for=_TEN_MINUTES)
        else:
            hurt = self.plus(blow)
            reached = min(3, hurt.damage // full)
            dies_in = _DIES_IN[self.part] if reached and self.dies_in is None else self.dies_in
            hurt = hurt.but(bleeding=reached > 1, dies_in=dies_in)
        return hurt.but(gravity=max(self.gravity, reached))

    def healed(self, points: int, full: int, only: int | None = None) -> Self:
        """Shrink the wounds, oldest first, or just the one at `only`. It halts any decline."""
        wounds = []
        for at, wound in enumerate(self.wounds):
            mended = min(points, wound.damage) if only in (None, at) else 0
            points -= mended
            wounds += [wound.but(damage=wound.damage - mended)] * (mended < wound.damage)
        hurt = self.but(wounds=tuple(wounds), bleeding=False, dies_in=None)
        return hurt.but(gravity=self.gravity if hurt.damage >= full > 0 else 0)

    def healed_by_spell(self, points: int, full: int) -> Self:
        hurt = self.healed(points, full)
        saved = self.saveable_for and points >= RESTORES_A_LIMB
        return hurt.but(lost=False, saveable_for=0) if saved else hurt

    def aided_at(self, at: int, *, succeeded: bool) -> Self:
        """Note a try of First Aid on one wound."""
        aided = self.wounds[at].but(tended=succeeded, tried=not succeeded)
        return self.but(wounds=(*self.wounds[:at], aided, *self.wounds[at + 1 :]))

    def with_new_tries(self) -> Self:
        return self.but(wounds=tuple(each.but(tried=False) for each in self.wounds))


def full_points(body: Body, location: str) -> int:
    """Give a location's hit points. One that the body doesn't have goes by the total."""
    return next((e.hit_points for e in body.locations if e.name == location), body.hit_points)


class Injuries(SheetPart, stored_as="injuries"):
    """All that is wrong with a body."""

    heading: ClassVar[str] = "Injuries"

    hurts: tuple[Hurt, ...] = Field(default=(), max_length=_MOST_LOCATIONS)

    def at(self, location: str) -> Hurt:
        return next((e for e in self.hurts if e.location == location), Hurt(location=location))

    def with_hurt(self, hurt: Hurt) -> Self:
        hurts = {each.location: each for each in (*self.hurts, hurt)}
        return self.but(hurts=tuple(each for each in hurts.values() if each.wounds or each.lost))

    @property
    def damage(self) -> int:
        return sum(hurt.damage for hurt in self.hurts)

    def left(self, body: Body) -> int:
        """Count the total hit points that are left, which may be below 0."""
        return body.hit_points - self.damage

    def points(self, body: Body) -> tuple[int, int] | None:
        """Give the hit points that are left and in all, if the sheet gives any."""
        return (self.left(body), body.hit_points) if body.hit_points else None

    def exposed(self, body: Body) -> Body:
        """Give the body without its stumps, so that a blow there hits the nearest location."""
        there = tuple(each for each in body.locations if not self.at(each.name).is_stump)
        return body._replace(locations=there or body.locations)

    def hit(self, body: Body, location: Location, damage: int) -> Self:
        """Take a blow that has passed any armour.

        The table of wounds needs a location that is only a part of the body, with known hit points.
        """
        if damage <= 0 or (body.locations[1:] and location.hit_points):
            return self.struck(location, damage)
        return self.with_hurt(self.at(location.name).plus(damage))

    def struck(self, location: Location | None, damage: int) -> Self:
        """Take damage that has passed any armour. With no location, it lowers only the total."""
        if damage <= 0:
            return self
        if location is None:
            return self.with_hurt(self.at(GENERAL).plus(damage, joined=True))
        return self.with_hurt(self.at(location.name).struck(damage, location.hit_points))

    def killed(self) -> Self:
        """Take a mortal wound that has no location, as from a spell that kills outright."""
        return self.with_hurt(self.at(GENERAL).plus(1, joined=True).but(dies_in=0))

    @property
    def slain(self) -> bool:
        """Whether a wound has killed them, so that no healing is in time."""
        return any(hurt.mortal for hurt in self.hurts)

    def doomed(self, body: Body) -> bool:
        """Whether they are dead if the round ends now."""
        return self.slain or self.left(body) <= 0 < body.hit_points

    def is_faint(self, body: Body) -> bool:
        """Whether the total alone leaves them unconscious."""
        return bool(self.damage and body.hit_points) and self.left(body) <= _FAINTS_AT

    def in_peril(self, body: Body) -> bool:
        """Whether they die if nothing is done."""
        return self.doomed(body) or any(e.bleeding or e.dies_in for e in self.hurts)

    def fitness(self, body: Body) -> Fitness:
        worst = {
            part: max((e.gravity for e in self.hurts if e.part is part), default=0) for part in Part
        }
        faint = self.is_faint(body)
        grave = worst[Part.HEAD] or max(worst[Part.CHEST], worst[Part.ABDOMEN]) > 1
        if faint or grave or self.slain:
            return Fitness.UNCONSCIOUS
        if worst[Part.CHEST]:
            return Fitness.FALLEN
        return Fitness.SHOCKED if worst[Part.LIMB] > 1 else Fitness.FIT

    def worst_first(self) -> list[Hurt]:
        """List the locations that healing can help, with any that is killing them first."""
        return sorted(
            (each for each in self.hurts if each.wants),
            key=lambda e: (not e.bleeding, not e.dies_in, -e.gravity, -e.damage),
        )

    def with_new_tries(self) -> Self:
        """Let First Aid be tried again wherever it has failed."""
        return self.but(hurts=tuple(each.with_new_tries() for each in self.hurts))

    def overnight(self) -> Self:
        """End shock, and let First Aid be tried again."""
        calmed = (each.but(gravity=1) if each.in_shock else each for each in self.hurts)
        return self.but(hurts=tuple(calmed)).with_new_tries()

    def after_round(self) -> Self:
        """Apply a round's bleeding, and count down the rounds left to live or to save a limb."""
        older = (
            each.but(
                dies_in=each.dies_in and each.dies_in - 1,
                saveable_for=max(0, each.saveable_for - 1),
            )
            for each in self.with_new_tries().hurts
        )
        return self.but(hurts=tuple(older)).struck(None, sum(e.bleeding for e in self.hurts))

    def after_days(self, days: int, body: Body) -> Self:
        """Heal each location by the healing rate, for each full week since it was first hurt."""
        injuries = self
        for hurt in self.hurts:
            weeks, odd = divmod(hurt.days + days, WEEK_DAYS)
            later = hurt.but(days=odd if hurt.wounds else 0, saveable_for=0)
            if points := weeks * body.healing_rate:
                later = later.healed(points, full_points(body, hurt.location))
            injuries = injuries.with_hurt(later)
        return injuries

    def spared(self, body: Body) -> Self:
        """Leave them alive, by the GM's word: no worse, and with at least 1 hit point."""
        injuries, lacking = self, 1 - self.left(body) if body.hit_points else 0
        for hurt in sorted(self.hurts, key=lambda each: each.location != GENERAL):
            mended = max(0, min(lacking, hurt.damage))
            lacking -= mended
            kept = hurt.healed(mended, full_points(body, hurt.location))
            injuries = injuries.with_hurt(kept.but(gravity=min(2, kept.gravity)))
        return injuries

    def total_line(self, body: Body) -> str:
        if not body.hit_points:
            return f"{self.damage} damage to heal (no hit points on the sheet)"
        return f"{number(self.left(body))} of {count(body.hit_points, 'hit point')}"

    def line(self, location: str, body: Body, *, numbers: bool = True) -> str:
        """Write a location, as in `Right Arm −1 of 3: useless`."""
        hurt, full = self.at(location), full_points(body, location)
        meant = "; ".join(hurt.meanings())
        if not numbers:
            return f"{hurt.title}: {meant or ('wounded' if hurt.wounds else 'unhurt')}"
        if hurt.saveable_for:
            meant += f"; a {RESTORES_A_LIMB}-point spell saves it within {span(hurt.saveable_for)}"
        if hurt.lost and not hurt.wounds:
            return f"{hurt.title}: {meant}"
        known = location and full
        size = f"{number(full - hurt.damage)} of {full}" if known else f"({hurt.damage} damage)"
        return f"{hurt.title} {size}: {meant}" if meant else f"{hurt.title} {size}"

    def lines(self, body: Body, *, numbers: bool = True) -> list[str]:
        return [self.line(hurt.location, body, numbers=numbers) for hurt in self.hurts]

    def summary(self, character: Character, *, gm: bool) -> list[str]:
        body = character.sheet.body()
        fitness = self.fitness(body)
        total = self.total_line(body) + ("" if fitness is Fitness.FIT else f": {fitness}")
        return [total, *self.lines(body)] if self.hurts else []
