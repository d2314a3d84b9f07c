"""Lays out a cult's orders, and the GM's card for the turn."""

from collections.abc import Sequence

from bot.cards import Field, Layout, Line, bold, italic, joined, render
from bot.cards.cults.sheet import run_by
from rules.campaign.cults.orders import Listed, OrdersView
from rules.campaign.cults.turns import BriefView, TurnView
from rules.cults.ledger import season_of
from rules.cults.orders import Recurrence
from rules.words import count


@render.register
def _orders(view: OrdersView) -> Layout:
    ordered = sum(each.taken for each in view.orders)
    lines: list[Line] = [bold(view.news)] if view.news else []
    lines.append(f"{season_of(view.date)}: {ordered:,} of {count(view.actions, 'action')} ordered.")
    lines.append(str(view.cult.stock))
    fields = [_order(number, each) for number, each in enumerate(view.orders, 1)]
    footer = (
        f"For the cult's player{view.if_gm(' and the GM')}. "
        "/cult order has every action; /cult change alters one"
    )
    fields += [
        Field(f"The {view.steward} steward will add", [f"• {each}" for each in view.proposed]),
        Field("At risk", view.risks),
    ]
    return Layout(f"{view.cult.name}: orders", lines, fields, footer)


def _order(number: int, listed: Listed) -> Field:
    order, notes = listed.order, []
    if order.standing is not Recurrence.NO:
        notes.append(f"Stands for {order.standing}.")
    if listed.taken < order.times:
        notes.append(f"Only {listed.taken} in this turn." if listed.taken else "Not in this turn.")
    lines = joined(listed.chances, listed.price, italic(" ".join(notes)), by="\n")
    return Field(f"{number}. {listed.title}", [lines])


@render.register
def _turn(view: TurnView) -> Layout:
    late = [each for each in view.cults if each.late]
    moves = f"moves the date to {view.next_date}" if view.next_date else "leaves the date as it is"
    ready = len(view.cults) - len(late)
    are_in = f"Orders are in from {ready} of {count(len(view.cults), 'cult')}. " * bool(view.cults)
    lines: list[Line] = [f"{are_in}Resolving {moves}."]
    if view.owed:
        lines.append("This season is over, and its turn has yet to be played.")
    if view.needs_consent:
        lines.append(bold("It waits for your answer to a donation that would save a cult."))
    if view.hindrance:
        lines.append(bold(view.hindrance))
    spare = (each for each in view.cults if each.ordered < each.actions and not each.late)
    lacking = "Orders to come" if any(each.ordered for each in late) else "No orders"
    fields = [
        Field("Needs a difficulty or a price", view.unjudged),
        Field("Waiting for your consent", view.petitions),
        Field("Coming events", _events(view.events)),
        Field(
            "The stewards propose",
            [
                joined(bold(c.name), "; ".join(c.proposed), by=": ")
                for c in view.cults
                if c.proposed
            ],
        ),
        Field("Troubles", view.troubles),
        Field(
            lacking,
            [joined(each.name, run_by(each.owner, view), by=" · ") for each in late],
        ),
        Field(
            "Actions unused", [f"{c.name}: {c.actions - c.ordered} of {c.actions}" for c in spare]
        ),
        Field(
            "At risk",
            [
                joined(bold(c.name), *(f"• {risk}" for risk in c.risks), by="\n")
                for c in view.cults
                if c.risks
            ],
        ),
    ]
    footer = "Set what is missing from the menu, then Resolve" if view.unjudged else "Next: Resolve"
    footer = "Answer the donation, then Resolve" if view.needs_consent else footer
    footer = "Resolve once that is done" if view.hindrance else footer
    title = f"Cult turn {view.number}: " * bool(view.cults) + season_of(view.date)
    return Layout(title, lines, fields, f"{footer}. One /undo takes a turn back")


def _events(events: Sequence[tuple[str, str]]) -> list[Line]:
    return [joined(f"• {text}", italic(effect), by="\n") for text, effect in events]


@render.register
def _brief(view: BriefView) -> Layout:
    more = [f"And {view.more} more."] if view.more else []
    fields = [
        Field("Worth a scene", [f"• {scene}" for scene in view.scenes]),
        Field("Coming, unless you drop it", [*_events(view.events), *more]),
    ]
    return Layout("", fields=fields)
