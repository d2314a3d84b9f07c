"""Defines `/spell`."""

from typing import Annotated

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.callers import Interaction
from bot.cogs.opponent import Foe
from bot.options import Ability, Mine, Modifier, Name, OneOf, Small, Suggested
from bot.play import play
from rules.campaign.characters import lookup
from rules.campaign.magic import healing_spells, spells
from rules.campaign.magic.casting import Aim
from rules.campaign.magic.paying import Fuel
from rules.campaign.techniques import rune_magic
from rules.heroquest.spells import ON_ROLLS, Effect, Magic
from rules.model import NAME_LIMIT

Known = Annotated[
    str, Suggested(lambda given: spells.spell_names(given.character), NAME_LIMIT, takes_others=True)
]
Crystal = Annotated[
    str,
    Suggested(lambda given: spells.crystal_names(given.character), NAME_LIMIT, takes_others=True),
]
Target = Annotated[str, Suggested(spells.target_names())]
Wounded = Annotated[
    str, Suggested(lambda given: healing_spells.location_names(given.target, given.character))
]
Affected = Annotated[
    str,
    Suggested(
        lambda given: lookup.ability_names(given.character),
        takes_others=True,
        needed_if=lambda given: given.effect in ON_ROLLS,
    ),
]
Change = Annotated[Effect, OneOf(Effect)]
Size = Range[int, 1, 1_000]
Extension = Range[int, 0, 100]

AIM = {
    "effect": "Its standard effect, in place of what the catalogue gives it",
    "ability": "The skill, Rune or characteristic that it is for, or the spell that it is to end",
    "target": "Whom it is cast on; by default the caster, or their foe in a skirmish",
    "hostile": "It is a penalty, and the target may resist; needless for spells such as Befuddle",
}


class SpellCommands(commands.GroupCog, name="spell"):
    """Cast spells, and see or end those in force."""

    @app_commands.command()
    @app_commands.describe(**AIM)
    async def cast(
        self,
        interaction: Interaction,
        name: Known,
        points: Size | None = None,
        effect: Change | None = None,
        ability: Affected | None = None,
        target: Target | None = None,
        hostile: bool = False,
        pay: Annotated[Fuel, OneOf(Fuel)] | None = None,
        extend: Extension = 0,
        character: Mine | None = None,
        rune: Ability | None = None,
        modifier: Modifier = 0,
        mp: Size | None = None,
        location: Wounded | None = None,
    ) -> None:
        """Roll to cast a spell. It is applied to rolls and combat until it runs out.

        Args:
            name: The spell
            points: Its Rune points or MP; by default its cost, or the number in its name
            pay: By default Rune points for your Rune spells, and own MP for your spirit magic
            extend: Further scenes of Rune magic, at 1 point each
            character: Who casts it, if not your own
            rune: The Rune that Rune magic is rolled with; if left out, you pick one
            modifier: Added to the roll
            mp: Your own MP, to boost it; for Heal Wound, by default what the wound needs
            location: Where Heal or Heal Wound is aimed; the worst wound by default
        """
        aim = Aim(
            effect=effect, ability=ability, target=target, hostile=hostile, location=location, mp=mp
        )
        await play(
            interaction,
            spells.cast_spell(name, points, aim, pay, extend, character, rune, modifier),
        )

    @app_commands.command()
    @app_commands.describe(**AIM)
    async def opponent(
        self,
        interaction: Interaction,
        caster: Foe,
        name: Name,
        points: Size | None = None,
        effect: Change | None = None,
        ability: Name | None = None,
        target: Target | None = None,
        hostile: bool = False,
        magic: Annotated[Magic, OneOf(Magic)] = Magic.RUNE,
        extend: Extension = 0,
    ) -> None:
        """GM: have an opponent cast a spell.

        Args:
            caster: Which opponent
            name: The spell
            points: Its Rune points or MP; those in its name, or 1, by default
            magic: Rune magic by default
            extend: Further scenes of Rune magic
        """
        aim = Aim(effect=effect, ability=ability, target=target, hostile=hostile)
        await play(interaction, spells.inflict(caster, name, magic, points, aim, extend))

    @app_commands.command()
    async def learn(
        self,
        interaction: Interaction,
        name: Annotated[str, Suggested(rune_magic.taught_names())],
        character: Mine | None = None,
    ) -> None:
        """Learn Rune magic that a hero has created, for 1 POW.

        Args:
            name: A spell that a temple teaches
            character: Who, if not your own
        """
        await play(interaction, rune_magic.learn(name, character))

    @app_commands.command()
    async def list(self, interaction: Interaction) -> None:
        """Show the spells that are in force here."""
        await play(interaction, spells.listing())

    @app_commands.command()
    async def end(
        self,
        interaction: Interaction,
        target: Target,
        name: Annotated[str, Suggested(lambda given: spells.in_force_names(given.target))],
    ) -> None:
        """GM: end a spell, as when it is dispelled.

        Args:
            target: Whom it is on
            name: Which
        """
        await play(interaction, spells.end(target, name))

    @app_commands.command()
    async def crystal(
        self,
        interaction: Interaction,
        name: Crystal,
        mp: Small,
        current: Small | None = None,
        character: Mine | None = None,
    ) -> None:
        """Note a crystal or a bound spirit, whose MP pay for spells.

        Args:
            name: What it is called
            mp: The most that it holds; 0 strikes it out
            current: What it holds now; a new one is full
            character: Whose, if not your own
        """
        await play(interaction, spells.set_crystal(name, mp, current, character))
