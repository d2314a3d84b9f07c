"""Defines the commands of `/herowars` for a sheet's ratings and the campaign's settings."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.callers import Interaction
from bot.cogs import gm_options
from bot.cogs.herowars.options import Kind, Rank, Rollable
from bot.options import Anyone, Mine, Modifier, Name, Suggested
from bot.play import play
from rules.campaign.herowars import sheets

Rated = Annotated[str, Suggested(lambda given: sheets.rated(given.character), takes_others=True)]


class SheetCommands(commands.Cog):
    """`/character show` has the result."""

    @gm_options("uses_left")
    @app_commands.command()
    async def set(
        self,
        interaction: Interaction,
        name: Rollable,
        rating: Name,
        kind: Kind | None = None,
        uses: Rank | None = None,
        character: Mine | None = None,
        uses_left: Rank | None = None,
    ) -> None:
        """Put a rating on a sheet.

        Args:
            name: An ability, magic, trait, relationship, flaw, follower or spirit
            rating: 17, 5w or 17w2^3
            kind: By default a mundane ability
            uses: A spirit's, each day; by default 1
            character: Whose, if not your own
            uses_left: a spirit's, today
        """
        await play(interaction, sheets.set_rating(name, rating, character, kind, uses, uses_left))

    @app_commands.command()
    async def remove(
        self, interaction: Interaction, name: Rated, character: Mine | None = None
    ) -> None:
        """Take a rating off a sheet.

        Args:
            name: Which
            character: Whose, if not your own
        """
        await play(interaction, sheets.remove(name, character))

    @app_commands.command()
    async def award(self, interaction: Interaction, points: Modifier, character: Anyone) -> None:
        """GM: award hero points, which buy bumps.

        Args:
            points: Less than 0 takes them away
            character: To whom
        """
        await play(interaction, sheets.award(points, character))

    @app_commands.command()
    async def wounds(self, interaction: Interaction, wounds: Rank, character: Anyone) -> None:
        """GM: set a character's wounds, each −1 to their ratings.

        Args:
            wounds: 0 heals them all
            character: Whose
        """
        await play(interaction, sheets.set_wounds(wounds, character))

    @app_commands.command()
    async def settings(self, interaction: Interaction, automatic_touch: bool) -> None:
        """GM: choose the campaign's Hero Wars option.

        Args:
            automatic_touch: Whether touch adds a level to an automatic augment
        """
        await play(interaction, sheets.set_options(automatic_touch))
