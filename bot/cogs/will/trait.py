"""Defines `/trait`."""

from typing import Annotated, TypeAlias

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.callers import Interaction
from bot.cogs import gm_options
from bot.cogs.will.options import Rune
from bot.options import Anyone, Mine, Name, OneOf, Positive, Small, Suggested, Text
from bot.play import play
from rules.campaign.will import trait_tests, traits
from rules.model import TEXT_LIMIT
from rules.will.traits import Rank

TraitName: TypeAlias = Annotated[str, Suggested(traits.trait_names())]
TraitOrNumber: TypeAlias = Annotated[str, Suggested(traits.trait_names(), takes_others=True)]
Traits: TypeAlias = Annotated[str, Suggested(traits.trait_names(), TEXT_LIMIT, several=True)]
God: TypeAlias = Annotated[str, Suggested(traits.god_names(), takes_others=True)]


class TraitCommands(commands.GroupCog, name="trait"):
    """Will and force: personality traits, worship and the examiners."""

    @app_commands.command()
    async def show(self, interaction: Interaction, character: Anyone | None = None) -> None:
        """In Will and force, show a character's personality traits.

        Args:
            character: Whose, if not your own
        """
        await play(interaction, traits.show(character))

    @app_commands.command()
    async def set(
        self,
        interaction: Interaction,
        trait: TraitName,
        value: Range[int, 0, 20],
        character: Mine | None = None,
    ) -> None:
        """In Will and force, set a personality trait. Its opposite takes the rest of 20.

        Args:
            trait: Which
            value: From 1 to 19; the GM may give 0 or 20
            character: Whose, if not your own
        """
        await play(interaction, traits.set_value(trait, value, character))

    @gm_options("will")
    @app_commands.command()
    async def roll(
        self,
        interaction: Interaction,
        trait: TraitName,
        against: TraitOrNumber | None = None,
        character: Mine | None = None,
        will: bool = False,
    ) -> None:
        """In Will and force, roll a D20 against a personality trait, alone or opposed.

        Args:
            trait: Which
            against: A number, another trait or, for the GM, “Vasana: Proud”
            character: Who, if not your own
            will: add Will to the rating
        """
        await play(interaction, trait_tests.roll(trait, against, character, will))

    @app_commands.command()
    async def worship(
        self, interaction: Interaction, mp: Positive, character: Mine | None = None
    ) -> None:
        """In Will and force, offer MP. The god gets 20% for each of their traits at 15+.

        Args:
            mp: How many
            character: Who, if not your own
        """
        await play(interaction, trait_tests.worship(mp, character))

    @app_commands.command()
    async def gods(self, interaction: Interaction) -> None:
        """In Will and force, list the traits that each god and rune favours."""
        await play(interaction, traits.packages())

    @app_commands.command()
    async def rank(
        self,
        interaction: Interaction,
        character: Anyone,
        rank: Annotated[Rank, OneOf(Rank)],
        god: God | None = None,
        foremost: TraitName | None = None,
    ) -> None:
        """GM: in Will and force, set a worshipper's rank, which shifts traits toward the god's.

        Args:
            character: Who
            rank: It shifts 0, 1, 2, 4 or 6 in all
            god: Their present god by default
            foremost: The one trait of a saint's that may reach 20; the highest by default
        """
        await play(interaction, traits.set_rank(character, rank, god, foremost))

    @app_commands.command()
    async def examine(
        self,
        interaction: Interaction,
        character: Anyone,
        skills: Text,
        standing: Range[int, 0, 5],
        least_pow: Small = 0,
    ) -> None:
        """GM: in Will and force, bring a candidate before their cult's examiners.

        Args:
            character: Who
            skills: The cult's skills, with commas between, or how many are at 95 or more
            standing: Your mark for lore, tithes and service
            least_pow: The POW that the cult asks for
        """
        await play(interaction, trait_tests.examine(character, skills, standing, least_pow))

    @app_commands.command()
    async def package(self, interaction: Interaction, god: God, five: Traits) -> None:
        """GM: in Will and force, enter the five traits that a god favours.

        Args:
            god: A new name, or one to change
            five: Its five traits, with commas between
        """
        await play(interaction, traits.set_package(god, five))

    @app_commands.command()
    async def favour(self, interaction: Interaction, rune: Rune, favoured: Traits) -> None:
        """GM: in Will and force, say which traits direct contact with a rune pushes.

        Args:
            rune: Which
            favoured: One to five traits, with commas between
        """
        await play(interaction, traits.set_favoured(rune, favoured))

    @app_commands.command()
    async def pair(self, interaction: Interaction, trait: Name, opposite: Name) -> None:
        """GM: in Will and force, add a pair of personality traits to the campaign.

        Args:
            trait: Such as Prudent
            opposite: Such as Reckless
        """
        await play(interaction, traits.add_pair(trait, opposite))

    @app_commands.command()
    async def sever(self, interaction: Interaction, trait: TraitName, character: Anyone) -> None:
        """GM: in Will and force, sever a trait: it falls to −2, and its opposite is 22.

        Args:
            trait: The one that is lost
            character: Whose
        """
        await play(interaction, traits.sever(trait, character))
