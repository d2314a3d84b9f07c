"""`godtime run` as a process, against a fake of Discord on loopback."""

import asyncio
import json
import os
import signal
import sqlite3
import sys
from contextlib import closing

import pytest
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from tests.support import payloads
from tests.support.driver import shared_file
from tests.support.fake_discord import TOKEN, says_something
from tests.support.group import Group
from tests.support.payloads import click, command

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals and /proc")

GM, ANN = 1, 2


@pytest.mark.slow
async def test_it_logs_in_syncs_plays_resumes_and_stops(discord, start, tmp_path):
    async with start("run", GODTIME_LOG_LEVEL="debug") as bot:
        invite = await bot.says(r"https://discord.com/oauth2/authorize\S+")
        # View Channel, Send Messages, Embed Links, Attach Files, Send Messages in Threads
        assert f"permissions={sum(1 << bit for bit in (10, 11, 14, 15, 38))}" in invite[0]
        assert "client_id=900" in invite[0]
        await discord.connected()
        assert discord.greetings[0]["d"]["intents"] == 1
        await bot.says("Synced")
        assert {"roll", "quest", "help"} <= {
            c["name"] for c in discord.sent("sync_commands")[0].body
        }

        roll = await discord.answer(command(ANN, "roll", what="1D1+41 @everyone"))
        assert "= 42" in roll.text
        assert '"allowed_mentions": {"parse": []}' in roll.text

        await discord.hang_up(4000)
        await discord.connected(2)
        assert discord.greetings[1]["op"] == 6
        assert "= 42" in (await discord.answer(click(ANN, roll.message, "Roll again"))).text
        await bot.says("Backed up")
        assert await bot.stop() == 0
    assert TOKEN not in bot.output
    assert "Traceback" not in bot.output
    assert not (tmp_path / "godtime.db-wal").exists()
    assert not [file for file in tmp_path.glob("*.*") if TOKEN.encode() in file.read_bytes()]

    async with start("run") as bot:
        await bot.says("Ready")
        os.killpg(bot.child.pid, signal.SIGINT)
        assert await bot.ended() == 0
    assert "Traceback" not in bot.output
    assert "Waiting" not in bot.output
    assert len(discord.sent("sync_commands")) == 1
    assert len(list(tmp_path.glob("backups/*"))) == 1


@pytest.mark.slow
async def test_all_that_it_sends_fits_discords_schemas(discord, start):
    schemas = json.loads(shared_file("discord/request-schemas.json"))
    async with start("run") as bot:
        await discord.connected()
        for interaction in (
            command(GM, "help"),
            command(GM, "roll", what="nonsense"),
            command(GM, "campaign start", name="Dragon Pass"),
            command(ANN, "character create", name="Orla"),
            command(ANN, "roll", what="P", typing="what"),
            command(GM, "quest start", myth="A Test", power=1),
            command(ANN, "quest join"),
        ):
            await discord.answer(interaction)
        ceremony = (await discord.answer(command(GM, "quest ceremony"))).message
        await discord.answer(command(GM, "quest status"))
        await discord.answer(click(ANN, ceremony, next(iter(payloads.buttons(ceremony)))))
        await discord.answer(command(GM, "log"))
        await discord.answer(command(GM, "character import"))
        assert (await discord.answer(command(ANN, "character export"))).files
        await bot.says("Synced")
        for game in ("Hero Wars", "Will and force"):
            await discord.answer(command(GM, "campaign games", game=game, enabled=True))
        for form in ("quest damage", "cult order", "campaign settings", "character import"):
            button = {"type": 2, "style": 2, "label": "Open", "custom_id": f'g:::do:"{form}"'}
            card = ceremony | {"components": [{"type": 1, "components": [button]}]}
            await discord.answer(click(GM, card, "Open"))
        assert await bot.stop() == 0
    for kind in ("sync_commands", "sync_server", "interaction_callback", "follow_up"):
        assert discord.sent(kind), kind
    for sent in discord.requests:
        # Discord takes the same fields for any edit.
        alike = {"edit_message": "edit_original", "sync_server": "sync_commands"}
        kind = alike.get(sent.kind, sent.kind)
        if schema := schemas["requests"].get(kind):
            validator = Draft202012Validator({**schema, "components": schemas["components"]})
            fault = best_match(validator.iter_errors(sent.body))
            assert not fault, f"{fault.json_path}: {fault.message[:500]}"


@pytest.mark.slow
async def test_an_action_in_hand_is_answered_before_it_stops(discord, start, tmp_path):
    async with start("run") as bot:
        await discord.connected()
        with closing(sqlite3.connect(tmp_path / "godtime.db")) as lock:
            lock.execute("BEGIN IMMEDIATE")
            answers = await discord.deliver(command(GM, "campaign start", name="Prax"))
            await discord.answer(command(GM, "help"))
            bot.child.terminate()
            await bot.says("Stopping")
        assert await bot.ended() == 0
    assert any(says_something(answers.get_nowait()) for _ in range(answers.qsize()))


@pytest.mark.slow
async def test_a_missing_or_rejected_token_gets_a_short_message(discord, start):
    async with start("run", DISCORD_TOKEN="") as bot:
        assert await bot.ended() == 1
    assert "DISCORD_TOKEN is not set" in bot.output
    assert not discord.requests

    async with start("run", DISCORD_TOKEN="not.the.token", GODTIME_LOG_LEVEL="ERROR") as bot:
        assert await bot.ended() == 1
    assert bot.output.startswith("Discord rejected DISCORD_TOKEN. Get one at")
    assert len(bot.output.splitlines()) == 1
    assert "not.the.token" not in bot.output


@pytest.mark.slow
async def test_failed_logins_back_off_across_restarts(discord, start, tmp_path):
    memo = tmp_path / "logins.json"
    discord.failures = {"login": [503], "sync_commands": [503]}
    async with start("run") as bot:
        await bot.says("Could not reach Discord: 503")
        await bot.says("Could not sync")
        await discord.connected()
        assert "= 1" in (await discord.answer(command(ANN, "roll", what="1D1"))).text
        await discord.hang_up(4004)
        assert await bot.ended() == 1
    assert "Discord rejected DISCORD_TOKEN" in bot.output
    remembered = json.loads(memo.read_text())
    assert remembered["failures"] == 2

    memo.write_text(json.dumps(remembered | {"failures": 20}))
    async with start("run") as bot:
        assert 600 < int((await bot.says(r"Waiting (\d+) s"))[1]) <= 900
        assert await bot.stop() == 0
    assert len(discord.sent("login")) == 2
    assert json.loads(memo.read_text())["failures"] == 20


@pytest.mark.slow
async def test_settings_choose_its_shards_and_rate_and_a_second_bot_is_refused(discord, start):
    settings = {"GODTIME_SHARD_COUNT": "4", "GODTIME_SHARD_IDS": "3"}
    async with start("run", GODTIME_ACTIONS_PER_MINUTE="1", **settings) as bot:
        await discord.connected()
        assert discord.greetings[0]["d"]["shard"] == [3, 4]
        rolls = (discord.answer(command(ANN, "roll", what="65"), shard=3) for _ in range(3))
        assert any("more than 1 actions" in each.text for each in await asyncio.gather(*rolls))
        async with start("run", **settings) as second:
            assert await second.ended() == 1
        assert "Another Godtime is running" in second.output
        assert await bot.stop() == 0
    assert not discord.sent("sync_commands")


@pytest.mark.slow
async def test_a_newer_database_is_refused_untouched(discord, start, tmp_path):
    database = tmp_path / "godtime.db"
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = database.read_bytes()
    async with start("run") as bot:
        assert await bot.ended() == 1
    assert "format 999" in bot.output
    assert "Traceback" not in bot.output
    assert database.read_bytes() == before
    assert not discord.requests


@pytest.mark.slow
async def test_another_process_backs_up_and_restores_in_the_midst_of_play(discord, start):
    group = Group(discord.card)

    async def play():
        while True:
            await group.answer(group.command(group.players[0], "roll", what="Air"))

    async with start("run", GODTIME_ACTIONS_PER_MINUTE="1000000") as bot:
        await discord.connected()
        await group.seat()
        playing = asyncio.create_task(play())
        for chore in ("backup", "restore"):
            async with start(chore, "then.db") as tool:
                assert await tool.ended() == 0, tool.output
            shown = await discord.answer(group.command(group.gm, "campaign show"))
            assert "Dragon Pass" in shown.text
            await group.must(group.command(group.gm, "campaign rename", name="Prax"))
        playing.cancel()
        assert await bot.stop() == 0
