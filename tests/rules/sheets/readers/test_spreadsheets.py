import io
import zipfile

import pytest
from openpyxl import Workbook

from rules.errors import Refusal
from rules.sheets.readers import read_file

ORLA = {"POW": 12, "Air": 65, "Dodge": 40}


def read(data, filename="Orla.csv"):
    readings = read_file(data.encode() if isinstance(data, str) else data, filename)
    return {r.name: r.sheet.characteristics | r.sheet.runes | r.sheet.skills for r in readings}


def workbook(*sheets):
    book, buffer = Workbook(), io.BytesIO()
    for title, rows in sheets:
        worksheet = book.create_sheet(title)
        for row in rows:
            worksheet.append(row)
        for cell in (c for row in worksheet.rows for c in row if isinstance(c.value, float)):
            cell.number_format = "0%"
    book.save(buffer)
    return buffer.getvalue()


def with_member(name, content):
    buffer = io.BytesIO(workbook(("A", [["POW", 12]])))
    with zipfile.ZipFile(buffer, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return buffer.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "POW,12\nAir,65\nDodge,40",
        "Ability;Value\r\npow;12\r\n;\r\nAIR;65%\r\nDodge;40,0",
        "My sheet\n\nName,Orla\nPOW,12\nRunes\nAir,65 %\nDodge,40\nTotal,117",
        'sep=;\n;"POW";"12"\n;"Air";"65"\n;"Dodge";"40"',
        "Kind,Ability,Base,Total\n,POW,10,12\nRune,Air,5,65\nskill,Dodge,20,40",
        "Name,POW,Air,Dodge\nOrla,12,65,40",
        "The party\n\nplayer\tname\tpow\tair %\tDodge\tAge\n7\tOrla\t12\t65%\t40\t21\n\t\t\n",
        "POW,Air,Dodge\n12,65,40",
        "Party,2024\nID,Name,POW,Air,Dodge\n1,Orla,12,65,40",
        "Character sheet\n# Saved: today\nPOW,12,,Air,65\nSkills,Dodge,40",
    ],
)
def test_one_character_however_it_is_laid_out(text):
    assert read(text) == {"Orla": ORLA}


@pytest.mark.parametrize(
    "text",
    [
        "Our band\n\nName;Orla;Bran\nPOW;12;9\nAir;65%;\nDodge;40;-",
        ",Orla,Bran\nPOW,12,9\nAir,65,\nDodge,40,",
        "Name,Ability,Value\nOrla,POW,12\n,Air,65\nBran,POW,9\nOrla,Dodge,40",
    ],
)
def test_a_party_by_columns_or_in_one_long_list(text):
    assert read(text) == {"Orla": ORLA, "Bran": {"POW": 9}}


def test_one_character_on_several_worksheets():
    data = workbook(
        ("Front", [["Name", "Orla"], ["POW", 12]]),
        ("Runes", [["Air", 65]]),
        ("More", [["Name", "Dodge", "Scan"], ["Orla", 40]]),
        ("Loot", [["Rope", 2], ["Torches", 5]]),
    )
    assert read(data, "a.xlsx") == {"Orla": ORLA}
    assert read_file(data)[0].skipped == ("the worksheet “Loot”",)


def test_a_spreadsheet_saved_as_unicode_text():
    text = "Name\tPOW\tAir\tDodge\r\nOrla\t12\t65%\t40\r\nZoë\t9\t\t-\r\n"
    assert read(text.encode("utf-16"), "party.txt") == {"Orla": ORLA, "Zoë": {"POW": 9}}


def test_a_workbook_with_percentages_and_several_worksheets():
    data = workbook(
        ("Party", [["Our band"], [], ["Name", "POW", "Air", "Dodge"], ["Orla", 12, 0.65, "40%"]]),
        ("Bran", [["POW", 9], ["Earth", 1.15]]),
        ("Notes", [["Buy rope"]]),
    )
    assert read(data, "a.xlsx") == {"Orla": ORLA, "Bran": {"POW": 9, "Earth": 115}}
    assert read_file(data)[0].skipped == ("the worksheet “Notes”",)


REFUSED = {
    "row 2, Dodge is “0.65”": "POW,12\nDodge,0.65",
    "row 1, POW is “twelve”": "POW,twelve\nAir,65",
    "runs from 0 to 9,999": "POW,12\nAir,65000",
    "several numbers": "Ability,Base,Bonus\nPOW,12,9\nAir,65,20",
    "column 3, Air is “0.2”": "Ability,Orla,Bran\nPOW,12,9\nAir,65,0.2",
    "formulas with no results": workbook(("A", [["POW", 12], ["Dodge", "=B1*2"]])),
    "Row 2 has several": "Orla,Bran,Ability\n12,9,POW\n65,20,Air",
    "twice": "Name,POW,Air\nOrla,12,65\norla,9,20",
    "Row 3 has no name": "Name,POW,Air\nOrla,12,65\n,9,20",
    "Line 2": 'POW,12\n"Air,65',
    "50 characters": "Name,POW\n" + "".join(f"Hero {n},9\n" for n in range(51)),
    "3,000 rows": "Air,1\n" * 3_001,
    "Save it as .xlsx": b"\xd0\xcf\x11\xe0",
    "paste it": b"%PDF-1.7",
    "can unpack to": with_member("xl/big.xml", b" " * 20_000_000),
    "entities": with_member("xl/a.xml", b'<!DOCTYPE a [<!ENTITY b "c">]>'),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_refusals_name_the_cause(cause):
    with pytest.raises(Refusal, match=cause):
        read(REFUSED[cause])


BODY = [
    ["Name", "Orla"],
    ["STR", 16, "", "Weapon", "%", "Damage", "SR"],
    ["SIZ", 13, "", "War Axe", 75, "1D8+2+1D4", 6],
    ["Hit points", 15],
    ["Agility", "+5"],
    ["Background", "A smith, and a widow"],
]
LOCATIONS = [["Location", "D20", "Armour", "HP"], ["Head", "19-20", 4, 6]]


@pytest.mark.parametrize(
    "data",
    [
        "\n".join(";".join(map(str, row)) for row in [*BODY, [], *LOCATIONS]).encode(),
        workbook(("Front", BODY), ("Hit Locations", LOCATIONS)),
    ],
    ids=["CSV", "xlsx"],
)
def test_tables_of_weapons_and_hit_locations_beside_the_abilities(data):
    (reading,) = read_file(data, "a.csv")
    sheet = reading.sheet
    assert (sheet.skills, sheet.category_modifiers) == ({"War Axe": 75}, {"Agility": 5})
    assert sheet.weapon("War Axe")[2:5] == (75, "1D8+2", "1D4")
    assert (sheet.hit_points, sheet.body().location_at(19)[3:5]) == (15, (6, 4))
    assert (sheet.description, reading.doubts) == ("A smith, and a widow", ())


def test_a_party_has_its_own_hit_points_weapons_and_doubts():
    text = "Name,POW,HP,Armor,Club,Scan\nOrla,12,14,3,45% 1D6,good\nBran,9,8,,,30"
    orla, bran = read_file(text.encode(), "a.csv")
    assert (orla.sheet.hit_points, orla.sheet.worn_armour, bran.sheet.hit_points) == (14, 3, 8)
    assert orla.sheet.weapon("Club")[2:4] == (45, "1D6")
    assert ([each.line for each in orla.doubts], bran.doubts) == (["Scan: good"], ())
