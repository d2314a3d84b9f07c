"""Keeps the store up to date as servers and channels change, and forgets old forms."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import discord
from discord.abc import GuildChannel
from discord.ext import commands, tasks

from bot.audiences import described
from bot.clock import now
from bot.forms.memory import SWEEP_MINUTES
from bot.services import Services
from rules.campaign.export_and_privacy import campaign_deletion
from rules.errors import StorageFailure
from rules.store import channels
from rules.store.channels import Channel

log = logging.getLogger(__name__)


class Housekeeping(commands.Cog):
    """Follows Discord's events, and looks for the departures that it missed while offline."""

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

    @commands.Cog.listener()
    async def on_guild_channel_update(self, before: GuildChannel, after: GuildChannel) -> None:
        if described(before) != described(after):
            await self._note_readers(described(after))

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: GuildChannel) -> None:
        await self._note_readers(described(channel))

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        private = event.thread_type is discord.ChannelType.private_thread
        await self._note_readers([Channel(event.thread_id, event.parent_id, private)])

    @commands.Cog.listener()
    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        if after.is_default() and before.permissions != after.permissions:
            await self._note_readers([c for each in after.guild.channels for c in described(each)])

    async def _note_readers(self, changed: Sequence[Channel]) -> None:
        # The store has logged it, and the next action there notes it too.
        with suppress(StorageFailure):
            await self._bot.campaigns.database.jot(partial(channels.update, channels=changed))

    @tasks.loop(minutes=SWEEP_MINUTES)
    async def _sweep(self) -> None:
        self._bot.memory.sweep()
        await self._bot.campaigns.told.flush()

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
