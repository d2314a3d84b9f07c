"""Lays out a quest's recap."""

from collections.abc import Sequence
from itertools import chain

from bot.cards import Layout, Line, bold, render
from bot.cards.text import prose
from rules.campaign.quest.recaps import RecapView


@render.register
def _recap(view: RecapView) -> Layout:
    ending: list[Line] = [bold(view.ending)] if view.ending else []
    blocks: list[Sequence[Line]] = [
        *([prose(each)] for each in view.tale),
        [*ending, *([prose(view.epilogue)] if view.epilogue else [])],
        [*view.heroes],
        [*view.news],
    ]
    lines = list(chain.from_iterable(["", *block] for block in blocks if block))[1:]
    footer = "/play shows what else you can do now" if view.offers else ""
    return Layout(view.title, lines, footer=footer, tone=view.tone)
