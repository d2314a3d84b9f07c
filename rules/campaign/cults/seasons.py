"""Letting time pass, which may take the cults through some of their turns."""

from rules import tags
from rules.calendar import YEAR_DAYS, Date, Season
from rules.campaign.core import Act, Emphasis, Notice, Offer, View, gm_action
from rules.campaign.core.settings import Clock
from rules.campaign.cults import turns
from rules.campaign.world import clock
from rules.cults.cult import Cult
from rules.cults.turn import Turns
from rules.errors import Refusal
from rules.words import count

MAX_LEDGERS = 200
"""The turns that one passing of time may play, times the cults that take them."""


def _due(act: Act, days: int) -> list[Date]:
    """The first day in each season that would end with its turn unplayed, up to past the limit."""
    if not act.ids(Cult, tags.ACTIVE):
        return []
    last, date, due = act.single(Turns).last_day, act.date, list[Date]()
    end, played = date.day + days, None if last is None else Date(day=last).next_season()
    while (after := date.next_season()).day <= end and len(due) <= MAX_LEDGERS:
        due += [] if after == played else [date]
        date = after
    return due


@gm_action("clock.pass_days")
def pass_days(
    act: Act, days: int, with_turns: bool | None = None, since: int | None = None
) -> View | None:
    """Let days pass, asking first if cult turns fall in them. `since` dates a button."""
    if since not in (None, act.date.day):
        raise Refusal(f"The date has moved since then: it is {act.date}. Use /time advance again.")
    due, start, end = _due(act, days), act.date.day, act.date.day + days
    playable = len(due) * len(act.ids(Cult, tags.ACTIVE)) <= MAX_LEDGERS
    if due and (with_turns is None or (with_turns and not playable)):
        return _ask(act, days, len(due), playable=playable)
    span, unit = (days, "day") if days % YEAR_DAYS else (days // YEAR_DAYS, "year")
    act.start_card(
        f"{count(span, unit)} {'passes' if span == 1 else 'pass'}", keep=bool(with_turns)
    )
    for date in due if with_turns else ():
        if date.day > act.date.day:
            with act.aside(off_the_card=True):
                clock.advance(act, date.day - act.date.day)
        if act.ids(Cult, tags.ACTIVE):
            # The GM has seen no events but those of the present season.
            act.tell(turns.play(act, events=date.day == start).news)
    if due and with_turns:
        act.say("The cults have taken their turns, on the orders that stood.")
        turns.offer_reports(act)
    clock.advance(act, end - act.date.day)
    return None


def _ask(act: Act, days: int, due: int, *, playable: bool) -> View:
    today = act.date.day
    offers = [Offer.of("Only move the date", pass_days(days, False, today))]
    if playable:
        lines = [
            f"The cults would miss {count(due, 'turn')} in that time. They can take them on the "
            "orders that they have given, and their standing ones."
        ]
        play = pass_days(days, True, today)
        offers.insert(0, Offer.of(f"Play {count(due, 'turn')}", play, Emphasis.MAIN))
    else:
        lines = ["The cults would miss more turns than can be played at once. Try a shorter step."]
    return Notice("What about the cults' turns?", lines, private=True, offers=offers)


@gm_action("cults.seasons.set_date")
def set_date(
    act: Act, year: int, season: Season | None = None, day: int | None = None, elapse: bool = False
) -> View | None:
    """Correct the calendar or, with `elapse`, let the days until then pass."""
    before, date = act.date, Date.of(year, season or Season.SEA, day or 1)
    kept_season = season or before.season
    kept = Date.of(year, kept_season, min(day or before.day_of_season, kept_season.days))
    if kept != date:
        offers = [
            Offer.of(str(each), set_date(year, each.season, each.day_of_season, elapse))
            for each in (date, kept)
        ]
        return Notice("Which date?", [f"It is now {before}."], private=True, offers=offers)
    if not elapse:
        act.save(Clock(date=date))
        act.start_card("The date is set")
        act.say(f"It is now {date}.", detail=f"It was {before}. Nothing is replenished.")
        return None
    if not 0 < date.day - before.day <= clock.MAX_DAYS:
        raise Refusal(f"Days elapse only forwards from {before}, by up to 1,000 years at a time.")
    return pass_days(date.day - before.day).run(act)
