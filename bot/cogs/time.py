"""Defines `/time`."""

from typing import Annotated

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.callers import Interaction
from bot.options import OneOf
from bot.play import play
from rules.calendar import SEASON_DAYS, Season
from rules.campaign.cults import seasons
from rules.campaign.world import clock, worship


class TimeCommands(commands.GroupCog, name="time"):
    """The Gloranthan calendar."""

    @app_commands.command()
    async def show(self, interaction: Interaction) -> None:
        """Show the date, and when worship next brings Hero Points."""
        await play(interaction, worship.today())

    @app_commands.command()
    async def advance(self, interaction: Interaction, days: Range[int, 1, clock.MAX_DAYS]) -> None:
        """GM: let days pass. MP and DP refill, and worshippers bring back Hero Points.

        Args:
            days: A week has 7, a season 56 and a year 294
        """
        await play(interaction, seasons.pass_days(days))

    @app_commands.command()
    async def set(
        self,
        interaction: Interaction,
        year: Range[int, 0, 99_999],
        season: Annotated[Season, OneOf(Season)] | None = None,
        day: Range[int, 1, SEASON_DAYS] | None = None,
        elapse: bool = False,
    ) -> None:
        """GM: set the date.

        Args:
            year: Such as 1625
            season: Sea season by default
            day: Of the season; the first by default
            elapse: Let the days until then pass, as /time advance does
        """
        await play(interaction, seasons.set_date(year, season, day, elapse))
