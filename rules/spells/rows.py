"""One spell as a row of data: its cost, its aim, its duration, and what it does in each world."""

from enum import StrEnum
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BeforeValidator, Field

from rules.model import Frozen, Name, Text
from rules.names import fold
from rules.spells.effects import (
    AnyEffect,
    Cure,
    Dispel,
    Heal,
    HurtEffect,
    SpellEffect,
    Undoing,
    in_words,
)
from rules.words import read_whole_number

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


def _cost(typed: Any) -> Any:
    """Read a cost that may have been typed."""
    if typed is None or str(typed).lower() == VARIABLE:
        return typed and VARIABLE
    if (points := read_whole_number(str(typed))) and 0 < points <= MAX_COST:
        return points
    raise ValueError(f"it should be n, or a number from 1 to {MAX_COST}")


Cost = Annotated[int | Literal["n"] | None, BeforeValidator(_cost)]


class SpellRow(Frozen):
    """A spell of the catalogue. With no `points`, its cost is not known."""

    name: Name = Field(title="Name")
    other_names: tuple[Name, ...] = Field(
        default=(), max_length=MAX_OTHER_NAMES, title="Other names", description="With commas"
    )
    magic: Magic = Field(title="Kind")
    points: Cost = Field(
        default=None,
        title="Points",
        description="A number, or n if the caster chooses. Left empty, the caster is asked",
    )
    cast_on: CastOn = Field(default=CastOn.FRIEND, title="Cast on")
    lasts: Lasts = Field(default=Lasts.USUAL, title="It lasts")
    effects: tuple[SpellEffect, ...] = Field(default=(), max_length=MAX_EFFECTS)
    line: Text = Field(
        default="", title="What it does", description="Whatever has no numbers, for a card to tell"
    )
    god_time: Effect = Field(default=Effect.OTHER, title="In the God Time it changes")
    god_time_ability: Name | None = Field(
        default=None, title="On the skill or Rune", description="Unless the caster names another"
    )
    common: bool = Field(default=False, title="One of the common Rune spells")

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
        over = self.effects and all(isinstance(e, HurtEffect | Heal | Dispel) for e in self.effects)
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
        shown = (
            e for e in self.effects if not (running and isinstance(e, HurtEffect | Heal | Dispel))
        )
        words = [*in_words(shown, points), self.line.rstrip(".")]
        return "; ".join(filter(None, words))
