"""`/trait`."""

from typing import Annotated, TypeAlias

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.callers import Interaction
from bot.cogs.will.options import Rune
from bot.options import Anyone, Mine, Name, OneOf, Positive, Small, Suggested, Text
from bot.play import play
from rules.campaign.will import traits, virtue
from rules.will.traits import Rank

TraitName: TypeAlias = Annotated[str, Suggested(lambda _: traits.trait_names())]
God: TypeAlias = Annotated[str, Suggested(lambda _: traits.god_names())]


class Trait(commands.GroupCog):
    """Will and force: personality traits, worship and the examiners."""

    @app_commands.command()
    async def show(self, interaction: Interaction, character: Anyone | None = None) -> None:
        """Show every pair of traits, and how well they serve the god.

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
        """Set a trait. Its opposite takes the rest of 20.

        Args:
            trait: Which
            value: From 1 to 19; the GM may give 0 or 20
            character: Whose, if not your own
        """
        await play(interaction, traits.set_value(trait, value, character))

    @app_commands.command()
    async def roll(
        self,
        interaction: Interaction,
        trait: TraitName,
        against: TraitName | None = None,
        character: Mine | None = None,
        will: bool = False,
    ) -> None:
        """Roll a D20 against a trait, alone or opposed.

        Args:
            trait: Which
            against: A number, another trait or, for the GM, “Vasana: Proud”
            character: Who, if not your own
            will: GM: add Will to the rating
        """
        await play(interaction, virtue.roll(trait, against, character, will))

    @app_commands.command()
    async def worship(
        self, interaction: Interaction, mp: Positive, character: Mine | None = None
    ) -> None:
        """Offer MP. The god gets 20% for each trait of the package at 15 or more.

        Args:
            mp: How many
            character: Who, if not your own
        """
        await play(interaction, virtue.worship(mp, character))

    @app_commands.command()
    async def gods(self, interaction: Interaction) -> None:
        """List the gods' packages, and the traits that runes favour."""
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
        """GM: set a worshipper's rank, which shifts their traits toward the god's package.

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
        """GM: bring a candidate before their cult's examiners.

        Args:
            character: Who
            skills: The cult's skills, with commas between, or how many are at 95 or more
            standing: Your mark for lore, tithes and service
            least_pow: The POW that the cult asks for
        """
        await play(interaction, virtue.examine(character, skills, standing, least_pow))

    @app_commands.command()
    async def package(self, interaction: Interaction, god: God, five: Text) -> None:
        """GM: enter a god's package.

        Args:
            god: A new name, or one to change
            five: Its five traits, with commas between
        """
        await play(interaction, traits.set_package(god, five))

    @app_commands.command()
    async def favour(self, interaction: Interaction, rune: Rune, favoured: Text) -> None:
        """GM: say which traits direct contact with a rune pushes.

        Args:
            rune: Which
            favoured: One to five traits, with commas between
        """
        await play(interaction, traits.set_favoured(rune, favoured))

    @app_commands.command()
    async def pair(self, interaction: Interaction, trait: Name, opposite: Name) -> None:
        """GM: add a pair of traits to the campaign.

        Args:
            trait: Such as Prudent
            opposite: Such as Reckless
        """
        await play(interaction, traits.add_pair(trait, opposite))

    @app_commands.command()
    async def sever(self, interaction: Interaction, trait: TraitName, character: Anyone) -> None:
        """GM: sever a trait, as contact with a rune may. It falls to −2, and its opposite is 22.

        Args:
            trait: The one that is lost
            character: Whose
        """
        await play(interaction, traits.sever(trait, character))
