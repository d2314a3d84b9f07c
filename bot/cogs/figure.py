"""Defines `/identify` and `/figure`."""

from typing import Annotated

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.callers import Interaction
from bot.cogs.technique import Entity
from bot.options import Mine, Modifier, Name, OneOf, Suggested, Text
from bot.play import play
from rules.campaign.techniques import assigning, collisions, figures, forcing, identifying, merging
from rules.heroquest.identification import Depth
from rules.model import NAME_LIMIT, TEXT_LIMIT
from rules.sheets.abilities import RUNES

FigureName = Annotated[str, Suggested(figures.figure_names(), NAME_LIMIT, takes_others=True)]
Runes = Annotated[str, Suggested(RUNES, TEXT_LIMIT, takes_others=True, several=True)]
Rolled = Annotated[str, Suggested(lambda given: figures.rolled_for(given.figure))]


class IdentifyCommands(commands.Cog, name="identify"):
    """Becoming a figure of the myth."""

    @app_commands.command()
    async def identify(
        self,
        interaction: Interaction,
        figure: FigureName,
        first: Rolled | None = None,
        second: Rolled | None = None,
        character: Mine | None = None,
        modifier: Modifier = 0,
    ) -> None:
        """Become a figure of the myth: free after a good ceremony roll, or else for a Hero Point.

        Args:
            figure: A god or a mortal
            first: One of their Runes to roll; your best by default
            second: Another Rune, or a mortal's famous skill
            character: Who, if not your own
            modifier: Added to each roll
        """
        await play(interaction, identifying.identify(figure, first, second, character, modifier))


class FigureCommands(commands.GroupCog, name="figure"):
    """The gods and mortals of myth, and disputes over who is who."""

    @app_commands.command()
    async def show(self, interaction: Interaction, figure: FigureName | None = None) -> None:
        """List the figures, or show one's Runes, skills and spells.

        Args:
            figure: Which
        """
        await play(interaction, figures.show(figure))

    @app_commands.command()
    async def set(
        self,
        interaction: Interaction,
        name: FigureName,
        runes: Runes | None = None,
        skills: Text | None = None,
        spells: Text | None = None,
        mortal: bool | None = None,
    ) -> None:
        """GM: add a figure, or change one.

        Args:
            name: A new name, or one that is known
            runes: With commas: Air, Movement
            skills: A deity's cult skills, or a mortal's famous ones
            spells: Their best-known Rune spells
            mortal: Whether they are a mortal rather than a deity
        """
        await play(interaction, figures.define(name, runes, skills, spells, mortal))

    @app_commands.command()
    async def remove(self, interaction: Interaction, figure: FigureName) -> None:
        """GM: remove a figure that was added, or your changes to a well-known one.

        Args:
            figure: Which
        """
        await play(interaction, figures.remove(figure))

    @app_commands.command()
    async def invent(
        self,
        interaction: Interaction,
        name: Name,
        runes: Runes,
        skills: Text | None = None,
        mortal: bool = False,
        character: Mine | None = None,
        modifier: Modifier = 0,
    ) -> None:
        """Tell of a new minor figure, with a Cult Lore roll.

        Args:
            name: What they are called
            runes: With commas: two for a deity, one for a mortal
            skills: A deity's cult skills, or a mortal's famous ones
            mortal: Whether they are a mortal rather than a deity
            character: Who tells of them, if not your own
            modifier: Added to the roll
        """
        request = figures.invent(name, runes, skills or "", mortal, character, modifier)
        await play(interaction, request)

    @app_commands.command()
    async def force(
        self,
        interaction: Interaction,
        figure: FigureName,
        target: Entity,
        first: Rolled | None = None,
        second: Rolled | None = None,
        character: Mine | None = None,
        modifier: Modifier = 0,
    ) -> None:
        """Force an identity on another, in an identification contest.

        Args:
            figure: Whom you say they are
            target: A quester, or any being of the myth
            first: One of the figure's Runes for them to roll; their best by default
            second: Another Rune, or a mortal's famous skill
            character: Who forces it, if not your own
            modifier: Added to your Mastery roll
        """
        await play(interaction, forcing.force(figure, target, first, second, character, modifier))

    @app_commands.command()
    async def collide(self, interaction: Interaction, character: Entity | None = None) -> None:
        """Meet the other who is the same figure as you.

        Args:
            character: Who, if not your own
        """
        await play(interaction, collisions.collide(character))

    @app_commands.command()
    async def quarrel(self, interaction: Interaction, character: Mine | None = None) -> None:
        """Fall out with the soul that yours is merged with: each loses 1D3 MP and 1D3 DP.

        Args:
            character: Who, if not your own
        """
        await play(interaction, merging.quarrel(character))

    @app_commands.command()
    async def drop(self, interaction: Interaction, character: Mine | None = None) -> None:
        """Lay your identity aside, and be faceless.

        Args:
            character: Who, if not your own
        """
        await play(interaction, assigning.drop(character))

    @app_commands.command()
    async def assign(
        self,
        interaction: Interaction,
        target: Entity,
        figure: FigureName | None = None,
        depth: Annotated[Depth, OneOf(Depth)] = Depth.FULL,
        skills: Text | None = None,
        victories: Range[int, 0, 50] | None = None,
    ) -> None:
        """GM: announce who someone is, with no roll. Give only the target to make them faceless.

        Args:
            target: A quester, or any being of the myth
            figure: Whom they are identified with
            depth: In full by default
            skills: With commas: all the skills that they bring along
            victories: The collisions that they have won
        """
        await play(interaction, assigning.assign(target, figure, depth, skills, victories))
