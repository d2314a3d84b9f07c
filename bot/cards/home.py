"""The first card of `/play`."""

from bot.cards import Field, Layout, render
from rules.campaign.home.overview import Overview


@render.register
def _overview(view: Overview) -> Layout:
    return Layout(view.title, view.lines, [Field("Waiting for you", view.waiting)])
