"""`godtime run` when Discord, or something in its place, answers badly."""

import sys

import pytest

from tests.support.fake_discord import global_limit, rejection, web_page
from tests.support.payloads import command

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals"),
]

GM = 1


async def test_a_global_limit_and_a_web_page_stop_neither_posting_nor_syncing(discord, start):
    discord.failures = {
        "sync_commands": [web_page()],
        "commands": [global_limit(1.5)],
        "sync_server": [web_page()],
    }
    async with start("run") as bot:
        await bot.says("Could not sync the commands")
        await bot.says("Ready")
        await discord.answer(command(GM, "help"))
        await bot.says("Global rate limit")
        await discord.answer(command(GM, "campaign start", name="Prax"))
        await discord.answer(command(GM, "campaign games", game="Hero Wars", enabled=True))
        await bot.says("Could not sync a server's commands")
        await discord.answer(command(GM, "campaign games", game="Will and force", enabled=True))
        await discord.until(lambda: len(discord.sent("sync_server")) == 2)
        assert await bot.stop() == 0
    assert "Traceback" not in bot.output
    assert not [each for each in discord.requests if "went wrong" in each.text]


async def test_rejected_commands_are_one_line_and_a_gateway_that_hangs_up_is_left(discord, start):
    discord.failures = {"sync_commands": [rejection(400)]}
    async with start("run") as bot:
        assert len((await bot.says(r"Discord rejected the commands.*"))[0]) < 500
        await bot.says("Ready")
        discord.gateway = "hanging up"
        await discord.hang_up(4000)
        await bot.says("the gateway keeps closing")
        assert await bot.stop() == 0
    assert "in an hour" not in bot.output
    assert len(bot.output.splitlines()) < 30
    assert discord.handshakes < 15


async def test_a_handshake_that_fails_is_one_line_and_a_failed_login(discord, start, tmp_path):
    discord.gateway = "refusing"
    async with start("run") as bot:
        await bot.says("Could not reach Discord")
        await discord.until(lambda: len(discord.sent("login")) == 2)
        assert await bot.stop() == 0
    assert "503" in bot.output
    assert "Traceback" not in bot.output
    assert len(bot.output.splitlines()) < 20
