"""Augments: what each kind gives, which cost the action, and which may stand together."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Self

from rules import names
from rules.d100.check import Term
from rules.errors import Refusal
from rules.herowars.contests import SIDES, Check, ContestResult, Level
from rules.herowars.ratings import Ability, RatingKind, resistance_to, same_ability, written
from rules.model import Frozen
from rules.words import count, signed

RATING_A_LEVEL = 10
RESISTANCE_A_LEVEL = 5
EDGE_A_LEVEL = 2
MAX_AUGMENTS = 30
"""The most augments on one character at one time."""

SIZED = {
    ContestResult.COMPLETE_VICTORY: 2,
    ContestResult.MAJOR_VICTORY: 2,
    ContestResult.MINOR_VICTORY: 1,
    ContestResult.MARGINAL_VICTORY: 1,
    ContestResult.TIE: 0,
    ContestResult.MARGINAL_DEFEAT: -1,
    ContestResult.MINOR_DEFEAT: -1,
    ContestResult.MAJOR_DEFEAT: -2,
    ContestResult.COMPLETE_DEFEAT: -2,
}
"""What the named levels are multiplied by."""

PERSONAL = (RatingKind.TRAIT, RatingKind.RELATIONSHIP, RatingKind.FLAW)
"""The sources of an automatic augment."""


class Method(StrEnum):
    """How an augment is rolled. A basic or an automatic one may also be a snap."""

    BASIC = "basic"
    SIZED = "sized"
    AUTOMATIC = "automatic"


def usual_method(source: Ability, levels: int, *, allowed: bool) -> Method:
    """Choose an augment's method when none is named."""
    if levels:
        return Method.SIZED
    return Method.AUTOMATIC if allowed or source.kind in PERSONAL else Method.BASIC


class Benefit(StrEnum):
    """What an augment's levels are turned into."""

    BONUS = "bonus"
    EDGE = "edge"


class Plan(Frozen):
    """An augment before its roll."""

    source: Ability
    method: Method = Method.BASIC
    named: int = 0
    """The levels that a sized augment tries for."""
    snap: bool = False
    touch: bool = False
    """Whether there is touch, and it counts for this method."""
    benefit: Benefit = Benefit.BONUS
    ability: str = ""
    """What is augmented; if nothing is named, whatever is rolled."""
    for_ally: bool = False
    allowed: bool = False
    """Whether it is the one more mundane augment that the GM may allow."""

    @property
    def takes_action(self) -> bool:
        return self.method is not Method.AUTOMATIC and not self.snap

    @property
    def resistance(self) -> int | None:
        """The rating that the augment's roll is against, or None if it is unopposed."""
        if self.method is not Method.SIZED:
            return None
        return resistance_to(RESISTANCE_A_LEVEL * self.named, touch=self.touch)

    @property
    def source_name(self) -> str:
        return self.source.name or written(self.source.rating)

    def is_source(self, ability: str) -> bool:
        """Whether this would be an ability helping itself. An ally's of that name is another."""
        return bool(ability) and not self.for_ally and same_ability(ability, self.source.name)

    def checked(self) -> Self:
        """Refuse a way of augmenting that the rules do not have."""
        kind, name = self.source.kind, self.source_name
        if (self.method is Method.SIZED) != bool(self.named):
            raise Refusal("A sized augment names its levels, and no other kind does.")
        if self.is_source(self.ability):
            raise Refusal(f"{name} can't augment itself. Choose another source, or an ally.")
        if self.snap and self.method is Method.SIZED:
            raise Refusal("A snap augment is basic or automatic, never sized.")
        if kind is RatingKind.FLAW and self.method is not Method.AUTOMATIC:
            raise Refusal(f"{name} is a flaw, so its augment is automatic.")
        if self.allowed and (
            self.method is not Method.AUTOMATIC or kind in (RatingKind.MAGIC, RatingKind.SPIRIT)
        ):
            raise Refusal("What may be allowed is one more automatic augment, and a mundane one.")
        usual = kind in (None, RatingKind.MUNDANE, *PERSONAL)
        if self.method is Method.AUTOMATIC and not (usual or self.allowed):
            raise Refusal(
                "An automatic augment comes from a mundane ability, a trait, a relationship or a "
                f"flaw, and {name} is none. Make it basic, which takes the action, or a snap."
            )
        return self

    def levels(self, check: Check) -> int:
        """Count the levels that an augment's roll gives. Less than 0 is a penalty."""
        if self.method is Method.SIZED:
            return self.named * SIZED[check.outcome()]
        roll, flaw = check.rolls[0], self.source.kind is RatingKind.FLAW
        levels = roll.rating // RATING_A_LEVEL
        if roll.die == SIDES:
            return 0 if flaw else -levels
        if check.level() < Level.SUCCESS:
            return 0
        if roll.die == 1:
            levels *= 2
        return -levels if flaw else levels + self.touch

    def working(self, check: Check) -> str:
        """Explain how the roll gives the augment's levels."""
        roll = check.rolls[0]
        if self.method is Method.SIZED:
            return f"{count(self.named, 'level')} named, and a {check.outcome()}"
        if not self.levels(check) and roll.rating >= RATING_A_LEVEL:
            return ""
        reasons = {
            f"{count(roll.rating // RATING_A_LEVEL, 'level')} for {written(roll.rating)}": True,
            "doubled by the 1": roll.die == 1,
            "a penalty for the 20": roll.die == SIDES,
            "a penalty for a flaw": self.source.kind is RatingKind.FLAW,
            "and 1 for touch": self.touch and self.levels(check) > 0,
        }
        return ", ".join(reason for reason, holds in reasons.items() if holds)

    def effect(self, levels: int) -> str:
        """Write what some levels give: `+2`, `+4 edge` or `nothing`."""
        if not levels:
            return "nothing"
        if self.benefit is Benefit.BONUS:
            return signed(levels)
        return f"{signed(EDGE_A_LEVEL * levels)} {'edge' if levels > 0 else 'handicap'}"


class Augment(Frozen):
    """An augment that has been rolled. Even one that gave nothing has used up its source."""

    plan: Plan
    giver: int
    levels: int
    expired: bool = False

    def __str__(self) -> str:
        plan = self.plan
        on = f" on {plan.ability}" if plan.ability else ""
        effect = plan.effect(self.levels) if self.levels else "adds nothing"
        return f"{plan.source_name} {effect}{on}{' (snap)' if plan.snap else ''}"

    @property
    def adds_ap(self) -> bool:
        """Whether it adds AP. A spirit does, whatever the die, unless it is for one action."""
        return self.plan.source.kind is RatingKind.SPIRIT and not self.plan.snap

    def on(self, ability: str, replaced: str = "") -> bool:
        """Whether it stands on an ability, or on the one in whose place that is rolled."""
        if self.expired or self.plan.is_source(ability):
            return False
        own = self.plan.ability
        return not own or same_ability(own, ability) or same_ability(own, replaced)

    def comes_from(self, giver: int, source: str) -> bool:
        return self.giver == giver and same_ability(self.plan.source_name, source)


def check_source(plan: Plan, giver: int, in_contest: Iterable[Augment]) -> None:
    """Refuse a source that has augmented in this contest, whoever it was for."""
    if any(each.comes_from(giver, plan.source_name) for each in in_contest):
        raise Refusal(f"{plan.source_name} has augmented once, and can't again in this contest.")


def check_stacking(plan: Plan, held: Sequence[Augment]) -> None:
    """Refuse an augment that can't stand beside those that its receiver has."""
    if len(held) >= MAX_AUGMENTS:
        raise Refusal(f"Nobody can have more than {MAX_AUGMENTS} augments in one contest.")
    if plan.snap and any(each.plan.snap and not each.expired for each in held):
        raise Refusal("There is one snap augment for each action, and this one's has been rolled.")
    if plan.method is not Method.AUTOMATIC:
        return
    for each in held:
        same_place = each.plan.method is Method.AUTOMATIC and each.plan.allowed == plan.allowed
        if same_place and each.on(plan.ability or each.plan.ability):
            if plan.allowed:
                raise Refusal(
                    f"The GM may allow just one more, and has allowed {each.plan.source_name}."
                )
            raise Refusal(
                f"An ability has one automatic augment, and that has {each.plan.source_name}.",
                if_gm="The GM may add one more mundane one, with the option “allow”.",
            )


def bonuses(held: Iterable[Augment], *abilities: str) -> list[Term]:
    """List what augments add to the rating."""
    return _terms(held, abilities, Benefit.BONUS, 1)


def edges(held: Iterable[Augment], *abilities: str) -> list[Term]:
    """List what augments add to the edge."""
    return _terms(held, abilities, Benefit.EDGE, EDGE_A_LEVEL)


def _terms(
    held: Iterable[Augment], abilities: Sequence[str], benefit: Benefit, a_level: int
) -> list[Term]:
    return [
        Term(label=each.plan.source.name or "augment", value=a_level * each.levels)
        for each in held
        if each.levels and each.plan.benefit is benefit and each.on(*abilities)
    ]


def without(held: Sequence[Augment], source: str | None) -> tuple[Augment, ...]:
    """Take away the augment from a source that is named, or else all of them."""
    if source is None:
        return ()
    gone = names.pick_whole(
        source, {each.plan.source_name: each for each in held}, "augment's source"
    )
    return tuple(each for each in held if each is not gone)


def after_simple_contest(
    held: Iterable[Augment], ability: str, replaced: str = ""
) -> tuple[Augment, ...]:
    """Keep the augments that outlast a simple contest: edges, and bonuses to other abilities."""
    return tuple(
        each for each in held if each.plan.benefit is Benefit.EDGE or not each.on(ability, replaced)
    )


def without_snaps(held: Iterable[Augment]) -> tuple[Augment, ...]:
    """Drop the snap augments, which last for one action."""
    return tuple(each.but(expired=True) if each.plan.snap else each for each in held)
