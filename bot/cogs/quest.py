"""`/quest`."""

from typing import Annotated

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.callers import Interaction
from bot.options import (
    Ability,
    Anyone,
    CommunityName,
    Dice,
    Headcount,
    Mine,
    Modifier,
    Name,
    OneOf,
    Passion,
    Ritual,
    Small,
    Suggested,
)
from bot.play import play
from rules.campaign.myths import library
from rules.campaign.quest import crossing, harm, homecoming, party, preparation, scenes, status
from rules.heroquest.god_time import Familiarity, Rest
from rules.heroquest.quest import MAX_POWER, Game, QuestKind, Site, Venue
from rules.heroquest.support import Stakes, Temple
from rules.model import NAME_LIMIT
from rules.sheets.sheet import Vital


class Quest(commands.GroupCog):
    """Run a heroquest, from research to the return."""

    @app_commands.command()
    async def start(
        self,
        interaction: Interaction,
        myth: Annotated[str, Suggested(lambda _: library.myth_names(), NAME_LIMIT)],
        power: Range[int, 1, MAX_POWER],
        supporters: Headcount = 0,
        kind: Annotated[QuestKind, OneOf(QuestKind)] = QuestKind.OTHER_WORLD,
        community: CommunityName | None = None,
    ) -> None:
        """GM: start a quest in this channel.

        Args:
            myth: One from the library, or any new name
            power: The power factor: 1 is mild, 5 is deadly
            supporters: A headcount, if you won't roll for support
            kind: Other World by default
            community: Whom the quest is for
        """
        await play(interaction, party.start(myth, power, supporters, kind, community))

    @app_commands.command()
    async def join(
        self,
        interaction: Interaction,
        character: Mine | None = None,
        passion: Passion | None = None,
    ) -> None:
        """Join this channel's quest.

        Args:
            character: Who, if not your own
            passion: The Passion that drives them; their highest by default
        """
        await play(interaction, party.join(character, passion))

    @app_commands.command()
    async def leave(self, interaction: Interaction, character: Mine | None = None) -> None:
        """Turn back from the quest.

        Args:
            character: Who, if not your own
        """
        await play(interaction, party.leave(character))

    @app_commands.command()
    async def research(
        self,
        interaction: Interaction,
        lore: Ability,
        character: Mine | None = None,
        weeks: Small = 0,
        archive: Annotated[Temple, OneOf(Temple)] | None = None,
        modifier: Modifier = 0,
    ) -> None:
        """Make the quest's one research roll.

        Args:
            lore: The Lore to roll
            character: Who, if not your own
            weeks: Extra weeks of study, at +20 each
            archive: The temple whose archive is used; the community's by default
            modifier: The GM's penalty for a Lore that fits badly
        """
        await play(interaction, preparation.research(lore, character, weeks, archive, modifier))

    @app_commands.command()
    async def support(
        self,
        interaction: Interaction,
        community: CommunityName,
        character: Mine | None = None,
        passion: Passion | None = None,
        stakes: Annotated[Stakes, OneOf(Stakes)] = Stakes.ORDINARY,
        weeks: Small | None = None,
        haste: Range[int, 20, 60] = 20,
    ) -> None:
        """Call on a community for supporters.

        Args:
            community: A community or a cult
            character: Who asks, if not your own
            passion: Their Passion for it, if its name doesn't tell
            stakes: What the quest means to it
            weeks: Weeks of preparation
            haste: The penalty if those are too few
        """
        request = preparation.gather_support(community, character, passion, stakes, weeks, haste)
        await play(interaction, request)

    @app_commands.command()
    async def supporters(self, interaction: Interaction, count: Headcount) -> None:
        """GM: set the headcount, as when two communities overlap.

        Args:
            count: How many supporters the quest has in all
        """
        await play(interaction, preparation.set_supporters(count))

    @app_commands.command()
    async def regalia(
        self,
        interaction: Interaction,
        character: Anyone,
        artefacts: Range[int, 0, 20] = 0,
        costume: Range[int, 0, 20] = 0,
        mask: Name | None = None,
    ) -> None:
        """GM: say what a quester brings to the ceremony.

        Args:
            character: Who
            artefacts: Fitting sacred artefacts, at +20 each
            costume: The bonus for costume, mask and props
            mask: The figure whose mask or costume they wear
        """
        await play(interaction, preparation.set_regalia(character, artefacts, costume, mask))

    @app_commands.command()
    async def ceremony(
        self,
        interaction: Interaction,
        venue: Annotated[Venue, OneOf(Venue)] | None = None,
        site: Annotated[Site, OneOf(Site)] | None = None,
        ritual: Ritual | None = None,
        modifier: Modifier = 0,
        officiant: Anyone | None = None,
    ) -> None:
        """GM: hold the ceremony. Everyone who joined rolls.

        Args:
            venue: Where; the community's temple by default
            site: What is special about the place
            ritual: Time spent on ritual preparation
            modifier: Added to every roll
            officiant: A character who pays the 2 Rune points
        """
        await play(interaction, crossing.hold(venue, site, ritual, modifier, officiant))

    @app_commands.command()
    async def scene(
        self,
        interaction: Interaction,
        title: Name,
        familiarity: Annotated[Familiarity, OneOf(Familiarity)] | None = None,
        modifier: Modifier = 0,
        rest: Annotated[Rest, OneOf(Rest)] | None = None,
        waive: bool = False,
        game: Annotated[Game, OneOf(Game)] = Game.D100,
    ) -> None:
        """GM: start a scene. Open rolls are settled as they stand.

        Args:
            title: What it is called
            familiarity: How the party stands with it, from −40 to +40
            modifier: Added to the party's rolls
            rest: Make it a scene of rest
            waive: Let any ability be rolled
            game: The dice that it is played with
        """
        await play(interaction, scenes.start(title, familiarity, modifier, rest, waive, game))

    @app_commands.command()
    async def conclude(self, interaction: Interaction, won: bool) -> None:
        """GM: declare the scene won or lost.

        Args:
            won: Whether the party won it
        """
        await play(interaction, scenes.declare(won))

    @app_commands.command()
    async def damage(
        self,
        interaction: Interaction,
        character: Anyone,
        amount: Dice,
        to: Annotated[Vital, OneOf(Vital)] = Vital.MP,
        ignore_armour: bool = False,
    ) -> None:
        """GM: deal damage to MP or DP.

        Args:
            character: Who is hurt
            amount: A number, or dice
            to: MP for violence, DP for trials of the mind
            ignore_armour: Let their armour stop none of it
        """
        await play(interaction, harm.damage(character, amount, to, ignore_armour))

    @app_commands.command()
    async def rescue(self, interaction: Interaction, character: Anyone) -> None:
        """GM: declare a helpless or aimless quester rescued.

        Args:
            character: Who
        """
        await play(interaction, harm.rescue(character))

    @app_commands.command()
    async def status(self, interaction: Interaction) -> None:
        """Show the party and its pools, and repost whatever is waiting."""
        await play(interaction, status.status())

    @app_commands.command()
    async def move(
        self,
        interaction: Interaction,
        myth: Annotated[str, Suggested(lambda _: party.running_names())],
    ) -> None:
        """GM: bring a running quest over from another channel.

        Args:
            myth: Which
        """
        await play(interaction, party.move_here(myth))

    @app_commands.command()
    async def end(self, interaction: Interaction) -> None:
        """GM: end the quest, with a recap."""
        await play(interaction, homecoming.end())
