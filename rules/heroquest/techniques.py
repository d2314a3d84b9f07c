"""The eight techniques: who teaches them, what they cost, and what a hero knows of them."""

from enum import StrEnum
from typing import ClassVar

from pydantic import Field

from rules.calendar import WEEK_DAYS, Date
from rules.d100.levels import Level
from rules.model import Frozen, Name
from rules.sheets.character import Character, SheetPart
from rules.words import listed, signed

MAX_TAPS = 100


class Technique(StrEnum):
    """A way to work on the God Time itself."""

    CHANGE = "Change"
    CLARIFICATION = "Clarification"
    IDENTIFICATION = "Identification"
    RANGING = "Ranging"
    REDUCE = "Reduce"
    TAP = "Tap"
    REFUTE = "Refute"
    MUTATION = "Mutation"


class Tradition(StrEnum):
    """A people or a school that teaches techniques."""

    ARKATI = "Arkati"
    GOD_LEARNERS = "God Learners"
    HSUNCHEN = "Hsunchen"
    KRALORI = "Kralori"
    MYSTICS = "mystics"
    ORLANTHI = "Orlanthi"
    PELORIANS = "Pelorians"
    PRAXIANS = "Praxians"
    SHAMANS = "shamans"
    WESTERNERS = "Westerners"


def _traditions(written: str) -> tuple[Tradition, ...]:
    return tuple(map(Tradition, written.split(", ")))


TAUGHT_BY = {
    Technique.CHANGE: _traditions("Arkati, God Learners, mystics, shamans"),
    Technique.CLARIFICATION: _traditions("Kralori, Orlanthi, Pelorians, Praxians, Westerners"),
    Technique.IDENTIFICATION: _traditions(
        "Hsunchen, Kralori, Orlanthi, Pelorians, Praxians, Westerners"
    ),
    Technique.RANGING: _traditions("Arkati, God Learners, Pelorians, Westerners"),
    Technique.REDUCE: _traditions("Westerners"),
    Technique.TAP: _traditions("Westerners"),
    Technique.REFUTE: _traditions("Kralori, Westerners"),
    Technique.MUTATION: _traditions("God Learners, Westerners"),
}


class ChangeScale(StrEnum):
    """How many a Change works on. Each costs 1 more than the one before."""

    ONE = "one"
    FEW = "a few"
    CROWD = "a crowd"
    TOWN = "a tribe or town"
    CITY = "a big city or little nation"
    NATION = "a big nation"


def change_cost(terms: int, scale: ChangeScale = ChangeScale.ONE, *, mutation: bool = False) -> int:
    return terms + list(ChangeScale).index(scale) + mutation


def price(level: Level, cost: int) -> int:
    """Work out the Hero Points that a Mastery roll of that level pays for a technique."""
    return {Level.SUCCESS: cost, Level.FUMBLE: 1}.get(level.in_tables, 0)


def sorcery_bonus(power: int) -> int:
    """Work out what Reduce adds to a spell for good, and Tap for one casting."""
    return 5 * power


def tapped_mp(power: int) -> int:
    return 10 * power


class Tapped(Frozen):
    """Magic Points that are stored for one casting of any sorcery spell of a Rune."""

    spell: Name | None = None
    """The spell that the sorcerer had in mind. It binds nobody."""
    rune: Name
    mp: int
    bonus: int

    def __str__(self) -> str:
        return f"{self.mp} MP for a spell of {self.rune}, cast at {signed(self.bonus)}"


class Repertoire(SheetPart, stored_as="techniques"):
    """The techniques that a character knows, and what they hold from Tap."""

    heading: ClassVar[str] = "Techniques"
    needs_approval: ClassVar[bool] = True

    known: tuple[Technique, ...] = (Technique.IDENTIFICATION,)
    last_lesson: Date | None = None
    taps: tuple[Tapped, ...] = Field(default=(), max_length=MAX_TAPS)

    def summary(self, character: Character, *, gm: bool) -> list[str]:
        return [listed(self.known), *(f"Tapped: {each}" for each in self.taps)]


def next_try(last: Date | None, today: Date) -> Date | None:
    """Find the day to wait for before a weekly try, or None if it may be made now."""
    return last.after(WEEK_DAYS) if last and 0 <= today.day - last.day < WEEK_DAYS else None
