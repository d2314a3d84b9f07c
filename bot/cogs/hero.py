"""Defines `/hero`."""

from typing import Annotated

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.callers import Interaction
from bot.options import (
    Anyone,
    CommunityName,
    Headcount,
    Mine,
    Modifier,
    OneOf,
    Passion,
    Positive,
    Ritual,
    Small,
    Suggested,
)
from bot.play import play
from rules.calendar import SEASON_DAYS, Season
from rules.campaign.gifts import holdings
from rules.campaign.quest import hero_point_actions
from rules.campaign.techniques import rune_magic
from rules.campaign.world import worship
from rules.heroquest.hero_points import Source


class HeroCommands(commands.GroupCog, name="hero"):
    """Hero Points, and the worship that brings them back."""

    @app_commands.command()
    async def show(self, interaction: Interaction, character: Anyone | None = None) -> None:
        """Show the Hero Points within reach.

        Args:
            character: Whose, if not your own
        """
        await play(interaction, hero_point_actions.show(character))

    @app_commands.command()
    async def sacrifice(self, interaction: Interaction, character: Mine | None = None) -> None:
        """After a scene, give up 1 POW for good and gain a Hero Point.

        Args:
            character: Who, if not your own
        """
        await play(interaction, hero_point_actions.sacrifice(character))

    @app_commands.command()
    async def spend(
        self,
        interaction: Interaction,
        points: Positive,
        character: Mine | None = None,
        source: Annotated[Source, OneOf(Source)] | None = None,
    ) -> None:
        """Add 20 a point to your open roll, or else to your next.

        Args:
            points: How many
            character: Who, if not your own
            source: By default temporary points go first, then the shared pool, then lasting ones
        """
        await play(interaction, hero_point_actions.spend(points, character, source))

    @app_commands.command()
    async def set(
        self,
        interaction: Interaction,
        points: Small,
        character: Anyone,
        current: Small | None = None,
    ) -> None:
        """GM: set a character's lasting Hero Points.

        Args:
            points: Their maximum. If it changes, what is spent stays spent
            character: Whose
            current: How many of them they have now
        """
        await play(interaction, hero_point_actions.set_points(points, character, current))

    @app_commands.command()
    async def worshippers(
        self, interaction: Interaction, count: Headcount, character: Anyone
    ) -> None:
        """GM: set how many worship a hero. They bring back Hero Points as days pass.

        Args:
            count: How many, apart from those of cults that honour the hero
            character: Whose
        """
        await play(interaction, worship.set_worshippers(count, character))

    @app_commands.command()
    async def holyday(
        self,
        interaction: Interaction,
        season: Annotated[Season, OneOf(Season)],
        day: Range[int, 1, SEASON_DAYS],
        character: Anyone,
    ) -> None:
        """GM: set the day on which a year's worship of a hero is rolled for.

        Args:
            season: Which season
            day: Which day of it
            character: Whose
        """
        await play(interaction, worship.set_holy_day(season, day, character))

    @app_commands.command()
    async def refill(self, interaction: Interaction, character: Anyone | None = None) -> None:
        """GM: refill Rune points.

        Args:
            character: Whose; by default, those of everyone who is not in the God Time
        """
        await play(interaction, worship.refill(character))

    @app_commands.command(name="create-magic")
    async def create_magic(
        self,
        interaction: Interaction,
        gift: Annotated[str, Suggested(lambda given: holdings.gift_names(given.character))],
        temple: CommunityName,
        own_temple: bool = False,
        passion: Passion | None = None,
        converts: Headcount | None = None,
        ritual: Ritual | None = None,
        character: Mine | None = None,
        modifier: Modifier = 0,
    ) -> None:
        """Create Rune magic: make one of your gifts teachable at a temple.

        Args:
            gift: Which
            temple: The community or cult whose temple it is
            own_temple: It is the hero's own rather than the god's, so no Loyalty is rolled
            passion: Your Loyalty to it, if its name doesn't tell
            converts: How many will follow you, as the GM says; a tenth by default
            ritual: Time spent on ritual preparation
            character: Who, if not your own
            modifier: Added to the Mastery roll
        """
        request = rune_magic.create(
            gift, temple, character, own_temple, passion, converts, ritual, modifier
        )
        await play(interaction, request)
