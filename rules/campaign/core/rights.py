"""Knows who takes an action, in which channel, and what they may do and see."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from rules.campaign.core.access import Answers, Asking, ChannelAccess
from rules.campaign.core.cards import Card
from rules.campaign.core.settings import Settings
from rules.dice import Dice
from rules.errors import NotAllowed
from rules.events import Event
from rules.model import ABSENT, BOT
from rules.store import campaigns
from rules.store.campaigns import Campaign
from rules.store.channels import Channel
from rules.store.journal import Journal
from rules.store.posts import Posts
from rules.store.records import Records

_GM_ONLY = "Only the GM can do that. Ask them, or see /campaign show."
_NO_GM = "That takes a GM, and this campaign has none. Its founder can change /campaign settings."


@dataclass(frozen=True)
class Caller:
    """Who acts, and where. `places` are the channel (for a thread, its parent) and its category."""

    user: int
    channel: int
    server: int | None = None
    places: tuple[int, ...] = ()
    roles: frozenset[int] = frozenset()
    manages_server: bool = False
    expects: int | None = None
    """The campaign that a clicked button was made in."""
    typed: bool = False
    """Whether it was typed as a command, whose options others may be able to read."""
    at: int = field(default_factory=lambda: int(time.time()))
    """The moment of the action, in Unix time."""
    here: tuple[Channel, ...] = ()
    """Who can read the channel and, for a thread, its parent."""
    guests: frozenset[int] = frozenset()
    """The members and roles whom the channel lets in by name."""
    reads_history: bool = True
    """Whether Discord shows them what was posted in the channel before they came."""
    ask: Asking | None = None
    answers: Answers | None = None
    """What Discord has said so far of other channels. None if there is no Discord to ask."""

    @property
    def channels(self) -> tuple[int, ...]:
        """List the caller's channel and, for a thread, its parent."""
        return tuple(dict.fromkeys((self.channel, *self.places[:1])))

    @property
    def party(self) -> int:
        """Name who shares the caller's turn at the workers: their server, or in a DM nobody."""
        return self.server or self.user


class Rights(Records):
    """The part of an `Act` that knows its caller, and their rights."""

    def __init__(self, connection: sqlite3.Connection, caller: Caller, dice: Dice) -> None:
        here = caller.server and campaigns.covering(connection, caller.server, caller.places)
        super().__init__(connection, here or None)
        self.caller = caller
        self.dice = dice
        self.as_gm = False
        """Whether the caller has done something that only a GM may."""
        self.came_from: int | None = None
        """The channel that the caller is in, if the action is played in another."""
        self.access = ChannelAccess(self)
        self._bot_is_gm = False

    @property
    def settings(self) -> Settings:
        return self.single(Settings)

    @property
    def journal(self) -> Journal:
        return Journal(self.connection, self.campaign.id)

    @property
    def posts(self) -> Posts:
        return Posts(self.connection, self.campaign.id)

    @property
    def looks_after_campaign(self) -> bool:
        """Say whether the caller is a GM, or would be if the campaign had any."""
        caller, settings = self.caller, self.settings
        founder = caller.user == settings.owner
        return caller.manages_server or founder or settings.gm_role in caller.roles

    @property
    def is_gm(self) -> bool:
        return self._bot_is_gm or (self.looks_after_campaign and not self.settings.no_gm)

    @property
    def seats(self) -> tuple[int | None, ...]:
        """List the owners whose characters and cults are the caller's own. None is the GM."""
        return (self.caller.user, None) if self.is_gm else (self.caller.user,)

    def if_gm(self, words: str, otherwise: str = "") -> str:
        """Choose words that point to a GM, or the others if the campaign has none."""
        return otherwise if self.settings.no_gm else words

    @contextmanager
    def acting_for(self, user: int | None) -> Iterator[None]:
        """Act as a player for a while or, with None, as the bot in the GM's place."""
        caller, was_gm = self.caller, self._bot_is_gm
        self.caller = replace(caller, user=user or BOT, roles=frozenset(), manages_server=False)
        self._bot_is_gm = user is None
        try:
            yield
        finally:
            self.caller, self._bot_is_gm = replace(caller, channel=self.caller.channel), was_gm

    def go_to(self, channel: int) -> None:
        """Play the action in another channel than the caller's, unless that one is lost."""
        if channel >= ABSENT and channel not in self.caller.channels:
            self.came_from = self.came_from or self.caller.channel
            self.caller = replace(self.caller, channel=channel, places=(channel,))

    def enter(self, campaign: Campaign | None) -> None:
        super().enter(campaign)
        self.access = ChannelAccess(self)

    def require_campaign(self) -> None:
        _ = self.campaign

    def require_gm(self) -> None:
        if self.campaign and not self.is_gm:
            raise NotAllowed(self.if_gm(_GM_ONLY, _NO_GM))
        self.as_gm |= not self._bot_is_gm

    def require_keeper(self) -> None:
        """Let through whoever looks after the campaign, even if it has no GM."""
        if not self.settings.no_gm:
            self.require_gm()
        elif not self.looks_after_campaign:
            raise NotAllowed("That is for whoever started the campaign, or manages the server.")

    def require_owner(self, owner: int | None, what: str) -> None:
        """Let the owner and the GM through."""
        if owner != self.caller.user and not self.is_gm:
            or_gm = self.if_gm(", or the GM,")
            raise NotAllowed(f"{what} is not yours. Only its player{or_gm} can do that.")

    def may_see(self, event: Event) -> bool:
        return not event.secret or event.visible_to(self.caller.user, gm=self.is_gm)

    def may_open(self, channel: int) -> bool:
        """Say whether the caller can read a channel."""
        return self.access.may_open(channel)

    def may_read_card(self, card: Card) -> bool:
        """Say whether a card is a secret of the caller's, or stands where they can read it."""
        if card.secret:
            return self.may_see(card.heading)
        shown_in = self._shown_in(card)
        return self.caller.channel in shown_in or any(map(self.may_open, shown_in))

    def may_post_card(self, card: Card) -> bool:
        """Say whether a card stands in this channel already, or in one that is as public."""
        shown_in = self._shown_in(card)
        return self.caller.channel in shown_in or any(map(self.access.may_post, shown_in))

    def _shown_in(self, card: Card) -> list[int]:
        return [card.channel, *(post.channel for post in self.posts.of_card(card.id))]
