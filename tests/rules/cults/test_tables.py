import pytest

from rules.cults import tables
from rules.cults.holdings import LABOUR, Building
from rules.cults.tables import SPECIALS, Action
from tests.support.cults import cult


@pytest.mark.parametrize(
    ("members", "actions"),
    [(50, 1), (150, 1), (151, 2), (250, 2), (251, 3), (350, 3), (351, 4), (5_000, 50)],
)
def test_actions_per_turn(members, actions):
    assert tables.actions_per_turn(members, sacred=False) == actions
    assert tables.actions_per_turn(members, sacred=True) == 1


@pytest.mark.parametrize(
    ("members", "band"),
    [(0, 0), (49, 0), (50, 1), (99, 1), (100, 2), (199, 2), (200, 3), (499, 3), (500, 4)],
)
def test_the_band_is_the_support_tables_size_less_one(members, band):
    assert tables.band(members) == band


@pytest.mark.parametrize(("members", "lost"), [(49, 0), (50, 1), (149, 1), (150, 2), (5_000, 50)])
def test_attrition_rounds_halves_up(members, lost):
    assert tables.attrition(members) == lost


def test_default_modifiers():
    others = dict.fromkeys(Action, 0)
    expected = others | {Action.RECRUIT: -8, Action.MAKE_ITEMS: -2}
    assert {action: cult().modifier(action) for action in Action} == expected


def test_the_prices_and_upkeep_of_special_actions():
    assert {action.value: tuple(terms) for action, terms in SPECIALS.items()} == {
        "Assassination": (10_000, 1_000),
        "Emergency Tithing": (25_000, 200),
        "Warfare": (50_000, 5_000),
        "Arkati Infighting": (0, 0),
    }


@pytest.mark.parametrize(("modifier", "reaches"), [(-8, -4), (-7, -4), (3, 6), (0, 0), (-1, -1)])
def test_a_bought_bonus_at_most_doubles_or_halves_the_modifier(modifier, reaches):
    assert modifier + tables.bought_bonus(modifier, 1_000_000) == reaches


def test_only_a_full_thousand_buys_anything():
    assert [tables.bought_bonus(-8, spend) for spend in (999, 1_000, 2_999)] == [0, 1, 2]


def test_a_missions_additions_count_up_to_its_base():
    assert tables.mission_additions(25, 30_000) == 7
    assert tables.mission_additions(9, 9_999) == 0
    assert [tables.mission_total(base, 7) for base in (4, 9, 1, 0, -2)] == [8, 16, 2, 0, -2]


@pytest.mark.parametrize(
    ("margins", "members", "money"),
    [
        ((10, 30), 100, 100),
        ((5, 9), 100, 75),
        ((0, 4), 80, 50),
        ((-1, -4), 60, 25),
        ((-5, -9), 30, 0),
        ((-10, -40), 0, 0),
    ],
)
def test_what_comes_back_from_a_mission(margins, members, money):
    assert {tables.mission_returns(margin, 100, 100) for margin in margins} == {(members, money)}


def test_returning_members_round_up_and_money_down():
    assert tables.mission_returns(-1, 7, 10_003) == (5, 2_500)


def test_a_fort_takes_100_seasons_and_50_actions_make_it_free():
    fort = Building.begun("Fort", 1_000_000)
    assert (fort.seasons, fort.instalment) == (100, 10_000)
    for _ in range(49):
        fort = fort.cheapened(LABOUR)
    assert fort.owed == 20_000
    assert (fort.cheapened(LABOUR).owed, fort.cheapened(LABOUR).cheapened(LABOUR).owed) == (0, 0)
    assert fort.cheapened(LABOUR).seasons == 100


def test_building_times_round_up_and_the_instalments_make_the_price():
    hall = Building.begun("Hall", 25_000)
    assert (hall.seasons, hall.hastened().seasons) == (3, 2)
    assert hall.hastened().hastened().hastened().seasons == 1
    paid = []
    while hall.seasons:
        paid.append(hall.instalment)
        hall = hall.worked(hall.instalment)
    assert paid == [8_334, 8_333, 8_333]
