"""Defines `/cult`."""

from discord.ext import commands

from bot.cogs.cult.affairs import AffairCommands
from bot.cogs.cult.orders import OrderCommands
from bot.cogs.cult.overruling import SetCommands


class CultCommands(AffairCommands, OrderCommands, commands.GroupCog, name="cult"):
    """Run a cult, season by season."""

    overrule = SetCommands()
