from pathlib import Path

import pytest

from rules.errors import Refusal
from rules.sheets.readers import read_file, read_text
from tests.support.driver import shared_file

YANNA = (Path(__file__).parents[3] / "fixtures/sheets/yanna.md").read_text()


def read(text):
    (reading,) = read_text(text)
    return reading


def values(text):
    sheet = read(f"Orla\n{text}").sheet
    return sheet.characteristics | sheet.runes | sheet.passions | sheet.skills


def test_a_real_players_stat_block():
    (reading,) = read_file(shared_file("sheets/orstan.md"), "orstan.md")
    expected = {"DEX": 10, "POW": 12, "Air": 80, "Beast": 60, "Movement": 80}
    expected |= {"Loyalty (White Bull)": 60, "Worship (Orlanth)": 35}
    expected |= {"Speak Other Language (Old Pavic)": 10, "Broadsword": 60}
    assert reading.name == "Orstan the Exemplar"
    assert {name: reading.sheet.value(name) for name in expected} == expected
    assert len(reading.sheet.skills) == 30
    sheet, body = reading.sheet, reading.sheet.body()
    assert (body[:5], sheet.reputation, sheet.cult_rank) == ((11, 2, "1D4", 3, 2), 19, "initiate")
    assert [each.armour for each in body.locations] == [1, 1, 3, 3, 1, 1, 2]
    assert [
        (each.chance, each.damage, each.bonus, each.strike_rank) for each in sheet.arms()[:5]
    ] == [
        *[(70, "1D8+2", "1D4", 8), (65, "1D8+1", "1D4", 7), (65, "1D4", "0", 5)],
        *[(15, "1D6", "1D4", 7), (70, "1D10", "0", 3)],
    ]
    assert (sheet.ability("Speak Tarshite").value, reading.doubts) == (10, ())


def test_markdown_with_wrapped_entries_headings_and_tables():
    reading = read(YANNA)
    stats = {"STR": 9, "DEX": 16, "CON": 12, "POW": 15, "CHA": 14, "SIZ": 10, "INT": 13}
    assert reading.name == "Yanna Reedwalker"
    assert reading.sheet.model_dump(exclude_defaults=True) == {
        "characteristics": stats,
        "runes": {"Water": 75, "Fire": 20, "Man": 45, "Beast": 55, "Stasis": 30, "Movement": 70},
        "passions": {"Honour": 65, "Loyalty (Heron Fen)": 70},
        "skills": {
            "Boat": 80,
            "Swim": 65,
            "Speak Other Language (Boatspeech)": 35,
            "Worship (Engizi)": 40,
            "1H Spear (Short Spear)": 55,
        },
        "category_modifiers": {"Agility": 10, "Communication": 5, "Magic": 5, "Manipulation": 10},
        "reputation": 8,
        "description": "A river guide, age 24.",
        "weapons": ({"name": "Spear", "skill": "1H Spear (Short Spear)", "chance": 65},),
        "cult": "Engizi",
        "rune_points": 4,
        "max_rune_points": 4,
        "rune_spells": ("Breathe Air/Water", "Summon Water Elemental (small, medium)"),
        "spirit_magic": ("Heal 2", "Strength 2", "Mobility"),
    }
    assert (reading.skipped, reading.doubts) == ((), ())


@pytest.mark.parametrize(
    "saved",
    [
        YANNA.replace("\n", "\r\n").encode("utf-16"),
        YANNA.replace("\n", "\r").encode("cp1252"),
        YANNA.replace("\n", "\n\n").encode(),
        YANNA.replace(" ", "\u00a0").encode(),
        YANNA.replace("*", "").replace("- ", "").encode(),
    ],
    ids=["UTF-16", "old Mac", "double-spaced", "hard spaces", "no Markdown"],
)
def test_however_it_is_saved(saved):
    assert read_file(saved, "yanna.txt")[0].sheet == read(YANNA).sheet


@pytest.mark.parametrize(
    "text",
    [
        "STR 14 POW 12 DEX SR 3",
        "pow: 12, str: 14",
        "Strength 14\nPower 12",
        "STR POW\n14 12",
        "STR\tPOW\tDEX SR\n14\t12\t3",
        "| STR | POW |\n|---|---|\n| 14 | 12 |",
        "| STR | 14 |\n| POW | 12 |",
        "Characteristics: STR 14 | POW 12",
        "STR 14 Hit Points: 11\nPOW 12 Move: 8",
        "STR\n14\nPOW\n12",
        "STR\nPOW\n14\n12",
        "Stats: 14 STR 12 POW",
        "Allied spirit: Whisper, INT 9, POW 16\nSTR 14 POW 12\nFetch: POW 7 CHA 9",
        "As rolled: STR 14 POW 12",
    ],
)
def test_characteristics(text):
    assert values(text) == {"STR": 14, "POW": 12}


@pytest.mark.parametrize(
    "text",
    [
        "Runes: Air 80%. Passions: Hate (Trolls, Uz) 60%. Skills: Dodge 45%.",
        "RUNES: air 80\nPASSIONS: Hate (Trolls, Uz) 60\nSKILLS: Dodge 45",
        "## Runes\n* Air: 80%\n## Passions\n* Hate (Trolls, Uz): 60%\n## Skills\n\n* Dodge: 45 %",
        "Air Rune 80%; Hate (Trolls, Uz) 60%; Dodge 45%",
        "Runes Air 80%\nPassions Hate (Trolls,\nUz) 60%\nAgility +5%\nDodge 45% (30% in mail)",
        "Runes: Air 80% Passions: Hate (Trolls, Uz) 60% Skills: Agility (+5%): Dod-\nge 45%",
        "Runes: g Air (80%)\nPassions - Hate (Trolls, Uz).....60%\nSkills: Dodge (22%) 45%",
        "Runes: 80% Air\nSkills: 60% Hate (Trolls, Uz) 45% Dodge",
        "Air 80\nHate (Trolls, Uz) 60\nDodge 45",
    ],
)
def test_lists(text):
    assert values(text) == {"Air": 80, "Hate (Trolls, Uz)": 60, "Dodge": 45}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Runes: Man/Beast 40%/60%", {"Man": 40, "Beast": 60}),
        ("runes: air 90 death 75", {"Air": 90, "Death": 75}),
        ("Skills: Fast-\nTalk 30%, Read/\nWrite 20%", {"Fast-Talk": 30, "Read/Write": 20}),
        ("Attacks: Bite 40% (1D6), SR 7", {"Bite": 40}),
        ("Skills: Scan 50%, Dodge\n42\nTHE BESTIARY\n45%", {"Scan": 50}),
        (
            "Weapon % Damage SR Pts\n1H Axe 90 1D8+2 7 8\nSelf Bow* 45 1D6+1 3 5\n* On foot.",
            {"1H Axe": 90, "Self Bow": 45},
        ),
    ],
)
def test_as_pasted_from_a_book(text, expected):
    assert values(text) == expected


@pytest.mark.parametrize("start", ["Orla ", "Orla, ", "Name: Orla; ", "Character sheet\nOrla\n"])
def test_all_on_one_line(start):
    reading = read(
        f"{start}STR 16 POW 15 Runes: Air 90%, Death 75% Rune Spells: Flight, Lightning "
        "Spirit Magic: Heal 2, Mobility Magic Points: 18"
    )
    assert (reading.name, reading.skipped) == ("Orla", ())
    assert reading.sheet.model_dump(exclude_defaults=True) == {
        "characteristics": {"STR": 16, "POW": 15},
        "runes": {"Air": 90, "Death": 75},
        "rune_spells": ("Flight", "Lightning"),
        "spirit_magic": ("Heal 2", "Mobility"),
        "max_mp": 18,
    }


@pytest.mark.parametrize(
    "doubtful", ["Scan 35+5%", "Scan 25% 60%", "Scan 80.5%", "Scan 80,5%", "Scan −5%", "Scan"]
)
def test_what_is_in_doubt_is_listed_and_not_guessed(doubtful):
    reading = read(f"Orla\nSkills: {doubtful}, Dodge 45%")
    assert reading.sheet.skills == {"Dodge": 45}
    assert [each.line for each in reading.doubts] == [f"Skills: {doubtful}"]


def test_points_that_differ_from_the_rules_are_kept():
    reading = read("Orla\nPOW 12 CHA 13\nMagic Points: 9/15\nSpirit damage: 2d6\nHero Points 2")
    assert (reading.sheet.mp, reading.sheet.max_mp, reading.sheet.spirit_damage) == (9, 15, "2D6")
    assert reading.hero.maximum == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Dear diary, today I met a duck.", "no abilities"),
        ("STR 12 POW 10", "No name"),
        ('Here it is:\n{"name": "Orla", "POW": 12}', "JSON can't be read"),
        (YANNA + YANNA, "more than one stat block"),
        ("Orla\n" + "Air 80% " * 10_000, "at most 60,000"),
    ],
    ids=lambda each: each[:20],
)
def test_refusals(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_text(text)
