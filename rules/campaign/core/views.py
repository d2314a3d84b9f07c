"""Defines what a request answers with: plain data, which `bot.cards` draws."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2s
from typing import Any, ClassVar, NamedTuple

from rules.campaign.core.requests import Emphasis, Offer, Request
from rules.events import Event
from rules.files.pictures import Image
from rules.store.posts import Post
from rules.store.timers import Timer

SELDOM = "More…"
"""The one menu for what is seldom wanted on a card."""


@dataclass(frozen=True, kw_only=True)
class View:
    """The base of every answer."""

    private: bool = False
    in_place: bool = field(default=False, repr=False)
    """Whether it takes the place of the message whose button was clicked."""
    no_gm: bool = field(default=False, repr=False)
    """Whether it is for a campaign with no GM, and so is drawn in words that point to none."""
    in_details: bool = field(default=False, repr=False)
    """Whether it is a panel that is drawn for its card's Details, and so with all its working."""
    offers: Sequence[Offer] = ()
    image: Image | None = None
    again: Request["View"] | None = None
    """A query that gives the same view to whoever turns its pages."""

    def if_gm(self, words: str, otherwise: str = "") -> str:
        """Choose words that point to a GM, or the others if the campaign has none."""
        return otherwise if self.no_gm else words

    def digest(self) -> str:
        """Make a short text that differs whenever what the view shows does."""
        return blake2s(repr(self).encode(), digest_size=8).hexdigest()


@dataclass(frozen=True)
class Notice(View):
    """A title and some lines."""

    title: str
    lines: Sequence[str] = ()


def confirm(
    question: str, lines: Sequence[str], label: str, request: Request[Any], *others: Offer
) -> Notice:
    """Ask privately before something is lost. Nothing happens unless a button is clicked."""
    offers = [Offer.of(label, request, Emphasis.DANGER), *others]
    return Notice(question, lines, private=True, offers=offers)


@dataclass(frozen=True)
class Reminder(View):
    """An answer that pings the users that it names, and nobody else."""

    text: str
    users: Sequence[int]
    title: str = "A reminder"


@dataclass(frozen=True)
class Reveal(View):
    """The private message that was clicked, shown to the channel as it is."""

    note: ClassVar[str] = "Rolled in secret, and revealed afterwards."


@dataclass(frozen=True)
class Download(View):
    """Some files for a person to save, by name."""

    title: str
    files: dict[str, bytes]
    lines: Sequence[str] = ()


class Person(NamedTuple):
    """A user, and what the table knows them as: Discord can't always put a name to their id."""

    user: int
    known_as: str


@dataclass(frozen=True)
class Waiting:
    """An open prompt in words, and the players whom it waits for. With none, it is the GM's."""

    text: str
    players: Sequence[Person]
    says_who: bool = False
    """Whether the text says that it is the GM's."""
    since: int = 0


@dataclass(frozen=True)
class CardView(View):
    """An action's card as it stands. `card` is its id if a later action may edit it."""

    title: str
    story: Sequence[Event] = ()
    panel: View | None = None
    waiting: Sequence[Waiting] = ()
    card: int | None = None
    all_choices: Request[View] | None = None
    """A query that lists its offers, for when a message can't hold them."""
    posted: bool = field(default=False, repr=False)
    """Whether a channel has a copy of it already."""


@dataclass(frozen=True)
class Moved(View):
    """What is left of a card's older copy: the way to its newest, unless it is `removed`."""

    title: str
    server: int
    to: Post
    removed: bool = False


@dataclass(frozen=True)
class PlayedElsewhere(View):
    """The answer to an action that is told in another channel."""

    channel: int


class Turn(NamedTuple):
    """Something that waits for a person, and the newest message that shows it."""

    title: str
    text: str
    server: int
    channel: int
    message: int | None = None
    since: int = 0
    deadline: int | None = None
    card: int = 0


@dataclass(frozen=True)
class Ping(View):
    """One message that tells some people of all that waits for them in a channel."""

    channel: int
    turns: Mapping[Turn, Sequence[Person]]
    is_reminder: bool
    timers: Sequence[Timer]
    """What it is sent for."""
