"""The spells that a reader knows by name, to tell them from headings and prose."""

from rules.names import fold
from rules.sheets import spells

_SPIRIT_MAGIC = (
    "Befuddle, Binding Enchantment, Bladesharp, Bludgeon, Coordination, Countermagic, Darkwall, "
    "Demoralize, Demoralise, Dispel Magic, Disruption, Distraction, Dullblade, Extinguish, "
    "Fanaticism, Farsee, Firearrow, Fireblade, Glamour, Glue, Heal, Healing, Ignite, Ironhand, "
    "Lantern, Light, Mobility, Multimissile, Parry, Protection, Repair, Rivereyes, Second Sight, "
    "Shimmer, Silence, Sleep, Slow, Speedart, Spirit Binding, Spirit Screen, Strength, Vigor, "
    "Vigour, Visibility"
)
_RUNE_MAGIC = (
    "Absorption, Analyze Magic, Arouse Passion, Axe Trance, Berserker, Catseye, Charisma, "
    "Clairvoyance, Claws, Cloud Call, Cloud Clear, Crush, Dark Walk, Divination, Earth Shield, "
    "Earthpower, Extension, Face Chaos, Fear, Fearless, Fireshield, Flight, Harmony, Impede Chaos, "
    "Inviolable, Invisibility, Knowledge, Leap, Lie, Lightning, Lock, Madness, Mindblast, "
    "Mist Cloud, Morale, Multispell, Oath, Path Watch, Rain, Reflection, Regrow Limb, "
    "Restore Health, Resurrect, Safe, Sanctify, Sever Spirit, Shield, Slash, Soul Sight, "
    "Spell Trading, Spirit Block, Sunbright, Sunspear, Sureshot, Sword Trance, Teleportation, "
    "Thunderbolt, Translate, True Sword, Truespeak, Turn Undead, Warding, Wind Warp, Wind Words, "
    "Bless Crops, Command Cult Spirit, Dismiss Magic, Heal Body, Heal Wound, Summon Cult Spirit"
)
_IS_RUNE_MAGIC = {
    **dict.fromkeys(map(fold, _SPIRIT_MAGIC.split(",")), False),
    **dict.fromkeys(map(fold, _RUNE_MAGIC.split(",")), True),
}
_FAMILIES = {
    **dict.fromkeys(("detect", "control"), False),
    **dict.fromkeys(
        ("bless", "command", "cure", "dismiss", "find", "heal", "summon", "true"), True
    ),
}
"""The first words of whole families of spells."""


def is_rune_magic(entry: str) -> bool | None:
    """Whether a known spell is Rune magic, and None for any other text."""
    name = spells.split(entry)[0].partition("(")[0]
    first, *others = name.lower().split() or [""]
    if fold(name) in _IS_RUNE_MAGIC or not 0 < len(others) < 3:
        return _IS_RUNE_MAGIC.get(fold(name))
    return _FAMILIES.get(first) if "".join(others).isalpha() else None


def is_listed(name: str) -> bool:
    """Whether a spell is known by its whole name, and not only by its family's."""
    return fold(name) in _IS_RUNE_MAGIC


def is_family(name: str) -> bool:
    return name.lower() in _FAMILIES


def is_known(entry: str) -> bool:
    return is_rune_magic(entry) is not None
