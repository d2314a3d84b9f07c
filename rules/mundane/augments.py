"""Augmenting with a skill, which each may do once in a game day."""

from typing import ClassVar

from rules.calendar import Date
from rules.model import Name
from rules.sheets.character import SheetPart


class SkillAugments(SheetPart, stored_as="skill augments"):
    """The skills that a character has augmented with, on the last day that they did."""

    heading: ClassVar[str] = "Augments"
    portable: ClassVar[bool] = False

    day: int | None = None
    skills: tuple[Name, ...] = ()

    def on(self, date: Date) -> tuple[str, ...]:
        return self.skills if self.day == date.day else ()
