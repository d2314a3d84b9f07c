"""`godtime sandbox`: serving the page until it is closed."""

import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from simcord import Env, SetupError

from bot import create_bot
from bot.hosting.console import say
from bot.hosting.lock import claimed
from bot.sandbox import opening
from bot.sandbox.discord_look import look_like_discord
from bot.sandbox.world import World
from rules.errors import Refusal
from rules.store import backups, staging

_LONGEST_ACTION_SECONDS = 120


async def serve(database: Path, port: int | None, *, browser: bool, reset: bool) -> None:
    with claimed(database):
        if reset:
            _clear(database)
        async with _playing(database) as (env, world), AsyncExitStack() as stack:
            await opening.welcome(env, world)
            viewers = [world.gm, *world.players]
            page = env.preview(world.table, viewers=viewers, layout="channel", port=port)
            try:
                await stack.enter_async_context(page)
            except SetupError as error:
                raise Refusal(f"{error}. Try another --port, or leave it out.") from error
            say(f"Godtime's sandbox is at {page.url}")
            say(f"Its campaign is kept in {database}. Ctrl+C stops it.")
            if browser:
                # Some browsers don't return until they are closed.
                threading.Thread(target=webbrowser.open, args=[page.url], daemon=True).start()
            await page.wait_closed()


def _clear(database: Path) -> None:
    if database.exists():
        say(f"The old campaign is kept in {backups.set_aside(database, backups.Occasion.RESET)}")


@asynccontextmanager
async def _playing(database: Path) -> AsyncIterator[tuple[Env, World]]:
    bot = create_bot(database)
    env = Env(bot, settle_timeout=_LONGEST_ACTION_SECONDS)
    look_like_discord(env)
    world = World.of(env)
    try:
        await env.start()
        with env.time_context():
            if not await bot.campaigns.database.read(staging.servers):
                await opening.set_up(world)
            yield env, world
    finally:
        await env.shutdown()
        await bot.close()
