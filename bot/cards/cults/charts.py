"""Lays out a cult's forecast and its history, each with its chart."""

from functools import partial

from bot.cards import Field, Layout, Line, Picture, bold, render
from bot.cards.text import cut
from bot.pictures.cults import ChartLine, chart
from rules.campaign.cults.forecasts import ForecastView, HistoryView
from rules.campaign.cults.stewards import WAYS
from rules.cults.cult import Dissolution
from rules.cults.forecast import Forecast, ForecastPoint
from rules.cults.ledger import season_of
from rules.words import count, number

_CAUSES = (Dissolution.DEBT, Dissolution.MEMBERS, Dissolution.MYTHIC)
_ORDERS_LENGTH = 900


@render.register
def _forecast(view: ForecastView) -> Layout:
    forecast, last = view.forecast, view.forecast.prospects[-1]
    lost = sum(forecast.endings.values())
    span, survives = count(forecast.years, "year"), 1 - lost / forecast.runs
    causes = [
        f"{e[0].upper()}{e[1:]}: {forecast.endings.get(e, 0) / forecast.runs:.1%}" for e in _CAUSES
    ]
    lines: list[Line] = [bold(f"{survives:.1%} chance to last {span}")]
    if forecast.half_gone:
        lines.append(f"In half the runs it is gone by the end of {season_of(forecast.half_gone)}.")
    policy = f"Its standing orders: {', '.join(view.played) or 'none'}."
    steward = forecast.steward
    filled = [f"With the rest, a steward who is {steward}: it {WAYS[steward]}."] if steward else []
    troubles = [f"Its troubles: {', '.join(view.troubles)}."] if view.troubles else []
    lasts = len(forecast.prospects) > 1
    left_out = cut(", ".join(view.left_out), _ORDERS_LENGTH)
    fields = [
        Field("Dissolves through", causes),
        Field(f"If it is still there in {season_of(last.date)}", _ranges(last) if lasts else []),
        Field("What was played", [cut(policy, _ORDERS_LENGTH), *filled, *troubles]),
        Field("Left out, as they turn on what it doesn't know", [left_out]),
    ]
    return Layout(
        f"{view.name}: forecast",
        lines,
        fields,
        f"{forecast.runs:,} runs, with no rivals, events, quests or donations. "
        "Ranges hold 8 runs in 10. A cult is in danger below a dashed line",
        picture=_prospects(view.name, forecast) if lasts else None,
    )


def _ranges(prospect: ForecastPoint) -> list[str]:
    ranges = {"Members": prospect.members, "Funds": prospect.funds, "Mythic": prospect.mythic}
    return [
        f"{name}: {number(middle)}" + (f" ({number(low)} to {number(high)})" if low < high else "")
        for name, (low, middle, high) in ranges.items()
    ]


def _prospects(name: str, forecast: Forecast) -> Picture:
    dates, *columns = zip(*forecast.prospects, strict=True)
    series = [
        ChartLine([r.middle for r in ranges], [r.low for r in ranges], [r.high for r in ranges])
        for ranges in columns
    ]
    ticks = {turn: str(date.year) for turn, date in enumerate(dates) if date.day_of_year == 0}
    ticks = ticks or {0: season_of(dates[0])}
    paint = partial(chart, range(len(dates)), series, "Year, in the runs that it survives", ticks)
    ends = "; ".join(_ranges(forecast.prospects[-1]))
    return Picture(paint, f"The likely members, Funds and Mythic of {name}. They end at: {ends}.")


@render.register
def _history(view: HistoryView) -> Layout:
    stocks = list(view.stocks.values())
    series = [
        ChartLine([stock.members for stock in stocks]),
        ChartLine([stock.funds for stock in stocks]),
        ChartLine([stock.mythic for stock in stocks]),
    ]
    lines = [
        f"In {view.since}: {stocks[0]}",
        f"After {count(len(stocks) - 1, 'turn')}: {stocks[-1]}",
    ]
    alt = f"The members, Funds and Mythic of {view.name}, turn by turn. {'. '.join(lines)}."
    picture = Picture(partial(chart, list(view.stocks), series, "Turn"), alt)
    footer = "A cult is in danger below a dashed line. /cult ledger has each turn"
    return Layout(f"{view.name}: history", lines, footer=footer, picture=picture)
