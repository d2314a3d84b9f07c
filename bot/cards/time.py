"""Lays out the date."""

from bot.cards import Field, Layout, bold, joined, render
from rules.campaign.world.worship import TodayView
from rules.heroquest import worship
from rules.words import count


@render.register
def _today(view: TodayView) -> Layout:
    date, coming = view.date, view.date.next_season()
    lines = [
        f"Day {date.day_of_season} of {date.season.days}; {coming.season} begins in "
        f"{count(coming.day - date.day, 'day')}."
    ]
    heroes = [
        joined(
            bold(each.name),
            f", at {each.hero.points} of {count(each.hero.maximum, 'Hero Point')}: ",
            f"{worship.rate(each.hero.worshippers)}, next in {count(day.day - date.day, 'day')}",
        )
        for each, day in view.coming
    ]
    footer = view.if_gm("The GM moves it with /time advance", "Let days pass from /play")
    return Layout(str(date), lines, [Field("Worship to come", heroes)], footer)
