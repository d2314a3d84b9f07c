"""Buttons, menus and forms. Each carries its whole request, so none dies with a restart."""

import re
from collections.abc import Iterator
from typing import Any, Self, cast

import discord
from discord import ui

from bot.callers import Interaction
from bot.cards import custom_ids
from bot.play import play
from rules.campaign.core import Request
from rules.campaign.core.requests import revive
from rules.errors import NotFound


class RequestButton(ui.DynamicItem[ui.Button[ui.View]], template=custom_ids.BUTTON):
    """The handler of every button."""

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction, item: ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(ui.Button(custom_id=match[0]))

    async def callback(self, interaction: discord.Interaction) -> None:
        await _perform(interaction, self.custom_id)


class RequestMenu(ui.DynamicItem[ui.Select[ui.View]], template=custom_ids.MENU):
    """The handler of every menu. Each option's value is what a button's id would be."""

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction, item: ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(ui.Select(custom_id=match[0], options=cast(ui.Select[ui.View], item).options))

    async def callback(self, interaction: discord.Interaction) -> None:
        offered = {option.value for option in self.item.options}
        await _perform(interaction, next((v for v in self.item.values if v in offered), ""))


async def on_form(interaction: Interaction) -> None:
    """Perform a submitted form's request, with its texts as further arguments."""
    if interaction.type is discord.InteractionType.modal_submit:
        data = cast(dict[str, Any], interaction.data)
        await _perform(interaction, data["custom_id"], *_texts(data["components"]))


def _texts(components: list[dict[str, Any]]) -> Iterator[str]:
    for label in components:
        yield label["component"].get("value") or ""


async def _perform(interaction: discord.Interaction, custom_id: str, *texts: str) -> None:
    address = custom_ids.decode(custom_id)

    async def request() -> Request[Any]:
        if address is None:
            raise NotFound("That is not one of this card's choices.")
        return revive(address.step, [*address.args, *texts])

    campaign, page = (address.campaign, address.page) if address else (None, None)
    await play(cast(Interaction, interaction), request, campaign=campaign, page=page)
