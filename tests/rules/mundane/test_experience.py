import pytest

from rules.d100.levels import Level
from rules.heroquest.spells import Magic, added_mp_spent, cast_at
from rules.mundane import experience
from rules.mundane.unchecked import HolyDay, Unchecked
from rules.sheets.sheet import Bonus, CultRank, Sheet
from rules.sheets.skills import Category
from rules.sheets.weapons import WeaponLine
from tests.support.loaded_dice import loaded


def rolled(sheet, name, *faces, steady=False):
    dice = loaded(*faces)
    after, _ = experience.roll_checks(sheet, [name], [name] * steady, dice)
    assert len(dice.rolled) == len(faces)
    return after


@pytest.mark.parametrize(
    ("rating", "modifier", "faces", "after"),
    [
        (60, 0, [60], 60),
        (60, 0, [61, 2], 62),
        (60, 5, [56, 6], 66),
        (60, -5, [65], 60),
        (105, 5, [94], 105),
        (105, 5, [95, 4], 109),
        (105, -5, [99], 105),
        (105, -5, [100, 1], 106),
    ],
)
def test_a_skill(rating, modifier, faces, after):
    sheet = Sheet(skills={"Scan": rating}, category_modifiers={Category.PERCEPTION: modifier})
    assert rolled(sheet, "Scan", *faces).value("Scan") == after


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"Truth": 97, "Illusion": 3}, {"Truth": 99, "Illusion": 1}),
        ({"Beast": 60, "Man": 40}, {"Beast": 63, "Man": 37}),
        ({"Death": 99, "Fertility": 1}, {"Death": 99, "Fertility": 1}),
        ({"Air": 98}, {"Air": 100}),
        ({"Air": 120}, {"Air": 120}),
    ],
)
def test_a_rune(before, after):
    sheet = rolled(Sheet(runes=before), next(iter(before)), 100, steady=True)
    assert {name: sheet.value(name) for name in before} == after


def test_a_passion_may_pass_100_and_a_gift_neither_hinders_nor_counts():
    assert rolled(Sheet(passions={"Honor": 99}), "Honor", 100, 6).value("Honor") == 105
    gifted = Sheet(runes={"Air": 80}, bonuses=(Bonus(source="Torc", ability="Air", amount=30),))
    assert rolled(gifted, "Air", 81, 5).value("Air") == 115


def test_a_weapons_chance_rises_with_its_skill():
    sheet = Sheet(skills={"Broadsword": 60}, weapons=(WeaponLine(name="Broadsword", chance=65),))
    assert rolled(sheet, "Broadsword", 65) == sheet
    after = rolled(sheet, "Broadsword", 66, 4)
    assert (after.skills["Broadsword"], after.weapon("Broadsword").chance) == (64, 69)


@pytest.mark.parametrize(
    ("power", "rank", "faces", "steady", "after"),
    [
        (17, None, [15, 3], False, 19),
        (17, None, [20, 1], False, 17),
        (17, None, [21], False, 17),
        (17, None, [20], True, 18),
        (17, CultRank.PRIEST, [40, 2], False, 18),
        (17, CultRank.GOD_TALKER, [40, 2], False, 18),
        (17, CultRank.RUNE_LORD, [21], False, 17),
        (20, None, [5, 3], False, 21),
        (21, CultRank.PRIEST, [], False, 21),
    ],
)
def test_pow(power, rank, faces, steady, after):
    sheet = Sheet(characteristics={"POW": power}, cult_rank=rank)
    assert rolled(sheet, "POW", *faces, steady=steady).value("POW") == after


@pytest.mark.parametrize(
    ("ability", "checks"),
    [
        ("Scan", ["Scan"]),
        ("Explore", ["Explore"]),
        ("Air", ["Air"]),
        ("Worship (Orlanth)", ["Worship (Orlanth)", "POW"]),
        ("Spirit Combat", ["Spirit Combat", "POW"]),
        ("Cult Lore (Orlanth)", []),
        ("Read/Write (Theyalan)", []),
        ("POW", []),
    ],
)
def test_what_a_success_earns(ability, checks):
    assert experience.earned(Sheet(), ability) == checks


@pytest.mark.parametrize(
    ("level", "rune_points", "mp"),
    [
        (Level.CRITICAL, 0, 3),
        (Level.SPECIAL, 2, 3),
        (Level.SUCCESS, 2, 3),
        (Level.FAILURE, 0, 1),
        (Level.FUMBLE, 2, 1),
    ],
)
def test_what_rune_magic_spends(level, rune_points, mp):
    assert (2 * cast_at(level, Magic.RUNE)[1], added_mp_spent(level, 3)) == (rune_points, mp)
    assert added_mp_spent(level, 0) == 0


def test_the_unchecked_amounts():
    values = Unchecked()
    assert [values.first_aid(each) for each in Level] == ["1D3", None, "1D3", "2D3", "1D3+3"]
    assert [values.restored(each) for each in HolyDay] == ["all", "2D6", "1D6"]
    for rank in CultRank:
        leads = rank in (CultRank.PRIEST, CultRank.RUNE_LORD)
        assert values.restored(HolyDay.SEASONAL, rank) == ("all" if leads else "2D6")
        assert values.restored(HolyDay.MINOR, rank) == "1D6"
