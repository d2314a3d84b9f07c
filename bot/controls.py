"""Handles buttons, menus and forms. Each carries its whole request, so none dies in a restart."""

import re
from typing import Any, Self, cast

import discord
from discord import ui

from bot.callers import Interaction
from bot.cards import custom_ids, modal
from bot.delivery import REOPEN
from bot.forms import running
from bot.play import RETRY, play
from rules.campaign.core import Act, Offer, Request, View, query
from rules.campaign.core.forms import COMMAND_FORM
from rules.campaign.core.requests import revive
from rules.errors import NotFound


class RequestButton(ui.DynamicItem[ui.Button[ui.View]], template=custom_ids.BUTTON):
    """Performs the request in a clicked button's id."""

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction, item: ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(ui.Button(custom_id=match[0]))

    async def callback(self, interaction: discord.Interaction) -> None:
        await _perform(interaction, self.custom_id)


class RequestMenu(ui.DynamicItem[ui.Select[ui.View]], template=custom_ids.MENU):
    """Performs the request in a picked menu entry, whose value is what a button's id would be."""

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
    if interaction.type is not discord.InteractionType.modal_submit:
        return
    custom_id = cast(dict[str, Any], interaction.data)["custom_id"]
    answers, memory = modal.answers(interaction.data), interaction.client.memory
    if form := memory.recall(interaction.user.id, custom_id):
        token = memory.keep(interaction.user.id, modal.refilled(form, answers))
        interaction.extras[RETRY] = Offer(label="Back to the form", step=REOPEN, args=(token,))
    await _perform(interaction, custom_id, answers)


@query("forms.again")
def _show_again(act: Act, view: View | None) -> View:
    if view is None:
        raise NotFound("That has been put away. /play shows what waits, and /log what stands.")
    return view


async def _perform(
    clicked: discord.Interaction, custom_id: str, answers: dict[str, str] | None = None
) -> None:
    interaction, address = cast(Interaction, clicked), custom_ids.decode(custom_id)
    if address and address.step == COMMAND_FORM:
        await running.go_on(interaction, address, answers)
        return

    async def request() -> Request[Any]:
        if address is None:
            raise NotFound("That is not one of this card's choices.")
        if address.step == REOPEN:
            memory = interaction.client.memory
            return _show_again(memory.recall(interaction.user.id, str(address.args[0])))
        return revive(address.step, [*address.args, *(answers or {}).values()])

    campaign, page = (address.campaign, address.page) if address else (None, None)
    await play(interaction, request, campaign=campaign, page=page)
