"""Sending an outcome to a channel, with or without an interaction, and editing earlier cards."""

import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

import aiohttp
import discord

from bot.cards import draw
from bot.cards.message import Message, compose
from rules.campaign.core import View
from rules.campaign.core.campaigns import Outcome
from rules.campaign.core.live_cards import Edit
from rules.campaign.core.views import CardView, Moved
from rules.errors import StorageFailure
from rules.store.posts import Post

if TYPE_CHECKING:
    from bot.client import Godtime

log = logging.getLogger(__name__)

UNSENT = (discord.HTTPException, aiohttp.ClientError, OSError)
_INVALID_FORM_BODY = 50035
_MOST_TRIES = 5
"""Edits of one message for one outcome. Whatever keeps changing the card edits it too."""

Placing = Callable[[View, list[Message]], Awaitable[int | None]]
"""Shows a view's messages, and returns the id of the first: None if it has nowhere to go."""


class Channels:
    """The public side of one outcome: it keeps editing until every card that it touched is true."""

    def __init__(
        self, bot: "Godtime", party: int, pace: Callable[[], Awaitable[None]] | None = None
    ) -> None:
        """`pace` is awaited before each request, by work that no person has asked for."""
        self._pace = pace
        self._party = party
        self._bot = bot
        self._due: dict[int, Edit] = {}
        self._tries = Counter[int]()
        self.seconds = 0.0
        """The processor time for which drawing has held the event loop."""
        self.closed: set[int] = set()
        """The channels that Discord has kept the bot out of."""
        self.removed: set[int] = set()

    async def deliver(
        self, outcome: Outcome[Any], channel: int, place: Placing | None = None, page: int = 0
    ) -> None:
        """Send an outcome's replies, and then bring the earlier cards up to date.

        An interaction gives its own way to `place` them. Without one, or if the outcome is of
        another channel, the public replies are posted.
        """
        self._due |= {edit.post.message: edit for edit in outcome.edits}
        channel = outcome.channel or channel
        try:
            for view in outcome.replies:
                parts = (await self._compose(view, outcome.campaign, page)).in_parts()
                if place and (view.private or not outcome.channel):
                    sent = await place(view, parts)
                else:
                    sent = await self._post(channel, parts)
                await self._note(outcome, view, channel, sent)
            for other, view in outcome.elsewhere:
                parts = (await self._compose(view, outcome.campaign)).in_parts()
                with best_effort("tell another channel"):
                    await self._note(outcome, view, other, await self._post(other, parts))
        finally:
            await self._catch_up()

    async def _note(
        self, outcome: Outcome[Any], view: View, channel: int, sent: int | None
    ) -> None:
        card = view.card if isinstance(view, CardView) else None
        if sent and outcome.campaign and (card or outcome.entry) and not view.private:
            post = Post(channel, sent, card, None if card else outcome.entry)
            await self._landed(outcome.campaign, post, view)

    async def _post(self, channel: int, parts: list[Message]) -> int | None:
        sent = [await self.send(channel, part) for part in parts if not part.private]
        return sent[0] if sent else None

    async def _compose(self, view: View, campaign: int | None, page: int = 0) -> Message:
        began, picture = time.thread_time(), None
        layout = draw(view)
        if layout.picture:
            self.seconds += time.thread_time() - began
            picture = await self._bot.campaigns.workers.run(self._party, layout.picture.paint)
            began = time.thread_time()
        message = compose(layout, campaign, page, picture)
        self.seconds += time.thread_time() - began
        if layout.links_commands:
            server = self._party if self._bot.get_guild(self._party) else None
            message.link_commands(await self._bot.picker.ids(server))
        return message

    async def send(self, channel: int, message: Message) -> int | None:
        """Post a message, and return its id: None if the channel is closed to the bot."""
        options = message.for_sending()
        del options["ephemeral"]
        if self._pace:
            await self._pace()
        try:
            posting = self._bot.get_partial_messageable(channel).send(
                **options, nonce=message.nonce
            )
            return (await posting).id
        except (discord.Forbidden, discord.NotFound):
            self.closed.add(channel)
            return None

    async def _landed(self, campaign: int, post: Post, view: View | None) -> None:
        """Report what a message now shows. If that fails, a click on it still redraws it."""
        with suppress(StorageFailure):
            amiss = await self._bot.campaigns.landed(campaign, post, view)
            if post.card:
                self._due = {
                    m: e
                    for m, e in self._due.items()
                    if (e.campaign, e.post.card) != (campaign, post.card)
                }
            self._due |= {e.post.message: e for e in amiss}

    async def _catch_up(self) -> None:
        """Make the edits that are due, and any that turn out to be needed after those."""
        while waiting := [message for message in self._due if self._tries[message] < _MOST_TRIES]:
            self._tries[max(waiting)] += 1
            await self._edit(*self._due.pop(max(waiting)))

    async def _edit(self, campaign: int, post: Post, view: View) -> None:
        posted = self._bot.get_partial_messageable(post.channel).get_partial_message(post.message)
        if self._pace:
            await self._pace()
        try:
            if isinstance(view, Moved) and view.removed:
                await posted.delete()
                self.removed.add(post.message)
            else:
                await posted.edit(**(await self._compose(view, campaign)).for_editing())
        except discord.NotFound:
            await self._landed(campaign, post, None)
        except UNSENT as error:
            self._tries[post.message] = _MOST_TRIES
            if isinstance(error, discord.Forbidden):
                self.closed.add(post.channel)
            note_failure("edit an earlier card", error)
        else:
            await self._landed(campaign, post, view)


@contextmanager
def best_effort(what: str) -> Iterator[None]:
    """Log and swallow Discord's errors, for a call that no game depends on."""
    try:
        yield
    except UNSENT as error:
        note_failure(what, error)


def note_failure(what: str, error: Exception) -> None:
    """A message that Discord finds malformed is our own fault; the rest is weather."""
    malformed = isinstance(error, discord.HTTPException) and error.code == _INVALID_FORM_BODY
    log.log(logging.ERROR if malformed else logging.WARNING, "Could not %s: %s", what, error)
