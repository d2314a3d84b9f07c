"""What keeps a turn from doing harm unseen, and what it tells of itself."""

import re

import pytest

from rules.cults import rumours
from rules.cults.ledger import Stock
from tests.support.cults import cult, enter, resolve
from tests.support.post import DAY, HOUR, Pings, newest


async def schedule(table):
    path = ("Cults", "A schedule for turns")
    await table.gm.do(await table.gm("play"), *path, resolve="Every day", time_zone="UTC")


async def clan(table, name="Alder", trouble="Blight", severity=3):
    await table.gm("community set", name=name, followers=0, peers=800)
    await table.gm("community trouble", community=name, name=trouble, severity=severity)


@pytest.fixture
async def rescue(table):
    """Oak is in debt, and Ann has offered just enough."""
    await enter(table, "Oak", table.ann, funds=-2_000)
    await table.ann("cult donate", amount=2_001)
    return table


async def test_a_turn_waits_for_a_donation_that_would_save_a_cult(rescue):
    gm = rescue.gm
    card = await gm("cult turn")
    assert card.highlighted == ["A donation of 2,001 to Oak."]
    await gm.click(card, "Resolve", refused="waits for your consent")
    await gm.click(await gm("time advance", days=56), "Play 1 turn", refused="your consent")
    await gm.do(card, "A donation", "Consent")
    await resolve(rescue, 1, 1)
    assert (rescue.record("cult")["ended"], rescue.record("cult")["funds"]) == (None, -1_999)


async def test_a_donation_that_is_declined_or_too_small_holds_nothing_up(rescue):
    await rescue.gm.do(await rescue.gm("cult turn"), "A donation", "Decline")
    await rescue.ann("cult donate", amount=2_000)
    await resolve(rescue)
    assert rescue.record("cult")["ended"] == "debt"


async def test_a_schedule_waits_for_that_donation_too_unless_the_gm_has_gone(rescue):
    await schedule(rescue)
    await rescue.env.advance_time(DAY)
    assert "2,001" not in newest(rescue.bob, "waits for the GM")
    assert rescue.records("ledger") == []
    await rescue.gm("campaign settings", no_gm=True)
    await rescue.env.advance_time(DAY)
    assert (len(rescue.records("ledger")), rescue.record("cult")["ended"]) == (1, None)


async def test_several_turns_tell_every_season_and_what_they_came_to(table):
    await clan(table)
    await enter(table, "Oak", funds=900_000, mythic=50)
    asked = await table.gm("time advance", days=294)
    card = (await table.gm.click(asked, "Play 6 turns")).card("1 year passes")
    # 3% of 800, 776, 753, 731 and 710, rounded down.
    assert re.findall(r"Alder loses (\d+) people to", card.text) == ["24", "23", "22", "21", "21"]
    assert "In all, Alder loses 111 people, and now has 689." in card


@pytest.fixture
async def shrinking(table):
    """Oak has two standing orders, and one member more than it needs for a second action."""
    await enter(table, "Oak", table.ann, members=151, funds=5_000)
    for action in ("HeroQuest", "Gather Funds"):
        await table.ann("cult order", action=action, standing="every turn")
    return table


async def test_a_player_is_warned_before_a_turn_that_could_doom_their_cult(shrinking):
    table, ann, pings = shrinking, shrinking.ann, Pings(shrinking)
    assert "peril" not in await ann("play")
    await resolve(table, 1, 1, 1, 1, 1, 4, 4)
    await table.env.advance_time(HOUR)
    assert pings.who() == ["ann"]
    ping = newest(table.bob, "Over to you")
    assert not re.search("Oak|debt|peril", ping.text)
    home = await ann.click(ping, "Open /play")
    assert home.private
    assert home.message.embeds[0].description.startswith("Oak is in peril")
    assert "It has only 1 action, and so skips Gather Funds." in home
    assert home.highlighted == ["Save Oak"]
    assert "Oak" not in await table.bob("play")
    await resolve(table)
    assert "gives the cult 1 action: Gather Funds" in await ann("cult ledger")


async def test_a_player_who_has_seen_to_the_peril_is_not_pinged(shrinking):
    pings = Pings(shrinking)
    await resolve(shrinking, 1, 1, 1, 1, 1, 4, 4)
    await shrinking.gm("cult adjust", cult="Oak", funds=20_000, reason="A legacy")
    await shrinking.env.advance_time(HOUR)
    assert pings.who() == []
    await shrinking.gm("cult adjust", cult="Oak", funds=-30_000, reason="A fire")
    await shrinking.env.advance_time(HOUR)
    assert pings.who() == ["ann"]


async def test_the_gms_card_and_the_players_agree_on_whose_orders_are_in(table):
    await table.gm("campaign settings", pace="by post")
    await enter(table, "Oak", table.ann, members=200)
    await enter(table, "Ash", table.bob)
    await table.ann("cult order", action="Recruit")
    waiting = newest(table.ann, "The cults plan")
    await table.bob.click(waiting, "No more orders")
    assert "Oak to give orders" in waiting
    card = await table.gm("cult turn")
    assert "Orders are in from 1 of 2 cults" in card
    reminder = await table.gm.click(card, "Remind them")
    assert re.findall(r"<@(\d+)>", reminder.message.content) == [str(table.ann.id)]
    await table.ann.click(waiting, "No more orders")
    assert "Orders are in from 2 of 2 cults" in await table.gm("cult turn")


async def test_a_mission_that_is_named_for_a_clans_trouble_goes_against_it(table):
    await clan(table, severity=1)
    await enter(table, "Oak", table.ann)
    mission = {"action": "Go on Missions", "target": "blight"}
    assert "against difficulty 3" in await table.ann("cult order", **mission)
    await table.ann("cult withdraw", number=1)
    await clan(table, "Birch", severity=2)
    await table.ann("cult order", **mission, refused="Alder and Birch suffer from blight")
    await table.ann("cult order", **mission, rival="Oak", refused="Oak has no trouble called")
    assert "against difficulty 6" in await table.ann("cult order", **mission, rival="Birch")
    await resolve(table, 10, 1, 1)
    assert table.record("community", "Birch")["troubles"][0]["severity"] == 1


@pytest.mark.slow
@pytest.mark.parametrize("held_up", [False, True])
async def test_an_abandoned_schedule_pauses_and_a_player_resumes_it(table, held_up):
    await enter(table, "Oak", table.ann, funds=900_000, mythic=50, steward="steady")
    if held_up:
        await table.ann("cult order", action="Go on Missions", target="Lost sheep")
    await schedule(table)
    entries = table.last_entry()
    await table.env.advance_time(40 * DAY)
    assert table.last_entry() == entries + 6 + 1
    assert len(table.records("ledger")) == (0 if held_up else 6)
    paused = newest(table.ann, "are paused")
    await table.bob.click(paused, "Resume them", refused="those who play")
    await table.ann.click(paused, "Resume them")
    await table.env.advance_time(DAY)
    assert table.last_entry() == entries + 6 + 3


@pytest.mark.slow
async def test_a_schedule_goes_on_while_anybody_plays(table):
    await clan(table)
    await schedule(table)
    for _ in range(2):
        await table.env.advance_time(5 * DAY)
        await table.ann("roll", what="65")
    assert table.record("cult_turns")["resolved"] == 10


async def test_the_chronicle_has_a_chapter_for_each_season(table):
    await clan(table)
    for _ in range(5):
        await resolve(table)
    files = await (await table.gm("campaign chronicle")).files()
    (text,) = [data.decode() for name, data in files.items() if name.endswith(".md")]
    seasons = re.findall(r"^#+ In the world, (\w+) season 1625", text, re.MULTILINE)
    assert seasons == ["Sea", "Fire", "Earth", "Dark", "Storm"]


@pytest.mark.parametrize("other", "BCDEFG")
def test_two_rumours_of_one_season_are_worded_differently(other):
    before = Stock(members=100, funds=100_000, mythic=10)
    grown = [cult(name=f"{name}!", members=200, talked_of=before) for name in ("A", other)]
    _, lines = rumours.spread(grown, ())
    assert len({re.sub(r"\w!", "", line) for line in lines}) == 2


async def test_with_no_gm_a_cult_starts_small_and_is_given_little(table):
    await table.gm("campaign settings", no_gm=True)
    ann, founding = table.ann, {"name": "Oak", "god": "Orlanth", "holy_place": "Hill"}
    await ann("cult found", **founding, members=5_000, refused="starts small")
    await ann("cult found", **founding, funds=9_000_000, refused="starts small")
    await ann("cult found", **founding, members=100, funds=10_000)
    await ann("cult donate", amount=6_000)
    await ann("cult donate", amount=4_001, refused="4,000 of that is left")
    await ann("cult order", action="HeroQuest")
    await ann.click(newest(ann, "The cults plan"), "Resolve the turn")
    await ann("cult donate", amount=10_000)
    assert table.record("cult")["funds"] == 9_000 + 6_000 + 10_000
