"""Decides which messages answer an interaction, and which earlier cards to edit."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

import discord

from bot import permissions, threads
from bot.callers import Interaction
from bot.cards import Layout
from bot.cards.message import Message, compose
from bot.discord_errors import UNSENT, best_effort, note_failure
from bot.permissions import lacking
from bot.responder import Responder
from rules.campaign.core import Emphasis, Form, Offer, View
from rules.campaign.core.campaigns import Outcome
from rules.campaign.core.replies import OpenedNotes
from rules.campaign.core.views import CardView, Reveal
from rules.campaign.setup.starting import CampaignView
from rules.errors import StorageFailure
from rules.events import Tone

REOPEN = "reopen"
"""What a button names in the place of a step, to show a view that is held in memory."""
_DELIVERY = "delivery"
_NOT_SHOWN = (
    "Discord would not take the card, but what you did stands and won't be rolled again. "
    "/log shows it, and /quest status reposts whatever is waiting."
)
_NOT_SENT = "Discord would not take the answer. Please try again."
_MORE = "There is a little more to fill in."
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
        await delivery.responder.finish()


class Delivery:
    """Shows an outcome or a refusal to the person behind one interaction."""

    def __init__(self, interaction: Interaction) -> None:
        self._interaction, self._bot = interaction, interaction.client
        self._source, self._here = interaction.message, interaction.channel_id or 0
        party = interaction.guild_id or interaction.user.id
        self.channels = self._bot.channels(party, interaction=interaction)
        self.responder = Responder(interaction, self.channels)
        self.admitted = False
        """Whether the interaction has been counted against its user's rate."""

    async def show(self, outcome: Outcome[Any], page: int | None = None) -> None:
        """Send the replies and the pings, and then bring the earlier cards up to date."""
        try:
            await self._reply(outcome, page)
            await self._ping(outcome)
        finally:
            await self.channels.catch_up()
        for channel in self.channels.closed.keys() - self._bot.advised:
            if self.channels.closed[channel]:
                await self.advise("A thread is locked", permissions.LOCKED)
            else:
                self._bot.advised.add(channel)
                advice = permissions.after_refusal(self._interaction, channel)
                await self.advise("A permission is missing", advice)
        if isinstance(outcome.result, CampaignView) and (lack := lacking(self._interaction)):
            await self.advise("A permission is missing", lack)

    async def _reply(self, outcome: Outcome[Any], page: int | None) -> None:
        needed = [view for view in outcome.replies if not self._is_posted_elsewhere(view)]
        replies, source = needed or outcome.replies, self._source
        try:
            if isinstance(form := replies[0], Form):
                if not await self.responder.open_form(form, outcome.campaign):
                    await self._put_off(form, outcome.campaign, form.submit.label, _MORE, "Go on")
            elif isinstance(replies[0], Reveal) and source:
                embed = source.embeds[0]
                await self.responder.replace(source, Message(embed, private=True))
                await self.responder.send(Message(embed.copy().set_footer(text=Reveal.note)))
            else:
                place = partial(self._place, outcome.campaign, paging=page is not None)
                outcome.replies = replies
                await self.channels.tell(outcome, self._here, place, page or 0)
        except UNSENT as error:
            note_failure("send an answer", error)
            await self._apologise(_NOT_SHOWN if outcome.entry else _NOT_SENT, error)

    async def _ping(self, outcome: Outcome[Any]) -> None:
        """Send the pings that are due at once. Here they go as answers, which need no permit."""
        scheduler = self._bot.scheduler
        scheduler.expect(outcome.next_due)
        if outcome.campaign and outcome.pings:
            answer = (self._here, partial(self._place, outcome.campaign, paging=False))
            with best_effort("send a ping"), suppress(StorageFailure):
                await scheduler.ping(outcome.campaign, outcome.pings, self.channels, answer)

    def _is_posted_elsewhere(self, view: View) -> bool:
        """Say whether a view is a posted public card, which a private click must not post again."""
        source = self._source
        public = isinstance(view, CardView) and view.posted and not view.private
        return bool(public and view.in_place and source and source.flags.ephemeral)

    async def _apologise(self, text: str, error: Exception) -> None:
        """Say that an answer was lost: privately if that still works, or else in the channel."""
        lines = [text]
        if threads.is_locked(error):
            lines.append(permissions.LOCKED)
        elif isinstance(error, discord.Forbidden):
            lines.append(permissions.after_refusal(self._interaction, self._here))
        try:
            await self.responder.send(compose(Layout("Not shown", lines, private=True)))
        except UNSENT:
            channel = self._bot.get_partial_messageable(self._here)
            with best_effort("say that an answer was lost"):
                await channel.send(f"{self._interaction.user.mention} {text}")

    async def refuse(
        self, text: str, offers: Sequence[Offer] = (), campaign: int | None = None
    ) -> None:
        with best_effort("send a refusal"):
            layout = Layout("", [text], tone=Tone.BAD, offers=offers, private=True)
            await self.responder.send(compose(layout, campaign))

    async def advise(self, title: str, text: str) -> None:
        with best_effort("give advice"):
            await self.responder.send(compose(Layout(title, [text], private=True)))

    async def _place(
        self, campaign: int | None, view: View, parts: list[Message], *, paging: bool
    ) -> int | None:
        """Show a view in the place of the message that was clicked, or else as an answer."""
        source, (message, *more) = self._source, parts
        sent: int | None
        if source and source.flags.ephemeral == message.private and (view.in_place or paging):
            await self.responder.replace(source, message)
            sent = source.id
        else:
            sent = await self.responder.send(message)
        for part in more:
            await self.responder.send(part)
        if sent is None:
            label = "Send the ping" if message.pings else "Show the channel"
            await self._put_off(view, campaign, "Not posted yet", _HELD_BACK, label)
        if sent and isinstance(view, OpenedNotes):
            with best_effort("retire earlier notes"):
                user = self._interaction.user.id
                await self._bot.private_messages.retire_notes(user, self._here, sent)
        return sent

    async def _put_off(
        self, view: View, campaign: int | None, title: str, why: str, label: str
    ) -> None:
        """Offer a view that this interaction can't show, as the answer to a further click."""
        token = self._bot.memory.keep(self._interaction.user.id, view)
        offer = Offer(label=label, step=REOPEN, args=(token,), emphasis=Emphasis.MAIN)
        layout = Layout(title, [why], offers=[offer], private=True)
        await self.responder.send(compose(layout, campaign))
