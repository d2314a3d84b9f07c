"""Showing a cult's forecast and its history."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from rules import tags
from rules.campaign.core import Act, Offer, View, query, slow_query
from rules.campaign.cults import access, orders
from rules.campaign.cults.access import Which
from rules.campaign.world import clock
from rules.cults import forecast as forecasting
from rules.cults.forecast import MAX_YEARS, Forecast
from rules.cults.ledger import Ledger, Stock, season_of
from rules.cults.orders import Target
from rules.errors import Refusal


@dataclass(frozen=True)
class ForecastView(View):
    """A forecast, with the titles of the standing orders that it played and left out."""

    name: str
    forecast: Forecast
    played: Sequence[str]
    left_out: Sequence[str]
    troubles: Sequence[str]


@dataclass(frozen=True)
class HistoryView(View):
    """A cult's stock at the end of each turn, by the turn's number, and before its first."""

    name: str
    since: str
    stocks: dict[int, Stock]


@slow_query("cults.prospects.forecast")
def forecast(act: Act, which: Which = None, years: int = MAX_YEARS) -> View:
    """Forecast a cult on seeded dice of its own, so that only a change in it changes the answer."""
    cult = access.playable(act, which)
    scouted = filter(None, (act.find(Target, each) for each in cult.scouted))
    result = forecasting.forecast(cult, scouted, clock.turn_date(act), years, Random(cult.id))
    return ForecastView(
        cult.name,
        result,
        [orders.title(act, order) for order in result.played],
        [orders.title(act, order) for order in result.left_out],
        list(map(str, cult.troubles)),
        private=True,
        offers=[Offer.of("Orders", orders.listing(cult.id)), Offer.of("History", history(cult.id))],
    )


@query("cults.prospects.history")
def history(act: Act, which: Which = None) -> View:
    cult = access.controlled(act, which)
    ledgers = act.all(Ledger, tags.cult(cult.id))
    if not ledgers:
        raise Refusal(
            f"{cult.name} has no history",
            if_gm="until the GM resolves its first /cult turn.",
            no_gm="until its first turn is played.",
        )
    first = ledgers[0]
    stocks = {first.turn - 1: first.opening} | {each.turn: each.closing for each in ledgers}
    return HistoryView(cult.name, season_of(first.date), stocks, private=True)
