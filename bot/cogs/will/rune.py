"""Defines `/rune`."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.callers import Interaction
from bot.cogs import gm_options
from bot.cogs.will.options import Rune as RuneName
from bot.options import Ability, Anyone, Mine, Modifier, Name, OneOf, Small, Suggested
from bot.play import play
from rules.campaign.will import cult_runes, runes
from rules.will.ledger import Hold


class RuneCommands(commands.GroupCog, name="rune"):
    """Will and force: potentials, factors and skill limits."""

    @app_commands.command()
    async def show(self, interaction: Interaction, character: Anyone | None = None) -> None:
        """In Will and force, show each rune's potential, factor, opposer and skill limit.

        Args:
            character: Whose, if not your own
        """
        await play(interaction, runes.show(character))

    @gm_options("override")
    @app_commands.command()
    async def set(
        self,
        interaction: Interaction,
        rune: RuneName,
        potential: Small | None = None,
        factor: Modifier | None = None,
        character: Mine | None = None,
        override: bool = False,
    ) -> None:
        """In Will and force, set a rune's potential or factor (not its percentage).

        Args:
            rune: Which
            potential: The capacity for it, from 1 to 19
            factor: The part of that which is awake
            character: Whose, if not your own
            override: go past every limit, and mend a severed rune
        """
        await play(interaction, runes.set_values(rune, potential, factor, character, override))

    @app_commands.command(name="import")
    async def import_(self, interaction: Interaction, character: Mine | None = None) -> None:
        """In Will and force, work out potentials from the sheet's percentile Runes.

        Args:
            character: Whose, if not your own
        """
        await play(interaction, runes.import_percents(character))

    @app_commands.command()
    async def govern(
        self,
        interaction: Interaction,
        skill: Ability,
        rune: RuneName | None = None,
        character: Mine | None = None,
    ) -> None:
        """In Will and force, say which rune limits a skill.

        Args:
            skill: An ability of the sheet
            rune: Leave it out for no limit
            character: Whose, if not your own
        """
        await play(interaction, runes.govern(skill, rune, character))

    @app_commands.command()
    async def hold(
        self,
        interaction: Interaction,
        character: Anyone,
        cult: Name,
        rune: RuneName,
        how: Annotated[Hold, OneOf(Hold)],
    ) -> None:
        """GM: in Will and force, give a rune through a cult, for a factor and some Will.

        Args:
            character: Who
            cult: The cult, or the ally
            rune: Which
            how: Their standing in it
        """
        await play(interaction, cult_runes.hold(character, cult, rune, how))

    @app_commands.command()
    async def leave(
        self,
        interaction: Interaction,
        character: Anyone,
        cult: Annotated[str, Suggested(lambda given: cult_runes.cult_names(given.character))],
    ) -> None:
        """GM: in Will and force, take a character out of a cult, and give its Will back.

        Args:
            character: Who
            cult: Which
        """
        await play(interaction, cult_runes.leave(character, cult))

    @app_commands.command()
    async def sever(self, interaction: Interaction, rune: RuneName, character: Anyone) -> None:
        """GM: in Will and force, cut a character off from a rune, to its neighbours' gain.

        Args:
            rune: Which
            character: Who
        """
        await play(interaction, runes.sever(rune, character))

    @app_commands.command()
    async def taint(
        self,
        interaction: Interaction,
        rune: RuneName,
        character: Anyone,
        opposer: RuneName | None = None,
    ) -> None:
        """GM: in Will and force, let Chaos give a character's rune a different opposer.

        Args:
            rune: Which
            character: Whose
            opposer: What now overcomes it; leave it out for the usual one
        """
        await play(interaction, runes.taint(rune, character, opposer))
