"""Lays out the odds of dice, and of a D100 roll."""

from fractions import Fraction
from functools import partial
from itertools import pairwise

from bot.cards import Field, Layout, Line, Picture, bold, code, joined, render
from bot.pictures.odds import distribution
from rules.campaign.odds.dice_and_d100 import DiceOdds, RollOdds
from rules.d100.levels import Verdict
from rules.heroquest.contests import MEASURES
from rules.words import count, number, percent

_VERDICTS = {
    Verdict.WIN: "Win",
    Verdict.TIE: "Tie",
    Verdict.LOSS: "Lose",
    Verdict.NEITHER: "Nobody wins",
}


@render.register
def _dice(view: DiceOdds) -> Layout:
    summary, mean = view.summary, float(view.summary.mean)
    span = f"From {number(summary.lowest)} to {number(summary.highest)}; mean {mean:,.2f}"
    lines: list[Line] = [span.replace("-", "−")]
    if view.contrast:
        higher, equal, lower = view.contrast
        lines += [
            bold(f"At least {view.against}: {percent(higher + equal)}"),
            f"Higher {percent(higher)} · Equal {percent(equal)} · Lower {percent(lower)}",
        ]
    rows = [
        joined(bold(number(total)), f": {percent(exactly)} · {percent(at_least)}")
        for total, exactly, at_least in summary.rows
    ]
    heading = f"{'Each total' if summary.complete else 'Some totals'}: exactly · at least"
    picture = Picture(
        partial(distribution, summary.bars, summary.width, mean),
        f"A bar chart of the chance of each total of {view.dice}. {span}.",
    )
    footer = "/roll rolls it" if view.contrast else "Give “against” for the chance to reach a total"
    return Layout(f"Odds: {view.dice}", lines, [Field(heading, rows)], footer, picture=picture)


@render.register
def _roll(view: RollOdds) -> Layout:
    lines: list[Line] = [code(each) for each in (view.working, view.against) if each]
    goal = "Win" if view.verdicts else "Succeed"
    if view.contest:
        measure, goal = MEASURES[view.contest], f"Win a {view.contest} contest"
        lines.append(f"It takes {measure.successes} wins in {measure.attempts} attempts.")
    lines.append(bold(f"{goal}: {percent(view.winning[0])}"))
    verdicts = [
        f"{word} {percent(view.verdicts[v])}" for v, word in _VERDICTS.items() if view.verdicts
    ]
    fields = [
        Field("The opposed roll", verdicts),
        Field("The die", [f"{level} {percent(chance)}" for level, chance in view.levels.items()]),
        Field("With Hero Points", _ladder(view)),
    ]
    return Layout(f"Odds: {view.title}", lines, fields, _reach(view.in_reach))


def _ladder(view: RollOdds) -> list[str]:
    """List the chance that each further Hero Point gives, until one adds nothing."""
    steps = list(enumerate(pairwise(view.winning), 1))
    last = max((points for points, (before, after) in steps if after > before), default=0)
    rungs = [_rung(points, before, after) for points, (before, after) in steps[:last]]
    return rungs or ["A few points would add nothing to that."]


def _rung(points: int, before: Fraction, after: Fraction) -> str:
    return f"{count(points, 'point')}: {percent(after)} (+{percent(after - before)})"


def _reach(points: int | None) -> str:
    rule = "In the God Time a point adds 20, and is spent once the die is seen"
    return rule if points is None else f"{rule}. Usable now: {points}"
