"""One sheet of each kind that people write, with the values that it must read as."""

from pathlib import Path

import pytest

from rules.sheets.readers import read_file
from rules.sheets.sheet import Vital

CASES = Path(__file__).parents[3] / "fixtures/sheets/cases"
HEDDA = {"STR": 11, "CON": 12, "SIZ": 13, "DEX": 14, "INT": 15, "POW": 16, "CHA": 10}


def read(file, name=None):
    (reading,) = read_file((CASES / file).read_bytes(), file, name)
    return reading


def abilities(sheet):
    return sheet.runes | sheet.passions | sheet.skills


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("rune-name-twice.txt", {"Air": 70, "Death": 85}),
        ("rune-font.txt", {"Air": 70, "Death": 85}),
        ("obsidian.md", {"Air": 70, "Death": 85, "Loyalty (Heron Fen)": 60, "Scan": 50}),
        ("joint-heading.txt", {"Honor": 60, "Love (Family)": 70}),
        ("heading-after-spells.txt", {}),
        ("base-in-brackets.txt", {"Climb": 60, "Worship (Engizi)": 45}),
        ("comma-in-name.txt", {"Dagger, Throwing": 35, "Dagger": 60, "Shield, Large": 50}),
        ("base-and-total.md", {"Climb": 65, "Scan": 70}),
        ("mirrored-pair.txt", {"Fertility": 25, "Death": 75, "Truth": 70, "Illusion": 30}),
    ],
)
def test_heddas_abilities_are_read_and_nothing_is_in_doubt(name, expected):
    reading = read(name)
    assert (reading.name, reading.sheet.characteristics) == ("Hedda Varn", HEDDA)
    assert (abilities(reading.sheet), reading.doubts) == (expected, ())


def test_a_heading_after_spells_is_no_spell():
    sheet = read("heading-after-spells.txt").sheet
    assert (sheet.spirit_magic, sheet.description) == (("Heal 2",), "Raised among goatherds")


def test_rune_points_after_a_cult_in_brackets():
    sheet = read("base-in-brackets.txt").sheet
    assert (sheet.cult, sheet.rune_points) == ("Engizi", 3)


def test_a_name_with_a_comma_is_found_as_it_is_said():
    assert read("comma-in-name.txt").sheet.ability("Large Shield").value == 50


def test_with_no_name_it_is_the_options_or_the_files():
    assert read("no-name.txt").sheet.characteristics == {"STR": 15, "CON": 12, "POW": 13}
    assert [read("no-name.txt", name=each).name for each in ("Orla", None)] == ["Orla", "no-name"]


def test_a_hero_wars_write_up_has_no_percentages():
    reading = read("hero-wars.txt")
    assert [each.rating for each in reading.ratings] == ["5W2", "17", "3M", "19", "2w"]
    assert (reading.name, abilities(reading.sheet)) == ("Hedda Varn", {})


def test_a_generators_summary():
    reading = read("generator-summary.txt")
    sheet = reading.sheet
    assert (reading.name, sheet.characteristics) == ("Hedda Varn", HEDDA)
    assert (sheet.cult, sheet.cult_rank, sheet.rune_points) == ("Humakt", "initiate", 3)
    assert sheet.runes == {"Air": 70, "Fire": 40, "Death": 85, "Fertility": 15, "Law": 30}
    assert (sheet.passions, sheet.reputation) == ({"Honor": 70, "Loyalty (Clan)": 60}, 10)
    assert sheet.skills == {
        "Climb": 45,
        "Ride (Horse)": 30,
        "Hide": 25,
        "Broadsword": 85,
        "Dagger": 40,
        "Composite Bow": 35,
        "Large Shield": 55,
    }
    assert sheet.category_modifiers == {"Agility": 5, "Stealth": -5, "Manipulation": 10}
    assert (sheet.spirit_magic, sheet.rune_spells) == (("Bladesharp 3", "Heal 1"), ("True Sword",))
    assert (sheet.body().hit_points, sheet.body().location_at(20)[3:5]) == (13, (5, 4))
    assert "A quiet herder." in sheet.description
    assert [each.line for each in reading.doubts] == ["Runes: Air Death Truth"]


def test_a_creature_has_its_averages_rounded_up():
    sheet = read("creature.txt").sheet
    expected = {"STR": 17, "CON": 11, "SIZ": 14, "INT": 13, "POW": 11, "DEX": 7, "CHA": 7}
    assert (sheet.characteristics, sheet.body().hit_points) == (expected, 12)


def test_a_table_of_weapons():
    sheet = read("weapon-table.txt").sheet
    axes = [sheet.weapon(f"Battle Axe ({hands})") for hands in ("1H", "2H")]
    assert [(e.chance, e.damage, e.strike_rank) for e in axes] == [
        (55, "1D8+2", 7),
        (40, "2D6+2", 6),
    ]
    assert (sheet.value("Spirit Combat"), sheet.runes) == (45, {"Air": 70, "Death": 85})


def test_attacks_on_lines_of_their_own():
    reading = read("attack-lines.txt")
    fist = reading.sheet.weapon("Fist")
    assert (reading.name, fist.chance, fist.damage, fist.bonus) == ("Pell Arno", 60, "1D3", "1D4")
    assert reading.sheet.skills == {
        "Fist": 60,
        "Sling": 35,
        "Dodge": 45,
        "Craft (Wheels)": 70,
        "Drive": 55,
        "Fast Talk": 50,
        "Listen": 65,
        "Move Quietly": 40,
        "Track": 30,
    }


def test_an_allied_spirit_is_not_merged_into_its_owner():
    reading = read("allied-spirit.txt")
    sheet = reading.sheet
    assert (sheet.characteristics, sheet.maximum(Vital.MP)) == (HEDDA, 16)
    assert (sheet.skills, sheet.spirit_magic) == ({"Ride (Horse)": 60, "Listen": 40}, ())
    assert "Allied Spirit: Spirit Magic: Befuddle" in [each.line for each in reading.doubts]


def test_spells_keep_their_points():
    points = {each.name: each.points for each in read("spell-points.txt").sheet.spells()}
    assert points == {"Oath": 2, "Demoralize": 2, "Bladesharp": 3, "Protection": 4}


def test_foundrys_names_are_found_as_they_are_said():
    sheet = read("foundry-names.json").sheet
    said = ("Large Shield", "Kick", "Speak Tarshite")
    assert [sheet.ability(name).value for name in said] == [15 + 45, 15 + 25, 50]
    assert sheet.spells() == [("Flood Call", 3, True)]


def test_a_translated_skill_is_known_by_its_id_and_found_by_either_name():
    sheet = read("foundry-translated.json").sheet
    assert [sheet.rating(name).value for name in ("Dodge", "Ducka", "Broadsword")] == [32, 32, 80]


@pytest.mark.parametrize("file", ["hero-wars.txt", "weapon-table.txt", "foundry-names.json"])
def test_a_terminals_colours_and_a_code_block_change_nothing(file):
    text = (CASES / file).read_text()
    escape = "\\u001b" if file.endswith("json") else "\x1b"
    coloured = text.replace("Hedda Varn", f"{escape}[1;32mHedda Varn{escape}[0m")
    for saved in (coloured, f"```text\n{text}```\n"):
        assert read_file(saved.encode(), file) == [read(file)]
