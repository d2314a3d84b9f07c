"""Defines `/saga`."""

from typing import Annotated, Literal

from discord import app_commands
from discord.ext import commands

from bot.callers import Interaction
from bot.options import Suggested
from bot.play import play
from rules.campaign.saga import clan_card, starting
from rules.campaign.world import communities
from rules.model import NAME_LIMIT

AnyClan = Annotated[str, Suggested(communities.clan_names(), NAME_LIMIT, takes_others=True)]


class SagaCommands(commands.GroupCog, name="saga"):
    """The long game: a clan to lead, dilemmas to answer, and a doom."""

    @app_commands.command()
    async def start(
        self, interaction: Interaction, clan: AnyClan, years: Literal[3, 6] = 3
    ) -> None:
        """Start a saga, in which the heroes lead a clan until its doom arrives.

        Args:
            clan: A new clan, or one of the campaign's
            years: How long until the doom; 3 by default
        """
        await play(interaction, starting.start(clan, years))

    @app_commands.command()
    async def show(self, interaction: Interaction) -> None:
        """Show the saga's clan, and its doom."""
        await play(interaction, clan_card.show())
