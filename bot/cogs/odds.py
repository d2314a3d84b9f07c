"""Defines `/odds`."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.callers import Interaction
from bot.cogs.rolls import Rival, Rollable
from bot.options import Anyone, Modifier, OneOf
from bot.play import play
from rules.campaign.odds import dice_and_d100
from rules.heroquest.contests import Length


class OddsCommands(commands.Cog, name="odds"):
    """Exact chances."""

    @app_commands.command()
    @app_commands.allowed_contexts(guilds=True, dms=True)
    async def odds(
        self,
        interaction: Interaction,
        what: Rollable,
        against: Rival | None = None,
        character: Anyone | None = None,
        modifier: Modifier = 0,
        contest: Annotated[Length, OneOf(Length)] | None = None,
        public: bool = False,
    ) -> None:
        """Show the exact chances of a roll, and what each Hero Point would add.

        Args:
            what: Air, POW x3, 65% or 2D6+3
            against: 60 or Vasana: Earth; for dice, a total to reach or other dice
            character: Whose roll, if not your own
            modifier: Added to the chance, or to the dice
            contest: The chance of a whole mythic contest of that length
            public: Show it to the channel
        """
        await play(
            interaction, dice_and_d100.of(what, against, character, modifier, contest, public)
        )
