"""Defines `/character`."""

from functools import partial
from typing import Annotated

import discord
from discord import app_commands
from discord.ext import commands

from bot.callers import Interaction
from bot.cogs import gm_options
from bot.options import AnyoneEver, Dice, Mine, MineEver, Name, OneOf, Suggested, Text, upload
from bot.play import play
from rules.campaign.characters import editing
from rules.campaign.sheets import exports, imports, saved_rolls
from rules.campaign.sheets.exports import Format
from rules.files.text import CodePage
from rules.model import TEXT_LIMIT
from rules.sheets import readers
from rules.sheets.abilities import Kind
from rules.sheets.character import Status
from rules.sheets.entries import SpellList

Settable = Annotated[
    str, Suggested(lambda given: editing.settable(given.character), takes_others=True)
]
Removable = Annotated[str, Suggested(lambda given: editing.removable(given.character), TEXT_LIMIT)]
SavedRoll = Annotated[str, Suggested(lambda given: saved_rolls.saved(given.character))]


class CharacterCommands(commands.GroupCog, name="character"):
    """Make, change and show character sheets."""

    @gm_options("gm_run")
    @app_commands.command()
    async def create(self, interaction: Interaction, name: Name, gm_run: bool = False) -> None:
        """Make a character that is ready to play, with characteristics of 10.

        Args:
            name: What they are called
            gm_run: one of your own, whose numbers players never see
        """
        await play(interaction, editing.create(name, gm_run))

    @gm_options("gm_run")
    @app_commands.command(name="import")
    async def import_(
        self,
        interaction: Interaction,
        file: discord.Attachment | None = None,
        name: Name | None = None,
        gm_run: bool = False,
        alphabet: Annotated[CodePage, OneOf(CodePage)] | None = None,
    ) -> None:
        """Bring in a sheet or a party. With no file, you get a box to paste into.

        Args:
            file: A stat block, or a Foundry, CSV, xlsx or Godtime file. Leave it out to paste
            name: What to call them, if not as in the file
            gm_run: one of your own, whose numbers players never see
            alphabet: For a Windows text or CSV file whose letters come out wrong
        """
        if file:
            fetch = partial(upload, file, readers.MAX_BYTES)
            await play(interaction, imports.from_file(fetch, file.filename, name, gm_run, alphabet))
        else:
            await play(interaction, imports.paste_box(name, gm_run))

    @app_commands.command()
    async def export(
        self,
        interaction: Interaction,
        character: MineEver | None = None,
        format: Annotated[Format, OneOf(Format)] = Format.JSON,  # noqa: A002
    ) -> None:
        """Download a sheet.

        Args:
            character: Whose, if not your own
            format: JSON holds everything; CSV opens in a spreadsheet
        """
        await play(interaction, exports.export(character, format))

    @app_commands.command(name="save-roll")
    async def save_roll(
        self, interaction: Interaction, name: Name, formula: Dice, character: Mine | None = None
    ) -> None:
        """Save dice under a name, for /roll.

        Args:
            name: Such as axe
            formula: The dice, such as 1D8+2+1D4
            character: Whose, if not your own
        """
        await play(interaction, saved_rolls.save(name, formula, character))

    @app_commands.command(name="forget-roll")
    async def forget_roll(
        self, interaction: Interaction, name: SavedRoll, character: Mine | None = None
    ) -> None:
        """Forget a saved roll.

        Args:
            name: Which
            character: Whose, if not your own
        """
        await play(interaction, saved_rolls.forget(name, character))

    @app_commands.command()
    async def set(
        self,
        interaction: Interaction,
        ability: Settable,
        value: Name,
        character: Mine | None = None,
        kind: Annotated[Kind, OneOf(Kind)] | None = None,
    ) -> None:
        """Set an ability, or another value of a sheet.

        Args:
            ability: POW, Air, Loyalty (clan), MP, Rune points, Spirit damage…
            value: 65, or +5 or -5 to move it
            character: Whose, if not your own
            kind: For a new ability whose name doesn't tell, such as a Rune of your own
        """
        await play(interaction, editing.set_value(ability, value, character, kind))

    @app_commands.command()
    async def add(
        self,
        interaction: Interaction,
        to: Annotated[SpellList, OneOf(SpellList)],
        name: Text,
        character: Mine | None = None,
    ) -> None:
        """Add a spell or a geas to a sheet.

        Args:
            to: Which list
            name: The spell or the geas
            character: Whose, if not your own
        """
        await play(interaction, editing.add_to_list(to, name, character))

    @app_commands.command()
    async def remove(
        self, interaction: Interaction, what: Removable, character: Mine | None = None
    ) -> None:
        """Strike an ability, a spell, a geas or an override from a sheet.

        Args:
            what: The entry
            character: Whose, if not your own
        """
        await play(interaction, editing.remove(what, character))

    @app_commands.command()
    async def show(
        self, interaction: Interaction, character: AnyoneEver | None = None, public: bool = False
    ) -> None:
        """Show a sheet.

        Args:
            character: Whose, if not your own
            public: Show it to the channel too
        """
        await play(interaction, editing.show(character, public))

    @app_commands.command(name="list")
    async def roster(self, interaction: Interaction) -> None:
        """List the campaign's characters."""
        await play(interaction, editing.roster())

    @app_commands.command()
    async def switch(self, interaction: Interaction, character: Mine) -> None:
        """Choose which of your characters you play.

        Args:
            character: The one that your commands will mean
        """
        await play(interaction, editing.switch(character))

    @app_commands.command()
    async def rename(
        self, interaction: Interaction, name: Name, character: MineEver | None = None
    ) -> None:
        """Rename a character.

        Args:
            name: The new name
            character: Who, if not your own
        """
        await play(interaction, editing.rename(name, character))

    @app_commands.command()
    async def give(
        self, interaction: Interaction, character: MineEver, to: discord.Member | None = None
    ) -> None:
        """Hand a character over.

        Args:
            character: Who is handed over
            to: Their new player; the GM runs them if you give none
        """
        await play(interaction, editing.hand_over(character, to.id if to else None))

    @app_commands.command()
    async def retire(self, interaction: Interaction, character: Mine | None = None) -> None:
        """Take a character out of play. The sheet is kept.

        Args:
            character: Who, if not your own
        """
        await play(interaction, editing.retire(character))

    @app_commands.command()
    async def status(
        self,
        interaction: Interaction,
        character: AnyoneEver,
        status: Annotated[Status, OneOf(Status)],
    ) -> None:
        """GM: bring a character back, or mark them dead.

        Args:
            character: Who
            status: What they are now
        """
        await play(interaction, editing.set_status(character, status))
