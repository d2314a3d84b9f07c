"""The shape of an actor exported from Foundry VTT's RuneQuest system, in 2022 or in 2023."""

from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    AliasChoices,
    AliasPath,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
)
from pydantic.alias_generators import to_camel

from rules.names import fold
from rules.sheets.sheet import MAX_VALUE

MAX_ITEMS = 3_000

_Number = Annotated[int, BeforeValidator(lambda v: v or 0), Field(ge=-MAX_VALUE, le=MAX_VALUE)]
_Words = Annotated[str, BeforeValidator(lambda value: value or "")]
_Keyword = Annotated[_Words, AfterValidator(fold)]
_SYSTEM = AliasChoices("system", "data")


class _Loose(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel, defer_build=True, coerce_numbers_to_str=True
    )


class _Gauge(_Loose):
    value: Annotated[int, Field(ge=-MAX_VALUE, le=MAX_VALUE)] | None = None
    max: _Number = 0


class _Attributes(_Loose):
    magic_points: _Gauge = Field(default_factory=_Gauge)
    hit_points: _Gauge = Field(default_factory=_Gauge)
    hero_points: _Number = 0
    is_creature: bool | None = None


class _Background(_Loose):
    reputation: _Number = 0
    ransom: _Number = 0
    biography: _Words = ""


class _System(_Loose):
    characteristics: dict[str, _Gauge]
    attributes: _Attributes = Field(default_factory=_Attributes)
    background: _Background = Field(default_factory=_Background)


class _Manoeuvre(_Loose):
    damage_type: _Keyword = ""


class Usage(_Loose):
    """One way to hold a weapon."""

    skill_id: _Words = ""
    damage: _Words = ""
    strike_rank: _Number = 0
    combat_maneuvers: list[_Manoeuvre] = Field(default_factory=list)


class _Membership(_Loose):
    rank: _Words = ""


class Details(_Loose):
    """An item's own values. Each type of item has a few of them."""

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
    rank: _Words = ""
    joined_cults: list[_Membership] = Field(default_factory=list)
    points: _Number = 0
    quantity: _Number = 1

    die_from: _Number = 0
    die_to: _Number = 0
    base_hp_delta: _Number = 0
    natural_ap: _Number = 0
    hit_location_type: _Keyword = ""

    equipped_status: _Keyword = "equipped"
    wounds: object = None
    hit_locations: list[str] = Field(default_factory=list)
    absorbs: _Number = 0

    usage: dict[str, Usage] = Field(default_factory=dict)
    hit_points: _Gauge = Field(default_factory=_Gauge)
    is_projectile_weapon: bool | None = None


class Item(_Loose):
    """A skill, a weapon, a spell or anything else that an actor has."""

    name: str
    type: _Keyword
    id: _Words = Field(default="", validation_alias="_id")
    rqid: _Words = Field(
        default="", validation_alias=AliasPath("flags", "rqg", "documentRqidFlags", "id")
    )
    """The item's id in every language, as in `i.skill.fast-talk`."""
    system: dict[str, Any] = Field(default_factory=dict, validation_alias=_SYSTEM)


class Actor(_Loose):
    """A character, a creature or a spirit."""

    name: str
    system: _System = Field(validation_alias=_SYSTEM)
    items: list[Item] = Field(default_factory=list, max_length=MAX_ITEMS, fail_fast=True)
