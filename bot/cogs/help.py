"""Defines `/help`."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.callers import Interaction
from bot.manual import pages
from bot.options import Suggested
from bot.play import play


class HelpCommands(commands.Cog, name="help"):
    """How to use Godtime."""

    @app_commands.command()
    @app_commands.allowed_contexts(guilds=True, dms=True)
    async def help(
        self,
        interaction: Interaction,
        topic: Annotated[str, Suggested(pages.subjects(), takes_others=True)] | None = None,
    ) -> None:
        """Show the first steps, or explain a topic or a command.

        Args:
            topic: A topic, a command, or your own words, such as hero points
        """
        await play(interaction, pages.page(topic))
