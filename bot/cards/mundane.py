"""Lays out the panel of a skirmish, and the card of somebody's wounds."""

from collections.abc import Iterator

from bot.cards import Field, Layout, Line, bar, bold, italic, joined, render
from rules.campaign.mundane.remedies import WoundsView
from rules.campaign.mundane.turn_order import FighterRow, SkirmishView
from rules.mundane.injuries import Fitness


@render.register
def _skirmish(view: SkirmishView) -> Layout:
    lines = [line for row in view.rows for line in _fighter(row)]
    return Layout("", [bold(f"Round {view.round}"), *lines], footer="Out of turn: /attack")


def _fighter(row: FighterRow) -> Iterator[Line]:
    mark = "✕" if row.out else "➤" if row.is_next else "✓" if row.acted else "○"
    rank = "" if row.rank is None else f", rank {row.rank}"
    yield joined(joined(f"{mark} ", bold(row.name)), row.out or row.weapon + rank, by=": ")
    if row.points:
        yield f"HP {bar(*row.points)}"
    if row.notes:
        yield italic(" · ".join(row.notes))


@render.register
def _wounds(view: WoundsView) -> Layout:
    lines: list[Line] = [f"HP {bar(*view.points)}"] if view.points else []
    if view.state != Fitness.FIT:
        lines.append(bold(view.state.capitalize()))
    fields = [Field("Damaged weapons", view.weapons), Field("Running spells", view.spells)]
    return Layout(
        f"{view.name}'s wounds", [*lines, *(view.wounds or ["None."])], fields, view.advice
    )
