"""What concerns the whole table is told where the table is, and what doesn't stays put."""

import pytest

from tests.support import channels
from tests.support.cults import enter
from tests.support.post import newest
from tests.support.without_gm import end_season, from_play, today, waits


@pytest.fixture(params=["channel", "thread"])
async def den(request, table):
    """A place that Bob can't open."""
    if request.param == "thread":
        return await channels.thread(table, table.ann, table.gm)
    return channels.private_channel(table, table.ann, table.gm)


async def test_a_season_that_is_ended_in_private_is_told_to_the_table(band, den):
    ann = band.ann.at(den)
    await ann("cult found", name="Elm", god="Orlanth", holy_place="Hill")
    await band.ann.click(newest(band.ann, "Orders for cult turn 1"), "No more orders")
    await end_season(ann)
    told = await channels.posted(band.bob)
    assert "Cult turn 1" in told
    assert "Orders for cult turn 2" in told
    assert "Cult turn 1" in await band.bob("log")
    assert "ult turn" not in await channels.posted(ann)


async def test_a_turn_that_the_gm_resolves_in_private_is_told_to_the_table(table, den):
    await table.character(table.bob, "Bran")
    await table.gm("campaign settings", pace="by post")
    await enter(table, "Elm", table.bob)
    gm = table.gm.at(den)
    await gm.click(await gm("cult turn"), "Resolve")
    assert "Cult turn 1" in await table.bob("log")
    assert "Give orders" in newest(table.bob, "Orders for cult turn 2").buttons
    assert [each.prompt.channel for each in waits(table)] == [table.channel.id]


async def test_a_cult_that_the_gm_enters_in_private_is_asked_for_orders_at_the_table(table):
    await table.gm("campaign settings", pace="by post")
    gm = table.gm.at(channels.private_channel(table, table.gm))
    await gm("cult add", name="Elm", members=100, funds=1000, mythic=5, owner=table.bob.member)
    await table.env.advance_time(60)
    assert "Give orders" in newest(table.bob, "Orders for cult turn 1").buttons
    assert f"<@{table.bob.id}>" not in await channels.posted(gm)


async def test_an_undo_that_is_asked_for_in_private_is_put_to_the_table(band, den):
    start, ann = today(band), band.ann.at(den)
    await end_season(ann)
    await ann("undo")
    await band.bob.click(newest(band.bob, "asks to undo"), "Agree")
    assert today(band) == start


async def test_an_undo_is_not_put_to_the_others_where_none_of_them_can_read_it(band, den):
    ann = band.ann.at(den)
    await from_play(ann, "Fights and", "Bring on foes")
    await ann("undo", entry=band.last_entry(), refused="can't be asked here")


async def test_a_foe_is_known_only_to_those_who_can_open_where_it_was_met(table, den):
    await table.character(table.ann, "Orla", {"Broadsword": 70})
    await table.character(table.bob, "Bran", {"Broadsword": 70})
    await table.gm.at(den)("foe", name="Lurker", attack=50)
    assert "Lurker" in await table.ann.at(den).suggestions("attack", "target")
    assert "Lurker" not in await table.bob.suggestions("attack", "target")
    hidden = await table.bob("heal", target="Lurker", refused=...)
    made_up = await table.bob("heal", target="Nobody", refused=...)
    assert hidden.refused
    assert hidden.text == made_up.text.replace("Nobody", "Lurker")
    await table.ann("attack", weapon="Broadsword", target="Lurker")
    assert "Lurker" in await table.bob.suggestions("attack", "target")
