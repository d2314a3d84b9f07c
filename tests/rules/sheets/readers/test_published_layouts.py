"""Layouts that books and tools print, with other layouts of each kind."""

import pytest

from rules.sheets import spells
from rules.sheets.readers import read_file, read_text
from rules.sheets.sheet import Sheet
from tests.rules.sheets.readers.test_cases import CASES
from tests.rules.sheets.readers.test_cases import read as read_case
from tests.rules.sheets.readers.test_layouts import doubted, read

TAVI = {"STR": 13, "CON": 12, "SIZ": 13, "DEX": 14, "INT": 12, "POW": 15, "CHA": 11}


def case(file):
    reading = read_case(file)
    assert not reading.doubts
    return reading.sheet


def table(text):
    return read_file(text.encode(), "Imp.csv")


def places(sheet):
    """Each location's name, range, hit points and armour."""
    return [each[:5] for each in sheet.body().locations]


def armour(sheet):
    return [each.armour for each in sheet.body().locations]


def test_a_line_of_strike_ranks_is_no_second_being():
    sheet = case("strike-ranks-line.txt")
    assert (sheet.characteristics, sheet.body().hit_points) == (TAVI, 14)
    assert (sheet.skills["Climb"], sheet.rune_points, sheet.spirit_magic) == (55, 4, ("Heal 2",))


@pytest.mark.parametrize(
    "text",
    [
        "Strike Rank: DEX 3 / SIZ 1",
        "SR Modifiers: SIZ 1, DEX 3",
        "Strike Ranks (DEX 3, SIZ 1)",
        "## Strike Ranks\n- DEX: 3\n- SIZ: 1",
        "Strike Ranks\nDEX SIZ\n3 1",
        "| Strike Ranks | DEX 3 | SIZ 1 |",
        "DEX/SIZ SR: 3/1",
        "HP 14 SR: DEX 3 SIZ 1 Move 8",
    ],
)
def test_strike_ranks_before_the_characteristics(text):
    reading = read(f"{text}\nDEX 14 SIZ 13\nSkills: Scan 40%", above="Kel\n")
    sheet = reading.sheet
    assert (sheet.characteristics, sheet.skills) == ({"DEX": 14, "SIZ": 13}, {"Scan": 40})
    assert (sheet.dex_rank, sheet.siz_rank, doubted(reading)) == (3, 1, [])


@pytest.mark.parametrize("suffix", ["md", "txt"])
def test_a_header_that_lacks_its_d20(suffix):
    assert places(case(f"locations-header-one-short.{suffix}")) == [
        ("Right Leg", 1, 4, 5, 2),
        ("Left Leg", 5, 8, 5, 2),
        ("Abdomen", 9, 11, 5, 3),
        ("Chest", 12, 12, 6, 3),
        ("Right Arm", 13, 15, 4, 2),
        ("Left Arm", 16, 18, 4, 2),
        ("Head", 19, 20, 5, 1),
    ]


def test_other_headers_that_are_one_short():
    expected = [("Tail", 1, 1, 5, 1), ("Head", 2, 20, 4, 2)]
    for text in (
        "| | Location | AP | HP |\n| 1 | Tail | 1 | 5 |\n| 2-20 | Head | 2 | 4 |",
        "Location AP/HP\nTail 1 1/5\nHead 2-20 2/4",
    ):
        assert places(read(text).sheet) == expected
    (imp,) = table("POW,9\n\nLocation,Armor,HP\nTail,1,1,5\nHead,2-20,2,4")
    assert places(imp.sheet) == expected
    for text in (
        "| Weapon | Damage | SR | HP |\n| Maul | 65 | 2D8+1D4 | 5 | 12 |",
        "Weapon Damage SR HP\nMaul 65% 2D8+1D4 5 12",
    ):
        maul = read(text).sheet.weapon("Maul")
        assert (maul.chance, maul.damage, maul.strike_rank, maul.hit_points) == (65, "2D8", 5, 12)


@pytest.mark.parametrize("bar", [" | ", " "])
def test_a_table_whose_ranges_stand_under_armour_is_doubted(bar):
    reading = read("Location,Armor,HP\nChest,12,6\nHead,19-20,5".replace(",", bar))
    assert (reading.sheet.locations, len(reading.doubts)) == ((), 2)


def test_a_total_of_armour_before_its_pieces():
    assert armour(case("armour-total-then-pieces.txt")) == [4] * 7


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Armour: 4 (cuirass, greaves and helm)", [4] * 7),
        ("Armour 4 AP (linen and a leather helmet)", [4] * 7),
        ("Armor: 4 points, linen with a helmet", [4] * 7),
        ("Armour: 5 (head and chest)", [0, 0, 0, 5, 0, 0, 5]),
        ("Armour: 2 (helmet)", [0, 0, 0, 0, 0, 0, 2]),
        ("Armour: linen and a helmet (4 AP)", None),
        ("Armour: 5 (cuirass and helm)", None),
    ],
)
def test_one_number_for_several_pieces_of_armour(text, expected):
    reading = read(text)
    assert armour(reading.sheet) == (expected or [0] * 7)
    assert doubted(reading) == ([] if expected else [text])


def test_a_spells_rune_is_no_part_of_its_name_and_a_move_rate_is_no_spell():
    assert case("spell-with-its-rune.txt").rune_spells == ("Shield", "True Sword", "Oath 2")
    lines = "Lightning (Air) 1\nBless Pregnancy Earth Life 2\nFind Magic 1\nFace Chaos 1\nFly 12"
    reading = read(f"Rune Spells\n{lines}")
    assert reading.sheet.rune_spells == (
        "Lightning",
        "Bless Pregnancy 2",
        "Find Magic",
        "Face Chaos",
    )
    assert doubted(reading) == ["Rune Spells: Fly 12"]
    ending_in_runes = ("Summon Cult Spirit", "Heal Beast", "Summon Wild Beast 2")
    assert read(f"Rune Spells: {', '.join(ending_in_runes)}").sheet.rune_spells == ending_in_runes


def test_spells_with_a_choice_of_points_have_the_least():
    common = "All common Rune spells"
    others = ("Wind Words", "Shield", "Flight", "Summon Air Elemental", "Ban")
    assert case("variable-rune-spells.txt").rune_spells == (common, *others)
    reading = read(f"Rune Spells: {common} plus Shield (1+), Oath 2+ and Ban 1-3")
    assert (reading.sheet.rune_spells, doubted(reading)) == (
        (common, "Shield", "Oath 2", "Ban"),
        [],
    )


@pytest.mark.parametrize(
    "points", ["2", "II", "ii", "(II)", "x2", "x 2", "×2", "(2 pts)", "(2 pts, variable)", "2+"]
)
def test_a_spells_points(points):
    assert spells.split(f"Bladesharp {points}") == ("Bladesharp", 2)


def test_a_weapons_type_is_its_kinds_and_its_use_is_its_headings():
    found = {each.name: (each.type, each.use) for each in case("weapon-type-and-use.txt").arms()}
    assert found == {
        "Reed Caster": ("slashing", "shot"),
        "Light Crossbow": ("impaling", "shot"),
        "1H Spear": ("impaling", "melee"),
        "Maul": ("crushing", "melee"),
        "Light Mace": ("crushing", "melee"),
        "Fist": ("crushing", "melee"),
    }


@pytest.mark.parametrize(
    ("text", "uses"),
    [
        ("Missile Weapons\nDagger 40% 1D4\nBroadsword 50% 1D8+1+1D4", ["thrown", "melee"]),
        ("Melee: Javelin 30% 1D6+1D4\nRanged: Javelin 50% 1D10", ["melee", "thrown"]),
        ("Missile: Dagger 40% 1D4\nMelee: Dagger 45% 1D4+2+1D4", ["thrown", "melee"]),
        ("Weapon % Damage SR Range\nReed Caster 60 1D8 2 80m\nGoad 40 1D4 5 2m", ["shot", "melee"]),
        ("Melee and Missile Weapons\nGoad 40% 1D4\nSelf Bow 30% 1D6+1", ["melee", "shot"]),
    ],
)
def test_other_signs_of_a_weapons_use(text, uses):
    reading = read(text)
    assert ([each.use for each in reading.sheet.arms()[:2]], doubted(reading)) == (uses, [])


def test_the_table_gives_a_weapon_by_its_use():
    mace, javelin, dagger, _ = case("weapon-table-values.txt").arms()
    assert (mace.hit_points, javelin.damage, javelin.strike_rank) == (10, "1D6", 6)
    assert dagger.damage == "1D4"


def test_a_body_of_one_location():
    assert places(case("one-location.txt")) == [("Body", 1, 20, 16, 0)]
    assert places(read("Location D20 HP\nBody 1-20 6").sheet) == [("Body", 1, 20, 6, 0)]


def test_hit_locations_alone_are_no_ratings():
    reading = read_case("locations-alone.csv")
    assert (reading.ratings, reading.doubts) == ((), ())
    for sheet in (reading.new_sheet(), reading.onto(Sheet(hit_points=30))):
        assert places(sheet) == [
            ("Right Hind Leg", 1, 1, 3, 2),
            ("Left Hind Leg", 2, 2, 3, 2),
            ("Abdomen", 3, 10, 5, 2),
            ("Thorax", 11, 16, 6, 2),
            ("Head", 17, 20, 5, 2),
        ]
    text = read("Head 19-20 2/4\nChest 12 2/5\nAbdomen 9-11 2/4\nRight Arm 13-15 1/3", above="")
    assert text.ratings == ()
    assert places(text.onto(Sheet(hit_points=30)))[-1] == ("Head", 19, 20, 4, 2)


def test_dice_in_cells_are_averaged_and_rounded_up():
    lurker, imp = read_file((CASES / "dice-in-cells.csv").read_bytes(), "a.csv")
    assert (lurker.name, imp.name) == ("Marsh Lurker", "Reed Imp")
    assert lurker.sheet.characteristics == {"STR": 17, "CON": 13, "SIZ": 11, "DEX": 11, "POW": 7}
    assert imp.sheet.characteristics == {"STR": 7, "CON": 11, "SIZ": 6, "DEX": 14, "POW": 11}


@pytest.mark.parametrize(
    "text",
    [
        "STR,3d6 + 6\nCHR,3D6-1",
        "STR,3D6+6 (16-17)\nCHA,10",
        "Characteristic,Roll,Average\nSTR,3D6+6,16-17\nCHA,2D6+3,10",
        "STR,17 (25 with Strength)\nCHA,10",
    ],
)
def test_other_cells_of_characteristics(text):
    (imp,) = table(text)
    assert (imp.name, imp.sheet.characteristics) == ("Imp", {"STR": 17, "CHA": 10})


def test_columns_copied_from_a_pdf():
    assert case("pdf-columns.txt").characteristics == TAVI
    assert read("STR\nCON\n13 12", above="Kel\n").sheet.characteristics == {"STR": 13, "CON": 12}
    short = read("STR CON SIZ\n13\n12\nDEX\n4", above="Kel\n")
    assert (short.sheet.characteristics, doubted(short)) == ({"DEX": 4}, ["13 12"])


def test_a_boosted_value_in_brackets_is_not_the_value():
    expected = {"STR": 14, "CON": 12, "CHA": 11, "POW": 15}
    assert case("boosted-in-brackets.txt").characteristics == expected


@pytest.mark.parametrize(
    "text", ["STR 21 (14 without Strength)", "STR 21 (normally 14)", "STR 3D6-2"]
)
def test_a_characteristic_that_may_not_be_the_usual_one_is_doubted(text):
    reading = read(f"POW 11\n{text}", above="Kel\n")
    assert (reading.sheet.characteristics, doubted(reading)) == ({"POW": 11}, [text])


def test_a_word_that_is_broken_at_the_end_of_a_line():
    assert case("hyphenated-spell.txt").spirit_magic == ("Heal 2", "Countermagic 2")
    sheet = read("Rune Spells\nThunder\xad\nbolt 3\nGeases: Never eat vege-\ntables").sheet
    assert (sheet.rune_spells, sheet.geases) == (("Thunderbolt 3",), ("Never eat vegetables",))


@pytest.mark.parametrize(
    "top",
    [
        "Erna, Daughter of Harl\nPriestess of Ernalda",
        "Erna\nDaughter of Harl\nPriestess of Ernalda",
        "Erna\nPriestess of Ernalda\nDaughter of Harl",
        "Erna, Daughter of Harl\nPriestess of Ernalda, keeper of the seed corn and of the loom",
    ],
)
def test_a_cult_under_the_name(top):
    (reading,) = read_text(f"{top}\nPOW 12 CHA 11")
    assert (reading.name, reading.sheet.cult, reading.sheet.cult_rank) == (
        "Erna",
        "Ernalda",
        "priest",
    )
    assert "Daughter of Harl" in reading.sheet.description
