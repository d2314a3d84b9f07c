"""What spells do in the mundane world, and how long they run."""

from enum import StrEnum
from typing import ClassVar, Self

from pydantic import Field, NonNegativeInt

from rules.model import Frozen, Name
from rules.names import fold
from rules.sheets.character import Character, SheetPart
from rules.words import count

ROUNDS_A_MINUTE = 5
SPIRIT_ROUNDS = 2 * ROUNDS_A_MINUTE
RUNE_ROUNDS = 15 * ROUNDS_A_MINUTE
MAX_RUNNING = 50
BLADESHARP_CHANCE = 5

_OVER_AT_ONCE = frozenset(
    map(fold, ("Disruption", "Dispel Magic", "Dismiss Magic", "Lightning", "Thunderbolt"))
)


class Working(StrEnum):
    """The spells whose effects the bot applies."""

    BLADESHARP = "Bladesharp"
    PROTECTION = "Protection"
    SHIELD = "Shield"
    TRUE_SWORD = "True Sword"
    HEAL = "Heal"
    HEAL_WOUND = "Heal Wound"

    @classmethod
    def named(cls, name: str) -> Self | None:
        return next((each for each in cls if fold(each) == fold(name)), None)


class MundaneSpell(Frozen):
    """A spell outside the God Time. The `points` of Heal Wound are the MP that were added."""

    name: Name
    working: Working | None = None
    points: NonNegativeInt = 1
    rounds: NonNegativeInt = 0
    """How many more ends of a round it sees."""
    location: str = ""
    """Where a healing spell is aimed."""

    @property
    def heals(self) -> bool:
        return self.working in (Working.HEAL, Working.HEAL_WOUND)

    @property
    def effect(self) -> str:
        match self.working:
            case Working.BLADESHARP:
                return f"+{BLADESHARP_CHANCE * self.points} to attack, +{self.points} damage"
            case Working.PROTECTION | Working.SHIELD:
                return f"+{self.armour} armour everywhere"
            case Working.TRUE_SWORD:
                return "the weapon's damage is rolled twice"
        return "what it does is narrated"

    @property
    def armour(self) -> int:
        each = 2 if self.working is Working.SHIELD else self.working is Working.PROTECTION
        return each * self.points

    @property
    def label(self) -> str:
        """Its name, with its points if they matter."""
        sized = self.points > 1 or self.working not in (None, Working.TRUE_SWORD)
        return f"{self.name} {self.points}" if sized else self.name

    def __str__(self) -> str:
        return f"{self.label}: {self.effect} ({span(self.rounds)})"


def lasts(name: str, *, rune_magic: bool) -> int:
    """Count the rounds for which a spell runs: none, if it is over as it is cast."""
    if fold(name) in _OVER_AT_ONCE:
        return 0
    return RUNE_ROUNDS if rune_magic else SPIRIT_ROUNDS


def span(rounds: int) -> str:
    """Write some rounds as minutes, if they are whole ones."""
    minutes, odd = divmod(rounds, ROUNDS_A_MINUTE)
    return count(rounds, "round") if odd else count(minutes, "minute")


class RunningSpells(SheetPart, stored_as="running spells"):
    """The spells that are on a character in the mundane world."""

    heading: ClassVar[str] = "Running spells"
    portable: ClassVar[bool] = False

    each: tuple[MundaneSpell, ...] = Field(default=(), max_length=MAX_RUNNING)

    def points(self, working: Working) -> int:
        return sum(spell.points for spell in self.each if spell.working is working)

    @property
    def armour(self) -> int:
        return sum(spell.armour for spell in self.each)

    def without(self, name: str) -> Self:
        return self.but(each=tuple(s for s in self.each if fold(s.name) != fold(name)))

    def plus(self, spell: MundaneSpell) -> Self:
        """Add a spell, in place of an earlier casting. Past the limit, the oldest gives way."""
        return self.but(each=(*self.without(spell.name).each, spell)[-MAX_RUNNING:])

    def after_round(self) -> Self:
        return self.but(each=tuple(s.but(rounds=s.rounds - 1) for s in self.each if s.rounds > 1))

    def summary(self, character: Character, *, gm: bool) -> list[str]:
        return [str(spell) for spell in self.each]
