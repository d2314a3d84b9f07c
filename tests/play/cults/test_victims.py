"""Assassinating somebody who has a sheet."""

import pytest

from tests.support.cults import enter, resolve
from tests.support.post import newest

HERO = "Orla Stormborn"


@pytest.fixture
async def assassins(table):
    await table.character(table.ann, HERO)
    await enter(table, "Knife", table.bob, funds=90_000)
    await table.gm("cult buy", action="Assassination", cult="Knife")
    return table


async def order(table, target, **options):
    return await table.bob("cult order", action="Assassination", target=target, **options)


def status(table, name=HERO):
    return table.record("character", name)["status"]


@pytest.mark.parametrize("typed", [HERO, "orla"])
async def test_with_no_gm_a_players_hero_is_no_target(assassins, typed):
    await assassins.gm("campaign settings", no_gm=True)
    await order(assassins, typed, refused="is a player's hero")
    assert "Orla's brother" in await order(assassins, "Orla's brother")


async def test_with_no_gm_an_order_is_struck_out_if_its_target_has_become_a_hero(assassins):
    await assassins.gm("campaign settings", no_gm=True)
    await order(assassins, "Bran")
    await assassins.character(assassins.cat, "Bran")
    card = newest(assassins.bob, "The cults plan")
    await assassins.bob.click(card, "Resolve the turn", dice=[1, 1])
    assert status(assassins, "Bran") == "active"
    assert "The order against Bran is struck out" in await assassins.bob("cult ledger")


async def test_the_gm_must_allow_it_and_then_the_sheet_follows_the_news(assassins):
    table, gm = assassins, assassins.gm
    await gm("cult set target", name=HERO, difficulty=5)
    await order(table, "Orla")
    card = await gm("cult turn")
    await gm.click(card, "Resolve", refused="can't be rolled without you")
    form = await gm.click(card, f"Assassination: {HERO}")
    assert "This is a player's hero" in str(form.result.modal)
    await gm.fill(form, "10")
    assert (await resolve(table, 10, 10, 1, 1)).card(f"{HERO} has been assassinated")
    assert status(table) == "dead"
    await order(table, HERO, refused="already dead")
    await gm.undo()
    assert status(table) == "active"
    await resolve(table, 10, 10, 1, 1)
    await gm("character status", character=HERO, status="active")
    await order(table, HERO)
    await resolve(table, 9, 10, 1, 1)
    assert status(table) == "active"


async def test_the_gms_own_character_dies_unseen(assassins):
    await assassins.gm("character create", name="Tatius", gm_run=True)
    await order(assassins, "Tatius")
    await assassins.gm("cult set target", name="Tatius", difficulty=5)
    reply = await resolve(assassins, 10, 10, 1, 1)
    assert status(assassins, "Tatius") == "dead"
    assert reply.card("Tatius is dead").private
