"""Where the rules offer a choice, a campaign makes it once."""

from enum import StrEnum

from pydantic import Field

from rules.model import Given, Record
from rules.will.scales import Scale


class Elements(StrEnum):
    """How the elemental runes oppose each other."""

    STAR = "the star"
    PAIRS = "three pairs"


class LimitMethod(StrEnum):
    """Which potentials a skill limit rests on."""

    BASIC = "basic"
    HIGHER = "higher"
    SUM = "sum"
    SUM_PLUS = "sum-plus"


class Worship(StrEnum):
    """How quickly worshippers turn into Will."""

    BASE_10 = "base 10"
    BASE_8 = "base 8"
    BASE_4 = "base 4"


class ForceRate(StrEnum):
    """The force that one Will buys."""

    NINE = "9 force"
    TEN = "10 force"
    LOW_POWER = "3 force (low power)"


class Options(Record, stored_as="will.options"):
    """A campaign's optional rules. Each field's title is how a card names it."""

    elements: Elements = Field(default=Elements.STAR, title="Elements")
    limit_method: LimitMethod = Field(default=LimitMethod.BASIC, title="Skill limit")
    low_limits: bool = Field(default=False, title="Limits at 5 × potential, not 10")
    gray_sum_plus: bool = Field(default=False, title="Sum-plus reaches the Gray Zone")
    scale: Scale = Field(default=Scale.PERCENT, title="Scale")
    single_die: bool = Field(default=False, title="One die, however great the difficulty")
    listed_dice: bool = Field(default=False, title="Caution rolls 3D12 and 3D30")
    setbacks: bool = Field(default=True, title="A negative total costs progress")
    fumbles: bool = Field(default=False, title="Fumbles")
    weak_will: bool = Field(default=False, title="A point of Will adds 1%, not 5%")
    capped_push: bool = Field(default=False, title="Push no more than one's skill")
    pushed_tasks: bool = Field(default=False, title="Any task may be pushed")
    worship: Worship = Field(default=Worship.BASE_10, title="Will from worshippers")
    rate: ForceRate = Field(default=ForceRate.NINE, title="One Will buys")
    player_points: bool = Field(default=False, title="Player points pay for force")


class OptionChanges(Given):
    """New values for some of the optional rules."""

    elements: Elements | None
    limit_method: LimitMethod | None
    low_limits: bool | None
    gray_sum_plus: bool | None
    scale: Scale | None
    single_die: bool | None
    listed_dice: bool | None
    setbacks: bool | None
    fumbles: bool | None
    weak_will: bool | None
    capped_push: bool | None
    pushed_tasks: bool | None
    worship: Worship | None
    rate: ForceRate | None
    player_points: bool | None
