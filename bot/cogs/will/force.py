"""Defines `/force`."""

from typing import Annotated, TypeAlias

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.callers import Interaction
from bot.cogs.will.options import Rune
from bot.options import Anyone, Mine, Modifier, Name, OneOf, Suggested, Text
from bot.play import play
from rules.campaign.will import buying, powers
from rules.will.force import MAX_FORCE, PowerKind

Power: TypeAlias = Annotated[str, Suggested(lambda given: powers.power_names(given.character))]
Kind: TypeAlias = Annotated[PowerKind, OneOf(PowerKind)]
Gross: TypeAlias = Range[int, 1, MAX_FORCE]
Marring: TypeAlias = Range[int, 0, MAX_FORCE // 2]


class ForceCommands(commands.GroupCog, name="force"):
    """Will and force: the powers that quests give."""

    @app_commands.command()
    async def show(self, interaction: Interaction, character: Anyone | None = None) -> None:
        """In Will and force, show a character's powers.

        Args:
            character: Whose, if not your own
        """
        await play(interaction, powers.show(character))

    @app_commands.command()
    async def use(
        self,
        interaction: Interaction,
        power: Power,
        force: Text | None = None,
        character: Mine | None = None,
    ) -> None:
        """In Will and force, use a power: each 3 force roll 1D6 and cost 1 MP.

        Args:
            power: Which
            force: All of it by default; or “9”; or shared out, as in “Heal 18, Ward 9”
            character: Who, if not your own
        """
        await play(interaction, powers.use(power, force, character))

    @app_commands.command()
    async def price(
        self, interaction: Interaction, kind: Kind, force: Gross, marring: Marring = 0
    ) -> None:
        """In Will and force, work out what a power would cost in Will and factors.

        Args:
            kind: One effect, several that share the force, or anything within the rune
            force: Its gross force
            marring: The force that a geas, wound or weakness is worth
        """
        await play(interaction, powers.quote(kind, force, marring))

    @app_commands.command()
    async def buy(
        self,
        interaction: Interaction,
        character: Anyone,
        name: Name,
        rune: Rune,
        kind: Kind,
        force: Gross,
        effects: Text | None = None,
        flaw: Text | None = None,
        marring: Marring = 0,
        share: Range[int, 1, 100] = 100,
        direct: bool = False,
        waive: bool = False,
    ) -> None:
        """GM: in Will and force, offer a character a power, which their player pays for.

        Args:
            character: Who
            name: What the power is called
            rune: The rune whose factors it binds
            kind: One effect, several that share the force, or anything within the rune
            force: Its gross force
            effects: What it does, with commas between those of a pool
            flaw: The geas, wound or weakness that mars it
            marring: The force that the flaw is worth, up to half
            share: The percentage of the force that imperfect play leaves
            direct: Buy it by direct access to the rune, with no quest
            waive: Do without potential 16 and a suitable quest
        """
        request = buying.buy(
            character, name, rune, kind, force, effects, flaw, marring, share, direct, waive
        )
        await play(interaction, request)

    @app_commands.command()
    async def mar(
        self,
        interaction: Interaction,
        character: Anyone,
        power: Power,
        flaw: Text,
        marring: Marring = 0,
    ) -> None:
        """GM: in Will and force, tie another geas, wound or weakness to a power.

        Args:
            character: Whose
            power: Which
            flaw: What it is
            marring: The force that it is worth when the power is reshaped
        """
        await play(interaction, buying.mar(character, power, flaw, marring))

    @app_commands.command()
    async def berserk(
        self, interaction: Interaction, character: Mine | None = None, recovering: bool = False
    ) -> None:
        """In Will and force, roll for a marring of fury: berserk on 15 or less, on 3D6.

        Args:
            character: Who, if not your own
            recovering: Roll to come out of it instead, on 8 or less
        """
        await play(interaction, powers.berserk(character, recovering))

    @app_commands.command()
    async def forgo(
        self, interaction: Interaction, power: Power, character: Mine | None = None
    ) -> None:
        """In Will and force, give up a power. Its factors are freed, but its Will is gone.

        Args:
            power: Which
            character: Whose, if not your own
        """
        await play(interaction, buying.forgo(power, character))

    @app_commands.command()
    async def contact(
        self, interaction: Interaction, character: Anyone, rune: Rune, site: Name | None = None
    ) -> None:
        """GM: in Will and force, give a character direct access to a rune.

        Args:
            character: Who
            rune: Which
            site: Where they touched it; leave it out to take the access away
        """
        await play(interaction, buying.contact(character, rune, site))

    @app_commands.command()
    async def reshape(
        self,
        interaction: Interaction,
        character: Anyone,
        power: Power,
        force: Gross | None = None,
        kind: Kind | None = None,
        effects: Text | None = None,
        unmar: bool = False,
    ) -> None:
        """GM: in Will and force, offer to reshape a power by direct access to its rune.

        Args:
            character: Whose
            power: Which
            force: Its new gross force
            kind: Its new kind
            effects: Its new effects, with commas between
            unmar: Remove its marring
        """
        await play(interaction, buying.reshape(character, power, force, kind, effects, unmar))

    @app_commands.command()
    async def points(self, interaction: Interaction, character: Anyone, points: Modifier) -> None:
        """GM: in Will and force, award player points, if the campaign uses them.

        Args:
            character: Whose
            points: 1 to 3 for an evening, 10 to 30 for a quest
        """
        await play(interaction, powers.award_points(character, points))
