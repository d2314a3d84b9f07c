from rules.will import myth_fighters
from rules.will.scales import Scale
from tests.support.loaded_dice import loaded


def test_a_myths_stats_make_a_fighter():
    stats = {"Attack": "30", "HP": "2D6", "strike rank": "40", "weapon": "1D8", "armor": "1D4+9"}
    made = myth_fighters.fighter("Bones", stats, 6, 75, Scale.PERCENT, loaded(3, 4, 2))
    assert (made.attack.value, made.parry.value, made.strike_rank) == (30, 30, 18)
    assert (made.hit_points, made.weapon, made.armour) == (7, "1D8", 11)


def test_without_stats_the_power_factors_ability_serves():
    made = myth_fighters.fighter("Shaman", {}, 6, 75, Scale.PERCENT, loaded())
    assert (made.attack.value, made.strike_rank, made.hit_points, made.armour) == (75, 7, 12, 6)
