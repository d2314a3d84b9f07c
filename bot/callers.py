"""Who an interaction comes from, and from where, in the campaign layer's terms."""

from typing import TYPE_CHECKING, TypeAlias

import discord

from rules.campaign.core import Caller

if TYPE_CHECKING:
    from bot.client import Godtime

Interaction: TypeAlias = discord.Interaction["Godtime"]


def caller_of(interaction: Interaction, expects: int | None = None) -> Caller:
    user, channel = interaction.user, interaction.channel
    if isinstance(channel, discord.Thread):
        home, category = channel.parent_id, getattr(channel.parent, "category_id", None)
    else:
        home, category = interaction.channel_id or 0, getattr(channel, "category_id", None)
    member = user if isinstance(user, discord.Member) else None
    return Caller(
        user=user.id,
        channel=interaction.channel_id or 0,
        server=interaction.guild_id,
        places=(home, category) if category else (home,),
        roles=frozenset(role.id for role in member.roles) if member else frozenset(),
        manages_server=member is not None and interaction.permissions.manage_guild,
        expects=expects,
    )
