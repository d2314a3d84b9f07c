"""Defines the commands of `/herowars` for extended contests."""

from discord import app_commands
from discord.ext import commands

from bot.callers import Interaction
from bot.cogs import gm_options
from bot.cogs.herowars.options import Actor, Backers, Contestant, Rank, Rollable, Side
from bot.options import Mine, Modifier, Name, Positive, Text
from bot.play import play
from rules.campaign.herowars import adjusting, joining, lending, turns
from rules.campaign.herowars.adjusting import Changes
from rules.campaign.herowars.exchanges import Attack
from rules.campaign.herowars.joining import Equipment
from rules.herowars import extended


class ExtendedCommands(commands.Cog):
    """Each one but `start` goes on with the channel's live card."""

    @app_commands.command()
    async def start(
        self,
        interaction: Interaction,
        goal: Name,
        opponents: Text | None = None,
        first: Side = extended.Side.HEROES,
        open_numbers: bool = False,
    ) -> None:
        """GM: start an extended contest.

        Args:
            goal: What it is about
            opponents: Such as Troll 5w^3, Trollkin 12
            first: Who acts first; by default the heroes
            open_numbers: Show everybody the ratings and AP of those you run
        """
        await play(interaction, joining.start(goal, opponents, first, open_numbers))

    @app_commands.command()
    async def join(
        self,
        interaction: Interaction,
        ability: Rollable,
        followers: Backers | None = None,
        edge: Modifier = 0,
        weapon: Rank = 0,
        armour: Rank = 0,
        modifier: Modifier = 0,
        side: Side | None = None,
        character: Mine | None = None,
    ) -> None:
        """Bring a character into the extended contest.

        Args:
            ability: What they act and resist with
            followers: Followers and spirits, with commas, or none. By default every follower
            edge: Less than 0 is a handicap
            weapon: Its rank, which adds to the edge
            armour: Its rank, which lessens a foe's edge
            modifier: Added to the rating
            side: By default the heroes, for a player's character
            character: Who, if not your own
        """
        equipment = Equipment(
            backers=followers, modifier=modifier, edge=edge, weapon=weapon, armour=armour
        )
        await play(interaction, joining.join(ability, character, side, equipment))

    @app_commands.command()
    async def add(
        self,
        interaction: Interaction,
        name: Name,
        rating: Name,
        followers: Text | None = None,
        weapon: Rank = 0,
        armour: Rank = 0,
        side: Side = extended.Side.OPPOSITION,
    ) -> None:
        """GM: add a contestant who has no sheet.

        Args:
            name: What they are called
            rating: Such as 5w, or Maul 5w^3
            followers: Followers and spirits, such as Hound 12, Ghost 17
            weapon: Its rank, which adds to the edge
            armour: Its rank, which lessens a foe's edge
            side: By default the opposition
        """
        equipment = Equipment(backers=followers, weapon=weapon, armour=armour)
        await play(interaction, joining.add(name, rating, side, equipment))

    @app_commands.command()
    async def bid(
        self,
        interaction: Interaction,
        points: Positive | None = None,
        target: Contestant | None = None,
        ability: Rollable | None = None,
        modifier: Modifier = 0,
        improvised: bool = False,
        edge: Modifier = 0,
        magic: Rollable | None = None,
        arrow: Rollable | None = None,
        character: Actor | None = None,
    ) -> None:
        """Take your action: bid AP against an opponent.

        Args:
            points: Action points; by default 3
            target: By default the one you face
            ability: Another ability, for this action
            modifier: Added to the rating, for this action
            improvised: −3, for an ability that hardly fits
            edge: More edge, for this action
            magic: Magic to roll in the ability's place
            arrow: Bow and arrow: a second ability, rolled for the effect if the first wins
            character: Who acts, if not your own
        """
        plan = Attack(
            bid=points,
            ability=ability,
            modifier=modifier,
            improvised=improvised,
            edge=edge,
            magic=magic,
            arrow=arrow,
        )
        await play(interaction, turns.bid(plan, target, character))

    @app_commands.command()
    async def lend(
        self,
        interaction: Interaction,
        points: Positive,
        ally: Contestant,
        ability: Rollable | None = None,
        touch: bool = False,
        modifier: Modifier = 0,
        character: Actor | None = None,
    ) -> None:
        """Take your action: lend AP to an ally, even one who has fallen.

        Args:
            points: How many, which is also the resistance
            ally: To whom
            ability: What you roll, if not your usual
            touch: 5 less resistance
            modifier: Added to the rating
            character: Who lends, if not your own
        """
        request = lending.lend(
            points, ally, character, ability=ability, touch=touch, modifier=modifier
        )
        await play(interaction, request)

    @gm_options("ap", "starting_ap", "wounds", "acted")
    @app_commands.command()
    async def adjust(
        self,
        interaction: Interaction,
        character: Actor | None = None,
        ability: Rollable | None = None,
        edge: Modifier | None = None,
        modifier: Modifier | None = None,
        weapon: Rank | None = None,
        armour: Rank | None = None,
        ap: app_commands.Range[int, -9_999, 9_999] | None = None,
        starting_ap: Positive | None = None,
        wounds: Rank | None = None,
        acted: bool | None = None,
    ) -> None:
        """Change what a contestant acts and resists with. It takes no action.

        Args:
            character: Who, if not your own
            ability: From now on; AP stay
            edge: Less than 0 is a handicap
            modifier: Added to the rating
            weapon: Its rank, which adds to the edge
            armour: Its rank, which lessens a foe's edge
            ap: their AP now
            starting_ap: the most that they may bid
            wounds: how many
            acted: whether they have had this round's action
        """
        changes = Changes(
            ability=ability,
            edge=edge,
            modifier=modifier,
            weapon=weapon,
            armour=armour,
            ap=ap,
            starting_ap=starting_ap,
            wounds=wounds,
            acted=acted,
        )
        await play(interaction, adjusting.adjust(changes, character))

    @app_commands.command()
    async def withdraw(self, interaction: Interaction, character: Contestant) -> None:
        """GM: take somebody out of the extended contest.

        Args:
            character: Who
        """
        await play(interaction, adjusting.withdraw(character))

    @app_commands.command()
    async def status(self, interaction: Interaction) -> None:
        """Repost the extended contest's card."""
        await play(interaction, joining.status())

    @app_commands.command()
    async def end(self, interaction: Interaction) -> None:
        """GM: break off the extended contest."""
        await play(interaction, joining.end())
