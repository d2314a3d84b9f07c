"""Defines `/wizardry`."""

from typing import Annotated, TypeAlias

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.callers import Interaction
from bot.options import Anyone, Mine, OneOf, Positive, Small
from bot.play import play
from rules.campaign.will import spells, wizards
from rules.will.wizardry import Effect, Element, Mode

Language: TypeAlias = Annotated[Element, OneOf(Element)]


class WizardryCommands(commands.GroupCog, name="wizardry"):
    """Will and force: spells that are spoken in the elements' languages."""

    @app_commands.command()
    async def spell(
        self,
        interaction: Interaction,
        element: Language,
        effect: Annotated[Effect, OneOf(Effect)],
        amount: Range[int, 1, 999] = 1,
        mode: Annotated[Mode, OneOf(Mode)] | None = None,
        speed: Range[int, 0, 99] = 0,
        extend: Range[int, 1, 99] = 1,
        intensify: Range[int, 1, 20] = 1,
        retain: Range[int, 0, 20] = 0,
        extra_sr: Range[int, -spells.MAX_EXTRA, spells.MAX_EXTRA] = 0,
        character: Mine | None = None,
    ) -> None:
        """In Will and force, build a spell, see its cost, time and chance, and cast it.

        Args:
            element: Whose language it is spoken in
            effect: What it does
            amount: Its points, POW, m³, SIZ or volumes; for quell, what is to be cancelled
            mode: What transpose, mesh or invoke works through
            speed: For animate, in metres every 5 SR
            extend: Multiplies the range
            intensify: The volumes in all
            retain: The SR that it lasts beyond the usual
            extra_sr: Each adds 10%; negative to omit some
            character: Who, if not your own
        """
        request = spells.build(
            character, extra_sr, element, effect, amount, mode, speed, extend, intensify, retain
        )
        await play(interaction, request)

    @app_commands.command()
    async def learn(
        self,
        interaction: Interaction,
        element: Language,
        skill: Small,
        character: Mine | None = None,
    ) -> None:
        """In Will and force, set your skill in an element's language.

        Args:
            element: Which
            skill: In percent
            character: Whose, if not your own
        """
        await play(interaction, wizards.learn(element, skill, character))

    @app_commands.command()
    async def shirt(
        self, interaction: Interaction, points: Positive = 1, character: Mine | None = None
    ) -> None:
        """In Will and force, give up POW to a spirit shirt. Starting one costs 1 Will too.

        Args:
            points: How much POW
            character: Who, if not your own
        """
        await play(interaction, wizards.weave(points, character))

    @app_commands.command()
    async def charge(
        self, interaction: Interaction, mp: Positive | None = None, character: Mine | None = None
    ) -> None:
        """In Will and force, store MP in your spirit shirt.

        Args:
            mp: By default, as many as it holds and you can spare
            character: Who, if not your own
        """
        await play(interaction, wizards.charge(mp, character))

    @app_commands.command()
    async def contest(
        self, interaction: Interaction, against: Small, character: Mine | None = None
    ) -> None:
        """In Will and force, roll POW against POW, with your spirit shirt's added.

        Args:
            against: The other's POW
            character: Who, if not your own
        """
        await play(interaction, wizards.contest(against, character))

    @app_commands.command()
    async def set(
        self,
        interaction: Interaction,
        character: Anyone,
        shirt_pow: Small | None = None,
        shirt_mp: Small | None = None,
        needs_no_shirt: bool | None = None,
        fey: bool | None = None,
    ) -> None:
        """GM: in Will and force, set a wizard's shirt and nature, at no cost.

        Args:
            character: Whose
            shirt_pow: 0 for no shirt
            shirt_mp: What it holds now
            needs_no_shirt: Their race casts as if it had one
            fey: They are attuned, and take double damage from iron
        """
        changes = wizards.WizardChanges(
            shirt_pow=shirt_pow, shirt_mp=shirt_mp, needs_no_shirt=needs_no_shirt, fey=fey
        )
        await play(interaction, wizards.overrule(character, changes))
