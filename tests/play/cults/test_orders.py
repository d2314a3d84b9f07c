"""Orders, the forecast, and what a rival may know."""

import pytest

from tests.support.cults import enter, resolve


async def test_orders_are_listed_changed_withdrawn_and_undone(table):
    ann = table.ann
    await ann("cult order", action="Recruit", refused="You run no cult")
    await enter(table, "Air", ann, members=400)
    await ann("cult order", action="Recrut", refused="Did you mean Recruit?")
    await ann("cult order", action="Gather", refused="could be Gather Funds or Gather Knowledge")

    card = await ann("cult order", action="rec", times=2, spend=9_000)
    assert card.private
    assert "1. Recruit ×2\n1D20−4 join: 0 to 16, 6.8 on average.\nCosts 4,000 each" in card
    await ann.click(card, "HeroQuest")
    assert "3 of 4 actions ordered" in card
    await ann("cult order", action="Recruit", times=2, refused="would take 5")

    card = await ann("cult change", number=2, place=1, times=2, standing="every turn")
    assert [each for each in card.options if "…" not in each] == [
        "1. HeroQuest ×2",
        "2. Recruit ×2",
    ]
    await ann("cult change", number=1, spend=5, refused="no use for “spend”")
    await ann("cult change", number=3, times=1, refused="no order 3")
    stale = card.frozen()
    await table.restart()
    await ann.click(card, "2. Recruit")
    await ann.click(stale, "2. Recruit", refused="has been withdrawn")
    await ann("cult withdraw", number=1)
    assert table.record("cult")["orders"] == []
    assert (await ann("undo")).private
    assert "Stands for every turn" in await ann("cult orders")


async def test_one_who_runs_two_cults_is_asked_which(table):
    await enter(table, "Air", table.ann)
    await enter(table, "Bog", table.ann)
    await table.ann("cult order", action="Recruit", refused="Which one: Air or Bog?")
    assert "Bog: orders" in await table.ann("cult order", action="Recruit", cult="b")
    assert "Cults" in await table.ann("cult show")


async def test_a_rival_learns_nothing_by_any_road(table):
    gm, ann, bob = table.gm, table.ann, table.bob
    await enter(table, "Air", ann, members=777, funds=654_321, god="Orlanth")
    await enter(table, "Bog", bob)
    await gm("cult set target", name="Moonraid", difficulty=5)
    await ann("cult order", action="Go on Missions", target="Moonraid", standing="every turn")
    await bob("undo", entry=table.last_entry(), refused="no entry")
    news = (await resolve(table, 10, 1, 1, 1, 1)).last

    for command in ("orders", "ledger", "forecast", "history"):
        await bob(f"cult {command}", cult="Air", refused="not your cult")
    await bob("cult order", action="Recruit", cult="Air", refused="not your cult")
    await bob("cult withdraw", number=1, cult="Air", refused="not your cult")
    await bob("cult donate", amount=1, cult="Air", refused="not your cult")
    log = await bob("log")
    seen = [news, log, await bob.click(log, log.options[0]), await bob.click(news, "My ledger")]
    seen += [await bob("cult show", cult="Air"), await bob("cult list"), await gm("undo")]
    assert "Orlanth" in seen[-2]
    for card in seen:
        assert not any(secret in card.words for secret in ("777", "769", "321", "Moonraid"))
    assert await bob.suggestions("cult order", "target") == []
    assert await bob.suggestions("cult order", "target", cult="Air") == []
    assert await bob.suggestions("cult order", "action", cult="Air") == []
    assert await bob.suggestions("cult set target", "name") == []
    assert await ann.suggestions("cult order", "target") == ["Moonraid"]


async def test_gathered_knowledge_shows_on_later_cards(table):
    gm, ann = table.gm, table.ann
    await enter(table, "Air", ann, members=200)
    await enter(table, "Bog", funds=43_210)
    await gm("cult set target", name="Moonraid", difficulty=8)
    await ann("cult order", action="Gather Knowledge", rival="Bog")
    await ann("cult order", action="Gather Knowledge", target="moonraid")
    await resolve(table, 10, 10)

    assert "Bog had 100 members, Funds 43,210" in await ann("cult show", cult="Bog")
    order = await ann("cult order", action="Go on Missions", target="Moonraid")
    assert "30% against difficulty 8" in order


async def test_war_is_public_but_its_numbers_are_not(table):
    await enter(table, "Air", table.ann, members=150, funds=60_000)
    await enter(table, "Bog", table.bob, members=100, funds=50_000)
    await table.gm("cult buy", action="Warfare", cult="Air")
    await table.ann("cult order", action="Warfare", rival="Bog", members=100)
    news = (await resolve(table, 10, 4, 1, 1, 1, 1)).last

    assert "Air makes war on Bog, and wins." in news
    assert "5,000" not in news
    assert "Members −20, Funds −5,000" in await table.bob.click(news, "My ledger")


@pytest.mark.slow
async def test_a_forecast_changes_nothing_and_draws_no_game_die(table):
    ann = table.ann
    await enter(table, "Air", ann, members=52)
    await enter(table, "Bog")
    before = table.state(journal=True), table.rng.getstate()

    plain = await ann("cult forecast")
    assert (table.state(journal=True), table.rng.getstate()) == before
    assert plain.private
    assert "orders: none.\nWith the rest, a steward who is steady" in plain
    assert "1,000 runs" in plain
    assert (await plain.files())["picture.png"].startswith(b"\x89PNG")

    await ann("cult order", action="HeroQuest", rival="Bog", standing="every turn")
    doomed = await ann("cult forecast", years=1)
    assert "0.0% chance to last 1 year" in doomed
    assert "Too few members: 100.0%" in doomed
    assert "doesn't know\nHeroQuest (attack): Bog" in doomed
