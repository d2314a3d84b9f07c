import pytest

from rules.heroquest.opponents import Numbers, Strength, build, rating
from tests.support.loaded_dice import loaded


@pytest.mark.parametrize(
    ("power", "weak", "middling", "strong"),
    [
        (1, (40, "1", 1), (70, "1D3", 2), (100, "1D6", 3)),
        (2, (60, "1D3", 2), (100, "1D6", 3), (140, "2D6", 4)),
        (3, (80, "1D6", 3), (130, "2D6", 4), (180, "3D6", 5)),
        (5, (120, "3D6", 5), (190, "4D6", 6), (260, "5D6", 7)),
    ],
)
def test_the_power_factor_table(power, weak, middling, strong):
    assert [rating(power, each) for each in Strength] == [weak, middling, strong]


def test_what_the_gm_gives_is_not_rolled():
    given = Numbers(mp=0, damage="2d4", armour=2)
    foe = build(1, "Troll", rating(1, Strength.WEAK), given, loaded(5))
    assert str(foe) == "40%, damage 2D4, 0 MP, 5 DP, armour 2"


@pytest.mark.parametrize(("ability", "start"), [(None, 40), (90, 90)])
def test_a_growing_opponent_starts_at_40_unless_told(ability, start):
    given = Numbers(ability=ability, grows=True, mp=1, dp=1)
    assert build(1, "Storm", rating(5, Strength.STRONG), given, loaded()).ability == start
