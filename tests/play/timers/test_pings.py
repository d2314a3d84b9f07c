import pytest

from tests.support import cults, tree
from tests.support.post import DAY, HOUR, availability, newest


async def test_by_post_the_awaited_are_pinged_once_with_a_link(by_post, pings):
    call = await by_post.gm("call", what="Air")
    assert pings.who() == ["ann bob"]
    assert f"/{by_post.channel.id}/{call.message.id})" in call.last
    assert f"Since <t:{int(by_post.env.now().timestamp())}:R>" in call
    sent = by_post.env.http_requests[-1].json
    assert set(sent["allowed_mentions"]["users"]) == {str(by_post.ann.id), str(by_post.bob.id)}
    await by_post.ann.click(call, "Roll", dice=[40])
    assert pings.who() == []
    await by_post.bob.click(call, "Roll", dice=[40])
    assert pings.who() == ["gm"]


async def test_live_only_a_wait_of_some_minutes_is_pinged_and_only_once(heroes, pings):
    call = await heroes.gm("call", what="Air")
    await heroes.env.advance_time(120)
    await heroes.ann.click(call, "Roll", dice=[40])
    assert pings.new() == []
    await heroes.env.advance_time(3 * DAY)
    assert pings.new() == ["Thu 00:03 bob"]


async def test_a_gm_who_has_gone_on_is_not_told_that_the_answers_are_in(heroes, pings):
    call = await heroes.gm("call", what="Air", character="Orla")
    await heroes.ann.click(call, "Roll", dice=[40])
    await heroes.env.advance_time(30)
    await heroes.gm("roll", what="65")
    await heroes.env.advance_time(DAY)
    assert pings.new() == []


async def test_reminders_stop_after_three_and_several_things_are_one_message(by_post, pings):
    await by_post.gm("campaign settings", reminders=6)
    for what in ("Air", "POW"):
        await by_post.gm("call", what=what, character="Orla")
    pings.new()
    await by_post.env.advance_time(3 * DAY)
    assert pings.new() == ["Thu 06:00 ann", "Thu 12:00 ann", "Thu 18:00 ann", "Fri 00:00 gm"]
    assert all(each in newest(by_post.ann, "Still waiting") for each in ("roll Air", "roll POW"))


async def test_whoever_leaves_their_own_roll_open_is_only_reminded(by_post, pings):
    await by_post.gm("hero set", points=3, character="Orla")
    await by_post.cross(by_post.ann)
    pings.new()
    await by_post.ann("roll", what="Air", dice=[85])
    await by_post.env.advance_time(25 * HOUR)
    assert pings.new() == ["Fri 00:00 ann"]


@pytest.mark.parametrize(
    ("wish", "told"),
    [("Never", []), ("At once", ["Thu 00:00 ann"]), ("After an hour", ["Thu 01:00 ann"])],
)
async def test_each_member_has_their_own_pace(heroes, pings, wish, told):
    await availability(heroes.ann, "Pings and quiet", ping_me=wish)
    await heroes.gm("call", what="Air", character="Orla")
    await heroes.env.advance_time(DAY)
    assert pings.new() == told


async def test_quiet_hours_need_a_zone_and_hold_on_the_whole_server(by_post, pings):
    hours = {"quiet_from": "23:00", "quiet_until": "07:00"}
    await availability(by_post.ann, "Pings and quiet", **hours, refused="need your time zone")
    await availability(by_post.ann, "Pings and quiet", **hours, time_zone="UTC+1")
    other = by_post.guild.create_text_channel("other")
    await by_post.gm.at(other)("campaign start", name="Prax")
    await by_post.gm.at(other)("campaign settings", pace="by post")
    await by_post.ann.at(other)("character create", name="Vala")
    await by_post.gm.at(other)("call", what="POW")
    await by_post.env.advance_time(7 * HOUR)
    assert pings.new() == ["Thu 06:00 ann"]
    assert f"/{other.id}/" in await by_post.ann("play")
    assert "Vala" not in await by_post.bob("play")


async def test_the_gm_who_runs_a_channel_is_the_one_told(by_post, pings):
    role = by_post.guild.create_role("Storytellers")
    await by_post.gm("campaign settings", gm_role=role)
    second = by_post.seat("second", roles=[role])
    call = await second("call", what="Air", character="Orla")
    done = await by_post.ann.click(call, "Roll", dice=[40])
    assert done.last.pinged == [second.id]


async def test_a_ping_for_a_secret_card_tells_nothing_of_it(by_post, pings):
    await by_post.gm("hero set", points=3, character="Orla")
    await by_post.cross(by_post.ann)
    await by_post.ann("roll", what="Air", secret=True, dice=[85])
    await by_post.env.advance_time(25 * HOUR)
    ping = newest(by_post.bob, "Still waiting")
    assert "Air" not in await tree.all_of(ping)


async def test_orders_are_awaited_and_the_gm_hears_when_they_are_in(by_post, pings):
    await cults.enter(by_post, "Oak", by_post.ann)
    await cults.enter(by_post, "Ash", by_post.bob)
    assert pings.who() == ["ann", "bob"]
    for player in (by_post.ann, by_post.bob):
        assert pings.who() == []
        await player.click(newest(player, "The cults plan"), "No more orders")
    assert pings.who() == ["gm"]
    await by_post.gm.do(newest(by_post.gm, "The cults plan"), "GM: the cult turn", "Resolve")
    assert pings.who() == ["ann bob"]


async def test_an_outage_ends_in_one_message(by_post, pings):
    await by_post.gm("campaign settings", reminders=1)
    for what in ("Air", "POW", "CHA"):
        await by_post.gm("call", what=what)
    pings.new()
    by_post.env.bot.scheduler.stop()
    await by_post.env.advance_time(2 * DAY)
    await by_post.restart()
    await by_post.env.advance_time(600)
    assert pings.who() == ["ann bob"]


async def test_a_channel_that_refuses_the_bot_is_given_up(heroes):
    await heroes.gm("call", what="Air")
    heroes.env.inject_error("POST", "/channels/*/messages", status=403, code=50001, times=99)
    await heroes.env.advance_time(3 * DAY)
    tried = [r for r in heroes.env.http_requests if r.path.endswith("/messages")]
    assert len(tried) == 4
    assert heroes.sql("SELECT count(*) FROM timers WHERE due IS NOT NULL") == [(0,)]


async def test_an_import_keeps_deadlines_but_pings_nobody(by_post, pings):
    await by_post.gm("campaign settings", deadline=48)
    await by_post.gm("call", what="Air", character="Orla")
    (name, data), *_ = (await (await by_post.gm("campaign export")).files()).items()
    await by_post.env.advance_time(HOUR)
    await by_post.gm.do(await by_post.gm("campaign import", file=(name, data)), "Replace it")
    pings.new()
    assert "Orla to roll" in await by_post.ann.at(by_post.guild.create_text_channel("x"))("play")
    await by_post.env.advance_time(3 * DAY)
    assert pings.new() == ["Sat 00:00 gm"]
    assert "The GM calls for Air" in newest(by_post.ann, "Orla, Air")


async def test_a_deleted_user_leaves_no_timer(by_post):
    await availability(by_post.ann, "I'll be away", back_on="9", stand=by_post.bob.member)
    await by_post.gm("call", what="Air")
    await by_post.bob.do(await by_post.bob("privacy"), "Delete my data", "Delete it all")
    assert str(by_post.bob.id) not in repr(by_post.sql("SELECT * FROM timers") + by_post.state())
