"""The skills that the rules name, and the category of each."""

from enum import StrEnum
from functools import lru_cache

from rules.sheets import spoken, weapons


class Category(StrEnum):
    """A group of skills that share a modifier. Weapons and shields go with manipulation."""

    AGILITY = "Agility"
    COMMUNICATION = "Communication"
    KNOWLEDGE = "Knowledge"
    MAGIC = "Magic"
    MANIPULATION = "Manipulation"
    PERCEPTION = "Perception"
    STEALTH = "Stealth"


_SKILLS = {
    Category.AGILITY: "Boat, Climb, Dodge, Drive, Fly, Jump, Ride, Swim",
    Category.COMMUNICATION: (
        "Act, Art, Bargain, Charm, Dance, Disguise, Fast Talk, Intimidate, Intrigue, Orate, Sing, "
        "Speak, Tradetalk"
    ),
    Category.KNOWLEDGE: (
        "Alchemy, Battle, Bureaucracy, Customs, Evaluate, Farm, First Aid, Game, Herd, "
        "Library Use, Lore, Manage Household, Peaceful Cut, Read/Write, Read, Shiphandling, "
        "Survival, Treat Disease, Treat Poison"
    ),
    Category.MAGIC: (
        "Meditate, Prepare Corpse, Sense Assassin, Sense Chaos, Spirit Combat, Spirit Dance, "
        "Spirit Lore, Spirit Travel, Understand Herd Beast, Worship, Cult Rituals"
    ),
    Category.MANIPULATION: "Conceal, Craft, Devise, Play Instrument, Play, Sleight",
    Category.PERCEPTION: "Insight, Listen, Scan, Search, Smell, Track",
    Category.STEALTH: "Hide, Move Quietly",
}
CATEGORIES = {name: each for each, listed in _SKILLS.items() for name in listed.split(", ")}
_BY_WORDS = {spoken.words(name): category for name, category in CATEGORIES.items()}


@lru_cache(maxsize=4096)
def category_of(name: str) -> Category | None:
    """Find the category of a skill that the rules name, with any speciality; else None."""
    general = name.partition("(")[0].partition(",")[0]
    if known := _BY_WORDS.get(spoken.words(general)):
        return known
    first, last = (general.lower().split() or [""])[0], (general.lower().split() or [""])[-1]
    if last in ("lore", "customs") or first in ("read", "read/write", "r/w", "customs", "lore"):
        return Category.KNOWLEDGE
    if first in ("speak", "ride", "drive", "craft", "play", "worship", "insight", "evaluate"):
        return CATEGORIES[first.title()]
    return Category.MANIPULATION if weapons.is_weapon(name) else None
