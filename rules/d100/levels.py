"""Judging one D100 against a chance, and two against each other."""

from enum import IntEnum, StrEnum

from rules.rounding import rounded

ALWAYS_SUCCEEDS = 5
ALWAYS_FAILS = 96


class Style(StrEnum):
    """A campaign's way with specials, ties and chances over 100."""

    HEROQUEST = "Heroquest"
    RUNEQUEST = "RuneQuest"


class Level(IntEnum):
    """How well a roll went. Higher is better."""

    FUMBLE = 0
    FAILURE = 1
    SUCCESS = 2
    SPECIAL = 3
    CRITICAL = 4

    @property
    def succeeded(self) -> bool:
        return self >= Level.SUCCESS

    @property
    def in_tables(self) -> "Level":
        """The row of a heroquest table, where a special counts as a success."""
        return Level.SUCCESS if self is Level.SPECIAL else self

    def __str__(self) -> str:
        return self.name.title()


class Verdict(IntEnum):
    """How an opposed roll went for one side. Higher is better."""

    LOSS = 0
    NEITHER = 1
    TIE = 2
    WIN = 3


def judge(die: int, chance: int, style: Style = Style.HEROQUEST) -> Level:
    chance = max(0, chance)
    if die >= min(100, 101 - rounded(100 - chance, 20)):
        return Level.FUMBLE
    if die >= ALWAYS_FAILS:
        return Level.FAILURE
    if die <= max(1, rounded(chance, 20)):
        return Level.CRITICAL
    if style is Style.RUNEQUEST and die <= max(1, rounded(chance, 5)):
        return Level.SPECIAL
    return Level.SUCCESS if die <= max(ALWAYS_SUCCEEDS, chance) else Level.FAILURE


def opposed_chances(own: int, other: int, style: Style) -> tuple[int, int]:
    """Give the chances that opposed dice are judged against. RuneQuest takes off any excess."""
    excess = max(0, own - 100, other - 100) if style is Style.RUNEQUEST else 0
    return max(0, own - excess), max(0, other - excess)


def oppose(die: int, chance: int, other_die: int, other_chance: int, style: Style) -> Verdict:
    """Judge an opposed roll for the first side, from the chances as they stand on the sheets."""
    chance, other_chance = opposed_chances(chance, other_chance, style)
    level, other_level = judge(die, chance, style), judge(other_die, other_chance, style)
    if not level.succeeded and not other_level.succeeded:
        return Verdict.NEITHER
    lead = level - other_level
    if lead == 0 and style is Style.HEROQUEST:
        lead = (chance - die) - (other_chance - other_die)
    if lead == 0:
        return Verdict.TIE
    return Verdict.WIN if lead > 0 else Verdict.LOSS
