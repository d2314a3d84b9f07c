"""What follows from other values goes on following them after a CSV export and import."""

import pytest

from rules.files.csv_out import write_csv
from rules.sheets import portable
from rules.sheets.body import LocationLine, whole_table
from rules.sheets.character import Character
from rules.sheets.readers import read_file
from rules.sheets.sheet import Bonus, Sheet
from rules.sheets.weapons import WeaponLine

ARMED = Sheet(
    characteristics={"STR": 14, "CON": 11, "SIZ": 11, "DEX": 10, "INT": 9, "POW": 12, "CHA": 9},
    runes={"Air": 70, "Moon": 20},
    skills={"Broadsword": 60, "Javelin": 40, "Fist": 50, "Sling": 30},
    weapons=tuple(WeaponLine(name=name) for name in ("Broadsword", "Javelin", "Fist", "Dagger")),
    worn_armour=2,
    locations=tuple(whole_table([LocationLine(name="Head", low=19, high=20, armour=5)])),
)
GIFTS = tuple(Bonus(source="a gift", ability=e, amount=9) for e in ("STR", "CON", "DEX", "POW"))


def read_back(sheet):
    (reading,) = read_file(write_csv(portable.rows(Character(name="Orla", sheet=sheet))), "a.csv")
    return reading


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"bonuses": GIFTS},
        {"lunar": True},
        {"runes": {"Mastery": 12}},
        {"put_away": ("Sling",)},
        {"characteristics": {"POW": 12}},
        {"characteristics": {"STR": 3, "CON": 3, "SIZ": 3, "DEX": 3}},
        {"locations": (LocationLine(name="Body", low=1, high=20),)},
    ],
)
def test_a_sheet_comes_back_as_it_was(changes):
    sheet = ARMED.but(**changes)
    reading = read_back(sheet)
    assert (reading.new_sheet(), reading.doubts) == (sheet.but(bonuses=()), ())
    assert reading.onto(sheet) == sheet
