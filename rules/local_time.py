"""Real time, as people give it: time zones, hours, weekdays and dates."""

import calendar
import re
import tomllib
from contextlib import suppress
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from pathlib import Path
from typing import Annotated
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator

from rules import names
from rules.errors import NotFound, Refusal

HOUR = 3_600
DAY = 24 * HOUR
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_OFFSET = re.compile(
    r"(?:UTC|GMT)?\s*([-+−–])\s*(1[0-4]|0?[0-9])(?::?([0-5][0-9]))?", re.IGNORECASE
)
_CLOCK = re.compile(
    r"(?P<hour>[0-9]{1,2})(?:[:.h]?(?P<minute>[0-5][0-9]))? ?(?:(?P<half>[ap])\.?m\.?)?",
    re.IGNORECASE,
)
_DAY_MINUTES = 24 * 60
_SLACK_MINUTES = 20
"""How far the time that somebody gives may be from that of a zone which is offered."""
_NOT_A_CITY = re.compile(
    r"(US|Canada|Brazil|Mexico|Chile|Etc)/.*"
    r"|Australia/(ACT|LHI|NSW|North|Queensland|South|Tasmania|Victoria|West)"
)
_SPAN = re.compile(r"(?:in |for )?([0-9]{1,3}) ?(d|days?|w|weeks?)?")
_DAY_AND_MONTH = re.compile(
    r"(?:(?P<before>[0-9]{1,2})(?:st|nd|rd|th)?\.? ?(?:of )?)?(?P<month>[a-z]{3,9})\.?"
    r"(?: ?(?P<after>[0-9]{1,2})(?:st|nd|rd|th)?)??(?:,? (?P<year>[0-9]{4}))?"
)
_MONTHS = {name: number for number, name in enumerate(calendar.month_name) if number}


@cache
def _usual_zones() -> dict[str, list[str]]:
    """Give the zones that are offered for a time of day, each with its best-known places."""
    listed = tomllib.loads(Path(__file__).with_name("time_zones.toml").read_text("utf-8"))
    return dict(listed)


@cache
def _places() -> dict[str, str]:
    """Give each zone under its whole name, and under its cities'. Short forms are ambiguous."""
    whole = sorted(each for each in available_timezones() if "/" in each and "GMT" not in each)
    named = [(city, zone) for zone, cities in _usual_zones().items() for city in cities]
    own = (each for each in reversed(whole) if not _NOT_A_CITY.fullmatch(each))
    named += [(each.rpartition("/")[2].replace("_", " "), each) for each in own]
    cities = {names.fold(city): zone for city, zone in named}
    return cities | {each: each for each in whole} | {"UTC": "UTC", "GMT": "UTC"}


def zone_named(typed: str) -> str:
    """Read `Europe/London`, `new york` or `UTC+5:30` as the name of a time zone."""
    if found := _OFFSET.fullmatch(typed.strip()):
        return f"UTC{'+' if found[1] == '+' else '-'}{int(found[2]):02}:{found[3] or '00'}"
    try:
        return names.pick_whole(typed, _places(), "time zone")
    except NotFound:
        raise NotFound(
            f"I can't tell a time zone from “{typed}”. Write what time it is there now, such as "
            "14:30, and pick from the zones that fit."
        ) from None


def zones_showing(typed: str, now: int) -> dict[str, str]:
    """List the zones whose clocks show about `14:30` or `2:30 pm`, each with a label.

    The last are fixed offsets. What is no time of day fits none.
    """
    times = _minutes_meant(typed)

    def fits(zone: str) -> bool:
        there = datetime.fromtimestamp(now, _tz(zone))
        gaps = ((there.hour * 60 + there.minute - each) % _DAY_MINUTES for each in times)
        return any(min(gap, _DAY_MINUTES - gap) <= _SLACK_MINUTES for gap in gaps)

    usual = {zone: ", ".join(cities) for zone, cities in _usual_zones().items()}
    halves = range(-11 * 60, 14 * 60 + 1, 30)
    offsets = (f"UTC{'-' if m < 0 else '+'}{abs(m) // 60:02}:{abs(m) % 60:02}" for m in halves)
    fixed = {zone: f"{zone}, all year round" for zone in offsets}
    return {zone: label for zone, label in (usual | fixed).items() if times and fits(zone)}


def _minutes_meant(typed: str) -> list[int]:
    """Read a time of day as minutes since midnight. A bare `2:30` may be either of two."""
    found = _CLOCK.fullmatch(typed.strip())
    if not (found and (found["minute"] or found["half"]) and (hour := int(found["hour"])) < 24):
        return []
    hours = [hour]
    if 1 <= hour <= 12 and found["half"]:
        hours = [hour % 12 + 12 * (found["half"].lower() == "p")]
    elif 1 <= hour <= 12 and not found["hour"].startswith("0"):
        hours = [hour % 12, hour % 12 + 12]
    return [each * 60 + int(found["minute"] or 0) for each in hours]


def clock(at: int, zone: str) -> str:
    """Write what a zone's clocks show at a moment: `Thursday 14:30`."""
    there = datetime.fromtimestamp(at, _tz(zone))
    return f"{WEEKDAYS[there.weekday()]} {there:%H:%M}"


def _known(name: str) -> str:
    try:
        return zone_named(name)
    except NotFound:
        raise ValueError("it is no known time zone") from None


Zone = Annotated[str, AfterValidator(lambda name: name if name in _places() else _known(name))]


def _tz(zone: str) -> tzinfo:
    if found := _OFFSET.fullmatch(zone):
        offset = timedelta(hours=int(found[2]), minutes=int(found[3]))
        return timezone(offset if found[1] == "+" else -offset)
    return ZoneInfo(_places()[zone])


def next_time(after: int, zone: str, hour: int, weekday: int | None = None) -> int:
    """Find when a zone's clocks next show an hour: on any day, or on a weekday (Monday is 0)."""
    today = datetime.fromtimestamp(after, _tz(zone)).date()
    days = (today + timedelta(days=ahead) for ahead in range(8))
    times = (_moment(day, zone, hour) for day in days if weekday in (None, day.weekday()))
    return next(each for each in times if each > after)


def _moment(day: date, zone: str, hour: int = 0) -> int:
    return int(datetime.combine(day, time(hour), _tz(zone)).timestamp())


def outside_hours(at: int, zone: str, hours: tuple[int, int]) -> int:
    """Give a moment itself or, if it is between two hours of the day, the end of those."""
    begin, end = hours
    into = (datetime.fromtimestamp(at, _tz(zone)).hour - begin) % 24
    return next_time(at, zone, end) if into < (end - begin) % 24 else at


def day_named(typed: str, now: int, zone: str) -> int:
    """Read `2027-01-15`, `15 Jan`, `Friday` or `10 days` as the start of a day within a year."""
    today = datetime.fromtimestamp(now, _tz(zone)).date()
    day = None
    with suppress(ValueError):
        day = _day(" ".join(typed.lower().split()), today)
    if day is None:
        raise Refusal(f"“{typed}” is no day that I can read. Write 15 January, Friday or 10 days.")
    if not 0 < (day - today).days <= 366:
        raise Refusal(f"Give a day from tomorrow to a year from now. That is {day.isoformat()}.")
    return _moment(day, zone)


def _day(text: str, today: date) -> date | None:
    if found := _SPAN.fullmatch("1" if text == "tomorrow" else text):
        return today + timedelta(days=int(found[1]) * (7 if (found[2] or "d")[0] == "w" else 1))
    if len(weekdays := names.matching(text, WEEKDAYS)) == 1:
        return today + timedelta(days=(WEEKDAYS.index(weekdays[0]) - today.weekday() - 1) % 7 + 1)
    if not (found := _DAY_AND_MONTH.fullmatch(text)):
        return date.fromisoformat(text)
    months, day = names.matching(found["month"], _MONTHS), found["before"] or found["after"]
    if not (months and day):
        return None
    month = _MONTHS[months[0]]
    has_passed = (month, int(day)) <= (today.month, today.day)
    return date(int(found["year"] or today.year + has_passed), month, int(day))
