"""Lays out the log."""

from bot.cards import Field, Layout, Line, code, italic, joined, render
from bot.cards.general import event_line, named
from bot.cards.text import cut, moment
from rules.campaign.history.log_pages import Logged, LogView

_LINES_SHOWN = 3
_LINE_LENGTH = 120


@render.register
def _log(view: LogView) -> Layout:
    if not view.entries:
        empty = "Nothing here is for you to read." if view.offers else "Nothing has happened yet."
        return Layout(view.title, [empty])
    above = [None, *(entry.date for entry in view.entries)]
    fields = [
        _entry(entry, in_full=view.in_full, dated=entry.date != date)
        for entry, date in zip(view.entries, above, strict=False)
    ]
    return Layout(view.title, fields=fields, footer="/undo takes an entry's number")


def _entry(entry: Logged, *, in_full: bool, dated: bool) -> Field:
    marks = [mark for mark, on in (("secret", entry.secret), ("undone", entry.undone)) if on]
    heading = f"{entry.number}. {cut(entry.title, _LINE_LENGTH)}"
    who = named(entry.actor) if entry.actor else "a former player"
    date = str(entry.date) if dated else ""
    lines: list[Line] = [joined(who, moment(entry.at), date, by=" · ")]
    if in_full:
        lines += map(event_line, entry.events)
        lines.append(joined(*(code(f"D{sides}: {die}") for sides, die in entry.dice[:500]), by=" "))
    else:
        events = [event for event in entry.events if event.text != entry.title]
        lines += (cut(event.text, _LINE_LENGTH) for event in events[:_LINES_SHOWN])
        if len(events) > _LINES_SHOWN:
            lines.append(italic(f"and {len(events) - _LINES_SHOWN} more"))
    return Field(f"{heading} ({', '.join(marks)})" if marks else heading, lines)
