import json

import pytest

from rules.errors import Refusal
from rules.sheets.readers import read_file
from tests.support.driver import shared_file

WORDS = ("strength", "constitution", "size", "dexterity", "intelligence", "power", "charisma")


def flags(rqid=None):
    return {"rqg": {"documentRqidFlags": {"id": rqid}}} if rqid else {}


def actor(items, stats=(17, 10, 21, 13, 8, 4, 17), shape="system", **attributes):
    characteristics = {word: {"value": value} for word, value in zip(WORDS, stats, strict=True)}
    document = {
        "name": "Brand",
        shape: {"characteristics": characteristics, "attributes": attributes},
        "items": [
            {"name": name, "_id": name, "type": kind, shape: fields, "flags": flags(*rqid)}
            for name, kind, fields, *rqid in items
        ],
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
    blade = reading.sheet.weapon("Demo Sword")
    assert (blade.chance, blade.damage, blade.strike_rank, blade.hit_points) == (
        sword,
        "1D6",
        7,
        10,
    )
    assert [each.armour for each in reading.sheet.body().locations] == [1, 1, 0, 0, 0, 0, 0]
    assert (reading.sheet.reputation, reading.sheet.cult_rank) == (5, "lay member")
    assert reading.sheet.description.startswith("This is a place")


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
    assert reading.sheet.model_dump(exclude={"category_modifiers"}, exclude_defaults=True) == {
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
    assert (reading.hero.points, reading.skipped) == (2, ("Command (technique)",))
    assert reading.parts == {"possessions": {"counts": {"Rope": 1}}}


def test_a_broken_item_is_named():
    with pytest.raises(Refusal, match=r"In “Air”, at chance"):
        actor([("Air", "rune", {"chance": "lots"})])


def usage(damage, rank=0, kind="impale"):
    manoeuvres = [{"damageType": "parry"}, {"damageType": kind}]
    return {"skillId": "Pike", "damage": damage, "strikeRank": rank, "combatManeuvers": manoeuvres}


def test_a_weapon_has_a_line_for_each_way_to_hold_it():
    grips = {"oneHand": usage("1d6+1", 2), "twoHand": usage("1d8+db", 1), "missile": usage("1d6")}
    items = [
        skill("Pike", "meleeWeapons", 10, gainedChance=40),
        ("Ash spear", "weapon", {"usage": grips, "hitPoints": {"value": 4, "max": 9}}),
        ("Wand", "weapon", {"usage": {"oneHand": usage("special")}}),
    ]
    reading = actor(items)
    found = [(e.name, e.chance, e.full_damage, e.strike_rank) for e in reading.sheet.arms()[:3]]
    assert found == [
        ("Ash spear (1H)", 50, "1D6+1+1D6", 2 + 1 + 2),
        ("Ash spear (2H)", 50, "1D8+1D6", 2 + 1 + 1),
        ("Ash spear (thrown)", 50, "1D6+1D6/2", 2),
    ]
    assert reading.sheet.weapon("Ash spear (1H)")[5:] == ("impaling", "melee", 5, 9)
    assert [each.line for each in reading.doubts] == ["Weapons: Wand special"]


def test_a_locations_armour_is_its_own_and_what_is_worn_on_it():
    items = [
        ("Body", "hitLocation", {"dieFrom": 1, "dieTo": 15, "baseHpDelta": 2, "naturalAp": 1}),
        ("Head", "hitLocation", {"dieFrom": 16, "dieTo": 20, "naturalAp": 1}),
        ("Cap", "armor", {"hitLocations": ["Head"], "absorbs": 3, "equippedStatus": "equipped"}),
        ("Helm", "armor", {"hitLocations": ["Head"], "absorbs": 5, "equippedStatus": "carried"}),
    ]
    found = [each[:5] for each in actor(items).sheet.body().locations]
    assert found == [("Body", 1, 15, 4 + 2, 1), ("Head", 16, 20, 4, 1 + 3)]


def test_wounds_are_named_as_left_out():
    items = [
        ("Body", "hitLocation", {"dieFrom": 1, "dieTo": 15, "wounds": [3]}),
        ("Head", "hitLocation", {"dieFrom": 16, "dieTo": 20, "wounds": []}),
    ]
    assert [each for each in actor(items).skipped if "wounds" in each] == ["the wounds to Body"]


def test_translated_runes_and_passions_and_a_rank():
    items = [
        ("Luft (element)", "rune", {"chance": 60}, "i.rune.air-element"),
        ("Hat", "passion", {"passion": "Hat", "subject": "Kaos", "chance": 70}, "i.passion.hate"),
        (*skill("Rida", "agility", 5, gainedChance=40, specialization="Bison"), "i.skill.ride"),
        ("Orlanth", "cult", {"joinedCults": [{"rank": "runeLord"}]}),
    ]
    sheet = actor(items).sheet
    assert (sheet.runes, sheet.passions) == ({"Air": 60}, {"Hate (Kaos)": 70})
    assert (sheet.skills, sheet.cult_rank) == ({"Ride (Bison)": 40}, "Rune Lord")
    assert sheet.ability("luft").name == "Air"
