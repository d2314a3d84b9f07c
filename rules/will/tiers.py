"""Quest tiers and types: how hard the way is, and what may be won at its end."""

from enum import StrEnum
from typing import NamedTuple

from rules.errors import Refusal
from rules.model import Record
from rules.will.planes import USUAL_DEPTH, Place, Plane

EASING = 25


class Tier(StrEnum):
    """How great a quest is, from the least."""

    MUNDANE = "mundane"
    SIMPLE = "simple"
    HEROIC = "heroic"
    SUPERHEROIC = "superheroic"

    def below(self, other: "Tier") -> bool:
        return TIER_DEPTH[self] < TIER_DEPTH[other]


TIER_DEPTH = {Tier.MUNDANE: 0, Tier.SIMPLE: 100, Tier.HEROIC: 200, Tier.SUPERHEROIC: 300}


class QuestType(StrEnum):
    """What a quest sets out to do."""

    LAND_OF_THE_DEAD = "the land of the dead"
    RAID_ON_CHAOS = "a raid on Chaos's hell"
    RAID_ON_A_GOD = "a raid on an enemy god"
    GODS_PATH = "the god's path"
    INSPIRATION = "direct inspiration"
    PORTALS = "the portals"


REWARD = {
    QuestType.LAND_OF_THE_DEAD: "a way back from death, or another person raised",
    QuestType.RAID_ON_CHAOS: "whatever can be carried off",
    QuestType.RAID_ON_A_GOD: "whatever can be carried off",
    QuestType.GODS_PATH: "that god's power",
    QuestType.INSPIRATION: "a god's gifts, or direct access to a rune",
    QuestType.PORTALS: "the Infinity rune",
}


class Prize(StrEnum):
    """What a quest can give, other than force."""

    BOON = "a temporary boon"
    TRAINING = "what training could give"
    BENEFIT = "a permanent benefit"
    WAY_BACK = "a way back from death"
    FETCH = "a fetch"
    ALLIED_SPIRIT = "an allied spirit"
    BEST_FRIEND = "a best friend"
    ALTERED_MYTH = "an altered myth"
    SPECIAL_POWER = "a special power"
    INFINITY = "the Infinity rune"
    ROUTINE_RETURN = "routine return from death"
    BONDED_FRIEND = "a bonded best friend"


class PrizeTerms(NamedTuple):
    """The least tier that gives a prize, and its price."""

    tier: Tier
    will: int = 1


PRIZES = {
    Prize.BOON: PrizeTerms(Tier.MUNDANE, will=0),
    Prize.TRAINING: PrizeTerms(Tier.MUNDANE, will=0),
    Prize.BENEFIT: PrizeTerms(Tier.SIMPLE),
    Prize.WAY_BACK: PrizeTerms(Tier.SIMPLE),
    Prize.FETCH: PrizeTerms(Tier.HEROIC),
    Prize.ALLIED_SPIRIT: PrizeTerms(Tier.HEROIC),
    Prize.BEST_FRIEND: PrizeTerms(Tier.HEROIC),
    Prize.ALTERED_MYTH: PrizeTerms(Tier.HEROIC),
    Prize.SPECIAL_POWER: PrizeTerms(Tier.HEROIC),
    Prize.INFINITY: PrizeTerms(Tier.SUPERHEROIC),
    Prize.ROUTINE_RETURN: PrizeTerms(Tier.SUPERHEROIC),
    Prize.BONDED_FRIEND: PrizeTerms(Tier.SUPERHEROIC),
}


class Journey(Record, stored_as="will.journey"):
    """What this game knows of a quest, under the quest's own id."""

    tier: Tier | None = None
    type: QuestType | None = None
    eased: bool = False
    plane: Plane | None = None
    depth: int | None = None
    secret: bool = False
    """Whether the depth is secret. Like the plane and the depth, it holds for one scene."""

    def place(self, plane: Plane, depth: int | None = None) -> Place:
        """Find where play is. A given depth comes first, then the tier's, then the plane's own."""
        mythic = plane is not Plane.MUNDANE
        if depth is None:
            depth = TIER_DEPTH[self.tier] if self.tier and mythic else USUAL_DEPTH[plane]
        return Place(
            plane=plane,
            depth=max(0, depth - EASING * self.eased),
            will_counts=mythic and self.tier is not Tier.MUNDANE,
        )

    def price(self, prize: Prize) -> int:
        """Give a prize's price in Will. A quest whose tier was never set is a simple one."""
        tier, terms = self.tier or Tier.SIMPLE, PRIZES[prize]
        if tier.below(terms.tier):
            raise Refusal(
                f"A {tier} quest can't give {prize}: that takes a {terms.tier} one. "
                "/will tier changes the tier."
            )
        return terms.will
