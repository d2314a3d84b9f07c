import pytest

from tests.support import cults
from tests.support.post import DAY, HOUR, availability, newest, until


def bots_actions(table):
    return table.sql("SELECT count(*) FROM journal WHERE actor = 0")[0][0]


async def test_there_is_no_deadline_unless_the_gm_sets_one_and_it_counts_from_then(by_post):
    await by_post.gm("call", what="Air", character="Orla")
    await by_post.env.advance_time(3 * DAY)
    await by_post.gm("campaign settings", deadline=10)
    await by_post.env.advance_time(9 * HOUR)
    assert bots_actions(by_post) == 0
    await by_post.env.advance_time(2 * HOUR)
    assert bots_actions(by_post) == 1


async def test_at_a_deadline_one_round_is_played_and_no_point_is_spent(fighting):
    await fighting.gm("hero set", points=3, character="Orla")
    await fighting.gm("campaign settings", deadline=10)
    fighting.rng.load(85, 30)
    await fighting.env.advance_time(19 * HOUR)
    assert "Orla accepts the roll" in newest(fighting.ann, "85 →")
    assert fighting.record("mythic combat")["rounds"] == 1
    assert fighting.record("character", "Orla")["hero"]["points"] == 3
    assert "Godtime" in await fighting.gm("log")


async def test_the_gm_undoes_the_bots_move_and_it_waits_a_whole_deadline_again(by_post):
    await by_post.gm("campaign settings", deadline=10)
    await by_post.gm("call", what="Air")
    before = by_post.state()
    await by_post.env.advance_time(11 * HOUR)
    notice = newest(by_post.gm, "Godtime answers for")
    await by_post.ann.click(notice, "GM: undo that", refused="not yours")
    await by_post.gm.click(notice, "GM: undo that")
    assert by_post.state() == before
    await by_post.env.advance_time(9 * HOUR)
    assert bots_actions(by_post) == 1
    await by_post.env.advance_time(2 * HOUR)
    assert bots_actions(by_post) == 2


async def test_a_roll_that_could_kill_is_left_to_a_person(by_post, pings):
    await by_post.cross(by_post.ann)
    await by_post.gm("campaign settings", deadline=10, reminders=0)
    await by_post.gm("quest damage", character="Orla", amount="40")
    pings.new()
    await by_post.env.advance_time(3 * DAY)
    assert bots_actions(by_post) == 0
    assert pings.new() == ["Thu 10:00 gm"]


async def test_no_wager_is_accepted_for_anybody(by_post):
    await by_post.cross(by_post.ann)
    await by_post.gm("campaign settings", deadline=10)
    await by_post.gm(
        "gift offer", name="Horn", source="Troll", stolen=True, challenge="combat over MP"
    )
    await by_post.ann("gift wager", stakes="Air 40")
    await by_post.env.advance_time(DAY)
    assert by_post.record("gift offer")["stage"] == "passed by"
    assert by_post.record("character", "Orla")["sheet"]["runes"]["Air"] == 80


async def test_the_bot_rolls_for_someone_away_until_they_are_back(by_post, pings):
    await availability(by_post.ann, "I'll be away", back_on="Sunday")
    call = await by_post.gm("call", what="Air")
    await by_post.env.advance_time(1)
    assert pings.who() == ["bob"]
    assert "Orla, Air" in call
    await by_post.gm("undo")
    await by_post.env.advance_time(HOUR)
    assert "Orla, Air" not in call
    await by_post.gm.click(call, "GM: withdraw")
    await until(by_post, "2026-01-04 00:01")
    pings.new()
    assert "Orla, Air" not in await by_post.gm("call", what="Air")
    assert pings.who() == ["ann bob"]


async def test_a_stand_in_gets_the_pings_and_the_buttons_but_not_the_sheet(by_post, pings):
    ann, cat = by_post.ann, by_post.cat
    away = await availability(ann, "I'll be away", back_on="5 days", stand=cat.member)
    call = await by_post.gm("call", what="Air", character="Orla")
    assert pings.who() == ["cat"]
    await by_post.bob.click(call, "Roll", refused="not waiting for you")
    await cat("character set", ability="Air", value="1", character="Orla", refused="not your")
    await cat.click(call, "Roll", dice=[40])
    assert "stands in for Orla" in call
    await cat.click(away, "Back already", refused="not yours")
    await ann.click(away, "Back already")
    await cat.click(await by_post.gm("call", what="Air"), "Roll", refused="not waiting for you")


async def schedule(table, day):
    path = ("Cults", "A schedule for turns")
    return await table.gm.do(await table.gm("play"), *path, resolve=day, time_zone="Berlin")


@pytest.mark.slow
async def test_a_scheduled_turn_comes_once_a_week_whatever_was_missed(heroes, pings):
    await cults.enter(heroes, "Oak", heroes.ann)
    await heroes.gm("campaign settings", reminders=0)
    await schedule(heroes, "Every Sunday")
    await until(heroes, "2026-01-12 00:00")
    assert pings.new() == ["Thu 00:03 ann", "Sun 17:03 ann", "Sun 17:03 ann"]
    assert len(heroes.records("ledger")) == 2
    heroes.env.bot.scheduler.stop()
    await until(heroes, "2026-01-27 00:00")
    await heroes.restart()
    await until(heroes, "2026-01-28 00:00")
    assert len(heroes.records("ledger")) == 3
    await schedule(heroes, "Never")
    await heroes.env.advance_time(7 * DAY)
    assert len(heroes.records("ledger")) == 3


async def test_a_scheduled_turn_waits_for_a_ruling_unless_there_is_no_gm(heroes, pings):
    await cults.enter(heroes, "Oak", heroes.ann)
    await schedule(heroes, "Every day")
    await heroes.ann("cult order", action="Go on Missions", target="The Lost Sheep", members=5)
    await heroes.env.advance_time(DAY)
    assert pings.who()[-1] == "gm"
    assert "Sheep" not in newest(heroes.bob, "waits for the GM").in_full
    assert heroes.records("ledger") == []
    await heroes.gm("campaign settings", no_gm=True)
    await heroes.env.advance_time(DAY)
    assert len(heroes.records("ledger")) == 1
