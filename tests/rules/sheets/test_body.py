import pytest
from pydantic import ValidationError

from rules.sheets import body
from rules.sheets.body import LocationLine, Part
from rules.sheets.sheet import Sheet

ORSTAN = Sheet(characteristics={"STR": 14, "CON": 11, "SIZ": 11, "DEX": 10, "POW": 12})
KARA = Sheet(characteristics={"STR": 16, "CON": 13, "SIZ": 17, "DEX": 13, "POW": 17})


def points(sheet):
    return [each.hit_points for each in sheet.body().locations]


def test_example_1():
    assert ORSTAN.body()[:5] == (11, 2, "1D4", 3, 2)
    assert points(ORSTAN) == [4, 4, 4, 5, 3, 3, 4]
    assert ORSTAN.weapon("1H Battle Axe").strike_rank == 8


def test_example_2():
    assert KARA.body()[:5] == (16, 3, "1D6", 2, 1)
    assert points(KARA) == [6, 6, 6, 7, 5, 5, 6]


@pytest.mark.parametrize(
    ("con", "siz", "power", "total"),
    [
        *(
            (10, 12, power, 10 + p)
            for power, p in {1: -1, 4: -1, 5: 0, 16: 0, 17: 1, 21: 2}.items()
        ),
        (10, 4, 10, 8),
        (10, 13, 10, 11),
        (3, 4, 4, 3),
    ],
)
def test_hit_points(con, siz, power, total):
    assert body.hit_points({"CON": con, "SIZ": siz, "POW": power}) == total


def test_healing_rates():
    assert [body.healing_rate(con) for con in (1, 6, 7, 12, 13, 19)] == [1, 1, 2, 2, 3, 4]


def test_damage_bonuses():
    edges = {"−1D4": (2, 12), "0": (13, 24), "1D4": (25, 32), "1D6": (33, 40)}
    edges |= {"2D6": (41, 56), "3D6": (57, 72)}
    for dice, totals in edges.items():
        assert [body.damage_bonus(total) for total in totals] == [dice, dice]


def test_ranks():
    assert "".join(str(body.dex_rank(dex)) for dex in range(1, 21)) == "55555444333322211100"
    assert "".join(str(body.siz_rank(siz)) for siz in range(1, 24)) == "33333322222222111111100"


def test_where_a_d20_strikes_a_humanoid():
    struck = [ORSTAN.body().location_at(face) for face in range(1, 21)]
    assert [(each.name, each.part) for each in struck] == [
        *[("Right Leg", Part.LIMB)] * 4,
        *[("Left Leg", Part.LIMB)] * 4,
        *[("Abdomen", Part.ABDOMEN)] * 3,
        ("Chest", Part.CHEST),
        *[("Right Arm", Part.LIMB)] * 3,
        *[("Left Arm", Part.LIMB)] * 3,
        *[("Head", Part.HEAD)] * 2,
    ]


def test_the_smallest_body_has_2_in_a_leg():
    assert points(Sheet(hit_points=3)) == [2, 2, 2, 3, 1, 1, 2]


def test_a_printed_value_beats_the_formula():
    head = LocationLine(name="Head", low=19, high=20, hit_points=9, armour=5)
    printed = {"hit_points": 15, "healing_rate": 0, "damage_bonus": "0", "dex_rank": 0}
    sheet = ORSTAN.but(**printed, siz_rank=1, locations=(head,), natural_armour=1, worn_armour=2)
    assert sheet.body()[:5] == (15, 0, "0", 0, 1)
    assert points(sheet) == [5, 5, 5, 6, 4, 4, 9]
    assert [each.armour for each in sheet.body().locations] == [3, 3, 3, 3, 3, 3, 5]


def test_another_body_has_just_its_own_locations():
    table = (("Head", 17, 20), ("Tail", 1, 6), ("Hindquarters", 7, 10), ("Forequarters", 11, 15))
    lines = [LocationLine(name=name, low=low, high=high) for name, low, high in table]
    whole = Sheet(locations=lines).body()
    assert [each.part for each in whole.locations] == ["limb", "abdomen", "chest", "head"]
    assert whole.location_at(16).name == "Forequarters"


def test_a_body_of_one_location_has_all_its_hit_points_there():
    assert points(KARA.but(locations=(LocationLine(name="Body", low=1, high=20),))) == [16]


def test_nothing_is_worked_out_from_a_characteristic_that_is_not_there():
    ghost = Sheet(characteristics={"STR": 30, "POW": 18})
    assert (ghost.body()[:5], points(ghost)) == ((0, 0, "0", 0, 0), [0] * 7)
    assert not any(map(ghost.has, body.WORKED_OUT_FROM))
    assert Sheet(characteristics={"SIZ": 8}).body().damage_bonus == "0"
    printed = ghost.but(hit_points=9, damage_bonus="1D6")
    assert (printed.body()[:3], printed.has("hit_points")) == ((9, 0, "1D6"), True)


def test_a_range_runs_upwards():
    with pytest.raises(ValidationError, match="low to high"):
        LocationLine(name="Tail", low=5, high=2)
