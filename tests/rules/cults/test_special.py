import pytest

from rules.cults.orders import Order, OrderKind, Target
from rules.cults.tables import Action, plunder
from tests.support.cults import after, news, quiet, resolved, told

NOBLE = Target(id=9, name="Lord Ash", difficulty=13)
KILLED = "Lord Ash has been assassinated."
CAUGHT = "An assassin sent against Lord Ash is caught, and names A."


def assassins(**details):
    order = Order(kind=OrderKind.ASSASSINATE, target="lord ash", **details)
    modifiers = {Action.ASSASSINATION: 3}
    return quiet(order, members=200, specials=(Action.ASSASSINATION,), modifiers=modifiers)


@pytest.mark.parametrize(
    ("dice", "heard", "members"),
    [
        ((7, 7), [KILLED], 200),
        ((7, 6), [KILLED, CAUGHT], 199),
        ((6, 7), [], 200),
        ((6, 6), [CAUGHT], 199),
    ],
)
def test_an_assassin_rolls_to_kill_and_then_to_escape(dice, heard, members):
    result = resolved(assassins(spend=10_000), dice=dice, targets=[NOBLE])
    assert news(result) == heard
    assert (result.cults[0].members, result.cults[0].funds) == (members, 97_000)
    assert result.targets[0].dead is (KILLED in heard)


def test_the_escape_modifier_counts_only_on_the_escape():
    assert news(resolved(assassins(), dice=[9, 6], targets=[NOBLE.but(escape=4)])) == []


def test_nobody_is_killed_twice_and_a_barred_target_is_left_alone():
    assert "already dead" in told(resolved(assassins(times=2), dice=[20, 20], targets=[NOBLE]))
    assert "has barred" in told(resolved(assassins(), targets=[NOBLE.but(barred=True)]))


def test_a_tithe_drives_off_more_on_each_20():
    tithing = quiet(OrderKind.TITHE, specials=(Action.TITHING,))
    cult = after(tithing, dice=[1, 2, 3, 4, 5, 6, 20, 20, 3])
    assert (cult.members, cult.funds) == (100 - 43, 121_000)
    assert after(tithing, dice=[*[1] * 6, *[20] * 5, 1]).members == 0


def test_an_order_for_a_lost_special_action_is_skipped():
    assert "no longer has Emergency Tithing" in told(resolved(quiet(OrderKind.TITHE)))


def battle(dice, committed=100, **defender):
    order = Order(kind=OrderKind.WAR, rival=2, members=committed)
    attacker = quiet(order, members=1_000, funds=0, specials=(Action.WARFARE,))
    cults = resolved(attacker, quiet(name="B", **{"members": 200} | defender), dice=dice).cults
    return [(cult.members, cult.funds) for cult in cults]


def test_a_winning_attacker_plunders():
    # 15 + 4 against 5 + 8 − 4 is a margin of 10.
    assert battle([15, 5]) == [(995, 10_000), (160, 90_000)]


def test_a_losing_attacker_takes_nothing():
    # 2 + 4 against 10 + 8, as the defender has Warfare too.
    assert battle([2, 10], specials=(Action.WARFARE,)) == [(976, 0), (190, 100_000)]


def test_a_tied_war_costs_both_5_percent():
    assert battle([10, 10]) == [(995, 0), (190, 100_000)]


def test_numbers_give_at_most_10_and_a_rout_costs_at_most_half():
    # 20 + 10 against 1 + 8 − 4 − 5 is a margin of 30.
    rout = battle([20, 1], 1_000, modifiers={Action.WARFARE: -5})
    assert rout == [(950, 30_000), (100, 70_000)]


def test_a_defender_loses_no_more_than_came_against_it_and_no_debt():
    assert battle([20, 1], 25, members=5_000, funds=0) == [(999, 0), (4_975, 0)]
    assert plunder(-10, 19) == 0


def arkati(name, modifier=0, region="Safelster", **fields):
    modifiers = {Action.INFIGHTING: modifier}
    specials = (Action.INFIGHTING,)
    return quiet(name=name, region=region, specials=specials, modifiers=modifiers, **fields)


@pytest.mark.parametrize(
    ("dice", "members"),
    [((18, 12), [104, 96]), ((12, 18), [96, 104]), ((13, 12), [100, 100]), ((9, 9), [100, 100])],
)
def test_infighting_adds_both_modifiers_to_the_difference(dice, members):
    result = resolved(arkati("A", -4), arkati("B", 2), dice=dice)
    assert [cult.members for cult in result.cults] == members


def test_a_tie_moves_nobody_whatever_the_modifiers():
    assert after(arkati("A", 5), arkati("B", 5), dice=[9, 9]).members == 100


def test_infighting_moves_no_more_than_the_loser_has():
    result = resolved(arkati("A", 90), arkati("B", members=60), dice=[20, 1])
    assert [cult.members for cult in result.cults] == [160, 0]


def test_each_pair_in_a_region_feuds_and_nobody_else():
    cults = [arkati("A"), arkati("B", region="SAFELSTER"), arkati("C"), arkati("D", region="Prax")]
    cults += [arkati("E", region=None), arkati("F", region=None), quiet(name="G", region="Prax")]
    result = resolved(*cults, dice=[5, 4, 5, 3, 5, 1])
    assert [cult.members for cult in result.cults] == [103, 103, 94, 100, 100, 100, 100]
