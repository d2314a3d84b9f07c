"""Defines `/combat` and `/contest`."""

from typing import Annotated

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.callers import Interaction
from bot.cogs.opponent import Foe
from bot.options import Ability, Anyone, Mine, Modifier, Name, OneOf, PartyAbilities, Small, Text
from bot.play import play
from rules.campaign.challenges import combat_actions, contests
from rules.heroquest.contests import Length
from rules.heroquest.endings import Ending
from rules.heroquest.opponents import Strength
from rules.sheets.sheet import Vital

Result = Annotated[Ending, OneOf(Ending)]
Steps = Range[str, 1, 2_500]


class CombatCommands(commands.GroupCog, name="combat"):
    """Fight over MP or DP: a mythic combat, spirit combat or a quarrel."""

    @app_commands.command()
    async def start(
        self,
        interaction: Interaction,
        opponent: Foe,
        over: Annotated[Vital, OneOf(Vital)] = Vital.MP,
        strength: Annotated[Strength, OneOf(Strength)] | None = None,
        lead: Anyone | None = None,
        abilities: PartyAbilities | None = None,
    ) -> None:
        """GM: start a combat.

        Args:
            opponent: One that you have added, a character, or a new name
            over: MP for violence or spirit combat, DP for a trial of the mind or a quarrel
            strength: Build the opponent now; a new name is middling by default
            lead: Who leads; by default, whoever rolls first
            abilities: The only ones that the lead may roll, such as Air, Death
        """
        await play(interaction, combat_actions.start(opponent, over, strength, lead, abilities))

    @app_commands.command()
    async def roll(
        self,
        interaction: Interaction,
        ability: Ability,
        character: Mine | None = None,
        modifier: Modifier = 0,
        doing: Text = "",
    ) -> None:
        """Lead in the next round.

        Args:
            ability: What you fight with
            character: Who, if not your own; the GM can change the lead so
            modifier: Added to the chance
            doing: A line about what the hero does
        """
        await play(interaction, combat_actions.roll_as_lead(ability, character, modifier, doing))

    @app_commands.command()
    async def help(
        self,
        interaction: Interaction,
        ability: Ability,
        character: Mine | None = None,
        modifier: Modifier = 0,
    ) -> None:
        """Help the lead's next roll.

        Args:
            ability: What you help with
            character: Who, if not your own
            modifier: Added to the chance
        """
        await play(interaction, combat_actions.help_the_lead(ability, character, modifier))

    @app_commands.command(name="yield")
    async def concede(self, interaction: Interaction) -> None:
        """Yield, and lose the combat. It asks first."""
        await play(interaction, combat_actions.concede())

    @app_commands.command()
    async def end(self, interaction: Interaction, result: Result) -> None:
        """GM: end the combat now.

        Args:
            result: How it went for the party
        """
        await play(interaction, combat_actions.end(result))


class ContestCommands(commands.GroupCog, name="contest"):
    """Play a contest step by step, in a quest or outside one."""

    @app_commands.command()
    async def start(
        self,
        interaction: Interaction,
        title: Name,
        length: Annotated[Length, OneOf(Length)] = Length.MEDIUM,
        steps: Steps | None = None,
        strength: Annotated[Strength, OneOf(Strength)] | None = None,
        opposition: Small | None = None,
        rival: Name | None = None,
        abilities: PartyAbilities | None = None,
        hidden: bool = True,
    ) -> None:
        """GM: start a contest. With neither a strength nor an opposition, its rolls are plain.

        Args:
            title: What it is called
            length: Short is 2 successes in 3 attempts; medium, 3 in 5; long, 4 in 7
            steps: Their texts, parted by semicolons: 3, 4 or 5 of them, by the length
            strength: Oppose each step by the power factor
            opposition: Oppose each step with this percentage
            rival: The name of whoever opposes
            abilities: The only ones that may be rolled, such as Air, Movement
            hidden: Hide each step's text until it is reached; true by default
        """
        against = strength if opposition is None else opposition
        request = contests.start(title, length, steps, against, abilities, rival or "", hidden)
        await play(interaction, request)

    @app_commands.command()
    async def roll(
        self,
        interaction: Interaction,
        ability: Ability,
        character: Mine | None = None,
        modifier: Modifier = 0,
        doing: Text = "",
    ) -> None:
        """Attempt the present step.

        Args:
            ability: What you attempt it with
            character: Who, if not your own
            modifier: Added to the chance
            doing: A line about what the hero does
        """
        await play(interaction, contests.attempt(ability, character, modifier, doing))

    @app_commands.command()
    async def step(
        self,
        interaction: Interaction,
        number: Range[int, 1, 5],
        text: Text | None = None,
        opposition: Small | None = None,
        abilities: PartyAbilities | None = None,
    ) -> None:
        """GM: change the present step, or one that is still to come.

        Args:
            number: Which
            text: What must be done
            opposition: The percentage that opposes it; 0 makes it a plain roll
            abilities: The only ones that may be rolled, or “any”
        """
        await play(interaction, contests.set_step(number, text, opposition, abilities))

    @app_commands.command()
    async def end(self, interaction: Interaction, result: Result) -> None:
        """GM: end the contest now.

        Args:
            result: How it went for the party
        """
        await play(interaction, contests.end(result))
