"""Lays out pings, and a member's own card of when they can be reached."""

from collections.abc import Iterator
from zlib import crc32

from bot.cards import Field, Layout, Line, Markup, joined, render
from bot.cards.general import named
from bot.cards.text import cut, link, moment
from rules.campaign.core.settings import Settings
from rules.campaign.core.views import Ping, Turn
from rules.campaign.timers.availability import AvailabilityView
from rules.campaign.timers.pings import REMINDERS
from rules.words import count

_MOST_TURNS = 8
_LONGEST_TEXT = 200
_LONGEST_REASON = 120


def turn_line(turn: Turn, *, with_text: bool = True) -> Markup:
    where = link(cut(turn.title, 80), turn.server, turn.channel, turn.message)
    due = joined(" Godtime answers ", moment(turn.deadline), ".") if turn.deadline else ""
    return joined(where, f": {cut(turn.text, _LONGEST_TEXT)}" if with_text else ".", due)


@render.register
def _ping(view: Ping) -> Layout:
    users = list(dict.fromkeys(each.user for people in view.turns.values() for each in people))
    *others, newest = view.turns
    # The words beside the mentions already say what one short turn is.
    with_text = bool(others) or len(newest.text) > _LONGEST_REASON
    lines: list[Line] = list(dict.fromkeys(turn_line(e, with_text=with_text) for e in view.turns))
    if more := len(lines[_MOST_TURNS:]):
        lines = [*lines[-_MOST_TURNS:], f"And {more} more, which /play lists."]
    sent_for = [(each.key, each.user, each.since, each.fired) for each in view.timers]
    title = "Still waiting for you" if view.is_reminder else "Over to you"
    besides = f" (and {len(others)} more)" if others else ""
    return Layout(
        title,
        lines,
        footer="/play sets your pings, quiet hours and absences" if view.is_reminder else "",
        pings=users,
        reason=f"{cut(newest.title, 60)}: {cut(newest.text, _LONGEST_REASON)}{besides}",
        nonce=f"{crc32(repr((view.channel, sent_for)).encode()):x}",
    )


@render.register
def _availability(view: AvailabilityView) -> Layout:
    own = view.own
    lines = [f"You are pinged {own.pings}." if own.pings != "never" else "You are never pinged."]
    if own.quiet_hours:
        begin, end = own.quiet_hours
        lines.append(f"Pings wait from {begin:02}:00 until {end:02}:00.")
    if own.zone:
        lines.append(f"Your time zone is {own.zone}, where it is now {view.own_time}.")
    away = [
        joined(
            joined(named(who), " is back ", moment(until)),
            joined(named(by), " stands in") if by else "",
            by="; ",
        )
        for who, until, by in view.away
    ]
    fields = [Field("This campaign", list(pace_lines(view.settings))), Field("Away", away)]
    return Layout("Pings and absence", lines, fields)


def pace_lines(settings: Settings) -> Iterator[str]:
    if settings.by_post:
        yield "By post: whoever is awaited is pinged at once."
    else:
        yield "Live: whoever is awaited is pinged after a few minutes."
    if hours := settings.hours_between_reminders:
        yield f"Up to {REMINDERS} reminders follow, {count(hours, 'hour')} apart."
        yield "If those go unanswered, whoever looks after the campaign is told."
    if settings.deadline_hours:
        yield f"After {count(settings.deadline_hours, 'hour')}, Godtime takes the cautious choice."
