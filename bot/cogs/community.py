"""`/community`."""

from typing import Literal

from discord import app_commands
from discord.ext import commands

from bot.callers import Interaction
from bot.options import AnyCommunity, CommunityName, Headcount
from bot.play import play
from rules.campaign.world import communities


class CommunityCommands(commands.GroupCog, name="community"):
    """The clans and temples that can support a quest."""

    @app_commands.command()
    async def set(
        self,
        interaction: Interaction,
        name: AnyCommunity,
        followers: Headcount,
        peers: Headcount,
        temple: Literal["minor", "major", "great", "none"] | None = None,
    ) -> None:
        """GM: add a community, or give one new numbers.

        Args:
            name: As it stands in the heroes' Passions, such as Hiording clan
            followers: Those who follow the heroes
            peers: The rest of its people
            temple: Its best temple, which helps research and the ceremony; if left out, it stays
        """
        await play(interaction, communities.define(name, followers, peers, temple))

    @app_commands.command(name="list")
    async def listing(self, interaction: Interaction) -> None:
        """List the communities."""
        await play(interaction, communities.listing())

    @app_commands.command()
    async def remove(self, interaction: Interaction, name: CommunityName) -> None:
        """GM: remove a community.

        Args:
            name: Which
        """
        await play(interaction, communities.propose_removing(name))
