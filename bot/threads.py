"""Handles threads, which can be archived or locked, and to which a mention may add a member."""

import asyncio
from collections.abc import Collection
from contextlib import suppress

import discord

_ARCHIVED = 50083
_LOCKED = 160005


def is_archived(error: Exception) -> bool:
    """Say whether Discord refused a request because its thread is archived or locked."""
    return isinstance(error, discord.HTTPException) and error.code in (_ARCHIVED, _LOCKED)


def is_locked(error: Exception) -> bool:
    return isinstance(error, discord.Forbidden) and is_archived(error)


class Threads:
    """Looks up the threads that one outcome reaches, asking Discord each thing once."""

    def __init__(self, client: discord.Client, interaction: discord.Interaction | None) -> None:
        self._client = client
        self._channels: dict[int, object] = {}
        self._inside: dict[tuple[int, int], bool] = {}
        self._woken: set[int] = set()
        if interaction and interaction.channel:
            self._channels[interaction.channel.id] = interaction.channel
            self._inside[interaction.channel.id, interaction.user.id] = True

    async def find(self, channel: int) -> discord.Thread | None:
        """Give the thread of that id: None for any other channel, or one closed to the bot."""
        if channel not in self._channels:
            found = self._client.get_channel(channel)
            # discord.py forgets a thread once it is archived.
            with suppress(discord.Forbidden, discord.NotFound):
                found = found or await self._client.fetch_channel(channel)
            self._channels[channel] = found
        thread = self._channels[channel]
        return thread if isinstance(thread, discord.Thread) else None

    async def open_for_edits(self, channel: int) -> bool:
        """Unarchive a thread, if it needs that. Return False if a moderator has locked it shut."""
        thread = await self.find(channel)
        if thread and thread.archived and channel not in self._woken:
            if thread.locked:
                return False
            await self.unarchive(channel)
        return True

    async def unarchive(self, channel: int) -> None:
        await self._client.http.edit_channel(channel, archived=False)
        self._woken.add(channel)

    async def outsiders(self, channel: int, users: Collection[int]) -> set[int]:
        """Find the users who are not known to be in a channel, if it is a private thread."""
        thread = await self.find(channel) if users else None
        if not (thread and thread.is_private()):
            return set()
        unknown = (user for user in users if (channel, user) not in self._inside)
        await asyncio.gather(*(self._look_for(thread, user) for user in unknown))
        return {user for user in users if not self._inside[channel, user]}

    async def _look_for(self, thread: discord.Thread, user: int) -> None:
        # Listing a thread's members takes a privileged intent, and asking after one does not.
        self._inside[thread.id, user] = False
        with suppress(discord.HTTPException):
            await thread.fetch_member(user)
            self._inside[thread.id, user] = True
