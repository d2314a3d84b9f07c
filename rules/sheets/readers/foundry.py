"""An actor exported from Foundry VTT's RuneQuest system, in its 2022 or its 2023 shape."""

import re
from collections.abc import Callable
from typing import Annotated, Any

from pydantic import AfterValidator, AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field
from pydantic.alias_generators import to_camel

from rules.errors import Refusal
from rules.files.documents import reading
from rules.names import fold
from rules.rounding import divided_up
from rules.sheets.abilities import CHARACTERISTICS, Kind
from rules.sheets.character import Hero
from rules.sheets.readers.draft import SheetDraft
from rules.sheets.readers.reading import Reading
from rules.sheets.sheet import MAX_VALUE

MAX_ITEMS = 3_000

_Number = Annotated[int, BeforeValidator(lambda v: v or 0), Field(ge=-MAX_VALUE, le=MAX_VALUE)]
_Words = Annotated[str, BeforeValidator(lambda value: value or "")]
_Keyword = Annotated[_Words, AfterValidator(fold)]
_SYSTEM = AliasChoices("system", "data")
_DEX_BASES = {"Dodge": 2, "Jump": 3}


def _primary(value: int) -> int:
    return 5 * (divided_up(value, 4) - 3) if value else 0


def _secondary(value: int) -> int:
    return -5 if 0 < value <= 4 else max(0, _primary(value) - 5)


_Terms = dict[str, tuple[int, Callable[[int], int]]]
_HANDS: _Terms = {
    "STR": (1, _secondary),
    "DEX": (1, _primary),
    "INT": (1, _primary),
    "POW": (1, _secondary),
}
_WITS: _Terms = {"INT": (1, _primary), "POW": (1, _secondary)}
_CATEGORIES: dict[str, _Terms] = {
    "agility": {
        "STR": (1, _secondary),
        "SIZ": (-1, _secondary),
        "DEX": (1, _primary),
        "POW": (1, _secondary),
    },
    "communication": {"INT": (1, _secondary), "POW": (1, _secondary), "CHA": (1, _primary)},
    "knowledge": _WITS,
    "perception": _WITS,
    "magic": {"POW": (1, _primary), "CHA": (1, _secondary)},
    "manipulation": _HANDS,
    "meleeweapons": _HANDS,
    "missileweapons": _HANDS,
    "naturalweapons": _HANDS,
    "shields": _HANDS,
    "stealth": {
        "DEX": (1, _primary),
        "SIZ": (-1, _primary),
        "INT": (1, _primary),
        "POW": (-1, _secondary),
    },
}
"""The sign and the weight of each characteristic in each skill category's modifier."""


class _Loose(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, defer_build=True)


class _Gauge(_Loose):
    value: Annotated[int, Field(ge=-MAX_VALUE, le=MAX_VALUE)] | None = None
    max: _Number = 0


class _Attributes(_Loose):
    magic_points: _Gauge = Field(default_factory=_Gauge)
    hero_points: _Number = 0
    is_creature: bool | None = None


class _System(_Loose):
    characteristics: dict[str, _Gauge]
    attributes: _Attributes = Field(default_factory=_Attributes)


class _Details(_Loose):
    chance: _Number = 0
    rune_type: str | dict[str, Any] | None = None
    passion: _Words = ""
    subject: _Words = ""
    skill_name: _Words = ""
    specialization: _Words = ""
    category: _Keyword = ""
    base_chance: _Number = 0
    gained_chance: _Number = 0
    learned_chance: _Number = 0
    deity: _Words = ""
    rune_points: _Gauge = Field(default_factory=_Gauge)
    points: _Number = 0


class _Item(_Loose):
    name: str
    type: _Keyword
    system: dict[str, Any] = Field(default_factory=dict, validation_alias=_SYSTEM)


class _Actor(_Loose):
    name: str
    system: _System = Field(validation_alias=_SYSTEM)
    items: list[_Item] = Field(default_factory=list, max_length=MAX_ITEMS, fail_fast=True)


def read(document: dict[str, Any]) -> Reading:
    system = document.get("system", document.get("data"))
    if not (isinstance(system, dict) and "characteristics" in system):
        raise Refusal("That JSON is neither Godtime's export nor a RuneQuest actor from Foundry.")
    with reading("that Foundry export"):
        actor = _Actor.model_validate(document)
    draft, attributes = SheetDraft(actor.name.strip()), actor.system.attributes
    for name, word in CHARACTERISTICS.items():
        if (given := actor.system.characteristics.get(word.lower())) and given.value is not None:
            draft.rate(name, given.value)
    for item in actor.items:
        if item.type in ("rune", "passion", "skill", "cult", "runemagic", "spiritmagic"):
            with reading(f"“{item.name[:80]}”"):
                details = _Details.model_validate(item.system)
            _take(draft, item, details, creature=bool(attributes.is_creature))
        else:
            draft.skip("hit locations" if item.type == "hitlocation" else item.name)
    if draft.empty:
        raise Refusal("That actor has no characteristics or abilities that I know.")
    if (left := attributes.magic_points.value) is not None:
        draft.details["mp"] = max(0, left)
        if left > (power := draft.abilities[Kind.CHARACTERISTIC].get("POW", 0)):
            draft.skip(f"{left - power} MP above the maximum of {power}")
    points = max(0, attributes.hero_points)
    draft.hero = Hero(points=points, maximum=points)
    return draft.finish()


def _take(draft: SheetDraft, item: _Item, details: _Details, *, creature: bool) -> None:
    match item.type:
        case "rune" if _rune_type(details) == "technique":
            draft.skip(item.name)
        case "rune":
            draft.rate(item.name.partition(" (")[0], details.chance, Kind.RUNE)
        case "passion":
            name = _special(details.passion, details.subject) or item.name
            draft.rate(name, details.chance, Kind.PASSION)
        case "skill":
            name = _special(details.skill_name, details.specialization)
            total = _total(details, draft.abilities[Kind.CHARACTERISTIC], creature=creature)
            draft.rate(name or re.sub(r" - \w+$", "", item.name), total, Kind.SKILL)
        case "cult" if "cult" in draft.details:
            draft.skip(f"a second cult, {item.name}")
        case "cult":
            most = max(0, details.rune_points.max, details.rune_points.value or 0)
            draft.detail("Cult", details.deity or item.name)
            draft.detail("Rune points", f"{max(0, details.rune_points.value or 0)} of {most}")
        case "runemagic":
            draft.detail("Rune spell", item.name)
        case _:
            points = f" {details.points}" if details.points > 1 else ""
            draft.detail("Spirit spell", item.name.removesuffix(points) + points)


def _rune_type(details: _Details) -> object:
    given = details.rune_type
    return given.get("type") if isinstance(given, dict) else given


def _special(name: str, speciality: str) -> str:
    """A speciality that was never chosen is `...`."""
    return f"{name} ({speciality})" if name and speciality.strip(" .…") else name


def _total(skill: _Details, characteristics: dict[str, int], *, creature: bool) -> int:
    """Foundry stores no total. The older `learnedChance` includes the base."""
    base = skill.base_chance
    if skill.skill_name in _DEX_BASES:
        base = _DEX_BASES[skill.skill_name] * characteristics.get("DEX", 0)
    trained = max(base + skill.gained_chance, skill.learned_chance)
    terms = {} if creature else _CATEGORIES.get(skill.category, {})
    modifier = sum(sign * by(characteristics.get(name, 0)) for name, (sign, by) in terms.items())
    return max(0, trained + modifier) if trained else 0
