"""Lays out the panel of a skirmish, and the card of somebody's wounds."""

from collections.abc import Iterator

from bot.cards import Field, Layout, Line, bar, bold, italic, joined, render
from rules.campaign.mundane.remedies import WoundsView
from rules.campaign.mundane.skirmish_panel import FighterRow, RoundState, SkirmishView
from rules.mundane.injuries import Fitness

_MARKS = {
    RoundState.AWAITED: "➤",
    RoundState.READY: "○",
    RoundState.ACTED: "✓",
    RoundState.OUT: "✕",
}
_KEY = "➤ has to choose · ○ is ready · ✓ has acted · ✕ is out · → likely target"


@render.register
def _skirmish(view: SkirmishView) -> Layout:
    lines = [line for row in view.rows for line in _fighter(row, in_full=view.in_details)]
    order = Field(f"Round {view.round}, in order", lines or ["Nobody is in it yet."])
    return Layout("", [], [order], _KEY if view.in_details else "")


def _fighter(row: FighterRow, *, in_full: bool) -> Iterator[Line]:
    rank = f"rank {row.rank}" if in_full and row.rank is not None else ""
    doing = joined(row.doing, rank, by=", ")
    who = joined(joined(f"{_MARKS[row.stage]} ", bold(row.name)), doing, by=": ")
    yield joined(who, row.target, by=" → ")
    is_whole = row.points and row.points[0] == row.points[1]
    points = f"HP {bar(*row.points)}" if row.points and (in_full or not is_whole) else ""
    is_a_fallen_foe = row.stage is RoundState.OUT and not row.points
    notes = row.wounds if in_full else () if is_a_fallen_foe else row.notes
    if points or notes:
        yield joined(points, italic(" · ".join(notes)), by=" ")


@render.register
def _wounds(view: WoundsView) -> Layout:
    lines: list[Line] = [f"HP {bar(*view.points)}"] if view.points else []
    if view.state != Fitness.FIT:
        lines.append(bold(view.state.capitalize()))
    fields = [Field("Damaged weapons", view.weapons), Field("Running spells", view.spells)]
    return Layout(
        f"{view.name}'s wounds", [*lines, *(view.wounds or ["None."])], fields, view.advice
    )
