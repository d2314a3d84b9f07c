"""Defines `/campaign`."""

from typing import Annotated, Any, TypeAlias

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.callers import Interaction
from bot.cogs import gm_options
from bot.options import Name, OneOf, Suggested, upload
from bot.play import play
from rules.calendar import FIRST_YEAR
from rules.campaign.core.settings import MAX_HOURS, Pace
from rules.campaign.export_and_privacy import (
    campaign_deletion,
    campaign_export,
    campaign_import,
    resuming,
)
from rules.campaign.history import chronicle
from rules.campaign.setup import games, starting
from rules.campaign.setup.games import OptionalGame
from rules.d100.levels import Style
from rules.files.archives import FILE_LIMIT


class _Places(app_commands.Transformer[Any]):
    """discord.py's own choice would add media channels, which Discord's schema leaves out."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        kinds = discord.ChannelType
        return [kinds.text, kinds.news, kinds.forum, kinds.voice, kinds.category]

    async def transform(self, interaction: Interaction, value: Any, /) -> Any:
        return value


Place: TypeAlias = Annotated[app_commands.AppCommandChannel, _Places()]
Hours: TypeAlias = Range[int, 0, MAX_HOURS]
StyleOption = Annotated[Style, OneOf(Style)]
AnyQuest = Annotated[str, Suggested(chronicle.quest_names())]


class CampaignCommands(commands.GroupCog, name="campaign"):
    """Start and look after a campaign."""

    @app_commands.command()
    async def start(
        self,
        interaction: Interaction,
        name: Name,
        place: Place | None = None,
        style: StyleOption = Style.HEROQUEST,
        gm_role: discord.Role | None = None,
        year: Range[int, 0, 9_999] = FIRST_YEAR,
    ) -> None:
        """Start a campaign, with you as its GM.

        Args:
            name: What it is called
            place: A channel or category. The first campaign covers the server; later ones, here
            style: How D100 treats specials, ties and chances over 100
            gm_role: A role whose members are GMs too
            year: The year that it starts in
        """
        where, role = place.id if place else None, gm_role.id if gm_role else None
        await play(interaction, starting.start(name, where, style, role, year))

    @app_commands.command()
    async def show(self, interaction: Interaction) -> None:
        """Show this channel's campaign, and who its GM is."""
        await play(interaction, starting.show())

    @app_commands.command()
    async def settings(
        self,
        interaction: Interaction,
        pace: Annotated[Pace, OneOf(Pace)] | None = None,
        reminders: Hours | None = None,
        deadline: Hours | None = None,
        guided_quests: bool | None = None,
        no_gm: bool | None = None,
        style: StyleOption | None = None,
        gm_role: discord.Role | None = None,
        no_gm_role: bool = False,
    ) -> None:
        """GM: change the pace, reminders and deadlines, the D100 style, or who is a GM.

        Args:
            pace: By post pings at once; live, only after a few minutes
            reminders: The hours between reminders; 0 for none
            deadline: The hours after which Godtime answers for a player; 0 for never
            guided_quests: Let any player start a guided quest
            no_gm: Play with no GM: Godtime guides and consents, and nobody sees the secrets
            style: How D100 treats specials, ties and chances over 100
            gm_role: A role whose members are GMs too
            no_gm_role: Let no role make a GM
        """
        how = starting.PlayStyle(
            pace=pace,
            reminder_hours=reminders,
            deadline_hours=deadline,
            players_start_quests=guided_quests,
            no_gm=no_gm,
        )
        role = gm_role.id if gm_role else None
        await play(interaction, starting.configure(style, role, no_gm_role, how))

    @app_commands.command()
    async def games(
        self,
        interaction: Interaction,
        game: Annotated[OptionalGame, OneOf(OptionalGame)],
        enabled: bool,
    ) -> None:
        """GM: turn Hero Wars, or Will and force, on or off.

        Args:
            game: Which
            enabled: Whether this campaign plays it
        """
        await play(interaction, games.choose(game, enabled))

    @app_commands.command()
    async def rename(self, interaction: Interaction, name: Name) -> None:
        """GM: rename the campaign.

        Args:
            name: Its new name
        """
        await play(interaction, starting.rename(name))

    @app_commands.command()
    async def bind(
        self, interaction: Interaction, place: Place | None = None, name: Name | None = None
    ) -> None:
        """GM: move the campaign to a channel or category.

        Args:
            place: Where it is to be played; the whole server if you give none
            name: Another campaign of yours, such as one whose channel is gone
        """
        await play(interaction, starting.bind(place.id if place else None, name))

    @gm_options("secrets")
    @app_commands.command()
    async def chronicle(
        self, interaction: Interaction, quest: AnyQuest | None = None, secrets: bool = False
    ) -> None:
        """Tell the story so far, as Markdown and as a page to share.

        Args:
            quest: Just this quest
            secrets: put in what the players never saw, and answer privately
        """
        await play(interaction, chronicle.tell(quest, secrets))

    @app_commands.command()
    async def export(self, interaction: Interaction, journal: bool = True) -> None:
        """GM: download the whole campaign, secrets and all.

        Args:
            journal: False leaves out the log and what undo needs, for a much smaller file
        """
        await play(interaction, campaign_export.export(journal))

    @app_commands.command(name="import")
    async def import_(
        self,
        interaction: Interaction,
        file: discord.Attachment,
        part2: discord.Attachment | None = None,
        part3: discord.Attachment | None = None,
        part4: discord.Attachment | None = None,
        part5: discord.Attachment | None = None,
    ) -> None:
        """Open an exported campaign here, with you as its GM.

        Args:
            file: What /campaign export gave
            part2: The second part, if the export came in several
            part3: The third
            part4: The fourth
            part5: The fifth
        """

        async def fetch() -> list[bytes]:
            parts = filter(None, (file, part2, part3, part4, part5))
            return [await upload(each, FILE_LIMIT) for each in parts]

        async def exists(user: int) -> bool:
            try:
                await interaction.client.fetch_user(user)
            except discord.HTTPException as error:
                return not isinstance(error, discord.NotFound)
            return True

        guild = interaction.guild
        channels = [*guild.channels, *guild.threads] if guild else []
        await play(
            interaction, campaign_import.bring(fetch, frozenset(c.id for c in channels), exists)
        )

    @app_commands.command()
    async def resume(self, interaction: Interaction) -> None:
        """GM: bring a running quest, contest or fight here from another channel."""
        await play(interaction, resuming.choose())

    @app_commands.command()
    async def delete(self, interaction: Interaction) -> None:
        """GM: delete the campaign for good. It asks first."""
        await play(interaction, campaign_deletion.ask())
