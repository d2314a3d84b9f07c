"""Builds the Discord client, loads its cogs, and opens and closes its database."""

import asyncio
from pathlib import Path
from random import Random, SystemRandom

import discord
from discord import app_commands
from discord.ext import commands
from yarl import URL

from bot import cards, controls, play
from bot.cogs import every_cog
from bot.housekeeping import Housekeeping
from bot.play_menu.sections import game_of
from bot.rates import Rates
from bot.services import Services
from rules.campaign.core.campaigns import Campaigns
from rules.campaign.core.fair_queue import FairQueue
from rules.myths import reader
from rules.saga import content

_ANSWERING = ("CommandTree-invoker", "discord-ui-dynamic-item", "discord.py: on_interaction")
"""How discord.py names the tasks that answer commands, clicks and forms."""
_GRACE_SECONDS = 5


class Godtime(Services):
    """Runs the bot with the `guilds` intent alone. It mentions nobody unless a ping names them."""

    def __init__(
        self,
        database: Path,
        rng: Random | None = None,
        *,
        workers: FairQueue | None = None,
        long_worker: FairQueue | None = None,
        rates: Rates | None = None,
        shard_count: int | None = 1,
        shard_ids: list[int] | None = None,
        sync: bool = True,
    ) -> None:
        super().__init__(
            Campaigns(database, rng or SystemRandom(), workers, long_worker),
            rates,
            game_of,
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            shard_count=shard_count,
            shard_ids=shard_ids,
        )
        self._sync = sync
        self._launched: set[int] = set()
        self.tree.error(play.on_command_error)

    async def setup_hook(self) -> None:
        await self.campaigns.database.open()
        cards.load()
        # Read inside a step, they would count as that server's heavy work.
        for read in (reader.shipped, content.shipped):
            await asyncio.to_thread(read)
        for cog in (*every_cog(), Housekeeping(self)):
            await self.add_cog(cog)
        self.add_dynamic_items(controls.RequestButton, controls.RequestMenu)
        self.add_listener(controls.on_form, "on_interaction")
        if self._sync:
            await self.picker.sync_everywhere()

    async def launch_shard(self, gateway: URL, shard_id: int, *, initial: bool = False) -> None:
        """Connect a shard once. discord.py would call this again every 5 seconds, for ever."""
        if shard_id in self._launched:
            raise ConnectionError(f"the gateway would not connect shard {shard_id}")
        self._launched.add(shard_id)
        await super().launch_shard(gateway, shard_id, initial=initial)

    async def finish_answering(self) -> None:
        """Take no more interactions, and give those in hand a few seconds."""
        await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
        if busy := [task for task in asyncio.all_tasks() if task.get_name().startswith(_ANSWERING)]:
            await asyncio.wait(busy, timeout=_GRACE_SECONDS)

    async def close(self) -> None:
        self.picker.stop()
        self.scheduler.stop()
        try:
            await super().close()
        finally:
            await self.campaigns.close()
