import asyncio

import discord
import pytest

from bot.responder import Responder
from rules.campaign.core.campaigns import Campaigns
from rules.campaign.rolls.open_roll import OpenRoll
from tests.support.driver import Reply

CALLBACK = "/interactions/*/callback"


@pytest.fixture
async def quest(table):
    await table.character(table.ann, "Orla", {"Air": 40}, hero_points=3)
    await table.cross(table.ann)
    return table


async def shown_later_as_rolled(table):
    await table.ann.click((await table.ann("quest status")).last, "Spend 2")
    entry = await table.ann("log", entry=table.last_entry() - 1)
    retold = await table.ann.click(entry, "Show the channel")
    assert not retold.private
    assert "72 → Failure" in retold


@pytest.mark.parametrize("status", [403, 404, 429, 500])
async def test_a_card_that_discord_refuses(quest, status):
    quest.env.inject_error("POST", CALLBACK, status=status)
    reply = await quest.ann("roll", what="Air", dice=[72])
    assert reply.private
    assert "won't be rolled again" in reply
    await shown_later_as_rolled(quest)


async def test_an_interaction_that_has_expired_is_answered_in_the_channel(quest):
    quest.env.inject_error("POST", CALLBACK, status=404, code=10062, times=2)
    quest.rng.load(72)
    await quest.ann.member.slash(quest.channel, "roll", what="Air")
    assert "won't be rolled again" in quest.channel.last_message.content
    await shown_later_as_rolled(quest)


async def test_discord_timing_out(quest, monkeypatch):
    send = Responder.send

    async def time_out_once(*_):
        monkeypatch.setattr(Responder, "send", send)
        raise TimeoutError

    monkeypatch.setattr(Responder, "send", time_out_once)
    assert "won't be rolled again" in await quest.ann("roll", what="Air", dice=[72])
    await shown_later_as_rolled(quest)


@pytest.fixture
def slow(monkeypatch):
    slow_down(monkeypatch)


def slow_down(monkeypatch):
    perform = Campaigns.perform

    async def late(*args):
        await asyncio.sleep(0.05)
        return await perform(*args)

    monkeypatch.setattr("bot.responder._PATIENCE_SECONDS", 0.01)
    monkeypatch.setattr(Campaigns, "perform", late)


async def test_a_slow_answer_keeps_its_privacy(quest, slow):
    for secret in (True, False):
        quest.rng.load(7)
        result = await quest.ann.member.slash(quest.channel, "roll", what="1d8", secret=secret)
        assert any(
            r.json == {"type": 5, "data": {"flags": 64}} for r in quest.env.http_requests[-5:]
        )
        (card,) = Reply(result).cards
        assert (card.private, "1D8 = 7" in card) == (secret, True)


async def test_a_slow_click_still_edits_its_card(quest, slow):
    roll = await quest.ann("roll", what="Air", dice=[72])
    await quest.ann.click(roll, "Spend 2")
    assert "72 → Success" in roll


async def test_a_slow_form_that_a_command_opened_is_answered(table, monkeypatch):
    form = await table.ann("character import")
    slow_down(monkeypatch)
    reply = await table.ann.fill(form, "POW 15 CHA 14\nRunes: Air 85%", "Orla")
    assert any(r.json == {"type": 5, "data": {"flags": 64}} for r in table.env.http_requests)
    assert reply.card("Air 85")


async def test_half_an_emoji_is_refused_in_words(table):
    await table.ann("roll", what="1d6 \ud83d", refused="broken character")
    await table.ann("character create", name="Orla\ud83d", refused="broken character")


async def test_a_thread_whose_channel_is_unknown_plays_no_campaign(table):
    parent = table.env.bot.get_channel(table.channel.id)
    await parent.create_thread(name="aside", type=discord.ChannelType.public_thread)
    parent.guild._remove_channel(parent)
    await table.ann.at(table.channel.threads[0])("roll", what="65", refused="in a moment")


async def test_a_deleted_card_blocks_nothing(quest):
    roll = await quest.ann("roll", what="Air", dice=[72])
    await roll.message.message.delete()
    await quest.ann.click((await quest.ann("quest status")).last, "Spend 2")
    assert quest.record("character")["hero"]["points"] == 1


async def test_a_quest_outlives_its_channel(quest):
    await quest.ann("roll", what="Air", dice=[72])
    other = quest.guild.create_text_channel("new-table")
    await quest.env.bot.get_channel(quest.channel.id).delete()
    await quest.gm.at(other)("quest move", myth="The Test")
    ann = quest.ann.at(other)
    assert "72 → Success" in await ann.click((await ann("quest status")).last, "Spend 2")


async def test_a_deleted_gm_role_and_a_player_who_left_block_nothing(quest):
    role = quest.guild.create_role("Storytellers")
    await quest.gm("campaign settings", gm_role=role)
    roll = await quest.ann("roll", what="Air", dice=[72])
    await quest.env.bot.get_guild(quest.guild.id).get_role(role.id).delete()
    quest.guild.remove_member(quest.ann.member)
    await quest.gm.click(roll, "Accept")
    await quest.gm("character give", character="Orla", to=quest.bob.member)
    assert "Orla rolls" in await quest.bob("roll", what="Air")


async def test_a_second_click_behind_the_gm_button_posts_nothing(quest, monkeypatch):
    monkeypatch.setattr(OpenRoll, "private", True)
    roll = await quest.ann("roll", what="Air", dice=[72])
    mine = await quest.ann.click(roll, "Private")
    stale = mine.frozen()
    await quest.ann.click(mine, "Accept")
    (second,) = (await quest.ann.click(stale, "Accept")).cards
    assert second.private
    assert "has been answered" in second
