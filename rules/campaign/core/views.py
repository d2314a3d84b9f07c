"""What a request answers with: plain data, which `bot.cards` draws."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from rules.campaign.core.requests import Offer, Request
from rules.events import Event
from rules.store.posts import Post


@dataclass(frozen=True, kw_only=True)
class View:
    """The base of every answer."""

    private: bool = False
    in_place: bool = False
    """Whether it takes the place of the message whose button was clicked."""
    offers: Sequence[Offer] = ()
    again: Request["View"] | None = None
    """A query that gives the same view to whoever turns its pages."""


@dataclass(frozen=True)
class Notice(View):
    """A title and some lines."""

    title: str
    lines: Sequence[str] = ()


@dataclass(frozen=True)
class Reminder(View):
    """The one kind of answer that pings, and only the users that it names."""

    text: str
    users: Sequence[int]


@dataclass(frozen=True)
class Reveal(View):
    """The private message that was clicked, shown to the channel as it is."""

    note: ClassVar[str] = "Rolled in secret, and revealed afterwards."


@dataclass(frozen=True)
class Download(View):
    """Files, by name."""

    title: str
    files: dict[str, bytes]
    lines: Sequence[str] = ()


@dataclass(frozen=True)
class Blank:
    """A text box of a form."""

    label: str
    hint: str = ""
    default: str = ""
    required: bool = True
    limit: int = 100


@dataclass(frozen=True)
class Form(View):
    """Up to five boxes, whose texts join the arguments of `submit`. Its label is the title."""

    submit: Offer
    blanks: Sequence[Blank]


@dataclass(frozen=True)
class Waiting:
    """An open prompt in words, and the players whom it waits for. With none, it is the GM's."""

    text: str
    users: Sequence[int]


@dataclass(frozen=True)
class EpisodeView(View):
    """An action's card as it stands. `episode` is its id if a later action may edit it."""

    title: str
    story: Sequence[Event] = ()
    panel: View | None = None
    waiting: Sequence[Waiting] = ()
    episode: int | None = None
    posts: Sequence[Post] = ()
