"""Defines `/ledger`."""

from typing import Annotated

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.callers import Interaction
from bot.cogs.will.options import Rune
from bot.options import Ability, Anyone, Dice, Modifier, Suggested
from bot.play import play
from rules.campaign.will import glory, ledgers
from rules.will.ledger import MAX_PRESENCE, USUAL_REASONS


class LedgerCommands(commands.GroupCog, name="ledger"):
    """Will and force: the GM's entries of Will, Spirit and presence."""

    @app_commands.command()
    async def entry(
        self,
        interaction: Interaction,
        character: Anyone,
        will: Modifier,
        reason: Annotated[str, Suggested(USUAL_REASONS, takes_others=True)],
        reversible: bool = False,
    ) -> None:
        """GM: in Will and force, write a gain or a cost in a character's Will ledger.

        Args:
            character: Whose
            will: Negative for a cost
            reason: What it is for
            reversible: Whether it comes back when its cause is given up
        """
        await play(interaction, ledgers.add_entry(character, will, reason, reversible))

    @app_commands.command()
    async def refund(
        self,
        interaction: Interaction,
        character: Anyone,
        entry: Annotated[str, Suggested(lambda given: ledgers.reasons(given.character))],
        overrule: bool = False,
    ) -> None:
        """GM: in Will and force, strike a reversible entry from the Will ledger.

        Args:
            character: Whose
            entry: Its reason
            overrule: Strike it out even if it is not reversible
        """
        await play(interaction, ledgers.strike_out(character, entry, overrule))

    @app_commands.command()
    async def presence(
        self,
        interaction: Interaction,
        rune: Rune,
        amount: Range[int, -MAX_PRESENCE, MAX_PRESENCE],
        character: Anyone | None = None,
    ) -> None:
        """GM: in Will and force, award presence in a rune. Each 500 of glory is 1 Will.

        Args:
            rune: The one that the deed used
            amount: 30 for an instructive encounter, 200 for a great giant
            character: Who; the whole party by default
        """
        await play(interaction, glory.award(rune, amount, character))

    @app_commands.command()
    async def backfill(
        self, interaction: Interaction, character: Anyone, rune: Rune | None = None
    ) -> None:
        """GM: in Will and force, give a veteran 2D6 × 1,000 presence for past deeds.

        Args:
            character: Who
            rune: Their chief rune by default
        """
        await play(interaction, glory.backfill(character, rune))

    @app_commands.command()
    async def spirit(
        self, interaction: Interaction, character: Anyone, change: Modifier | None = None
    ) -> None:
        """GM: in Will and force, spend or restore Spirit, which is to Will as MP are to POW.

        Args:
            character: Whose
            change: Negative to spend it; by default it is refilled
        """
        await play(interaction, glory.adjust_spirit(character, change))

    @app_commands.command()
    async def resurrect(self, interaction: Interaction, character: Anyone) -> None:
        """GM: in Will and force, bring a character back from death, for 1 Will.

        Args:
            character: Who
        """
        await play(interaction, ledgers.resurrect(character))

    @app_commands.command()
    async def nature(
        self,
        interaction: Interaction,
        character: Anyone,
        birth_runes: Range[int, 0, 4] | None = None,
        godling: Dice | None = None,
        npc: bool | None = None,
    ) -> None:
        """GM: in Will and force, set the Will that a character is born with, or mark an NPC.

        Args:
            character: Who
            birth_runes: 1 for a human, 2 for the elder races, 3 for a scorpion man
            godling: A godling's base, from 2D3 to 2D6, or a number
            npc: Whether they have lost their free will
        """
        await play(interaction, ledgers.set_nature(character, birth_runes, godling, npc))

    @app_commands.command()
    async def superhero(
        self,
        interaction: Interaction,
        character: Anyone,
        superhero: bool = True,
        skill: Ability | None = None,
        followers: Range[int, 10, 100] | None = None,
    ) -> None:
        """GM: in Will and force, make a character a superhero, with unlimited MP.

        Args:
            character: Who
            superhero: False takes it back
            skill: The one skill that no rune limits
            followers: The linked followers that they can pass harm to; 10 at first
        """
        await play(interaction, ledgers.set_superhero(character, superhero, skill, followers))
