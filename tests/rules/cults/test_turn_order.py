import pytest

from rules.cults import founding
from rules.cults.cult import Dissolution
from rules.cults.ledger import Stock
from rules.cults.orders import Order, OrderKind, Recurrence, Target
from rules.cults.tables import Action
from rules.errors import Refusal
from tests.support.cults import SACRED, after, cult, news, quiet, resolved, told


def test_upkeep_may_put_a_cult_in_debt_and_it_lasts_the_turn():
    poor = after(cult(funds=1_000), dice=[2, 3])
    assert (poor.funds, poor.members, poor.in_debt, poor.ended) == (-4_000, 99, True, None)


def test_ending_a_turn_at_zero_is_no_debt():
    assert not after(cult(funds=2_000), dice=[1, 1]).in_debt


@pytest.mark.parametrize("funds", [-1, 0])
def test_a_debtor_dissolves_before_its_orders(funds):
    result = resolved(cult(OrderKind.GATHER_FUNDS, funds=funds, in_debt=True))
    assert (result.cults[0].ended, result.cults[0].funds) == (Dissolution.DEBT, funds)
    assert news(result) == ["A has dissolved."]


def test_one_penny_saves_a_debtor():
    assert after(cult(funds=1, in_debt=True), dice=[1, 1]).ended is None


def test_every_first_order_comes_before_any_second_and_cults_go_by_name():
    cults = [
        quiet(OrderKind.RECRUIT, OrderKind.HEROQUEST, name=name, members=200) for name in ("B", "a")
    ]
    result = resolved(*cults, dice=[18, 9, 6, 1])
    assert [(c.name, c.members, c.mythic) for c in result.cults] == [("a", 210, 16), ("B", 201, 11)]


def test_actions_are_counted_at_the_turns_start():
    result = resolved(quiet(Order(kind=OrderKind.RECRUIT, times=2), members=150), dice=[20])
    assert result.cults[0].members == 162
    assert "Skipped, as this turn gives the cult 1 action: Recruit" in told(result)


def test_an_order_that_can_no_longer_be_paid_or_staffed_is_skipped_and_reported():
    raid = Order(kind=OrderKind.MISSION, target="Raid", members=150, times=2)
    drive = Order(kind=OrderKind.RECRUIT, spend=4_000, times=2)
    target = Target(name="Raid", difficulty=40)
    result = resolved(quiet(drive, members=400, funds=7_000), dice=[1])
    assert "Recruit is skipped: it needs 4,000 in Funds" in told(result)
    result = resolved(quiet(raid, members=250), dice=[1], targets=[target])
    assert "Go on Missions is skipped: it needs 150 members" in told(result)


def test_a_special_action_that_cannot_be_kept_up_is_lost():
    specials = (Action.ASSASSINATION, Action.TITHING, Action.WARFARE, Action.INFIGHTING)
    assert after(cult(specials=specials, funds=8_200), dice=[1, 1]).specials == specials
    short = after(cult(specials=specials, funds=2_999), dice=[1, 1])
    assert (short.specials, short.funds) == ((Action.TITHING, Action.INFIGHTING), 799)
    assert after(cult(specials=specials, funds=0), dice=[1, 1]).specials == (Action.INFIGHTING,)


@pytest.mark.parametrize(("size", "moved"), [(0, 1), (3, 3), (5, 4)])
def test_sacred_time_costs_size_in_mythic_and_then_moves_it(size, moved):
    aged = after(cult(members=300, size=size), dice=[1, 1], date=SACRED)
    assert (aged.mythic, aged.size) == (10 - size, moved)
    assert after(cult(members=300, size=size), dice=[1, 1]).size == size


def test_standing_orders_stay_and_are_taken_in_their_own_turns():
    orders = (
        Order(kind=OrderKind.RECRUIT, standing=Recurrence.SEASONS),
        Order(kind=OrderKind.HEROQUEST, standing=Recurrence.SACRED_TIME),
        Order(kind=OrderKind.MAKE_ITEM, standing=Recurrence.ALWAYS),
        OrderKind.RECRUIT,
    )
    before = quiet(*orders, members=300)
    season, sacred = after(before, dice=[9, 8, 10]), after(before, dice=[6], date=SACRED)
    assert (season.members, season.mythic, len(season.items)) == (303, 10, 1)
    assert (sacred.members, sacred.mythic, len(sacred.items)) == (300, 16, 0)
    assert season.orders == sacred.orders == before.orders[:3]


def test_a_cult_under_50_dissolves_with_no_roll_for_mythic():
    assert after(cult(members=51), dice=[1, 1]).ended is None
    assert after(cult(members=50, mythic=0), dice=[1, 1]).ended is Dissolution.MEMBERS


@pytest.mark.parametrize(
    ("mythic", "face", "survives"),
    [(0, 1, False), (0, 2, True), (-3, 3, False), (-3, 4, True), (-5, 6, True)],
)
def test_with_no_mythic_a_d6_must_beat_the_lack(mythic, face, survives):
    fading = after(cult(mythic=mythic), dice=[1, 1, face])
    assert fading.mythic == min(-1, mythic)
    assert fading.ended is (None if survives else Dissolution.MYTHIC)


def holy(**fields):
    return cult(god="Orlanth", holy_place="The Tor", **fields)


def test_a_founded_cult_pays_1000_and_is_spared_its_first_turn():
    new = founding.founded(holy(mythic=0), 50, 3_000)
    assert (new.stock, new.size) == (Stock(members=50, funds=2_000), 0)
    first = after(new.but(orders=(Order(kind=OrderKind.HEROQUEST),)), dice=[3])
    assert first.stock == Stock(members=50, funds=2_000, mythic=3)
    assert after(first, dice=[1, 1]).stock == Stock(members=49, funds=0, mythic=3)


@pytest.mark.parametrize(
    ("founder", "members", "funds"), [(cult(), 50, 1_000), (holy(), 49, 1_000), (holy(), 50, 999)]
)
def test_founding_needs_a_god_a_place_50_members_and_1000(founder, members, funds):
    with pytest.raises(Refusal):
        founding.founded(founder, members, funds)


def test_after_lost_mythic_a_cult_keeps_its_members_and_70_percent():
    faded = holy(members=320, funds=10_000, mythic=-4, size=3, ended=Dissolution.MYTHIC)
    again = founding.founded(faded, None, None)
    assert (again.stock, again.size, again.ended) == (Stock(members=320, funds=6_000), 0, None)
    assert again.opening == faded.stock


def test_after_any_other_end_it_has_what_it_is_given():
    again = founding.founded(holy(members=320, funds=-50, ended=Dissolution.DEBT), 70, 5_000)
    assert again.stock == Stock(members=70, funds=4_000)
