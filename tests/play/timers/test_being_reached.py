"""What a ping says, who hears when it is ignored, stand-ins, and time zones."""

import json
import re

import pytest
from discord import PermissionOverwrite, Permissions

from tests.support.cults import enter
from tests.support.post import DAY, HOUR, availability, newest, until


async def test_a_pings_content_gives_its_reason(by_post):
    call = await by_post.gm("call", what="Air", character="Orla")
    reason = "The GM calls for Air: Orla to roll Air."
    assert call.last.message.content == f"<@{by_post.ann.id}> {reason}"


async def test_a_ping_names_no_hero_who_has_rolled(by_post):
    call = await by_post.gm("call", what="Air")
    await by_post.ann.click(call, "Roll", dice=[40])
    assert "Orla" not in call.last
    await by_post.env.advance_time(25 * HOUR)
    assert "Bran to roll Air" in (reminder := newest(by_post.bob, "Still waiting"))
    assert "Orla" not in reminder


async def test_a_ping_still_leads_to_a_card_that_has_moved_down(fighting):
    ping = newest(fighting.ann, "Over to you")
    for _ in range(3):
        await fighting.ann("combat roll", ability="Air", dice=[95, 95])
    history = fighting.env.backend.messages[fighting.channel.id]
    links = re.findall(r"channels/\d+/\d+/(\d+)", "".join(str(m.embeds) for m in history.values()))
    assert {int(each) for each in links} <= set(history)
    assert "Troll" in await fighting.ann.click(ping, "Open")


@pytest.mark.slow
@pytest.mark.parametrize("no_gm", [False, True])
async def test_when_the_reminders_run_out_somebody_hears_of_it_once(by_post, pings, no_gm):
    await by_post.gm("call", what="Air", character="Orla")
    await by_post.gm("campaign settings", no_gm=no_gm)
    assert "Play waits for Orla." in await by_post.gm("play")
    assert "Play waits" not in await by_post.bob("play")
    await by_post.env.advance_time(20 * DAY)
    assert pings.new()[-2:] == ["Sun 00:00 ann", "Mon 00:00 gm"]
    assert "with no answer from Orla" in newest(by_post.gm, "Over to you")
    assert "Reminders have run out for Orla." in await by_post.gm("play")


@pytest.mark.slow
async def test_the_gm_hears_of_a_silent_player_who_is_never_pinged(by_post, pings):
    await availability(by_post.ann, "Pings and quiet", ping_me="Never")
    await by_post.gm("call", what="Air", character="Orla")
    await by_post.env.advance_time(20 * DAY)
    assert pings.new() == ["Mon 00:00 gm"]


async def test_a_waiting_line_names_the_hero_who_is_meant(heroes):
    for name in ("Vala", "Yara"):
        await heroes.character(heroes.ann, name, {"Air": 50})
    call = await heroes.gm("call", what="Air", character="Yara")
    assert f"<@{heroes.ann.id}>: Yara to roll Air." in call


async def test_on_a_quest_a_waiting_line_names_the_hero_who_is_on_it(heroes):
    for name in ("Vala", "Yara"):
        await heroes.character(heroes.ann, name, {"Air": 50})
    await heroes.ann("character switch", character="Yara")
    fork = b"name: Fork\nstations: [{name: Fork, choices: {Left: end, Right: Pit}}, {name: Pit}]"
    await heroes.gm("myth upload", file=("fork.yaml", fork))
    await heroes.gm("campaign settings", no_gm=True)
    reply = await heroes.ann("quest start", myth="Fork", power=1)
    while not any("Pick one" in card for card in reply.cards):
        card = next(card for card in reversed(reply.cards) if card.highlighted)
        reply = await heroes.ann.click(card, card.highlighted[0])
    assert f"<@{heroes.ann.id}> (Yara): Pick one" in reply.card("Pick one")


async def test_a_stand_in_who_could_do_nothing_is_refused(heroes):
    gm, ann, bob = heroes.gm, heroes.ann, heroes.bob
    await availability(gm, "I'll be away", back_on="5", stand=ann.member, refused="the GM's part")
    assert "The GM's own part waits" in await availability(gm, "I'll be away", back_on="5")
    await availability(ann, "I'll be away", back_on="5", stand=bob.member)
    await availability(bob, "I'll be away", back_on="5", stand=ann.member, refused="is away too")
    assert "nobody stands in for Orla" in await availability(bob, "I'll be away", back_on="5")
    shown = await ann.do(await ann("play"), "The campaign", "Pings and absence")
    assert "stands in" not in shown
    assert re.search(r"\(Orla\) is back <t:\d+:R>", shown.text)


async def test_a_gm_learns_nothing_of_a_member_by_marking_them_as_away(heroes, pings):
    cat, other = heroes.cat, heroes.guild.create_text_channel("other")
    await availability(cat, "Pings and quiet", ping_me="Never", time_zone="Tokyo")
    managers = heroes.guild.create_role("Managers", permissions=Permissions(manage_guild=True))
    stranger = heroes.seat("stranger", roles=[managers]).at(other)
    await stranger("campaign start", name="Prax")
    away = {"back_on": "Sunday", "who": cat.member}
    await availability(stranger, "I'll be away", **away, refused="no hero and no cult here")
    await cat.at(other)("character create", name="Vala")
    await availability(stranger, "I'll be away", **away)
    marked = heroes.records("member")[-1]
    assert marked["away_until"] % DAY == 0
    assert not re.search("Tokyo|never", json.dumps(marked))
    await until(heroes, "2026-01-05 00:00")
    await stranger("call", what="POW")
    await heroes.env.advance_time(HOUR)
    assert pings.new() == []


@pytest.mark.parametrize(
    ("typed", "place", "zone", "time"),
    [
        ("7:05 pm", "New York", "America/New_York", "Wednesday 19:00"),
        ("19:00", "Bogotá", "America/Bogota", "Wednesday 19:00"),
        ("5:30", "New Delhi", "Asia/Kolkata", "Thursday 05:30"),
        ("0800", "Beijing", "Asia/Shanghai", "Thursday 08:00"),
        ("23:55", "London", "Europe/London", "Thursday 00:00"),
        ("10pm", "UTC-02:00", "UTC-02:00", "Wednesday 22:00"),
    ],
)
async def test_a_zone_is_picked_from_those_that_fit_the_time(table, typed, place, zone, time):
    hours = {"quiet_from": "23:00", "quiet_until": "07:00"}
    asked = await availability(table.ann, "Pings and quiet", **hours, time_zone=typed)
    assert table.records("member") == []
    assert f"{zone}, where it is now {time}" in await table.ann.click(asked, place)
    assert table.record("member")["quiet_hours"] == [23, 7]


async def test_a_city_is_confirmed_by_its_time_and_a_doubtful_name_is_refused(table):
    times = {"Washington": "19:00", "Ottawa": "19:00", "Beijing": "08:00", "New Delhi": "05:30"}
    for city, time in times.items():
        assert time in await availability(table.ann, "Pings and quiet", time_zone=city)
    for name in ("EST", "Victoria", "West", "25:00"):
        reply = await availability(table.ann, "Pings and", time_zone=name, refused="what time")
        assert "Australia" not in reply


async def test_a_schedule_asks_for_the_time_too(table):
    await enter(table, "Oak")
    path = ("Cults", "A schedule for turns")
    asked = await table.gm.do(await table.gm("play"), *path, time_zone="01:00")
    assert not any("London" in each for each in asked.options)
    card = await table.gm.click(asked, "Berlin")
    assert "every Sunday at 18:00, Europe/Berlin time" in card
    assert "It is now Thursday 01:00 there." in card


async def test_play_lists_a_wait_in_a_closed_channel_without_its_words(heroes):
    closed = {heroes.guild.default_role: PermissionOverwrite(view_channel=False)}
    closed[heroes.gm.member] = PermissionOverwrite(view_channel=True)
    den = heroes.guild.create_text_channel("den", overwrites=closed)
    await heroes.gm.at(den)("call", what="Air", character="Orla")
    home = await heroes.ann("play")
    assert "It waits in a channel that you can't open." in home
    assert "Air" not in home
