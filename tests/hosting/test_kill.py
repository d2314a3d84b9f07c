"""SIGKILL at random moments of play. With KILLS=200 in the environment, it is the full run."""

import asyncio
import os
import re
import shutil
import signal
import sqlite3
import sys
from contextlib import closing, suppress
from functools import partial
from itertools import count
from random import Random

import pytest

from rules.campaign.core.campaigns import load_games
from rules.model import Record
from tests.support.group import Group
from tests.support.payloads import buttons, submit

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")

KILLS = int(os.environ.get("KILLS", "4"))
MARK = re.compile(r"mark\d+x")


@pytest.mark.slow
async def test_a_killed_bot_keeps_all_that_it_acknowledged_and_nothing_in_part(
    discord, start, tmp_path
):
    rng, marks = Random(1625), (f"mark{number}x" for number in count())
    group = Group(discord.card)
    for kill in range(KILLS):
        # Otherwise it would rightly wait longer after each crash.
        (tmp_path / "logins.json").unlink(missing_ok=True)
        async with start("run", GODTIME_ACTIONS_PER_MINUTE="1000000") as bot:
            await discord.connected(kill + 1)
            if not kill:
                await group.seat()
                await group.cross()
            await group.must(group.command(group.gm, "roll", what=f"1D6 {next(marks)}"))
            playing = [
                asyncio.create_task(play(group, member, rng, marks))
                for member in (group.gm, *group.players)
            ]
            await asyncio.sleep(rng.uniform(0, 0.3))
            assert await bot.stop(signal.SIGKILL) == -signal.SIGKILL
            for task in playing:
                task.cancel()
                with suppress(asyncio.CancelledError, ConnectionError):
                    await task
        assert "Traceback" not in bot.output
        cards = (sent for sent in discord.requests if '"title"' in sent.text)
        acknowledged = {mark for card in cards for mark in MARK.findall(card.text)}
        assert acknowledged
        discord.requests.clear()
        with closing(left_behind(tmp_path)) as database:
            told = " ".join(body for (body,) in database.execute("SELECT body FROM journal"))
            assert acknowledged <= set(MARK.findall(told))
            assert_whole(database)


async def play(group, member, rng, marks):
    """Actions that write one row, and actions that write many: scenes, open rolls and undo."""
    command = partial(group.command, member)
    while True:
        mark, hero = next(marks), f"Hero {rng.randrange(3)}"
        choices = [command("roll", what=what) for what in (f"2D6 {mark}", "Air", "40")]
        if member == group.gm:
            choices = [
                command("quest scene", title=mark),
                command("character rename", name=f"{hero} {mark}", character=hero),
                command("hero set", points=rng.randint(2, 9), character=hero),
                command("undo"),
            ]
        card = await group.answer(rng.choice(choices))
        if spends := [label for label in buttons(card) if label.startswith("Spend")]:
            await group.answer(group.click(member, card, spends[0]))


def left_behind(data):
    """A copy, so that it is the next bot that recovers the real files."""
    shutil.rmtree(copy := data / "copy", ignore_errors=True)
    copy.mkdir()
    for file in data.glob("godtime.db*"):
        shutil.copy(file, copy)
    return sqlite3.connect(copy / "godtime.db")


def assert_whole(database):
    """Replaying the journal gives exactly the records, and those give exactly the tags."""
    assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert not database.execute("PRAGMA foreign_key_check").fetchall()
    states = [state for (state,) in database.execute("SELECT state FROM journal")]
    assert states.count("undo") == states.count("undone")
    assert database.execute("SELECT max(number) FROM journal").fetchone() == (len(states),)

    replayed = {}
    for entry, kind, number, before, after in database.execute(
        "SELECT entry, kind, id, before, after FROM changes "
        "WHERE coalesce(before, after) IS NOT NULL ORDER BY entry"
    ):
        assert entry <= len(states)
        assert replayed.get((kind, number)) == before
        replayed[kind, number] = after
    records = {
        (k, n): body for k, n, body in database.execute("SELECT kind, id, body FROM records")
    }
    assert records == {key: body for key, body in replayed.items() if body}

    load_games()
    assert set(database.execute("SELECT kind, id, tag FROM tags")) == {
        (kind, number, tag)
        for (kind, number), body in records.items()
        for tag in Record.kinds[kind].model_validate_json(body).tags()
    }
    (last_id,) = database.execute("SELECT last_id FROM campaigns").fetchone()
    assert last_id >= max(number for _, number in replayed)


@pytest.mark.slow
async def test_a_kill_between_a_timers_action_and_its_message_loses_and_repeats_nothing(
    discord, start, tmp_path
):
    group = Group(discord.card)
    gm, (away, *_) = group.gm, group.players
    async with start("run") as bot:
        await bot.says("Ready")
        await group.seat()
        await group.must(group.command(gm, "campaign settings", pace="by post"))
        await group.must(submit(away, {"custom_id": "g:::post.go_away:"}, "9 days"))
        # discord.py waits before it tries again, and the kill comes meanwhile.
        discord.failures["create_message"] = [502] * 5
        await group.must(group.command(gm, "call", what="Air", character="Hero 0"))
        await discord.until(lambda: discord.sent("create_message"))
        await bot.stop(signal.SIGKILL)
    discord.failures.clear()
    discord.requests.clear()
    (tmp_path / "logins.json").unlink()
    async with start("run") as bot:
        await discord.until(lambda: len(discord.sent("create_message")) == 2)
        assert await bot.stop() == 0
    telling, ping = discord.sent("create_message")
    assert "Godtime took the cautious choice for Hero 0" in telling.text
    assert ping.body["content"] == f"<@{gm}> The GM calls for Air: The answers are in."
    with closing(left_behind(tmp_path)) as database:
        assert database.execute("SELECT count(*) FROM journal WHERE actor = 0").fetchone() == (1,)
        assert_whole(database)
