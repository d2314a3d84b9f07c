"""Holds the amounts that are not checked against the rulebook, which the GM may overrule."""

from enum import StrEnum
from typing import Literal

from pydantic import Field

from rules.d100.levels import Level
from rules.dice import Formula
from rules.model import Record
from rules.sheets.sheet import CultRank

ALL: Literal["all"] = "all"
WORSHIP_MP = 2

Amount = Literal["all"] | Formula


class Aid(StrEnum):
    """What First Aid heals, and what its fumble costs."""

    SUCCESS = "A success heals"
    SPECIAL = "A special heals"
    CRITICAL = "A critical heals"
    FUMBLE = "A fumble costs"


class HolyDay(StrEnum):
    """The kinds of day on which Worship restores Rune points."""

    HIGH = "High holy day, or Sacred Time"
    SEASONAL = "Seasonal holy day"
    MINOR = "Minor day, or an associated cult's"


USUAL_AID = {Aid.SUCCESS: "1D3", Aid.SPECIAL: "2D3", Aid.CRITICAL: "1D3+3", Aid.FUMBLE: "1D3"}
USUAL_WORSHIP = {HolyDay.HIGH: ALL, HolyDay.SEASONAL: "2D6", HolyDay.MINOR: "1D6"}


class Unchecked(Record, stored_as="unchecked values"):
    """A campaign's own amounts, where the GM has given any."""

    aid: dict[Aid, Formula] = Field(default_factory=dict)
    worship: dict[HolyDay, Amount] = Field(default_factory=dict)
    spells_check_pow: bool = True
    """Whether overcoming POW with a spell earns POW a check."""

    def first_aid(self, level: Level) -> str | None:
        """Give the dice of a First Aid roll. A failure has none."""
        return None if level is Level.FAILURE else (USUAL_AID | self.aid)[Aid[level.name]]

    def restored(self, day: HolyDay, rank: CultRank | None = None) -> str:
        """Give the Rune points that a successful Worship restores: dice, or `ALL`."""
        if day is HolyDay.SEASONAL and rank in (CultRank.PRIEST, CultRank.RUNE_LORD):
            return ALL
        return (USUAL_WORSHIP | self.worship)[day]
