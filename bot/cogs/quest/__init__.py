"""Defines `/quest`."""

from typing import Annotated

from discord import app_commands
from discord.app_commands import Range

from bot.callers import Interaction
from bot.cogs import gm_options
from bot.cogs.quest.preparation import PreparationCommands
from bot.options import (
    Anyone,
    CommunityName,
    Dice,
    Headcount,
    Mine,
    Modifier,
    Name,
    OneOf,
    Passion,
    Prose,
    Small,
    Suggested,
)
from bot.play import play
from rules.campaign.myths import library, quest_start
from rules.campaign.quest import harm, homecoming, overruling, party, scenes, status, this_world
from rules.heroquest.god_time import Familiarity, Rest
from rules.heroquest.quest import MAX_POWER, Game, QuestKind
from rules.heroquest.sidelining import Exposure
from rules.model import NAME_LIMIT
from rules.sheets.sheet import Vital


class QuestCommands(PreparationCommands, name="quest"):
    """Run a heroquest, from research to the return."""

    @gm_options("supporters", "kind")
    @app_commands.command()
    async def start(
        self,
        interaction: Interaction,
        myth: Annotated[str, Suggested(library.myth_names(), NAME_LIMIT, takes_others=True)],
        power: Range[int, 1, MAX_POWER],
        supporters: Headcount = 0,
        kind: Annotated[QuestKind, OneOf(QuestKind)] | None = None,
        community: CommunityName | None = None,
        guided: bool = False,
    ) -> None:
        """Start a quest in this channel: as its GM, or guided by Godtime.

        Args:
            myth: One from the library, or any new name
            power: The power factor: 1 is mild, 5 is deadly
            supporters: a headcount, if you won't roll for support
            kind: by default the myth's own, or else Other World
            community: Whom the quest is for
            guided: Godtime leads the myth, so that it needs no GM
        """
        request = quest_start.start(myth, power, supporters, kind, community, guided)
        await play(interaction, request)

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
    async def scene(
        self,
        interaction: Interaction,
        title: Name,
        text: Prose = "",
        familiarity: Annotated[Familiarity, OneOf(Familiarity)] | None = None,
        modifier: Modifier = 0,
        rest: Annotated[Rest, OneOf(Rest)] | None = None,
        waive: bool = False,
        game: Annotated[Game, OneOf(Game)] = Game.D100,
    ) -> None:
        """GM: start a scene. Open rolls are settled as they stand.

        Args:
            title: What it is called
            text: What is read out. Markdown works
            familiarity: How the party stands with it, from −40 to +40
            modifier: Added to the party's rolls
            rest: Make it a scene of rest
            waive: Let any ability be rolled
            game: The dice that it is played with
        """
        request = scenes.start(title, familiarity, modifier, rest, waive, game, text)
        await play(interaction, request)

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
    async def otherworld(self, interaction: Interaction) -> None:
        """GM: move a This World quest into the Other World."""
        await play(interaction, this_world.cross_over())

    @app_commands.command()
    @app_commands.rename(power="pow")
    async def sideline(
        self,
        interaction: Interaction,
        bystander: Anyone,
        power: Small | None = None,
        mp: Small = 0,
        rune_magic: Small = 0,
        dealing: bool = False,
    ) -> None:
        """GM: see whether a This World quest pulls a bystander in.

        Args:
            bystander: A character or, if you give their POW, anyone
            power: The POW of someone who has no sheet
            mp: MP that they lately spent on any magic, at +5 each
            rune_magic: Levels of Rune magic that they lately cast, at +20 each
            dealing: They deal directly with the questers, for +20
        """
        exposure = Exposure(mp=mp, rune_magic=rune_magic, dealing=dealing)
        await play(interaction, this_world.sideline(bystander, exposure, power))

    @app_commands.command()
    async def adjust(
        self,
        interaction: Interaction,
        power: Range[int, 1, MAX_POWER] | None = None,
        hero_points: Small | None = None,
        mp: Small | None = None,
        character: Anyone | None = None,
        guided: bool | None = None,
    ) -> None:
        """GM: overrule the power factor, the pools, a quester's temporary points, or who leads.

        Args:
            power: The power factor
            hero_points: Those in the shared pool, or the character's temporary ones
            mp: Those in the shared pool, or the character's temporary ones
            character: Set this quester's temporary points, not the pools
            guided: Hand the quest over to Godtime, or take it back
        """
        await play(interaction, overruling.adjust(power, hero_points, mp, character, guided))

    @app_commands.command()
    async def status(self, interaction: Interaction) -> None:
        """Show the party and its pools, and repost whatever is waiting."""
        await play(interaction, status.status())

    @app_commands.command()
    async def move(
        self,
        interaction: Interaction,
        myth: Annotated[str, Suggested(party.running_names())],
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
