"""Defines `/play`."""

from discord import app_commands
from discord.ext import commands

from bot.callers import Interaction
from bot.play import play
from bot.play_menu import pages


class PlayCommands(commands.Cog, name="play"):
    """The one command that reaches everything."""

    @app_commands.command(name="play")
    @app_commands.allowed_contexts(guilds=True, dms=True)
    async def start(self, interaction: Interaction) -> None:
        """See what waits for you, and everything that you can do now."""
        await play(interaction, pages.start())
