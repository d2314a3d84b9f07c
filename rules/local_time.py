"""Real time, as people give it: time zones, hours, weekdays and dates."""

import calendar
import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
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
_SPAN = re.compile(r"(?:in |for )?([0-9]{1,3}) ?(d|days?|w|weeks?)?")
_DAY_AND_MONTH = re.compile(
    r"(?:(?P<before>[0-9]{1,2})(?:st|nd|rd|th)?\.? ?(?:of )?)?(?P<month>[a-z]{3,9})\.?"
    r"(?: ?(?P<after>[0-9]{1,2})(?:st|nd|rd|th)?)??(?:,? (?P<year>[0-9]{4}))?"
)
_MONTHS = {name: number for number, name in enumerate(calendar.month_name) if number}


@cache
def _places() -> dict[str, str]:
    """Give each zone under its whole name, and under its city's. Short forms are ambiguous."""
    whole = sorted(each for each in available_timezones() if "/" in each and "GMT" not in each)
    cities = {each.rpartition("/")[2].replace("_", " "): each for each in reversed(whole)}
    return cities | {each: each for each in whole} | {"UTC": "UTC", "GMT": "UTC"}


def zone_named(typed: str) -> str:
    """Read `Europe/London`, `new york` or `UTC+5:30` as the name of a time zone."""
    if found := _OFFSET.fullmatch(typed.strip()):
        return f"UTC{'+' if found[1] == '+' else '-'}{int(found[2]):02}:{found[3] or '00'}"
    try:
        return names.pick_whole(typed, _places(), "time zone")
    except NotFound:
        close = [each for each in names.near(typed, _places()) if "/" not in each]
        guess = f" Did you mean {close[0]}?" if close else ""
        raise NotFound(
            f"No time zone is called “{typed}”.{guess} Give your country's capital or largest "
            "city, or an offset such as UTC+2."
        ) from None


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
