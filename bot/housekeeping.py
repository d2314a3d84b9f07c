"""Keeps up with servers that add the bot or remove it, and forgets old forms."""

import logging
from contextlib import suppress

import discord
from discord.ext import commands, tasks

from bot.clock import now
from bot.forms.memory import SWEEP_MINUTES
from bot.services import Services
from rules.campaign.export_and_privacy import campaign_deletion
from rules.errors import StorageFailure

log = logging.getLogger(__name__)


class Housekeeping(commands.Cog):
    """Notes departures as Discord tells of them, and looks for those missed while offline."""

    def __init__(self, bot: Services) -> None:
        self._bot = bot

    async def cog_unload(self) -> None:
        self._round.cancel()
        self._sweep.cancel()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self._round.is_running():
            self._round.start()
            self._sweep.start()
        self._bot.scheduler.start()
        await self._bot.picker.catch_up({guild.id for guild in self._bot.guilds})

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await campaign_deletion.departed(self._bot.campaigns, guild.id, now())

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await campaign_deletion.returned(self._bot.campaigns, guild.id)
        await self._bot.picker.start_afresh(guild.id)

    @tasks.loop(minutes=SWEEP_MINUTES)
    async def _sweep(self) -> None:
        self._bot.memory.sweep()

    @tasks.loop(hours=6)
    async def _round(self) -> None:
        # A server that is only unavailable, in an outage, is still among `guilds`.
        present = {guild.id for guild in self._bot.guilds}
        # The store has logged it, and the next round tries again.
        with suppress(StorageFailure):
            if purged := await campaign_deletion.purge(
                self._bot.campaigns, present, self._is_ours, now()
            ):
                log.info("Purged %d servers that had removed the bot", purged)

    def _is_ours(self, server: int) -> bool:
        """Say whether a server is on one of this process's shards."""
        held = self._bot.shard_ids
        return held is None or (server >> 22) % (self._bot.shard_count or 1) in held
