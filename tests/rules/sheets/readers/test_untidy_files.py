"""Files as people and their programs save them read as the tidy ones do."""

from unicodedata import normalize

import pytest

from rules.sheets.readers import read_file

LOCATIONS = "Location,D20,Armor/HP\nTail,1-6,2/3\nLeft Hind Leg,7,2/4\nHead,8-20,1/5\n"
WEAPONS = "Weapon,%,Damage,SR\nMaul,40,2D8,5\nGoad,55,1D4,7\n"


def read(text, file="Imp.csv"):
    (reading,) = read_file(text.encode(), file)
    return reading


@pytest.mark.parametrize("empty", ["", "  ", ",,"])
def test_an_empty_row_does_not_end_a_table(empty):
    body = read(LOCATIONS.replace("\nLeft", f"\n{empty}\nLeft") + f"{empty}\nPOW,9")
    found = [each[:5] for each in body.sheet.body().locations]
    assert found == [("Tail", 1, 6, 3, 2), ("Left Hind Leg", 7, 7, 4, 2), ("Head", 8, 20, 5, 1)]
    assert (body.sheet.characteristics, body.doubts) == ({"POW": 9}, ())
    armed = read(WEAPONS.replace("\nGoad", f"\n{empty}\nGoad") + f"{empty}\nDamage bonus,1D4")
    goad = armed.sheet.weapon("Goad")
    assert (goad.chance, goad.damage, goad.strike_rank) == (55, "1D4", 7)
    assert (len(armed.sheet.weapons), armed.sheet.damage_bonus) == (2, "1D4")


def test_accents_that_are_stored_apart_from_their_letters():
    table = read(normalize("NFD", LOCATIONS.replace("Tail", "Queue épaisse")))
    assert (table.sheet.locations[0].name, table.doubts) == ("Queue épaisse", ())
    block = read(normalize("NFD", "Zoë\nPOW 9\nHit Locations\nTête 1-20 2/9"), "a.txt")
    assert (block.name, block.sheet.locations[0].name, block.doubts) == ("Zoë", "Tête", ())


def test_control_characters_in_a_cell_are_no_part_of_a_name():
    assert read(LOCATIONS.replace("Tail", "Tail\0")).sheet.locations[0].name == "Tail"


def test_neither_dice_nor_an_upper_header_is_a_name():
    creature = read("STR,CON,POW\n3D6+6,2D6+6,7")
    assert (creature.name, creature.sheet.characteristics) == (
        "Imp",
        {"STR": 17, "CON": 13, "POW": 7},
    )
    assert read(f",Values,\n{LOCATIONS}").name == "Imp"
