"""Defines the commands of `/cult` for entering cults, their money, the turn and its reports."""

from typing import Annotated

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.callers import Interaction
from bot.cogs import gm_options
from bot.cogs.cult.options import (
    AnyCult,
    Funds,
    Members,
    MembersChange,
    MyCult,
    Mythic,
    Pennies,
    Special,
    Steward,
)
from bot.options import Anyone, Name, Positive, Suggested
from bot.play import play
from rules.campaign.cults import forecasts, ledgers, overruling, petitions, quests, roster, turns
from rules.cults.forecast import MAX_YEARS
from rules.cults.holdings import MAX_PRICE
from rules.cults.ledger import Stock
from rules.cults.templates import TEMPLATES


class AffairCommands(commands.Cog):
    """A base of the `Cult` cog."""

    @app_commands.command()
    async def add(
        self,
        interaction: Interaction,
        name: Name,
        members: Members,
        funds: Funds,
        mythic: Mythic,
        owner: discord.Member | None = None,
        god: Name | None = None,
        region: Name | None = None,
        steward: Steward | None = None,
    ) -> None:
        """GM: enter an established cult.

        Args:
            name: Its name
            members: Its headcount
            funds: In pennies
            mythic: Its hold on the Hero Plane
            owner: Its player; you run it if you give none
            god: Whom it worships
            region: Where it is; Arkati cults of one region feud
            steward: Who fills its unused actions; a steady one if it has no player
        """
        player = owner.id if owner else None
        await play(
            interaction, roster.add(name, members, funds, mythic, player, god, region, steward)
        )

    @app_commands.command()
    async def example(
        self,
        interaction: Interaction,
        template: Annotated[str, Suggested(TEMPLATES)],
        name: Name | None = None,
        owner: discord.Member | None = None,
        steward: Steward | None = None,
    ) -> None:
        """GM: enter a ready-made cult.

        Args:
            template: Which
            name: Another name for it
            owner: Its player; you run it if you give none
            steward: Who fills its unused actions; a steady one if it has no player
        """
        player = owner.id if owner else None
        await play(interaction, roster.add_example(template, name, player, steward))

    @gm_options("owner")
    @app_commands.command()
    async def found(
        self,
        interaction: Interaction,
        name: Name,
        god: Name | None = None,
        holy_place: Name | None = None,
        members: Members | None = None,
        funds: Pennies | None = None,
        region: Name | None = None,
        owner: discord.Member | None = None,
    ) -> None:
        """Found a cult, or a dissolved one again, with the GM's consent.

        Args:
            name: Its name
            god: Whom it worships; a new cult needs one
            holy_place: A new cult needs one
            members: 50 or more; 50 by default
            funds: Before the 1,000 that founding costs
            region: Where it is
            owner: its player
        """
        player = owner.id if owner else None
        request = petitions.found(name, god, holy_place, members, funds, region, player)
        await play(interaction, request)

    @app_commands.command()
    async def show(self, interaction: Interaction, cult: AnyCult | None = None) -> None:
        """Show your cult, or what is known of a rival.

        Args:
            cult: Which, if not your own
        """
        await play(interaction, roster.show(cult))

    @app_commands.command(name="list")
    async def listing(self, interaction: Interaction) -> None:
        """List the cults."""
        await play(interaction, roster.listing())

    @app_commands.command()
    async def turn(self, interaction: Interaction, move_date: bool = True) -> None:
        """GM: see the season's orders, risks and events, then resolve it.

        Args:
            move_date: Whether the calendar goes on to the next season; it does by default
        """
        await play(interaction, turns.turn_card(move_date))

    @app_commands.command()
    async def ledger(
        self,
        interaction: Interaction,
        cult: MyCult | None = None,
        turn: Positive | None = None,
        csv: bool = False,
    ) -> None:
        """Open your cult's private ledger.

        Args:
            cult: Which, if you run several
            turn: The newest by default
            csv: Get every turn as a file instead
        """
        await play(interaction, ledgers.as_csv(cult) if csv else ledgers.ledger(cult, turn))

    @app_commands.command()
    async def forecast(
        self,
        interaction: Interaction,
        cult: MyCult | None = None,
        years: Range[int, 1, MAX_YEARS] = MAX_YEARS,
    ) -> None:
        """Play your standing orders 1,000 times, and chart where they lead.

        Args:
            cult: Which, if you run several
            years: 5 by default
        """
        await play(interaction, forecasts.forecast(cult, years))

    @app_commands.command()
    async def history(self, interaction: Interaction, cult: MyCult | None = None) -> None:
        """Chart your cult's members, Funds and Mythic so far.

        Args:
            cult: Which, if you run several
        """
        await play(interaction, forecasts.history(cult))

    @app_commands.command()
    async def donate(
        self, interaction: Interaction, amount: Range[int, 1, MAX_PRICE], cult: MyCult | None = None
    ) -> None:
        """Give your cult money, with the GM's consent.

        Args:
            amount: In pennies
            cult: Which, if you run several
        """
        await play(interaction, petitions.donate(amount, cult))

    @app_commands.command()
    async def buy(
        self, interaction: Interaction, action: Special, cult: MyCult | None = None
    ) -> None:
        """Buy a special action, with the GM's consent.

        Args:
            action: Assassination 10,000; Emergency Tithing 25,000; Warfare 50,000
            cult: Which, if you run several
        """
        await play(interaction, petitions.buy(action, cult))

    @app_commands.command()
    async def discard(
        self,
        interaction: Interaction,
        what: Annotated[str, Suggested(lambda given: overruling.holding_names(given.cult))],
        cult: MyCult | None = None,
    ) -> None:
        """Give up a building or an item. It asks first.

        Args:
            what: Its name
            cult: Which, if you run several
        """
        await play(interaction, overruling.ask_discard(what, cult))

    @app_commands.command()
    async def member(
        self,
        interaction: Interaction,
        character: Anyone,
        cult: MyCult | None = None,
        belongs: bool = True,
    ) -> None:
        """Take in a character, who can then call on the cult for a quest.

        Args:
            character: Who
            cult: Which, if you run several
            belongs: False puts them out
        """
        await play(interaction, quests.set_member(character, cult, belongs))

    @app_commands.command()
    async def honour(
        self, interaction: Interaction, cult: MyCult, character: Anyone, share: Range[int, 0, 100]
    ) -> None:
        """GM: let some of a cult's members worship a hero.

        Args:
            cult: Which
            character: The hero
            share: The percentage of its members; 0 ends it
        """
        await play(interaction, quests.honour(cult, character, share))

    @app_commands.command()
    async def adjust(
        self,
        interaction: Interaction,
        cult: MyCult,
        members: MembersChange = 0,
        funds: Funds = 0,
        mythic: Mythic = 0,
        reason: Name | None = None,
        source: MyCult | None = None,
    ) -> None:
        """GM: add or take members, Funds or Mythic for what happened in play.

        Args:
            cult: Which
            members: Gained, or lost if negative
            funds: Gained, or lost if negative
            mythic: Gained, or lost if negative
            reason: For the ledger
            source: A cult that loses as much
        """
        change = Stock(members=members, funds=funds, mythic=mythic)
        await play(interaction, overruling.adjust(cult, change, reason, source))

    @app_commands.command()
    async def give(
        self, interaction: Interaction, cult: MyCult, to: discord.Member | None = None
    ) -> None:
        """Hand a cult over.

        Args:
            cult: Which
            to: Its new player; the GM runs it if you give none
        """
        await play(interaction, overruling.hand_over(cult, to.id if to else None))

    @app_commands.command()
    async def remove(self, interaction: Interaction, cult: MyCult) -> None:
        """GM: remove a cult and its ledgers.

        Args:
            cult: Which
        """
        await play(interaction, roster.ask_removal(cult))
