"""Lays out views. Each module here registers a `render` for the views of its game."""

import pkgutil
from collections.abc import Sequence
from dataclasses import replace
from functools import singledispatch
from importlib import import_module

from bot.cards.layout import Field, Layout, Picture
from bot.cards.text import Line, Markup, bar, bold, code, italic, joined, mention
from rules.campaign.core import View, without_gm

__all__ = [
    "Field",
    "Layout",
    "Line",
    "Markup",
    "Picture",
    "bar",
    "bold",
    "code",
    "draw",
    "italic",
    "joined",
    "mention",
    "render",
]


@singledispatch
def render(view: View) -> Layout:
    """Lay out a view's own content, without the buttons and privacy that `draw` adds."""
    raise TypeError(f"no card is registered for {type(view).__name__}")


def draw(view: View) -> Layout:
    """Lay out a view in full, with its buttons and its privacy."""
    layout = render(view)
    layout.image, layout.private, layout.again = view.image, view.private, view.again
    layout.offers = [*view.offers, *layout.offers]
    return _without_gm(layout) if view.no_gm else layout


def _without_gm(layout: Layout) -> Layout:
    """Reword the plain lines. What a person wrote to be read out is `Markup`, and stays."""

    def reworded(lines: Sequence[Line]) -> list[Line]:
        return [without_gm.reworded(each) if isinstance(each, str) else each for each in lines]

    return replace(
        layout,
        title=without_gm.reworded(layout.title),
        lines=reworded(layout.lines),
        fields=[replace(each, lines=reworded(each.lines)) for each in layout.fields],
        footer=without_gm.advice(layout.footer),
        offers=[
            each.but(label=without_gm.reworded(each.label), hint=without_gm.advice(each.hint))
            for each in layout.offers
            if not each.is_for_gm
        ],
    )


def load() -> None:
    """Import every module here, so that each view can be rendered."""
    for module in pkgutil.walk_packages(__path__, f"{__name__}."):
        import_module(module.name)
