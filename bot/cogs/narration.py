"""Defines `/say`, `/whisper` and `/picture`."""

from functools import partial
from typing import Annotated

import discord
from discord import app_commands
from discord.ext import commands

from bot.callers import Interaction
from bot.cogs import gm_options
from bot.options import Prose, Suggested, upload
from bot.play import play
from rules.campaign.myths import library
from rules.campaign.narration import illustrating, voices
from rules.files.pictures import MAX_UPLOAD_BYTES
from rules.model import NAME_LIMIT

Speaker = Annotated[str, Suggested(voices.speakers(), NAME_LIMIT, takes_others=True)]
Subject = Annotated[str, Suggested(lambda given: illustrating.subject_names(given.myth))]


class TellingCommands(commands.Cog, name="telling"):
    """Tell the story."""

    @app_commands.command()
    async def say(
        self, interaction: Interaction, text: Prose, speaker: Speaker | None = None
    ) -> None:
        """Speak as your hero or, for the GM, as the narrator or any figure.

        Args:
            text: What is said. Markdown works
            speaker: Who says it, if not your hero or the narrator
        """
        await play(interaction, voices.say(text, speaker))

    @app_commands.command()
    async def whisper(
        self,
        interaction: Interaction,
        to: Annotated[str, Suggested(voices.listeners())],
        text: Prose,
        picture: discord.Attachment | None = None,
    ) -> None:
        """GM: tell or hand something to one role, behind a button that only they can open.

        Args:
            to: A role, or a player's character
            text: What they alone learn
            picture: Something to hand them, such as a map or a letter
        """
        if picture is None:
            await play(interaction, voices.whisper(to, text))
        else:
            fetch = partial(upload, picture, MAX_UPLOAD_BYTES)
            await play(interaction, voices.hand_over(to, text, fetch))

    @gm_options("myth")
    @app_commands.command()
    async def picture(
        self,
        interaction: Interaction,
        file: discord.Attachment | None = None,
        of: Subject | None = None,
        myth: Annotated[str, Suggested(library.library_names())] | None = None,
    ) -> None:
        """Give a picture to a character or, for the GM, a scene, a station or an opponent.

        Args:
            file: A JPEG, PNG, WebP or GIF. With none, you can see or remove the present one
            of: What it shows: by default this scene, or else your hero
            myth: the myth, for one of its stations or opponents
        """
        if file is None:
            await play(interaction, illustrating.show(of, myth))
        else:
            fetch = partial(upload, file, MAX_UPLOAD_BYTES)
            await play(interaction, illustrating.upload(of, myth, fetch))
