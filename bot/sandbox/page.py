"""`godtime sandbox`: serving the page until it is closed."""

import asyncio
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from simcord import Env

from bot import create_bot
from bot.hosting.console import say
from bot.hosting.lock import claimed
from bot.sandbox import opening, site
from bot.sandbox.table import Table
from bot.sandbox.world import World
from rules.store import backups, staging

_LONGEST_ACTION_SECONDS = 120


async def serve(database: Path, port: int | None, *, browser: bool, reset: bool) -> None:
    with claimed(database):
        if reset:
            _clear(database)
        async with _playing(database) as (env, table), site.serving(env, table, port) as url:
            say(f"Godtime's sandbox is at {url}")
            say(f"Its campaign is kept in {database}. Ctrl+C stops it.")
            if browser:
                # Some browsers don't return until they are closed.
                threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
            await asyncio.Event().wait()


def _clear(database: Path) -> None:
    if database.exists():
        say(f"The old campaign is kept in {backups.set_aside(database, backups.Occasion.RESET)}")


@asynccontextmanager
async def _playing(database: Path) -> AsyncIterator[tuple[Env, Table]]:
    bot = create_bot(database)
    env = Env(bot, settle_timeout=_LONGEST_ACTION_SECONDS)
    world = World.of(env)
    try:
        await env.start()
        with env.time_context():
            if not await bot.campaigns.database.read(staging.servers):
                await opening.set_up(env, world)
            # The simulated server is new on each run, and has none of the optional games' commands.
            await bot.picker.start_afresh(world.gm.guild.id)
            yield env, Table(env, bot, world, await opening.welcome(env, world))
    finally:
        await env.shutdown()
        await bot.close()
