"""Defines `/community`."""

from functools import partial
from typing import Annotated, Literal

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.callers import Interaction
from bot.options import CommunityName, Headcount, OneOf, Suggested, upload
from bot.play import play
from rules.campaign.dilemma_editor import listing
from rules.campaign.living_world import community_cards, season_events, trouble_actions
from rules.campaign.world import communities
from rules.errors import Refusal
from rules.heroquest.trouble_kinds import TroubleKind
from rules.heroquest.troubles import WORST
from rules.model import NAME_LIMIT
from rules.saga import checking
from rules.world.event_files import MAX_BYTES

Clan = Annotated[str, Suggested(communities.clan_names())]
AnyClan = Annotated[str, Suggested(communities.clan_names(), NAME_LIMIT, takes_others=True)]
AnyTrouble = Annotated[
    str,
    Suggested(
        lambda given: community_cards.trouble_names(given.community), NAME_LIMIT, takes_others=True
    ),
]


class CommunityCommands(commands.GroupCog, name="community"):
    """The clans and temples that can support a quest, and what befalls them."""

    @app_commands.command()
    async def set(
        self,
        interaction: Interaction,
        name: AnyClan,
        followers: Headcount,
        peers: Headcount,
        temple: Literal["minor", "major", "great", "none"] | None = None,
    ) -> None:
        """GM: add a community, or give one new numbers.

        Args:
            name: As it stands in the heroes' Passions, such as Hiording clan
            followers: Those who follow the heroes
            peers: The rest of its people
            temple: Its best temple, which helps research and the ceremony; if left out, it stays
        """
        await play(interaction, communities.define(name, followers, peers, temple))

    @app_commands.command(name="list")
    async def listing(self, interaction: Interaction) -> None:
        """List the communities, and their troubles."""
        await play(interaction, community_cards.listing())

    @app_commands.command()
    async def show(self, interaction: Interaction, community: CommunityName) -> None:
        """Show a community's people, troubles and gifts.

        Args:
            community: A community or a cult
        """
        await play(interaction, community_cards.community(community))

    @app_commands.command()
    async def trouble(
        self,
        interaction: Interaction,
        community: CommunityName,
        name: AnyTrouble,
        severity: Range[int, 0, WORST],
        kind: Annotated[TroubleKind, OneOf(TroubleKind)] | None = None,
    ) -> None:
        """GM: give a community a trouble, or change or end one.

        Args:
            community: A community or a cult
            name: Such as Blight
            severity: 1 to 5: the percentage of its people that a season costs. 0 ends it
            kind: Which myths and wards answer it; a new one is a disaster by default
        """
        await play(interaction, trouble_actions.set_trouble(community, name, severity, kind))

    @app_commands.command()
    async def events(
        self,
        interaction: Interaction,
        enabled: bool | None = None,
        file: discord.Attachment | None = None,
        dilemmas: discord.Attachment | None = None,
        check_dilemmas: discord.Attachment | None = None,
    ) -> None:
        """GM: turn the seasons' events and omens on or off, or add your own.

        Args:
            enabled: Whether the seasons bring them
            file: Events of your own, in YAML
            dilemmas: Dilemmas of your own, in YAML
            check_dilemmas: A file of dilemmas to check, and not to add
        """
        if written := dilemmas or check_dilemmas:
            if file or enabled is not None or (dilemmas and check_dilemmas):
                raise Refusal("Give a file of dilemmas by itself, with no other option.")
            fetch = partial(upload, written, checking.MAX_BYTES)
            await play(interaction, listing.from_file(fetch, keep=bool(dilemmas)))
        elif file:
            request = season_events.from_file(partial(upload, file, MAX_BYTES), enabled)
            await play(interaction, request)
        else:
            await play(
                interaction,
                season_events.show() if enabled is None else season_events.switch(enabled),
            )

    @app_commands.command()
    async def remove(self, interaction: Interaction, name: Clan) -> None:
        """GM: remove a community.

        Args:
            name: Which
        """
        await play(interaction, communities.propose_removing(name))
