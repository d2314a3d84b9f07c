"""One spell as a row of data: its cost, its aim, its duration, and what it does in each world."""

from enum import StrEnum
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from rules.model import Frozen, Name, Text
from rules.names import fold
from rules.spells.effects import AnyEffect, Cure, Dispel, Heal, Hurt, SpellEffect, Undoing, in_words

EffectT = TypeVar("EffectT", bound=AnyEffect)

VARIABLE: Literal["n"] = "n"
MAX_COST = 99
MAX_EFFECTS = 8
MAX_OTHER_NAMES = 5


class Magic(StrEnum):
    """Rune magic, which costs Rune points and lasts scenes, or spirit magic: MP, and one roll."""

    RUNE = "Rune magic"
    SPIRIT = "spirit magic"


class Effect(StrEnum):
    """What a spell changes in the God Time."""

    SKILL = "a skill"
    RUNE = "a skill, applied to a Rune"
    DAMAGE = "damage"
    ARMOUR = "armour"
    BODY = "STR, CON, SIZ or DEX"
    SPEED = "movement or initiative"
    OTHER = "something else"


class CastOn(StrEnum):
    """Whom a spell is meant for."""

    FRIEND = "a friend"
    ANYBODY = "a friend or a foe"
    FOE = "a foe, who can't resist"
    RESISTING_FOE = "a foe, who resists"


class Lasts(StrEnum):
    """How long a spell runs."""

    USUAL = "2 minutes, or 15 for Rune magic"
    INSTANT = "no time"
    DAY = "until the date moves"


class SpellRow(Frozen):
    """A spell of the catalogue. With no `points`, its cost is not known."""

    name: Name
    other_names: tuple[Name, ...] = Field(default=(), max_length=MAX_OTHER_NAMES)
    magic: Magic
    points: Annotated[int, Field(ge=1, le=MAX_COST)] | Literal["n"] | None = None
    cast_on: CastOn = CastOn.FRIEND
    lasts: Lasts = Lasts.USUAL
    effects: tuple[SpellEffect, ...] = Field(default=(), max_length=MAX_EFFECTS)
    line: Text = ""
    """What it does that has no numbers."""
    god_time: Effect = Effect.OTHER
    god_time_ability: Name | None = None
    """The skill or Rune that its standard effect goes to, unless the caster names another."""
    common: bool = False
    """Whether it is one of the common Rune spells, which a sheet may list as one entry."""

    @property
    def keys(self) -> list[str]:
        return [fold(each) for each in (self.name, *self.other_names)]

    @property
    def cost(self) -> int | None:
        """The points that it always takes, if it is not variable and they are known."""
        return self.points if isinstance(self.points, int) else None

    @property
    def is_hostile(self) -> bool:
        return self.cast_on in (CastOn.FOE, CastOn.RESISTING_FOE)

    @property
    def runs(self) -> bool:
        """Whether it stays on its target, as a spell that only hurts, heals or dispels doesn't."""
        over = self.effects and all(isinstance(e, Hurt | Heal | Dispel) for e in self.effects)
        return self.lasts is not Lasts.INSTANT and not over

    def of_kind(self, kind: type[EffectT]) -> list[EffectT]:
        return [each for each in self.effects if isinstance(each, kind)]

    def cures(self, *what: Cure) -> bool:
        return any(each.what in what for each in self.of_kind(Heal))

    @property
    def dispels_one(self) -> bool:
        return any(each.ends is Undoing.ONE for each in self.of_kind(Dispel))

    def does(self, points: int | None = None, *, running: bool = False) -> str:
        """Say what the spell does at some points; if `running`, just what it still does."""
        shown = (e for e in self.effects if not (running and isinstance(e, Hurt | Heal | Dispel)))
        words = [*in_words(shown, points), self.line]
        return "; ".join(filter(None, words))
