"""What the bot does at a deadline is told once, whatever Discord makes of its requests."""

import asyncio

import discord
import pytest

from tests.support import tree
from tests.support.post import DAY, HOUR


@pytest.fixture
async def waiting(table):
    """Orla's roll is called for, and Godtime makes it after ten hours."""
    await table.character(table.ann, "Orla", {"Air": 40})
    await table.gm("campaign settings", pace="by post", deadline=10, reminders=0)
    await table.gm("call", what="Air")
    table.rng.load(33)
    return table


def tellings(table):
    return [card for card in tree.cards(table.ann) if "Godtime answers for" in card]


async def test_an_old_card_that_cannot_be_edited_does_not_repeat_the_result(waiting):
    for method in ("PATCH", "DELETE"):
        waiting.env.inject_error(method, "/channels/*", status=403, code=50001, times=None)
    await waiting.env.advance_time(2 * DAY)
    assert len(tellings(waiting)) == 1


async def test_a_request_that_discord_holds_up_is_neither_cancelled_nor_repeated(
    waiting, monkeypatch
):
    send, ends = discord.PartialMessageable.send, []

    async def held_up(channel, **options):
        monkeypatch.setattr(discord.PartialMessageable, "send", send)
        await asyncio.sleep(300)
        ends.append(await send(channel, **options))
        return ends[0]

    monkeypatch.setattr(discord.PartialMessageable, "send", held_up)
    await waiting.env.advance_time(12 * HOUR)
    assert (len(ends), len(tellings(waiting))) == (1, 1)
