"""Charts a cult's members, Funds and Mythic over time, one above the other."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.pictures.canvas import GOLD, RED, TEAL, VIOLET, canvas, png
from rules.cults.tables import LEAST_MEMBERS
from rules.words import number

# Each with its colour, and the level below which the cult is in danger.
_PANELS = (("Members", TEAL, LEAST_MEMBERS), ("Funds", GOLD, 0), ("Mythic", VIOLET, 0))
_MARKED = 31
"""The most points that get a dot each."""


class ChartLine(NamedTuple):
    """Holds a line's values and, if they are uncertain, the range around them."""

    line: Sequence[int]
    low: Sequence[int] = ()
    high: Sequence[int] = ()


def chart(
    times: Sequence[int],
    series: Sequence[ChartLine],
    axis: str,
    ticks: dict[int, str] | None = None,
) -> bytes:
    with canvas(5.2) as figure:
        for axes, (name, colour, danger), each in zip(
            figure.subplots(len(_PANELS), sharex=True), _PANELS, series, strict=True
        ):
            dots = "o" if not each.low and len(times) <= _MARKED else ""
            axes.plot(times, each.line, color=colour, linewidth=2.5, marker=dots)
            if each.low:
                axes.fill_between(times, each.low, each.high, color=colour, alpha=0.25, linewidth=0)
            axes.axhline(danger, color=RED, linewidth=1, linestyle="--")
            axes.set_title(name, loc="left", color=colour, fontweight="bold")
            axes.set_title(number(each.line[-1]), loc="right", color=colour)
            axes.yaxis.set_major_formatter(lambda value, _: number(round(value)))
            axes.locator_params(nbins=3, integer=True)
            axes.grid()
        axes.set_xlabel(axis)
        axes.locator_params(axis="x", nbins=8)
        if ticks:
            axes.set_xticks(list(ticks), list(ticks.values()))
        return png(figure)
