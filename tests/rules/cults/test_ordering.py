import pytest

from rules.cults import order_preview, ordering
from rules.cults.holdings import Building
from rules.cults.orders import Order, OrderDetails, OrderKind, Recurrence, Work
from rules.cults.tables import SPECIALS, Action
from rules.errors import Refusal
from tests.support.cults import cult

ALWAYS = Recurrence.ALWAYS


def compose(action, work=None, **details):
    return ordering.compose(action, OrderDetails(**details), work)


def give(subject, action, place=None, sacred=False, **details):
    order = compose(action, **details).but(key=len(subject.orders) + 1)
    return ordering.placed(subject, order, place, sacred=sacred)


@pytest.mark.parametrize(
    ("action", "details", "kind"),
    [
        (Action.HEROQUEST, {}, OrderKind.HEROQUEST),
        (Action.HEROQUEST, {"rival": 2}, OrderKind.ATTACK),
        (Action.HEROQUEST, {"quest": "Q"}, OrderKind.SPONSOR),
        (Action.GATHER_KNOWLEDGE, {}, OrderKind.RESEARCH),
        (Action.GATHER_KNOWLEDGE, {"quest": "Q"}, OrderKind.RESEARCH),
        (Action.GATHER_KNOWLEDGE, {"rival": 2}, OrderKind.SPY),
        (Action.GATHER_KNOWLEDGE, {"target": "T"}, OrderKind.SCOUT),
        (Action.MAKE_BUILDINGS, {"target": "T"}, OrderKind.BUILD),
        (Action.MAKE_BUILDINGS, {"target": "T", "work": Work.CHEAPEN}, OrderKind.CHEAPEN),
    ],
)
def test_the_details_say_which_kind_is_meant(action, details, kind):
    assert compose(action, **details).kind is kind


@pytest.mark.parametrize(
    ("action", "details", "cause"),
    [
        (Action.INFIGHTING, {}, "by itself"),
        (Action.RECRUIT, {"members": 5}, "no use for “members”"),
        (Action.RECRUIT, {"work": Work.HASTEN}, "no use for “work”"),
        (Action.RECRUIT, {"times": 3}, "has 2 actions in a season"),
        (Action.RECRUIT, {"times": 2, "sacred": True}, "has 1 action in Sacred Time"),
        (Action.RECRUIT, {"times": 2, "spend": 4_000}, "costs 8,000"),
        (Action.HEROQUEST, {"rival": 2, "quest": "Q"}, "no use for “quest”"),
        (Action.HEROQUEST, {"rival": 1}, "its own rival"),
        (Action.HEROQUEST, {"rival": 2, "times": 2}, "once in a turn"),
        (Action.HEROQUEST, {"quest": "Q", "standing": ALWAYS}, "done once"),
        (Action.MISSIONS, {"target": "  "}, "needs “target”"),
        (Action.MISSIONS, {"target": "T", "members": 4}, "at least 5"),
        (Action.MISSIONS, {"target": "T", "members": 201}, "only 200"),
        (Action.MISSIONS, {"target": "T", "spend": 10_000}, "costs 10,000"),
        (Action.WARFARE, {"rival": 2}, "needs “members”"),
        (Action.WARFARE, {"rival": 2, "members": 24}, "at least 25"),
        (Action.TITHING, {}, "does not have"),
        (Action.MAKE_BUILDINGS, {"target": "HALL"}, "already has"),
        (Action.MAKE_BUILDINGS, {"target": "Hall", "work": Work.HASTEN}, "No unfinished building"),
    ],
)
def test_an_impossible_order_is_refused(action, details, cause):
    hall = (Building(name="Hall"),)
    subject = cult(members=200, funds=5_000, specials=(Action.WARFARE,), buildings=hall)
    with pytest.raises(Refusal, match=cause):
        give(subject, action, **details)


def test_an_order_may_count_on_what_an_earlier_one_could_raise():
    poor = cult(OrderKind.GATHER_FUNDS, members=200, funds=0)
    assert len(give(poor, Action.MISSIONS, target="T", spend=10_000).orders) == 2
    with pytest.raises(Refusal, match="16,000 at most"):
        give(poor, Action.MISSIONS, target="T", spend=20_000)
    with pytest.raises(Refusal, match="0 at most"):
        give(poor, Action.MISSIONS, 1, target="T", spend=10_000)


def test_an_order_may_crowd_out_a_standing_one_but_no_other():
    standing = cult(Order(kind=OrderKind.RECRUIT, standing=ALWAYS))
    with pytest.raises(Refusal, match="“place”"):
        give(standing, Action.HEROQUEST)
    assert give(standing, Action.HEROQUEST, 1).taken(sacred=False) == {2: 1, 1: 0}
    with pytest.raises(Refusal, match="would take 2"):
        give(cult(OrderKind.RECRUIT), Action.HEROQUEST, 1)


def test_a_standing_order_given_in_sacred_time_has_to_fit_a_season():
    subject = give(cult(members=300), Action.RECRUIT, sacred=True, times=3, standing=ALWAYS)
    assert (subject.taken(sacred=True), subject.taken(sacred=False)) == ({1: 1}, {1: 3})


@pytest.mark.parametrize(
    ("order", "difficulty", "chances"),
    [
        (Order(kind=OrderKind.RECRUIT), None, "1D20−8 join: 0 to 12, 3.9 on average"),
        (Order(kind=OrderKind.RECRUIT, spend=9_000), None, "1D20−4 join: 0 to 16, 6.8 on average"),
        (Order(kind=OrderKind.GATHER_FUNDS), None, "4,000 to 16,000, most likely 10,000"),
        (Order(kind=OrderKind.MAKE_ITEM), None, "75%"),
        (Order(kind=OrderKind.SPY), None, "55%"),
        (Order(kind=OrderKind.HEROQUEST), None, "1 to 6, 3.5 on average"),
        (Order(kind=OrderKind.MISSION, members=25, spend=30_000), 15, "30% against difficulty 15"),
        (Order(kind=OrderKind.MISSION, members=5), None, "hidden; 60% against 5"),
        (Order(kind=OrderKind.ASSASSINATE), 13, "40% against difficulty 13"),
        (Order(kind=OrderKind.WAR, members=100), None, "1D20+4 against"),
    ],
)
def test_an_orders_chances(order, difficulty, chances):
    assert chances in order_preview.chances(cult(specials=tuple(SPECIALS)), order, difficulty)


@pytest.mark.parametrize(
    ("subject", "sacred", "risk"),
    [
        (cult(funds=-3, in_debt=True), False, "unless it is given 4"),
        (cult(funds=7_999), False, "could put it in debt"),
        (cult(members=50), False, "under 50"),
        (cult(Order(kind=OrderKind.MISSION, members=50)), False, "under 50"),
        (cult(mythic=0), False, "1 chance in 6"),
        (cult(mythic=1, size=4), True, "3 chances in 6"),
    ],
)
def test_each_way_to_dissolve_is_warned_of(subject, sacred, risk):
    (warning,) = order_preview.risks(subject, sacred=sacred)
    assert risk in warning


def test_a_sound_cult_risks_nothing():
    assert not list(
        order_preview.risks(cult(members=51, funds=8_000, mythic=1, size=4), sacred=False)
    )


def test_risks_count_the_least_that_orders_bring_and_a_new_buildings_first_season():
    def risks(subject):
        return list(order_preview.risks(subject, sacred=False))

    assert not risks(cult(OrderKind.GATHER_FUNDS, funds=4_000))
    assert risks(cult(OrderKind.GATHER_FUNDS, funds=3_999))
    assert not risks(cult(OrderKind.HEROQUEST, mythic=0))
    assert risks(cult(OrderKind.RECRUIT, OrderKind.HEROQUEST, mythic=0))
    hall = Order(kind=OrderKind.BUILD, target="Hall", price=50_000, priced=True)
    assert not risks(cult(hall, funds=18_000))
    assert risks(cult(hall, funds=17_999))
