"""Defines `/attack`, `/skirmish`, `/foe` and `/heal`."""

from typing import Annotated

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.callers import Interaction
from bot.options import Dice, Mine, Modifier, OneOf, Suggested, Text
from bot.play import play
from rules.campaign.mundane import attacks, quick_foes, remedies, skirmishes
from rules.model import NAME_LIMIT
from rules.mundane.foes import FoeNumbers, Shape
from rules.sheets.body import MAX_POINTS
from rules.sheets.weapons import TABLE

Wielded = Annotated[str, Suggested(lambda given: attacks.weapon_names(given.character))]
Attacked = Annotated[str, Suggested(attacks.target_names())]
Patient = Annotated[str, Suggested(remedies.patient_names())]
FoeName = Annotated[str, Suggested(quick_foes.foe_names(), NAME_LIMIT, takes_others=True)]
AnyWeapon = Annotated[str, Suggested(TABLE, NAME_LIMIT, takes_others=True)]
Points = Range[int, 0, MAX_POINTS]


class MundaneCommands(commands.Cog, name="mundane"):
    """Fights and wounds in the mundane world."""

    @app_commands.command()
    async def attack(
        self,
        interaction: Interaction,
        weapon: Wielded,
        target: Attacked | None = None,
        modifier: Modifier = 0,
        character: Mine | None = None,
        doing: Text = "",
    ) -> None:
        """Attack with a weapon. The target parries, dodges or takes it, and the wound is applied.

        Args:
            weapon: One of your sheet's
            target: Whom; with none, it just rolls the attack and its damage
            modifier: Added to the chance
            character: Who attacks, if not your own
            doing: A line about what the hero does
        """
        await play(interaction, attacks.attack(weapon, target, character, modifier, doing))

    @app_commands.command()
    async def skirmish(self, interaction: Interaction, character: Mine | None = None) -> None:
        """Show and join the skirmish, which keeps the order and the round. The GM starts one.

        Args:
            character: Who joins it, if not your own
        """
        await play(interaction, skirmishes.take_part(character))

    @app_commands.command()
    async def foe(
        self,
        interaction: Interaction,
        name: FoeName,
        count: Range[int, 1, quick_foes.MAX_AT_ONCE] | None = None,
        attack: Points | None = None,
        damage: Dice | None = None,
        hit_points: Range[int, 1, MAX_POINTS] | None = None,
        armour: Points | None = None,
        weapon: AnyWeapon | None = None,
        dodge: Points | None = None,
        rank: Points | None = None,
        body: Annotated[Shape, OneOf(Shape)] | None = None,
    ) -> None:
        """GM: bring on ready foes, a character of yours, or quick foes from a few hidden numbers.

        Args:
            name: A foe of the list or a character of yours; or with any numbers, a new quick foe
            count: How many of it; of a character of yours, that many copies
            attack: Its chance to attack and parry; 50 by default
            damage: With any damage bonus; the weapon's by default, or 1D8
            hit_points: 12 by default
            armour: On every location; 0 by default
            weapon: What it fights with, which gives the type of damage
            dodge: Its chance to dodge; 20 by default
            rank: Its whole strike rank; by default that of an ordinary human with the weapon
            body: Its hit locations; a humanoid's by default
        """
        numbers = FoeNumbers().but(
            attack=attack,
            damage=damage,
            hit_points=hit_points,
            armour=armour,
            weapon=weapon,
            dodge=dodge,
            rank=rank,
            body=body,
        )
        await play(interaction, quick_foes.bring_on(name, count, numbers))

    @app_commands.command()
    async def heal(
        self, interaction: Interaction, target: Patient | None = None, character: Mine | None = None
    ) -> None:
        """Show somebody's wounds, with buttons for First Aid and healing spells.

        Args:
            target: Whose; by default those of whoever is hurt
            character: Who would heal them, if not your own
        """
        await play(interaction, remedies.show(target, character))
