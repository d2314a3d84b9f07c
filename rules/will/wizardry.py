"""Wizardry: a spell is spoken in an element's language, and built from effects."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, NamedTuple

from pydantic import NonNegativeInt

from rules.errors import Refusal
from rules.rounding import divided_up
from rules.sheets.character import Character, SheetPart
from rules.sheets.sheet import Sheet
from rules.words import number

STEP = 5
"""What each unit of an effect adds to the difficulty."""
BEST_CHANCE = 95
FAILURE_MP = 1
_EXTEND = 35
_INTENSIFY = 40
_RETAIN = 75


class Element(StrEnum):
    """The five elements of the star, each with its language."""

    FIRE = "Fire"
    DARK = "Dark"
    AIR = "Air"
    EARTH = "Earth"
    WATER = "Water"

    @property
    def language(self) -> str:
        """The skill's name on a sheet."""
        return f"Wizardry ({self})"


class Mode(StrEnum):
    """The simplest effects, through which some greater ones work."""

    FEEL = "feel"
    APPEARANCE = "appearance"
    INTUITION = "intuition"
    SUBSTANCE = "substance"
    ATTRIBUTE = "attribute"
    EMOTION = "emotion"


class Effect(StrEnum):
    """What a spell does. Dry wood and metal are Substance on harder fuel."""

    FEEL = "feel"
    APPEARANCE = "appearance"
    INTUITION = "intuition"
    SUBSTANCE = "substance"
    DRY_WOOD = "dry wood"
    METAL = "metal"
    ATTRIBUTE = "attribute"
    EMOTION = "emotion"
    SHAPE = "shape"
    TRANSPOSE = "transpose"
    ANIMATE = "animate"
    MESH = "mesh"
    INVOKE = "invoke"
    QUELL = "quell"
    BANISH = "banish"
    BIND = "bind"
    HOLD = "hold"
    FORCE = "force"
    REVERSE = "reverse"
    BIRTH = "birth"
    COUNTER = "counter"


class EffectRow(NamedTuple):
    """An effect's difficulty: a base, 5 for each `unit`, and its mode's if it takes one."""

    base: int
    unit: str = ""
    takes_mode: bool = False


ROWS = {
    Effect.FEEL: EffectRow(0, "point"),
    Effect.APPEARANCE: EffectRow(10),
    Effect.INTUITION: EffectRow(15, "POW"),
    Effect.SUBSTANCE: EffectRow(20),
    Effect.DRY_WOOD: EffectRow(25),
    Effect.METAL: EffectRow(70),
    Effect.ATTRIBUTE: EffectRow(25),
    Effect.EMOTION: EffectRow(30),
    Effect.SHAPE: EffectRow(45, "m³"),
    Effect.TRANSPOSE: EffectRow(50, takes_mode=True),
    Effect.ANIMATE: EffectRow(55, "m³"),
    Effect.MESH: EffectRow(60, "SIZ", takes_mode=True),
    Effect.INVOKE: EffectRow(65, "volume", takes_mode=True),
    Effect.QUELL: EffectRow(70),
    Effect.BANISH: EffectRow(80),
    Effect.BIND: EffectRow(85),
    Effect.HOLD: EffectRow(90),
    Effect.FORCE: EffectRow(95),
    Effect.REVERSE: EffectRow(100),
    Effect.BIRTH: EffectRow(105),
    Effect.COUNTER: EffectRow(110),
}
MODES = {mode: STEP * place for place, mode in enumerate(Mode, start=1)}


class Spell(NamedTuple):
    """A spell. `amount` is in the effect's unit; for Quell, it is the difficulty to cancel."""

    element: Element
    effect: Effect
    amount: int = 1
    mode: Mode | None = None
    speed: int = 0
    extend: int = 1
    intensify: int = 1
    retain: int = 0

    def parts(self) -> dict[str, int]:
        """Give what each part adds to the difficulty. Refuse an option that has no use."""
        row = ROWS[self.effect]
        self._check(row)
        quelled = divided_up(self.amount, 2) if self.effect is Effect.QUELL else 0
        parts = {
            self.effect.capitalize(): max(row.base, quelled),
            f"for {self.amount} {row.unit}": STEP * self.amount if row.unit else 0,
            f"for speed {self.speed}": STEP * self.speed,
            f"for {self.mode}": MODES[self.mode] if self.mode else 0,
            f"to extend ×{self.extend}": _added(_EXTEND, self.extend),
            f"to intensify ×{self.intensify}": _added(_INTENSIFY, self.intensify),
            f"to retain {self.retain} SR": _RETAIN + STEP * self.retain if self.retain else 0,
        }
        if self.effect is Effect.FEEL:
            parts["Feel"] = parts.pop(f"for {self.amount} {row.unit}")
        return {label: value for label, value in parts.items() if value}

    def _check(self, row: EffectRow) -> None:
        name = self.effect.capitalize()
        if row.takes_mode and self.mode is None:
            raise Refusal(f"{name} works through a mode, such as feel or attribute. Choose one.")
        unused = {
            "mode": self.mode and not row.takes_mode,
            "speed": self.speed and self.effect is not Effect.ANIMATE,
            "amount": self.amount != 1 and not row.unit and self.effect is not Effect.QUELL,
        }
        for option, given in unused.items():
            if given:
                raise Refusal(f"{name} takes no {option}. Leave that option out.")

    @property
    def difficulty(self) -> int:
        return sum(self.parts().values())

    def __str__(self) -> str:
        return f"{self.effect.capitalize()} ({self.element}{f', {self.mode}' if self.mode else ''})"


def _added(base: int, times: int) -> int:
    return base + STEP * (times - 1) if times > 1 else 0


class Wizard(SheetPart, stored_as="will.wizard"):
    """A spirit shirt, or a nature that needs none. The languages are skills of the sheet."""

    heading: ClassVar[str] = "Wizardry"
    needs_approval: ClassVar[bool] = True

    shirt_pow: NonNegativeInt = 0
    shirt_mp: NonNegativeInt = 0
    needs_no_shirt: bool = False
    fey: bool = False
    """Whether they are attuned, and so need no shirt, and take double damage from iron."""

    @property
    def clothed(self) -> bool:
        return bool(self.shirt_pow) or self.needs_no_shirt or self.fey

    def summary(self, character: Character, *, gm: bool) -> list[str]:
        lines = {
            f"A spirit shirt of POW {self.shirt_pow}, holding {self.shirt_mp} MP": self.shirt_pow,
            "Needs no shirt": self.needs_no_shirt,
            "Attuned fey: needs no shirt, and iron does double damage": self.fey,
        }
        return [line for line, holds in lines.items() if holds]


def charisma(sheet: Sheet) -> int:
    """Give a wizard's charisma. A sheet that has APP averages it with POW."""
    appearance = sheet.value("APP")
    return (sheet.value("POW") + appearance) // 2 if appearance else sheet.value("CHA")


@dataclass(frozen=True)
class Casting:
    """A spell in one wizard's mouth. `extra` SR may be negative, for those omitted."""

    spell: Spell
    skill: int
    cha: int
    clothed: bool
    extra: int = 0

    @property
    def mp(self) -> int:
        return divided_up(self.spell.difficulty, 5 if self.clothed else 1)

    @property
    def strike_ranks(self) -> int:
        return max(1, divided_up(self.spell.difficulty, 10) - self.skill // 20) + self.extra

    @property
    def chance(self) -> int:
        return self.skill - self.spell.difficulty + 10 * self.extra

    @property
    def real_chance(self) -> int:
        return min(max(0, self.chance), BEST_CHANCE)

    @property
    def range_cm(self) -> int:
        return self.cha * (100 if self.clothed else 10) * self.spell.extend

    @property
    def reach(self) -> str:
        return f"{self.range_cm / 100:,g} m"

    @property
    def working(self) -> str:
        time = (
            f" {'−' if self.extra < 0 else '+'} {abs(10 * self.extra)} time" if self.extra else ""
        )
        skill = f"{self.spell.element.language} {self.skill}"
        return f"{skill} − {self.spell.difficulty} difficulty{time} = {number(self.chance)}%"

    def lasting(self, usual: int) -> int:
        return usual * (2 if self.clothed else 1)

    def succeeds(self, die: int) -> bool:
        return die <= self.real_chance
