from datetime import UTC, datetime

import pytest

from rules.errors import Refusal
from rules.local_time import day_named, next_time, outside_hours, zone_named


def at(text):
    return int(datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp())


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("Europe/London", "Europe/London"),
        (" new  york ", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("utc", "UTC"),
        ("GMT+2", "UTC+02:00"),
        ("−5", "UTC-05:00"),
        ("UTC +5:30", "UTC+05:30"),
    ],
)
def test_a_zone_is_read_as_people_give_it(typed, zone):
    assert zone_named(typed) == zone


@pytest.mark.parametrize("typed", ["", "EST", "Lond", "UTC+15", "../../etc", "Etc/GMT+5"])
def test_a_zone_is_never_guessed(typed):
    with pytest.raises(Refusal):
        zone_named(typed)


def test_a_weekly_time_follows_summer_time():
    # London's clocks go forward on Sunday 29 March 2026.
    assert next_time(at("2026-03-22 17:59"), "Europe/London", 18, 6) == at("2026-03-22 18:00")
    assert next_time(at("2026-03-22 18:00"), "Europe/London", 18, 6) == at("2026-03-29 17:00")
    assert next_time(at("2026-03-22 18:00"), "UTC-05:00", 18) == at("2026-03-22 23:00")


@pytest.mark.parametrize(
    ("now", "hours", "then"),
    [
        ("2026-01-01 20:59", (22, 8), "2026-01-01 20:59"),
        ("2026-01-01 21:00", (22, 8), "2026-01-02 07:00"),
        ("2026-01-02 06:59", (22, 8), "2026-01-02 07:00"),
        ("2026-01-02 07:00", (22, 8), "2026-01-02 07:00"),
        ("2026-01-02 10:30", (9, 17), "2026-01-02 16:00"),
    ],
)
def test_quiet_hours_end_by_the_members_own_clock(now, hours, then):
    assert outside_hours(at(now), "Europe/Berlin", hours) == at(then)


@pytest.mark.parametrize(
    ("typed", "day"),
    [
        ("2026-03-20", "2026-03-20"),
        ("20 March", "2026-03-20"),
        ("March 20th", "2026-03-20"),
        ("mar 2", "2027-03-02"),
        ("1st of Feb 2027", "2027-02-01"),
        ("tomorrow", "2026-03-06"),
        ("Friday", "2026-03-06"),
        ("thursday", "2026-03-12"),
        ("10", "2026-03-15"),
        ("2 weeks", "2026-03-19"),
    ],
)
def test_a_day_is_read_as_people_give_it(typed, day):
    assert day_named(typed, at("2026-03-05 12:00"), "UTC") == at(day)


@pytest.mark.parametrize("typed", ["", "3/4", "31 Feb", "2026-03-05", "0", "2028-01-01", "March"])
def test_a_day_that_is_unclear_or_out_of_range_is_refused(typed):
    with pytest.raises(Refusal):
        day_named(typed, at("2026-03-05 12:00"), "UTC")
