"""Experience: which successes earn a check, and what rolling one gains."""

import re
from collections.abc import Collection, Iterable
from typing import ClassVar, NamedTuple

from pydantic import Field

from rules import tags
from rules.dice import Dice
from rules.model import Name
from rules.sheets.abilities import Ability, Kind, ability_key
from rules.sheets.character import Character, SheetPart
from rules.sheets.sheet import MAX_ABILITIES, MAX_VALUE, CultRank, Sheet
from rules.tags import Tag
from rules.words import signed

POW = "POW"
HUMAN_POW = 21
STEADY_GAIN = 3
STEADY_POW = 1

_PAIRS = (
    *(("Fertility", "Death"), ("Harmony", "Disorder"), ("Truth", "Illusion")),
    *(("Stasis", "Movement"), ("Man", "Beast")),
)
_OPPOSITES = dict(_PAIRS) | {second: first for first, second in _PAIRS}
_STUDIED = re.compile(r"\blores?\b|^read\b|^write\b", re.IGNORECASE)
_TESTS_POW = ("worship", "spiritcombat")


class Experience(SheetPart, stored_as="experience"):
    """The abilities that have a check, in the order in which they earned it."""

    heading: ClassVar[str] = "Experience checks"

    checks: tuple[Name, ...] = Field(default=(), max_length=MAX_ABILITIES)

    def tags(self) -> Iterable[Tag]:
        return (tags.checked(self.id, each) for each in self.checks)

    def summary(self, character: Character, *, gm: bool) -> list[str]:
        return [", ".join(self.checks)] if self.checks else []


def checked_as(sheet: Sheet, ability: str) -> str:
    """Give the name that an ability's experience check goes by. A weapon's is its skill's."""
    if ability in sheet.skills or all(line.name != ability for line in sheet.weapons):
        return ability
    return next(each.skill for each in sheet.arms() if each.name == ability)


def earned(sheet: Sheet, ability: str) -> list[str]:
    """List the checks that a success with an ability earns."""
    if ability in (*sheet.characteristics, "Reputation") or _STUDIED.search(ability):
        return []
    tests_pow = ability_key(ability).startswith(_TESTS_POW)
    return [checked_as(sheet, ability), *[POW] * tests_pow]


class Learned(NamedTuple):
    """The result of rolling one experience check."""

    name: str
    before: int
    after: int
    working: str


def roll_checks(
    sheet: Sheet, checks: Collection[str], steady: Collection[str], dice: Dice
) -> tuple[Sheet, list[Learned]]:
    """Roll each check in turn, and POW last. Those in `steady` take the fixed gain."""
    lessons = []
    for name in sorted(checks, key=lambda each: each == POW):
        ability = sheet.rating(name)
        learn = _learn_pow if name == POW else _learn
        sheet, working = learn(sheet, ability, name in steady, dice)
        lessons.append(Learned(name, ability.value, sheet.rating(name).value, working))
    return sheet, lessons


def _own(sheet: Sheet, ability: Ability) -> int:
    """Give an ability's value without gifts, which neither hinder learning nor count to a limit."""
    return ability.value - sum(b.amount for b in sheet.bonuses if b.ability == ability.name)


def _learn(sheet: Sheet, ability: Ability, steady: bool, dice: Dice) -> tuple[Sheet, str]:
    rating, die = _own(sheet, ability), dice.die(100)
    modifier = sheet.category_modifier(ability.name) if ability.kind is Kind.SKILL else 0
    working = f"D100 {die}{f' {signed(modifier)}' * bool(modifier)} against {rating}"
    if die + modifier <= min(rating, 99) and die < 100:
        return sheet, working
    gain = STEADY_GAIN if steady else dice.die(6)
    working += f", {'chosen' if steady else 'D6'} {gain}"
    is_rune = ability.kind is Kind.RUNE
    opposite = _OPPOSITES.get(ability.name) if is_rune else None
    gain = min(gain, (99 if opposite else 100 if is_rune else MAX_VALUE) - rating)
    if gain <= 0:
        return sheet, f"{working}, but it can rise no further"
    sheet = sheet.raised(ability, gain)
    if opposite and sheet.losable(other := sheet.rating(opposite)):
        sheet = sheet.lowered(other, gain)
        working += f"; {opposite} falls to {sheet.value(opposite)}"
    return sheet, working


def pow_chance(power: int, rank: CultRank | None) -> int:
    return (HUMAN_POW - power) * 5 + 20 * (rank in (CultRank.PRIEST, CultRank.GOD_TALKER))


def _learn_pow(sheet: Sheet, power: Ability, steady: bool, dice: Dice) -> tuple[Sheet, str]:
    rating = _own(sheet, power)
    if rating >= HUMAN_POW:
        return sheet, f"Humans stop at {HUMAN_POW}"
    chance, die = pow_chance(rating, sheet.cult_rank), dice.die(100)
    working = f"D100 {die}, needing {chance} or less"
    if die > chance:
        return sheet, working
    gain = STEADY_POW if steady else dice.die(3) - 1
    working += f", {'chosen' if steady else '1D3−1 gives'} {gain}"
    gain = min(gain, HUMAN_POW - rating)
    return (sheet.raised(power, gain) if gain else sheet), working
