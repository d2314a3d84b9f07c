"""A chronicle: the story that a journal tells, ready to be written as Markdown or as HTML."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rules.calendar import Date
from rules.events import Event, Tone, Topic
from rules.files.pictures import Image

_LABELS = {
    Topic.ROLL: "Roll",
    Topic.SPEND: "Spent",
    Topic.GAIN: "Gained",
    Topic.LOSS: "Lost",
    Topic.NEWS: "News",
}
_TURNS = {Tone.TRIUMPH: "Triumph", Tone.DISASTER: "Disaster"}


class Told(NamedTuple):
    """An event, with any picture that goes with it."""

    event: Event
    image: Image | None

    @property
    def is_prose(self) -> bool:
        return self.event.topic in (Topic.TALE, Topic.SAID)


@dataclass
class Passage:
    """What happened in one scene on one day. It has a `date` only when the day has changed."""

    date: Date | None
    scene: str = ""
    image: Image | None = None
    told: list[Told] = field(default_factory=list)


class Year(NamedTuple):
    """A year of a saga's book, and how the clan stood at its end, if it has ended."""

    title: str
    standing: Mapping[str, int]


@dataclass
class Chapter:
    """A quest, with the path that it took, or the time between quests."""

    title: str
    note: str = ""
    path: Sequence[tuple[str, str]] = ()
    """Each scene, with "won", "lost" or nothing."""
    passages: list[Passage] = field(default_factory=list)
    day: int | None = None
    tale: Sequence[str] = ()
    """The quest in a paragraph or two of Markdown, as its recap tells it."""
    ending: str = ""
    epilogue: str = ""
    year: Year | None = None
    """The year that it opens, in a book that is told by years."""

    def tell(self, event: Event, day: int, image: Image | None = None) -> None:
        date = None if day == self.day else Date(day=day)
        self.day = day
        if event.topic is Topic.SCENE and not event.secret:
            self.passages.append(Passage(date, event.text.removesuffix("."), image))
        elif date or not self.passages:
            self.passages.append(Passage(date, told=[Told(event, image)]))
        else:
            self.passages[-1].told.append(Told(event, image))


@dataclass(frozen=True)
class Chronicle:
    """The story of one quest, or of a whole campaign, and how each myth stands after it."""

    title: str
    subtitle: str
    chapters: list[Chapter]
    myths: dict[str, list[Event]]

    @property
    def is_by_years(self) -> bool:
        return any(each.year for each in self.chapters)


def label(event: Event) -> str:
    """Give a word for the sort of thing that happened in an event."""
    turn = _TURNS.get(event.tone) if event.tone and event.topic is Topic.ROLL else None
    return turn or (_LABELS.get(event.topic, "Note") if event.topic else "Note")
