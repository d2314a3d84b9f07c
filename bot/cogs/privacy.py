"""Defines `/privacy`."""

from discord import app_commands
from discord.ext import commands

from bot.callers import Interaction
from bot.play import play
from rules.campaign.export_and_privacy import privacy


class PrivacyCommands(commands.Cog, name="privacy"):
    """Your own data."""

    @app_commands.command(name="privacy")
    @app_commands.allowed_contexts(guilds=True, dms=True)
    async def about(self, interaction: Interaction) -> None:
        """See, download or delete all that is stored about you, on every server."""
        await play(interaction, privacy.about())
