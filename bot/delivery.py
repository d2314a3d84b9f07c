"""Answering an interaction with a committed outcome, in time and to the right eyes."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

import discord

from bot import permissions, threads
from bot.callers import Interaction
from bot.cards import Layout, draw
from bot.cards.message import Message, compose
from bot.cards.modal import modal
from bot.channels import UNSENT, Channels, best_effort, note_failure
from rules.campaign.core import Emphasis, Form, Offer, View
from rules.campaign.core.campaigns import Outcome
from rules.campaign.core.replies import OpenedNotes
from rules.campaign.core.views import CardView, Reveal
from rules.errors import StorageFailure
from rules.events import Tone

REOPEN = "reopen"
"""What a button names in the place of a step, to show a view that is held in memory."""
_DELIVERY = "delivery"
_PATIENCE_SECONDS = 2.0
"""Discord gives 3 for a first answer."""
_QUICK_BYTES = 100_000
"""The 3 seconds include the upload, so larger files wait until more time has been asked for."""
_NOT_SHOWN = (
    "Discord would not take the card, but what you did stands and won't be rolled again. "
    "/log shows it, and /quest status reposts whatever is waiting."
)
_NOT_SENT = "Discord would not take the answer. Please try again."
_HELD_BACK = (
    "Godtime can't post in this channel, and a reply to your command could show what you typed. "
    "The button shows nothing of that."
)


@asynccontextmanager
async def answering(interaction: Interaction) -> AsyncIterator["Delivery"]:
    """Give an interaction's one delivery, which asks for more time if the work is slow."""
    if _DELIVERY in interaction.extras:
        yield interaction.extras[_DELIVERY]
        return
    delivery = interaction.extras[_DELIVERY] = Delivery(interaction)
    try:
        yield delivery
    finally:
        del interaction.extras[_DELIVERY]
        await delivery.finish()


class Delivery:
    """The answers to one interaction."""

    def __init__(self, interaction: Interaction) -> None:
        self._interaction, self._bot = interaction, interaction.client
        self._source = interaction.message
        self._here = interaction.channel_id or 0
        party = interaction.guild_id or interaction.user.id
        self._channels = Channels(self._bot, party, interaction=interaction)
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

    async def show(self, outcome: Outcome[Any], page: int | None = None) -> None:
        """Send the replies and the pings, and then bring the earlier cards up to date."""
        try:
            await self._reply(outcome, page)
            await self._ping(outcome)
        finally:
            await self._channels.catch_up()
        for channel in self._channels.closed - self._bot.advised:
            if channel in self._channels.locked:
                await self.advise("A thread is locked", permissions.LOCKED)
            else:
                self._bot.advised.add(channel)
                advice = permissions.after_refusal(self._interaction, channel)
                await self.advise("A permission is missing", advice)

    async def _reply(self, outcome: Outcome[Any], page: int | None) -> None:
        needed = [view for view in outcome.replies if not self._is_posted_elsewhere(view)]
        replies, source = needed or outcome.replies, self._source
        try:
            if isinstance(replies[0], Form):
                await self._ask(replies[0], outcome.campaign)
            elif isinstance(replies[0], Reveal) and source:
                await self._replace(source, Message(source.embeds[0], private=True))
                await self._send(Message(source.embeds[0].copy().set_footer(text=Reveal.note)))
            else:
                place = partial(self._place, outcome.campaign, paging=page is not None)
                outcome.replies = replies
                await self._channels.tell(outcome, self._here, place, page or 0)
        except UNSENT as error:
            note_failure("send an answer", error)
            await self._apologise(_NOT_SHOWN if outcome.entry else _NOT_SENT, error)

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
        scheduler = self._bot.scheduler
        scheduler.expect(outcome.next_due)
        if outcome.campaign and outcome.pings:
            answer = (self._here, partial(self._place, outcome.campaign, paging=False))
            with best_effort("send a ping"), suppress(StorageFailure):
                await scheduler.ping(outcome.campaign, outcome.pings, self._channels, answer)

    @property
    def seconds(self) -> float:
        """The processor time that drawing the answers took."""
        return self._channels.seconds

    def _is_posted_elsewhere(self, view: View) -> bool:
        """A click on a private message can't redraw a public card, and need not post it again."""
        source = self._source
        public = isinstance(view, CardView) and view.posted and not view.private
        return bool(public and view.in_place and source and source.flags.ephemeral)

    async def _apologise(self, text: str, error: Exception) -> None:
        """Privately if the interaction still lives, and otherwise in the channel."""
        lines = [text]
        if threads.is_locked(error):
            lines.append(permissions.LOCKED)
        elif isinstance(error, discord.Forbidden):
            lines.append(permissions.after_refusal(self._interaction, self._here))
        try:
            await self._send(compose(Layout("Not shown", lines, private=True)))
        except UNSENT:
            channel = self._bot.get_partial_messageable(self._here)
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

    async def _place(
        self, campaign: int | None, view: View, parts: list[Message], *, paging: bool
    ) -> int | None:
        """Show a view in the place of the message that was clicked, or else as an answer."""
        source, (message, *more) = self._source, parts
        sent: int | None
        if source and source.flags.ephemeral == message.private and (view.in_place or paging):
            await self._replace(source, message)
            sent = source.id
        else:
            sent = await self._send(message)
        for part in more:
            await self._send(part)
        if sent is None:
            label = "Send the ping" if message.pings else "Show the channel"
            await self._put_off(view, campaign, "Not posted yet", _HELD_BACK, label)
        if sent and isinstance(view, OpenedNotes):
            with best_effort("retire earlier notes"):
                user = self._interaction.user.id
                await self._bot.private_messages.retire_notes(user, self._here, sent)
        return sent

    async def _ask(self, view: Form, campaign: int | None) -> None:
        """Open a form, or a button to it: Discord allows none after a form or a defer."""
        await self._ready()
        interaction = self._interaction
        if (
            interaction.type is discord.InteractionType.modal_submit
            or interaction.response.is_done()
        ):
            more = "There is a little more to fill in."
            await self._put_off(view, campaign, view.submit.label, more, "Go on")
        else:
            shown = modal(view, campaign, interaction.id)
            self._bot.memory.keep(interaction.user.id, view, shown.custom_id)
            await interaction.response.send_modal(shown)

    async def _put_off(
        self, view: View, campaign: int | None, title: str, why: str, label: str
    ) -> None:
        """Offer a view that this interaction can't show, as the answer to a further click."""
        token = self._bot.memory.keep(self._interaction.user.id, view)
        offer = Offer(label=label, step=REOPEN, args=(token,), emphasis=Emphasis.MAIN)
        await self._send(compose(Layout(title, [why], offers=[offer], private=True), campaign))

    async def _replace(self, source: discord.Message, message: Message) -> None:
        interaction, uploads = self._interaction, self._bot.uploads
        if message.size > _QUICK_BYTES and not uploads.holds(source.id, message):
            self._run_late()
        if not message.private:
            await self._channels.threads.open_for_edits(self._here)
        await self._ready()
        if interaction.response.is_done():
            await uploads.edit(source.id, message, interaction.edit_original_response)
        else:
            await uploads.edit(source.id, message, interaction.response.edit_message)
        self._redrawn = True
        if message.private and message.view:
            self._bot.private_messages.keep_token(interaction, source.id)

    async def _send(self, message: Message) -> int | None:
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
            return (
                await interaction.response.send_message(**message.for_sending())
            ).message_id or 0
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
        is_a_form = self._interaction.type is discord.InteractionType.modal_submit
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
