"""Defines `/pulse`."""

from typing import Annotated, TypeAlias

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.callers import Interaction
from bot.cogs.will.options import Depth, Plane, Stance, Steps, StrikeRank
from bot.options import Ability, Dice, Mine, Name, OneOf, Positive, Small, Suggested
from bot.play import play
from rules.campaign.will import fights
from rules.will.combat import Side
from rules.will.tasks import MAX_DIFFICULTY

Fighter: TypeAlias = Annotated[str, Suggested(fights.fighter_names())]
Camp: TypeAlias = Annotated[Side, OneOf(Side)]


class PulseCommands(commands.GroupCog, name="pulse"):
    """Will and force: combat in pulses of 18 strike ranks."""

    @app_commands.command()
    async def start(
        self,
        interaction: Interaction,
        title: Name = "A fight",
        hazards: Range[int, 0, MAX_DIFFICULTY] = 0,
        distance: Steps = 0,
        plane: Plane | None = None,
        depth: Depth | None = None,
    ) -> None:
        """GM: in Will and force, start a fight in pulses of 18 strike ranks.

        Args:
            title: What it is called
            hazards: Added to the difficulty of every blow
            distance: The SR that it takes to close
            plane: The scene's plane by default, or else the mundane one
            depth: What the plane adds to the difficulty, if not the usual
        """
        await play(interaction, fights.start(title, hazards, distance, plane, depth))

    @app_commands.command()
    async def join(
        self,
        interaction: Interaction,
        attack: Ability,
        sr: StrikeRank | None = None,
        weapon: Dice | None = None,
        parry: Ability | None = None,
        armour: Small | None = None,
        hit_points: Positive | None = None,
        iron: bool | None = None,
        side: Camp | None = None,
        character: Mine | None = None,
    ) -> None:
        """In Will and force, bring a character into the fight, or change their weapon.

        Args:
            attack: An ability of the sheet, or a number
            sr: The strike ranks that a blow takes, of 18 in a pulse; the sheet's by default
            weapon: Its dice, with any damage bonus; the sheet's by default
            parry: The same as the attack by default
            armour: Taken off each hit; the sheet's by default
            hit_points: The average of CON and SIZ by default
            iron: Whether the weapon is iron
            side: The party's by default
            character: Who, if not your own
        """
        given = fights.Arms(
            strike_rank=sr,
            weapon=weapon,
            armour=armour,
            hit_points=hit_points,
            iron=iron,
            side=side,
        )
        await play(interaction, fights.join(character, attack, parry, given))

    @app_commands.command()
    async def add(
        self,
        interaction: Interaction,
        name: Name,
        attack: Small,
        sr: StrikeRank,
        hit_points: Positive,
        weapon: Dice | None = None,
        parry: Small | None = None,
        armour: Small = 0,
        number: Dice = "1",
        will: Small = 0,
        head_start: Steps = 0,
        iron: bool = False,
        side: Camp = Side.FOES,
    ) -> None:
        """GM: in Will and force, add fighters who have no sheet. Their numbers stay secret.

        Args:
            name: What they are called
            attack: Their skill
            sr: The strike ranks that a blow takes, of 18 in a pulse; 7 strikes twice
            hit_points: Of each
            weapon: Its dice
            parry: The same as the attack by default
            armour: Taken off each hit
            number: How many: a number, or dice
            will: What they add to their skills on a mythic plane
            head_start: The SR that their first blow comes early by
            iron: Whether their weapons are iron
            side: The foes' by default
        """
        given = fights.Arms(
            strike_rank=sr,
            hit_points=hit_points,
            weapon=weapon,
            armour=armour,
            will=will,
            head_start=head_start,
            iron=iron,
            side=side,
        )
        await play(interaction, fights.add(name, attack, parry, number, given))

    @app_commands.command()
    async def declare(
        self,
        interaction: Interaction,
        target: Fighter | None = None,
        push: Range[int, 0, 1_000] | None = None,
        stance: Stance | None = None,
        rush_in: Steps | None = None,
        rush_blow: Steps | None = None,
        delay: Steps | None = None,
        focus: Steps | None = None,
        fighter: Fighter | None = None,
    ) -> None:
        """In Will and force, declare your target, stance and timing in the fight.

        Args:
            target: Whom you strike at
            push: In percent, for both sides: 50 ordinarily, 0 in panic
            stance: Berserk rolls one die, normal two and cautious three
            rush_in: Each step closes 1 SR sooner, and gives the enemy +10
            rush_blow: Each step strikes 1 SR sooner, at −10
            delay: Each step slows both by 1 SR: you at −15, the enemy at −5
            focus: Each step strikes 1 SR later, at +5
            fighter: Who, if not your own
        """
        given = fights.Declaration(
            push=push, stance=stance, rush_in=rush_in, rush_blow=rush_blow, delay=delay, focus=focus
        )
        await play(interaction, fights.declare(fighter, target, given))

    @app_commands.command()
    async def withdraw(self, interaction: Interaction, fighter: Fighter | None = None) -> None:
        """In Will and force, flee the fight, or yield.

        Args:
            fighter: Who, if not your own
        """
        await play(interaction, fights.withdraw(fighter))

    @app_commands.command()
    async def adjust(
        self,
        interaction: Interaction,
        fighter: Fighter,
        hit_points: Small | None = None,
        armour: Small | None = None,
    ) -> None:
        """GM: in Will and force, set a fighter's hit points or armour, as after a spell.

        Args:
            fighter: Who
            hit_points: How many they have left
            armour: What they now have
        """
        await play(interaction, fights.adjust(fighter, hit_points, armour))

    @app_commands.command()
    async def show(self, interaction: Interaction) -> None:
        """In Will and force, repost this channel's fight."""
        await play(interaction, fights.show())
