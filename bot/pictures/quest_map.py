"""Draws a quest's map: a row for each scene or station, with the ways as arcs down the left."""

import textwrap
from itertools import pairwise
from typing import TYPE_CHECKING

from bot.pictures.canvas import FAINT, GOLD, GROUND, INK, RED, TEAL, VIOLET, canvas, png
from rules.myths.quest_map import Chart, Link, Mark, Point

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_ROW_INCHES = 0.62
_WAYS = {None: ("next", FAINT, "-"), True: ("if won", TEAL, "--"), False: ("if lost", RED, ":")}
_RESULTS = {None: FAINT, True: TEAL, False: RED}


def quest_map(chart: Chart, whole: bool) -> bytes:
    rows = range(len(chart.points)) if whole else chart.near_party()
    links = [link for link in chart.links if link.start in rows and link.end in rows]
    with canvas(_ROW_INCHES * len(rows) + 0.9) as figure:
        axes = figure.add_subplot()
        axes.set_axis_off()
        axes.set(xlim=(-1.25 if links else -0.4, 4.7), ylim=(rows.stop - 0.1, rows.start - 0.9))
        walked = [row for row in rows if chart.points[row].mark is not Mark.AHEAD]
        for pair in pairwise(walked):
            axes.plot((0, 0), pair, color=VIOLET, linewidth=5, zorder=1)
        for link in links:
            _draw_link(axes, link)
        for row in rows:
            _draw_point(axes, row, chart.points[row])
        if rows.start:
            axes.text(0.35, rows.start - 0.6, f"… {rows.start} earlier", color=FAINT)
        if more := len(chart.points) - rows.stop:
            axes.text(0.35, rows.stop - 0.2, f"… {more} more", color=FAINT)
        _draw_key(axes, links)
        return png(figure)


def _draw_point(axes: "Axes", row: int, point: Point) -> None:
    here, ahead = point.mark is Mark.HERE, point.mark is Mark.AHEAD
    fill = GOLD if here else GROUND if ahead else VIOLET
    size, edge = (30 if here else 16 if ahead else 24), (INK if ahead else fill)
    axes.plot(0, row, "o", markersize=size, color=fill, markeredgecolor=edge, markeredgewidth=2)
    if point.scene:
        axes.text(0, row, str(point.scene), ha="center", va="center_baseline", color=GROUND)
    note = ", ".join(filter(None, ("the party is here" if here else "", point.note)))
    axes.text(
        0.35,
        row + 0.04 * bool(note),
        _fitted(point.name, 28),
        size=16,
        weight="bold" if here else "normal",
        color=GOLD if here else INK,
        va="baseline" if note else "center",
        clip_on=True,
    )
    axes.text(
        0.35, row + 0.13, _fitted(note, 42), color=_RESULTS[point.won], va="top", clip_on=True
    )


def _fitted(text: str, width: int) -> str:
    return textwrap.fill(text, width, max_lines=1, placeholder="…")


def _draw_link(axes: "Axes", link: Link) -> None:
    """Draw a way as an arc, wider for a longer way and narrower for a way back."""
    _, colour, style = _WAYS[link.won]
    span = link.end - link.start
    reach = 0 if span == 1 and link.won is None else 1.15 * abs(span) / (abs(span) + 2)
    reach *= 0.6 if span < 0 else 1
    bend = 2 * reach / (span * _ROW_INCHES) if span else 0
    arrow = {"arrowstyle": "-|>", "color": colour, "linestyle": style, "linewidth": 2}
    arrow |= {"connectionstyle": f"arc3,rad={bend}", "shrinkA": 9, "shrinkB": 9}
    axes.annotate("", (0, link.end), (0, link.start), arrowprops=arrow, zorder=0)


def _draw_key(axes: "Axes", links: list[Link]) -> None:
    for won, (label, colour, style) in _WAYS.items():
        if any(link.won is won for link in links):
            axes.plot([], [], color=colour, linestyle=style, linewidth=2, label=label)
    if links:
        axes.figure.legend(loc="outside lower center", ncols=3, frameon=False)
