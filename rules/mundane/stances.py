"""Holds standing defences: how a fighter meets an attack without being asked."""

from enum import StrEnum
from typing import ClassVar

from rules.model import Record
from rules.sheets.character import Character, SheetPart


class DefenceHabit(StrEnum):
    """A standing defence. One that an attack doesn't allow gives way to the other."""

    BEST = "best"
    PARRY = "parry"
    DODGE = "dodge"
    PARRY_ALL = "parry all"
    ASK = "ask"

    @property
    def label(self) -> str:
        return _WORDS[self][0]

    @property
    def promise(self) -> str:
        """End a sentence that starts with a hero's name."""
        return _WORDS[self][1]


_WORDS = {
    DefenceHabit.BEST: ("Always the best defence", "will parry or dodge, whichever is likelier"),
    DefenceHabit.PARRY: ("Always parry", "will parry"),
    DefenceHabit.DODGE: ("Always dodge", "will dodge"),
    DefenceHabit.PARRY_ALL: ("Parry even a miss", "will parry even a miss, to damage the weapon"),
    DefenceHabit.ASK: ("Ask me at each hit", "will choose a defence at each hit"),
}


class StandingDefence(SheetPart, stored_as="standing defence"):
    """The stance that a hero's player has chosen."""

    heading: ClassVar[str] = "Standing defence"
    portable: ClassVar[bool] = False

    stance: DefenceHabit = DefenceHabit.ASK

    def summary(self, character: Character, *, gm: bool) -> list[str]:
        return [self.stance.label]


class FoesDefence(Record, stored_as="foes' defence"):
    """Whether the GM chooses each defence of their own characters."""

    by_gm: bool = False
