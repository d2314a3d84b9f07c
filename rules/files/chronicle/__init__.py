"""A chronicle: the story that a journal tells, ready to be written as Markdown or as HTML."""

from dataclasses import dataclass, field

from rules.calendar import Date
from rules.events import Event, Tone, Topic

_LABELS = {
    Topic.ROLL: "Roll",
    Topic.SPEND: "Spent",
    Topic.GAIN: "Gained",
    Topic.LOSS: "Lost",
    Topic.NEWS: "News",
}
_TURNS = {Tone.TRIUMPH: "Triumph", Tone.DISASTER: "Disaster"}


@dataclass
class Passage:
    """What happened in one scene on one day. It has a `date` only when the day has changed."""

    date: Date | None
    scene: str = ""
    events: list[Event] = field(default_factory=list)


@dataclass
class Chapter:
    """A quest, or the time between quests."""

    title: str
    note: str = ""
    passages: list[Passage] = field(default_factory=list)
    day: int | None = None

    def tell(self, event: Event, day: int) -> None:
        date = None if day == self.day else Date(day=day)
        self.day = day
        if event.topic is Topic.SCENE and not event.secret:
            self.passages.append(Passage(date, event.text.removesuffix(".")))
        elif date:
            self.passages.append(Passage(date, events=[event]))
        else:
            self.passages[-1].events.append(event)


@dataclass(frozen=True)
class Chronicle:
    """The story of one quest, or of a whole campaign."""

    title: str
    subtitle: str
    chapters: list[Chapter]


def label(event: Event) -> str:
    """A word for what sort of thing happened."""
    turn = _TURNS.get(event.tone) if event.tone and event.topic is Topic.ROLL else None
    return turn or (_LABELS.get(event.topic, "Note") if event.topic else "Note")
