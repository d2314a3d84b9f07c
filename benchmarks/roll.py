"""`/roll` on a sheet, against the least that a discord.py bot with a durable database can do."""

import asyncio
import random
from contextlib import AsyncExitStack
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import aiosqlite
import discord
from discord.ext import commands

from benchmarks._wire import typical, wired
from bot.client import Godtime
from bot.rates import Rates
from tests.support import payloads
from tests.support.group import Group

ROLLS = 1_500
_WARM_UP = 100
_ROLLED = ("Air", "Scan", "Broadsword", "Speak Tarshite")
"""A Rune, a skill, a weapon with its own chance, and a name as it is said."""


def run() -> list[str]:
    with TemporaryDirectory() as folder:
        return asyncio.run(_compare(Path(folder)))


async def _compare(folder: Path) -> list[str]:
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(aiosqlite.connect(folder / "bare.db"))
        bare = await stack.enter_async_context(wired(await _bare_bot(database)))
        godtime = Godtime(folder / "godtime.db", rates=Rates(10**9), sync=False)
        ours = await stack.enter_async_context(wired(godtime))
        group = Group(ours.answer)
        await _seat(group)
        timings = [
            [
                await bot.time_whole(group.command(group.players[0], "roll", what=what))
                for bot in (ours, bare)
            ]
            for what in islice(cycle(_ROLLED), _WARM_UP + ROLLS)
        ]
    lines = [f"Medians of {ROLLS:,} in turn, from dispatch; both in WAL with synchronous=FULL"]
    for index, end in enumerate(("to the reply", "to the handler's end")):
        our, their = (typical([turn[bot][index] for turn in timings[_WARM_UP:]]) for bot in (0, 1))
        lines += [
            f"{clock}, {end}: /roll {a * 1000:.2f} ms, "
            f"a bare command {b * 1000:.2f} ms: {a / b:.2f}×"
            for clock, a, b in zip(("By the clock", "Processor time"), our, their, strict=True)
        ]
    return lines


async def _seat(group: Group) -> None:
    """A campaign, and a player whose sheet has all that an experienced adventurer's does."""
    await group.must(group.command(group.gm, "campaign start", name="Dragon Pass"))
    player, sheet = group.players[0], Path(__file__).with_name("adventurer.md").read_text("utf-8")
    form = await group.must(group.command(player, "character import"))
    await group.must(payloads.submit(player, form, sheet, "", server=group.server))


async def _bare_bot(database: aiosqlite.Connection) -> commands.Bot:
    await database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE rolls (who, what, face)"
    )
    bot = commands.Bot(commands.when_mentioned, intents=discord.Intents(guilds=True))

    @bot.tree.command()
    async def roll(interaction: discord.Interaction, what: str) -> None:
        row = (interaction.user.id, what, random.randint(1, 100))
        await database.execute("INSERT INTO rolls VALUES (?, ?, ?)", row)
        await database.commit()
        await interaction.response.send_message(embed=discord.Embed(title=f"{what}: {row[2]}"))

    return bot
