"""Raids, prizes, relief, guards and unmasking."""

import pytest

from rules.cults import turn
from rules.cults.grudges import Grudge
from rules.cults.holdings import Item
from rules.cults.ledger import Stock
from rules.cults.orders import Order, OrderKind, Spoils, Target
from rules.heroquest.community import Folk
from rules.heroquest.trouble_kinds import TroubleKind
from rules.heroquest.troubles import Trouble
from tests.support.cults import SEA, news, quiet, resolved, told
from tests.support.loaded_dice import loaded

RAID = Order(kind=OrderKind.RAID, rival=2, members=30)
BLIGHT = Trouble(name="Blight", kind=TroubleKind.DISASTER, severity=2)


def test_a_raid_takes_loot_and_captives_and_names_nobody():
    result = resolved(
        quiet(RAID, name="Axes", members=200), quiet(name="Bees", members=200), dice=[5]
    )
    raider, victim = result.cults
    assert (raider.members, raider.funds) == (200 - 6 + 10, 130_000)
    assert (victim.members, victim.funds) == (190, 70_000)
    assert [str(each) for each in victim.troubles] == ["Raids (severity 2)"]
    assert "Axes" not in told(result, 1) + str(result.news)
    assert result.scenes == ["Axes was behind the raid against Bees."]


@pytest.mark.parametrize(("roll", "funds"), [(10, 100_000), (9, 70_000)])
def test_a_guard_comes_first_and_adds_3(roll, funds):
    result = resolved(quiet(RAID, members=200), quiet(OrderKind.GUARD, name="B"), dice=[roll, 7])
    assert result.cults[1].funds == funds


def test_a_guard_holds_off_spies_and_the_hero_plane():
    orders = Order(kind=OrderKind.SPY, rival=2), Order(kind=OrderKind.ATTACK, rival=2)
    cults = quiet(*orders, members=200), quiet(OrderKind.GUARD, name="B")
    spy, guarded = resolved(*cults, dice=[10, 12, 6, 1]).cults
    assert (spy.dossiers, guarded.mythic) == ({}, 8)


@pytest.mark.parametrize(("days", "dice", "named"), [(294, [10], 1), (294, [9], 0), (295, [], 0)])
def test_unmasking_reaches_back_a_year(days, dice, named):
    grudge = Grudge(attacker=2, kind=OrderKind.RAID, day=SEA.day - days)
    result = resolved(quiet(OrderKind.UNMASK, grudges=(grudge,)), quiet(name="Bees"), dice=dice)
    assert news(result) == ["A unmasks its enemy: Bees was behind the raid."] * named
    assert sum(each.known for each in result.cults[0].grudges) == named


def test_a_prize_is_won_once_and_its_victim_loses_no_more_than_it_has():
    spoils = Spoils(prize=Stock(funds=9_000), victim=2, news="The vault is empty.")
    theft = Order(kind=OrderKind.MISSION, target="Vault", members=5, times=2)
    cults = quiet(theft, members=200), quiet(name="B", funds=4_000)
    result = resolved(
        *cults, targets=[Target(name="Vault", difficulty=1, spoils=spoils)], dice=[9, 9]
    )
    assert [each.funds for each in result.cults] == [104_000, 0]
    assert (news(result), result.targets[0].spoils) == (["The vault is empty."], None)
    assert [(each.attacker, each.known) for each in result.cults[1].grudges] == [(1, False)]


def test_an_item_changes_hands_only_on_a_success():
    horn = Item(name="Horn", power=4)
    cults = (
        quiet(Order(kind=OrderKind.MISSION, target="T", members=5)),
        quiet(name="B", items=(horn,)),
    )
    targets = [Target(name="T", difficulty=5, spoils=Spoils(item=horn, victim=2))]
    for die, items in ((5, [(horn,), ()]), (4, [(), (horn,)])):
        assert [each.items for each in resolved(*cults, targets=targets, dice=[die]).cults] == items


@pytest.mark.parametrize(("die", "severity"), [(6, 1), (5, 2)])
def test_a_mission_relieves_a_clan_at_three_times_the_severity(die, severity):
    clan = Folk(id=7, name="Clan", peers=100, troubles=(BLIGHT,))
    helper = quiet(Order(kind=OrderKind.RELIEVE, rival=7, target="Blight", members=5))
    (after,) = turn.resolve([helper], [], 1, SEA, loaded(die), [clan]).folk
    assert after.troubles == (BLIGHT.but(severity=severity),)


def test_a_raid_on_a_clan_takes_cattle_and_people():
    raider, clan = quiet(RAID.but(rival=7), members=200), Folk(id=7, name="Clan", peers=500)
    result = turn.resolve([raider], [], 1, SEA, loaded(10), [clan])
    assert (result.cults[0].funds, result.folk[0].people) == (105_000, 490)
