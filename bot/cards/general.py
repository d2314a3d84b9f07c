"""The cards that every game uses: an action's story, notices, reminders and downloads."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from bot.cards import Card, Field, Line, Markup, bold, code, draw, face, italic, joined, mention
from bot.cards.pages import paginate
from rules.campaign.core import Download, Notice, Reminder
from rules.campaign.core.views import EpisodeView, Waiting
from rules.events import Event, Topic


@face.register
def _notice(view: Notice) -> Card:
    return Card(view.title, view.lines)


@face.register
def _reminder(view: Reminder) -> Card:
    return Card("A reminder", [view.text], pings=view.users)


@face.register
def _download(view: Download) -> Card:
    return Card(view.title, view.lines, files=view.files)


@face.register
def _episode(view: EpisodeView) -> Card:
    """If it won't all fit, the newest of the story stays, and the log has the rest."""
    panel = draw(view.panel) if view.panel else Card("")
    story = [e for e in view.story if not (e.topic is Topic.SCENE and view.title.endswith(e.text))]
    tones = [event.tone for event in story if event.tone]
    card = replace(panel, title=view.title, tone=panel.tone or (tones[-1] if tones else None))
    for dropped in range(max(1, len(story))):
        lines = [italic("Earlier lines are in /log.")] if dropped else []
        told = [*lines, *_story_lines(story[dropped:], view.title)]
        if view.panel:
            card = replace(card, fields=[*panel.fields, Field("What happened", told)])
        else:
            card = replace(card, lines=told, fields=[])
        card = replace(card, fields=[*card.fields, waiting_field(view.waiting)])
        if len(paginate(card)) == 1:
            break
    return card


def _story_lines(story: Sequence[Event], title: str) -> Iterator[Line]:
    """Rolls are set apart from the rest, and don't repeat a title such as "Orla rolls Air"."""
    named = title.replace(" rolls ", ", ", 1) + ": " if " rolls " in title else ""
    for number, (_, events) in enumerate(groupby(story, lambda event: event.topic is Topic.ROLL)):
        if number:
            yield ""
        yield from (event_line(e.but(text=e.text.removeprefix(named))) for e in events)


def event_line(event: Event) -> Markup:
    """A roll stands out, and its sum is set below it."""
    text = bold(event.text) if event.topic is Topic.ROLL else event.text
    detail = code(event.detail) if event.topic is Topic.ROLL else italic(event.detail)
    return joined(text, detail, by="\n")


def waiting_field(waiting: Sequence[Waiting]) -> Field:
    lines = [joined(mention(w.users) if w.users else "GM", ": ", w.text) for w in waiting]
    return Field("Waiting for", list(dict.fromkeys(lines)))
