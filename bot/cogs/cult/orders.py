"""Defines the commands of `/cult` that are about orders."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.callers import Interaction
from bot.cogs.cult.options import (
    Members,
    MyCult,
    Myth,
    Pennies,
    Place,
    Rank,
    Stands,
    Times,
)
from bot.options import OneOf, Suggested
from bot.play import play
from rules.campaign.cults import orders
from rules.cults.orders import OrderDetails, Work
from rules.model import NAME_LIMIT

Target = Annotated[
    str, Suggested(lambda given: orders.target_names(given.cult), NAME_LIMIT, takes_others=True)
]
Rival = Annotated[str, Suggested(lambda given: orders.rival_names(given.action))]


class OrderCommands(commands.Cog):
    """A base of the `Cult` cog."""

    @app_commands.command()
    async def order(
        self,
        interaction: Interaction,
        action: Annotated[str, Suggested(lambda given: orders.action_names(given.cult))],
        cult: MyCult | None = None,
        times: Times | None = None,
        standing: Stands | None = None,
        spend: Pennies | None = None,
        target: Target | None = None,
        members: Members | None = None,
        rival: Rival | None = None,
        quest: Myth | None = None,
        price: Pennies | None = None,
        temple: Rank | None = None,
        work: Annotated[Work, OneOf(Work)] | None = None,
        place: Place | None = None,
    ) -> None:
        """Give a private order for the coming turn.

        Args:
            action: What the cult does
            cult: Which, if you run several
            times: How many actions in a row
            standing: Keep it for later turns too
            spend: For +1: 1,000 on Recruit or Assassination, 10,000 on a mission
            target: The mission, victim, building or item; for Gather Knowledge, what to scout
            members: How many go on a mission or to war
            rival: Whom to make war on, raid by a mission, attack by HeroQuest, or spy on
            quest: The myth to sponsor by HeroQuest, or Gather Knowledge for
            price: Of a new building; the GM has the last word
            temple: What a new building counts as
            work: A further action on a building
            place: Where among the orders; last by default
        """
        details = OrderDetails(
            times=times,
            standing=standing,
            spend=spend,
            target=target,
            members=members,
            quest=quest,
            price=price,
            temple=temple,
        )
        request = orders.give(action, cult, details, rival, work, place)
        await play(interaction, request)

    @app_commands.command(name="orders")
    async def list_orders(self, interaction: Interaction, cult: MyCult | None = None) -> None:
        """List your cult's orders, with their costs and chances.

        Args:
            cult: Which, if you run several
        """
        await play(interaction, orders.listing(cult))

    @app_commands.command()
    async def change(
        self,
        interaction: Interaction,
        number: Place,
        cult: MyCult | None = None,
        times: Times | None = None,
        standing: Stands | None = None,
        spend: Pennies | None = None,
        members: Members | None = None,
        price: Pennies | None = None,
        place: Place | None = None,
    ) -> None:
        """Change an order.

        Args:
            number: As /cult orders shows it
            cult: Which, if you run several
            times: How many actions in a row
            standing: The turns that it is for
            spend: On a bonus or a mission
            members: How many go
            price: Of a new building
            place: Where to move it
        """
        details = OrderDetails(
            times=times, standing=standing, spend=spend, members=members, price=price
        )
        request = orders.change(number, cult, details, place)
        await play(interaction, request)

    @app_commands.command()
    async def withdraw(
        self, interaction: Interaction, number: Place, cult: MyCult | None = None
    ) -> None:
        """Withdraw an order.

        Args:
            number: As /cult orders shows it
            cult: Which, if you run several
        """
        await play(interaction, orders.withdraw(number, cult))
