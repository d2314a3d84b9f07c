"""When a cult dissolves, what a survivor owes, and what modifiers do."""

import pytest

from rules.cults.cult import Dissolution
from rules.cults.holdings import Building
from rules.cults.orders import MAX_TURN_ACTIONS, Order, OrderKind, Recurrence
from rules.cults.tables import Action
from tests.support.cults import after, cult, quiet, resolved


async def lodge(table, **numbers):
    given = {"members": 200, "funds": 50_000, "mythic": 9} | numbers
    await table.gm("cult add", name="Lodge", owner=table.ann.member, **given)


def test_a_cult_that_falls_under_50_in_a_turn_takes_no_further_order():
    orders = (Order(kind=OrderKind.TITHE), Order(kind=OrderKind.RECRUIT))
    tithing = quiet(*orders, members=151, specials=(Action.TITHING,))
    gone = after(tithing, dice=[1] * 6 + [20] * 5 + [2])
    assert (gone.ended, gone.members) == (Dissolution.MEMBERS, 49)


def test_minus_six_mythic_dissolves_with_no_roll():
    victim = quiet(name="B", mythic=-1)
    attacker = quiet(Order(kind=OrderKind.ATTACK, rival=2))
    assert resolved(attacker, victim, dice=[6, 1]).cults[1].ended is Dissolution.MYTHIC


@pytest.mark.parametrize("change", [{"members": -151}, {"mythic": -15}])
async def test_a_cult_dissolves_between_turns_too(table, change):
    await lodge(table)
    reply = await table.gm("cult adjust", cult="Lodge", **change)
    assert reply.private
    assert not reply.card("Lodge has dissolved").private
    await table.gm("cult set stats", cult="Lodge", dissolved=False, refused="dissolves at once")


@pytest.mark.parametrize(("given_back", "ended"), [(10_000, "debt"), (10_001, None)])
async def test_debt_between_turns_counts(table, given_back, ended):
    await lodge(table)
    await table.gm("cult adjust", cult="Lodge", funds=-60_000)
    await table.gm("cult adjust", cult="Lodge", funds=given_back)
    await table.gm.click(await table.gm("cult turn"), "Resolve")
    assert table.record("cult")["ended"] == ended


def test_a_survivor_heroquests_with_its_next_action():
    recruiting = Order(kind=OrderKind.RECRUIT, standing=Recurrence.ALWAYS)
    survivor = after(cult(recruiting, members=100, mythic=-2), dice=[8, 1, 1, 3])
    saved = after(survivor, dice=[5, 1, 1])
    assert (saved.mythic, saved.members) == (3, 98)
    assert after(saved, dice=[18, 1, 1]).members == 107


async def test_every_action_takes_a_modifier_and_the_escape_is_the_cults_own(table):
    gm, ann = table.gm, table.ann
    await lodge(table, members=300)
    for action in ("Assassination", "Emergency Tithing"):
        await gm("cult set special", cult="Lodge", action=action, held=True)
    for action, value in {"Escape": 4, "Emergency Tithing": 3, "Make Buildings": 5}.items():
        await gm("cult set modifier", cult="Lodge", action=action, value=value)
    await gm("cult set target", name="Duke", difficulty=15, escape=1)
    await gm("cult set building", cult="Lodge", name="Fort", owed=100_000)
    await ann("cult order", action="Assassination", target="Duke")
    await ann("cult order", action="Emergency Tithing")
    await ann("cult order", action="Make Buildings", target="Fort", work="take 20,000 off the cost")
    await gm.click(await gm("cult turn"), "Resolve", dice=[1, 10, *[1] * 6, 1, 1, 1])
    ledger = await ann("cult ledger")
    assert "gets away unseen" in ledger
    assert "Emergency Tithing → Funds +9,000" in ledger
    assert "9 seasons and 75,000 to go" in ledger


def test_fifty_actions_make_a_fort_free():
    cutting = Order(kind=OrderKind.CHEAPEN, target="Fort", times=5, standing=Recurrence.ALWAYS)
    builders = quiet(cutting, members=600, buildings=(Building.begun("Fort", 1_000_000),))
    for _ in range(10):
        builders = after(builders.but(fledgling=True))
    assert (builders.funds, builders.buildings[0].owed) == (100_000, 0)


def test_a_crowded_region_has_several_feuds_and_a_turn_has_bounded_work():
    arkati = {"region": "Safelster", "specials": (Action.INFIGHTING,), "members": 100_000}
    cults = [
        quiet(Order(kind=OrderKind.RECRUIT, times=999), name=f"C{n:02}", id=n + 1, **arkati)
        for n in range(30)
    ]
    for ledger in resolved(*cults, dice=[10] * (MAX_TURN_ACTIONS + 2 * 3 * 45)).ledgers:
        told = [entry.text.partition(" with")[0] for entry in ledger.entries]
        assert (told.count("Arkati Infighting"), told.count("Recruit")) == (9, 100)
