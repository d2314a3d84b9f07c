"""Sends an interaction's messages within Discord's rules on time, privacy and menus."""

import asyncio

import discord

from bot import permissions
from bot.callers import Interaction
from bot.cards import draw
from bot.cards.message import Message, compose
from bot.cards.modal import modal
from bot.channels import Channels
from bot.discord_errors import best_effort
from rules.campaign.core import Form, View

_PATIENCE_SECONDS = 2.0
"""Discord gives 3 for a first answer."""
_QUICK_BYTES = 100_000
"""The 3 seconds include the upload, so larger files wait until more time has been asked for."""
_SUBMITTED = discord.InteractionType.modal_submit


class Responder:
    """Sends each message as a response, an edit or a follow-up, and defers if the first is late."""

    def __init__(self, interaction: Interaction, channels: Channels) -> None:
        self._interaction, self._bot, self._channels = interaction, interaction.client, channels
        self._source, self._here = interaction.message, interaction.channel_id or 0
        self._timer = asyncio.get_running_loop().call_later(_PATIENCE_SECONDS, self._run_late)
        self._deferring: asyncio.Task[None] | None = None
        self._thinking = False
        self._began_privately = bool(self._source and self._source.flags.ephemeral)
        self._hides_options: bool | None = None
        """Whether it is a command with options whose first answer is private."""
        self._redrawn = False

    async def finish(self) -> None:
        await self._ready()
        await self._free_the_menu()

    def _run_late(self) -> None:
        if not (self._deferring or self._interaction.response.is_done()):
            self._deferring = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        # Privately, since privacy is fixed now and the answer may be a secret or a refusal.
        with best_effort("defer"):
            # A form that a command opened has no card to update, so it too needs a placeholder.
            thinking = self._source is None
            await self._interaction.response.defer(ephemeral=True, thinking=thinking)
            self._thinking = thinking
            self._began_privately |= thinking
            self._keep_the_token()

    async def _ready(self) -> None:
        self._timer.cancel()
        if self._deferring:
            await self._deferring

    async def show_progress(self, view: View) -> None:
        """Show a private view in the placeholder that the answer will then fill."""
        await self._ready()
        with best_effort("show progress"):
            if not self._interaction.response.is_done():
                await self._interaction.response.defer(ephemeral=True, thinking=True)
                self._thinking = self._began_privately = True
            if self._thinking:
                await self._interaction.edit_original_response(embed=compose(draw(view)).embed)

    async def open_form(self, form: Form, campaign: int | None) -> bool:
        """Open a form, or return False: Discord allows none after a form or a defer."""
        await self._ready()
        interaction = self._interaction
        if interaction.type is _SUBMITTED or interaction.response.is_done():
            return False
        shown = modal(form, campaign, interaction.id)
        self._bot.memory.keep(interaction.user.id, form, shown.custom_id)
        await interaction.response.send_modal(shown)
        return True

    async def replace(self, source: discord.Message, message: Message) -> None:
        interaction, uploads = self._interaction, self._bot.uploads
        if message.size > _QUICK_BYTES and not uploads.holds(source.id, message):
            self._run_late()
        if not message.private:
            await self._channels.threads.open_for_edits(self._here)
        await self._ready()
        response = interaction.response
        edit = interaction.edit_original_response if response.is_done() else response.edit_message
        await uploads.edit(source.id, message, edit)
        self._redrawn = True
        if message.private and message.view:
            self._bot.private_messages.keep_token(interaction, source.id)

    async def send(self, message: Message) -> int | None:
        """Send a new message. Return None for a public one that could give away the options."""
        await self._ready()
        interaction = self._interaction
        if self._hides_options is None:
            self._hides_options = message.private and bool(list(interaction.namespace))
        if self._hides_options and not message.private:
            return await self._post_apart(message)
        if not interaction.response.is_done():
            await self._update_the_menu()
        if not interaction.response.is_done():
            return self._sent(await self._answer(message), message)
        thinking, self._thinking = self._thinking, False
        if not thinking:
            return await self._follow_up(message)
        if message.private:
            filled = await interaction.edit_original_response(**message.for_editing())
            return self._sent(filled.id, message)
        # A follow-up would fill the private placeholder, so that is finished first.
        await interaction.edit_original_response(content="Done.")
        sent = await self._follow_up(message)
        with best_effort("remove a placeholder"):
            await interaction.delete_original_response()
        return sent

    async def _answer(self, message: Message) -> int:
        interaction, self._began_privately = self._interaction, message.private
        if message.size <= _QUICK_BYTES:
            sent = await interaction.response.send_message(**message.for_sending())
            return sent.message_id or 0
        await interaction.response.defer(ephemeral=message.private, thinking=True)
        return (await interaction.edit_original_response(**message.for_editing())).id

    async def _follow_up(self, message: Message) -> int:
        """Discord shows a public follow-up to a private answer as a reply to a deleted message."""
        apart = self._began_privately and not message.private
        if apart and (sent := await self._post_apart(message)):
            return sent
        followed = await self._interaction.followup.send(**message.for_sending(), wait=True)
        return self._sent(followed.id, message)

    async def _post_apart(self, message: Message) -> int | None:
        """Post in the channel, with no tie to the interaction, if the bot is allowed to."""
        if permissions.lacking(self._interaction):
            return None
        return await self._channels.send(self._here, message)

    def _sent(self, posted: int, message: Message) -> int:
        self._bot.uploads.note(posted, message)
        if message.private and message.view:
            self._bot.private_messages.keep_token(self._interaction, posted)
        return posted

    @property
    def _is_a_pick(self) -> bool:
        return "values" in (self._interaction.data or ())

    async def _update_the_menu(self) -> None:
        """Make the first answer an update, if nothing else could reset a private menu."""
        source = self._source
        if not (source and source.flags.ephemeral and _has_menu(source)):
            return
        is_a_form = self._interaction.type is _SUBMITTED
        if self._is_a_pick or (is_a_form and not self._bot.private_messages.can_edit(source.id)):
            with best_effort("free a menu"):
                await self._interaction.response.edit_message(content=source.content or None)
                self._redrawn = True
                self._keep_the_token()

    def _keep_the_token(self) -> None:
        """Note that the clicked message is now this interaction's original, which it may edit."""
        if (source := self._source) and source.flags.ephemeral:
            self._bot.private_messages.keep_token(self._interaction, source.id)

    async def _free_the_menu(self) -> None:
        """An entry of a menu can't be picked a second time until its message has been edited."""
        source = self._source
        if not (source and self._is_a_pick) or self._redrawn or source.id in self._channels.removed:
            return
        with best_effort("free a menu"):
            if source.flags.ephemeral:
                await self._bot.private_messages.reset_menu(source)
            elif await self._channels.threads.open_for_edits(self._here):
                await source.edit(content=source.content or None)


def _has_menu(message: discord.Message) -> bool:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return any(isinstance(each, discord.SelectMenu) for row in rows for each in row.children)
