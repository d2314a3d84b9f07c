"""Defines `/myth`."""

from functools import partial
from typing import Annotated, TypeAlias

import discord
from discord import app_commands
from discord.ext import commands

from bot.callers import Interaction
from bot.options import Mine, Name, Suggested, upload
from bot.play import play
from rules.campaign.guided import rehearsing
from rules.campaign.myth_editor import drafts, improvised, whole_drafts
from rules.campaign.myths import library, maps, roles, ways_on
from rules.heroquest.quest import MAX_POWER
from rules.myths import reader

MythName: TypeAlias = Annotated[str, Suggested(library.library_names())]
MythOrDraft: TypeAlias = Annotated[str, Suggested(drafts.editable_names())]
RoleName: TypeAlias = Annotated[str, Suggested(roles.role_names())]


class MythCommands(commands.GroupCog, name="myth"):
    """Write myths, keep a library of them, and walk one station by station."""

    @app_commands.command()
    async def list(self, interaction: Interaction) -> None:
        """GM: list the myths in the library."""
        await play(interaction, library.catalogue())

    @app_commands.command()
    async def show(self, interaction: Interaction, myth: MythName) -> None:
        """GM: read a whole myth, with its notes and its map.

        Args:
            myth: Which
        """
        await play(interaction, library.show(myth))

    @app_commands.command()
    async def new(self, interaction: Interaction, name: Name) -> None:
        """GM: write a new myth, in a private editor.

        Args:
            name: What it is called
        """
        await play(interaction, whole_drafts.new(name))

    @app_commands.command()
    async def edit(self, interaction: Interaction, myth: MythOrDraft) -> None:
        """GM: go on with a draft, or change a myth of the library.

        Args:
            myth: Which
        """
        await play(interaction, whole_drafts.edit(myth))

    @app_commands.command()
    async def correct(self, interaction: Interaction) -> None:
        """GM: correct the present station, for the quest that is running."""
        await play(interaction, whole_drafts.correct())

    @app_commands.command()
    async def save(
        self,
        interaction: Interaction,
        quest: Annotated[str, Suggested(improvised.quest_names())] | None = None,
        name: Name | None = None,
    ) -> None:
        """GM: make a myth of an improvised quest, running or ended.

        Args:
            quest: Which, if not this channel's last
            name: What the myth is called, if not as the quest was
        """
        await play(interaction, improvised.save(quest, name))

    @app_commands.command()
    async def template(self, interaction: Interaction) -> None:
        """Get a short myth file to start your own from."""
        await play(interaction, library.template())

    @app_commands.command()
    async def check(self, interaction: Interaction, file: discord.Attachment) -> None:
        """Check a myth file for mistakes, without storing it.

        Args:
            file: The myth, in YAML
        """
        await play(
            interaction, library.from_file(partial(upload, file, reader.MAX_BYTES), keep=False)
        )

    @app_commands.command()
    async def upload(self, interaction: Interaction, file: discord.Attachment) -> None:
        """GM: add a myth to the library, or replace the one of its name.

        Args:
            file: The myth, in YAML
        """
        await play(
            interaction, library.from_file(partial(upload, file, reader.MAX_BYTES), keep=True)
        )

    @app_commands.command()
    async def export(self, interaction: Interaction, myth: MythName) -> None:
        """GM: download a myth's file.

        Args:
            myth: Which
        """
        await play(interaction, library.export(myth))

    @app_commands.command()
    async def remove(
        self,
        interaction: Interaction,
        myth: Annotated[str, Suggested(library.own_names())],
    ) -> None:
        """GM: take one of your own myths out of the library.

        Args:
            myth: Which
        """
        await play(interaction, library.remove(myth))

    @app_commands.command()
    async def rehearse(
        self,
        interaction: Interaction,
        myth: MythOrDraft,
        power: app_commands.Range[int, 1, MAX_POWER],
        typical: bool = False,
    ) -> None:
        """GM: play a myth 100 times in private, to see its odds. Nothing is changed.

        Args:
            myth: Which
            power: The power factor: 1 is mild, 5 is deadly
            typical: Use three typical heroes, in the place of the campaign's
        """
        await play(interaction, rehearsing.rehearse(myth, power, typical))

    @app_commands.command()
    async def roles(self, interaction: Interaction) -> None:
        """Show this quest's roles, and take one."""
        await play(interaction, roles.show())

    @app_commands.command()
    async def play(
        self, interaction: Interaction, role: RoleName, character: Mine | None = None
    ) -> None:
        """Take a role in this quest's myth. The GM can give any to anyone.

        Args:
            role: Which
            character: Who, if not your own
        """
        await play(interaction, roles.take(role, character))

    @app_commands.command()
    async def release(self, interaction: Interaction, role: RoleName) -> None:
        """Give up a role.

        Args:
            role: Which
        """
        await play(interaction, roles.release(role))

    @app_commands.command()
    async def next(self, interaction: Interaction) -> None:
        """GM: see this station's notes, its challenge and the ways on."""
        await play(interaction, ways_on.way_on())

    @app_commands.command()
    async def go(
        self,
        interaction: Interaction,
        station: Annotated[str, Suggested(ways_on.station_names())],
    ) -> None:
        """GM: take the party to any station of the myth.

        Args:
            station: Which
        """
        await play(interaction, ways_on.go(station))

    @app_commands.command()
    async def map(self, interaction: Interaction) -> None:
        """Show the path that the party has taken, and where it stands."""
        await play(interaction, maps.here())
