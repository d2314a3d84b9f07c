"""Lays out the years of a saga so far, with their chart."""

from functools import partial

from bot.cards import Layout, render
from bot.cards.layout import Picture
from bot.pictures.saga_years import chart
from rules.campaign.saga.year_tale import YearsView
from rules.saga.state import MIDDLE, ClanLevel


@render.register
def _years(view: YearsView) -> Layout:
    tracks = {e.label: [MIDDLE, *(getattr(year, e) for year in view.years)] for e in ClanLevel}
    tracks["Readiness"] = [0, *(each.readiness for each in view.years)]
    years = [each.year for each in view.years]
    times = ["Start", *map(str, (*years, *range(years[-1] + 1, view.last_year + 1)))]
    courses = (f"{name}: {', '.join(map(str, values))}." for name, values in tracks.items())
    alt = f"The clan at the start, and after each year. {' '.join(courses)}"
    footer = " · ".join(f"{name} {values[-1]}" for name, values in tracks.items())
    return Layout("", footer=footer, picture=Picture(partial(chart, times, tracks), alt))
