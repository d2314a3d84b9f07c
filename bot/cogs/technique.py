"""Defines `/technique`."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.callers import Interaction
from bot.cogs import gm_options
from bot.options import Anyone, Mine, Modifier, OneOf, Ritual, Small, Suggested, Text
from bot.play import play
from rules.campaign.characters import lookup
from rules.campaign.myths import library
from rules.campaign.techniques import changes, entities, learning, ranging, refuting, sorcery, story
from rules.heroquest import techniques
from rules.heroquest.techniques import ChangeScale, Tradition
from rules.model import NAME_LIMIT
from rules.sheets.abilities import RUNES, Kind

Which = Annotated[techniques.Technique, OneOf(techniques.Technique)]
Entity = Annotated[str, Suggested(entities.entity_names(), NAME_LIMIT, takes_others=True)]
Many = Annotated[ChangeScale, OneOf(ChangeScale)]
Rune = Annotated[str, Suggested(RUNES, NAME_LIMIT, takes_others=True)]
Sorcery = Annotated[
    str,
    Suggested(
        lambda given: lookup.ability_names(given.character, Kind.SKILL),
        NAME_LIMIT,
        takes_others=True,
    ),
]
TappedRune = Annotated[str, Suggested(lambda given: sorcery.tapped_runes(given.character))]


class TechniqueCommands(commands.GroupCog, name="technique"):
    """Learn the techniques of the God Time, and use them."""

    @app_commands.command()
    async def show(self, interaction: Interaction, character: Anyone | None = None) -> None:
        """Show the eight techniques, who teaches them, and which you know.

        Args:
            character: Whose, if not your own
        """
        await play(interaction, learning.show(character))

    @app_commands.command()
    async def story(self, interaction: Interaction) -> None:
        """Show who is who in this quest, and all that has been changed or clarified."""
        await play(interaction, story.show())

    @app_commands.command()
    async def learn(
        self,
        interaction: Interaction,
        technique: Which,
        teacher: Annotated[Tradition, OneOf(Tradition)] | None = None,
        ritual: Ritual | None = None,
        character: Mine | None = None,
        modifier: Modifier = 0,
    ) -> None:
        """Study a technique for a week, and roll Mastery. Success costs 1 POW.

        Args:
            technique: Which
            teacher: Whom you learn it from
            ritual: Time spent on ritual preparation
            character: Who, if not your own
            modifier: The GM's penalty for learning from a manuscript
        """
        await play(interaction, learning.learn(technique, character, teacher, ritual, modifier))

    @app_commands.command()
    async def grant(
        self, interaction: Interaction, technique: Which, character: Anyone, known: bool = True
    ) -> None:
        """GM: give a character a technique with no roll, or take one away.

        Args:
            technique: Which
            character: Who
            known: False takes it away
        """
        await play(interaction, learning.grant(technique, character, known))

    @gm_options("rival")
    @app_commands.command()
    async def change(
        self,
        interaction: Interaction,
        target: Entity,
        terms: Text,
        replacing: Text | None = None,
        scale: Many = ChangeScale.ONE,
        character: Mine | None = None,
        modifier: Modifier = 0,
        rival: Small | None = None,
    ) -> None:
        """Add or alter terms of an entity's description, without contradicting it.

        Args:
            target: A quester, or any being of the myth
            terms: What it becomes, with commas between, at a Hero Point each: sleepy, vain
            replacing: The terms that those alter
            scale: How many are changed; each step costs 1 more
            character: Who changes it, if not your own
            modifier: Added to the Mastery roll
            rival: the Mastery of a being that makes a rival change
        """
        request = changes.change(target, terms, replacing or "", scale, character, modifier, rival)
        await play(interaction, request)

    @app_commands.command()
    async def mutate(
        self,
        interaction: Interaction,
        target: Entity,
        terms: Text | None = None,
        removing: Text | None = None,
        scale: Many = ChangeScale.ONE,
        character: Mine | None = None,
        modifier: Modifier = 0,
    ) -> None:
        """As Change, but it may remove or contradict a term. It costs 1 more, and is opposed.

        Args:
            target: A quester, or any being of the myth
            terms: What it becomes, with commas between
            removing: What it no longer is
            scale: How many are changed; each step costs 1 more
            character: Who changes it, if not your own
            modifier: Added to the Mastery roll
        """
        request = changes.change(
            target, terms or "", removing or "", scale, character, modifier, mutation=True
        )
        await play(interaction, request)

    @app_commands.command()
    async def clarify(
        self,
        interaction: Interaction,
        detail: Text,
        character: Mine | None = None,
        modifier: Modifier = 0,
    ) -> None:
        """Set or correct one detail of the story.

        Args:
            detail: How it really is
            character: Who says so, if not your own
            modifier: Added to the Mastery roll
        """
        await play(interaction, story.clarify(detail, character, modifier))

    @app_commands.command()
    async def range(
        self,
        interaction: Interaction,
        myth: Annotated[str, Suggested(library.myth_names(), NAME_LIMIT, takes_others=True)],
        character: Mine | None = None,
        modifier: Modifier = 0,
    ) -> None:
        """Move the quest into another myth, of which a hint is in reach.

        Args:
            myth: Its name
            character: Who leads the way, if not your own
            modifier: Added to the Mastery roll
        """
        await play(interaction, ranging.range_into(myth, character, modifier))

    @app_commands.command()
    async def refute(
        self,
        interaction: Interaction,
        target: Entity,
        character: Mine | None = None,
        modifier: Modifier = 0,
    ) -> None:
        """Make an identified figure faceless. It resists with POW.

        Args:
            target: A quester, or any being of the myth
            character: Who refutes it, if not your own
            modifier: Added to the Mastery roll
        """
        await play(interaction, refuting.refute(target, character, modifier))

    @app_commands.command()
    async def reduce(
        self,
        interaction: Interaction,
        target: Entity,
        rune: Rune,
        spell: Sorcery,
        character: Mine | None = None,
        modifier: Modifier = 0,
    ) -> None:
        """Beat an entity in mythic combat: it loses a Rune, and your sorcery spell gains.

        Args:
            target: A being of the myth
            rune: The Rune that it loses
            spell: Your sorcery spell of that Rune
            character: Who, if not your own
            modifier: Added to the Mastery roll
        """
        await play(interaction, sorcery.drain(target, rune, spell, character, modifier))

    @app_commands.command()
    async def tap(
        self,
        interaction: Interaction,
        target: Entity,
        rune: Rune,
        spell: Sorcery | None = None,
        character: Mine | None = None,
        modifier: Modifier = 0,
    ) -> None:
        """Beat an entity in mythic combat, and store its MP for a sorcery spell of one Rune.

        Args:
            target: A being of the myth
            rune: One of its Runes
            spell: One that you have in mind; you can still choose another when you cast
            character: Who, if not your own
            modifier: Added to the Mastery roll
        """
        await play(interaction, sorcery.drain(target, rune, spell, character, modifier, tap=True))

    @app_commands.command()
    async def release(
        self,
        interaction: Interaction,
        spell: Sorcery,
        rune: TappedRune | None = None,
        character: Mine | None = None,
        modifier: Modifier = 0,
    ) -> None:
        """Cast a sorcery spell with the MP that Tap stored for its Rune.

        Args:
            spell: Any of yours that is of that Rune
            rune: Which, if you have tapped several
            character: Who, if not your own
            modifier: Added to the roll
        """
        await play(interaction, sorcery.release(spell, character, modifier, rune))
