"""Defines the option types that several commands share, with their limits and autocomplete."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Annotated, Any, TypeAlias

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.callers import Interaction, caller_of
from bot.discord_errors import UNSENT
from rules import names
from rules.campaign.characters import lookup
from rules.campaign.core import Request
from rules.campaign.quest import ability_menus
from rules.campaign.world import communities
from rules.d100.tables import RITUAL_PREPARATION
from rules.errors import Refusal
from rules.model import NAME_LIMIT, TEXT_LIMIT
from rules.myths.value_types import PROSE_LIMIT
from rules.sheets.abilities import Kind

_CHOICES = 25
_CHOICE_LENGTH = 100

Lookup = Callable[[Any], Request[list[str]]]
"""Makes a query from the options that have been given so far."""


class Suggested(app_commands.Transformer[Any]):
    """Takes text, and suggests values from a list, a query, or a query of the options so far.

    The query checks who asks, as Discord runs no check for autocomplete. A form lists the
    suggestions, and lets `several` be picked, or something else be typed if it `takes_others`.
    It asks for an optional one as soon as `needed_if` holds of the options so far.
    """

    def __init__(
        self,
        source: Request[list[str]] | Lookup | Iterable[str],
        limit: int = NAME_LIMIT + 20,
        *,
        takes_others: bool = False,
        several: bool = False,
        needed_if: Callable[[Any], bool] | None = None,
    ) -> None:
        self.source = (lambda _: source) if isinstance(source, Request) else source
        self.takes_others, self.several = takes_others, several
        self.needed_if, self._limit = needed_if, limit

    @property
    def min_value(self) -> int:
        return 1

    @property
    def max_value(self) -> int:
        return self._limit

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        return value

    async def autocomplete(self, interaction: Interaction, value: Any, /) -> list[Choice[Any]]:
        known = self.source
        if callable(known):
            try:
                request, caller = known(interaction.namespace), caller_of(interaction)
                known = (await interaction.client.campaigns.perform(caller, request)).result
            except Refusal:
                return []
        before, _, last = value.rpartition(",") if self.several else ("", "", value)
        whole = (f"{before}, {name}" if before else name for name in names.completions(last, known))
        fitting = (text for text in whole if len(text) <= _CHOICE_LENGTH)
        return [Choice(name=text, value=text) for text in fitting][:_CHOICES]


class OneOf(app_commands.Transformer[Any]):
    """Offers a `StrEnum`'s members as an option's choices."""

    def __init__(self, kind: type[StrEnum]) -> None:
        self._kind = kind

    @property
    def choices(self) -> list[Choice[Any]]:
        return [Choice(name=member.value, value=member.value) for member in self._kind]

    async def transform(self, interaction: Interaction, value: str, /) -> StrEnum:
        return self._kind(value)


async def upload(file: discord.Attachment, limit: int) -> bytes:
    """Fetch an attachment's bytes. One that is too large is refused before it is fetched."""
    if file.size > limit:
        raise Refusal(f"That file is {file.size:,} bytes, and the limit is {limit:,}.")
    try:
        return await file.read()
    except UNSENT as error:
        raise Refusal("Discord would not hand over that file. Upload it again.") from error


Name: TypeAlias = Range[str, 1, NAME_LIMIT]
Text: TypeAlias = Range[str, 1, TEXT_LIMIT]
Prose: TypeAlias = Range[str, 1, PROSE_LIMIT]
Dice: TypeAlias = Range[str, 1, 200]
Modifier: TypeAlias = Range[int, -1_000, 1_000]
Small: TypeAlias = Range[int, 0, 9_999]
Positive: TypeAlias = Range[int, 1, 9_999]
Headcount: TypeAlias = Range[int, 0, 1_000_000_000]

Mine: TypeAlias = Annotated[str, Suggested(lookup.controlled_names())]
"""A character that the caller controls."""
Anyone: TypeAlias = Annotated[str, Suggested(lookup.visible_names())]
"""A character that the caller may see."""
AnyoneOrNumber: TypeAlias = Annotated[str, Suggested(lookup.visible_names(), takes_others=True)]
MineEver: TypeAlias = Annotated[str, Suggested(lookup.controlled_names(True))]
"""A character that the caller controls, in play or not."""
AnyoneEver: TypeAlias = Annotated[str, Suggested(lookup.visible_names(True))]
"""A character that the caller may see, in play or not."""
Ability: TypeAlias = Annotated[
    str, Suggested(lambda given: lookup.ability_names(given.character), takes_others=True)
]
"""An ability of the command's `character`, or of the caller's own."""
Passion: TypeAlias = Annotated[
    str, Suggested(lambda given: lookup.ability_names(given.character, Kind.PASSION))
]
CommunityName: TypeAlias = Annotated[str, Suggested(communities.community_names())]
Ritual: TypeAlias = Annotated[str, Suggested(RITUAL_PREPARATION)]
"""A length of ritual preparation."""
PartyAbilities: TypeAlias = Annotated[
    str, Suggested(ability_menus.usual_names(), TEXT_LIMIT, takes_others=True, several=True)
]
