"""Lays out an extended contest's live panel, and Hero Wars odds."""

from collections.abc import Mapping
from fractions import Fraction

from bot.cards import Field, Layout, Line, bar, bold, code, italic, joined, render
from rules.campaign.herowars.attempts import Attempt
from rules.campaign.herowars.current_contest import ExtendedContestView
from rules.campaign.herowars.odds import AugmentOdds, ContestOdds
from rules.herowars import odds, ratings
from rules.herowars.augments import Method, Plan
from rules.herowars.extended import Contest, Contestant, Side
from rules.words import count, number, percent, signed


@render.register
def _contest(view: ExtendedContestView) -> Layout:
    contest = view.contest
    if view.for_gm:
        hidden = [line for each in contest.contestants if each.hidden for line in _numbers(each)]
        return Layout(
            view.if_gm("For the GM alone", "Hidden"),
            hidden or ["Nobody in this contest is hidden yet."],
        )
    fields = [Field(side.capitalize(), _side(contest, side)) for side in Side]
    if contest.over:
        wounded = any(each.wounds and not each.hidden for each in contest.contestants)
        footer = view.if_gm("Wounds stay until the GM heals them with /herowars wounds") * wounded
        return Layout("", [bold(f"Over, in round {contest.round}")], fields, footer)
    if not contest.joined:
        footer = "/herowars join takes weapon and armour too." + view.if_gm(
            " The GM's /herowars add brings others"
        )
        return Layout("", ["Click Join. It begins when each side has somebody."], fields, footer)
    footer = "Or use /herowars augment, /herowars lend, or /herowars bid for every option"
    footer *= view.in_details
    return Layout("", [bold(f"Round {contest.round}: the {contest.turn} to act")], fields, footer)


def _side(contest: Contest, side: Side) -> list[Line]:
    drawn = (_hidden(each) if each.hidden else _numbers(each) for each in contest.side(side))
    return [line for lines in drawn for line in lines] or ["Nobody yet"]


def _hidden(contestant: Contestant) -> list[Line]:
    """Write what a hidden contestant has lost or gained, which the exchanges have told already."""
    change = contestant.ap - contestant.starting_ap
    so_far = f"{signed(change)} AP so far" if change and not contestant.defeat else ""
    return [joined(bold(contestant.name), so_far, _state(contestant), by=" · ")]


def _numbers(contestant: Contestant) -> list[Line]:
    ranks = {
        "modifier": contestant.modifier,
        "weapon": contestant.weapon,
        "armour": contestant.armour,
    }
    notes = [
        *(f"{label} {number(value)}" for label, value in ranks.items() if value),
        *([count(contestant.wounds, "wound")] if contestant.wounds else []),
        *(f"with {each}" for each in contestant.backers),
        *(str(each) for each in contestant.augments if each.levels and not each.expired),
    ]
    return [
        joined(bold(contestant.name), str(contestant.ability), _state(contestant), by=" · "),
        f"{bar(contestant.ap, contestant.starting_ap).replace('-', '−')} AP",
        *([italic("; ".join(notes))] if notes else []),
    ]


def _state(contestant: Contestant) -> Line:
    return italic(contestant.defeat or "")


@render.register
def _contest_odds(view: ContestOdds) -> Layout:
    lines = [_sum(view.own), joined("against ", _sum(view.against))]
    victory = odds.victory(view.outcomes)
    if view.bow:
        lines = [joined("Bow: ", _sum(view.bow)), joined("Arrow: ", lines[0]), lines[1]]
        lines.append(f"The bow fails: {percent(1 - view.delivery)}")
    won = "Winning the exchange" if view.bid else "Victory"
    lines.append(bold(f"{won}: {percent(view.delivery * victory)}"))
    outcomes = [
        f"{str(outcome).capitalize()}: {percent(view.delivery * chance)}"
        for outcome, chance in sorted(view.outcomes.items(), reverse=True)
    ]
    exchange = [
        f"You {_change(own)}, they {_change(other)}: {percent(view.delivery * chance)}"
        for (own, other), chance in sorted(view.exchange.items(), key=lambda e: e[0][1] - e[0][0])
    ]
    edge = f", edge {number(view.edge)}" if view.edge else ""
    field = (
        Field(f"AP for a bid of {view.bid}{edge}", exchange)
        if view.bid
        else Field("Outcomes", outcomes)
    )
    return Layout("Hero Wars odds", lines, [field], "Exact, and before any hero point")


def _change(value: int) -> str:
    return signed(value) if value else "0"


def _sum(attempt: Attempt) -> Line:
    return joined(attempt.name, code(ratings.working(attempt.terms)), by=" ")


@render.register
def _augment_odds(view: AugmentOdds) -> Layout:
    fields = [
        Field(f"{_way(plan)}: {_mean(levels)} on average", [_spread(levels)])
        for plan, levels in view.ways
    ]
    footer = "Levels, exact and before any hero point. A level is +1, or +2 edge"
    return Layout("The odds of an augment", [_sum(view.own)], fields, footer)


def _way(plan: Plan) -> str:
    if plan.method is not Method.SIZED:
        return plan.method.capitalize()
    return f"Sized, {count(plan.named, 'level')}"


def _mean(levels: Mapping[int, Fraction]) -> str:
    return f"{float(odds.mean(levels)):+.2f}".replace("-", "−")


def _spread(levels: Mapping[int, Fraction]) -> str:
    best_first = sorted(levels.items(), reverse=True)
    return " · ".join(
        f"{_change(each)}:\N{NO-BREAK SPACE}{percent(chance)}" for each, chance in best_first
    )
