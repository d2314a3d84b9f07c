"""The labels that people put on sheets, and how they separate the entries under one."""

import re

from rules.names import fold
from rules.sheets.abilities import Kind

_DETAILS = {
    "name": ("Name", "Character", "Character name", "Adventurer"),
    "cult": ("Cult", "Cults"),
    "lunar": ("Lunar",),
    "hero": ("Hero Points",),
    "rune_points": ("Rune points", "RP"),
    "max_mp": ("Magic Points", "MP", "Maximum MP"),
    "max_dp": ("Determination Points", "DP", "Maximum DP"),
    "mp": ("Current MP",),
    "dp": ("Current DP",),
    "fetch_mp": ("Fetch MP",),
    "spirit_damage": ("Spirit Combat Damage", "Spirit damage"),
    "social_damage": ("Social damage",),
    "spirit_armour": ("Spirit armour", "Spirit armor"),
    "social_armour": ("Social armour", "Social armor"),
    "rune_spells": ("Rune spells", "Rune magic", "Special Rune magic", "Rune spell"),
    "spirit_magic": ("Spirit magic", "Spirit spells", "Spirit spell"),
    "geases": ("Geases", "Geasa", "Geas"),
}
_CATEGORIES = (
    *("Agility", "Communication", "Knowledge", "Magic", "Manipulation", "Perception", "Stealth"),
    *("Weapons", "Melee weapons", "Missile weapons", "Natural weapons", "Shields"),
    *("Languages", "Lores", "Attacks", "Combat"),
)
_LISTS = {
    Kind.CHARACTERISTIC: ("Characteristics", "Characteristic", "Stats", "Attributes"),
    Kind.RUNE: ("Runes", "Rune", "Elemental Runes", "Power Runes", "Form Runes", "Elements"),
    Kind.PASSION: ("Passions", "Passion"),
    Kind.SKILL: (
        *("Skills", "Skill", "Abilities"),
        *_CATEGORIES,
        *(f"{category} skills" for category in (*_CATEGORIES, "Weapon")),
    ),
}
_NOT_KEPT = (
    *("Hit Points", "HP", "Move", "Healing Rate", "Damage Bonus", "Armour", "Armor", "ENC"),
    *("Strike Rank", "Base SR", "DEX SR", "SIZ SR", "SR", "Reputation", "Ransom"),
    *("Age", "Born", "Income", "Player", "Equipment", "Magic Items", "Treasures", "Notes", "Note"),
    *("ID", "Level", "XP"),
)

DETAILS = {fold(label): field for field, labels in _DETAILS.items() for label in labels}
"""What is on a sheet besides abilities: each label, folded, with the field that it fills."""
LISTS = {fold(label): kind for kind, labels in _LISTS.items() for label in labels}
"""The headings of lists of abilities."""
NOT_KEPT = frozenset(map(fold, _NOT_KEPT))
"""What may look like an ability, and is not one in these games."""

_ALL = [label for each in (*_DETAILS.values(), *_LISTS.values(), _NOT_KEPT) for label in each]
ANY_LABEL = "|".join(each.replace(" ", r"\s") for each in sorted(_ALL, key=len, reverse=True))
"""A pattern that matches any label."""

NO_NAME = re.compile(
    r"(?:(?:runequest|rqg?|character|adventurer) )+sheet|(?:exported|printed|updated)\b.*[0-9]",
    re.IGNORECASE,
)
"""A title that stands where a name might."""

_PIECE = re.compile(r"(?:\([^()]*\)|(?<=\d),(?=\d+\b)|[^,;|•·])+")


def pieces(text: str) -> list[str]:
    """Split a list into its entries. A comma in brackets, or in a number, separates none."""
    return [piece for found in _PIECE.findall(text) if (piece := found.strip())]
