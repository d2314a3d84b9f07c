"""The labels that people put on sheets, and how they separate the entries under one."""

import re

from rules.names import fold
from rules.sheets.abilities import Kind
from rules.sheets.skills import Category

POINTS = {
    "hero": ("Hero Points",),
    "rune_points": ("Rune points", "RP", "Rune Pts"),
    "max_mp": ("Magic Points", "MP", "MPs", "Maximum MP", "Max MP"),
    "max_dp": ("Determination Points", "DP", "Maximum DP"),
    "mp": ("Current MP",),
    "dp": ("Current DP",),
    "fetch_mp": ("Fetch MP",),
    "spirit_armour": ("Spirit armour", "Spirit armor"),
    "social_armour": ("Social armour", "Social armor"),
    "hit_points": ("Hit Points", "HP", "HPs", "Total Hit Points", "Total HP", "Max HP", "THP"),
    "healing_rate": ("Healing Rate", "Heal Rate"),
    "dex_rank": ("DEX SR", "DEX Strike Rank", "DEX rank", "DEX SRM", "SR DEX", "SR (DEX)"),
    "siz_rank": ("SIZ SR", "SIZ Strike Rank", "SIZ rank", "SIZ SRM", "SR SIZ", "SR (SIZ)"),
    "natural_armour": ("Natural armour", "Natural armor"),
    "worn_armour": ("Worn armour", "Worn armor"),
    "reputation": ("Reputation", "Rep"),
}
DICE = {
    "spirit_damage": ("Spirit Combat Damage", "Spirit damage"),
    "social_damage": ("Social damage",),
    "damage_bonus": ("Damage Bonus", "DB", "Dmg Bonus", "Damage Modifier", "Damage Mod"),
}
_TEXTS = {
    "name": ("Name", "Character", "Character name", "Adventurer"),
    "cult": ("Cult", "Cults", "Religion", "Initiate of Cult"),
    "cult_rank": ("Cult rank", "Cult status"),
    "lunar": ("Lunar",),
    "armour": ("Armour", "Armor", "AP", "Armour points", "Armor points", "Armour worn"),
    "rune_spells": (
        "Rune spells",
        "Rune magic",
        "Special Rune magic",
        "Rune spell",
        "Divine magic",
    ),
    "spirit_magic": ("Spirit magic", "Spirit spells", "Spirit spell", "Battle magic"),
    "spells": ("Spells",),
    "geases": ("Geases", "Geasa", "Geas"),
    "description": (
        *("Description", "Background", "History", "Biography", "Bio", "Backstory", "Story"),
        *("Appearance", "Personality", "Concept", "Family History"),
    ),
    "origins": (
        *("Homeland", "Occupation", "Species", "Race", "Culture", "Tribe", "Clan"),
        *("Gender", "Sex", "Age", "Born"),
    ),
}
_ARMS = (
    *("Weapons", "Weapon", "Melee", "Ranged", "Missile", "Shield", "Shields", "Attacks", "Combat"),
    *("Melee weapons", "Missile weapons", "Natural weapons", "Ranged weapons"),
)
_GROUPS = {
    **{str(each): each for each in Category},
    **dict.fromkeys(_ARMS, Category.MANIPULATION),
}
_LISTS = {
    Kind.CHARACTERISTIC: ("Characteristics", "Characteristic", "Stats", "Attributes", "Statistics"),
    Kind.RUNE: ("Runes", "Rune", "Elemental Runes", "Power Runes", "Form Runes", "Elements"),
    Kind.PASSION: ("Passions", "Passion"),
    Kind.SKILL: (
        *("Skills", "Skill", "Abilities", "Languages", "Lores"),
        *_GROUPS,
        *(f"{group} skills" for group in _GROUPS),
    ),
}
_LOCATIONS = ("Hit Locations", "Hit Location", "Locations", "Location")
UNKEPT_NUMBERS = (
    *(
        "Move",
        "MOV",
        "Move Rate",
        "Movement Rate",
        "Ground",
        "ENC",
        "Max ENC",
        "Encumbrance",
        "Fatigue",
        "FP",
    ),
    *("Strike Rank", "Base SR", "SR", "Ransom", "Income", "Current HP", "Level", "XP", "ID"),
)
_OWNED = (
    *("Equipment", "Gear", "Inventory", "Possessions", "Magic Items", "Treasures", "Treasure"),
    *("Money", "Wealth", "Lunars", "Coins", "Holdings"),
)
_UNKEPT_TEXTS = (
    *("Player", "Type", "Standard of Living", "Height", "Weight", "Handedness", "Notes", "Note"),
    *("Sorcery", "Tactics", "Combat Notes"),
    *_OWNED,
)

_DETAILS = POINTS | DICE | _TEXTS
DETAILS = {fold(label): field for field, labels in _DETAILS.items() for label in labels}
"""What is on a sheet besides abilities: each label, folded, with the field that it fills."""
LISTS = {fold(label): kind for kind, labels in _LISTS.items() for label in labels}
"""The headings of lists of abilities."""
CATEGORIES = {
    fold(f"{group}{word}"): each
    for group, each in _GROUPS.items()
    for word in ("", "skills", "modifier", "bonus")
}
ARMS = frozenset(map(fold, _ARMS))
LOCATIONS = frozenset(map(fold, _LOCATIONS))
NOT_KEPT = frozenset(map(fold, (*UNKEPT_NUMBERS, *_UNKEPT_TEXTS)))
"""What may look like an ability, and is none."""
OWNED = frozenset(map(fold, (*_OWNED, "Ransom")))
"""Those of them that list possessions. The others have no place on a sheet here."""
SPELL_LISTS = ("rune_spells", "spirit_magic", "spells")

_KNOWN = DETAILS.keys() | LISTS.keys() | LOCATIONS | NOT_KEPT
_QUALIFIED = (
    *("skills", "abilities", "runes", "passions", "attacks", "weapons"),
    *("stats", "statistics", "characteristics", "attributes"),
)
_QUALIFIERS = "Other|Notable|Key|Known|Derived|Condition"
_JOINT = re.compile(r" ?(?:&|\band\b|/|\+) ?", re.IGNORECASE)
_COMPANION = re.compile(
    r"\b(?:(?:allied|bound|guardian) spirits?|ally|allies|fetch|familiars?|wyter|mounts?|steed"
    r"|riding \w+|(?:war)?horse|pony|mule|bison|sable|llama|impala|rhino|zebra|shadowcat|alynx"
    r"|dog|hound|pets?|companions?|followers?|sidekick|elemental)\b(?!-)",
    re.IGNORECASE,
)


def any_of(*labels: str) -> str:
    """Make a pattern that matches the longest of some labels that it can."""
    return "|".join(map(re.escape, sorted(labels, key=len, reverse=True)))


ANY_LABEL = "(?:(?:{}) )?(?:{})".format(
    _QUALIFIERS,
    any_of(
        *(label for each in (*_DETAILS.values(), *_LISTS.values()) for label in each),
        *(*_LOCATIONS, *UNKEPT_NUMBERS, *_UNKEPT_TEXTS),
    ),
)

NO_NAME = re.compile(
    r"(?:(?:runequest|rqg?|character|adventurer) )+sheet|(?:exported|printed|updated)\b.*[0-9]",
    re.IGNORECASE,
)
"""A title that stands where a name might."""

CHR = re.compile(r"\bCHR\b")
"""How other games shorten Charisma."""

_PIECE = re.compile(r"(?:\([^()]*\)|(?<=\d),(?=\d+\b)|[^,;|•·])+")


def meant_by(heading: str) -> str | None:
    """Find the known label, folded, of a heading such as `Notable Skills`."""
    if fold(heading) in _KNOWN:
        return fold(heading)
    if "," in heading and all(fold(each) in _KNOWN for each in heading.split(",")):
        return meant_by(heading.replace(",", " &"))
    words = heading.split()
    if not 0 < len(words) <= 5 or re.search("[0-9%,.]", heading) or is_companion(heading):
        return None
    if len(joint := _JOINT.split(heading)) > 1:
        known = [label for label in map(meant_by, joint) if label]
        return max(known, key=lambda label: label in LISTS or label in LOCATIONS, default=None)
    if re.fullmatch(_QUALIFIERS, words[0], re.IGNORECASE):
        return meant_by(" ".join(words[1:]))
    if fold(words[-1]) == "spells" and fold("".join(words[:-1])) in DETAILS:
        return fold("".join(words[:-1]))
    return fold(words[-1]) if len(words) == 2 and fold(words[-1]) in _QUALIFIED else None


def is_companion(heading: str) -> bool:
    """Whether a heading is about an allied spirit, a mount or the like."""
    short = len(heading.split()) <= 8 and not re.search("%", heading)
    return short and bool(_COMPANION.search(heading)) and fold(heading) not in _KNOWN


def pieces(text: str) -> list[str]:
    """Split a list into its entries. A comma in brackets, or in a number, separates none."""
    return [piece for found in _PIECE.findall(text) if (piece := found.strip())]
