"""Charts a clan's three levels and its readiness, year by year."""

from collections.abc import Mapping, Sequence

from bot.pictures.canvas import GOLD, RED, TEAL, VIOLET, canvas, png
from rules.saga.state import TOP

_COLOURS = (GOLD, TEAL, VIOLET, RED)


def chart(times: Sequence[str], tracks: Mapping[str, Sequence[int]]) -> bytes:
    """Draw each track on its own, as they often share a value. `times` may run on past them."""
    with canvas(4.2) as figure:
        panels = figure.subplots(2, 2, sharex=True, sharey=True).flat
        for axes, colour, (name, values) in zip(panels, _COLOURS, tracks.items(), strict=True):
            axes.plot(values, color=colour, linewidth=2.5, marker="o", clip_on=False)
            axes.set_title(name, loc="left", color=colour, fontweight="bold")
            axes.set_title(str(values[-1]), loc="right", color=colour)
            axes.set_xticks(range(len(times)), times, rotation=60 if len(times) > 4 else 0)
            axes.set(xlim=(-0.3, len(times) - 0.7), ylim=(0, TOP), yticks=(0, TOP // 2, TOP))
            axes.grid()
        return png(figure)
