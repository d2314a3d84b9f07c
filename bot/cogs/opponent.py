"""Defines `/opponent`."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.callers import Interaction
from bot.options import Dice, Name, OneOf, Small, Suggested
from bot.play import play
from rules.campaign.challenges import opponents
from rules.heroquest.opponents import Numbers, Strength
from rules.model import NAME_LIMIT

Foe = Annotated[str, Suggested(opponents.opponent_names(), NAME_LIMIT, takes_others=True)]

_NUMBERS = {
    "ability": "The percentage that it rolls",
    "damage": "Such as 2D6",
    "mp": "Its Magic Points",
    "dp": "Its Determination Points",
    "armour": "What comes off each blow",
    "grows": "It gains 20 each round; a new one starts at 40%",
    "immune": "Damage serves only to block it",
}


class OpponentCommands(commands.GroupCog, name="opponent"):
    """Build opponents for combats. Their numbers stay hidden."""

    @app_commands.command()
    @app_commands.describe(**_NUMBERS)
    async def add(
        self,
        interaction: Interaction,
        name: Name,
        strength: Annotated[Strength, OneOf(Strength)] | None = None,
        ability: Small | None = None,
        damage: Dice | None = None,
        mp: Small | None = None,
        dp: Small | None = None,
        armour: Small | None = None,
        grows: bool | None = None,
        immune: bool | None = None,
    ) -> None:
        """GM: build an opponent from the power factor, or from your own numbers.

        Args:
            name: What it is called
            strength: Where in the power factor's ranges it stands; else its sheet, or middling
        """
        given = Numbers().but(
            ability=ability, damage=damage, mp=mp, dp=dp, armour=armour, grows=grows, immune=immune
        )
        await play(interaction, opponents.add(name, strength, given))

    @app_commands.command()
    @app_commands.describe(**_NUMBERS)
    async def set(
        self,
        interaction: Interaction,
        name: Foe,
        ability: Small | None = None,
        damage: Dice | None = None,
        mp: Small | None = None,
        dp: Small | None = None,
        armour: Small | None = None,
        grows: bool | None = None,
        immune: bool | None = None,
    ) -> None:
        """GM: change an opponent's numbers, even in a combat.

        Args:
            name: Which
        """
        given = Numbers().but(
            ability=ability, damage=damage, mp=mp, dp=dp, armour=armour, grows=grows, immune=immune
        )
        await play(interaction, opponents.change(name, given))

    @app_commands.command()
    async def reveal(self, interaction: Interaction, name: Foe) -> None:
        """GM: bring an opponent on, so that players can name it. Its numbers stay hidden.

        Args:
            name: Which
        """
        await play(interaction, opponents.reveal(name))

    @app_commands.command()
    async def list(self, interaction: Interaction) -> None:
        """GM: show the opponents here, and the power factor's ranges."""
        await play(interaction, opponents.listing())

    @app_commands.command()
    async def remove(self, interaction: Interaction, name: Foe) -> None:
        """GM: remove an opponent.

        Args:
            name: Which
        """
        await play(interaction, opponents.remove(name))
