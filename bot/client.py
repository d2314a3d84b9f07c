"""The Discord client, with its cogs and its database."""

import pkgutil
from concurrent.futures import Executor
from importlib import import_module
from pathlib import Path
from random import Random, SystemRandom
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot import cards, cogs, controls, play
from bot.rates import Rates
from rules.campaign.core.campaigns import Campaigns


class Godtime(commands.AutoShardedBot):
    """Needs the `guilds` intent alone, and mentions nobody unless a reminder names them."""

    def __init__(
        self,
        database: Path,
        rng: Random | None = None,
        *,
        workers: Executor | None = None,
        rates: Rates | None = None,
        shard_count: int | None = 1,
        shard_ids: list[int] | None = None,
    ) -> None:
        shards: dict[str, Any] = {"shard_count": shard_count, "shard_ids": shard_ids}
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            **shards,
        )
        self.campaigns = Campaigns(database, rng or SystemRandom(), workers)
        self.rates = rates
        self.tree.error(play.on_command_error)

    async def setup_hook(self) -> None:
        await self.campaigns.database.open()
        cards.load()
        await self.load_cogs()
        self.add_dynamic_items(controls.RequestButton, controls.RequestMenu)
        self.add_listener(controls.on_form, "on_interaction")
        await self.tree.sync()

    async def load_cogs(self) -> None:
        """Add each cog that a module of `bot.cogs` defines."""
        for found in pkgutil.iter_modules(cogs.__path__, "bot.cogs."):
            for cog in vars(import_module(found.name)).values():
                if isinstance(cog, commands.CogMeta) and cog.__module__ == found.name:
                    await self.add_cog(cog())

    async def close(self) -> None:
        try:
            await super().close()
        finally:
            await self.campaigns.database.close()
