"""Defines the commands of `/quest` that come before the crossing."""

from typing import Annotated

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.callers import Interaction
from bot.cogs.figure import FigureName
from bot.options import (
    Anyone,
    CommunityName,
    Headcount,
    Mine,
    Modifier,
    OneOf,
    Passion,
    Ritual,
    Small,
    Suggested,
)
from bot.play import play
from rules.campaign.quest import crossing, preparation
from rules.heroquest.quest import MAX_POWER, Site, Venue
from rules.heroquest.support import Stakes, Temple

Lore = Annotated[
    str, Suggested(lambda given: preparation.lore_names(given.character), takes_others=True)
]


class PreparationCommands(commands.GroupCog):
    """Commands that the `Quest` cog inherits."""

    @app_commands.command()
    async def research(
        self,
        interaction: Interaction,
        lore: Lore,
        character: Mine | None = None,
        weeks: Small = 0,
        archive: Annotated[Temple, OneOf(Temple)] | None = None,
        modifier: Modifier = 0,
    ) -> None:
        """Make the quest's one research roll.

        Args:
            lore: The Lore to roll
            character: Who, if not your own
            weeks: Extra weeks of study, at +20 each
            archive: The temple whose archive is used; the community's by default
            modifier: The GM's penalty for a Lore that fits badly
        """
        await play(interaction, preparation.research(lore, character, weeks, archive, modifier))

    @app_commands.command()
    async def support(
        self,
        interaction: Interaction,
        community: CommunityName,
        character: Mine | None = None,
        passion: Passion | None = None,
        stakes: Annotated[Stakes, OneOf(Stakes)] | None = None,
        weeks: Small | None = None,
        haste: Range[int, 20, 60] = 20,
    ) -> None:
        """Call on a community for supporters.

        Args:
            community: A community or a cult
            character: Who asks, if not your own
            passion: Their Passion for it, if its name doesn't tell
            stakes: What the quest means to it; by default ordinary, or what its trouble makes them
            weeks: Weeks of preparation
            haste: The penalty if those are too few
        """
        request = preparation.gather_support(community, character, passion, stakes, weeks, haste)
        await play(interaction, request)

    @app_commands.command()
    async def supporters(self, interaction: Interaction, count: Headcount) -> None:
        """GM: set the headcount, as when two communities overlap.

        Args:
            count: How many supporters the quest has in all
        """
        await play(interaction, preparation.set_supporters(count))

    @app_commands.command()
    async def regalia(
        self,
        interaction: Interaction,
        character: Anyone,
        artefacts: Range[int, 0, 20] | None = None,
        costume: Range[int, 0, 20] | None = None,
        mask: FigureName | None = None,
    ) -> None:
        """GM: say what a quester brings to the ceremony.

        Args:
            character: Who
            artefacts: Fitting sacred artefacts, at +20 each
            costume: The bonus for costume, mask and props
            mask: The figure whose mask or costume they wear
        """
        await play(interaction, preparation.set_regalia(character, artefacts, costume, mask))

    @app_commands.command()
    async def ceremony(
        self,
        interaction: Interaction,
        venue: Annotated[Venue, OneOf(Venue)] | None = None,
        site: Annotated[Site, OneOf(Site)] | None = None,
        ritual: Ritual | None = None,
        modifier: Modifier = 0,
        officiant: Anyone | None = None,
        power: Range[int, 1, MAX_POWER] | None = None,
    ) -> None:
        """GM: hold the ceremony, or begin the next leg. Everyone who joined rolls.

        Args:
            venue: Where; the community's temple by default
            site: What is special about the place
            ritual: Time spent on ritual preparation
            modifier: Added to every roll
            officiant: A character who pays the 2 Rune points
            power: Another power factor, as for a later leg
        """
        await play(interaction, crossing.hold(venue, site, ritual, modifier, officiant, power))
