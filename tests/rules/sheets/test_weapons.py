import pytest

from rules.errors import NotFound
from rules.sheets.sheet import Bonus, Sheet
from rules.sheets.skills import Category
from rules.sheets.weapons import WeaponLine

# Ranks 3 and 2, arms of 3 hit points, and a damage bonus of 1D4.
BARE = Sheet(characteristics={"STR": 14, "CON": 11, "SIZ": 11, "DEX": 10, "POW": 12})
ARMED = BARE.but(
    skills={"1H Axe (Battle Axe)": 65, "Broadsword": 60, "Shields (Large)": 25, "Scan": 50},
    weapons=(
        WeaponLine(name="1H Battle Axe", chance=70),
        WeaponLine(name="Broadsword", chance=65, damage="1D8+2", strike_rank=6, hit_points=18),
        WeaponLine(name="Whip", chance=55, damage="1D4", adds_bonus=False),
    ),
)


@pytest.mark.parametrize(
    ("name", "damage", "kind", "rank", "hit_points"),
    [
        ("Broadsword", "1D8+1+1D4", "slashing", 5 + 2, 12),
        ("dagger", "1D4+2+1D4", "slashing", 5 + 4, 6),
        ("1H battle axe", "1D8+2+1D4", "slashing", 5 + 3, 8),
        ("greatsword", "2D8+1D4", "slashing", 5 + 1, 12),
        ("1H short spear", "1D6+1+1D4", "impaling", 5 + 2, 10),
        ("2H long spear", "1D10+1+1D4", "impaling", 5 + 0, 10),
        ("Heavy mace", "1D8+2+1D4", "crushing", 5 + 3, 10),
        ("fist", "1D3+1D4", "crushing", 5 + 4, 3),
        ("Javelin", "1D10+1D4/2", "impaling", 3, 8),
        ("composite bow", "1D8+1", "impaling", 3, 7),
        ("Sling", "1D8", "crushing", 3, None),
        ("Shield, small", "1D3+1D4", "crushing", 5 + 3, 8),
        ("medium shield", "1D4+1D4", "crushing", 5 + 3, 12),
        ("large shield", "1D6+1D4", "crushing", 5 + 3, 16),
    ],
)
def test_the_table(name, damage, kind, rank, hit_points):
    found = BARE.weapon(name)
    assert (found.full_damage, found.type) == (damage, kind)
    assert (found.strike_rank, found.hit_points) == (rank, hit_points)


@pytest.mark.parametrize(
    ("name", "damage", "kind", "rank", "hit_points"),
    [
        ("Javelin (melee)", "1D6+1D4", "impaling", 5 + 2, 8),
        ("Javelin (thrown)", "1D10+1D4/2", "impaling", 3, 8),
        ("Throwing Dagger", "1D4+1D4/2", "impaling", 3, 6),
        ("Dagger, thrown", "1D4+1D4/2", "impaling", 3, 6),
    ],
)
def test_javelins_and_daggers_go_by_their_use(name, damage, kind, rank, hit_points):
    found = BARE.held(name)
    assert (found.full_damage, found.type) == (damage, kind)
    assert (found.strike_rank, found.hit_points) == (rank, hit_points)


def test_a_weapon_that_the_table_lacks_has_the_type_of_its_kind():
    kinds = {
        "crushing": ("Light Mace", "Troll Maul", "Warhammer", "Club", "Quarterstaff"),
        "impaling": ("1H Spear", "Lance", "Self Bow", "Longbow", "Heavy Crossbow"),
        "slashing": ("Kopis", "Great Axe", "Sickle"),
    }
    for kind, weapons in kinds.items():
        assert {BARE.held(name).type for name in weapons} == {kind}
    named = BARE.but(skills={"Maul": 40}, weapons=(WeaponLine(name="Old Nan", skill="Maul"),))
    assert named.weapon("Old Nan").type == "crushing"


def test_a_line_beats_the_table_and_any_other_weapon_slashes_with_8_hit_points():
    sword, whip = ARMED.weapon("broad"), ARMED.weapon("whip")
    assert (sword.damage, sword.bonus, sword.strike_rank, sword.hit_points) == (
        "1D8+2",
        "1D4",
        6,
        18,
    )
    assert (whip.full_damage, whip.type, whip.hit_points) == ("1D4", "slashing", 8)


def test_a_skill_with_a_weapon_needs_no_line():
    assert {each.name: each.chance for each in ARMED.arms()} == {
        "1H Battle Axe": 70,
        "Broadsword": 65,
        "Whip": 55,
        "Shields (Large)": 25,
        "Fist": 25,
    }
    assert ARMED.weapon("Large Shield").hit_points == 16
    with pytest.raises(NotFound, match="No weapon"):
        ARMED.weapon("Scan")


@pytest.mark.parametrize(
    ("typed", "chance"),
    [("Broadsword", 65), ("battle axe", 70), ("1H Axe (Battle Axe)", 70), ("Whip", 55)],
)
def test_a_lines_chance_is_used_wherever_its_weapon_is_rolled_and_rises_with_it(typed, chance):
    found = ARMED.ability(typed)
    assert found.value == ARMED.rating(found.name).value == ARMED.weapon(typed).chance == chance
    assert ARMED.raised(found, 4).weapon(typed).chance == chance + 4
    gifted = ARMED.with_bonus(Bonus(source="gift", ability=typed, amount=10))
    assert gifted.weapon(typed).chance == chance + 10


def test_two_weapons_of_one_skill_keep_their_own_chances():
    iron = WeaponLine(name="Iron sword", skill="Broadsword", chance=80)
    sheet = ARMED.but(weapons=(*ARMED.weapons, iron))
    sheet = sheet.raised(sheet.ability("iron sword"), 3)
    assert [sheet.rating(name).value for name in ("Iron sword", "Broadsword")] == [83, 68]
    assert sheet.skills["Broadsword"] == 63


def test_a_skill_that_the_sheet_lacks_has_its_categorys_modifier():
    sheet = ARMED.but(category_modifiers={Category.MANIPULATION: 10, Category.STEALTH: -15})
    found = [sheet.ability(name).value for name in ("Dagger", "Hide", "Swim", "Broadsword")]
    assert found == [15 + 10, 0, 15, 65]
    assert sheet.weapon("Fist").chance == 25 + 10
