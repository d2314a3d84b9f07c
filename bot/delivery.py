"""Answering an interaction with a committed outcome, in time and to the right eyes."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Self

import discord

from bot import permissions
from bot.callers import Interaction
from bot.cards import Layout, draw
from bot.cards.message import Message, compose
from bot.cards.modal import modal
from bot.channels import UNSENT, Channels, best_effort, note_failure
from rules.campaign.core import Form, Offer, View
from rules.campaign.core.campaigns import Outcome
from rules.campaign.core.views import CardView, Reveal
from rules.errors import StorageFailure
from rules.events import Tone

_PATIENCE_SECONDS = 2.0
"""Discord gives 3 for a first answer."""
_QUICK_BYTES = 100_000
"""The 3 seconds include the upload, so larger files wait until more time has been asked for."""
_NOT_SHOWN = (
    "Discord would not take the card, but what you did stands and won't be rolled again. "
    "/log shows it, and /quest status reposts whatever is waiting."
)
_NOT_SENT = "Discord would not take the answer. Please try again."


class Delivery:
    """The answers to one interaction. As a context, it asks for more time if the work is slow."""

    def __init__(self, interaction: Interaction) -> None:
        self._interaction = interaction
        self._here = interaction.channel_id or 0
        self._channels = Channels(interaction.client, interaction.guild_id or interaction.user.id)
        self._timer: asyncio.TimerHandle | None = None
        self._deferring: asyncio.Task[None] | None = None
        self._thinking = False
        self._began_privately = bool(interaction.message and interaction.message.flags.ephemeral)
        self._redrawn = False

    async def __aenter__(self) -> Self:
        self._timer = asyncio.get_running_loop().call_later(_PATIENCE_SECONDS, self._run_late)
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._ready()
        await self._free_the_menu()

    def _run_late(self) -> None:
        if not (self._deferring or self._interaction.response.is_done()):
            self._deferring = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        # Privately, since privacy is fixed now and the answer may be a secret or a refusal.
        with best_effort("defer"):
            # A form that a command opened has no card to update, so it too needs a placeholder.
            thinking = self._interaction.message is None
            await self._interaction.response.defer(ephemeral=True, thinking=thinking)
            self._thinking = thinking
            self._began_privately |= thinking

    async def _ready(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._deferring:
            await self._deferring

    async def show(self, outcome: Outcome[Any], page: int | None = None) -> None:
        """Send the replies, and then bring the earlier cards up to date."""
        needed = [view for view in outcome.replies if not self._is_posted_elsewhere(view)]
        replies, source = needed or outcome.replies, self._interaction.message
        try:
            if isinstance(replies[0], Form):
                await self._ask(replies[0], outcome.campaign)
            elif isinstance(replies[0], Reveal) and source:
                await self._replace(Message(source.embeds[0], private=True))
                await self._send(Message(source.embeds[0].copy().set_footer(text=Reveal.note)))
            else:
                place = partial(self._place, paging=page is not None)
                outcome.replies = replies
                await self._channels.deliver(outcome, self._here, place, page or 0)
        except UNSENT as error:
            note_failure("send an answer", error)
            await self._apologise(_NOT_SHOWN if outcome.entry else _NOT_SENT, error)
        await self._ping(outcome)
        for channel in self._channels.closed - self._interaction.client.advised:
            self._interaction.client.advised.add(channel)
            await self.advise(
                "A permission is missing", permissions.after_refusal(self._interaction, channel)
            )

    async def show_progress(self, view: View) -> None:
        """Show a private view in the placeholder that the answer will then fill."""
        await self._ready()
        with best_effort("show progress"):
            if not self._interaction.response.is_done():
                await self._interaction.response.defer(ephemeral=True, thinking=True)
                self._thinking = self._began_privately = True
            if self._thinking:
                await self._interaction.edit_original_response(embed=compose(draw(view)).embed)

    async def _ping(self, outcome: Outcome[Any]) -> None:
        """Send the pings that are due at once. Here they go as answers, which need no permit."""
        scheduler = self._interaction.client.scheduler
        scheduler.expect(outcome.next_due)
        if outcome.campaign and outcome.pings:
            answer = (self._here, partial(self._place, paging=False))
            with best_effort("send a ping"), suppress(StorageFailure):
                await scheduler.ping(outcome.campaign, outcome.pings, answer)

    @property
    def seconds(self) -> float:
        """The processor time that drawing the answers took."""
        return self._channels.seconds

    def _is_posted_elsewhere(self, view: View) -> bool:
        """A click on a private message can't redraw a public card, and need not post it again."""
        source = self._interaction.message
        public = isinstance(view, CardView) and view.posted and not view.private
        return bool(public and view.in_place and source and source.flags.ephemeral)

    async def _apologise(self, text: str, error: Exception) -> None:
        """Privately if the interaction still lives, and otherwise in the channel."""
        lines = [text]
        if isinstance(error, discord.Forbidden):
            lines.append(permissions.after_refusal(self._interaction, self._here))
        try:
            await self._send(compose(Layout("Not shown", lines, private=True)))
        except UNSENT:
            channel = self._interaction.client.get_partial_messageable(self._here)
            with best_effort("say that an answer was lost"):
                await channel.send(f"{self._interaction.user.mention} {text}")

    async def refuse(
        self, text: str, offers: Sequence[Offer] = (), campaign: int | None = None
    ) -> None:
        with best_effort("send a refusal"):
            layout = Layout("", [text], tone=Tone.BAD, offers=offers, private=True)
            await self._send(compose(layout, campaign))

    async def advise(self, title: str, text: str) -> None:
        with best_effort("give advice"):
            await self._send(compose(Layout(title, [text], private=True)))

    async def _place(self, view: View, parts: list[Message], *, paging: bool) -> int:
        """Show a view in the place of the message that was clicked, or else as an answer."""
        source, (message, *more) = self._interaction.message, parts
        if source and source.flags.ephemeral == message.private and (view.in_place or paging):
            await self._replace(message)
            sent = source.id
        else:
            sent = await self._send(message)
        for part in more:
            await self._send(part)
        return sent

    async def _ask(self, view: Form, campaign: int | None) -> None:
        await self._ready()
        if self._interaction.response.is_done():
            await self.refuse("That took too long for a form to open. Please try again.")
        else:
            shown = modal(view, campaign, self._interaction.id)
            self._interaction.client.memory.keep(self._interaction.user.id, view, shown.custom_id)
            await self._interaction.response.send_modal(shown)

    async def _replace(self, message: Message) -> None:
        if message.size > _QUICK_BYTES:
            self._run_late()
        await self._ready()
        if self._interaction.response.is_done():
            await self._interaction.edit_original_response(**message.for_editing())
        else:
            await self._interaction.response.edit_message(**message.for_editing())
        self._redrawn = True

    async def _send(self, message: Message) -> int:
        await self._ready()
        interaction = self._interaction
        if not interaction.response.is_done():
            return await self._answer(message)
        thinking, self._thinking = self._thinking, False
        if not thinking:
            return await self._follow_up(message)
        if message.private:
            return (await interaction.edit_original_response(**message.for_editing())).id
        # A follow-up would fill the private placeholder, so that is finished first.
        await interaction.edit_original_response(content="Done.")
        sent = await self._follow_up(message)
        with best_effort("remove a placeholder"):
            await interaction.delete_original_response()
        return sent

    async def _answer(self, message: Message) -> int:
        interaction, self._began_privately = self._interaction, message.private
        if message.size <= _QUICK_BYTES:
            return (
                await interaction.response.send_message(**message.for_sending())
            ).message_id or 0
        await interaction.response.defer(ephemeral=message.private, thinking=True)
        return (await interaction.edit_original_response(**message.for_editing())).id

    async def _follow_up(self, message: Message) -> int:
        """Discord shows a public follow-up to a private answer as a reply to a deleted message."""
        interaction = self._interaction
        apart = self._began_privately and not (message.private or permissions.lacking(interaction))
        if apart and (sent := await self._channels.send(self._here, message)):
            return sent
        return (await interaction.followup.send(**message.for_sending(), wait=True)).id

    async def _free_the_menu(self) -> None:
        """An entry of a menu can't be picked a second time until its message has been edited."""
        source = self._interaction.message
        if not source or "values" not in (self._interaction.data or ()):
            return
        if self._redrawn or source.id in self._channels.removed:
            return
        same = source.content or None
        with best_effort("free a menu"):
            if source.flags.ephemeral:
                await self._interaction.followup.edit_message(source.id, content=same)
            else:
                await source.edit(content=same)
