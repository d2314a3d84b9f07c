"""Defines `/herowars`."""

from discord import app_commands
from discord.ext import commands

from bot.cogs.herowars.extended import ExtendedCommands
from bot.cogs.herowars.rolls import RollCommands
from bot.cogs.herowars.sheets import SheetCommands


@app_commands.allowed_contexts(guilds=True, dms=True)
class HeroWarsCommands(
    RollCommands, ExtendedCommands, SheetCommands, commands.GroupCog, name="herowars"
):
    """Hero Wars: D20 contests and augments."""
