"""`/hero`."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.callers import Interaction
from bot.options import Anyone, Mine, OneOf, Positive, Small
from bot.play import play
from rules.campaign import heroes
from rules.heroquest.hero_points import Source


class Hero(commands.GroupCog):
    """Gain and spend Hero Points."""

    @app_commands.command()
    async def show(self, interaction: Interaction, character: Anyone | None = None) -> None:
        """Show the Hero Points within reach.

        Args:
            character: Whose, if not your own
        """
        await play(interaction, heroes.show(character))

    @app_commands.command()
    async def sacrifice(self, interaction: Interaction, character: Mine | None = None) -> None:
        """After a scene, give up 1 POW for good and gain a Hero Point.

        Args:
            character: Who, if not your own
        """
        await play(interaction, heroes.sacrifice(character))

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
        await play(interaction, heroes.spend(points, character, source))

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
            points: Their maximum and, unless you give that, their current points
            character: Whose
            current: How many of them they have now
        """
        await play(interaction, heroes.set_points(points, character, current))
