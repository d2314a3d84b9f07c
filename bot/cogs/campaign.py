"""`/campaign`."""

from typing import Annotated, Any, TypeAlias

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.callers import Interaction
from bot.options import Name, OneOf
from bot.play import play
from rules.calendar import FIRST_YEAR
from rules.campaign import setup
from rules.d100.levels import Style


class _Places(app_commands.Transformer[Any]):
    """discord.py's own choice would add media channels, which Discord's schema leaves out."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        kinds = discord.ChannelType
        return [kinds.text, kinds.news, kinds.forum, kinds.voice, kinds.category]

    async def transform(self, interaction: Interaction, value: Any, /) -> Any:
        return value


Place: TypeAlias = Annotated[app_commands.AppCommandChannel, _Places()]
StyleOption = Annotated[Style, OneOf(Style)]


class Campaign(commands.GroupCog):
    """Start and look after a campaign."""

    @app_commands.command()
    async def start(
        self,
        interaction: Interaction,
        name: Name,
        place: Place | None = None,
        style: StyleOption = Style.HEROQUEST,
        gm_role: discord.Role | None = None,
        year: Range[int, 0, 9_999] = FIRST_YEAR,
    ) -> None:
        """Start a campaign, with you as its GM.

        Args:
            name: What it is called
            place: A channel or category. The first campaign covers the server; later ones, here
            style: How D100 treats specials, ties and chances over 100
            gm_role: A role whose members are GMs too
            year: The year that it starts in
        """
        where, role = place.id if place else None, gm_role.id if gm_role else None
        await play(interaction, setup.start(name, where, style, role, year))

    @app_commands.command()
    async def show(self, interaction: Interaction) -> None:
        """Show this channel's campaign, and who its GM is."""
        await play(interaction, setup.show())

    @app_commands.command()
    async def settings(
        self,
        interaction: Interaction,
        style: StyleOption | None = None,
        gm_role: discord.Role | None = None,
        no_gm_role: bool = False,
    ) -> None:
        """GM: change the D100 style or the GM role.

        Args:
            style: How D100 treats specials, ties and chances over 100
            gm_role: A role whose members are GMs too
            no_gm_role: Let no role make a GM
        """
        await play(interaction, setup.configure(style, gm_role.id if gm_role else None, no_gm_role))

    @app_commands.command()
    async def rename(self, interaction: Interaction, name: Name) -> None:
        """GM: rename the campaign.

        Args:
            name: Its new name
        """
        await play(interaction, setup.rename(name))

    @app_commands.command()
    async def bind(
        self, interaction: Interaction, place: Place | None = None, name: Name | None = None
    ) -> None:
        """GM: move the campaign to a channel or category.

        Args:
            place: Where it is to be played; the whole server if you give none
            name: Another campaign of yours, such as one whose channel is gone
        """
        await play(interaction, setup.bind(place.id if place else None, name))
