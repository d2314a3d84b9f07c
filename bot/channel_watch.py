"""Keeps the store's note of who can read each channel up to date."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import discord
from discord.abc import GuildChannel
from discord.ext import commands

from bot.audiences import described
from rules.errors import StorageFailure
from rules.store import channels
from rules.store.channels import Channel
from rules.store.database import Database


class ChannelWatch(commands.Cog):
    """Notes who can read a channel when that changes, and a last time as it is deleted."""

    def __init__(self, database: Database) -> None:
        self._database = database

    @commands.Cog.listener()
    async def on_guild_channel_update(self, before: GuildChannel, after: GuildChannel) -> None:
        if described(before) != described(after):
            await self._note(described(after))

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: GuildChannel) -> None:
        await self._note(described(channel))

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        private = event.thread_type is discord.ChannelType.private_thread
        await self._note([Channel(event.thread_id, event.parent_id, private)])

    @commands.Cog.listener()
    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        if after.is_default() and before.permissions != after.permissions:
            await self._note([c for each in after.guild.channels for c in described(each)])

    async def _note(self, changed: Sequence[Channel]) -> None:
        # The store has logged it, and the next action there notes it too.
        with suppress(StorageFailure):
            await self._database.jot(partial(channels.update, channels=changed))
