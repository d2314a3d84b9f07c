"""A week by post, with a restart, a silent player and a channel that the bot can't post in."""

import discord
import pytest

from tests.support import tree
from tests.support.post import availability, newest, until


@pytest.mark.slow
async def test_exactly_who_is_mentioned_when(by_post, pings):
    table, gm, ann, bob, cat = by_post, by_post.gm, by_post.ann, by_post.bob, by_post.cat
    await table.character(cat, "Cara", {"Air": 70})
    await gm("campaign settings", reminders=24, deadline=60)
    night = {"quiet_from": "22:00", "quiet_until": "08:00", "time_zone": "New York"}
    await availability(cat, "Pings and quiet", **night)
    await gm("quest start", myth="The Test of Winds", power=2)
    for player in (ann, bob, cat):
        await player("quest join")
    assert pings.new() == []

    await until(table, "2026-01-01 09:00")
    await gm("quest ceremony")
    await until(table, "2026-01-01 10:00")
    await ann.click(newest(ann, "The ceremony"), "Roll", dice=[5])
    await until(table, "2026-01-01 15:00")
    await cat.click(newest(cat, "Cara to roll"), "Roll", dice=[5])
    # 08:00 in New York is 13:00 here.
    assert pings.new() == ["Thu 09:00 ann bob", "Thu 13:00 cat"]

    await until(table, "2026-01-02 12:00")
    await table.restart()
    table.rng.load(5)
    await until(table, "2026-01-04 08:00")
    assert pings.new() == ["Fri 09:00 bob", "Sat 09:00 bob", "Sat 21:00 gm"]
    assert "The deadline has passed" in newest(ann, "Godtime answers for Bran")
    assert "Scene 1: The crossing" in newest(ann, "Scene 1")

    hidden = {table.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    hidden |= {each.member: discord.PermissionOverwrite(view_channel=True) for each in (gm, ann)}
    den = table.guild.create_text_channel("den", overwrites=hidden)
    table.keeps_cards_true = False
    founding = await ann.at(den)(
        "cult found", name="The Hidden Knife", god="Eurmal", holy_place="Den", funds=1777
    )
    assert pings.new() == []
    await ann.at(den).click(founding.last, "Send the ping")
    assert pings.new() == ["Sun 08:00 gm"]
    ping = newest(gm.at(den), "Over to you")
    assert "777" not in await tree.all_of(ping)
    assert "Eurmal" not in await tree.all_of(ping)
    assert "consent or decline" in await gm("play")

    await until(table, "2026-01-05 18:00")
    await gm.at(den)("quest scene", title="The Gate")
    await gm("call", what="Air", character="Orla, Bran")
    await until(table, "2026-01-05 19:00")
    await ann("roll", what="Air", doing="I lean on the wind", dice=[4])
    await until(table, "2026-01-05 20:00")
    await bob.click(newest(bob, "Bran to roll"), "Roll", dice=[3])
    await until(table, "2026-01-08 09:00")
    assert pings.new() == ["Mon 18:00 ann bob", "Mon 20:00 gm"]
    assert not any("Hidden Knife" in card for card in tree.cards(bob))
    assert table.sql("SELECT count(*) FROM timers WHERE due IS NOT NULL") == [(0,)]
    assert table.sql("SELECT count(*) FROM journal WHERE actor = 0") == [(1,)]
