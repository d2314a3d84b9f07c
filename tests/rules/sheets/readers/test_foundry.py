import json

import pytest

from rules.errors import Refusal
from rules.sheets.readers import read_file
from tests.support.driver import shared_file

WORDS = ("strength", "constitution", "size", "dexterity", "intelligence", "power", "charisma")


def actor(items, stats=(17, 10, 21, 13, 8, 4, 17), shape="system", **attributes):
    characteristics = {word: {"value": value} for word, value in zip(WORDS, stats, strict=True)}
    document = {
        "name": "Brand",
        shape: {"characteristics": characteristics, "attributes": attributes},
        "items": [{"name": name, "type": kind, shape: fields} for name, kind, fields in items],
    }
    return read_file(json.dumps(document).encode())[0]


def skill(name, category, base, **more):
    return name, "skill", {"skillName": name, "category": category, "baseChance": base, **more}


@pytest.mark.parametrize(("year", "sword"), [(2022, 77), (2023, 102)])
def test_real_exports(year, sword):
    (reading,) = read_file(shared_file(f"sheets/foundry-{year}-adventurer.json"))
    expected = {"Air": 90, "Love (RQG)": 83, "Climb": 45, "Dodge": 31, "Hide": 15, "Orate": 10}
    expected["Demo Sword Skill"] = sword
    assert {name: reading.sheet.value(name) for name in expected} == expected


def test_a_real_spirit():
    (reading,) = read_file(shared_file("sheets/foundry-2022-spirit.json"))
    assert reading.new_sheet().characteristics == {"POW": 1, "CHA": 2}


# STR 17, SIZ 21, DEX 13, INT 8, POW 4 and CHA 17 weigh +10, +15, +5, −5, −10 and +10 as primary
# characteristics, and +5, +10, 0, 0, −5 and +5 as secondary ones.
@pytest.mark.parametrize(
    ("category", "modifier"),
    [
        ("agility", 5 - 10 + 5 - 5),
        ("communication", 0 - 5 + 10),
        ("knowledge", -5 - 5),
        ("perception", -5 - 5),
        ("magic", -10 + 5),
        ("manipulation", 5 + 5 - 5 - 5),
        ("shields", 5 + 5 - 5 - 5),
        ("stealth", 5 - 15 - 5 + 5),
    ],
)
def test_a_skill_is_base_and_gain_and_its_categorys_modifier(category, modifier):
    items = [skill("Knack", category, 20, gainedChance=30)]
    assert actor(items).sheet.skills == {"Knack": 50 + modifier}
    assert actor(items, isCreature=True).sheet.skills == {"Knack": 50}


def test_special_bases_and_the_older_shape():
    items = [
        skill("Dodge", "agility", 0),
        skill("Jump", "agility", 0, learnedChance=60),
        skill("Orate", "communication", 0),
        skill("Track", "perception", 5, learnedChance=0),
        skill("Ride", "agility", 5, learnedChance=45, specialization="Bison"),
    ]
    expected = {"Dodge": 21, "Jump": 55, "Orate": 0, "Track": 0, "Ride (Bison)": 40}
    assert actor(items, shape="data").sheet.skills == expected


def test_runes_passions_magic_and_points():
    items = [
        ("Fire/Sky (element)", "rune", {"chance": 60, "runeType": {"type": "element"}}),
        ("Command (technique)", "rune", {"chance": 0, "runeType": {"type": "technique"}}),
        ("Hate", "passion", {"passion": "Hate", "subject": "Chaos", "chance": 70}),
        ("Temple", "cult", {"deity": "Yelmalio", "runePoints": {"value": 1, "max": 3}}),
        ("Catseye", "runeMagic", {"points": 1}),
        ("Heal", "spiritMagic", {"points": 2}),
        ("Rope", "gear", {}),
    ]
    stats = (None, None, None, None, 8, 4, 17)
    reading = actor(items, stats, magicPoints={"value": 3}, heroPoints=2)
    assert reading.sheet.model_dump(exclude_defaults=True) == {
        "characteristics": {"INT": 8, "POW": 4, "CHA": 17},
        "runes": {"Fire": 60},
        "passions": {"Hate (Chaos)": 70},
        "mp": 3,
        "cult": "Yelmalio",
        "rune_points": 1,
        "max_rune_points": 3,
        "rune_spells": ("Catseye",),
        "spirit_magic": ("Heal 2",),
    }
    assert (reading.hero.points, reading.skipped) == (2, ("Command (technique)", "Rope"))


def test_a_broken_item_is_named():
    with pytest.raises(Refusal, match=r"In “Air”, at chance"):
        actor([("Air", "rune", {"chance": "lots"})])
