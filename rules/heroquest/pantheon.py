"""The figures that every campaign starts with. A GM's figure of the same name replaces one."""

from functools import cache

from rules.heroquest.figures import Figure, abilities_in
from rules.names import split

# Name: Runes | cult skills | Rune spells
_DEITIES = {
    "Aldrya": "Plant, Earth, Fertility | Plant Lore, Bow, Hide, Listen, First Aid"
    " | Accelerate Growth, Heal Body, Tanglethicket",
    "Argan Argar": "Darkness, Harmony | Bargain, Spear, Evaluate, Read/Write"
    " | Create Shadow, Dark Walk, Safe",
    "Babeester Gor": "Earth, Death | Axe, Battle, Intimidate, Listen, Search, Track"
    " | Axe Trance, Earth Shield, Slash",
    "Chalana Arroy": "Harmony, Fertility | First Aid, Treat Disease, Treat Poison, Plant Lore"
    " | Heal Body, Harmony, Resurrect",
    "Daka Fal": "Man, Spirit | Spirit Combat, Spirit Lore, Orate, Sing"
    " | Axis Mundi, Summon Ancestor, Spirit Guardian",
    "Eiritha": "Beast, Fertility | Herd, Animal Lore, First Aid, Understand Herd Beast"
    " | Bless Animals, Speak with Herd Beasts, Summon Earth Elemental",
    "Engizi": "Water, Movement | Boat, Swim, River Lore, Spear"
    " | Breathe Air/Water, Fireshield, Summon Water Elemental",
    "Ernalda": "Earth, Fertility, Harmony | Dance, Animal Lore, Plant Lore, Insight, Orate, Farm"
    " | Bless Crops, Earthpower, Heal Body",
    "Eurmal": "Disorder, Illusion, Movement | Charm, Conceal, Dodge, Fast Talk, Sleight"
    " | Illusory Sight, Illusory Sound, Reflection",
    "Humakt": "Death, Truth | Sword, Battle, First Aid, Intimidate, Scan, Craft"
    " | Oath, Sever Spirit, True Sword",
    "Issaries": "Harmony, Movement | Bargain, Evaluate, Orate, Ride, Speak"
    " | Lock, Path Watch, Spell Trading",
    "Kyger Litor": "Darkness, Man | Mace, Climb, Darksense Scan, Spirit Combat"
    " | Blinding, Crush, Darksee",
    "Lhankor Mhy": "Truth, Stasis | Lore, Read/Write, Evaluate, Library Use, Alchemy"
    " | Analyze Magic, Knowledge, Truespeak",
    "Magasta": "Water, Death, Movement | Boat, Shiphandling, Swim, Spear"
    " | Breathe Air/Water, Summon Water Elemental, Whirlpool",
    "Maran Gor": "Earth, Death, Disorder | Axe, Mace, Climb, Dance, Intimidate, Scan"
    " | Blast Earth, Create Fissure, Shake Earth",
    "Odayla": "Air, Beast | Track, Peaceful Cut, Hide, Move Quietly, Survival, Javelin"
    " | Bear's Skin, Bear's Strength, Claws",
    "Orlanth": "Air, Movement | Sword, Orate, Battle, Scan, Sing, Stormspeech"
    " | Flight, Lightning, Thunderbolt",
    "Red Goddess": "Moon, Chaos, Fertility | Meditate, Orate, Insight, Spirit Combat"
    " | Chaos Gift, Madness, Mindblast",
    "Seven Mothers": "Moon, Fertility, Death | Kopis, Insight, Listen, Read/Write, Speak"
    " | Madness, Mindblast, Reflection",
    "Storm Bull": "Air, Beast, Death | Sense Chaos, Axe, Sword, Intimidate, Ride, Scan"
    " | Berserker, Face Chaos, Impede Chaos",
    "Vinga": "Air, Movement | Sword, Spear, Javelin, Orate, Battle, Scan | Flight, Leap, Lightning",
    "Waha": "Death, Man | Peaceful Cut, Ride, Herd, Spirit Combat, Track, Lance"
    " | Axis Mundi, Discorporation, Shield",
    "Yelm": "Fire, Fertility, Death | Bow, Ride, Orate, Celestial Lore, Play Instrument"
    " | Cloud Clear, Sureshot, Summon Fire Elemental",
    "Yelmalio": "Fire, Truth, Light | Pike, Spear, Bow, Celestial Lore, Listen, Scan"
    " | Catseye, Shield, Sunbright",
    "Yinkin": "Air, Beast | Charm, Climb, Hide, Listen, Move Quietly, Track"
    " | Catseye, Charisma, Claws",
    "Zorak Zoran": "Darkness, Death, Disorder | Mace, Maul, Battle, Conceal, Intimidate"
    " | Berserker, Crush, Seal Wound",
}

# Name: Runes | famous skills
_MORTALS = {
    "Arkat": "Death, Darkness, Mastery | Sword, Battle",
    "Harmast Barefoot": "Air, Movement | Survival, Cult Lore",
    "Heort": "Air, Man | Orate, Spirit Combat",
    "Sartar": "Movement, Harmony | Orate, Bargain",
}


@cache
def starters() -> dict[str, Figure]:
    return {name: _figure(name, row) for name, row in (_DEITIES | _MORTALS).items()}


def _figure(name: str, row: str) -> Figure:
    runes, skills, *spells = row.split("|")
    return Figure(
        name=name,
        runes=abilities_in(runes),
        skills=abilities_in(skills),
        spells=tuple(split("".join(spells))),
        mortal=name in _MORTALS,
    )
