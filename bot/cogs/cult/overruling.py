"""Defines `/cult set`."""

from typing import Annotated

from discord import app_commands
from discord.app_commands import Range

from bot.callers import Interaction
from bot.cogs.cult.options import Funds, Members, MyCult, Myth, Mythic, Pennies, Special
from bot.options import Anyone, Modifier, Name, Positive, Small, Suggested
from bot.play import play
from rules.campaign.cults import judging, overruling
from rules.cults.cult import MAX_MULTIPLIER
from rules.cults.holdings import RANKS
from rules.cults.orders import MAX_DIFFICULTY
from rules.model import NAME_LIMIT

Built = Annotated[
    str,
    Suggested(lambda given: overruling.building_names(given.cult), NAME_LIMIT, takes_others=True),
]
Item = Annotated[
    str, Suggested(lambda given: overruling.item_names(given.cult), NAME_LIMIT, takes_others=True)
]
Judged = Annotated[str, Suggested(judging.target_names(), NAME_LIMIT, takes_others=True)]


class SetCommands(app_commands.Group, name="set"):
    """Overrule what is stored about a cult."""

    @app_commands.command()
    async def stats(
        self,
        interaction: Interaction,
        cult: MyCult,
        members: Members | None = None,
        funds: Funds | None = None,
        mythic: Mythic | None = None,
        size: Small | None = None,
        multiplier: Range[float, 0, MAX_MULTIPLIER] | None = None,
        bad_fate: bool | None = None,
        in_debt: bool | None = None,
        newly_founded: bool | None = None,
        dissolved: bool | None = None,
    ) -> None:
        """GM: set a cult's statistics.

        Args:
            cult: Which
            members: Its headcount
            funds: In pennies
            mythic: Its hold on the Hero Plane
            size: The Mythic that Sacred Time costs it
            multiplier: On Gather Funds, such as 1.5
            bad_fate: Whether it has −2 in its next turn
            in_debt: Whether it ended the last turn below 0
            newly_founded: Whether its next turn is its first
            dissolved: Whether it is out of play
        """
        stats = overruling.CultStats(
            members=members,
            funds=funds,
            mythic=mythic,
            size=size,
            wealth=None if multiplier is None else round(100 * multiplier),
            ill_fated=bad_fate,
            in_debt=in_debt,
            fledgling=newly_founded,
        )
        await play(interaction, overruling.set_stats(cult, dissolved, stats))

    @app_commands.command()
    async def details(
        self,
        interaction: Interaction,
        cult: MyCult,
        name: Name | None = None,
        god: Name | None = None,
        holy_place: Name | None = None,
        region: Name | None = None,
    ) -> None:
        """GM: rename or describe a cult.

        Args:
            cult: Which
            name: A new name
            god: Whom it worships, or none
            holy_place: Where it worships, or none
            region: Where it is, or none; Arkati cults of one region feud
        """
        texts = overruling.CultTexts(name=name, god=god, holy_place=holy_place, region=region)
        await play(interaction, overruling.describe(cult, texts))

    @app_commands.command()
    async def modifier(
        self,
        interaction: Interaction,
        cult: MyCult,
        action: Annotated[str, Suggested(overruling.MODIFIED)],
        value: Modifier,
    ) -> None:
        """GM: set a cult's modifier for an action.

        Args:
            cult: Which
            action: For what
            value: For Gather Funds, in thousands
        """
        await play(interaction, overruling.set_modifier(cult, action, value))

    @app_commands.command()
    async def special(
        self, interaction: Interaction, cult: MyCult, action: Special, held: bool
    ) -> None:
        """Give up a special action or, as GM, grant one for nothing.

        Args:
            cult: Which
            action: The special action
            held: Whether the cult has it
        """
        await play(interaction, overruling.set_special(cult, action, held))

    @app_commands.command()
    async def building(
        self,
        interaction: Interaction,
        cult: MyCult,
        name: Built,
        temple: Annotated[str, Suggested(RANKS)] | None = None,
        seasons: Small | None = None,
        owed: Pennies | None = None,
    ) -> None:
        """GM: give a cult a building, or change one.

        Args:
            cult: Which
            name: The building
            temple: The rank of temple that it counts as, or none
            seasons: Of work left; 0 is finished
            owed: What is still to pay
        """
        await play(interaction, overruling.set_building(cult, name, temple, seasons, owed))

    @app_commands.command()
    async def item(
        self, interaction: Interaction, cult: MyCult, name: Item, power: Positive
    ) -> None:
        """GM: give a cult a magic item, or change one.

        Args:
            cult: Which
            name: The item
            power: Its POW
        """
        await play(interaction, overruling.set_item(cult, name, power))

    @app_commands.command()
    async def quest(
        self,
        interaction: Interaction,
        cult: MyCult,
        myth: Myth,
        sponsored: bool | None = None,
        research: Small | None = None,
    ) -> None:
        """GM: set what a cult holds for a quest.

        Args:
            cult: Which
            myth: The quest's myth
            sponsored: Whether the cult sponsors it
            research: Weeks of it, at +20 each
        """
        await play(interaction, overruling.set_backing(cult, myth, sponsored, research))

    @app_commands.command()
    async def knowledge(
        self,
        interaction: Interaction,
        cult: MyCult,
        target: Judged | None = None,
        rival: MyCult | None = None,
        known: bool = True,
    ) -> None:
        """GM: tell a cult a hidden difficulty or a rival's statistics, or make it forget them.

        Args:
            cult: Which
            target: The mission or victim whose difficulty it learns
            rival: The cult whose statistics it learns, as they are now
            known: False makes it forget
        """
        await play(interaction, overruling.set_knowledge(cult, known, target, rival))

    @app_commands.command()
    async def followers(
        self, interaction: Interaction, cult: MyCult, character: Anyone, members: Members
    ) -> None:
        """GM: set how many of a cult's members follow a hero who does not lead it.

        Args:
            cult: Which
            character: The hero
            members: How many are their Followers
        """
        await play(interaction, overruling.set_followers(cult, character, members))

    @app_commands.command()
    async def target(
        self,
        interaction: Interaction,
        name: Judged,
        difficulty: Range[int, 1, MAX_DIFFICULTY] | None = None,
        escape: Modifier | None = None,
        barred: bool | None = None,
        dead: bool | None = None,
    ) -> None:
        """GM: judge a mission or an assassin's target, in secret.

        Args:
            name: As orders name it
            difficulty: Missions: 5 lost sheep, 15 hard. Victims: 5 peasant, 13 noble, 20 king
            escape: On an assassin's roll to get away
            barred: Whether orders against it are refused
            dead: Whether the victim is dead
        """
        await play(interaction, judging.set_target(name, difficulty, escape, barred, dead))
