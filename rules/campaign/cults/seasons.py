"""Letting time pass, which may take the cults through some of their turns."""

from collections.abc import Sequence
from itertools import islice

from rules import tags
from rules.calendar import YEAR_DAYS, Date, Season
from rules.campaign.characters import table_channel
from rules.campaign.core import Act, Emphasis, Notice, Offer, View, gm_action
from rules.campaign.core.settings import Clock
from rules.campaign.cults import orders, petitions, schedule, turns
from rules.campaign.world import clock, season_end
from rules.cults.cult import Cult
from rules.cults.ledger import season_of
from rules.cults.turn import Turns
from rules.errors import Refusal
from rules.heroquest.community import Folk
from rules.heroquest.quest import Quest
from rules.words import count

MAX_LEDGERS = 200
"""The turns that one passing of time may play, times the cults that take them."""


def _due(act: Act, days: int) -> list[Date]:
    """List the turns to ask about, up to past the limit: none, unless one more would be missed."""
    due = list(islice(clock.unplayed_turns(act, act.date.after(days)), MAX_LEDGERS + 1))
    owed = list(islice(clock.unplayed_turns(act, act.date), MAX_LEDGERS))
    return due if due != owed else []


def offer_the_missed_turn(act: Act, before: Date, after: Date) -> None:
    """Tell the table of a turn that the date has passed, whatever has moved it."""
    if before.next_season().day > after.day or not clock.owes_a_turn(act):
        return
    has_a_quest_to_finish = bool(act.ids(Quest, tags.RUNNING))
    emphasis = Emphasis.PLAIN if has_a_quest_to_finish else Emphasis.MAIN
    with act.aside():
        act.quest = None
        table_channel.start_card(act, "A cult turn is owed")
        act.say(f"{season_of(clock.turn_date(act))} is over, and its turn is played next.")
        if not act.settings.no_gm:
            act.offer("the cult turn", turns.turn_card(), emphasis, for_gm=True)
        elif not act.single(schedule.Schedule).is_running:
            act.offer("Play the turn…", schedule.ask_to_end(), emphasis)
        act.offer("Give orders", orders.mine())


@gm_action("clock.pass_days")
def pass_days(
    act: Act, days: int, with_turns: bool | None = None, since: int | None = None
) -> View | None:
    """Let days pass, asking first if cult turns fall in them. `since` dates a button."""
    if since not in (None, act.date.day):
        raise Refusal(f"The date has moved since then: it is {act.date}. Use /time advance again.")
    season_end.check(act, act.date.after(days))
    due, start, end = _due(act, days), act.date.day, act.date.day + days
    playable = len(due) * len(act.ids(Cult, tags.ACTIVE)) <= MAX_LEDGERS
    if due and (with_turns is None or (with_turns and not playable)):
        return _ask(act, days, len(due), playable=playable)
    table_channel.go(act)
    span, unit = (days, "day") if days % YEAR_DAYS else (days // YEAR_DAYS, "year")
    act.start_card(
        f"{count(span, unit)} {'passes' if span == 1 else 'pass'}", keep=bool(with_turns)
    )
    clans = act.all(Folk)
    if act.date.next_season().day <= end:
        season_end.ending(act)
    if due and with_turns:
        _play_all(act, due)
    clock.advance(act, end - act.date.day, without_turns=with_turns is False)
    if due and with_turns:
        act.say("The cults have taken their turns, on the orders that stood.")
    if Date(day=start).next_season().next_season().day <= end:
        _sum_up(act, clans)
    return None


def _play_all(act: Act, due: Sequence[Date]) -> None:
    if due[1:] and petitions.rescues(act, at_any_time=True):
        raise Refusal("A donation waits for your consent, and could save a cult. See /cult turn.")
    for date in due:
        if date.day > act.date.day:
            clock.advance(act, date.day - act.date.day)
        if act.ids(Cult, tags.ACTIVE):
            # The GM has seen no events but those of the first season.
            act.tell(turns.play(act, events=date == due[0]).news)
    turns.offer_reports(act)


def _sum_up(act: Act, clans: Sequence[Folk]) -> None:
    """End the card of several seasons with what they came to, as a long card drops its oldest."""
    changed = [(c, now) for c in clans if (now := act.get(Folk, c.id).people) != c.people]
    for clan, now in changed:
        how = "loses" if now < clan.people else "gains"
        people = count(abs(now - clan.people), "person", "people")
        act.say(f"In all, {clan.name} {how} {people}, and now has {now:,}.")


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
        table_channel.go(act)
        missed = next(clock.unplayed_turns(act, date), None)
        act.save(Clock(date=date))
        clock.owe_turns_from(act, None)
        act.start_card("The date is set")
        act.say(f"It is now {date}.", detail=f"It was {before}. Nothing is replenished.")
        if missed:
            act.say(f"No cult turn is played from {season_of(missed)} until now.")
            act.offer("play those turns", owe_turns(missed.day, act.single(Turns).due), for_gm=True)
        return None
    if not 0 < date.day - before.day <= clock.MAX_DAYS:
        raise Refusal(f"Days elapse only forwards from {before}, by up to 1,000 years at a time.")
    return pass_days(date.day - before.day).run(act)


@gm_action("cults.seasons.owe_turns")
def owe_turns(act: Act, day: int, number: int) -> View:
    """Take up the turns that a corrected date has passed over, from the season of `day`."""
    since = Date(day=day)
    if number != act.single(Turns).due or since.next_season().day > act.date.day:
        raise Refusal("Play has moved on since then. /cult turn shows the coming turn.")
    clock.owe_turns_from(act, since)
    act.say(f"The cults' turns are owed from {season_of(since)}.")
    return turns.turn_card().run(act)
