"""The real `godtime run` with 10,000 servers and 50,000 timers, against a fake Discord."""

import asyncio
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import _process
from tests.support.fake_discord import TOKEN, FakeDiscord
from tests.support.group import Group
from tests.support.process import godtime

SERVERS = 10_000
WAITS = 5
BURST = 1_000
_IDLE_SECONDS = 60
_LEAD_SECONDS = 25
"""Time enough for the bot to start, before the idle minute."""
_LATENCY_SECONDS = 0.2


def run() -> list[str]:
    with TemporaryDirectory() as folder:
        return asyncio.run(_measure(Path(folder)))


async def _one_server(discord: FakeDiscord, folder: Path) -> Group:
    """Play until five rolls wait for one player."""
    group = Group(discord.card)
    async with godtime(discord.port, folder, "run", DISCORD_TOKEN=TOKEN) as bot:
        await bot.says("Ready")
        await group.seat()
        for _ in range(WAITS):
            await group.must(group.command(group.gm, "call", what="Air", character="Hero 0"))
        await bot.stop()
    return group


def _multiply(database: Path, servers: int, burst_at: int) -> None:
    """Copy the first campaign to other servers. All of their timers are next week's but a burst."""
    with closing(sqlite3.connect(database)) as db, db:
        (first,) = db.execute("SELECT max(id) FROM campaigns").fetchone()
        db.execute("CREATE TEMP TABLE copies (n INTEGER PRIMARY KEY)")
        db.executemany("INSERT INTO copies VALUES (?)", [(first + n,) for n in range(1, servers)])
        db.execute(
            "INSERT INTO campaigns (id, server, place, name, last_id) SELECT n, "
            "(100000 + n) << 22, 0, name, last_id FROM campaigns, copies WHERE id = ?",
            (first,),
        )
        for table in ("records", "tags", "timers"):
            _, *columns = (row[1] for row in db.execute(f"PRAGMA table_info({table})").fetchall())
            copied = f"SELECT n, {', '.join(columns)} FROM {table}, copies WHERE campaign = ?"
            db.execute(f"INSERT INTO {table} {copied}", (first,))
        later = "due = ? + campaign, channel = ((100000 + campaign) << 22) + 1"
        db.execute(f"UPDATE timers SET {later} WHERE campaign >= ?", (_next_week(), first))
        db.execute("UPDATE timers SET due = ? WHERE campaign <= ?", (burst_at, BURST))


def _next_week() -> int:
    return int(time.time()) + 7 * 86_400


async def _measure(folder: Path) -> list[str]:
    async with FakeDiscord().serving() as discord:
        await _one_server(discord, folder)
        due = int(time.time()) + _LEAD_SECONDS + _IDLE_SECONDS
        _multiply(folder / "godtime.db", SERVERS, due)
        with closing(sqlite3.connect(folder / "godtime.db")) as db:
            (pending,) = db.execute("SELECT count(*) FROM timers WHERE due").fetchone()
        discord.requests.clear()
        discord.latency = _LATENCY_SECONDS
        async with godtime(discord.port, folder, "run", DISCORD_TOKEN=TOKEN) as bot:
            await bot.says("Ready")
            await asyncio.sleep(due - _IDLE_SECONDS - 1 - time.time())
            before, _ = _process.processor_time(bot)
            await asyncio.sleep(_IDLE_SECONDS)
            idle = _process.processor_time(bot)[0] - before
            await discord.until(lambda: len(discord.sent("create_message")) >= BURST)
            await asyncio.sleep(2)
            await bot.stop()
    times = [each.at for each in discord.sent("create_message")]
    busiest = max(sum(at <= each < at + 1 for each in times) for at in times)
    return [
        f"{SERVERS:,} servers, with {pending:,} timers pending",
        f"An idle minute: {idle:.2f} s of processor time, {idle / _IDLE_SECONDS:.2%} of a core",
        f"{BURST:,} channels due at once, with Discord answering in {_LATENCY_SECONDS} s: "
        f"{len(times):,} pings, the first after {times[0] - due:.2f} s, "
        f"the last after {times[-1] - due:.1f} s",
        f"The most requests in any second: {busiest}",
    ]
