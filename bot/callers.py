"""Describes an interaction's user and channel as the campaign layer's `Caller`."""

from functools import partial
from typing import TypeAlias

import discord

from bot import audiences, permissions
from bot.clock import now
from bot.services import Services
from rules.campaign.core import Caller
from rules.errors import Refusal

Interaction: TypeAlias = discord.Interaction[Services]


def caller_of(interaction: Interaction, expects: int | None = None) -> Caller:
    user, channel = interaction.user, interaction.channel
    if isinstance(channel, discord.Thread):
        if channel.parent is None:
            # Without the category, the wrong campaign could be found.
            soon = "Godtime can't see this thread's channel yet. Try again in a moment."
            raise Refusal(permissions.NO_MEMBER if permissions.is_no_member(interaction) else soon)
        home, category = channel.parent_id, channel.parent.category_id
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
        typed=interaction.type is discord.InteractionType.application_command,
        at=now(),
        here=audiences.described(channel),
        guests=audiences.guests(channel),
        reads_history=interaction.permissions.read_message_history,
        ask=partial(audiences.ask, interaction),
        answers={},
    )
