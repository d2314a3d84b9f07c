"""Lays out the first card of `/play`."""

from bot.cards import Field, Layout, render
from bot.cards.pings import turn_line
from rules.campaign.play_menu.overview import Overview


@render.register
def _overview(view: Overview) -> Layout:
    elsewhere = map(turn_line, view.elsewhere)
    return Layout(view.title, view.lines, [Field("Waiting for you", [*view.waiting, *elsewhere])])
