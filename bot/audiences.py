"""Works out who can read which channel, by Discord's own permissions."""

import asyncio
from collections.abc import Sequence

import discord
from discord.abc import GuildChannel

from bot.discord_errors import UNSENT
from rules.campaign.core.access import Answers, Seen
from rules.store.channels import Channel

_READING = discord.Permissions(view_channel=True, read_message_history=True)
_REQUESTS_AT_A_TIME = 10
_UNKNOWN_CHANNEL = 10003


def described(channel: object) -> tuple[Channel, ...]:
    """Describe a server's channel, or a thread and its channel, as the store keeps them."""
    if isinstance(channel, discord.Thread):
        own = Channel(channel.id, channel.parent_id, channel.is_private())
        return own, *described(channel.parent)
    if isinstance(channel, GuildChannel):
        return (Channel(channel.id, private=not _is_public(channel)),)
    return ()


def guests(channel: object) -> frozenset[int]:
    """List the members and roles whom a channel, or a public thread's, lets in by name."""
    if isinstance(channel, discord.Thread) and not channel.is_private():
        channel = channel.parent
    return frozenset(_let_in(channel) if isinstance(channel, GuildChannel) else ())


def _is_public(channel: GuildChannel) -> bool:
    everybody = channel.guild.get_role(channel.guild.id)
    return bool(everybody and _reads(everybody, channel) and not _kept_out(channel))


def _reads(who: discord.Member | discord.Role, channel: GuildChannel) -> bool:
    return channel.permissions_for(who) >= _READING


def _kept_out(channel: GuildChannel, of: int = _READING.value) -> set[int]:
    """List the roles and members, apart from everybody, that a channel denies a permission."""
    # `overwrites` builds an object for each, which would cost a roll more than its dice do.
    return {each.id for each in channel._overwrites if each.deny & of} - {channel.guild.id}


def _let_in(channel: GuildChannel) -> set[int]:
    viewing = discord.Permissions.view_channel.flag
    ids = {each.id for each in channel._overwrites if each.allow & viewing}
    return ids - {channel.guild.id, channel._state.self_id or 0}


def _is_as_public(there: GuildChannel, here: GuildChannel) -> bool:
    """Say whether all who can see one channel are sure to read another, whatever their roles."""
    if there.id == here.id or _is_public(there):
        return True
    roles = [each for each in here.guild.roles if not each.is_bot_managed()]
    if any(here.permissions_for(each).view_channel and not _reads(each, there) for each in roles):
        return False
    guests = _let_in(here) - _let_in(there)
    if kept_out := _kept_out(there):
        return not guests and kept_out <= _kept_out(here, discord.Permissions.view_channel.flag)
    return all(map(here.guild.get_role, guests))


async def ask(interaction: discord.Interaction, wanted: Sequence[Channel]) -> Answers:
    """Look up who can read some channels. Those that take a request are fetched a few at a time."""
    answers: dict[int, Seen | None] = {}
    slow = []
    for each in wanted:
        cached = interaction.guild and interaction.guild.get_channel_or_thread(each.id)
        known = described(cached)[0] if cached else each
        if known.private and (known.parent or not cached):
            slow.append(known)
        else:
            answers[each.id] = _seen(interaction, known)
    slow = slow[:_REQUESTS_AT_A_TIME]
    fetched = await asyncio.gather(*(_fetched(interaction, each) for each in slow))
    return answers | {each.id: seen for each, seen in zip(slow, fetched, strict=True)}


def _seen(interaction: discord.Interaction, channel: Channel) -> Seen | None:
    """Judge a channel by its permissions, and a thread by its channel's."""
    guild, member, here = interaction.guild, interaction.user, interaction.channel
    there = guild and guild.get_channel(channel.parent or channel.id)
    if not (there and isinstance(member, discord.Member)):
        return None
    home = here.parent if isinstance(here, discord.Thread) else here
    is_as_public = isinstance(home, GuildChannel) and _is_as_public(there, home)
    return Seen(channel, _reads(member, there), is_as_public)


async def _fetched(interaction: discord.Interaction, channel: Channel) -> Seen | None:
    """Ask Discord who can read a private thread, or what may be an archived one."""
    http = interaction.client.http
    try:
        if channel.parent is None:
            found = await interaction.client.fetch_channel(channel.id)
            if not isinstance(found, discord.Thread):
                return None
            channel = Channel(found.id, found.parent_id, found.is_private())
        seen = _seen(interaction, channel)
        if seen is None or not channel.private:
            return seen
        if seen.opens and not _manages_threads(interaction, channel):
            await http.get_thread_member(channel.id, interaction.user.id)
    except discord.NotFound as error:
        return None if error.code == _UNKNOWN_CHANNEL else Seen(channel, False, False)
    except discord.Forbidden:
        # An import's channels may be on another server.
        return Seen(channel, None, False) if _seen(interaction, channel) else None
    except UNSENT:
        return Seen(channel, False, False)
    return seen._replace(is_as_public=False)


def _manages_threads(interaction: discord.Interaction, thread: Channel) -> bool:
    parent = interaction.guild and interaction.guild.get_channel(thread.parent or 0)
    if not (parent and isinstance(member := interaction.user, discord.Member)):
        return False
    return parent.permissions_for(member).manage_threads
