from random import Random

import pytest
from icepool import d4, d20

from rules.calendar import Date, Season
from rules.cults.cult import Dissolution
from rules.cults.forecast import forecast
from rules.cults.grudges import Grudge
from rules.cults.holdings import Building
from rules.cults.ledger import Stock
from rules.cults.orders import Order, OrderKind, Recurrence, Spoils, Target
from rules.heroquest.trouble_kinds import TroubleKind
from rules.heroquest.troubles import Trouble
from tests.support.cults import SEA, cult

RICH = 10_000_000


def always(kind, **details):
    return Order(kind=kind, standing=Recurrence.ALWAYS, **details)


def year_of(subject, targets=()):
    return forecast(subject, targets, SEA, 1, Random(1))


def test_the_range_of_funds_matches_the_exact_distribution():
    result = year_of(cult(always(OrderKind.GATHER_FUNDS), size=2))
    exact = 100_000 + 1_000 * (6 @ (4 @ d4 - 2 @ d4))
    last = result.prospects[-1]
    assert (result.runs, result.endings, last.date) == (1_000, {}, Date.of(1626))
    assert last.funds == pytest.approx([exact.quantile(n, 10) for n in (1, 5, 9)], abs=1_000)
    assert (last.members, last.mythic) == ((94, 94, 94), (8, 8, 8))


def test_the_chance_of_losing_the_hero_plane_counts_the_heroquest_that_a_survivor_owes():
    """At −3 a D6 must show 4. A survivor's HeroQuest adds 1D6; 3 or less means another roll."""

    def lost(mythic, turns):
        if mythic > 0 or not turns:
            return 0
        lack = max(1, -mythic)
        later = sum(lost(gain - lack, turns - 1) for gain in range(1, 7)) / 6
        return lack / 6 + (1 - lack / 6) * later

    result = year_of(cult(always(OrderKind.GATHER_FUNDS), mythic=-3))
    assert result.endings[Dissolution.MYTHIC] / 1_000 == pytest.approx(lost(-3, 6), abs=0.04)


def test_the_chance_of_debt_is_that_of_five_upkeeps():
    result = year_of(cult(always(OrderKind.HEROQUEST), funds=25_000))
    exact = float((10 @ d4 > 25).probability(True))
    assert result.endings[Dissolution.DEBT] / 1_000 == pytest.approx(exact, abs=0.04)


def test_a_cult_that_must_dwindle_has_no_prospects_past_that():
    result = year_of(cult(always(OrderKind.GATHER_FUNDS), members=52))
    assert result.endings == {Dissolution.MEMBERS: 1_000}
    assert [each.members.middle for each in result.prospects] == [52, 51, 50]
    assert result.half_gone == Date.of(1625, Season.EARTH)


def test_the_steady_steward_recruits_gathers_and_quests():
    result = year_of(cult(OrderKind.MAKE_ITEM, members=300, funds=0, mythic=0, size=3))
    last = result.prospects[-1]
    assert result.played == result.left_out == []
    assert (last.members.middle > 300, last.funds.low > 0, last.mythic.middle > 0) == (True,) * 3


def test_only_a_scouted_difficulty_shows_in_a_forecast():
    doom = Target(id=9, name="Doom", difficulty=40)
    rash = cult(always(OrderKind.MISSION, target="Doom", members=30), funds=RICH)
    blind = year_of(rash, [doom])
    assert blind == year_of(rash, [doom.but(difficulty=1)])
    assert (blind.left_out, blind.endings) == (list(rash.orders), {})
    assert year_of(rash.but(scouted=(9,)), [doom]).endings == {Dissolution.MEMBERS: 1_000}


@pytest.mark.slow
def test_a_vast_cult_gets_fewer_runs():
    vast = cult(always(OrderKind.TITHE, times=1_000), members=1_000_000, funds=RICH)
    assert 50 <= forecast(vast, [], SEA, 5, Random(1)).runs < 1_000


def test_repeated_orders_match_the_exact_distribution_of_single_ones():
    orders = (
        always(OrderKind.RECRUIT, times=30, spend=4_000),
        always(OrderKind.GATHER_FUNDS, times=20),
    )
    result = year_of(cult(*orders, members=5_000, funds=RICH, wealth=150, fledgling=True))
    first, tenths = result.prospects[1], (1, 5, 9)
    members = 5_000 + 30 @ (d20 - 4).clip(0)
    funds = RICH - 30 * 4_000 + 1_500 * (80 @ d4)
    assert result.runs == 1_000
    assert first.members == pytest.approx([members.quantile(n, 10) for n in tenths], abs=4)
    assert first.funds == pytest.approx([funds.quantile(n, 10) for n in tenths], abs=1_500)


def test_repeats_stop_when_the_money_does_and_a_bad_fate_counts():
    subject = cult(always(OrderKind.RECRUIT, times=10, spend=4_000), members=1_000, fledgling=True)
    assert year_of(subject.but(funds=9_000)).prospects[1].funds == (1_000, 1_000, 1_000)
    joined = (10 @ (d20 - 6).clip(0)).median()
    members = year_of(subject.but(ill_fated=True)).prospects[1].members
    assert members.middle == pytest.approx(1_000 + joined, abs=2)


def test_the_steady_steward_pays_for_a_building_that_is_going_up():
    builder = cult(members=520, funds=20_000, buildings=(Building.begun("Hall", 80_000),))
    assert year_of(builder).endings == {}


def test_a_forecast_counts_the_cults_troubles():
    plague = Trouble(name="Plague", kind=TroubleKind.DISASTER, severity=5)
    result = year_of(cult(always(OrderKind.GATHER_FUNDS), members=1_000, troubles=(plague,)))
    # 1,000 less 10 is 990, less 49; then less 9 is 932, less 46.
    assert [each.members.middle for each in result.prospects[:3]] == [1_000, 941, 886]


def test_a_forecast_shows_no_prize_and_no_hidden_attacker():
    errand = Target(id=9, name="Errand", difficulty=1)
    rich = errand.but(spoils=Spoils(prize=Stock(funds=RICH)))
    keen = cult(always(OrderKind.MISSION, target="Errand", members=5), scouted=(9,))
    wronged = keen.but(grudges=(Grudge(attacker=2, kind=OrderKind.RAID, day=SEA.day),))
    assert year_of(wronged, [rich]) == year_of(keen, [errand])
