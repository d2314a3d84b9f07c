"""Sending a committed outcome to Discord, in time and to the right eyes."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Self

import aiohttp
import discord

from bot.callers import Interaction
from bot.cards import Card, draw
from bot.cards.message import Message, compose, form
from rules.campaign.core import Form, View
from rules.campaign.core.campaigns import Outcome
from rules.campaign.core.views import EpisodeView, Reveal
from rules.errors import StorageFailure
from rules.events import Tone
from rules.store.posts import Post

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 2.0
"""Discord gives 3 for a first answer."""
_INVALID_FORM_BODY = 50035
_UNSENT = (discord.HTTPException, aiohttp.ClientError, OSError)
_NOT_SHOWN = (
    "Discord would not take the card, but what you did stands and won't be rolled again. "
    "/log shows it, and /quest status reposts whatever is waiting."
)


class Delivery:
    """The answers to one interaction. As a context, it asks for more time if the work is slow."""

    def __init__(self, interaction: Interaction) -> None:
        self._interaction = interaction
        self._campaigns = interaction.client.campaigns
        self._timer: asyncio.TimerHandle | None = None
        self._deferring: asyncio.Task[None] | None = None
        self._thinking = False
        self._replaced: int | None = None

    async def __aenter__(self) -> Self:
        self._timer = asyncio.get_running_loop().call_later(_PATIENCE_SECONDS, self._run_late)
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._ready()

    def _run_late(self) -> None:
        self._deferring = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        # Privately, since privacy is fixed now and the answer may be a secret or a refusal.
        with _best_effort("defer"):
            # A form that a command opened has no card to update, so it too needs a placeholder.
            thinking = self._interaction.message is None
            await self._interaction.response.defer(ephemeral=True, thinking=thinking)
            self._thinking = thinking

    async def _ready(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._deferring:
            await self._deferring

    async def show(self, outcome: Outcome[Any], page: int | None = None) -> None:
        needed = [view for view in outcome.replies if not self._is_posted_elsewhere(view)]
        try:
            for view in needed or outcome.replies:
                await self._reply(view, outcome.campaign, page)
        except _UNSENT as error:
            _note("send an answer", error)
            await self._apologise()

    def _is_posted_elsewhere(self, view: View) -> bool:
        """A click on a private message can't redraw a public card, and need not post it again."""
        source = self._interaction.message
        public = isinstance(view, EpisodeView) and view.posts and not view.private
        return bool(public and view.in_place and source and source.flags.ephemeral)

    async def _apologise(self) -> None:
        """Privately if the interaction still lives, and otherwise in the channel."""
        try:
            await self._send(compose(Card("Done, but not shown", [_NOT_SHOWN], private=True)))
        except _UNSENT:
            channel = self._channel(self._interaction.channel_id or 0)
            with _best_effort("say that an answer was lost"):
                await channel.send(f"{self._interaction.user.mention} {_NOT_SHOWN}")

    async def refresh(self, outcome: Outcome[Any]) -> None:
        """Bring up to date the earlier copies of the cards that have changed."""
        for view in outcome.edits:
            for post in view.posts:
                if post.message != self._replaced:
                    with _best_effort("edit an earlier card"):
                        message = await self._compose(view, outcome.campaign)
                        posted = self._channel(post.channel).get_partial_message(post.message)
                        await posted.edit(**message.for_editing())

    async def refuse(self, text: str) -> None:
        with _best_effort("send a refusal"):
            await self._send(compose(Card("", [text], tone=Tone.BAD, private=True)))

    async def _reply(self, view: View, campaign: int | None, page: int | None) -> None:
        source = self._interaction.message
        if isinstance(view, Form):
            await self._ask(view, campaign)
            return
        if isinstance(view, Reveal) and source:
            await self._replace(Message(source.embeds[0], private=True))
            await self._send(Message(source.embeds[0].copy().set_footer(text=view.note)))
            return
        message = await self._compose(view, campaign, page or 0)
        fits = source is not None and source.flags.ephemeral == message.private
        if source and fits and (view.in_place or page is not None):
            await self._replace(message)
            sent = self._replaced = source.id
        else:
            sent = await self._send(message)
        if isinstance(view, EpisodeView) and campaign:
            await self._track(view, campaign, Post(self._interaction.channel_id or 0, sent))

    async def _track(self, view: EpisodeView, campaign: int, post: Post) -> None:
        """Remember where a live card is. Failing that, it redraws itself when clicked."""
        if view.episode and not view.private and post not in view.posts:
            with suppress(StorageFailure):
                await self._campaigns.remember(campaign, view.episode, post)

    async def _compose(self, view: View, campaign: int | None, page: int = 0) -> Message:
        card = draw(view)
        picture = await self._campaigns.compute(card.picture.paint) if card.picture else None
        return compose(card, campaign, page, picture)

    async def _ask(self, view: Form, campaign: int | None) -> None:
        await self._ready()
        if self._interaction.response.is_done():
            await self.refuse("That took too long for a form to open. Please try again.")
        else:
            await self._interaction.response.send_modal(form(view, campaign))

    async def _replace(self, message: Message) -> None:
        await self._ready()
        if self._interaction.response.is_done():
            await self._interaction.edit_original_response(**message.for_editing())
        else:
            await self._interaction.response.edit_message(**message.for_editing())

    async def _send(self, message: Message) -> int:
        await self._ready()
        interaction, options = self._interaction, message.for_sending()
        if not interaction.response.is_done():
            return (await interaction.response.send_message(**options)).message_id or 0
        if not self._thinking:
            return (await interaction.followup.send(**options, wait=True)).id
        self._thinking = False
        if message.private:
            return (await interaction.edit_original_response(**message.for_editing())).id
        # A follow-up would fill the private placeholder, so that is finished first.
        await interaction.edit_original_response(content="Done.")
        sent = await self._send(message)
        with _best_effort("remove a placeholder"):
            await interaction.delete_original_response()
        return sent

    def _channel(self, channel: int) -> discord.PartialMessageable:
        return self._interaction.client.get_partial_messageable(channel)


@contextmanager
def _best_effort(what: str) -> Iterator[None]:
    """For what no game depends on: the message may be deleted, or the channel closed to us."""
    try:
        yield
    except _UNSENT as error:
        _note(what, error)


def _note(what: str, error: Exception) -> None:
    """A message that Discord finds malformed is our own fault; the rest is weather."""
    malformed = isinstance(error, discord.HTTPException) and error.code == _INVALID_FORM_BODY
    log.log(logging.ERROR if malformed else logging.WARNING, "Could not %s: %s", what, error)
