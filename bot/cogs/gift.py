"""Defines `/gift`."""

from typing import Annotated

from discord import app_commands
from discord.ext import commands

from bot.callers import Interaction
from bot.cogs.challenges import Steps
from bot.cogs.figure import FigureName
from bot.cogs.opponent import Foe
from bot.cogs.spell import AIM, Change, Target
from bot.options import (
    Ability,
    Anyone,
    CommunityName,
    Mine,
    Modifier,
    Name,
    OneOf,
    PartyAbilities,
    Positive,
    Suggested,
    Text,
)
from bot.play import play
from rules.campaign.gifts import activation, claims, gm_terms, holdings, wagers
from rules.campaign.gifts.gm_terms import GiftChallenge
from rules.campaign.magic.casting import Aim
from rules.heroquest.gifts import Binding
from rules.model import NAME_LIMIT
from rules.sheets.abilities import RUNES

Held = Annotated[str, Suggested(lambda given: holdings.gift_names(given.character))]
Rune = Annotated[str, Suggested(RUNES, NAME_LIMIT, takes_others=True)]
Bound = Annotated[Binding, OneOf(Binding)]


class GiftCommands(commands.GroupCog, name="gift"):
    """Wager for the gifts of the gods, and use them."""

    @app_commands.command()
    async def offer(
        self,
        interaction: Interaction,
        name: Name,
        source: FigureName,
        challenge: Annotated[GiftChallenge, OneOf(GiftChallenge)],
        stolen: bool = False,
        rune: Rune | None = None,
        binding: Bound = Binding.NONE,
        description: Text | None = None,
        prize: Text | None = None,
        abilities: PartyAbilities | None = None,
        steps: Steps | None = None,
        guardian: Foe | None = None,
    ) -> None:
        """GM: set the terms of a gift. It is won against the top of the power factor's range.

        Args:
            name: What the gift is called
            source: The god who gives it, or the victim whom it is stolen from
            challenge: How it is won
            stolen: −2 power, but it needs no identification
            rune: What its spells are rolled with: one of the source's Runes
            binding: An item, or another such limit, doubles its power
            description: What it looks like, or what its limit is
            prize: Anything else that is won, in place of power to allocate
            abilities: The only ones that may be rolled for it, such as Air, Death
            steps: A contest's hidden steps, parted by semicolons
            guardian: The opponent, if it is not the source
        """
        request = gm_terms.set_terms(
            name,
            source,
            challenge,
            stolen,
            rune,
            binding,
            description,
            prize,
            abilities,
            steps,
            guardian,
        )
        await play(interaction, request)

    @app_commands.command()
    async def wager(
        self,
        interaction: Interaction,
        stakes: Text,
        gift: Annotated[str, Suggested(wagers.offered_names())] | None = None,
        lesser_rune: Rune | None = None,
        ability: Ability | None = None,
        character: Mine | None = None,
    ) -> None:
        """See the power and the chance that a wager gives. Nothing is at risk until you accept.

        Args:
            stakes: What you stand to lose, such as Air 40, STR 2
            gift: Which, if several are on offer
            lesser_rune: Tie a stolen gift to this Rune instead, for −2 power
            ability: Show the chance with this ability, not with your best
            character: Who, if not your own
        """
        await play(interaction, wagers.wager(stakes, gift, lesser_rune, ability, character))

    @app_commands.command()
    async def allocate(
        self,
        interaction: Interaction,
        gift: Held,
        ability: Ability | None = None,
        spell: Name | None = None,
        single_use: bool = False,
        power: Positive | None = None,
        character: Mine | None = None,
    ) -> None:
        """Put a gift's power into an ability or a spell.

        Args:
            gift: Which
            ability: +5 to a Rune, +20 to a skill or +1 to a characteristic, for each power
            spell: The name of a Rune spell: 1 point for each power
            single_use: The spell has 5 points for each power, but works once
            power: How much; all that is left by default
            character: Whose, if not your own
        """
        request = holdings.allocate(gift, ability, spell, single_use, power, character)
        await play(interaction, request)

    @app_commands.command()
    @app_commands.describe(**AIM)
    async def activate(
        self,
        interaction: Interaction,
        spell: Annotated[
            str, Suggested(lambda given: activation.spell_names(given.character), 3 * NAME_LIMIT)
        ],
        effect: Change | None = None,
        ability: Ability | None = None,
        target: Target | None = None,
        hostile: bool = False,
        modifier: Modifier = 0,
        character: Mine | None = None,
    ) -> None:
        """Cast a gift's spell: roll its Rune, and pay Hero Points equal to the power in it.

        Args:
            spell: Which
            modifier: Added to the Rune's chance
            character: Who, if not your own
        """
        aim = Aim(effect=effect, ability=ability, target=target, hostile=hostile)
        await play(interaction, activation.activate(spell, aim, character, modifier))

    @app_commands.command()
    async def show(
        self,
        interaction: Interaction,
        character: Anyone | None = None,
        community: CommunityName | None = None,
    ) -> None:
        """Show the gifts of a character, or of a community.

        Args:
            character: Whose, if not your own
            community: Show this community's instead
        """
        request = holdings.show_shared(community) if community else holdings.show(character)
        await play(interaction, request)

    @app_commands.command()
    async def give(
        self, interaction: Interaction, gift: Held, to: Anyone, character: Mine | None = None
    ) -> None:
        """Hand an item to another character. The GM can take anyone's, as a thief would.

        Args:
            gift: Which item
            to: Who gets it
            character: Who holds it, if not your own
        """
        await play(interaction, holdings.give(gift, to, character))

    @app_commands.command()
    async def destroy(
        self, interaction: Interaction, gift: Held, character: Mine | None = None
    ) -> None:
        """Destroy an item. The GM can take away any gift. It asks first.

        Args:
            gift: Which
            character: Whose, if not your own
        """
        await play(interaction, holdings.propose_destroying(gift, character))

    @app_commands.command()
    async def grant(
        self,
        interaction: Interaction,
        name: Name,
        power: Positive,
        character: Anyone | None = None,
        community: CommunityName | None = None,
        rune: Rune | None = None,
        binding: Bound = Binding.NONE,
        description: Text | None = None,
        prize: Text | None = None,
    ) -> None:
        """GM: give a gift with no challenge, to a character or a community.

        Args:
            name: What the gift is called
            power: Its power, after any doubling
            character: Who gets it
            community: The community that gets it instead
            rune: What its spells are rolled with
            binding: Whether it is an item, or otherwise limited
            description: What it looks like, or what its limit is
            prize: Anything else that is won, in place of power to allocate
        """
        request = claims.grant(name, power, character, community, rune, binding, description, prize)
        await play(interaction, request)

    @app_commands.command()
    async def set(
        self,
        interaction: Interaction,
        character: Anyone,
        gift: Held,
        power: Positive | None = None,
        rune: Rune | None = None,
        binding: Bound | None = None,
        reallocate: bool = False,
    ) -> None:
        """GM: overrule a gift.

        Args:
            character: Whose
            gift: Which
            power: Its power, after any doubling
            rune: What its spells are rolled with
            binding: Whether it is an item, or otherwise limited
            reallocate: Free all of its power, to be allocated anew
        """
        await play(
            interaction, holdings.overrule(gift, character, power, rune, binding, reallocate)
        )
