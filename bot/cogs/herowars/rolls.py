"""Defines the commands of `/herowars` for simple contests, augments, and the odds of both."""

from typing import Annotated

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.callers import Interaction
from bot.cogs import gm_options
from bot.cogs.herowars.options import Actor, Ally, Kind, Levels, Resistance, Rollable
from bot.options import Mine, Modifier, Name, OneOf, Positive
from bot.play import play
from rules.campaign.herowars import augmenting, odds, simple
from rules.campaign.herowars.augmenting import AugmentRequest
from rules.campaign.herowars.exchanges import Attack
from rules.herowars.augments import Benefit, Method


class RollCommands(commands.Cog):
    """What can be rolled with no extended contest, and even with no campaign."""

    @app_commands.command()
    async def contest(
        self,
        interaction: Interaction,
        rating: Rollable,
        resistance: Resistance | None = None,
        modifier: Modifier = 0,
        character: Mine | None = None,
        improvised: bool = False,
        opponents: Range[int, 1, 100] = 1,
        magic: Rollable | None = None,
        arrow: Rollable | None = None,
        arrow_resistance: Resistance | None = None,
    ) -> None:
        """Roll a simple contest.

        Args:
            rating: 17w2, 14, 85% or an ability
            resistance: 5w, Troll 5w, or Vasana: Ride. By default 14
            modifier: Added to the rating
            character: Who, if not your own
            improvised: −3, for an ability that hardly fits
            opponents: How many; −3 for each after the first
            magic: Magic to roll in the ability's place
            arrow: Bow and arrow: a second ability, rolled for the effect if the first wins
            arrow_resistance: The arrow's, if it differs
        """
        request = simple.contest(
            rating,
            resistance,
            character,
            modifier=modifier,
            improvised=improvised,
            opponents=opponents,
            magic=magic,
            arrow=arrow,
            arrow_resistance=arrow_resistance,
        )
        await play(interaction, request)

    @gm_options("allow")
    @app_commands.command()
    async def augment(
        self,
        interaction: Interaction,
        source: Rollable,
        ability: Rollable | None = None,
        method: Annotated[Method, OneOf(Method)] | None = None,
        levels: Levels | None = None,
        snap: bool = False,
        benefit: Annotated[Benefit, OneOf(Benefit)] = Benefit.BONUS,
        ally: Ally | None = None,
        touch: bool = False,
        modifier: Modifier = 0,
        character: Actor | None = None,
        kind: Kind | None = None,
        allow: bool = False,
    ) -> None:
        """Augment an ability, for this extended contest or else for the next contest.

        Args:
            source: The ability, magic, trait, flaw or spirit that helps, or a rating
            ability: What is augmented, if not the one that is rolled
            method: By default automatic from a trait, relationship or flaw, and else basic
            levels: For a sized augment: how many to try for
            snap: It takes no action, and lasts for one
            benefit: A level is +1 bonus (the default) or +2 edge
            ally: Whom it is for, if not yourself
            touch: Whether you touch them
            modifier: Added to the source's rating
            character: Who augments, if not your own
            kind: What a typed rating is, such as a flaw
            allow: one more mundane augment beside the automatic one
        """
        proposal = AugmentRequest(
            source=source,
            ability=ability,
            method=method,
            levels=levels or 0,
            snap=snap,
            benefit=benefit,
            touch=touch,
            modifier=modifier,
            kind=kind,
            allow=allow,
        )
        await play(interaction, augmenting.augment(proposal, character, ally))

    @app_commands.command()
    async def dispel(
        self, interaction: Interaction, character: Ally, source: Name | None = None
    ) -> None:
        """GM: take away augments.

        Args:
            character: Whose
            source: Just the augment from this ability
        """
        await play(interaction, augmenting.dispel(character, source))

    @app_commands.command(name="odds")
    async def contest_odds(
        self,
        interaction: Interaction,
        rating: Rollable,
        resistance: Resistance | None = None,
        modifier: Modifier = 0,
        character: Mine | None = None,
        arrow: Rollable | None = None,
        bid: Positive | None = None,
        edge: Modifier = 0,
    ) -> None:
        """The exact odds of a simple contest, or of a bid.

        Args:
            rating: 17w2, 14, 85% or an ability
            resistance: By default 14; for a bid, your opponent or a guess
            modifier: Added to the rating
            character: Who, if not your own
            arrow: Bow and arrow: a second ability, rolled if the first wins
            bid: Show an exchange for this many AP
            edge: More edge, in that exchange
        """
        plan = Attack(bid=bid, modifier=modifier, edge=edge, arrow=arrow)
        await play(interaction, odds.contest(rating, plan, resistance, character))

    @app_commands.command(name="augment-odds")
    async def augment_odds(
        self,
        interaction: Interaction,
        source: Rollable,
        levels: Levels | None = None,
        touch: bool = False,
        modifier: Modifier = 0,
        character: Mine | None = None,
    ) -> None:
        """Compare the exact odds of each way to augment.

        Args:
            source: What augments, or a rating
            levels: Show just this size
            touch: Whether you touch them
            modifier: Added to the rating
            character: Who, if not your own
        """
        proposal = AugmentRequest(source=source, levels=levels or 0, touch=touch, modifier=modifier)
        await play(interaction, odds.augment(proposal, character))
