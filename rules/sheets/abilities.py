"""The kinds of ability, and the several names that one may go by."""

import re
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from rules.names import fold

CHARACTERISTICS = {
    "STR": "Strength",
    "CON": "Constitution",
    "SIZ": "Size",
    "DEX": "Dexterity",
    "INT": "Intelligence",
    "POW": "Power",
    "CHA": "Charisma",
}

RUNES = (
    *("Air", "Darkness", "Earth", "Fire", "Moon", "Water"),
    *("Fertility", "Death", "Harmony", "Disorder", "Truth", "Illusion"),
    *("Stasis", "Movement", "Man", "Beast"),
    *("Chaos", "Dragonewt", "Plant", "Spirit", "Fate", "Infinity"),
    *("Law", "Light", "Luck", "Magic", "Mastery"),
)

COMMON_SKILLS = (
    *("Act", "Art", "Bargain", "Battle", "Boat", "Charm", "Climb", "Conceal", "Craft", "Dagger"),
    *("Dance", "Devise", "Disguise", "Dodge", "Drive", "Evaluate", "Farm", "Fast Talk", "Fist"),
    *("First Aid", "Game", "Grapple", "Herd", "Hide", "Insight", "Intimidate", "Intrigue"),
    *("Javelin", "Jump", "Kick", "Listen", "Meditate", "Move Quietly", "Orate", "Ride", "Scan"),
    *("Search", "Sing", "Sleight", "Sling", "Spirit Combat", "Survival", "Swim", "Track"),
)
"""The skills never taken for a slip or a prefix: Sing is not Sling, nor Battle, Battle Axe."""

_BASE_CHANCES = {
    5: (
        *("Bargain", "Boat", "Composite Bow", "Conceal", "Cult Lore", "Devise", "Fast Talk"),
        *("Herd", "Ride", "Sleight", "Track", "Worship"),
    ),
    10: (
        *("1H Battle Axe", "Battle", "Broadsword", "Dance", "Farm", "First Aid", "Hide"),
        *("Javelin", "Move Quietly", "Orate", "Sing"),
    ),
    15: (
        *("Charm", "Dagger", "Intimidate", "Large Shield", "Medium Shield", "Small Shield"),
        *("Survival", "Swim"),
    ),
    20: ("Insight", "Spirit Combat"),
    25: ("Fist", "Listen", "Scan", "Search"),
    40: ("Climb",),
}
TIMES_DEX = {"Dodge": 2, "Jump": 3}
STANDARD_SKILLS = {
    name: base for base, group in _BASE_CHANCES.items() for name in group
} | dict.fromkeys(TIMES_DEX, 0)
"""The skills that everybody has, whether or not their sheet lists them."""
_RUNE_ALIASES = {
    "Storm": "Air",
    "Dark": "Darkness",
    "Sky": "Fire",
    "Fire/Sky": "Fire",
    "Life": "Fertility",
    "Change": "Movement",
    "Mobility": "Movement",
}

_STANDARD = {
    **{fold(name): name for name in (*CHARACTERISTICS, *RUNES)},
    **{fold(word): name for name, word in CHARACTERISTICS.items()},
    **{fold(alias): name for alias, name in _RUNE_ALIASES.items()},
}

_SYNONYMS = {"cultrituals": "worship", "lorecult": "cultlore", "honour": "honor"}
_PASSION = re.compile(r"(devotion|fear|hate|honou?r|love|loyalty)\b", re.IGNORECASE)


class Kind(StrEnum):
    """Where an ability stands on a sheet."""

    CHARACTERISTIC = "characteristic"
    RUNE = "Rune"
    PASSION = "Passion"
    SKILL = "skill"


class Ability(NamedTuple):
    """An ability's name and kind, and its value with every gift and item counted."""

    name: str
    kind: Kind
    value: int


@lru_cache(maxsize=8192)
def standard_name(typed: str) -> str | None:
    """Name a Rune or a characteristic as the rules do: `Air` for `storm rune`. Else None."""
    return _STANDARD.get(fold(typed).removesuffix("rune"))


@lru_cache(maxsize=8192)
def ability_key(typed: str) -> str:
    """Make a key that is equal for any two names of one ability: `Cult Rituals` and `worship`."""
    key = fold(standard_name(typed) or typed)
    for synonym, usual in _SYNONYMS.items():
        if key.startswith(synonym):
            return usual + key.removeprefix(synonym)
    return key


@lru_cache(maxsize=1024)
def standard_skill(typed: str, dex: int) -> Ability | None:
    """Find a skill that everybody has, at its base chance, with any speciality: `Ride (Bison)`."""
    general, bracket, speciality = typed.strip().partition("(")
    for name, base in STANDARD_SKILLS.items():
        whole = ability_key(name) == ability_key(typed)
        if whole or ability_key(name) == ability_key(general):
            written = name if whole else f"{name} {bracket}{speciality}"
            return Ability(written, Kind.SKILL, base + dex * TIMES_DEX.get(name, 0))
    return None


def usual_kind(name: str) -> Kind:
    """Give the kind that a name implies. Whatever is not known to be anything else is a skill."""
    if standard := standard_name(name):
        return Kind.CHARACTERISTIC if standard in CHARACTERISTICS else Kind.RUNE
    return Kind.PASSION if _PASSION.match(name.strip()) else Kind.SKILL


def is_well_known(name: str) -> bool:
    """Whether a name is surely an ability's, with no heading or % sign to say so."""
    common = name.partition("(")[0].strip().title() in COMMON_SKILLS
    return common or usual_kind(name) is not Kind.SKILL


def unlisted(name: str, value: int) -> str:
    """Label an ability that the sheet doesn't list, for a roll's sum."""
    return f"{name} ({'base chance' if value else 'not on the sheet'})"
