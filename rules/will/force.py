"""Powers: force that is bought with Will, and bound to a rune's factors."""

from collections.abc import Sequence
from enum import StrEnum
from typing import ClassVar, NamedTuple, Self

from pydantic import Field, NonNegativeInt

from rules import names
from rules.errors import Refusal
from rules.model import Frozen, Name, Text
from rules.rounding import divided_up
from rules.sheets.character import Character, SheetPart
from rules.will.oppositions import Rune
from rules.will.options import ForceRate
from rules.will.runes import Runes
from rules.words import count

LEAST_POTENTIAL = 16
FORCE_PER_DIE = 3
BERSERK_ON = 15
RECOVERS_ON = 8
"""The highest totals of 3D6 on which one goes berserk, and recovers."""
MAX_FORCE = 3_000
MAX_POWERS = 100
MAX_EFFECTS = 10
MAX_MARRINGS = 10


class PowerKind(StrEnum):
    """What a power's force may be put to."""

    FIXED = "fixed"
    POOLED = "pooled"
    FREE = "free"


FORCE_PER_WILL = {ForceRate.NINE: 9, ForceRate.TEN: 10, ForceRate.LOW_POWER: 3}
WILL_PER_FACTOR = {PowerKind.FIXED: 9, PowerKind.POOLED: 3, PowerKind.FREE: 1}
LOW_POWER_WILL_PER_FACTOR = {PowerKind.FIXED: 3, PowerKind.POOLED: 2, PowerKind.FREE: 1}


class Price(NamedTuple):
    """What a power costs, for its force after marring."""

    net: int
    will: int
    factors: int


def price(kind: PowerKind, gross: int, marring: int, rate: ForceRate) -> Price:
    if 2 * marring > gross:
        raise Refusal(f"Marring can be worth half of the force at most: {gross // 2} of {gross}.")
    per_factor = LOW_POWER_WILL_PER_FACTOR if rate is ForceRate.LOW_POWER else WILL_PER_FACTOR
    will = max(1, divided_up(gross - marring, FORCE_PER_WILL[rate]))
    return Price(gross - marring, will, divided_up(will, per_factor[kind]))


class PowerUse(NamedTuple):
    """Some force, put to one effect."""

    force: int
    effect: str = ""

    @property
    def dice(self) -> int:
        return self.force // FORCE_PER_DIE

    @property
    def mp(self) -> int:
        return divided_up(self.force, FORCE_PER_DIE)


def berserk(total: int, *, recovering: bool) -> bool:
    """Say whether a 3D6 total leaves someone berserk, under the sample marring."""
    return total > RECOVERS_ON if recovering else total <= BERSERK_ON


class Marring(Frozen):
    """A geas, wound or weakness that is tied to a power, and the force that it is worth."""

    flaw: Text
    value: NonNegativeInt


class Power(Frozen):
    """A power. `share` is the percentage of its force that imperfect play has left."""

    name: Name
    rune: Rune
    kind: PowerKind
    gross: int = Field(ge=1, le=MAX_FORCE)
    effects: tuple[Name, ...] = Field(default=(), max_length=MAX_EFFECTS)
    marrings: tuple[Marring, ...] = Field(default=(), max_length=MAX_MARRINGS)
    share: int = Field(default=100, ge=1, le=100)
    will_paid: NonNegativeInt = 0
    points_paid: NonNegativeInt = 0
    factors: NonNegativeInt = 0

    @property
    def force(self) -> int:
        return self.gross * self.share // 100

    def price(self, rate: ForceRate) -> Price:
        return price(self.kind, self.gross, sum(each.value for each in self.marrings), rate)

    def check_shape(self) -> None:
        if self.kind is PowerKind.FIXED and len(self.effects) > 1:
            raise Refusal("A fixed power has one effect. List several for a pooled one.")
        if self.kind is PowerKind.POOLED and len(self.effects) < 2:
            raise Refusal("A pooled power needs its effects, with commas between: two or more.")

    def checked(self, uses: Sequence[PowerUse]) -> list[PowerUse]:
        """Check uses that are made at once, and give each effect its own name."""
        if (total := sum(use.force for use in uses)) > self.force:
            raise Refusal(f"{self.name} has {self.force} force, and that would take {total}.")
        if self.kind is PowerKind.FIXED and len(uses) > 1:
            raise Refusal(f"{self.name} is fixed, so its force can't be shared out.")
        return [PowerUse(use.force, self._effect(use.effect)) for use in uses]

    def _effect(self, typed: str) -> str:
        if self.kind is PowerKind.FREE:
            return typed or self.name
        effects = self.effects or (self.name,)
        if not typed and len(effects) > 1:
            raise Refusal(f"Say which effect the force goes to, as in “{effects[0]} {self.force}”.")
        return names.pick(typed or effects[0], {each: each for each in effects}, "effect")

    def particulars(self) -> list[str]:
        lines = [f"Effects: {', '.join(self.effects)}"] if self.effects else []
        lines += [f"Marring, worth {each.value}: {each.flaw}" for each in self.marrings]
        return lines + [f"Cut to {self.share}% for imperfect play"] * (self.share < 100)

    def __str__(self) -> str:
        full = PowerUse(self.force)
        return f"{self.kind} {self.rune} power of {self.force} force ({full.dice}D6, {full.mp} MP)"


class Powers(SheetPart, stored_as="will.powers"):
    """A character's powers, and the runes that they have touched directly."""

    heading: ClassVar[str] = "Force"
    needs_approval: ClassVar[bool] = True

    held: tuple[Power, ...] = Field(default=(), max_length=MAX_POWERS)
    sites: dict[Rune, Name] = Field(default_factory=dict)
    """Where each direct contact was made."""
    player_points: NonNegativeInt = 0

    def bound(self, rune: Rune) -> int:
        return sum(power.factors for power in self.held if power.rune is rune)

    def pick(self, typed: str, *, whole: bool = False) -> Power:
        picking = names.pick_whole if whole else names.pick
        return picking(typed, {power.name: power for power in self.held}, "power")

    def named(self, name: str) -> Power | None:
        return next((each for each in self.held if names.fold(each.name) == names.fold(name)), None)

    def without(self, name: str) -> Self:
        gone = self.named(name)
        return self.but(held=tuple(power for power in self.held if power is not gone))

    def with_power(self, power: Power) -> Self:
        """Add a power, in the place of any of the same name."""
        return self.but(held=(*self.without(power.name).held, power))

    def summary(self, character: Character, *, gm: bool) -> list[str]:
        return [f"{power.name}: {power}" for power in self.held]


class Purchase(NamedTuple):
    """A character's powers afterwards, and what is to be paid now."""

    powers: Powers
    power: Power
    will: int
    points: int


def buy(powers: Powers, power: Power, runes: Runes, rate: ForceRate, *, points: bool) -> Purchase:
    """Buy a power, or reshape one, which costs only the difference and never gives Will back."""
    power.check_shape()
    cost, affinity = power.price(rate), runes[power.rune]
    if affinity.severed:
        raise Refusal(f"{power.rune} is severed, and can hold no power.")
    unbound = affinity.factor - powers.without(power.name).bound(power.rune)
    if cost.factors > unbound:
        raise Refusal(
            f"{power.name} binds {count(cost.factors, 'factor')} of {power.rune}, which has "
            f"{max(0, unbound)} unbound. /rune set raises a factor."
        )
    will = max(0, cost.will - power.will_paid)
    owed = max(0, cost.net - power.points_paid) if points else 0
    if owed > powers.player_points:
        raise Refusal(
            f"That takes {count(owed, 'player point')}, and there are {powers.player_points}.",
            if_gm="The GM awards them with /force points.",
        )
    power = power.but(
        will_paid=power.will_paid + will,
        points_paid=max(cost.net, power.points_paid),
        factors=cost.factors,
    )
    after = powers.with_power(power).but(player_points=powers.player_points - owed)
    return Purchase(after, power, will, owed)
