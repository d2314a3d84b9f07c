"""Defines the commands that read the log and undo an action."""

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.callers import Interaction
from bot.options import AnyoneEver
from bot.play import play
from rules.campaign.history import log_pages, undoing


class HistoryCommands(commands.Cog, name="history"):
    """What happened, and taking it back."""

    @app_commands.command()
    async def log(
        self,
        interaction: Interaction,
        character: AnyoneEver | None = None,
        entry: Range[int, 1] | None = None,
    ) -> None:
        """Read what has happened, newest first.

        Args:
            character: Only what changed this character
            entry: One entry in full, by its number
        """
        await play(
            interaction, log_pages.entry_in_full(entry) if entry else log_pages.log(character)
        )

    @app_commands.command()
    async def undo(self, interaction: Interaction, entry: Range[int, 1] | None = None) -> None:
        """Take back your last action or, as the GM, the last one in this channel.

        Args:
            entry: An earlier one, by its number in /log
        """
        await play(interaction, undoing.undo(entry))
