"""Defines `/roll` and the other commands that roll dice."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.callers import Interaction
from bot.cogs import gm_options
from bot.options import Ability, Anyone, Mine, Modifier, Small, Suggested, Text
from bot.play import play
from rules.campaign import roll_command
from rules.campaign.characters import lookup
from rules.campaign.rolls import everyday, helping
from rules.dice.parser import MAX_LENGTH
from rules.model import TEXT_LIMIT
from rules.sheets.abilities import RUNES, Kind

Rollable = Annotated[
    str,
    Suggested(lambda given: roll_command.rollable(given.character), MAX_LENGTH, takes_others=True),
]
Invocable = Annotated[
    str,
    Suggested(
        lambda given: lookup.ability_names(given.character, Kind.PASSION, Kind.RUNE, Kind.SKILL)
    ),
]
Called = Annotated[str, Suggested((*RUNES, "POW", "INT", "CHA"), takes_others=True)]
Several = Annotated[str, Suggested(lookup.visible_names(), TEXT_LIMIT, several=True)]
Rival = Annotated[str, Suggested(lookup.visible_names(), MAX_LENGTH, takes_others=True)]


class RollsCommands(commands.Cog, name="rolls"):
    """Dice, percentages and abilities."""

    @gm_options("waive")
    @app_commands.command()
    @app_commands.allowed_contexts(guilds=True, dms=True)
    async def roll(
        self,
        interaction: Interaction,
        what: Rollable,
        modifier: Modifier = 0,
        character: Mine | None = None,
        secret: bool = False,
        against: Rival | None = None,
        waive: bool = False,
        doing: Text = "",
    ) -> None:
        """Roll an ability, a percentage, dice or a Hero Wars rating.

        Args:
            what: Air, POW x3, 65% or 2D6+3 axe
            modifier: Added to the chance, or to the dice
            character: Who rolls, if not your own
            secret: Show it only to you and, in the log, the GM
            against: Oppose it with 60, 60 Troll, or Vasana: Earth
            waive: allow what the God Time does not
            doing: A line about what the hero does
        """
        request = roll_command.roll(what, modifier, character, secret, against, waive, doing)
        await play(interaction, request)

    @app_commands.command()
    async def call(
        self,
        interaction: Interaction,
        what: Called,
        character: Several | None = None,
        modifier: Modifier = 0,
        against: Rival | None = None,
        waive: bool = False,
    ) -> None:
        """GM: call for a roll, from some characters or from all.

        Args:
            what: An ability or a percentage
            character: Who must roll; by default the party, or every player
            modifier: Added to the chance
            against: Oppose it with 60, 60 Troll, or Vasana: Earth. Your number stays hidden
            waive: Allow what the God Time does not
        """
        await play(interaction, everyday.call(what, character, modifier, against, waive))

    @app_commands.command()
    async def assist(
        self,
        interaction: Interaction,
        target: Anyone,
        what: Ability,
        character: Mine | None = None,
        modifier: Modifier = 0,
    ) -> None:
        """Help another character's next roll with an ability of your own.

        Args:
            target: Who is helped
            what: The ability that you help with
            character: Who helps, if not your own
            modifier: Added to the chance
        """
        await play(interaction, helping.assist(target, what, character, modifier))

    @app_commands.command()
    async def augment(
        self,
        interaction: Interaction,
        what: Invocable,
        character: Mine | None = None,
        modifier: Modifier = 0,
        ability: Ability | None = None,
    ) -> None:
        """Invoke a Passion or Rune for this scene, or augment one roll with a skill.

        Args:
            what: The Passion, Rune or skill
            ability: The one ability that it helps; for a skill, you are asked if you leave it out
            character: Who invokes it, if not your own
            modifier: Added to the chance
        """
        await play(interaction, helping.augment(what, character, modifier, ability))

    @app_commands.command()
    @app_commands.allowed_contexts(guilds=True, dms=True)
    async def resist(
        self,
        interaction: Interaction,
        active: Ability,
        passive: Small,
        character: Mine | None = None,
        modifier: Modifier = 0,
    ) -> None:
        """Make a resistance roll.

        Args:
            active: A characteristic, such as POW, or a number
            passive: What it must overcome
            character: Who rolls, if not your own
            modifier: Added to the chance
        """
        await play(interaction, everyday.resist(active, passive, character, modifier))
