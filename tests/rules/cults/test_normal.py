import pytest

from rules.cults.holdings import Building, Item
from rules.cults.orders import Order, OrderKind, Target
from rules.cults.tables import Action
from rules.heroquest.support import Temple
from rules.sheets.character import Character
from tests.support.cults import SACRED, after, news, quiet, resolved, told

RAID = Target(id=9, name="Raid", difficulty=10)


@pytest.mark.parametrize(("face", "members"), [(20, 112), (9, 101), (8, 100), (1, 100)])
def test_recruit_never_loses_members(face, members):
    assert after(quiet(OrderKind.RECRUIT), dice=[face]).members == members


def test_money_that_would_buy_nothing_is_not_taken():
    cult = after(quiet(Order(kind=OrderKind.RECRUIT, spend=9_500)), dice=[10])
    assert (cult.members, cult.funds) == (106, 96_000)


@pytest.mark.parametrize(
    ("wealth", "modifier", "gained"),
    [(100, 0, 10_000), (150, 0, 15_000), (50, 0, 5_000), (100, 3, 13_000), (100, -12, 0)],
)
def test_gather_funds(wealth, modifier, gained):
    cult = quiet(OrderKind.GATHER_FUNDS, wealth=wealth, modifiers={Action.GATHER_FUNDS: modifier})
    assert after(cult, dice=[1, 2, 3, 4]).funds == 100_000 + gained


def test_an_item_of_no_pow_is_nothing():
    cult = quiet(Order(kind=OrderKind.MAKE_ITEM, target="Torc", times=3), members=300)
    items = after(cult, dice=[8, 2, 3]).items
    assert items == (Item(name="Torc", power=6), Item(name="Torc", power=1))


def test_a_building_is_begun_paid_for_and_finished():
    order = Order(
        kind=OrderKind.BUILD, target="Hall", price=20_000, temple=Temple.MAJOR, priced=True
    )
    cult = after(quiet(order))
    assert (cult.funds, cult.best_temple()) == (90_000, None)
    result = resolved(cult.but(fledgling=True))
    assert (result.cults[0].funds, result.cults[0].best_temple()) == (80_000, Temple.MAJOR)
    assert news(result) == ["A has finished building Hall (major temple)."]


def test_further_actions_hasten_and_cheapen_a_building():
    orders = (Order(kind=kind, target="hall") for kind in (OrderKind.HASTEN, OrderKind.CHEAPEN))
    cult = after(quiet(*orders, members=200, buildings=(Building.begun("Hall", 50_000),)))
    assert cult.funds == 100_000
    assert cult.buildings == (Building(name="Hall", seasons=2, owed=30_000),)


def test_work_waits_while_the_cult_cannot_pay_and_in_sacred_time():
    hall = (Building.begun("Hall", 50_000),)
    poor = after(quiet(buildings=hall, funds=9_999))
    assert (poor.funds, poor.buildings) == (9_999, hall)
    resting = after(quiet(buildings=hall), date=SACRED)
    assert (resting.funds, resting.buildings) == (100_000, hall)


def test_free_work_goes_on_with_no_funds():
    cult = quiet(buildings=(Building(name="Hall", seasons=2),), funds=0)
    assert after(cult).buildings[0].seasons == 1


@pytest.mark.parametrize(("face", "learned"), [(10, True), (9, False)])
def test_gather_knowledge_needs_ten(face, learned):
    orders = (
        Order(kind=OrderKind.SCOUT, target="raid"),
        Order(kind=OrderKind.SPY, rival=2),
        Order(kind=OrderKind.RESEARCH, quest="The Hill of Gold", times=2),
    )
    rival = quiet(name="B", funds=4_321, specials=(Action.WARFARE,))
    result = resolved(quiet(*orders, members=400), rival, dice=[face] * 4, targets=[RAID])
    cult = result.cults[0]
    assert cult.knows(RAID) is learned
    assert ("has difficulty 10" in told(result)) is learned
    assert ("100 members, Funds 4,321, Mythic 10" in cult.dossiers.get(2, "")) is learned
    assert cult.research == ({"The Hill of Gold": 2} if learned else {})
    assert "A" not in told(result, 1)


@pytest.mark.parametrize(
    ("face", "total", "members", "funds"), [(4, 8, 90, 77_500), (9, 16, 100, 92_500)]
)
def test_the_mission_of_25_members_and_30_000(face, total, members, funds):
    cult = quiet(Order(kind=OrderKind.MISSION, target="Raid", members=25, spend=39_999))
    result = resolved(cult, dice=[face], targets=[RAID])
    assert f"of 7 additions = {total}" in told(result)
    assert (result.cults[0].members, result.cults[0].funds) == (members, funds)
    assert "10" not in told(result).replace("1D10", "")


def test_a_heroquest_gains_at_least_nothing():
    assert after(quiet(OrderKind.HEROQUEST), dice=[4]).mythic == 14
    assert (
        after(quiet(OrderKind.HEROQUEST, modifiers={Action.HEROQUEST: -3}), dice=[1]).mythic == 10
    )


@pytest.mark.parametrize(
    ("dice", "mythic"), [((6, 1), (10, 6)), ((1, 6), (9, 10)), ((4, 3), (10, 10))]
)
def test_a_heroquest_attack(dice, mythic):
    attacker = quiet(Order(kind=OrderKind.ATTACK, rival=2), name="Axe")
    result = resolved(attacker, quiet(name="B", modifiers={Action.HEROQUEST: 1}), dice=dice)
    assert tuple(cult.mythic for cult in result.cults) == mythic
    assert "Axe" not in told(result, 1)
    assert not result.news


def test_a_rival_is_attacked_once_in_a_turn():
    attacker = quiet(Order(kind=OrderKind.ATTACK, rival=2, times=2), members=200)
    assert "attacked so already" in told(resolved(attacker, quiet(name="B"), dice=[3, 3]))


def test_only_a_sponsored_quests_gift_adds_to_mythic():
    cult = after(quiet(Order(kind=OrderKind.SPONSOR, quest="The Hill of Gold")))
    assert (cult.sponsorships, cult.mythic) == (("The Hill of Gold",), 10)
    assert cult.but(sponsoring=(7,)).with_gift(6, 7).mythic == 16
    assert cult.but(sponsoring=(7,)).with_gift(6, 8).mythic == 10


def test_a_bad_fate_costs_2_on_d20_d10_and_d8_for_one_turn():
    mission = Order(kind=OrderKind.MISSION, target="Raid", members=5)
    kinds = (
        OrderKind.RECRUIT,
        OrderKind.MAKE_ITEM,
        mission,
        OrderKind.HEROQUEST,
        OrderKind.GATHER_FUNDS,
        OrderKind.TITHE,
    )
    cult = quiet(*kinds, members=600, specials=(Action.TITHING,)).with_bad_fate()
    dice = [15, 8, 10, 3, *[1] * 4, *[1] * 6, 5]
    cult = after(cult, dice=dice, targets=[RAID])
    assert (cult.members, cult.funds, cult.mythic) == (600 + 5 - 2 - 5, 110_000, 13)
    assert cult.items[0].power == 4
    assert not cult.ill_fated


def test_members_are_the_owners_followers_and_a_members_peers():
    leader, member, outsider = (Character(id=n, name="X", owner=n) for n in (1, 2, 3))
    cult = quiet(owner=1, initiates=(2,))
    assert [cult.headcount(each) for each in (leader, member, outsider)] == [
        (100, 0),
        (0, 100),
        (0, 0),
    ]
    assert cult.with_followers(member, 10).headcount(member) == (10, 90)
    assert quiet().headcount(Character(name="The GM's")) == (0, 0)
