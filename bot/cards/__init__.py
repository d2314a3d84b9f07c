"""Lays out views. Each module here registers a `render` for the views of its game."""

import pkgutil
from functools import singledispatch
from importlib import import_module

from bot.cards.layout import Field, Layout, Picture
from bot.cards.text import Line, Markup, bar, bold, code, italic, joined, mention
from rules.campaign.core import View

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
    offers = (*view.offers, *layout.offers)
    layout.offers = [each.drawn() for each in offers if not (view.no_gm and each.is_for_gm)]
    return layout


def load() -> None:
    """Import every module here, so that each view can be rendered."""
    for module in pkgutil.walk_packages(__path__, f"{__name__}."):
        import_module(module.name)
