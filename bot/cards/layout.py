"""Holds a card's content, before it is fitted to Discord's limits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from bot.cards.text import Line
from rules.campaign.core import Offer, Request, View
from rules.events import Tone
from rules.files.pictures import Image


@dataclass(frozen=True)
class Field:
    """Holds lines under a heading. A field with no lines is left out."""

    heading: str
    lines: Sequence[Line]
    inline: bool = False


@dataclass(frozen=True)
class Picture:
    """Describes a PNG for a worker to paint, so `paint` must pickle, as a `partial` does."""

    paint: Callable[[], bytes]
    alt: str


@dataclass
class Layout:
    """Holds a message's content, of any length. What won't fit is paged, or attached in full."""

    title: str
    lines: Sequence[Line] = ()
    fields: Sequence[Field] = ()
    footer: str = ""
    tone: Tone | None = None
    picture: Picture | None = None
    image: Image | None = None
    files: dict[str, bytes] = field(default_factory=dict)
    pings: Sequence[int] = ()
    reason: str = ""
    """Why it pings, if its title doesn't say: all that a phone's notification shows."""
    nonce: str = ""
    """By this, Discord knows a message that is sent twice, and drops the second."""
    offers: Sequence[Offer] = ()
    private: bool = False
    again: Request[View] | None = None
    all_choices: Request[View] | None = None
    links_commands: bool = False
    """Whether its lines, or those of its fields, have a `command_link`."""
